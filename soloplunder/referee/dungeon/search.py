"""One character's Turn of searching: the roll, and what it turns up."""

from collections.abc import Sequence

from soloplunder.module.types.places import Secret
from soloplunder.referee import fixtures, light, party, secrets, stock
from soloplunder.referee.dungeon import coverage, floorplan
from soloplunder.referee.encounters import obstacles
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.events import Counted, Searched, Spot
from soloplunder.world.orders import Order
from soloplunder.world.records.places import Blocked
from soloplunder.world.terms import Depth
from soloplunder.world.view import Thing, View


def search(table: Table, hero: str, orders: Sequence[Order], share: int = 0) -> bool:
    """`share` is their squares of a divided search. Returns whether anything turned up."""
    now = view(table)
    dark = light.is_dark(table)
    spaces = _cover(table, hero, orders, share)
    roll = party.test(table, hero, "search", "wil", table.rules.search.difficulty, about=table.here)
    useful = {order: squares for order, squares in spaces.items() if not dark or order.manner != "look"}
    finds = _finds(table, now, useful, party.margin(roll))
    trap_found = _finds_trap_ahead(table, now, list(useful), passed=roll.passed)
    name = party.name(table, hero)
    spots = tuple(dict.fromkeys([_spot(table, now, order) for order in orders]))
    loot = [each for order in orders for each in _go_through_pockets(table, now.things.get(order.target))]
    if not all(order.in_passing for order in orders):
        table.emit(Searched(actor=name, spots=spots, fruitless=not (finds or trap_found or loot), dark=dark))
    if loot:
        table.tell("pockets", what=tuple(loot))
    for secret_id, depth in finds.items():
        secrets.disclose(table, secret_id, depth, name)
    if trap_found:
        table.prose(table.module.traps[table.state.get(Blocked).trap].reveal)
        obstacles.overcome(table)
    for order in orders:
        if order.target in now.things and now.things[order.target].kind == "feature":
            fixtures.change(table, order.target, add="searched")
    return bool(finds) or trap_found


def _go_through_pockets(table: Table, spot: Thing | None) -> tuple[Counted, ...]:
    """A band that lets itself be searched, being asleep or at the party's mercy, gives up what it has."""
    return stock.move_all(table, spot.id, table.here) if spot and spot.kind == "band" else ()


def _cover(table: Table, hero: str, orders: Sequence[Order], share: int) -> dict[Order, list[int] | None]:
    """The squares that each area search covers; None for a particular spot, which takes one."""
    spots = {order.target for order in orders if not coverage.is_area(table, order)}
    spare = max(1, coverage.pace(table, hero) - len(spots))
    spaces: dict[Order, list[int] | None] = {}
    for order in orders:
        if coverage.is_area(table, order):
            squares = (
                coverage.sweep(table, order, min(spare, share or spare), share=share > 0) if spare else []
            )
            spaces[order], spare = squares, spare - len(squares)
        else:
            spaces[order] = None
    return spaces


def _finds(table: Table, now: View, spaces: dict[Order, list[int] | None], margin: int) -> dict[str, Depth]:
    """In the module's order. A targeted secret does not use up what the roll turns up."""
    finds: dict[str, Depth] = {}
    lucky = margin + 1
    for secret_id, secret in secrets.still_hidden(table).items():
        known = secrets.depth(table, secret_id)
        covering = [order for order, squares in spaces.items() if _covers(table, now, order, squares, secret)]
        # A secret with no place is wherever its keywords say.
        anywhere = secret.at is None and secret.feature is None
        aimed = [
            order for order, squares in spaces.items() if anywhere or squares is None or order in covering
        ]
        targeted = any(table.matches(keyword, order, now) for keyword in secret.keywords for order in aimed)
        followed_up = known and any(_follows_up(table, now, order, secret_id, secret) for order in spaces)
        # A clue with no words of its own names nothing to follow it up by.
        is_open_to_any_search = known == "partial" or (known and not secret.clue)
        if is_open_to_any_search and (covering or targeted or followed_up):
            finds[secret_id] = "reveal"
        elif targeted or followed_up:
            finds[secret_id] = "partial" if margin < 0 and secret.partial else "reveal"
        elif covering and not known and lucky > 0:
            finds[secret_id] = "clue"
            lucky -= 1
    return finds


def _covers(table: Table, now: View, order: Order, squares: list[int] | None, secret: Secret) -> bool:
    """Nothing is found on a feature that is not yet in sight."""
    if secret.feature and secret.feature not in now.things:
        return False
    plan = floorplan.of(table.place)
    at = floorplan.location(table, secret)
    if squares is not None:
        return plan.square(at) in squares
    spot = _host(now, now.things[order.target])
    if secret.feature:
        return spot.kind == "feature" and floorplan.base_of(table, spot.id) == floorplan.base_of(
            table, secret.feature
        )
    if at is None:
        return (
            any(_mentions(table, keyword, spot.name) for keyword in secret.keywords) or spot.kind == "place"
        )
    spot_at = floorplan.feature_location(table, spot.id) if spot.kind == "feature" else spot.at or None
    return table.in_dungeon and spot_at is not None and plan.square(spot_at) == plan.square(at)


def _follows_up(table: Table, now: View, order: Order, secret_id: str, secret: Secret) -> bool:
    """Whether a search names a clue's feature, or something that the clue mentioned."""
    if order.target in (f"?{secret_id}", secret.feature):
        return True
    named = order.part or ("" if coverage.is_area(table, order) else now.things[order.target].name)
    if named in ("floor", "wall", "ceiling") and order.side and order.side != secret.at:
        return False
    at_its_side = order.part == "wall" and secret.feature is None and isinstance(secret.at, str)
    told = secrets.told(secret, secrets.depth(table, secret_id))
    return at_its_side or _mentions(table, told, named)


def _finds_trap_ahead(table: Table, now: View, orders: list[Order], *, passed: bool) -> bool:
    trap_id = table.state.get(Blocked).trap
    if not trap_id or not orders:
        return False
    keywords = table.module.traps[trap_id].keywords
    follows_the_clue = any(order.target == now.obstacle for order in orders)
    return (
        passed or follows_the_clue or any(table.matches(k, order, now) for k in keywords for order in orders)
    )


def _mentions(table: Table, text: str, name: str) -> bool:
    """Whether a text has the last word of a name."""
    stems = table.stems(name)
    return bool(stems) and stems[-1] in table.stems(text)


def _host(now: View, spot: Thing) -> Thing:
    """A search of a find is a search of the feature that it is on."""
    return now.things.get(spot.on, spot) if spot.kind == "find" else spot


def _spot(table: Table, now: View, order: Order) -> Spot:
    seen = now.things.get(order.target)
    name = "" if seen is None or seen.id == table.here else seen.name
    if seen and seen.kind == "find" and not (name or order.part):
        name = _host(now, seen).name or "spot"
    return Spot(name, order.part, order.position, order.manner, order.side)
