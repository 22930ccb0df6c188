"""Corrects typing slips, toward what is in sight. A real word is never changed."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from soloplunder import data
from soloplunder.language.lexicon import grammar, nouns, verb_phrases
from soloplunder.language.naming import Fit
from soloplunder.language.scope import Scope
from soloplunder.language.syntax import Clause
from soloplunder.language.words import Tokens, Word, uninflected, word

_SHORTEST = 3
_LONG = 7
"""A word of this length may have two slips."""
_MOST_CORRECTIONS = 8


def corrections(tokens: Tokens, clauses: list[Clause], scope: Scope, heard: str) -> dict[int, str]:
    """The word meant, by the index of each slip. Free text is left alone."""
    found: dict[int, str] = {}
    for clause in clauses:
        if clause.text or (clause.has("travel") and clause.linked("to")):
            continue
        for index in range(clause.start, clause.end):
            this = tokens.words[index]
            if this.verb or _is_familiar(this.text) or scope.senses(this.noun) or this.text in heard:
                continue
            if len(found) == _MOST_CORRECTIONS or _is_english(this.text):
                continue
            if meant := _nearest(this, _candidates(tokens, index, clause, scope, found)):
                found[index] = meant
    return found


@lru_cache(maxsize=8192)
def _is_familiar(text: str) -> bool:
    if len(text) < _SHORTEST or not text.isalpha() or not word(text).stem:
        return True
    return word(text).noun in nouns() or text in _grammar_words()


@cache
def _grammar_words() -> frozenset[str]:
    known = grammar()
    phrases = (
        *known.directions,
        *known.numbers,
        *known.roles.meanings,
        *known.openers.meanings,
        *known.cues.meanings,
    )
    return frozenset(" ".join(phrases).split())


@lru_cache(maxsize=8192)
def _is_english(text: str) -> bool:
    return any(f"\n{form}\n" in _english() for form in uninflected(text))


@cache
def _english() -> str:
    """Searched as it is: building a set of it would take longer than a whole session's look-ups."""
    return Path(data.__file__).with_name("lexicon").joinpath("english.txt").read_text(encoding="utf-8")


def _candidates(
    tokens: Tokens, index: int, clause: Clause, scope: Scope, found: dict[int, str]
) -> Iterable[list[str]]:
    """Lists of the words that could stand here, the likeliest list first."""
    before = grammar().roles.meanings.get(tokens.text(index - 1)) if index else None
    has_verb = clause.verb or any(at >= clause.start and word(meant).verb for at, meant in found.items())
    wants_verb = not has_verb and before not in ("article", "my")
    following = tokens.text(index + 1)
    is_subject = following in grammar().sets["auxiliary"] or following.endswith("ed")
    may_be_name = index > clause.start or following == "," or (is_subject and not scope.senses(following))
    capitalised = may_be_name and tokens.typed(index, index + 1).istitle()
    if wants_verb and not capitalised:
        yield _commands() if len(clause.words) > 1 else _commonest()
    in_sight = scope.vocabulary(Fit.CLUE)
    if capitalised and not tokens.line.istitle():  # It may be the name of someone who is elsewhere.
        in_sight = [noun for noun in in_sight if scope.senses(noun)[0].thing.name[:1].isupper()]
    yield in_sight
    if before not in ("article", "my") and not capitalised:
        yield _small_words()
    yield scope.vocabulary(Fit.USUAL_PART) if not capitalised else []


@cache
def _commonest() -> list[str]:
    """All that a word on its own is corrected to, since it may be a password."""
    return sorted([*grammar().sets["commonest"], *grammar().directions])


@cache
def _commands() -> list[str]:
    return _commonest() + [phrase for phrase in verb_phrases().meanings if " " not in phrase]


@cache
def _small_words() -> list[str]:
    phrases = (
        *grammar().roles.meanings,
        *grammar().openers.meanings,
        *grammar().directions,
        *nouns().positions,
        *nouns().body,
    )
    return [phrase for phrase in phrases if " " not in phrase] + sorted(grammar().sets["commonest"])


def _nearest(slip: Word, lists: Iterable[list[str]]) -> str:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    allowed = 2 if len(slip.text) >= _LONG else 1
    near: list[tuple[float, bool, bool, int, int, str]] = []
    for rank, candidates in enumerate(lists):
        for typed in {slip.text, slip.noun}:
            for meant, distance, place in process.extract(
                typed, candidates, scorer=OSA.distance, score_cutoff=allowed
            ):
                if len(meant) >= _SHORTEST and (distance == 1 or meant[0] == typed[0]):
                    swapped = sorted(meant) == sorted(typed)
                    meant += slip.text[len(typed) :] if not meant.endswith("s") else ""
                    near.append((distance, not swapped, meant[0] != typed[0], rank, place, meant))
    return min(near)[-1] if near else ""
