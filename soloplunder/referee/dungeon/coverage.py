"""Which squares a search covers in one Turn, and what it leaves for the next."""

from collections.abc import Sequence

from soloplunder.referee import load
from soloplunder.referee.dungeon import floorplan
from soloplunder.referee.pointcrawl.costs import FULLY_EXPLORED
from soloplunder.referee.table import Table
from soloplunder.world.orders import Order
from soloplunder.world.records.places import Visit


def is_area(table: Table, order: Order) -> bool:
    """Whether it searches the place, a side, or its floor, walls or ceiling, and no particular spot."""
    return order.target in ("", table.here) and order.part in ("", "floor", "wall", "ceiling")


def is_whole_place(table: Table, order: Order) -> bool:
    return is_area(table, order) and not (order.part or order.side)


def pace(table: Table, hero: str) -> int:
    """Squares a Turn."""
    return max(1, load.speeds(table).get(hero, 0) // floorplan.FEET_A_SQUARE)


def area(table: Table, order: Order) -> tuple[int, ...]:
    return floorplan.squares(floorplan.of(table.place), order.side, walls=order.part == "wall")


def unswept(table: Table, order: Order) -> list[int]:
    """What the search under way has still to cover; all of it, if none is under way."""
    swept = set(table.state.get(Visit, table.here).sweeps.get(_kind(order), ()))
    squares = area(table, order)
    return [square for square in squares if square not in swept] or list(squares)


def sweep(table: Table, order: Order, most: int, *, share: bool = False) -> list[int]:
    """Cover up to `most` squares, going on from where this kind of search stopped.

    Unless it is one `share` of a divided search, time to spare goes on squares already covered.
    """
    left = unswept(table, order)
    squares = area(table, order)
    covered = left[:most]
    visit = table.state.get(Visit, table.here)
    swept = set(visit.sweeps.get(_kind(order), ())).difference(left).union(covered)
    sweeps = {kind: done for kind, done in visit.sweeps.items() if kind != _kind(order)}
    if len(swept) < floorplan.of(table.place).area:
        sweeps[_kind(order)] = tuple(sorted(swept))
    if not share and len(covered) < most:
        covered += [square for square in squares if square not in left][: most - len(covered)]
    table.state.edit(Visit, table.here, sweeps=sweeps, searched=tuple(sorted({*visit.searched, *covered})))
    return covered


def tell_what_is_left(table: Table, order: Order) -> None:
    left, squares = unswept(table, order), area(table, order)
    if table.here in table.module.regions and table.state.get(Visit, table.here).stage < FULLY_EXPLORED:
        table.tell("search-is-not-exploring")
    if len(left) < len(squares):
        side = _side_holding(table, left)
        table.tell("search-left-side" if side else "search-left", left=len(left), side=side, of=len(squares))


def _side_holding(table: Table, squares: Sequence[int]) -> str:
    plan = floorplan.of(table.place)
    halves = {side: floorplan.squares(plan, side) for side in ("east", "west", "south", "north")}
    return next(
        (side for side, half in halves.items() if len(half) < plan.area and set(half) >= set(squares)), ""
    )


def _kind(order: Order) -> str:
    """Tapping the floor does not go on from where looking at the walls left off."""
    return f"{order.manner} {order.part}".strip()
