"""The real game with loaded dice: the best rolls, every fight won, and nothing that comes by chance."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from soloplunder.game import lines
from soloplunder.game.session import Session
from soloplunder.game.start import new_state
from soloplunder.module.notation import read_dice
from soloplunder.module.types.adventure import Module
from soloplunder.referee import bands, light, party
from soloplunder.referee.encounters import meeting
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.expedition import Fixes
from soloplunder.world.records.party import Character, Flame

_NEVER = 10_000
_PASSED = "search pick force disarm test save death surprise parley threat"
_LOADED = {
    **dict.fromkeys(("wandering", "challenge-turn", "trap", "lost", "monster-surprise"), _NEVER),
    "damage": 1,
    "notice": -_NEVER,
    "chance": 1,
    "reaction": 9,
    "morale": 2,
    "loyalty": 2,
}
_UNKILLABLE = 1_000_000
_MIGHTY = 100
_MOST_ROUNDS = 200


class OutOfPatienceError(Exception):
    """The proof has used up its orders."""


class Step(NamedTuple):
    place: str
    words: str
    turns: int
    lit: bool
    """It needed no light of the party's own."""


class Rehearsal:
    def __init__(self, module: Module, most_orders: int) -> None:
        self.session = Session(module, new_state(module, 0), None)
        self.session.narrating = False
        self.table = table = self.session.referee.table
        self.steps: list[Step] = []
        self.gold_supposed = 0
        self._orders_left = most_orders
        best = read_dice(table.rules.tests.dice).most
        loaded = _LOADED | dict.fromkeys([*_PASSED.split(), *table.rules.rulings.feats], best)
        table.state.put(Fixes({purpose: (natural,) for purpose, natural in loaded.items()}))
        self.session.referee.begin()
        self.light_carried = light.left(table).total_turns
        table.state.edit(Flame, magic_until=_UNKILLABLE)
        self._fight_off()

    def do(self, words: str, act: Act, target: str = "", /, **fields: Any) -> bool:
        """`words` are how the route shows it."""
        return self._give(words, [Order(act, target, **fields)])

    def say(self, line: str) -> bool:
        return self._give(line, line)

    def fight(self, band_id: str) -> None:
        table, foes = self.table, self.session.view.things[f"&{band_id}"]
        with self._invincible():
            for _ in range(_MOST_ROUNDS):
                stands = band_id in bands.present(table) and bands.standing(bands.get(table, band_id))
                if table.ended or not (
                    stands and self._order(f"fight {foes.name}", [Order(Act.FIGHT, foes.id)])
                ):
                    return

    @contextmanager
    def _invincible(self) -> Iterator[None]:
        """Only in a fight, so that too hard a test or too great a harm still stops the proof."""
        state = self.table.state
        sheets = {hero: party.sheet(self.table, hero) for hero in party.able(self.table)}
        for hero, sheet in sheets.items():
            state.edit(
                Character,
                hero,
                hp=_UNKILLABLE,
                max_hp=_UNKILLABLE,
                abilities=sheet.abilities | {"str": _MIGHTY},
            )
        yield
        for hero, sheet in sheets.items():
            if hero in party.living(self.table):
                state.put(sheet, hero)

    @contextmanager
    def trying(self) -> Iterator[list[bool]]:
        """All that is done within is taken back, unless True is put in the list."""
        mark, taken, kept = self.table.state.mark(), len(self.steps), list[bool]()
        yield kept
        if not any(kept):
            self.table.state.roll_back(mark)
            del self.steps[taken:]

    def _give(self, words: str, orders: Sequence[Order] | str) -> bool:
        accepted = self._order(words, orders)
        if self.session.view.asking:
            accepted = self._order(words, [Order(Act.YES)])
        self._fight_off()
        return accepted

    def _fight_off(self) -> None:
        for _ in range(_MOST_ROUNDS):
            if self.table.ended or not meeting.is_threatened(self.table):
                return
            self.fight(bands.engaged(self.table))

    def _order(self, words: str, orders: Sequence[Order] | str) -> bool:
        self._orders_left -= 1
        if self._orders_left < 0:
            raise OutOfPatienceError
        session, table = self.session, self.table
        place, turn, lit = table.here, table.turn, light.lighting(table) == "lit"
        session.start_reply()
        error = (
            lines.play_line(session, orders)[1]
            if isinstance(orders, str)
            else lines.obey(session, orders).error
        )
        if error is None:
            self.steps.append(Step(place, words, table.turn - turn, lit))
        return error is None
