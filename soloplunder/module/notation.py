"""The small notations of a module: dice, chances, ranges, lots and facts.

Each reader takes the spellings that people use, and raises NotationError with the cause otherwise.
`str()` of what it returns is the one spelling that a loaded Module holds.
"""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from soloplunder.world.terms import REACTIONS

MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 1_000_000


class NotationError(ValueError):
    """A string is not the notation that it should be."""

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(cause)
        self.fix = fix


class DiceRoll(NamedTuple):
    """`number` dice of `sides`, plus `bonus`, all multiplied by `times`. A plain number has no dice."""

    number: int
    sides: int
    bonus: int = 0
    times: int = 1

    @property
    def least(self) -> int:
        return (self.number + self.bonus) * self.times

    @property
    def most(self) -> int:
        return (self.number * self.sides + self.bonus) * self.times

    def __str__(self) -> str:
        if not self.number:
            return str(self.bonus)
        bonus = f"{self.bonus:+}" if self.bonus else ""
        times = f"x{self.times}" if self.times != 1 else ""
        return f"{self.number}d{self.sides}{bonus}{times}"


class Odds(NamedTuple):
    hits: int
    sides: int

    def __str__(self) -> str:
        return f"{self.hits}-in-{self.sides}"


class Span(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class Lot(NamedTuple):
    """So many of an item or monster."""

    amount: DiceRoll
    id: str

    def __str__(self) -> str:
        return self.id if self.amount == _ONE else f"{self.amount} {self.id}"


class Condition(NamedTuple):
    """A fact that must hold or, if `negated`, must not. `value` is the place or reaction compared with."""

    kind: Literal["flag", "found", "has", "at", "is", "light", "night"]
    subject: str = ""
    value: str = ""
    negated: bool = False

    def __str__(self) -> str:
        words = {
            "flag": self.subject,
            "found": f"found {self.subject}",
            "has": f"has {self.subject}",
            "at": f"{self.subject} at {self.value}",
            "is": f"{self.subject} is {self.value}",
        }.get(self.kind, self.kind)
        return f"not {words}" if self.negated else words


# What `GROUP is ...` can ask, besides a reaction. A group is beaten when it is dead, has fled or has yielded.
GROUP_FATES = ("dead", "beaten", "asleep", "captive")

_ONE = DiceRoll(0, 0, 1)
_DASHES = str.maketrans("–—−×*", "---xx")
_DICE = r"(?:(\d{0,7})\s*d\s*(\d{1,7}|%)(?:\s*([+-]\s*\d{1,7}))?(?:\s*x\s*(\d{1,7}))?|(\d{1,7}))"
_USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20)
_NUMBER_WORDS = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
_LOT_SPELLINGS = (
    rf"(?P<amount>{_DICE}|\d{{1,3}}[-–]\d{{1,3}})(?: ?[x×])? (?P<id>.+)",
    rf"(?P<amount>{_DICE})(?P<id>[a-z]p)",
    rf"(?P<id>.+) (?:[x×] ?|\()(?P<amount>{_DICE})\)?",
)
# A fact is one plain statement. With these it would be a choice, or arithmetic.
_LOGIC = frozenset({"or", "=", "==", "!=", "<", ">", "<=", ">=", "&&", "||"})


def _plain(text: str) -> str:
    return " ".join(text.lower().translate(_DASHES).split())


@lru_cache(maxsize=4096)
def read_dice(text: str) -> DiceRoll:
    """Such as "2d6+1", "d%", "3d6x10" or "4"; or the range that early books give, as "2-8" for 2d4."""
    if (span := re.fullmatch(r"(\d{1,3})-(\d{1,3})", _plain(text))) and int(span[1]) <= int(span[2]):
        return read_dice(_dice_spanning(int(span[1]), int(span[2])))
    match = re.fullmatch(_DICE, _plain(text).replace(",", ""))
    if not match:
        raise NotationError(f'"{text}" is not dice, such as "2d6", "1d4+1" or "3d6x10"')
    number, sides, bonus, times, fixed = match.groups()
    if fixed:
        dice = DiceRoll(0, 0, int(fixed))
    else:
        faces = 100 if sides == "%" else int(sides)
        dice = DiceRoll(int(number or 1), faces, int((bonus or "0").replace(" ", "")), int(times or 1))
        if not (1 <= dice.number <= MAX_DICE and 1 <= dice.sides <= MAX_SIDES):
            raise NotationError(f'"{text}" must be 1 to {MAX_DICE} dice, of 1 to {MAX_SIDES} sides')
    if dice.most > MAX_NUMBER:
        raise NotationError(f'"{text}" can come to more than {MAX_NUMBER:,}')
    return dice


def _dice_spanning(low: int, high: int) -> str:
    if low and high % low == 0 and high // low in _USUAL_SIDES:
        return f"{low}d{high // low}"
    return f"1d{high - low + 1}{low - 1:+}"


@lru_cache(maxsize=256)
def read_chance(text: str) -> Odds:
    """Such as "1-in-6", "1 in 6", "1/6", "15%", "always" or "never"."""
    plain = {"always": "1/1", "never": "0/1"}.get(_plain(text), _plain(text))
    match = re.fullmatch(r"(\d{1,7})(?:[ -]*(?:in|/|:|out of)[ -]*(\d{1,7})| ?%)", plain)
    if not match:
        raise NotationError(f'"{text}" is not a chance, such as "1-in-6" or "always"')
    odds = Odds(int(match[1]), int(match[2] or 100))
    if not 1 <= odds.sides <= MAX_SIDES:
        raise NotationError(f"a chance is out of 1 to {MAX_SIDES}, not {odds.sides}")
    if odds.hits > odds.sides:
        raise NotationError(f"{odds.hits} chances in {odds.sides} is more than certain")
    return odds


@lru_cache(maxsize=1024)
def read_range(text: str) -> Span:
    """Such as "6" or "1-5"."""
    match = re.fullmatch(r"(\d{1,7})(?: ?(?:-|to|\.\.) ?(\d{1,7}))?", _plain(text))
    if not match or int(match[1]) > int(match[2] or match[1]):
        raise NotationError(f'"{text}" is not a number or a rising range, such as "6" or "1-5"')
    return Span(int(match[1]), int(match[2] or match[1]))


@lru_cache(maxsize=256)
def read_hit_dice(text: str) -> DiceRoll:
    """The hit points that "2", "1-1", "3+1*" or "1/2" stands for. Here the module keeps the author's form."""
    plain = _plain(text.replace("*", "")).replace(" ", "")
    if plain in ("1/2", "½", "0.5"):
        return DiceRoll(1, 4)
    match = re.fullmatch(r"([1-9]\d?)(?:d8)?([+-]\d{1,2})?", plain)
    if not match:
        raise NotationError(f'"{text}" is not hit dice, such as "2", "1-1", "3+1" or "1/2"')
    return DiceRoll(int(match[1]), 8, int(match[2] or 0))


@lru_cache(maxsize=4096)
def read_lot(text: str) -> Lot:
    """Such as "pole", "3 torch" or "2d6 sp"; also "50gp", "three torches", "torch x3" and "torch (3)"."""
    words = " ".join(re.sub(r"(?<=\d),(?=\d{3})", "", text).split())
    first, _, rest = words.partition(" ")
    if rest and first.lower() in _NUMBER_WORDS:
        words = f"{_NUMBER_WORDS.index(first.lower()) + 1} {rest}"
    for spelling in _LOT_SPELLINGS:
        if match := re.fullmatch(spelling, words, re.IGNORECASE):
            return Lot(read_dice(match["amount"]), match["id"])
    if not words:
        raise NotationError('an empty string names nothing; write, say, "3 torch"')
    return Lot(_ONE, words)


@lru_cache(maxsize=4096)
def read_fact(text: str) -> Condition:
    """Such as "gong-rung", "not has cage-key", "idol at village" or "tollmen is friendly".

    An id or a flag may be written with spaces.
    """
    words = text.lower().split()
    negated = len(words) > 1 and words[0] == "not"
    if not words or not _LOGIC.isdisjoint(words):
        fix = 'list facts that must all hold, as in ["has idol", "not gong-rung"]; for "or", write two rules'
        raise NotationError(f'"{text}" is not a fact', fix)
    match words[negated:]:
        case ["light"]:
            return Condition("light", negated=negated)
        case ["night"]:
            return Condition("night", negated=negated)
        case ["found", *secret] if secret:
            return Condition("found", "-".join(secret), negated=negated)
        case ["has" | "have", *thing] | ["party", "has", *thing] if thing:
            return Condition("has", "-".join(thing), negated=negated)
        case [*group, "is" | "are", value] if group and value in (*REACTIONS, *GROUP_FATES):
            return Condition("is", "-".join(group), value, negated)
    if placed := re.fullmatch(r"(.+?) (?:is at|is in|at) (.+)", " ".join(words[negated:])):
        return Condition("at", placed[1].replace(" ", "-"), placed[2].replace(" ", "-"), negated)
    return Condition("flag", "-".join(words[negated:]), negated=negated)
