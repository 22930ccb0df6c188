"""Finds the order in a clause that makes no sense as it stands.

"It is high time we searched the bed" has no verb where the grammar wants one, and "I call dibs on second
watch" calls nobody. What is found here is only a guess, so the binder asks before it does any harm.
"""

from collections.abc import Iterator
from itertools import chain, islice

from soloplunder.language.idioms import meaning, promote_noun, verb_at
from soloplunder.language.lexicon import grammar, nouns, verbs
from soloplunder.language.naming import Fit
from soloplunder.language.parser import parse
from soloplunder.language.scope import Scope, scope_of
from soloplunder.language.syntax import Binding, Clause
from soloplunder.language.words import Tokens, tokenise
from soloplunder.world.orders import SHARE_A_ROUND, SHARE_A_TURN, Act
from soloplunder.world.view import View

_BEFORE_A_NOUN = frozenset({"article", "my", "its", "'s", "softener"})
_GUESSED = SHARE_A_TURN | SHARE_A_ROUND | {Act.LOOK, Act.READ, Act.OPEN, Act.REST, Act.HIDE, Act.FLEE}
_GUESSED_IN_TOWN = _GUESSED | {Act.BUY, Act.LODGE}
_MOST_GUESSES = 4


def is_nonsense(clause: Clause, binding: Binding, view: View) -> bool:
    """Whether the words themselves failed, as against a plain order about a thing that is not here."""
    if binding.misreading is None:
        return False
    if binding.misreading.error == "not-here":
        senses = scope_of(view).senses
        return not any(each.noun in nouns() and not senses(each.noun) for each in clause.mentions)
    return binding.misreading.error == "not-understood" or binding.misreading.report.key.startswith("lacks-")


def guesses(clause: Clause, tokens: Tokens, view: View) -> Iterator[Clause]:
    """Orders that the clause may stand for, the likeliest first."""
    said = [each.text for each in tokens.words[clause.start : clause.end]]
    if "other-time" in clause.flags or not grammar().sets["negative"].isdisjoint(said):
        return
    if clause.verb is verbs()["question"]:
        return
    scope = scope_of(view)
    lines = chain(
        _from_later_verbs(clause, tokens, scope),
        _from_cues(clause, tokens),
        _from_spot(clause),
        _from_wish(clause, said),
    )
    allowed = _GUESSED_IN_TOWN if view.scene.safe else _GUESSED
    for line in islice(lines, _MOST_GUESSES):
        guess = parse(tokenise(line), view, scope)[0]
        promote_noun(guess, scope)
        if guess.verb is None or guess.verb.act not in allowed or "negated" in guess.flags:
            continue
        guess.actors, guess.joints, guess.topic = clause.actors, clause.joints, clause.topic
        guess.start, guess.words = clause.start, clause.words
        guess.flags.add("construed")
        yield guess


def _from_later_verbs(clause: Clause, tokens: Tokens, scope: Scope) -> Iterator[str]:
    """The rest of the clause, from each word that could be its verb."""
    for index in range(max(clause.start, clause.verb_start) + 1, clause.end):
        this, before = tokens.words[index], grammar().roles.meanings.get(tokens.text(index - 1))
        is_noun = before in _BEFORE_A_NOUN or this.noun in nouns() or scope.features(this.noun, Fit.DESCRIBED)
        is_past = this.text.endswith("ed") or this.text in grammar().presents
        is_stated = (is_past or this.text.endswith("s")) and before != "speaker"  # "The door looks old".
        if not is_noun and not is_stated and (phrase := verb_at(tokens, index, scope)[0]):
            verb = meaning(phrase)
            if verb.act in _GUESSED and verb.traits.isdisjoint(("wh", "step")):
                yield tokens.typed(index, clause.end)


def _from_cues(clause: Clause, tokens: Tokens) -> Iterator[str]:
    for index in range(clause.start, clause.end):
        if order := tokens.phrase(index, grammar().cues)[0]:
            yield order


def _from_spot(clause: Clause) -> Iterator[str]:
    """An unknown verb with only "under the bed" after it is some way of looking there."""
    if clause.verb is None and len(clause.mentions) == 2 and clause.flags.isdisjoint(("remark", "be")):
        verb, spot = clause.mentions
        if len(verb.words) == 1 and not verb.link and spot.link in ("under", "behind"):
            yield f"look {spot.link} {spot.said}"


def _from_wish(clause: Clause, said: list[str]) -> Iterator[str]:
    """Such as "we need some rope" and "two torches, please"."""
    if clause.verb is None and not grammar().sets["wishing"].isdisjoint(said):
        for goods in [
            each for each in clause.mentions if (each.noun in nouns() or each.count > 1) and not each.link
        ][-1:]:
            name = " ".join([each for each in goods.said.split() if each not in grammar().sets["wishing"]])
            yield f"buy {goods.count} {name}" if goods.count > 1 else f"buy {name}"
