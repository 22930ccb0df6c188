"""Hiring: a module's recruits, willing people met on the way, and the hirelings of a safe place."""

from math import ceil

from msgspec.structs import replace

from soloplunder.module.types.characters import Member
from soloplunder.module.types.rules import NOWHERE
from soloplunder.referee import bands, founders, party, purse, stock
from soloplunder.referee.people import audience, character, folk, hirelings, regard, retainers
from soloplunder.referee.table import Table
from soloplunder.referee.town import ledger, market
from soloplunder.world.orders import Order
from soloplunder.world.records.expedition import Founder, Setup
from soloplunder.world.records.people import Service
from soloplunder.world.refusal import QuestionError, RefusalError


def hire(table: Table, order: Order) -> None:
    hero = order.target[1:] if order.target.startswith("@") else ""
    if hero and party.sheet(table, hero).retainer and retainers.has_vacancy(table):
        retainers.promote(table, hero)
        return
    if hero and set(table.stems(party.name(table, hero))) <= set(order.words):
        raise RefusalError("one-of-us", who=party.name(table, hero))
    if order.target.startswith("&"):
        _hire_from_band(table, order, audience.addressed(table, order.target))
        return
    recruits = [each for each in audience.at_hand(table) if character.written(table, each).recruit]
    if table.safe and (not recruits or _asked_for(table, order)):
        _hire_in_town(table, order)
    else:
        _hire_from_band(table, order, recruits[0] if recruits else audience.addressed(table, ""))


def _asked_for(table: Table, order: Order) -> hirelings.Hireling | None:
    """The hireling whose name, trade or class the order gives."""
    for each in hirelings.on_offer(table):
        if set(order.words) & set(table.stems(f"{each.member.name} {each.trade} {each.member.calling}")):
            return each
    return None


def _hire_in_town(table: Table, order: Order) -> None:
    _check_for_room(table)
    offered = hirelings.on_offer(table)
    if not offered:
        raise RefusalError("nobody-for-hire")
    chosen = _asked_for(table, order) or (offered[0] if order.sure else None)
    if chosen:
        newcomer = _newcomer(table, chosen.id, chosen.member)
        _take_on(table, newcomer, _fee(table, newcomer))
        return
    for each in offered:
        fee = _fee(table, _newcomer(table, each.id, each.member))
        key = "for-hire" if fee else "for-a-share"
        table.tell(key, name=each.member.name, trade=each.trade, calling=each.member.calling, fee=fee)
    table.tell("hire-how", name=offered[0].member.name)


def _hire_from_band(table: Table, order: Order, band_id: str) -> None:
    """A group of one comes whole, under its own id. A larger band sends the last of its number."""
    if not audience.get_attention(table, band_id):
        return
    _check_willing(table, band_id)
    _check_for_room(table)
    written, grateful = character.written(table, band_id), _was_captive(table, band_id)
    newcomer = _volunteer(table, band_id)
    fee = 0 if grateful else _fee(table, newcomer, with_kit=not written.recruit)
    known_as = written.name if newcomer.id == band_id else ""
    known_as = known_as or character.members(table, band_id)[-1].name
    _check_means(table, known_as, fee)
    if fee and not order.sure:
        wage = retainers.wage(table, newcomer.character)
        raise QuestionError(order, "hire-terms", name=known_as, fee=fee, wage=wage)
    character.say(table, band_id, "hired")
    _take_on(table, newcomer, fee, table.rules.people.gratitude if grateful else 0)
    _leave_band(table, band_id, newcomer.id)


def _was_captive(table: Table, band_id: str) -> bool:
    return character.written(table, band_id).state == "captive"


def _volunteer(table: Table, band_id: str) -> Founder:
    written, standing = character.written(table, band_id), bands.standing(bands.get(table, band_id))
    member = written.recruit or replace(folk.folk().drifter, hp=standing[-1].max_hp)
    if band_id in table.module.groups and len(standing) == 1:
        hero, name = band_id, member.name or (written.name if written.name[:1].isupper() else "")
    else:
        hero, name = f"{band_id}~{len(standing)}", ""
    return _newcomer(table, hero, replace(member, name=name or hirelings.unused_name(table, hero)))


def _leave_band(table: Table, band_id: str, hero: str) -> None:
    """The last to leave brings what the band carried, so that no key goes missing."""
    band = bands.get(table, band_id)
    *staying, leaver = [index for index, one in enumerate(band.creatures) if one.hp > 0]
    if staying:
        bands.edit(table, band_id, creatures=band.creatures[:leaver] + band.creatures[leaver + 1 :])
    else:
        with ledger.trading(table):
            stock.move_all(table, f"&{band_id}", f"@{hero}")
        bands.send(table, band_id, NOWHERE)


def _check_willing(table: Table, band_id: str) -> None:
    written, who = character.written(table, band_id), bands.called(table, band_id)
    state = bands.get(table, band_id).state
    if state == "captive":
        raise RefusalError("free-them-first", who=who)
    if not written.recruit:
        last = character.members(table, band_id)[-1]
        if not folk.can_speak(last) or folk.hit_dice(last) > table.rules.people.strongest_recruit:
            raise RefusalError("serves-nobody", who=who)
        if not _was_captive(table, band_id) and (written.sells or written.rules or written.steadfast):
            raise RefusalError("has-a-post", who=who)
    is_keen = written.recruit or state == "yielded" or regard.of(table, band_id) == "friendly"
    if not (is_keen and audience.is_peaceable(table, band_id)):
        raise RefusalError("win-them-first", who=who)


def _check_for_room(table: Table) -> None:
    most = table.rules.people.most_retainers
    if len(retainers.serving(table)) >= most and not retainers.has_vacancy(table):
        raise RefusalError("retainers-enough", most=most)


def _newcomer(table: Table, hero: str, member: Member) -> Founder:
    """Someone who has served before comes back as they left."""
    known = party.sheet(table, hero)
    if known.name and known.health != "dead":
        return Founder(hero, known, dict(stock.held(table, f"@{hero}")))
    return founders.founder(table.module, hero, member, table.state.get(Setup).seed, penniless=True)


def _fee(table: Table, newcomer: Founder, *, with_kit: bool = True) -> int:
    """Nothing for a full share. Otherwise it covers their kit, so that nobody is hired to be stripped."""
    if retainers.has_vacancy(table):
        return 0
    kit = sum(market.resale(table, item) * count for item, count in newcomer.items.items())
    return max(table.rules.people.least_fee * newcomer.character.level, ceil(kit) if with_kit else 0)


def _check_means(table: Table, name: str, fee: int) -> None:
    if purse.gold(table) < fee:
        raise RefusalError("fee-beyond-means", name=name, fee=fee, gold=purse.gold(table))


def _take_on(table: Table, newcomer: Founder, fee: int, goodwill: int = 0) -> None:
    name, is_retainer = newcomer.character.name, not retainers.has_vacancy(table)
    _check_means(table, name, fee)
    loyalty = table.rules.people.loyalty + goodwill if is_retainer else 0
    sheet = replace(newcomer.character, retainer=is_retainer, loyalty=loyalty)
    with ledger.trading(table):
        purse.pay(table, fee)
        party.enlist(table, replace(newcomer, character=sheet))
    table.state.put(Service(newcomer.items, table.turn), newcomer.id)
    terms = "hired" if fee else "hired-for-thanks"
    key = terms if is_retainer else "joins-in-full"
    table.tell(key, name=name, calling=sheet.calling, fee=fee, wage=retainers.wage(table, sheet))
