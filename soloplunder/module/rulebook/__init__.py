"""The numbers of the rules, typed, with any house rules laid over them."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec

from soloplunder import data
from soloplunder.module.rulebook import core
from soloplunder.module.rulebook.fighting import FightRules
from soloplunder.module.rulebook.people import PeopleRules
from soloplunder.module.rulebook.rulings import RulingRules
from soloplunder.module.types.scalars import Entity


class Rulebook(Entity, frozen=True):
    clock: core.ClockRules
    tests: core.TestRules
    load: core.LoadRules
    search: core.SearchRules
    crafts: core.CraftRules
    traps: core.TrapRules
    harm: core.HarmRules
    encounters: core.EncounterRules
    travel: core.TravelRules
    rest: core.RestRules
    fights: FightRules
    people: PeopleRules
    rulings: RulingRules


def rulebook(overrides: Mapping[str, Any]) -> Rulebook:
    """Raises msgspec.ValidationError if an override is unknown or of the wrong type."""
    return msgspec.convert(overlay(_usual(), overrides), Rulebook)


def overlay(base: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    """`base` with `overrides` laid over it, table by table."""
    merged = dict(base)
    for key, value in overrides.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = overlay(base[key], value) if both_tables else value
    return merged


@cache
def _usual() -> dict[str, Any]:
    return data.read("rules")
