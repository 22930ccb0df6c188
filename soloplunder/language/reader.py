"""Reads a typed line into batches of clauses, ready to be bound one at a time."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from soloplunder.language.discourse import Discourse
from soloplunder.language.lexicon import grammar, verbs
from soloplunder.language.misreading import MisreadError, Misreading
from soloplunder.language.parser import parse
from soloplunder.language.replies import restate
from soloplunder.language.scope import Scope, scope_of
from soloplunder.language.speech import as_speech
from soloplunder.language.spelling import corrections
from soloplunder.language.syntax import Clause, Mention
from soloplunder.language.trial import Trial, batched, dispensable, try_out
from soloplunder.language.words import Tokens, tokenise
from soloplunder.world.conversation import Conversation
from soloplunder.world.events import Report
from soloplunder.world.orders import Act
from soloplunder.world.view import View

LONGEST_LINE = 1000
_MOST_HEARD = 320
"""Characters of the narrator's words to remember."""
_BROADER = {
    **dict.fromkeys((Act.GO_TO, Act.BACK, Act.ONWARD, Act.LEAVE), Act.GO),
    Act.FIGHT: Act.ATTACK,
    Act.FORCE: Act.OPEN,
}
"""Acts that are also reported under a broader name, which is all that a script need know."""
_LASTING = frozenset({"guessed", "other-time", "remark", "be"})
_PUNCTUATION = str.maketrans(dict.fromkeys('.,;:!?()"“”-', " "))


class Reading(Struct, frozen=True):
    conversation: Conversation
    batches: tuple[tuple[Clause, ...], ...] = ()
    """The clauses of one batch share a Turn, or a round."""
    actions: tuple[str, ...] = ()
    notes: tuple[Report, ...] = ()
    misreading: Misreading | None = None


def read(line: str, view: View, conversation: Conversation) -> Reading:
    scope = scope_of(view)
    try:
        tokens, chosen = _tokens(line, view, scope, conversation)
    except MisreadError as error:
        return Reading(conversation, misreading=Misreading(error.error, error.report))
    conversation = replace(conversation, last_line=tokens.line, query=None, stumble="")
    clauses = parse(tokens, view, scope)
    notes: list[Report] = []
    if slips := corrections(tokens, clauses, scope, conversation.heard):
        notes.append(Report(key="corrected", details={"words": " ".join(slips.values())}))
        tokens = _mended(tokens, slips)
        clauses = parse(tokens, view, scope)
        _mark_guesses(clauses, tokens, set(slips.values()))
    discourse = Discourse(tokens, view, scope, conversation)
    discourse.follow(clauses)
    orders = discourse.orders or [_last_resort(tokens, clauses, discourse, scope)]
    for clause in orders:
        clause.chosen = chosen
    trials = try_out(orders, tokens, view, conversation)
    passed_over = discourse.passed_over if discourse.orders else []
    if spoken := as_speech(tokens, trials, view, conversation):
        trials, passed_over = try_out([spoken], tokens, view, conversation), []
    for trial in dispensable(trials, tokens):
        trials.remove(trial)
        passed_over.append(trial.clause)
    notes += _assumptions(passed_over, trials)
    first = trials[0].binding
    if len(trials) == 1 and first.misreading and first.misreading.error == "not-understood":
        return Reading(first.conversation, notes=tuple(notes), misreading=first.misreading)
    acts = [_meant(trial.clause.verb.act, trial.binding.act) for trial in trials if trial.clause.verb]
    actions = dict.fromkeys([name.value for act in acts for name in (_BROADER.get(act, act), act)])
    return Reading(conversation, batched(trials, tokens), tuple(actions), tuple(notes))


def _meant(said: Act, bound: Act) -> Act:
    """A rest of less than a watch is played as a wait, but was still meant as a rest."""
    return said if (said, bound) == (Act.REST, Act.WAIT) else bound


def heard(text: str, conversation: Conversation) -> Conversation:
    """Notes the words of a reply, so that the player can name whatever it mentioned.

    The player's own words do not count, or "You see no button" would make one.
    """
    said = text[: _MOST_HEARD * 4].lower().translate(_PUNCTUATION).split()
    typed, empty = conversation.last_line.lower(), grammar().sets["empty"]
    fresh = [each for each in said if each not in empty and each not in typed and each.isalpha()]
    words = " ".join(dict.fromkeys(fresh + conversation.heard.split()))
    return replace(
        conversation, heard=words if len(words) <= _MOST_HEARD else words[:_MOST_HEARD].rpartition(" ")[0]
    )


def _tokens(
    line: str, view: View, scope: Scope, conversation: Conversation
) -> tuple[Tokens, tuple[str, ...]]:
    if len(line) > LONGEST_LINE:
        raise MisreadError("not-understood", "line-too-long", limit=LONGEST_LINE)
    line = line.strip()
    tokens = tokenise(f"help{line[1:]}" if line.startswith("?") else line)
    if not any(each.text[0].isalnum() or each.text == '"' for each in tokens.words):
        raise MisreadError("not-understood", "unknown-order")
    if tokens.text(0) == '"':
        tokens = tokenise(f"say {line}")
    if restated := restate(tokens, view, scope, conversation):
        return tokenise(restated.line[:LONGEST_LINE]), restated.chosen
    return tokens, ()


def _mended(tokens: Tokens, slips: dict[int, str]) -> Tokens:
    line = tokens.line
    for index, meant in reversed(slips.items()):
        start, end = tokens.spans[index]
        ending = "".join(line[start:end].replace("’", "'").partition("'")[1:])
        line = line[:start] + meant + ending + line[end:]
    return tokenise(line)


def _mark_guesses(clauses: list[Clause], tokens: Tokens, guessed: set[str]) -> None:
    for clause in clauses:
        if any(each.text in guessed for each in tokens.words[clause.start : clause.end]):
            clause.flags.add("guessed")


def _assumptions(passed_over: list[Clause], trials: list[Trial]) -> Iterator[Report]:
    for clause in passed_over:
        yield Report(key="passed-over", details={"words": clause.source})
    for trial in trials:
        if "displacing" in trial.clause.flags:
            yield Report(key="taken-as-move")
        elif "construed" in trial.clause.flags and trial.binding.orders:
            yield Report(key="construed", details={"words": trial.clause.source})


def _last_resort(tokens: Tokens, clauses: list[Clause], discourse: Discourse, scope: Scope) -> Clause:
    """What a line with no order in it comes to: a thing's name looks at it, and a statement with "?" asks."""
    words = tuple([each.stem for each in tokens.words if each.stem])
    clause = Clause(source=tokens.line, words=words, end=len(tokens.words))
    clause.mentions = [mention for each in clauses for mention in each.mentions]
    clause.flags = {flag for each in clauses for flag in each.flags} & _LASTING
    first = clauses[0] if clauses else clause
    clause.actors = first.actors
    if discourse.refrained:
        clause.verb = verbs()["refrain"]
        clause.mentions = [each for each in clause.mentions if _is_found_trap(each, scope)]
    elif first.actors and not clause.mentions and len(clauses) == 1:
        clause.verb = verbs()["status"]
    elif tokens.line.endswith("?") and len(clause.words) > 1 and tokens.text(0) not in grammar().sets["wh"]:
        clause.verb, clause.text = verbs()["oracle"], tokens.line
    elif tokens.text(0) in grammar().sets["wh"]:
        clause.verb = verbs()["question"]
    elif len(clauses) == 1 and _is_name(first, scope):
        clause.verb = verbs()["look"]
    elif all(each.verb is None and not (each.mentions or each.flags or each.particles) for each in clauses):
        clause.verb = verbs()["think"]  # "Hmm."
    return clause


def _is_found_trap(mention: Mention, scope: Scope) -> bool:
    return any({"find", "trap"} <= scope.sorts(sense) for sense in scope.senses(mention.noun)[:1])


def _is_name(clause: Clause, scope: Scope) -> bool:
    if clause.verb or len(clause.mentions) != 1 or "subject" in clause.flags:
        return False
    return bool(clause.mentions[0].words) and all(scope.senses(each) for each in clause.mentions[0].words)
