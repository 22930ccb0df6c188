"""One character's Turn of searching."""

from collections.abc import Sequence

from soloplunder.referee import fixtures, light, nudges, party, secrets, stock
from soloplunder.referee.dungeon import coverage, finding
from soloplunder.referee.dungeon.finding import Probe
from soloplunder.referee.encounters import obstacles
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.events import Searched, Spot
from soloplunder.world.orders import Order
from soloplunder.world.records.places import Blocked
from soloplunder.world.view import View


def search(table: Table, hero: str, orders: Sequence[Order], share: int = 0) -> bool:
    """`share` is their squares of a divided search. Returns whether any secret turned up."""
    now, dark, name = view(table), light.is_dark(table), party.name(table, hero)
    probes = [
        probe for probe in _probes(table, hero, orders, share) if not dark or probe.order.manner != "look"
    ]
    roll = party.test(table, hero, "search", "wil", table.rules.search.difficulty, about=table.here)
    finds = finding.finds(table, probes, party.margin(roll))
    trap_found = _finds_trap_ahead(table, probes, passed=roll.passed)
    searched = [now.things[order.target] for order in orders if order.target]
    # A band that lets itself be searched is asleep or at the party's mercy, and gives up what it has.
    loot = [
        each
        for band in searched
        if band.kind == "band"
        for each in stock.move_all(table, band.id, table.here)
    ]
    if not all(order.in_passing for order in orders):
        spots = tuple(dict.fromkeys([_spot(now, order) for order in orders]))
        table.emit(Searched(actor=name, spots=spots, fruitless=not (finds or trap_found or loot), dark=dark))
    if loot:
        table.tell("pockets", what=tuple(loot))
    if not (finds or trap_found or loot):
        _nudge(table, orders, now)
    for secret_id, depth in finds.items():
        secrets.disclose(table, secret_id, depth, name)
    if trap_found:
        table.prose(table.module.traps[table.state.get(Blocked).trap].reveal)
        obstacles.overcome(table)
    for feature in searched:
        if feature.kind == "feature":
            fixtures.change(table, feature.id, add="searched")
    return bool(finds) or trap_found


def _probes(table: Table, hero: str, orders: Sequence[Order], share: int) -> list[Probe]:
    """Each particular spot takes one square of their Turn, and areas get what is left."""
    spots = [order for order in orders if not coverage.is_area(table, order)]
    probes = [Probe(order, None) for order in spots]
    spare = max(1, coverage.pace(table, hero) - len({order.target for order in spots}))
    for order in orders:
        if order not in spots and spare:
            squares = coverage.sweep(table, order, min(spare, share or spare), share=share > 0)
            probes.append(Probe(order, squares))
            spare -= len(squares)
    return probes


def _finds_trap_ahead(table: Table, probes: list[Probe], *, passed: bool) -> bool:
    """The party has a clue to a table's trap, so naming it is as good as a keyword."""
    trap_id, now = table.state.get(Blocked).trap, view(table)
    if not (trap_id and probes):
        return False
    keywords = table.module.traps[trap_id].keywords
    return passed or any(
        order.target == now.obstacle or any(table.matches(keyword, order, now) for keyword in keywords)
        for order, _ in probes
    )


def _nudge(table: Table, orders: Sequence[Order], now: View) -> None:
    """A fixture has been searched in vain: was it with no where or how?"""
    for order in orders:
        is_vague = order.manner == "look" and not (order.part or order.position)
        if is_vague and order.target and now.things[order.target].kind == "feature":
            nudges.nudge(table, "say-where-and-how", thing=now.things[order.target].name)
            return


def _spot(now: View, order: Order) -> Spot:
    seen = now.things.get(order.target)
    name = "" if seen is None or seen.kind == "place" else seen.name
    if seen and seen.kind == "find" and not (name or order.part):
        name = finding.host(now, seen).name or "spot"
    return Spot(name, order.part, order.position, order.manner, order.side)
