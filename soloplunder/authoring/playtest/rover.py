"""How a bot gets about: by its own notes of the ways that it has seen."""

from collections import Counter, deque
from random import Random

from soloplunder.authoring.playtest import rummaging, trouble
from soloplunder.authoring.playtest.seat import Seat
from soloplunder.world.orders import Act
from soloplunder.world.view import Thing

_TRIES_AT_A_JOURNEY = 30
_RETREATS_BEFORE_GIVING_UP = 3

WayFrom = tuple[str, str]
"""A place, and the id of a way out of it."""


class Rover:
    def __init__(self, seat: Seat, random: Random, *, careful: bool) -> None:
        self._seat = seat
        self._random = random
        self._careful = careful
        self.done_with: set[str] = set()
        """Places that need not be gone back to."""
        self._failed: dict[WayFrom, int] = {}
        """Ways that could not be taken, with the progress made when each was last tried."""
        self._retreats: Counter[WayFrom] = Counter()

    def recover(self) -> bool:
        """Deal with any trouble. Returns whether the party is still where it was."""
        here = self._seat.here
        return trouble.deal_with(self._seat, careful=self._careful) and self._seat.here == here

    def explore(self) -> bool:
        """Take the nearest untried way, or else one that may have opened since. False if there is none."""
        seat, scene = self._seat, self._seat.view.scene
        if scene.kind == "path":
            return self._press_on()
        is_unexplored = scene.kind == "region" and scene.stage < 2 and not scene.safe
        if is_unexplored and (self._careful or not self._untaken(seat.here)) and seat.do(Act.EXPLORE):
            self.done_with.discard(seat.here)
            self.recover()
            return True
        ways = [(place, way) for place in self.distances() for way in self._untaken(place)]
        if not ways:
            return False
        place, way = min(ways, key=lambda pair: (pair[0], pair[1].id) in self._failed)
        if not (self.travel(place) and rummaging.unfasten(seat, way, self.recover) and self._take(way)):
            self._failed[place, way.id] = seat.progress
        return True

    def travel(self, goal: str) -> bool:
        seat = self._seat
        for _ in range(_TRIES_AT_A_JOURNEY):
            if seat.here == goal:
                return True
            if not (self._press_on() if seat.view.scene.kind == "path" else seat.do(Act.GO_TO, text=goal)):
                return False
            self.recover()
        return False

    def distances(self) -> dict[str, int]:
        """The places that the party knows the way to, the nearest first, with how many ways off each is."""
        visited, here = self._seat.visited, self._seat.here
        steps = {here: 0} if here in visited else {}
        queue = deque(steps)
        while queue:
            place = queue.popleft()
            for to in (self._seat.leads_to(place, way) for way in visited[place]):
                if to in visited and to not in steps:
                    steps[to] = steps[place] + 1
                    queue.append(to)
        return steps

    def think_again(self, place: str = "") -> None:
        """Forget having been driven back, and having failed at the ways out of a place."""
        self._retreats.clear()
        self._failed = {way: progress for way, progress in self._failed.items() if way[0] != place}

    def _untaken(self, place: str) -> list[Thing]:
        ways = [
            way
            for way in self._seat.visited[place]
            if self._seat.leads_to(place, way) not in self.done_with
            and self._failed.get((place, way.id), -1) < self._seat.progress
            and self._retreats[place, way.id] < _RETREATS_BEFORE_GIVING_UP
        ]
        self._random.shuffle(ways)
        return ways

    def _take(self, way: Thing) -> bool:
        seat, origin, times_lost = self._seat, self._seat.here, self._seat.times_lost
        for _ in range(_TRIES_AT_A_JOURNEY):
            if not (seat.do(Act.GO, way.id) if seat.here == origin else seat.do(Act.ONWARD)):
                return False
            if not trouble.deal_with(seat, careful=self._careful):
                self._retreats[origin, way.id] += 1
                return True
            if seat.here != origin and seat.view.scene.kind != "path":
                if seat.times_lost == times_lost:
                    seat.taken[origin, way.id] = seat.here
                return True
        return False

    def _press_on(self) -> bool:
        went = self._seat.do(Act.ONWARD) or self._seat.do(Act.BACK)
        self.recover()
        return went
