"""Setting an ability and a difficulty for an improvised act, and rolling it."""

from functools import cache

from soloplunder import data
from soloplunder.module.rulebook.rulings import Feat
from soloplunder.referee import harm, light, party, stock
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.orders import Order
from soloplunder.world.refusal import QuestionError, RefusalError
from soloplunder.world.view import Thing

_USED_UP = ("oil", "spike", "holy-water")


def nature(table: Table, thing: Thing) -> set[str]:
    """Its tags, and the materials that its name suggests or, failing that, its description."""
    materials = table.kept(
        "materials", None, lambda: {m: set(table.stems(w)) for m, w in _materials().items()}
    )
    found = set(thing.tags) | ({"flammable"} if "oiled" in thing.states else set())
    for text in (thing.name, thing.description):
        words = set(table.stems(text))
        suggested = {material for material, stems in materials.items() if not stems.isdisjoint(words)}
        if suggested:
            # A stone table is stone before it is a table.
            return found | (suggested - {"flammable"} if "heavy" in suggested else suggested)
    return found


def plainest(table: Table, obstacle: Thing) -> str:
    """The easiest way past it that suits it and needs no gear, for a player who only says to get across."""
    kinds = nature(table, obstacle)
    feats = {
        verb: feat for verb, feat in table.rules.rulings.feats.items() if feat.suits and not feat.needs_gear
    }
    fitting = [verb for verb, feat in feats.items() if not kinds.isdisjoint(feat.suits) and verb != "burn"]
    return min(fitting, key=lambda verb: feats[verb].difficulty, default="climb")


def attempt(table: Table, order: Order, verb: str, thing: Thing, *, in_the_way: bool) -> str:
    """State the ruling and roll it. Returns who succeeded, or "" when the price of failure has been paid."""
    rules = table.rules.rulings
    feat, kinds = rules.feats[verb], nature(table, thing)
    difficulty = feat.difficulty + _harder_by(table, feat, thing, kinds, in_the_way=in_the_way)
    gear = _gear(table, order, feat)
    if verb == "burn" and light.lighting(table) not in ("torch", "lantern") and not _can_make_fire(table):
        raise RefusalError("feat-no-flame")
    hero = party.actor(table, order, skill=lambda each: party.modifier(table, each, feat.ability, verb))
    who, ability, bonus = party.name(table, hero), feat.ability.upper(), rules.gear_bonus if gear else 0
    if feat.damage and in_the_way and not order.sure:
        eased = f", at +{bonus} for the {table.item(gear).name}" if gear else ""
        raise QuestionError(
            order,
            "ruling-dangerous",
            who=who,
            ability=ability,
            difficulty=difficulty,
            eased=eased,
            damage=feat.damage,
        )
    table.tell("ruling", who=who, ability=ability, difficulty=difficulty)
    if gear:
        table.tell("ruling-gear", gear=table.item(gear).name, bonus=bonus)
    if gear in _USED_UP:
        stock.spend(table, gear)
    if party.test(table, hero, verb, feat.ability, difficulty, about=thing.id, bonus=bonus).passed:
        return hero
    table.turns_owed += max(1, feat.turns)
    if feat.damage and in_the_way:
        table.tell("feat-failed-badly")
        harm.hurt(table, hero, table.dice.roll("damage", feat.damage, about=thing.id, actor=hero), thing.name)
    else:
        table.tell("feat-failed", who=who)
    return ""


def _harder_by(table: Table, feat: Feat, thing: Thing, kinds: set[str], *, in_the_way: bool) -> int:
    """Any fixture can be shoved or smashed, but only what suits it burns, or lets the party past."""
    rules = table.rules.rulings
    suited = not kinds.isdisjoint(feat.suits) or not feat.suits
    is_brute_force = "heavy" in feat.suits and not in_the_way
    unknown_obstacle = in_the_way and not kinds
    if feat.only and not (suited or is_brute_force or unknown_obstacle):
        raise RefusalError("feat-unsuited", thing=thing.name)
    if in_the_way:
        return 0 if suited else rules.unsuited_penalty
    if not is_brute_force:
        return 0
    return rules.heavy_penalty if "heavy" in kinds else -rules.fragile_bonus if "fragile" in kinds else 0


def _gear(table: Table, order: Order, feat: Feat) -> str:
    """The fitting tool that is named, or else one to hand. Nothing is used up unasked, unless it must be."""
    named = view(table).things.get(order.tool)
    fitting = [item for item in feat.gear if item in stock.carried(table)]
    if named and named.key in fitting:
        return named.key
    usable = [item for item in fitting if feat.needs_gear or item not in _USED_UP]
    if feat.needs_gear and not usable:
        raise RefusalError("feat-needs-gear", gear=tuple(stock.counted(table, item) for item in feat.gear))
    return usable[0] if usable else ""


def _can_make_fire(table: Table) -> bool:
    return "tinderbox" in stock.carried(table) or light.left(table).total_turns > 0


@cache
def _materials() -> dict[str, str]:
    return data.read("materials")
