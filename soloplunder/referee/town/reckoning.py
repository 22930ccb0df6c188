"""How the expedition stands, and how it is remembered."""

from soloplunder.module import catalogue
from soloplunder.referee import bands, party, secrets
from soloplunder.referee.table import Table
from soloplunder.referee.town import homecoming, ledger
from soloplunder.world.events import Counted
from soloplunder.world.orders import Order
from soloplunder.world.records.expedition import Clock, Outcome
from soloplunder.world.records.party import Party
from soloplunder.world.records.people import Ledger
from soloplunder.world.records.places import Known, Visit

_MOST_EPITAPHS = 12


def score(table: Table, order: Order) -> None:
    """Only what the party has done: a total of what there is to find would give some of it away."""
    _tally(table)
    waiting, deeds = ledger.unbanked(table), table.state.get(Party).xp_due
    if (waiting or deeds) and not table.ended:
        table.tell("score-waiting", points=round(waiting + deeds))
    for hero in party.living(table):
        character = party.sheet(table, hero)
        next_at = homecoming.next_level_at(table, character)
        table.tell(
            "score-hero" if next_at else "score-hero-at-peak",
            name=character.name,
            level=character.level,
            xp=homecoming.experience(table, character),
            next=next_at,
        )


def close(table: Table) -> None:
    """A party that wins or walks away gets home, and so does one that fails within reach of it."""
    result, living = table.state.get(Outcome).result, party.living(table)
    got_home = bool(living) and (result != "lost" or table.safe or table.here == table.module.start)
    if got_home:
        homecoming.share_out(table)
    _tally(table)
    if living:
        followers = [each for band in table.state.get(Party).followers for each in bands.called(table, band)]
        everyone = (*map(Counted, party.names(table, living)), *followers)
        table.tell("came-home" if got_home else "lived-through-it", who=everyone)
    _remember_the_dead(table)
    table.tell("after-the-wipe" if result == "wiped" else "after-the-end")


def _tally(table: Table) -> None:
    table.tell(
        "tally",
        day=table.day_and_minute()[0],
        places=table.state.get(Clock).places_seen,
        secrets=sum(
            known.depth == "reveal" and secrets.is_told_of(secrets.get(table, secret_id))
            for secret_id, known in table.state.all(Known).items()
        ),
        plunder=round(table.state.get(Ledger).plunder),
    )


def _remember_the_dead(table: Table) -> None:
    visits = table.state.all(Visit).items()
    graves = {mark.who: place for place, visit in visits for mark in visit.marks if mark.kind == "death"}
    for hero in table.state.get(Party).fallen[-_MOST_EPITAPHS:]:
        dead = party.sheet(table, hero)
        grave = graves.get(dead.name)
        table.tell(
            "epitaph" if grave else "epitaph-unplaced",
            name=dead.name,
            calling=catalogue.classes()[dead.calling].name,
            level=dead.level,
            cause=dead.fate,
            place=table.place_name(grave) if grave else "",
        )
