"""Load and speed, and the sharing out of what the party gains."""

from collections.abc import Mapping

from soloplunder.module import catalogue
from soloplunder.referee import party, stock
from soloplunder.referee.table import Table
from soloplunder.world.records.expedition import Fixes
from soloplunder.world.records.party import Character


def load(table: Table, hero: str) -> int:
    """In coins."""
    return sum(
        [_weight_in(table, holder) for holder, bearer in stock.holders(table).items() if bearer == hero]
    )


def speeds(table: Table) -> Mapping[str, int]:
    """Each living character's, in feet a Turn."""
    versions = table.state.versions
    key = stock.version(table), versions[Character], versions[Fixes]
    return table.kept("speeds", key, lambda: {hero: _speed(table, hero) for hero in party.living(table)})


def party_speed(table: Table) -> int:
    slowest = min(speeds(table).values(), default=table.rules.load.stretcher_speed)
    everyone_walks = len(party.able(table)) == len(party.living(table))
    return slowest if everyone_walks else min(slowest, table.rules.load.stretcher_speed)


def room_for(table: Table, hero: str, item: str, count: int, limit: int = 0) -> int:
    """How many of `count` they can add without passing `limit`, or else the most that anyone can carry."""
    weight = weight_of(table, item)
    spare = (limit or table.rules.load.speeds[-1][0]) - load(table, hero)
    return max(0, min(count, spare // weight)) if weight else count


def weight_of(table: Table, item_id: str) -> int:
    """With what is inside it, unless the party already bears that."""
    item = table.item(item_id)
    if not item.container or f"/{item_id}" in stock.holders(table):
        return item.weight
    return item.weight + _weight_in(table, f"/{item_id}")


def share_out(table: Table, item: str, count: int, heroes: list[str] | None = None) -> dict[str, int]:
    """Give items to those least laden, slowing nobody until it must. Returns how many each took."""
    taken: dict[str, int] = {}
    for limit, _ in table.rules.load.speeds:
        for hero in sorted(heroes or party.able(table), key=lambda hero: load(table, hero)):
            share = room_for(table, hero, item, count, limit)
            if share:
                stock.add(table, f"@{hero}", item, share)
                taken[hero] = taken.get(hero, 0) + share
                count -= share
            if not count:
                return taken
    return taken


def gain(table: Table, items: Mapping[str, int]) -> None:
    """The party is given items. What it cannot carry is left on the ground."""
    before = speeds(table)
    for item, count in items.items():
        left = count - sum(share_out(table, item, count).values())
        if left:
            stock.add(table, table.here, item, left)
            table.tell("too-heavy-left", what=stock.counted(table, item, left))
    report_speeds(table, before)


def report_speeds(table: Table, before: Mapping[str, int]) -> None:
    for hero, speed in speeds(table).items():
        if speed != before.get(hero, speed):
            key = "slowed-by-load" if speed < before[hero] else "quickened-by-load"
            table.tell(key, who=party.name(table, hero), speed=speed)


def _weight_in(table: Table, holder: str) -> int:
    items = stock.held(table, holder)
    return table.kept(
        f"weight {holder}", items, lambda: sum(table.item(i).weight * n for i, n in items.items())
    )


def _speed(table: Table, hero: str) -> int:
    pinned = table.state.get(Fixes).speeds.get(hero)
    if pinned:
        return pinned
    character = party.sheet(table, hero)
    bands = table.rules.load.speeds
    statuses = [catalogue.statuses()[status] for status in character.statuses]
    weight = load(table, hero) - sum(status.carries for status in statuses)
    laden = next((speed for most, speed in bands if weight <= most), bands[-1][1])
    return min(character.speed, laden, *[status.speed for status in statuses if status.speed])
