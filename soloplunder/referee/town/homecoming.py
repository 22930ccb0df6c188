"""Reaching safety: experience, levels, and the retainers' due."""

from soloplunder.referee import abilities, party
from soloplunder.referee.people import retainers
from soloplunder.referee.table import Table
from soloplunder.referee.town import ledger
from soloplunder.world.events import Described
from soloplunder.world.records.party import Character, Party


def arrive(table: Table) -> None:
    """What can be done here is said once, and not again for each step through a town."""
    arrivals = [event for event in table.events if isinstance(event, Described)]
    from_safety = arrivals and arrivals[-1].previous and arrivals[-1].previous.safe
    if arrivals and arrivals[-1].occasion == "first" and not from_safety:
        table.tell("safe-here")
    settle_accounts(table)


def settle_accounts(table: Table) -> None:
    share_out(table)
    retainers.pay(table)
    retainers.fill_vacancies(table)


def share_out(table: Table) -> None:
    """One point for each gold piece of new treasure, and all that is due for deeds."""
    plunder, deeds = ledger.bank(table), table.state.get(Party).xp_due
    shares = {hero: _share(table, hero) for hero in party.living(table)}
    whole = sum(shares.values())
    if not (whole and (plunder or deeds)):
        return
    table.state.edit(Party, xp_due=0)
    each = round((plunder + deeds) / whole)
    if each:
        _tell_shares(table, round(plunder), deeds, each)
    for hero, share in shares.items():
        _advance(table, hero, round(each * share))
        if party.sheet(table, hero).retainer:
            retainers.owe(table, hero, int(plunder * share / whole))


def experience(table: Table, character: Character) -> int:
    """Someone who set out above first level has at least what that level takes."""
    return max((character.xp, *table.rules.people.levels[: character.level - 1]))


def next_level_at(table: Table, character: Character) -> int:
    """0 at the highest level."""
    return next(iter(table.rules.people.levels[character.level - 1 :]), 0)


def _tell_shares(table: Table, plunder: int, deeds: int, each: int) -> None:
    with_plunder = "experience-both" if deeds else "experience-plunder"
    table.tell(with_plunder if plunder else "experience-deeds", plunder=plunder, deeds=deeds, each=each)


def _share(table: Table, hero: str) -> float:
    return table.rules.people.retainer_share if party.sheet(table, hero).retainer else 1


def _advance(table: Table, hero: str, points: int) -> None:
    total = table.state.edit(Character, hero, xp=experience(table, party.sheet(table, hero)) + points).xp
    while 0 < next_level_at(table, party.sheet(table, hero)) <= total:
        abilities.gain_level(table, hero)
