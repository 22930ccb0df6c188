"""The fight under way: who is in it, and where they stand."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import TypeVar

from msgspec.structs import replace

from soloplunder.module.types.places import Room
from soloplunder.referee import bands, party, stock
from soloplunder.referee.fighting.foes import ASLEEP, Foe
from soloplunder.referee.table import Table
from soloplunder.world.events import Counted, Detail, Roll
from soloplunder.world.fight_events import FoeReport, Which
from soloplunder.world.records.bands import Engagement
from soloplunder.world.records.fighting import Doings, Fight

T = TypeVar("T")

_ATTACK_DIE = "1d20"
_SURE_MISS, _SURE_HIT = 1, 20


class Battle:
    """Read from the records as an order begins, and saved to them as it ends."""

    def __init__(self, table: Table, band_id: str) -> None:
        self.table = table
        self.rules = table.rules.fights
        self.band = band_id
        engagement = table.state.get(Engagement)
        self.round = engagement.round
        self.distance = engagement.distance
        """In feet; 0 once the sides are at blows."""
        fight = table.state.get(Fight) if self.round else Fight()
        self.marks = list(fight.marks)
        self.lurking = list(fight.lurking)
        self.loosed = Counter(fight.loosed)
        creatures = zip(
            bands.get(table, band_id).creatures, chain(fight.doings, repeat(Doings())), strict=False
        )
        self.foes = [Foe(one, table.monster(one.monster), doings, table.turn) for one, doings in creatures]

        self.outcome = ""
        """`yielded` or `charmed`, once the band is."""
        self._began_asleep = self._all_asleep()
        self.news = False
        """Something has happened that the player will want to answer."""
        self.surprise = False
        self.front: list[str] = []
        self.defending: set[str] = set()
        self.beset: Counter[str] = Counter()
        """How many foes have gone for each character in this round."""

    def approach(self, feet: int) -> None:
        """The last few feet are no distance at all."""
        left = self.distance - feet
        self.distance = left if left > self.rules.melee_range else 0

    def save(self) -> None:
        # Those who ran are dropped, unless they were the last: then it is the band that has fled.
        kept = [foe for foe in self.foes if not foe.gone] if self.standing() else self.foes
        bands.edit(self.table, self.band, creatures=tuple([foe.creature() for foe in kept]))
        doings = tuple([foe.doings() for foe in kept])
        self.table.state.put(Fight(doings, tuple(self.marks), tuple(self.lurking), dict(self.loosed)))
        if bands.engaged(self.table) == self.band:
            self.table.state.edit(Engagement, round=self.round, distance=self.distance)

    @property
    def result(self) -> str:
        """How it has ended for the band: dead, fled, yielded, asleep or charmed. Empty while it goes on."""
        if self.outcome:
            return self.outcome
        if not self.standing():
            return "fled" if any(foe.gone for foe in self.foes) else "dead"
        return ASLEEP if self._all_asleep() and not self._began_asleep else ""

    @property
    def over(self) -> bool:
        return bool(self.result) or self.table.ended

    def _all_asleep(self) -> bool:
        return all(ASLEEP in foe.statuses for foe in self.standing())

    def standing(self) -> list[Foe]:
        return [foe for foe in self.foes if foe.hp > 0 and not foe.gone]

    def active(self) -> list[Foe]:
        return [foe for foe in self.standing() if not foe.helpless]

    def is_away(self, foe: Foe) -> bool:
        """One that hits and runs is out of reach, and harmless, every other round."""
        return foe.has("hit-and-run") and self.round % 2 == 0 and not (foe.helpless or self.distance)

    def first_time(self, mark: str) -> bool:
        """Whether this is the first time in the fight that it has been asked."""
        if mark in self.marks:
            return False
        self.marks.append(mark)
        return True

    def has_left(self, item: str) -> bool:
        """Whether the party has one that has not been thrown."""
        return stock.carried(self.table).get(item, 0) > self.marks.count(f"thrown:{item}")

    def abreast(self) -> int:
        """How many of a side the place has room for."""
        place, rules = self.table.place, self.rules
        if place is not None and not isinstance(place, Room):
            return rules.most_abreast
        width = min(place.size) if place else rules.path_width
        return max(rules.fewest_abreast, min(rules.most_abreast, width // rules.feet_a_fighter))

    def conscious(self) -> list[str]:
        return [hero for hero in party.living(self.table) if party.sheet(self.table, hero).health == "up"]

    def pick(self, choices: Sequence[T], about: str) -> T:
        return self.table.dice.pick(choices, f"{self.band}:{self.table.turn}:{self.round}:{about}")

    def lands(self, bonus: int, armour_class: int, *, hero: str = "", foe: Foe | None = None) -> bool:
        """One attack roll, by a character or a foe. A 20 hits and a 1 misses."""
        about = foe.kind if foe else ""
        roll = self.table.dice.against("attack", _ATTACK_DIE, bonus, armour_class, about=about, actor=hero)
        hits = roll.natural >= _SURE_HIT or (roll.passed and roll.natural > _SURE_MISS)
        self.hush(self.name(foe) if foe else "", passed=hits)
        return hits

    def hush(self, name: str = "", **amended: bool) -> None:
        """Keep the roll just made for `why`, under a monster's `name` if it has no character's."""
        events = self.table.events
        if events and isinstance(roll := events[-1], Roll):
            events[-1] = replace(roll, quiet=True, actor_name=roll.actor_name or name, **amended)

    def name(self, foe: Foe) -> str:
        """A group of one goes by its own name."""
        group = self.table.module.groups.get(self.band)
        return group.name if group and group.name and len(self.foes) == 1 else foe.monster.name

    def which(self, foe: Foe) -> Which:
        if sum(other.kind == foe.kind for other in self.foes) == 1:
            return "only"
        fellows = [other for other in self.standing() if other.kind == foe.kind and other is not foe]
        if not fellows:
            return "last"
        return "wounded" if foe.hp < foe.max_hp and all(f.hp == f.max_hp for f in fellows) else "one"

    def counted(self, foes: Iterable[Foe]) -> tuple[Counted, ...]:
        kinds = Counter((self.name(foe), foe.monster.plural) for foe in foes)
        return tuple([Counted(name, count, plural) for (name, plural), count in kinds.items()])

    def tell_of(self, key: str, foes: Sequence[Foe], /, **details: Detail) -> None:
        """A Report about some of the foes."""
        kinds = {foe.kind for foe in foes}
        whole = all(foe in foes for foe in self.standing() if foe.kind in kinds)
        neuter = not any(foe.is_a("person") or not self.name(foe).islower() for foe in foes)
        self.table.emit(
            FoeReport(key=key, details={"foes": self.counted(foes), **details}, whole=whole, neuter=neuter)
        )
