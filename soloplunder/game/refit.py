"""Fitting an expedition to an edited module: dropping or mending the records that name what is gone.

The player is told only of what the party knew, so an edit gives no secret away.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from msgspec.structs import replace

from soloplunder.language import keywords
from soloplunder.module import catalogue
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.rules import NOWHERE, PARTY
from soloplunder.referee import arrival, stock, ways
from soloplunder.referee.dungeon import floorplan
from soloplunder.referee.rules import scope
from soloplunder.referee.table import Table
from soloplunder.world.events import Report
from soloplunder.world.records.bands import Band, Engagement, Standing
from soloplunder.world.records.expedition import Plan, Question, Setup
from soloplunder.world.records.party import Character, Flame, Party, Stock
from soloplunder.world.records.people import Dealing
from soloplunder.world.records.places import Blocked, Fixture, Known, Position, Timers, Visit
from soloplunder.world.state import State

_FROM_A_TABLE = "~"
"""In the id of a band that is no group of the module's."""


def refit(state: State, module: Module) -> list[Report]:
    """Change `state`, as part of the commit under way, until it can be played in `module`."""
    fitting = _Fitting(Table(module, state, keywords.matches, keywords.stems))
    fitting.mend_places()
    fitting.mend_bands()
    fitting.mend_items()
    fitting.mend_doings()
    fitting.mend_position()
    gone = [
        Report(key=f"refit-{what}", details={"names": tuple(sorted(names))})
        for what, names in fitting.gone.items()
    ]
    return gone + fitting.reports


def refit_for_good(state: State, module: Module) -> list[Report]:
    """As `refit`, ending the undo history, which could bring back what no longer fits."""
    reports = refit(state, module)
    state.commit()
    state.history.clear()
    return reports


class _Fitting:
    def __init__(self, table: Table) -> None:
        self.table, self.module, self.state = table, table.module, table.state
        self.gone: defaultdict[str, set[str]] = defaultdict(set)
        self.reports: list[Report] = []

    def mend_places(self) -> None:
        for place_id, visit in list(self.state.all(Visit).items()):
            if not self._exists(place_id):
                self.state.put(Visit(), place_id)
                if visit.number:
                    self._miss("places", place_id)
            elif self._has_shrunk(place_id, visit):
                self.state.edit(Visit, place_id, searched=(), sweeps={})
        for fixture_id in [key for key in self.state.all(Fixture) if not self._exists(key)]:
            self.state.put(Fixture(), fixture_id)
        for secret_id, known in list(self.state.all(Known).items()):
            if not self._exists(f"?{secret_id}"):
                self.state.put(Known(), secret_id)
                if known.depth == "reveal":
                    self._miss("secrets", secret_id.partition(".")[2])
        due = self.state.get(Timers).due
        kept = {rule: turn for rule, turn in due.items() if scope.at_address(self.table, rule)}
        self.state.edit(Timers, due=kept)

    def mend_bands(self) -> None:
        """A group whose record is dropped is once more as the module has it, if it still has it."""
        for band_id, band in list(self.state.all(Band).items()):
            if not self._fits(band_id, band):
                self.state.put(Band(), band_id)
                self.state.put(Stock(), f"&{band_id}")
                self.state.put(Dealing(), band_id)
                if band.met:
                    self._miss("bands", band_id.partition(_FROM_A_TABLE)[0])
            elif band.home != NOWHERE and not self._all_exist([band.home]):
                self.state.edit(Band, band_id, home=self.module.groups[band_id].at or NOWHERE)
        for faction in [key for key in self.state.all(Standing) if key not in self.module.factions]:
            self.state.put(Standing(), faction)
        for place_id, visit in list(self.state.all(Visit).items()):
            if visit.bands is not None:
                self.state.edit(Visit, place_id, bands=self._bands_at(place_id, visit.bands))
        self.state.edit(Party, followers=self._bands_at(PARTY, self.state.get(Party).followers))

    def mend_items(self) -> None:
        self._unpack_lost_containers()
        for holder, held in list(self.state.all(Stock).items()):
            items = self._known_items(held.items or {}) if self._exists(holder) else None
            if holder.startswith(("@", "/")):
                for item in (held.items or {}).keys() - (items or {}).keys():
                    self._miss("items", item)
            self.state.put(replace(held, items=items), holder)
        for hero, character in list(self.state.all(Character).items()):
            self.state.edit(Character, hero, equipped=tuple(filter(self._is_item, character.equipped)))
        founders = self.state.get(Setup).founders
        self.state.edit(Setup, founders=tuple(replace(f, items=self._known_items(f.items)) for f in founders))
        fuel = self.state.get(Flame).fuel
        if fuel and not self._is_item(fuel):
            self.state.edit(Flame, fuel="", turns=0)

    def mend_doings(self) -> None:
        """What the party is in the middle of."""
        band = self.state.get(Engagement).band
        if band and self.state.get(Band, band).at not in (self.table.here, PARTY):
            self.state.put(Engagement())
            self.reports.append(Report(key="refit-encounter"))
        blocked = self.state.get(Blocked)
        obstacle_fits = not blocked.obstacle or blocked.obstacle in self.module.obstacles
        if not obstacle_fits or (blocked.trap and blocked.trap not in self.module.traps):
            self.state.put(Blocked())
            self.reports.append(Report(key="refit-obstacle"))
        question = self.state.get(Question).order
        if question and not self._all_exist([question.target]):
            self.state.put(Question())

    def mend_position(self) -> None:
        plan, here = self.state.get(Plan), self.table.here
        named = [place for leg in plan.legs for place in (leg.place, leg.start, leg.toward, leg.by)]
        if not self._all_exist([*named, plan.order.target if plan.order else ""]):
            self.state.put(Plan())
            self.reports.append(Report(key="refit-plan"))
        if self.table.place is not None:
            self._mend_ways()
        elif here not in self.module.paths or (plan.legs and not self.state.get(Plan).legs):
            refuge = next((leg.start for leg in plan.legs if self._is_place(leg.start)), self.module.start)
            self.state.put(Position())
            arrival.transport(self.table, refuge, as_start=True)
            self.reports.append(Report(key="refit-moved", details={"place": self.table.place_name(refuge)}))

    def _unpack_lost_containers(self) -> None:
        for holder in [key for key in self.state.all(Stock) if key.startswith("/") and not self._exists(key)]:
            for hero in self.state.get(Party).order[:1]:
                for item, count in stock.held(self.table, holder).items():
                    stock.move(self.table, holder, f"@{hero}", item, count)

    def _has_shrunk(self, place_id: str, visit: Visit) -> bool:
        squares = [*visit.searched, *chain.from_iterable(visit.sweeps.values())]
        return max(squares, default=0) >= floorplan.of(self.module.rooms.get(place_id)).area

    def _mend_ways(self) -> None:
        position = self.state.get(Position)
        routes = {route.id for route in ways.routes(self.table, position.place)}
        if position.came_by and position.came_by not in routes:
            self.state.edit(Position, came_by=f"{position.place}>")
        if position.heading and position.heading not in routes:
            self.state.edit(Position, heading="", paces=0)

    def _miss(self, what: str, gone_id: str) -> None:
        """Its name went with it, so its id must do."""
        self.gone[what].add(gone_id.replace("-", " ").replace("_", " "))

    def _fits(self, band_id: str, band: Band) -> bool:
        monsters = {creature.monster for creature in band.creatures} - self.module.monsters.keys()
        return (
            (band_id in self.module.groups or _FROM_A_TABLE in band_id)
            and (band.at in (PARTY, NOWHERE) or self._all_exist([band.at]))
            and (not monsters or monsters <= catalogue.bestiary().keys())
        )

    def _bands_at(self, where: str, listed: Iterable[str]) -> tuple[str, ...]:
        """Those listed that are still there, and any that the module now puts there."""
        bands = self.state.all(Band)
        written = [group for group in self.table.groups_at.get(where, ()) if group not in bands]
        staying = [band for band in listed if band in written or (band in bands and bands[band].at == where)]
        return tuple(dict.fromkeys([*staying, *written]))

    def _known_items(self, items: dict[str, int]) -> dict[str, int]:
        return {item: count for item, count in items.items() if self._is_item(item)}

    def _is_item(self, item_id: str) -> bool:
        return item_id in self.module.items or item_id in catalogue.gear()

    def _is_place(self, place_id: str) -> bool:
        return place_id in self.module.rooms or place_id in self.module.regions

    def _all_exist(self, thing_ids: Iterable[str]) -> bool:
        return all(self._exists(thing_id) for thing_id in thing_ids if thing_id)

    def _exists(self, thing_id: str) -> bool:
        """Whether the module still has what a Thing's id names."""
        holder, is_item, item = thing_id.rpartition("/")
        if is_item:
            return self._is_item(item) and (not holder or self._exists(holder))
        match thing_id[:1], thing_id[1:]:
            case "@", _:
                return True
            case "&", band:
                return band in self.module.groups or _FROM_A_TABLE in band
            case "!", obstacle:
                return obstacle in self.module.obstacles or obstacle in self.module.traps
            case "?", secret:
                place_id, _, local_id = secret.partition(".")
                return self._is_place(place_id) and local_id in self.module.place(place_id).secrets
        return self._is_located(thing_id)

    def _is_located(self, thing_id: str) -> bool:
        """A place, or a feature, exit or piece of dressing in one."""
        place_id, mark, local_id = next(
            (thing_id.partition(m) for m in ">.~" if m in thing_id), (thing_id, "", "")
        )
        if not self._is_place(place_id):
            return place_id in self.module.paths
        place = self.module.place(place_id)
        return (
            mark in ("", "~") or not local_id or local_id in (place.exits if mark == ">" else place.features)
        )
