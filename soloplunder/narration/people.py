"""Tells talk and trade."""

from soloplunder.narration.story import Teller
from soloplunder.world.events import Event

TELLERS: dict[type[Event], Teller] = {}
