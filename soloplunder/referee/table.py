"""The referee's table: the module, the state, the dice, and what has been said in this reply."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, TypeVar

from soloplunder.module import catalogue
from soloplunder.module.rulebook import rulebook
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.creatures import Monster
from soloplunder.module.types.gear import Item
from soloplunder.module.types.places import Region, Room
from soloplunder.referee.dice import Dice
from soloplunder.world.events import Detail, Event, Prose, Report
from soloplunder.world.orders import Matcher, Order, Stemmer
from soloplunder.world.records.expedition import Clock, Outcome
from soloplunder.world.records.places import Position
from soloplunder.world.state import State

T = TypeVar("T")


class Table:
    def __init__(self, module: Module, state: State, matches: Matcher, stems: Stemmer) -> None:
        self.module = module
        self.state = state
        self.matches = matches
        self.stems = stems
        self.rules = rulebook(module.house_rules)
        self.dice = Dice(state, self.emit)
        self._kept: dict[str, tuple[object, Any]] = {}
        self.clear()

    def clear(self) -> None:
        """Make ready for an order. Nothing here outlasts one: `settling` and `dispatch` see to it all."""
        self.events: list[Event] = []
        self.halted = False
        """Something calls for a decision, so long orders and the rest of the line stop."""
        self.just_arrived = False
        self.turns_owed = 0
        self.sequel: list[Order] = []
        """Orders that a finished plan leads on to."""
        self.errand: Order | None = None
        """What `continue` takes up, if the orders that follow from this one are cut short."""

    def take_back(self, mark: int, told: int) -> None:
        """Return to when the State was at `mark` and there were `told` events."""
        events, errand = self.events[:told], self.errand
        self.state.roll_back(mark)
        self.clear()
        self.events, self.errand = events, errand

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def tell(self, key: str, /, **details: Detail) -> None:
        self.events.append(Report(key=key, details=details))

    def prose(self, text: str) -> None:
        if text:
            self.events.append(Prose(text=text))

    def kept(self, name: str, key: object, make: Callable[[], T]) -> T:
        """What `make` gave last time, for as long as `key` stays the same."""
        known: tuple[object, T] | None = self._kept.get(name)
        if known is None or known[0] != key:
            known = self._kept[name] = (key, make())
        return known[1]

    @property
    def here(self) -> str:
        return self.state.get(Position).place

    @property
    def place(self) -> Room | Region | None:
        """None while the party is part of the way along a path."""
        here = self.here
        return self.module.rooms.get(here) or self.module.regions.get(here)

    @property
    def in_dungeon(self) -> bool:
        return self.here in self.module.rooms

    @property
    def safe(self) -> bool:
        place = self.place
        return place is not None and bool(place.safe)

    @property
    def turn(self) -> int:
        return self.state.get(Clock).turn

    @property
    def ended(self) -> bool:
        return bool(self.state.get(Outcome).result)

    def day_and_minute(self) -> tuple[int, int]:
        clock = self.rules.clock
        day, minute = divmod(clock.starting_hour * 60 + self.turn * clock.minutes_a_turn, 24 * 60)
        return day + 1, minute

    def item(self, item_id: str) -> Item:
        return self.module.items.get(item_id) or catalogue.gear()[item_id]

    def monster(self, monster_id: str) -> Monster:
        return self.module.monsters.get(monster_id) or catalogue.bestiary()[monster_id]

    def place_name(self, place_id: str) -> str:
        return (self.module.paths.get(place_id) or self.module.place(place_id)).name

    @cached_property
    def paths_at(self) -> dict[str, list[str]]:
        """The paths that can be taken from each place."""
        paths = self.module.paths.items()
        return _gathered(
            (end, key) for key, path in paths for end in path.between[: 1 if path.one_way else 2]
        )

    @cached_property
    def groups_at(self) -> dict[str, list[str]]:
        """The groups that start in each place."""
        return _gathered((group.at, group_id) for group_id, group in self.module.groups.items())

    @cached_property
    def groups_in(self) -> dict[str, list[str]]:
        """The groups of each faction."""
        return _gathered((group.faction, group_id) for group_id, group in self.module.groups.items())


def _gathered(pairs: Iterable[tuple[str | None, str]]) -> dict[str, list[str]]:
    gathered = defaultdict(list)
    for key, value in pairs:
        if key:
            gathered[key].append(value)
    return dict(gathered)


Handler = Callable[[Table, Order], Sequence[Order] | None]
"""Carries out an order or refuses it. Any orders that it returns are carried out next, as part of it."""
