"""What the start screen offers, and what the player picks from it."""

from typing import Literal

from msgspec import Struct

from soloplunder.world.records.expedition import Founder

TUTORIAL = "tutorial"
"""The bundled adventure that is offered first."""


class SavedGame(Struct, frozen=True):
    name: str
    title: str
    place: str
    party: tuple[str, ...]
    """The names of the living."""
    turn: int
    ending: str = ""


class Adventure(Struct, frozen=True):
    name: str
    title: str
    blurb: str = ""


class Choice(Struct, frozen=True):
    kind: Literal["resume", "adventure", "dungeon", "caves"]
    name: str = ""
    """The save to resume, or the bundled adventure to begin."""
    founders: tuple[Founder, ...] | None = None
    """A party of the player's own. None: the ready-made one, or the survivors."""
    survivors_of: str = ""
    """The finished save whose party sets out again."""
