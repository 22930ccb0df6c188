"""A bot's seat at the game: it gives orders, and gets the View and the Events that a player would."""

from collections.abc import Sequence
from typing import Any

from soloplunder.game.game import Game
from soloplunder.game.reply import Reply
from soloplunder.world.events import Detail, Encounter, Event, Found, Prose, Report
from soloplunder.world.orders import Act, Order
from soloplunder.world.view import Thing, View

_GAINS = frozenset({"taken", "items-gained", "way-clear", "picked", "forced"})


class GameOverError(Exception):
    """The expedition has ended, or the bot has used up its orders."""


class Seat:
    def __init__(self, game: Game, most_commands: int) -> None:
        self._game = game
        self._most_commands = most_commands
        self.commands = 0
        self.hints = 0
        self.times_lost = 0
        self.ran_short_of_light = False
        self.goal = ""
        self.met: Encounter | None = None
        """How the encounter under way began."""
        self.progress = 0
        """Rises whenever something happens that might have opened a way."""
        self.visited: dict[str, tuple[Thing, ...]] = {}
        """Each place, with its ways as last seen."""
        self.taken: dict[tuple[str, str], str] = {}
        """Where each way that has been taken from each place led."""
        self.names: dict[str, str] = {}
        """Place ids by name."""
        self.found: set[str] = set()
        self.deaths: list[tuple[str, str]] = []
        """The place and cause of each."""
        self._read: set[str] = set()
        self.last = game.opening()
        self._take_in(self.last)

    @property
    def view(self) -> View:
        return self._game.view

    @property
    def here(self) -> str:
        return self.last.place

    def things(self, kind: str) -> list[Thing]:
        return [thing for thing in self.view.scene.things if thing.kind == kind]

    def carried(self) -> list[Thing]:
        return [thing for thing in self.view.things.values() if thing.kind == "item" and thing.id[0] in "@/"]

    def leads_to(self, place: str, way: Thing) -> str:
        """Empty if the party does not know."""
        return (way.way.to if way.way else "") or self.taken.get((place, way.id), "")

    def is_prize(self, thing: Thing) -> bool:
        """Whether the goal names it."""
        is_ordinary = "gear" in thing.tags or "coin" in thing.tags
        return not is_ordinary and thing.name.lower().removeprefix("the ") in self.goal.lower()

    def do(self, act: Act, target: str = "", **fields: Any) -> bool:
        return self.give([Order(act, target, **fields)])

    def give(self, orders: Sequence[Order] | str) -> bool:
        """Returns whether it was accepted. A question is answered yes, unless it is about leaving."""
        if self.view.ending or self.commands >= self._most_commands:
            raise GameOverError
        self.commands += 1
        self.last = self._game.obey(orders)
        self._take_in(self.last)
        if self.view.asking and Act.LEAVE not in self.last.actions:
            return self.do(Act.YES)
        return self.last.error is None

    def was_told(self, *keys: str) -> bool:
        return self.report(*keys) is not None

    def report(self, *keys: str) -> dict[str, Detail] | None:
        """The details of a Report in the last reply."""
        return next((e.details for e in self.last.events if isinstance(e, Report) and e.key in keys), None)

    def _take_in(self, reply: Reply) -> None:
        scene = self.view.scene
        for event in reply.events:
            self._note(event, reply.place)
        if scene.kind != "path":
            self.progress += scene.id not in self.visited
            self.visited[scene.id] = tuple([thing for thing in scene.things if thing.way])
            self.names[scene.name] = scene.id

    def _note(self, event: Event, place: str) -> None:
        if isinstance(event, Report):
            self.progress += event.key in _GAINS
            self.times_lost += event.key == "lost"
            if event.key == "dead":
                self.deaths.append((place, str(event.details["cause"])))
            elif event.key == "goal":
                self.goal = str(event.details["goal"])
        elif isinstance(event, Encounter):
            self.met = event
        elif isinstance(event, Found) and event.depth == "reveal":
            self.found.add(f"{place}.{event.secret}")
            self.progress += 1
        elif isinstance(event, Prose) and event.text not in self._read:
            self._read.add(event.text)
            self.progress += 1
