"""What the referee fills in about people where a module is silent: data/people.toml, typed."""

from collections.abc import Collection
from functools import cache

import msgspec

from soloplunder import data
from soloplunder.module.notation import read_hit_dice
from soloplunder.module.types.characters import Member
from soloplunder.module.types.creatures import Monster
from soloplunder.world.orders import Stemmer

MINDLESS = "mindless"
BEAST = "beast"


class Nature(msgspec.Struct, frozen=True):
    manner: str
    tags: tuple[frozenset[str], ...] = ()
    least_morale: int = 0
    most_morale: int = 12
    words: str = ""
    least_hit_dice: int = 0
    casts: bool = False
    wants: tuple[str, ...] = ()
    doing: tuple[str, ...] = ()


class Folk(msgspec.Struct, frozen=True):
    names: tuple[str, ...]
    settlement_themes: frozenset[str]
    supplies: tuple[str, ...]
    arms: tuple[str, ...]
    goods_in_general: str
    drifter: Member
    hirelings: dict[str, Member]
    wanted: dict[str, str]
    subjects: dict[str, str]
    natures: tuple[Nature, ...]


@cache
def folk() -> Folk:
    return msgspec.convert(data.read("people"), Folk)


def subject(stems: Stemmer, words: Collection[str]) -> str:
    """Which of the things that anyone can answer the words bring up, if any."""
    return next((key for key, cues in folk().subjects.items() if not set(stems(cues)).isdisjoint(words)), "")


def nature(monster: Monster) -> Nature:
    *particular, usual = folk().natures
    if not monster.tags:
        # The last word says what a thing is: a "rat catcher" is no rat, and a "giant rat" no giant.
        noun = monster.name.lower().partition(" of ")[0].replace("-", " ").rpartition(" ")[2]
        if named := next((each for each in particular if noun in each.words.split()), None):
            return named
    return next((each for each in particular if _fits(each, monster)), usual)


def can_speak(monster: Monster) -> bool:
    return nature(monster).manner not in (MINDLESS, BEAST)


def hit_dice(monster: Monster) -> int:
    """Whole hit dice: 0 for a creature of less than one."""
    dice = read_hit_dice(monster.hd)
    return 0 if dice.number == 1 and dice.most < read_hit_dice("1").most else dice.number


def _fits(kind: Nature, monster: Monster) -> bool:
    if (kind.casts and monster.spells) or 0 < kind.least_hit_dice <= hit_dice(monster):
        return True
    has_tags = any(tags.issubset(monster.tags) for tags in kind.tags)
    return has_tags and kind.least_morale <= monster.morale <= kind.most_morale
