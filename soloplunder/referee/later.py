"""The parts of the referee that the opening scene seldom needs, each loaded when it is first called on."""

from typing import TYPE_CHECKING

from soloplunder.lazy import LazyModule

__all__ = ["clock", "dispatch", "fighting", "people", "sheets", "town", "why"]

if TYPE_CHECKING:
    from soloplunder.referee import clock, dispatch, fighting, people, sheets, town
    from soloplunder.referee.oracle import why
else:
    clock = LazyModule("referee.clock")
    dispatch = LazyModule("referee.dispatch")
    fighting = LazyModule("referee.fighting")
    people = LazyModule("referee.people")
    sheets = LazyModule("referee.sheets")
    town = LazyModule("referee.town")
    why = LazyModule("referee.oracle.why")
