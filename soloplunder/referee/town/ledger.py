"""The account of treasure brought to safety, which sees that none of it earns experience twice.

Each kind of treasure has a counted worth, with all coins as one kind. It is kept while that treasure could
still be picked up again, and passes to whatever the treasure is traded for.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from soloplunder.referee import stock
from soloplunder.referee.table import Table
from soloplunder.world.records.expedition import Setup
from soloplunder.world.records.party import Party, Stock
from soloplunder.world.records.people import Ledger

_COIN = "coin"


def unbanked(table: Table) -> float:
    """The worth of what is carried and has not been counted."""
    return _excess(_carried(table), _counted(table))


def bank(table: Table) -> float:
    """Count all that is carried. Returns the worth of what is new."""
    carried, counted = _carried(table), _counted(table)
    new = _excess(carried, counted)
    if _excess(counted, carried):
        within_reach = _worth(table, [each.items or {} for each in table.state.all(Stock).values()])
        counted = {kind: min(worth, within_reach.get(kind, 0)) for kind, worth in counted.items()}
    _keep(table, {kind: max(counted.get(kind, 0), carried.get(kind, 0)) for kind in (*counted, *carried)})
    if new:
        table.state.edit(Ledger, plunder=table.state.get(Ledger).plunder + new)
        table.state.edit(Party, has_plundered=True)
    return new


@contextmanager
def trading(table: Table) -> Iterator[None]:
    """What the party gets meanwhile is new treasure only so far as new treasure was given for it."""
    before, counted = _carried(table), defaultdict(float, _counted(table))
    # What is too heavy to carry is put on the ground, and is the party's all the same.
    before_here = _worth(table, [stock.carried(table), stock.held(table, table.here)])
    yield
    after = _worth(table, [stock.carried(table), stock.held(table, table.here)])
    credit = 0.0
    for kind in before:
        given = max(0, before_here[kind] - after.get(kind, 0))
        credit += max(0, given - counted[kind])
        counted[kind] = max(0, counted[kind] - given)
    for kind, worth in after.items():
        got = max(0, worth - before_here.get(kind, 0))
        counted[kind] += max(0, got - credit)
        credit = max(0, credit - got)
    _keep(table, counted)


def _carried(table: Table) -> dict[str, float]:
    return _worth(table, [stock.carried(table)])


def _counted(table: Table) -> dict[str, float]:
    counted = table.state.get(Ledger).counted
    founders = table.state.get(Setup).founders
    return _worth(table, [each.items for each in founders]) if counted is None else counted


def _keep(table: Table, counted: Mapping[str, float]) -> None:
    kept = {kind: round(worth, 2) for kind, worth in counted.items() if round(worth, 2)}
    if kept != _counted(table):
        table.state.edit(Ledger, counted=kept)


def _worth(table: Table, holdings: Iterable[Mapping[str, int]]) -> dict[str, float]:
    worth: defaultdict[str, float] = defaultdict(float)
    for items in holdings:
        for item_id, count in items.items():
            if stock.is_treasure(table, item_id):
                item = table.item(item_id)
                worth[_COIN if _COIN in item.tags else item_id] += item.value * count
    return dict(worth)


def _excess(some: Mapping[str, float], other: Mapping[str, float]) -> float:
    return round(sum(max(0, worth - other.get(kind, 0)) for kind, worth in some.items()), 2)
