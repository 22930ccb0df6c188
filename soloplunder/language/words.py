"""Cuts text into words, and finds the base forms of each."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

import Stemmer
from msgspec import Struct

from soloplunder.language.lexicon import Phrasebook, grammar, verb_phrases

QUOTATION = '"'
"""Stands for a whole quotation, whose words are left as typed."""

DICE = re.compile(r"\d*d(?:\d+|%)")

_TOKEN = re.compile(r"""["“][^"“”]*["”]|[^\W_]+%?(?:['’][^\W_]+)*(?:(?<=s)['’])?|[.,;:!?&]|\s[-–—]+\s|—""")
_VERB_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ied", "y"), ("ying", "ie"))
_PLURAL_ENDINGS = (
    *((kept, kept) for kept in ("ss", "us", "is")),
    ("ies", "y"),
    *((f"{kept}es", kept) for kept in ("ss", "sh", "ch", "x")),
    ("s", ""),
)


class Word(Struct, frozen=True):
    text: str
    """In lower case, without accents."""
    noun: str
    """Its singular."""
    verb: str
    """The form that the lexicon's verb phrases start with, if they do."""
    stem: str
    """Empty for a word that only holds a sentence together."""


class Tokens(Struct):
    """A line as words, with where each came from."""

    line: str
    words: list[Word]
    spans: list[tuple[int, int]]

    def typed(self, start: int, end: int) -> str:
        """The words from `start` up to `end`, as the player wrote them."""
        return self.line[self.spans[start][0] : self.spans[end - 1][1]].strip() if start < end else ""

    def before(self, end: int) -> "Tokens":
        return Tokens(self.line, self.words[:end], self.spans[:end])

    def text(self, index: int) -> str:
        return self.words[index].text if index < len(self.words) else ""

    def phrase(self, index: int, book: Phrasebook) -> tuple[str, int]:
        """The meaning of the longest of the book's phrases that starts at `index`, and where it ends."""
        phrase = self.text(index)
        meaning, end = book.meanings.get(phrase, ""), index + 1
        after = end
        while phrase in book.openings and after < len(self.words):
            phrase = f"{phrase} {self.words[after].text}"
            after += 1
            if phrase in book.meanings:
                meaning, end = book.meanings[phrase], after
        return meaning, end


def tokenise(line: str) -> Tokens:
    words: list[Word] = []
    spans = []
    for match in _TOKEN.finditer(line):
        for each in _expand(match[0]):
            words.append(each)
            spans.append(match.span())
    return Tokens(line, words, spans)


def words_of(text: str) -> list[Word]:
    """The words of a name or a piece of prose, quoted ones included."""
    unquoted = text.replace('"', " ").replace("“", " ")
    return [each for token in _TOKEN.findall(unquoted) for each in _expand(token)]


@lru_cache(maxsize=2048)
def stems(text: str) -> tuple[str, ...]:
    """The stems of a text's meaningful words."""
    return tuple([each.stem for each in words_of(text) if each.stem])


@lru_cache(maxsize=8192)
def word(text: str) -> Word:
    if DICE.fullmatch(text):
        return Word(text, "dice", "dice", text)
    base = grammar().presents.get(text, text)
    meaningful = text[0].isalnum() and text not in grammar().sets["empty"]
    return Word(text, _singular(text), _verb_form(base), _stemmer().stemWord(base) if meaningful else "")


@lru_cache(maxsize=8192)
def _expand(token: str) -> tuple[Word, ...]:
    """One typed token as words: "I'll" is two."""
    if token[0] in '"“':
        return (word(QUOTATION),)
    if token.strip()[0] in "-–—":
        return (word(","),)
    text = _fold(token)
    if text in grammar().contractions:
        return tuple(map(word, grammar().contractions[text].split()))
    for ending, meaning in grammar().endings.items():
        if text.endswith(ending) and text != ending:
            return word(text.removesuffix(ending)), word(meaning)
    return (word(text),)


def _fold(token: str) -> str:
    letters = unicodedata.normalize("NFKD", token.casefold().replace("’", "'"))
    return "".join([letter for letter in letters if not unicodedata.combining(letter)]) or token


def _singular(text: str) -> str:
    if text in grammar().singulars:
        return grammar().singulars[text]
    if len(text) > 3:
        for ending, replacement in _PLURAL_ENDINGS:
            if text.endswith(ending):
                return text.removesuffix(ending) + replacement
    return text


def uninflected(text: str) -> list[str]:
    """The word itself, then all that it could be a form of: "hoping" gives "hope" and "hop"."""
    forms = [text]
    forms += [text.removesuffix(ending) + base for ending, base in _VERB_ENDINGS if text.endswith(ending)]
    for ending in ("ing", "ed", "in") if len(text) > 5 else ("ing", "ed"):  # "Lookin", but not "robin".
        if text.endswith(ending):
            root = text.removesuffix(ending)
            forms += [root + "e", root, root[:-1] if root[-1:] == root[-2:-1] else root]
    # One-letter commands have no other forms: "is" is not `i`.
    return [form for form in forms if form == text or form[1:]]


def _verb_form(text: str) -> str:
    return next(filter(verb_phrases().starts, uninflected(text)), "")


@cache
def _stemmer() -> Any:
    return Stemmer.Stemmer("english", 0)
