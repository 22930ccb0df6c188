"""Records that fights and magic keep."""

from msgspec import Struct

from soloplunder.world.records.base import Record


class Doings(Struct, frozen=True, omit_defaults=True):
    """What one creature has done in this fight."""

    holding: str = ""
    """The character that it has latched on to."""
    used: tuple[str, ...] = ()
    """Its limited attacks and spells, once for each use."""
    scorched: bool = False


class Fight(Record, frozen=True):
    """What the fight under way remembers between rounds. It means nothing until blows are struck."""

    doings: tuple[Doings, ...] = ()
    """In the order of the band's creatures."""
    marks: tuple[str, ...] = ()
    """What happens once in a fight and has: a morale check, a stroke of luck, a spear thrown."""
    lurking: tuple[str, ...] = ()
    """Those who have spent a round working towards a backstab."""
    loosed: dict[str, int] = {}
    """Ammunition shot, some of which can be found again."""


class Wards(Record, frozen=True):
    """Spells that lie on the world rather than on a character, each with the Turn on which it ends."""

    sealed: str = ""
    """The place that is held shut."""
    sealed_until: int = 0
    guided_until: int = 0
    slumbers: dict[str, int] = {}
    """By band."""
