"""Orders that stand until changed: guard, marching order, probing, resting when tired; and waiting."""

from collections.abc import Collection

from soloplunder.referee import bands, clock, party
from soloplunder.referee.encounters import meeting
from soloplunder.referee.table import Table
from soloplunder.world.events import Report
from soloplunder.world.orders import Order
from soloplunder.world.records.bands import Engagement
from soloplunder.world.records.party import Party
from soloplunder.world.refusal import RefusalError

MAX_WAIT_TURNS = 576


def guard(table: Table, order: Order, busy: Collection[str] = ()) -> None:
    """`busy` are those whom the same line gives other work."""
    guards = table.state.get(Party).guards
    if order.off:
        if not guards:
            raise RefusalError("no-guard")
        party.stand_down(table, order.actors or guards)
        return
    heroes = (
        party.named(table, order)
        or [hero for hero in guards if hero not in busy]
        or party.free(table, busy)[:1]
    )
    table.state.edit(Party, guards=tuple(dict.fromkeys([*guards, *heroes])))
    table.tell("guard-on", who=party.names(table, heroes))


def march(table: Table, order: Order) -> None:
    named = [hero for hero in order.actors if hero in party.living(table)]
    others = [hero for hero in party.living(table) if hero not in named]
    marching = table.state.edit(
        Party, order=tuple([*others, *named] if order.off else [*named, *others])
    ).order
    table.tell("marching-order", who=party.names(table, marching))


def probe(table: Table, order: Order) -> None:
    table.state.edit(Party, probing=not order.off)
    table.tell("probe-off" if order.off else "probe-on")


def rest_when_tired(table: Table, order: Order) -> None:
    table.state.edit(Party, rests_when_tired=not order.off)
    table.tell("auto-rest-off" if order.off else "auto-rest-on")


def wait(table: Table, order: Order) -> None:
    """Waiting on a band that means harm gives it the first blow."""
    turns = max(1, order.count)
    if turns > MAX_WAIT_TURNS:
        raise RefusalError("too-long", most=MAX_WAIT_TURNS, unit="Turns")
    if meeting.is_threatened(table):
        table.tell("waits-too-long", who=bands.called(table, bands.engaged(table)))
        table.state.edit(Engagement, monsters_first=True, party_first=False)
    elif meeting.may_carry_on(table):
        told_at = len(table.events)
        passed = clock.pass_turns(table, turns)
        table.events.insert(
            told_at, Report(key="waited" if passed == 1 else "waited-turns", details={"turns": passed})
        )
