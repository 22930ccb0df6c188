"""Reads a typed line into batches of clauses, ready to be bound one at a time."""

from msgspec import Struct
from msgspec.structs import replace

from soloplunder.language.binder import bind
from soloplunder.language.discourse import Discourse
from soloplunder.language.lexicon import grammar, verbs
from soloplunder.language.misreading import MisreadError, Misreading
from soloplunder.language.parser import parse
from soloplunder.language.replies import restate
from soloplunder.language.scope import Scope, scope_of
from soloplunder.language.spelling import corrections
from soloplunder.language.syntax import Clause
from soloplunder.language.words import Tokens, stems, tokenise
from soloplunder.world.conversation import Conversation
from soloplunder.world.events import Report
from soloplunder.world.orders import SHARE_A_ROUND, SHARE_A_TURN, Act
from soloplunder.world.view import View

LONGEST_LINE = 1000
_MOST_HEARD = 320
"""Characters of the narrator's words to remember."""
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
    if discourse.orders:
        notes += [
            Report(key="passed-over", details={"words": clause.source}) for clause in discourse.passed_over
        ]
    for clause in orders:
        clause.chosen = chosen
        notes += [Report(key="taken-as-move")] if "construed" in clause.flags else []
    return _batched(orders, tokens, view, conversation, tuple(notes))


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


def _last_resort(tokens: Tokens, clauses: list[Clause], discourse: Discourse, scope: Scope) -> Clause:
    """What a line with no order in it comes to: a thing's name looks at it, and a statement with "?" asks."""
    clause = Clause(source=tokens.line, words=stems(tokens.line))
    clause.mentions = [mention for each in clauses for mention in each.mentions]
    clause.flags = {flag for each in clauses for flag in each.flags if flag == "guessed"}
    first = clauses[0] if clauses else clause
    if discourse.refrained:
        clause.verb, clause.mentions = verbs()["refrain"], []
    elif first.actors and not clause.mentions and len(clauses) == 1:
        clause.verb, clause.actors = verbs()["status"], first.actors
    elif tokens.line.endswith("?") and len(clause.words) > 1 and tokens.text(0) not in grammar().sets["wh"]:
        clause.verb, clause.text = verbs()["oracle"], tokens.line
    elif tokens.text(0) in grammar().sets["wh"]:
        clause.verb = verbs()["question"]
    elif len(clauses) == 1 and _is_name(first, scope):
        clause.verb = verbs()["look"]
    return clause


def _is_name(clause: Clause, scope: Scope) -> bool:
    if len(clause.mentions) != 1 or "subject" in clause.flags:
        return False
    return bool(clause.mentions[0].words) and all(scope.senses(each) for each in clause.mentions[0].words)


def _batched(
    orders: list[Clause], tokens: Tokens, view: View, conversation: Conversation, notes: tuple[Report, ...]
) -> Reading:
    """Binds each clause on trial, since what a verb means can depend on its object."""
    batches: list[list[Clause]] = []
    acts: list[Act] = []
    so_far = conversation
    for clause in orders:
        binding = bind(clause, view, so_far)
        if binding.misreading is None:  # One that fails is bound again, once its `remainder` is known.
            clause.trial = (view, so_far, binding)
        elif binding.misreading.error == "not-understood" and len(orders) == 1:
            return Reading(binding.conversation, notes=notes, misreading=binding.misreading)
        pair = {*acts[-1:], binding.act}
        if acts and "then" not in clause.joints and (pair <= SHARE_A_TURN or pair <= SHARE_A_ROUND):
            batches[-1].append(clause)
        else:
            batches.append([clause])
        clause.remainder = (
            tokens.typed(batches[-1][0].start, len(tokens.words)) if batches[1:] else tokens.line
        )
        acts.append(binding.act)
        so_far = binding.conversation
    actions = tuple(
        dict.fromkeys([act.value for act, clause in zip(acts, orders, strict=True) if clause.verb])
    )
    return Reading(conversation, tuple(map(tuple, batches)), actions, notes)
