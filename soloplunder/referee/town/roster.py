"""Who goes next: a new party after a wipe, and survivors bound for another module."""

from collections import Counter

from msgspec.structs import replace

from soloplunder.module import catalogue
from soloplunder.module.types.adventure import Module
from soloplunder.referee import arrival, bands, founders, party
from soloplunder.referee.people import hirelings
from soloplunder.referee.table import Table
from soloplunder.referee.town import ledger, lodging, market
from soloplunder.world.orders import Order
from soloplunder.world.records.expedition import Clock, Founder, Outcome, Plan, Setup
from soloplunder.world.records.party import Character, Flame, Party, Stock, Vigour
from soloplunder.world.refusal import RefusalError
from soloplunder.world.state import State


def new_party(table: Table, order: Order) -> None:
    """It comes next morning, made like the module's own party, to the world as the last one left it."""
    if table.state.get(Outcome).result != "wiped":
        raise RefusalError("only-after-a-wipe")
    lost = table.state.get(Party)
    for follower in lost.followers:
        bands.send(table, follower, table.here)
    table.state.put(Party(fallen=lost.fallen, has_plundered=lost.has_plundered))
    for record in (Outcome(), Plan(), Flame(), Vigour()):
        table.state.put(record)
    table.state.edit(Clock, turn=table.turn + lodging.turns_until_morning(table), walked=0, tally=0)
    with ledger.trading(table):
        for pattern in founders.ready_made(table.module, table.state.get(Setup).seed):
            party.enlist(table, _successor(table, pattern, f"{pattern.id}~{len(lost.fallen)}"))
    table.tell(
        "new-party-comes", who=party.names(table, party.living(table)), place=table.place_name(table.here)
    )
    arrival.arrive(table, table.module.start)


def survivors(module: Module, state: State) -> tuple[Founder, ...]:
    """The living of an expedition in `module`, healed. Its own items become their worth in coin."""
    heroes = state.get(Party).order
    emptied: set[str] = set()
    return tuple(_survivor(module, state, hero, emptied) for hero in heroes)


def _successor(table: Table, pattern: Founder, hero: str) -> Founder:
    """With the same gear and coin, but no second copy of a treasure or a key."""
    items = {
        item: count for item, count in pattern.items.items() if {"gear", "coin"} & set(table.item(item).tags)
    }
    equipped = tuple(item for item in pattern.character.equipped if item in items)
    return Founder(
        hero, replace(pattern.character, name=hirelings.unused_name(table, hero), equipped=equipped), items
    )


def _survivor(module: Module, state: State, hero: str, emptied: set[str]) -> Founder:
    """`emptied` are the containers whose contents someone has already taken along."""
    held = Counter(state.get(Stock, f"@{hero}").items or {})
    for container in [item for item in held if item not in emptied]:
        held.update(state.get(Stock, f"/{container}").items or {})
        emptied.add(container)
    items = Counter({item: count for item, count in held.items() if _is_common(module, item)})
    worth = sum(module.items[item].value * count for item, count in held.items() if item not in items)
    platinum, gold = market.in_platinum(worth)
    items.update(pp=platinum, gp=int(gold))
    character = lodging.made_whole(state.get(Character, hero))
    equipped = tuple(item for item in character.equipped if item in items)
    return Founder(hero, replace(character, equipped=equipped), dict(+items))


def _is_common(module: Module, item_id: str) -> bool:
    """A module's own version of ordinary gear turns back into the usual one."""
    own = module.items.get(item_id)
    return own is None or (item_id in catalogue.gear() and "gear" in own.tags)
