"""A bot's plan for an expedition: explore, keep fit, ask for hints when out of ideas, and go home."""

from random import Random

from soloplunder.authoring.playtest import asking, rummaging, trouble
from soloplunder.authoring.playtest.rover import Rover
from soloplunder.authoring.playtest.seat import Seat
from soloplunder.world.orders import Act

_FRUITLESS_HINTS = 6
_RESTS_A_DAY = 12
_FULL_PARTY = 4
# In Turns of light.
_LIGHT_FOR_SEARCHING = 30
_LIGHT_IN_RESERVE = 6
_LIGHT_A_STEP = {"room": 1, "region": 24}


class Bot:
    """The careful one searches, guards, talks, rests and runs. The reckless one does none of that."""

    def __init__(self, seat: Seat, seed: int, *, careful: bool) -> None:
        self._seat = seat
        self._careful = careful
        self._random = Random(seed)
        self._rover = Rover(seat, self._random, careful=careful)
        self._start = seat.here
        self._havens: set[str] = set()
        self._prizes: set[str] = set()
        self._full_light = max(seat.view.light.total_turns, _LIGHT_FOR_SEARCHING * 3)
        self._rests = 0
        self._restocked_at = -1

    def play(self) -> None:
        """Returns only if the party cannot even get home."""
        seat, rover, fruitless = self._seat, self._rover, 0
        rover.recover()
        while fruitless < _FRUITLESS_HINTS and self._keep_fit():
            self._rummage()
            if self._has_new_prize():
                self._go_home(for_good=False)
            before = seat.progress
            if rover.explore():
                continue
            if not seat.goal:
                self._go_home(for_good=False)
            if not asking.follow_hints(seat, rover):
                self._go_home(for_good=False)
            fruitless = 0 if seat.progress > before else fruitless + 1
        self._go_home(for_good=True)
        # With no known way home, look for one.
        for _ in range(_FRUITLESS_HINTS):
            while rover.explore():
                self._rummage()
                self._go_home(for_good=True)
            asking.follow_hints(seat, rover)
            self._go_home(for_good=True)

    def _rummage(self) -> None:
        seat, scene, recover = self._seat, self._seat.view.scene, self._rover.recover
        if scene.safe:
            self._havens.add(scene.id)
        if scene.kind == "path" or scene.id in self._rover.done_with:
            rummaging.follow_clues(seat, recover, careful=False)
            return
        rummaging.greet(seat, recover)
        has_light = scene.lighting == "lit" or seat.view.light.total_turns > _LIGHT_FOR_SEARCHING
        if seat.here == scene.id and self._careful and has_light and not scene.safe:
            rummaging.search(seat, recover, self._random)
        if seat.here == scene.id:
            rummaging.follow_clues(seat, recover, careful=self._careful)
        if seat.here == scene.id and self._careful and scene.kind == "region":
            # Nobody could carry light enough to come back to each region once out of ideas.
            asking.think_it_over(seat, self._rover)
        if seat.here == scene.id:
            rummaging.loot(seat, recover)
            self._rover.done_with.add(scene.id)

    def _has_new_prize(self) -> bool:
        """Whether the party has just come by something that the goal names."""
        following = [band for band in self._seat.things("band") if "following" in band.states]
        prizes = {thing.key for thing in (*self._seat.carried(), *following) if self._seat.is_prize(thing)}
        is_new = not prizes <= self._prizes
        self._prizes |= prizes
        return is_new

    def _keep_fit(self) -> bool:
        """Rest or restock as need be. Returns False when a careful party should give up."""
        seat, view = self._seat, self._seat.view
        if not self._careful or view.scene.kind == "path":
            return True
        hurt = trouble.health(view.party) < trouble.FIT
        steps = self._rover.distances()
        home = next((place for place in steps if place in self._havens), self._start)
        light_needed = _LIGHT_IN_RESERVE + _LIGHT_A_STEP[view.scene.kind] * steps.get(home, 0)
        dim = view.scene.lighting != "lit" and view.light.total_turns < light_needed
        may_restock = home in self._havens and self._restocked_at < seat.progress
        if may_restock and (dim or (hurt and (view.scene.kind == "room" or view.scene.safe))):
            return self._rover.travel(home) and self._restock()
        weary = hurt or (view.fatigued and view.scene.kind == "region")
        if weary and self._rests < _RESTS_A_DAY * (1 + view.day):
            self._rests += 1
            seat.do(Act.REST, verb="sleep" if hurt else "")
            self._rover.recover()
        seat.ran_short_of_light = dim
        return not dim

    def _restock(self) -> bool:
        seat = self._seat
        seat.do(Act.SELL)
        seat.do(Act.LODGE)
        if len(seat.view.party) < _FULL_PARTY:
            seat.do(Act.HIRE)
        has_lantern = any(thing.key == "lantern" for thing in seat.carried())
        while seat.view.light.total_turns < self._full_light and seat.give(
            "buy 2 oil" if has_lantern else "buy 5 torches"
        ):
            continue
        if sum(thing.count for thing in seat.carried() if "food" in thing.tags) < 3 * len(seat.view.party):
            seat.give(f"buy {2 * len(seat.view.party)} rations")
        self._restocked_at = seat.progress
        return True

    def _go_home(self, *, for_good: bool) -> None:
        """Short of giving up, the party leaves only if that would be a win."""
        if self._rover.travel(self._start):
            self._seat.do(Act.LEAVE)
            if self._seat.view.asking:
                self._seat.do(Act.YES if for_good else Act.NO)
