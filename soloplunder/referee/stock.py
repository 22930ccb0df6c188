"""Who and what holds which items.

A holder is the id of a Thing: a place, a feature, a find, `@hero` or `&band`. What is inside a carried
container is held by `/ITEM`, and goes wherever that item goes.
"""

from collections import Counter
from collections.abc import Iterable, Mapping

from soloplunder.module.notation import read_lot
from soloplunder.referee import bands, party
from soloplunder.referee.table import Table
from soloplunder.world.events import Counted
from soloplunder.world.records.party import Stock


def held(table: Table, holder: str) -> Mapping[str, int]:
    items = table.state.get(Stock, holder).items
    return count_lots(table, _as_written(table, holder), holder) if items is None else items


def count_lots(table: Table, lots: Iterable[str], about: str) -> dict[str, int]:
    """Lots such as "2d6 sp" as counts, which are the same whenever they are asked for."""
    counts: dict[str, int] = {}
    for number, text in enumerate(lots):
        lot = read_lot(text)
        count = (
            table.dice.settled(lot.amount, f"lot:{about}:{number}") if lot.amount.number else lot.amount.bonus
        )
        if count > 0:
            counts[lot.id] = counts.get(lot.id, 0) + count
    return counts


def add(table: Table, holder: str, item: str, count: int) -> None:
    """A negative count takes away."""
    items = dict(held(table, holder))
    items[item] = items.get(item, 0) + count
    if items[item] <= 0:
        del items[item]
        character = party.sheet(table, holder[1:])
        if holder.startswith("@") and item in character.equipped:
            equipped = tuple(worn for worn in character.equipped if worn != item)
            table.state.edit(type(character), holder[1:], equipped=equipped)
    table.state.put(Stock(items), holder)


def move(table: Table, source: str, destination: str, item: str, count: int) -> None:
    add(table, source, item, -count)
    add(table, destination, item, count)


def move_all(table: Table, source: str, destination: str) -> tuple[Counted, ...]:
    items = held(table, source)
    for item, count in items.items():
        move(table, source, destination, item, count)
    return all_counted(table, items)


def holders(table: Table) -> dict[str, str]:
    """The party's holders, each with the character who bears its weight."""
    return table.kept("holders", version(table), lambda: _holders(table))


def carried(table: Table) -> Mapping[str, int]:
    """All that the party has."""

    def total() -> Counter[str]:
        items: Counter[str] = Counter()
        for holder in holders(table):
            items.update(held(table, holder))
        return items

    return table.kept("carried", version(table), total)


def carried_with_tag(table: Table, tag: str) -> list[str]:
    return [item for item in carried(table) if tag in table.item(item).tags]


def spend(table: Table, item: str, count: int = 1) -> None:
    """Use up as many as the party has of `count`, from those with most first."""
    for holder in sorted(holders(table), key=lambda holder: -held(table, holder).get(item, 0)):
        taken = min(count, held(table, holder).get(item, 0))
        if not taken:
            return
        add(table, holder, item, -taken)
        count -= taken


def is_treasure(table: Table, item_id: str) -> bool:
    item = table.item(item_id)
    return item.value > 0 and "gear" not in item.tags


def treasure_value(table: Table, items: Mapping[str, int]) -> float:
    return sum(table.item(item).value * count for item, count in items.items() if is_treasure(table, item))


def counted(table: Table, item_id: str, count: int = 1) -> Counted:
    item = table.item(item_id)
    return Counted(item.name, count, item.plural)


def all_counted(table: Table, items: Mapping[str, int]) -> tuple[Counted, ...]:
    return tuple([counted(table, item, count) for item, count in items.items()])


def version(table: Table) -> object:
    """Changes whenever what the party carries, or who carries it, may have."""
    return table.state.versions[Stock], party.living(table)


def _holders(table: Table) -> dict[str, str]:
    bearers = {f"@{hero}": hero for hero in party.living(table)}
    for hero in party.living(table):
        for item in held(table, f"@{hero}"):
            if table.item(item).container:
                bearers.setdefault(f"/{item}", hero)
    return bearers


def _as_written(table: Table, holder: str) -> Iterable[str]:
    """The lots that the module gives a holder."""
    if holder.startswith("&"):
        group = table.module.groups.get(holder[1:])
        own = [
            lot for one in bands.get(table, holder[1:]).creatures for lot in table.monster(one.monster).items
        ]
        return [*(group.items if group else ()), *own]
    place_id, _, local_id = holder.removeprefix("?").partition(".")
    place = table.module.rooms.get(place_id) or table.module.regions.get(place_id)
    if place is None:
        return ()
    if not local_id:
        return place.items
    return place.secrets[local_id].items if holder.startswith("?") else place.features[local_id].items
