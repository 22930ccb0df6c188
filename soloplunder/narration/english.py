"""Articles, plurals, lists and number words, for any name that an author might write.

A name comes with no article, unless it is a proper name, which starts with a capital or with "the".
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from soloplunder import data

_UNITS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_POSSESSIVE = ("'s", "’s", "s'", "s’")


@cache
def _tables() -> dict[str, Any]:
    return data.read("english")


@cache
def _words(listing: str) -> frozenset[str]:
    return frozenset(_tables()[listing].split())


@cache
def _affixes(listing: str) -> tuple[str, ...]:
    return tuple(_words(listing))


@cache
def _mass_units() -> dict[str, str]:
    return {noun: unit for unit, nouns in _tables()["mass"].items() for noun in nouns.split()}


@lru_cache(maxsize=4096)
def _split(name: str) -> tuple[str, str, str]:
    """A name around its noun: ("old ", "bundle", " of scrolls")."""
    words = list(re.finditer(r"[^\W\d_]+(?:['’]s?)?|[,(:]", name))
    end = len(words)
    for index, match in enumerate(words[1:], 1):
        word = match[0].lower()
        # Among hyphens a qualifier counts only in the last word: "man-at-arms", but not "built-in bench".
        is_adjective = name[match.start() - 1] == "-" and not re.fullmatch(r"-\S+", name[match.end() :])
        if (word in ",(:" and word != ",") or (word in _words("qualifiers") and not is_adjective):
            end = index
            break
        if word in ("a", "an", "the") and index > 1:  # "statue holding a sword"
            end = index - 1
            break
    if not words:
        return "", name, ""
    last = words[end - 1]
    return name[: last.start()], last[0], name[last.end() :]


def noun(name: str) -> str:
    """The word that says what a thing is, in lower case: "bundle" for "old bundle of scrolls"."""
    return _split(name)[1].lower()


def _first(name: str) -> str:
    return name.partition(" ")[0].lower()


@lru_cache(maxsize=4096)
def is_proper(name: str) -> bool:
    """Whether it takes no article: "Daro", "the Pale Abbot" and "Aldric's sword", but not "Elvish sword"."""
    if _first(name) in _words("determiners"):
        return True
    before, head, _ = _split(name)
    return name[:1].isupper() and (head[:1].isupper() or any(mark in before for mark in _POSSESSIVE))


@lru_cache(maxsize=4096)
def is_plural(name: str) -> bool:
    before, head, _ = _split(name)
    word = head.lower()
    if word in _words("always-plural") or word in _tables()["irregular"].values():
        return True
    if head[:1].isupper() and _first(before) not in _words("determiners") | _words("quantities"):
        return False  # Elys, Brother Marcus
    if word.endswith(("men", "folk")):
        return word not in ("specimen", "abdomen", "omen", "dolmen", "bitumen")
    if word in _words("singular-in-s") or word in _tables()["irregular"]:
        return False
    return (word.endswith("s") and not word.endswith(("ss", "us", *_POSSESSIVE))) or _is_a_pair(name)


def _is_a_pair(name: str) -> bool:
    """Two nouns, as "hammer and chisel" is and "black and white rug" is not."""
    return _split(name)[0].endswith(" and ")


def is_mass(name: str) -> bool:
    return noun(name) in _mass_units()


def indefinite(name: str) -> str:
    """ "a" or "an", by the sound that the name starts with."""
    return "an" if _starts_with_vowel_sound(name) else "a"


@lru_cache(maxsize=1024)
def _starts_with_vowel_sound(name: str) -> bool:
    word = name.lower().lstrip("\"'“‘(")
    if word.startswith(_affixes("silent-h") + _affixes("unsounded-u")):
        return True
    if word.startswith(_affixes("sounded-u")):
        return False
    return bool(re.match(r"[aeiouàáâäæèéêëìíîïòóôöœùúûü8]|1[18](?!\d)|[fhlmnrsx]-", word))


@lru_cache(maxsize=4096)
def a(name: str) -> str:
    """ "a torch", "an hour-glass", "ivory figurines", "oil", "Daro"."""
    if (
        not name
        or is_proper(name)
        or is_plural(name)
        or is_mass(name)
        or _first(name) in _words("quantities")
    ):
        return name
    return f"{indefinite(name)} {name}"


@lru_cache(maxsize=4096)
def the(name: str) -> str:
    """ "the torch", "Daro", "the Pale Abbot"."""
    first, _, rest = name.partition(" ")
    if rest and first.lower() in ("a", "an", "some", "the"):
        return f"the {rest}"
    return name if not name or is_proper(name) else f"the {name}"


@lru_cache(maxsize=4096)
def place(name: str) -> str:
    """A place's heading as a sentence has it: "the landing", "the Black Lake", "Thornwick", "Room 12"."""
    if not name[:1].isupper() or _first(name) in _words("determiners"):
        return the(name)
    words = name.split()
    owner = next((word for word in words if word.endswith(_POSSESSIVE)), "")
    if owner:
        is_calling = not owner.endswith("s") or re.split("['’]", owner)[0].lower() in _words("callings")
        return f"the {name}" if is_calling and owner == words[0] else name
    is_numbered = len(words[-1]) == 1 or words[-1][-1].isdigit()
    is_a_time = _first(name) in ("last", "next") and words[-1].lower() in _words("times")
    if is_numbered or is_a_time or _first(name) in _words("qualifiers") or _is_a_settlement(noun(name)):
        return name
    is_titled = any(word[0].isupper() for word in words[1:])
    return f"the {name}" if is_titled else f"the {name.lower()}"


def _is_a_settlement(word: str) -> bool:
    endings = _affixes("settlement-endings")
    is_common = word in endings or word in _words("not-settlements")
    return word in _words("bare-places") or (word.endswith(endings) and not is_common)


def _plural_word(word: str) -> str:
    lower = word.lower()
    if lower in _words("unchanging"):
        return word
    if lower in _tables()["irregular"]:
        return word[0] + str(_tables()["irregular"][lower][1:])
    for ending, changed in _tables()["endings"].items():
        if lower.endswith(ending) and lower not in _words("not-men"):
            return word[: len(word) - len(ending) + 1] + str(changed[1:])
    if lower.endswith(("s", "x", "z", "ch", "sh")) or lower in _words("takes-es"):
        return f"{word}es"
    return f"{word[:-1]}ies" if re.search(r"[^aeiou]y$", lower) else f"{word}s"


@lru_cache(maxsize=4096)
def plural(name: str) -> str:
    """ "torches", "bundles of scrolls", "rations", "measures of oil"."""
    first, _, rest = name.partition(" ")
    if rest and first.lower() in ("a", "an", "the", "some"):
        name = rest
    if is_plural(name):
        return name
    if is_mass(name):
        return f"{_mass_units()[noun(name)]} of {name}"
    before, head, after = _split(name)
    return before + _plural_word(head) + after


def counted(name: str, count: int = 1, several: str = "", *, words: bool = False) -> str:
    """ "a torch" or "3 torches"; with `words`, "three torches". `several` is the author's plural."""
    if count == 1:
        return a(name)
    return f"{number(count) if words or not count else f'{count:,}'} {several or plural(name)}"


def number(value: int) -> str:
    """In words up to a hundred, and in figures beyond."""
    if 0 <= value < len(_UNITS):
        return _UNITS[value]
    if 0 < value < 100:
        tens, units = divmod(value, 10)
        return _TENS[tens - 2] + (f"-{_UNITS[units]}" if units else "")
    return "a hundred" if value == 100 else f"{value:,}"


def amount(value: float, unit: str) -> str:
    """To the nearest half: "half a watch", "a watch and a half", "two and a half watches"."""
    whole, half = divmod(max(round(value * 2), value > 0), 2)
    if whole == 1:
        return f"{a(unit)} and a half" if half else a(unit)
    if half:
        return f"{number(whole)} and a half {plural(unit)}" if whole else f"half {a(unit)}"
    return f"{number(whole)} {plural(unit)}"


def tallied(names: Sequence[str]) -> tuple[str, ...]:
    """With their articles, and any that repeat counted: "two statues", "an urn"."""
    return tuple([counted(name, names.count(name), words=True) for name in dict.fromkeys(names)])


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """ "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def possessive(name: str) -> str:
    return f"{name}'" if is_plural(name) and name.endswith("s") else f"{name}'s"


def capital(text: str) -> str:
    """With its first letter a capital, and the others as they were."""
    return text[:1].upper() + text[1:]


def singulars(word: str) -> list[str]:
    """A word, and whatever it could be the plural of."""
    irregular = [one for one, several in _tables()["irregular"].items() if several == word]
    stems = [word[:-1], word[:-2], f"{word[:-3]}y", f"{word[:-3]}f", f"{word[:-3]}fe", f"{word[:-2]}an"]
    return [word, *irregular, *[stem for stem in stems if stem and _plural_word(stem) == word]]


@lru_cache(maxsize=1024)
def mentions(text: str, name: str) -> bool:
    """Whether a text has the noun of a name, in the singular or the plural."""
    word = noun(name)
    return not set(re.findall(r"[^\W\d_]+", text.lower())).isdisjoint([*singulars(word), _plural_word(word)])


@lru_cache(maxsize=1024)
def introduces(text: str, name: str) -> bool:
    """Whether a text brings a thing on: by its whole name, or as "a ... loom". "The loom" may be another."""
    whole, word = re.escape(name.lower()), re.escape(noun(name))
    lead = "" if is_plural(name) or is_mass(name) else r"an? (?:[\w-]+,? ){0,2}"
    return bool(re.search(rf"\b(?:{whole}|(?<!the ){lead}{word})\b", text.lower()))


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+|(?<=[.!?][\"”’])\s+", text.strip())
