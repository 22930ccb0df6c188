"""Faults that span several keys, and that would trip the referee up in play."""

from collections.abc import Callable, Iterable

import msgspec

from soloplunder.module.compiling.problems import MisfitError, Problems
from soloplunder.module.diagnostics import KeyPath
from soloplunder.module.limits import MAX_CHAIN, MAX_CREATURES
from soloplunder.module.notation import DiceRoll, Span, read_dice, read_lot, read_range
from soloplunder.module.rulebook import rulebook
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.places import Place
from soloplunder.module.types.rules import NOWHERE, PARTY
from soloplunder.module.types.tables import RandomTable


def check_soundness(module: Module, problems: Problems) -> None:
    _check_namespace(module, problems)
    for key, table in module.tables.items():
        _check_table(table, ("tables", key), problems)
    for key in _too_deep(module.tables, lambda key: (row.table for row in module.tables[key].rows)):
        message = f'rolling on "{key}" leads back to it, or through more than {MAX_CHAIN} other tables'
        problems.error("circle", ("tables", key), message, "end the chain with a row that names no table")
    for section, places in (("rooms", module.rooms), ("regions", module.regions)):
        for key, place in places.items():
            _check_stacking(place, (section, key), problems)
    for key, group in module.groups.items():
        _check_crowd(
            sum(read_lot(lot).amount.most for lot in group.members), ("groups", key, "members"), problems
        )
    for key, path in module.paths.items():
        if path.between[0] == path.between[1]:
            problems.error("bad-value", ("paths", key, "between"), "a path needs two different ends")
    _check_house_rules(module, problems)


def _check_namespace(module: Module, problems: Problems) -> None:
    sections: dict[str, Iterable[str]] = {
        "rooms": module.rooms,
        "regions": module.regions,
        "paths": module.paths,
    }
    seen: dict[str, str] = {}
    for section, keys in sections.items():
        for key in keys:
            if seen.setdefault(key, section) != section:
                message = (
                    f'"{key}" is already one of the {seen[key]}; rooms, regions and paths share their ids'
                )
                problems.error("repeated", (section, key), message, "give one of them another id")
            if key in (PARTY, NOWHERE):
                message = f'a place cannot be called "{key}", which has its own meaning in rules'
                problems.error("bad-id", (section, key), message, "give it another id")


def _check_crowd(most: int, where: KeyPath, problems: Problems) -> None:
    if most > MAX_CREATURES:
        message = f"this can come to {most:,} creatures, and {MAX_CREATURES} is the most"
        problems.misfit(MisfitError("limit", message), where)


def _check_table(table: RandomTable, where: KeyPath, problems: Problems) -> None:
    if not table.rows:
        problems.error(
            "table-gap", (*where, "rows"), "this table has no rows", 'add one, such as { text = "..." }'
        )
        return
    spans = []
    for index, row in enumerate(table.rows):
        at = (*where, "rows", index)
        _check_crowd(read_dice(row.count).most, (*at, "count"), problems)
        if row.roll and not table.dice:
            fix = 'add dice = "1d6", or whatever is rolled, to the table'
            problems.error(
                "missing-key", (*at, "roll"), 'this row has a "roll", but its table has no "dice"', fix
            )
            return
        if row.roll:
            spans.append((read_range(row.roll), index))
        elif table.dice:
            fix = 'give every row a roll, or remove "dice" to make the rows equally likely'
            problems.error("missing-key", at, 'its table has "dice", but this row has no "roll"', fix)
    if table.dice and len(spans) == len(table.rows):
        _check_coverage(read_dice(table.dice), sorted(spans), where, problems)


def _check_coverage(
    dice: DiceRoll, spans: list[tuple[Span, int]], where: KeyPath, problems: Problems
) -> None:
    def report_gap(low: int, high: int) -> None:
        low, high = max(low, dice.least), min(high, dice.most)
        low += -low % (dice.times or 1)
        if low <= high:
            message = f"no row answers a roll of {Span(low, high)} on {dice}"
            problems.error("table-gap", (*where, "dice"), message, "add a row, or widen one's roll")

    covered = dice.least - 1
    for number, (span, index) in enumerate(spans):
        at = (*where, "rows", index, "roll")
        if span.high < dice.least or span.low > dice.most:
            problems.warn("never-rolled", at, f"{dice} never comes up {span}", "change the roll, or the dice")
            continue
        if number and span.low <= covered and covered >= dice.least:
            shared = Span(span.low, min(span.high, covered))
            problems.error(
                "table-overlap", at, f"another row also answers a roll of {shared}", "narrow one of them"
            )
        report_gap(covered + 1, span.low - 1)
        covered = max(covered, span.high)
    report_gap(covered + 1, dice.most)


def _too_deep(keys: Iterable[str], onward: Callable[[str], Iterable[str | None]]) -> list[str]:
    """The first key from which a chain has more than MAX_CHAIN links, as any circle has."""
    links = {key: set(filter(None, onward(key))) for key in keys}
    going = set(links)
    for _ in range(MAX_CHAIN + 1):
        going = {key for key in going if not going.isdisjoint(links[key])}
    return [key for key in links if key in going][:1]


def _check_stacking(place: Place, where: KeyPath, problems: Problems) -> None:
    under = {key: feature.on.rpartition(".")[2] for key, feature in place.features.items() if feature.on}
    for key in _too_deep(under, lambda key: [under[key]]) if under else ():
        message = f'"{key}" rests on itself in the end, or on more than {MAX_CHAIN} other features'
        problems.error("circle", (*where, "features", key, "on"), message, 'give the lowest an "at" instead')


def _check_house_rules(module: Module, problems: Problems) -> None:
    for section, numbers in module.house_rules.items():
        for key, value in numbers.items():
            try:
                rulebook({section: {key: value}})
            except msgspec.ValidationError as error:
                message = f"the house rule {section}.{key} will not do: {error}"
                problems.error("house-rule", ("house_rules", section, key), message)
