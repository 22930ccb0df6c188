"""What every casting has, whatever it does."""

from collections.abc import Callable
from typing import NamedTuple

from soloplunder.module import catalogue
from soloplunder.module.types.magic import Spell
from soloplunder.referee.table import Table
from soloplunder.world.orders import Order

Work = Callable[[], None]
"""A spell's effect, once it has been allowed. It never refuses, since the round may be half played."""


class Casting(NamedTuple):
    hero: str
    spell_id: str
    spell: Spell
    level: int
    order: Order
    item: str = ""
    """The scroll or potion that it comes from."""
    work: Work | None = None
    """None for a spell aimed at foes."""

    @property
    def at_foes(self) -> bool:
        return self.work is None


def duration(table: Table, casting: Casting) -> int:
    """In Turns."""
    spell = casting.spell
    if spell.lasts is None:
        return catalogue.statuses()[spell.status].lasts if spell.status else 0
    turns = table.dice.roll("potency", spell.lasts, actor=casting.hero, about=casting.spell_id)
    return turns + spell.lasts_per_level * casting.level
