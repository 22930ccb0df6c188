"""The spellings that people use for one thing, and the likeliest thing that a misspelling meant."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

from soloplunder.world.terms import DIRECTION_SHORTHAND, OPPOSITE

# Control characters but the newline, lone surrogates, and marks that reorder text or hide in it.
_UNSAFE = re.compile(
    "[\0-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u200b\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]"
)
_JOINS = re.compile(r"[\s_\u2010-\u2015-]+")
_AMERICAN = {"center": "centre", "armor": "armour", "rumors": "rumours"}
_SMALL_WORDS = frozenset({"a", "an", "and", "at", "in", "of", "on", "the", "to"})
_MOST_LISTED = 24


def clean(text: str) -> str:
    """Text that is safe to print and to save."""
    if text.isascii() and text.isprintable():
        return text.strip()
    spaced = text.replace("\r\n", "\n").replace("\t", " ")
    return unicodedata.normalize("NFC", _UNSAFE.sub("", spaced)).strip()


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def parted(text: str) -> list[str]:
    """The entries of "rope, 1,000 gp"."""
    return [entry.strip() for entry in re.split(r";|(?<!\d),|,(?!\d{3}\b)", text) if entry.strip()]


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """What all spellings of a key, id or choice share: "One_Way", "one way" and "one-way" are one."""
    folded = _JOINS.sub("-", unicodedata.normalize("NFKC", clean(word)).lower())
    return _AMERICAN.get(folded, folded)


@lru_cache(maxsize=4096)
def as_id(key: str) -> str:
    return "-".join(clean(key).lower().split())


@lru_cache(maxsize=4096)
def as_direction(key: str) -> str:
    """One spelling of "N" or "North-East". Any other name is kept, as words."""
    joined = fold(key).replace("-", "")
    joined = DIRECTION_SHORTHAND.get(joined, joined)
    return joined if joined in OPPOSITE else one_line(key.lower().replace("_", " ").replace("-", " "))


def as_name(key: str) -> str:
    """The name that an id stands for when none is given."""
    return _JOINS.sub(" ", key).strip() or key


def as_heading(key: str) -> str:
    first, *rest = as_name(key).split()
    return " ".join([first.capitalize(), *(w if w in _SMALL_WORDS else w.capitalize() for w in rest)])


def singulars(word: str) -> Iterable[str]:
    """The word, then what it may be the plural of: "flasks-of-oil" may be of "flask-of-oil"."""
    head, of, rest = word.partition("-of-")
    yield word
    for ending, singular in (
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("ves", "f"),
        ("ves", "fe"),
        ("men", "man"),
    ):
        if head.endswith(ending):
            yield head.removesuffix(ending) + singular + of + rest


def closest(word: str, known: Iterable[str]) -> str | None:
    """Of these folded words, the one that `word` is most likely a slip for, if any is near."""
    from rapidfuzz import distance, process

    edits = 1 + (len(word) > 4) + (len(word) > 9)
    best = process.extractOne(fold(word), list(known), scorer=distance.OSA.distance, score_cutoff=edits)
    return best[0] if best else None


def suggestion(guess: str | None, known: Collection[str]) -> str:
    """A fix that offers the guess or, with none, a short list."""
    if guess:
        return f'did you mean "{guess}"?'
    return f"write {either(sorted(known))}" if 0 < len(known) <= _MOST_LISTED else ""


def either(words: Iterable[str], joint: str = "or") -> str:
    *rest, last = words
    return f"{', '.join(rest)} {joint} {last}" if rest else last
