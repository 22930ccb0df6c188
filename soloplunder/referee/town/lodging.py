"""A night's lodging, which mends everything."""

from msgspec.structs import replace

from soloplunder.referee import bands, harm, party, purse
from soloplunder.referee.encounters import meeting
from soloplunder.referee.rules import firing, triggers
from soloplunder.referee.table import Table
from soloplunder.referee.town import homecoming, ledger
from soloplunder.world.orders import Order
from soloplunder.world.records.expedition import Clock, Plan
from soloplunder.world.records.party import Character, Vigour
from soloplunder.world.records.places import Timers
from soloplunder.world.refusal import RefusalError

_MINUTES_A_DAY = 24 * 60


def lodge(table: Table, order: Order) -> None:
    """A party that cannot pay is not turned away, so that a bad start never strands it."""
    if not table.safe:
        raise RefusalError("no-lodging")
    if not meeting.may_carry_on(table):
        return
    homecoming.share_out(table)
    bill = len(party.living(table)) * table.rules.people.lodging_a_head
    if purse.gold(table) >= bill:
        with ledger.trading(table):
            purse.pay(table, bill)
        table.tell("lodged", cost=bill)
    else:
        table.tell("lodged-on-charity")
    table.state.put(Plan())
    triggers.happen(table, "rest")
    if _sleep_until(table, table.turn + turns_until_morning(table)):
        _wake_whole(table)
        homecoming.settle_accounts(table)


def turns_until_morning(table: Table) -> int:
    """To the first waking hour that is a full night's rest away."""
    clock = table.rules.clock
    night = table.rules.rest.night_watches * clock.turns_a_watch
    rested_at = table.day_and_minute()[1] + night * clock.minutes_a_turn
    return night + (table.rules.people.waking_hour * 60 - rested_at) % _MINUTES_A_DAY // clock.minutes_a_turn


def _sleep_until(table: Table, morning: int) -> bool:
    """The clock goes by watches, stopping for each timer. Returns whether the party slept undisturbed."""
    place = table.here
    while table.turn < morning and not (table.ended or table.here != place or meeting.is_threatened(table)):
        due = [turn for turn in table.state.get(Timers).due.values() if turn > table.turn]
        table.state.edit(Clock, turn=min(morning, table.turn + table.rules.clock.turns_a_watch, *due))
        firing.run_timers(table)
        firing.run_fact_rules(table)
        if not (table.ended or bands.engaged(table)):
            meeting.meet_residents(table, moving=False)
    return table.turn >= morning and not table.ended


def _wake_whole(table: Table) -> None:
    day, minute = table.day_and_minute()
    table.tell("woke-whole", day=day, clock=f"{minute // 60:02}:{minute % 60:02}")
    table.state.put(Vigour())
    for hero in party.living(table):
        for status in party.sheet(table, hero).statuses:
            harm.cure(table, hero, status)
        table.state.put(made_whole(party.sheet(table, hero)), hero)


def made_whole(character: Character) -> Character:
    return replace(
        character,
        hp=character.max_hp,
        health="up",
        statuses={},
        spells_cast=(),
        hungry=False,
        healed_today=0,
        fate="",
    )
