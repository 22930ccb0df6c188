"""Records that the oracle keeps. None of them is part of the world, so undo leaves them be."""

from typing import ClassVar

from soloplunder.world.events import Roll
from soloplunder.world.records.base import Record


class Tossed(Record, frozen=True):
    """As Rolled, for dice that the player asked for."""

    incidental: ClassVar[bool] = True
    times: int = 0


class Answer(Record, frozen=True):
    """By the gist of the question."""

    incidental: ClassVar[bool] = True
    verdict: str = ""


class Hinted(Record, frozen=True):
    """By what the hints were about: how many have been given."""

    incidental: ClassVar[bool] = True
    times: int = 0


class LastRuling(Record, frozen=True):
    """What `why` explains."""

    incidental: ClassVar[bool] = True
    topics: tuple[str, ...] = ()
    rolls: tuple[Roll, ...] = ()
