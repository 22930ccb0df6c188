"""A bot's plan for an expedition: explore, recover, ask for hints when out of ideas, and go home."""

from collections import Counter, deque
from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from soloplunder.authoring.playtest import rummaging, trouble
from soloplunder.authoring.playtest.seat import Seat
from soloplunder.world.orders import Act
from soloplunder.world.view import Thing

_TRIES_AT_A_JOURNEY = 30
_RETREATS_BEFORE_GIVING_UP = 3
_FRUITLESS_HINTS = 6
_HINTS_AT_A_PLACE = 40
_SEARCHES_FOR_LUCK = 8
_MOST_RESTS = 12
_LIGHT_FOR_SEARCHING = 30
_LIGHT_IN_RESERVE = 6
_TURNS_A_WATCH = 12
_POINTERS = ("hint-region", "hint-elsewhere", "hint-fetch", "hint-holder", "hint-unexplored", "hint-barred")


class Bot:
    """The careful one searches, guards, talks, rests and runs. The reckless one does none of that."""

    def __init__(self, seat: Seat, seed: int, *, careful: bool) -> None:
        self.seat = seat
        self.careful = careful
        self._random = Random(seed)
        self._start = seat.here
        self._rummaged: set[str] = set()
        self._havens: set[str] = set()
        self._failed: dict[tuple[str, str], int] = {}
        """Ways that could not be taken, with the progress made when each was last tried."""
        self._retreats: Counter[tuple[str, str]] = Counter()
        self._prizes: set[str] = set()
        self._rests = 0
        self._restocked_at = -1

    def play(self) -> None:
        """Returns only if the party cannot even get home."""
        fruitless = 0
        self._recover()
        while fruitless < _FRUITLESS_HINTS and self._keep_fit():
            self._rummage()
            if self._has_new_prize():
                self._go_home(for_good=False)
            before = self.seat.progress
            if not self._explore():
                if not self.seat.goal:
                    self._go_home(for_good=False)
                self._follow_hints()
                fruitless = 0 if self.seat.progress > before else fruitless + 1
        self._go_home(for_good=True)

    def _recover(self) -> bool:
        """Deal with any trouble. Returns whether the party is still where it was."""
        here = self.seat.here
        return trouble.deal_with(self.seat, careful=self.careful) and self.seat.here == here

    def _rummage(self, *, again: bool = False) -> None:
        seat, scene = self.seat, self.seat.view.scene
        if scene.kind == "path":
            return
        if scene.safe:
            self._havens.add(scene.id)
        place = scene.id
        first = again or place not in self._rummaged
        self._rummaged.add(place)
        has_time = self.careful and (
            scene.lighting == "lit" or seat.view.light.total_turns > _LIGHT_FOR_SEARCHING
        )
        steps: list[Callable[[], None]] = []
        if first:
            steps.append(lambda: rummaging.greet(seat, self._recover))
            if has_time and not scene.safe:
                steps.append(lambda: rummaging.search(seat, self._recover, self._random))
        steps.append(lambda: rummaging.follow_clues(seat, self._recover, careful=self.careful and first))
        steps.append(lambda: rummaging.loot(seat, self._recover) if first else None)
        for step in steps:
            if seat.here != place:
                self._rummaged.discard(place)
                return
            step()

    def _has_new_prize(self) -> bool:
        """Whether the party has just come by something that the goal names."""
        goal = self.seat.goal.lower()
        following = [band for band in self.seat.things("band") if "following" in band.states]
        held = [
            thing for thing in (*self.seat.carried(), *following) if {"gear", "coin"}.isdisjoint(thing.tags)
        ]
        prizes = {
            thing.key for thing in held if thing.name.lower().removeprefix("the ") in goal
        } - self._prizes
        self._prizes |= prizes
        return bool(prizes)

    def _explore(self) -> bool:
        """Take the nearest untried way, or else one that may have opened since. False if there is none."""
        seat = self.seat
        if seat.view.scene.kind == "path":
            return self._press_on()
        if seat.view.scene.kind == "region" and seat.view.scene.stage < 2 and not seat.view.scene.safe:
            wants_a_look = self.careful or not self._untaken(seat.here)
            if wants_a_look and seat.do(Act.EXPLORE):
                self._rummaged.discard(seat.here)
                self._recover()
                return True
        ways = [(place, way) for place in self._nearest_first() for way in self._untaken(place)]
        if not ways:
            return False
        place, way = min(ways, key=lambda pair: (pair[0], pair[1].id) in self._failed)
        arrived = self._travel(place) and rummaging.unfasten(seat, way, self._recover) and self._take(way)
        if not arrived:
            self._failed[place, way.id] = seat.progress
        return True

    def _untaken(self, place: str) -> list[Thing]:
        ways = [
            way
            for way in self.seat.visited[place]
            if way.way
            and (not way.way.to or way.way.to not in self._rummaged)
            and self._failed.get((place, way.id), -1) < self.seat.progress
            and self._retreats[place, way.id] < _RETREATS_BEFORE_GIVING_UP
        ]
        self._random.shuffle(ways)
        return ways

    def _take(self, way: Thing) -> bool:
        seat, origin = self.seat, self.seat.here
        for _ in range(_TRIES_AT_A_JOURNEY):
            if not (seat.do(Act.GO, way.id) if seat.here == origin else seat.do(Act.ONWARD)):
                return False
            if not trouble.deal_with(seat, careful=self.careful):
                self._retreats[origin, way.id] += 1
                return True
            if seat.here != origin and seat.view.scene.kind != "path":
                seat.visited[origin] = tuple(_leading(each, way, seat.here) for each in seat.visited[origin])
                return True
        return False

    def _press_on(self) -> bool:
        went = self.seat.do(Act.ONWARD) or self.seat.do(Act.BACK)
        self._recover()
        return went

    def _nearest_first(self) -> dict[str, int]:
        """The places that the party knows the way to, with how many ways off each is."""
        steps, queue = {self.seat.here: 0}, deque([self.seat.here])
        while queue:
            place = queue.popleft()
            for way in self.seat.visited.get(place, ()):
                if way.way and way.way.to in self.seat.visited and way.way.to not in steps:
                    steps[way.way.to] = steps[place] + 1
                    queue.append(way.way.to)
        return steps

    def _travel(self, goal: str) -> bool:
        seat = self.seat
        for _ in range(_TRIES_AT_A_JOURNEY):
            if seat.here == goal:
                return True
            if not (self._press_on() if seat.view.scene.kind == "path" else seat.do(Act.GO_TO, text=goal)):
                return False
            self._recover()
        return False

    def _keep_fit(self) -> bool:
        """Rest or restock as need be. Returns False when a careful party should give up."""
        seat, view = self.seat, self.seat.view
        if not self.careful or view.scene.kind == "path":
            return True
        hurt = trouble.health(view.party) < trouble.FIT
        steps = self._nearest_first()
        turns_a_step = 1 if view.scene.kind == "room" else 2 * _TURNS_A_WATCH
        home = min(
            (place for place in self._havens if place in steps), key=steps.__getitem__, default=self._start
        )
        dim = (
            view.scene.lighting != "lit"
            and view.light.total_turns < _LIGHT_IN_RESERVE + turns_a_step * steps.get(home, 0)
        )
        may_restock = home in self._havens and self._restocked_at < seat.progress
        if may_restock and (dim or (hurt and (view.scene.kind == "room" or view.scene.safe))):
            return self._travel(home) and self._restock()
        if (hurt or (view.fatigued and view.scene.kind == "region")) and self._rests < _MOST_RESTS * (
            1 + view.day
        ):
            self._rests += 1
            seat.do(Act.REST, verb="sleep" if hurt else "")
            self._recover()
        return not dim

    def _restock(self) -> bool:
        seat = self.seat
        seat.do(Act.SELL)
        seat.do(Act.LODGE)
        if len(seat.view.party) < 4:
            seat.do(Act.HIRE)
        has_lantern = any(thing.key == "lantern" for thing in seat.carried())
        seat.give("buy 5 oil" if has_lantern else "buy 15 torches")
        if sum(thing.count for thing in seat.carried() if "food" in thing.tags) < 3 * len(seat.view.party):
            seat.give(f"buy {2 * len(seat.view.party)} rations")
        self._restocked_at = seat.progress
        return True

    def _go_home(self, *, for_good: bool) -> None:
        """Short of giving up, the party leaves only if that would be a win."""
        for _ in range(_RETREATS_BEFORE_GIVING_UP):
            if self._travel(self._start):
                self.seat.do(Act.LEAVE)
                if self.seat.view.asking:
                    self.seat.do(Act.YES if for_good else Act.NO)
                return
            self._explore()

    def _follow_hints(self) -> None:
        """Do what the hints here say, until they point somewhere else; then go there."""
        seat = self.seat
        for _ in range(_HINTS_AT_A_PLACE):
            seat.do(Act.HINT)
            if seat.report("hint-go-home"):
                self._go_home(for_good=False)
                return
            if pointer := seat.report(*_POINTERS):
                self._go_and_see(seat.names.get(str(pointer["place"]), seat.here))
                return
            if seat.report("hint-none", "hint-optional", "hint-unexplored-here"):
                self._retreats.clear()
                self._go_home(for_good=not seat.goal)
                return
            if not self._act_on_hint():
                return

    def _act_on_hint(self) -> bool:
        seat = self.seat
        if hinted := seat.report("hint-rule-2", "hint-secret-3"):
            words = str(hinted["words"])
            is_search = seat.report("hint-secret-3") is not None
            if not (seat.give(words) and "look" not in seat.last.actions) and is_search:
                seat.give(f"search {words}")
        elif seat.report("hint-secret-luck"):
            finds = len(seat.things("find"))
            for _ in range(_SEARCHES_FOR_LUCK):
                if len(seat.things("find")) > finds or not (seat.do(Act.SEARCH) and self._recover()):
                    break
        else:
            return True
        seat.hints += 1
        if not self._recover():
            return False
        rummaging.follow_clues(seat, self._recover, careful=False)
        rummaging.loot(seat, self._recover)
        return True

    def _go_and_see(self, place: str) -> None:
        seat = self.seat
        must_take_it = seat.report("hint-holder") is not None
        self._retreats.clear()
        self._failed = {way: progress for way, progress in self._failed.items() if way[0] != place}
        if not self._travel(place):
            return
        for band in seat.things("band") if must_take_it else ():
            if {"dead", "following"}.isdisjoint(band.states) and seat.do(Act.FIGHT, band.id):
                self._recover()
        if seat.view.scene.kind == "region" and seat.do(Act.EXPLORE):
            self._recover()
        rummaging.greet(seat, self._recover)
        rummaging.loot(seat, self._recover)


def _leading(seen: Thing, taken: Thing, to: str) -> Thing:
    """A way as last seen, with where it leads if it is the one just taken."""
    return replace(seen, way=replace(seen.way, to=to)) if seen.way and seen.id == taken.id else seen
