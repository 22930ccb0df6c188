"""Working back from an aim to the deeds that meet it, and doing them in the rehearsal."""

from collections import defaultdict, deque
from collections.abc import Iterable

from soloplunder.authoring.prove import errands
from soloplunder.authoring.prove.deeds import PLUNDER, WIN, Deed, at
from soloplunder.authoring.prove.outlook import Outlook
from soloplunder.authoring.prove.rehearsal import Rehearsal
from soloplunder.module.types.rules import PARTY
from soloplunder.referee import bands, conditions, wayfinding, ways
from soloplunder.world.orders import Act

_MOST_DEPTH = 40
_DEEDS_TRIED = 4
_PASSES = 3
_WATCHES_A_DAY = 12
_LIGHT_SWITCHES = {"light": ("light a torch", Act.LIGHT), "not light": ("douse the light", Act.DOUSE)}
_AT = f"{PARTY} at "


class Solver:
    def __init__(self, game: Rehearsal, outlook: Outlook) -> None:
        self._game, self._table, self._outlook = game, game.table, outlook
        self._pursued: list[str] = []
        self._ways_from: dict[str, list[Deed]] = defaultdict(list)
        for deed in outlook.every:
            if deed.how == "go":
                self._ways_from[deed.place].append(deed)

    def win(self) -> bool:
        """Straight for the goal; or failing that, as a long chain of keys needs, by every stage in turn."""
        stages = [aim for aim in self._outlook.stages(WIN) if not aim.startswith((_AT, "not ", "!met"))]
        for aims in ([WIN], stages):
            with self._game.trying() as kept:
                for aim in aims:
                    self._meet(aim)
                kept.append(self._holds(WIN))
            if any(kept):
                return True
        return False

    def _holds(self, aim: str) -> bool:
        if aim == WIN:
            return self._game.session.view.ending == "won"
        if aim == PLUNDER:
            return wayfinding.has_plunder(self._table)
        if aim.startswith("!met "):
            return aim.removeprefix("!met ") in bands.present(self._table)
        return conditions.hold(self._table, [aim])

    def _meet(self, aim: str) -> bool:
        """Reaching an ending on the way stops everything; if it is a win, that is success."""
        if self._holds(aim) or self._table.ended:
            return self._holds(aim) or self._holds(WIN)
        if aim in self._pursued or len(self._pursued) > _MOST_DEPTH:
            return False
        self._pursued.append(aim)
        try:
            return self._pursue(aim)
        finally:
            self._pursued.pop()

    def _pursue(self, aim: str) -> bool:
        game = self._game
        if aim.startswith(_AT):
            return self._travel(aim.removeprefix(_AT))
        if aim.startswith("!met ") and (place := bands.get(self._table, aim[5:]).at) in self._ways_from:
            return self._meet(at(place))
        if aim in _LIGHT_SWITCHES:
            return game.do(*_LIGHT_SWITCHES[aim])
        if aim in ("night", "not night"):
            return any(game.do("rest", Act.REST) and self._holds(aim) for _ in range(_WATCHES_A_DAY))
        return any(self._try(deed, aim) for deed in self._outlook.ways_to.get(aim, [])[:_DEEDS_TRIED])

    def _try(self, deed: Deed, aim: str) -> bool:
        with self._game.trying() as kept:
            is_ready = self._meet_all(deed.needs)
            # Getting ready may do it, as when a group flees at the party's coming.
            if self._is_done(aim):
                kept.append(True)
            elif is_ready:
                kept.append(any(self._works(each, aim) for each in errands.attempts(self._game, deed)))
        return any(kept)

    def _works(self, attempt: errands.Attempt, aim: str) -> bool:
        with self._game.trying() as kept:
            attempt()
            kept.append(self._is_done(aim))
        return any(kept)

    def _is_done(self, aim: str) -> bool:
        return self._holds(WIN) or (self._holds(aim) and not self._table.ended)

    def _meet_all(self, aims: Iterable[str]) -> bool:
        """Meeting one may undo another, so go round again."""
        aims = list(aims)
        for _ in range(_PASSES):
            if not all(self._meet(aim) for aim in aims):
                return False
            if self._table.ended or all(map(self._holds, aims)):
                return True
        return False

    def _travel(self, place: str) -> bool:
        """By ways that are open now, or else by opening the next on the soonest way there."""
        for _ in range(len(self._outlook.every)):
            if self._table.here == place or self._table.ended:
                break
            steps = self._open_way(place)
            if steps is None and not self._open_next(place):
                return False
            if steps and not self._take(steps[0]):
                return False
            for deed in (steps or [])[1:]:
                if self._table.ended or not all(map(self._holds, deed.needs)) or not self._take(deed):
                    break
        return self._is_done(at(place))

    def _open_next(self, place: str) -> bool:
        """Work back along the soonest way there to a place within reach, and get one step past it."""
        within_reach = self._within_reach()
        passed = set()
        while (
            place not in within_reach
            and place not in passed
            and (options := self._outlook.ways_to.get(at(place)))
        ):
            passed.add(place)
            near = [
                each
                for each in options
                if each.how != "given" and (not each.place or each.place in within_reach)
            ]
            if any(self._get_there(each, place) for each in near[:_DEEDS_TRIED]):
                return True
            deed = next((each for each in options if each.place not in passed and each.place), None)
            place = deed.place if deed else place
        return False

    def _get_there(self, deed: Deed, place: str) -> bool:
        if deed.how != "go":
            return self._try(deed, at(place))
        with self._game.trying() as kept:
            kept.append(
                self._meet_all((*deed.needs[1:], deed.needs[0])) and (self._table.ended or self._take(deed))
            )
        return any(kept)

    def _take(self, deed: Deed) -> bool:
        route = next(route for route in ways.routes(self._table, deed.place) if route.id == deed.subject)
        return self._table.here == deed.place and (errands.take_way(self._game, route) or self._holds(WIN))

    def _open_way(self, goal: str) -> list[Deed] | None:
        came_by = self._within_reach(goal)
        if goal not in came_by:
            return None
        steps = []
        while deed := came_by[goal]:
            steps.append(deed)
            goal = deed.place
        return steps[::-1]

    def _within_reach(self, goal: str = "") -> dict[str, Deed | None]:
        """Each place that open ways lead to, with the last way there. It stops early at `goal`."""
        came_by: dict[str, Deed | None] = {self._table.here: None}
        queue = deque(came_by)
        while queue and goal not in came_by:
            for deed in self._ways_from[queue.popleft()]:
                to = deed.gives[0].removeprefix(_AT)
                if to not in came_by and all(map(self._holds, deed.needs[1:])):
                    came_by[to] = deed
                    queue.append(to)
        return came_by
