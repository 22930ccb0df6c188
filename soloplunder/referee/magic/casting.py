"""Who casts what, from memory or from a scroll or potion, and what that spends."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from soloplunder.module import catalogue
from soloplunder.module.types.gear import Item
from soloplunder.referee import abilities, party, stock
from soloplunder.referee.magic import aid, exploring
from soloplunder.referee.magic.working import Casting, Work
from soloplunder.referee.sight.view import thing, view
from soloplunder.referee.table import Table
from soloplunder.world.orders import Order
from soloplunder.world.records.party import Character
from soloplunder.world.refusal import QuestionError, RefusalError

_EFFECTS: dict[str, Callable[[Table, Casting], Work]] = {
    "aid": aid.aid,
    "raise": aid.raise_dead,
    "conjure": aid.conjure,
    "light": exploring.light,
    "detect": exploring.detect,
    "knock": exploring.knock,
    "hold": exploring.hold,
    "levitate": exploring.levitate,
    "way": exploring.find_the_way,
}


def prepare(table: Table, order: Order, busy: Collection[str] = ()) -> Casting:
    """Refuses a casting that cannot be made, or would plainly be wasted. Nothing is spent yet."""
    source = thing(table, order.tool) if order.tool else None
    if source and source.kind == "item" and table.item(source.key).spell:
        casting = _from_item(table, order, source.key, busy)
    else:
        casting = _from_memory(table, order, busy)
    effect = casting.spell.effect
    if effect not in _EFFECTS or (effect == "light" and order.target.startswith("&")):
        return casting
    return casting._replace(work=_EFFECTS[effect](table, casting))


def begin(table: Table, casting: Casting) -> None:
    """Spend the spell, and tell of it."""
    character = party.sheet(table, casting.hero)
    if not casting.item:
        table.state.edit(Character, casting.hero, spells_cast=(*character.spells_cast, casting.spell_id))
        table.tell("casts", who=character.name, spell=casting.spell.name)
    else:
        item = table.item(casting.item)
        stock.spend(table, casting.item)
        table.tell(f"uses-{_form(item)}", who=character.name, thing=item.name)
    table.prose(casting.spell.sign)


def cast(table: Table, casting: Casting) -> None:
    """A spell that is not aimed at foes."""
    begin(table, casting)
    if casting.work:
        casting.work()


def _candidates(table: Table, order: Order, busy: Collection[str]) -> list[str]:
    """Those named, or else everyone, the idle first."""
    return party.named(table, order) or sorted(party.require_able(table), key=lambda hero: hero in busy)


def _form(item: Item) -> str:
    """By its tags or, since authors forget those, its name."""
    words = (*item.tags, *item.name.lower().split())
    return next((form for form in ("scroll", "potion") if form in words), "charm")


def _from_item(table: Table, order: Order, item_id: str, busy: Collection[str]) -> Casting:
    item = table.item(item_id)
    if item_id not in stock.carried(table):
        raise RefusalError("not-carried", thing=item.name)
    spell_id = item.spell or ""
    heroes = _candidates(table, order, busy)
    if _form(item) == "scroll":
        heroes = [
            hero for hero in heroes if abilities.talents(table, hero).scrolls and not _is_mute(table, hero)
        ]
        if not heroes:
            raise RefusalError("cannot-read-scroll", thing=item.name)
    elif order.actors and not order.target:
        order = replace(order, target=f"@{heroes[0]}")
    level = max(table.rules.fights.scroll_level, party.sheet(table, heroes[0]).level)
    casting = Casting(heroes[0], spell_id, catalogue.spells()[spell_id], level, order, item_id)
    if _form(item) == "potion" and casting.spell.effect == "aid" and not order.actors:
        drinker = aid.recipients(table, casting)[0]
        return casting._replace(hero=drinker if drinker in heroes else heroes[0])
    return casting


def _from_memory(table: Table, order: Order, busy: Collection[str]) -> Casting:
    ready = {hero.id: hero.spells for hero in view(table).party}
    spell_id = _spell_named(table, order.text, ready)
    spell = catalogue.spells()[spell_id]
    heroes = _candidates(table, order, busy)
    casters = [hero for hero in heroes if spell_id in ready[hero]]
    if not casters:
        raise _cannot_cast(table, order, spell_id)
    hero = next((each for each in casters if not _is_mute(table, each)), "")
    if not hero:
        raise RefusalError("caster-mute", who=party.name(table, casters[0]))
    return Casting(hero, spell_id, spell, party.sheet(table, hero).level, order)


def _spell_named(table: Table, text: str, ready: dict[str, tuple[str, ...]]) -> str:
    spells = catalogue.spells()
    if text in spells:
        return text
    words = table.stems(text)
    for spell_id, spell in spells.items():
        if words and any(table.stems(name) == words for name in (spell.name, *spell.aliases)):
            return spell_id
    known = tuple(dict.fromkeys(spells[each].name for own in ready.values() for each in own))
    raise RefusalError("which-spell" if known else "no-spells-ready", spells=known)


def _cannot_cast(table: Table, order: Order, spell_id: str) -> RefusalError:
    """Says why not, or offers a scroll or potion that would do it."""
    name = catalogue.spells()[spell_id].name
    for seen in view(table).things.values():
        is_carried = seen.kind == "item" and seen.key in stock.carried(table)
        if is_carried and table.item(seen.key).spell == spell_id:
            return QuestionError(
                replace(order, tool=seen.id), "use-item-instead", spell=name, thing=seen.name
            )
    heroes = order.actors or party.living(table)
    knowers = [hero for hero in heroes if spell_id in party.sheet(table, hero).spells]
    if not knowers:
        key = "spell-not-theirs" if order.actors else "spell-unknown"
        return RefusalError(key, spell=name, who=party.names(table, heroes))
    if not party.can_act(table, knowers[0]):
        return RefusalError("cannot-act", who=party.names(table, knowers[:1]))
    return RefusalError("spell-spent", spell=name, who=party.names(table, knowers))


def _is_mute(table: Table, hero: str) -> bool:
    return any(catalogue.statuses()[status].mute for status in party.sheet(table, hero).statuses)
