"""Events of talk and trade, which the narrator composes."""

from msgspec import Struct

from soloplunder.world.events import Detail, Event


class Speech(Event, frozen=True):
    """A band says something. `line` is its entry under the manner's voice in data/phrases/people.toml."""

    band: str
    speaker: str
    """The name of the one who speaks for it."""
    among_others: bool
    manner: str
    line: str
    details: dict[str, Detail] = {}
    memorable: bool = False
    """It is worth a line in the journal."""


class Priced(Struct, frozen=True):
    name: str
    price: float
    left: int | None = None
    """None if it never runs out."""


class Wares(Event, frozen=True):
    """What is for sale here."""

    goods: tuple[Priced, ...]
    gold: float


class Rumour(Event, frozen=True):
    """Something is heard in a safe place. `line` is as in a Speech."""

    line: str
    details: dict[str, Detail]
    repeated: bool = False
