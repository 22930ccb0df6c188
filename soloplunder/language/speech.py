"""Tells a line that is said to someone in the game from one that is said to the referee.

In peaceful company, whatever is no order is speech. Speaking to a threat or a sleeper has a price, so there
the line must plainly be meant for them.
"""

from itertools import pairwise

from soloplunder.language.lexicon import grammar, verbs
from soloplunder.language.scope import Scope, scope_of
from soloplunder.language.syntax import Clause, Mention
from soloplunder.language.trial import Trial
from soloplunder.language.words import Tokens, stems
from soloplunder.world.conversation import Conversation
from soloplunder.world.orders import Act
from soloplunder.world.view import View

_LONGEST_NAME = 2
_VAGUE = frozenset({Act.ASK, Act.IMPROVISE, Act.GESTURE})
_TELLING = frozenset({Act.LOOK, Act.STATUS, Act.INVENTORY})


def as_speech(tokens: Tokens, trials: list[Trial], view: View, conversation: Conversation) -> Clause | None:
    """The whole line as words spoken, if that is what it is."""
    scope = scope_of(view)
    if not scope.creatures or any(trial.clause.actors for trial in trials):
        return None
    said = {each.text for each in tokens.words}
    to_you = not grammar().sets["you"].isdisjoint(said)
    listener = _listener(tokens, scope, conversation)
    if not (listener or to_you or _is_peaceful(view, scope)):
        return None
    is_open = tokens.text(0) in grammar().sets["wh"] or trials[0].clause.has("wh")
    if is_open or "?" in said:
        is_for_oracle = not (is_open or to_you or _is_request(tokens, said))
        if is_for_oracle or not all(_is_mere_question(trial, view, to_you=to_you) for trial in trials):
            return None
    else:
        is_addressed = to_you or any(each.words for each in listener)
        for trial in trials:
            if not ((is_addressed and trial.is_nonsense) or _is_mere_statement(trial, view, conversation)):
                return None
    verb = verbs()["ask" if is_open or "?" in said else "say"]
    line = tokens.line
    return Clause(verb, mentions=listener, flags={"addressed"}, text=line, source=line, words=stems(line))


def _listener(tokens: Tokens, scope: Scope, conversation: Conversation) -> list[Mention]:
    """Whoever the line starts or ends by naming, or else was last spoken to; if anyone."""
    words = [each for each in tokens.words if each.text[0].isalnum() or each.text == ","]
    first = [name for name, after in pairwise(words[: _LONGEST_NAME + 1]) if after.text == ","][:1]
    last = [name for before, name in pairwise(words[-2:]) if before.text == ","]
    for name in first + last:
        if any(sense.thing in scope.creatures for sense in scope.senses(name.noun)[:1]):
            return [Mention(words=(name.noun,), said=name.text)]
    return [Mention(pronoun="him")] if any(band.id == conversation.it for band in scope.creatures) else []


def _is_peaceful(view: View, scope: Scope) -> bool:
    if view.meeting:
        return view.meeting.reaction in ("indifferent", "friendly") and not view.meeting.fighting
    return any("asleep" not in band.states for band in scope.creatures)


def _is_request(tokens: Tokens, said: set[str]) -> bool:
    """Such as "can I have a rope?" and "any work going?", which no oracle could answer."""
    return tokens.text(0) in ("can", "could", "may") or grammar().sets["auxiliary"].isdisjoint(said)


def _is_mere_question(trial: Trial, view: View, *, to_you: bool) -> bool:
    binding = trial.binding
    if trial.clause.has("wh") and binding.act in _TELLING:  # "Where are the bees?" is not a look at anything.
        is_in_sight = all(order.target != view.scene.id for order in binding.orders)
        return to_you or not binding.orders or not is_in_sight
    greets = binding.act == Act.TALK and not trial.clause.text
    return trial.is_nonsense or greets or binding.act in _VAGUE


def _is_mere_statement(trial: Trial, view: View, conversation: Conversation) -> bool:
    """Such as "we accept", "no thanks" or a bare topic; but not an unknown verb aimed at a thing."""
    clause = trial.clause
    is_talking = conversation.it.startswith("&")
    if is_talking and trial.is_nonsense and "subject" in clause.flags:
        return True
    if clause.verb:
        answers = clause.verb.act in (Act.YES, Act.NO) and not view.asking
        return clause.verb.head == "thank" or (answers and is_talking)
    attempt = trial.binding.misreading.attempt if trial.binding.misreading else None
    aimed_at = view.things.get(attempt.target) if attempt else None
    if (
        aimed_at
        and aimed_at.kind not in ("place", "band", "hero")
        and clause.flags.isdisjoint(("remark", "be"))
    ):
        return False
    words = clause.source.lower().split()
    return is_talking or len(words) > 2 or all(each in conversation.heard for each in words)
