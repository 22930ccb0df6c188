"""Spells, scrolls and potions. Casting comes by way of `fighting.take_round`, since it can share a round."""

from soloplunder.referee.table import Handler
from soloplunder.world.orders import Act

HANDLERS: dict[Act, Handler] = {}
