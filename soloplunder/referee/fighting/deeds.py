"""From a line's orders to what each character does in a round."""

from collections.abc import Sequence
from typing import NamedTuple

from soloplunder.referee import abilities, light, party, stock
from soloplunder.referee.fighting import arms, kit
from soloplunder.referee.fighting.arms import Arms
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.magic.casting import prepare
from soloplunder.referee.magic.working import Casting
from soloplunder.referee.sight.view import thing
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.refusal import RefusalError

STRIKES = (Act.ATTACK, Act.FIGHT)
MISSILE_VERBS = ("shoot", "throw")


class Deed(NamedTuple):
    kind: str
    """One of the four tactics, or `cast` or `turn`."""
    aim: str = ""
    """The kind of monster to go for first."""
    arms: Arms | None = None
    casting: Casting | None = None
    holds_ground: bool = False
    """They were given no order, so they fight what comes to them and do not go to it."""

    @property
    def is_once(self) -> bool:
        """It spends something, so `fight` does not repeat it."""
        return self.kind in ("cast", "turn") or (self.arms is not None and self.arms.mode == "thrown")


class Orders(NamedTuple):
    own: dict[str, Deed]
    """For those who were given something in particular."""
    others: Deed | None
    """For the rest; with no `kind`, they keep to their standing tactics."""

    def deed(self, table: Table, hero: str) -> Deed:
        deed = self.own.get(hero) or self.others or Deed("")
        return deed if deed.kind else deed._replace(kind=kit.tactic(table, hero))

    def repeated(self) -> "Orders":
        """For the later rounds of a `fight`, in which nobody holds back."""
        own = {hero: deed for hero, deed in self.own.items() if not deed.is_once}
        return Orders(own, self.others and self.others._replace(holds_ground=False))


def read(battle: Battle, orders: Sequence[Order]) -> Orders:
    """Refuses what cannot be done, before anything is rolled."""
    table = battle.table
    own: dict[str, Deed] = {}
    others = None
    for order in sorted(orders, key=lambda order: not order.actors):
        aim = _kind_named(battle, order)
        if order.act is Act.CAST:
            casting = prepare(table, order, busy=own)
            _assign(table, own, casting.hero, Deed("cast", aim, casting=casting))
        elif order.act is Act.TURN_UNDEAD:
            _assign(table, own, _turner(battle, order), Deed("turn"))
        elif order.tool and order.act in STRIKES:
            for hero, weapon in _wielders(battle, order, own):
                _assign(table, own, hero, Deed("melee" if weapon.mode == "melee" else "missile", aim, weapon))
        elif order.actors:
            heroes = party.named(table, order)
            for hero in heroes:
                _assign(table, own, hero, _plain_deed(table, order, aim, heroes))
        else:
            others = _plain_deed(table, order, aim, party.able(table))
    # A fight that is opened with a gentler spell, or with turning, may end without a blow.
    draws_blood = any(deed.casting and deed.casting.spell.effect == "harm" for deed in own.values())
    if others is None and not (battle.round or draws_blood or any(order.act in STRIKES for order in orders)):
        others = Deed("defend")
    return Orders(own, others or Deed("", holds_ground=True))


def _assign(table: Table, own: dict[str, Deed], hero: str, deed: Deed) -> None:
    """A plain attack gives way to anything more particular; two things that spend cannot share a round."""
    earlier = own.get(hero)
    if earlier and earlier.is_once and deed.is_once:
        raise RefusalError("one-deed-a-round", who=party.name(table, hero))
    if not (earlier and earlier.is_once):
        own[hero] = deed


def _plain_deed(table: Table, order: Order, aim: str, heroes: list[str]) -> Deed:
    if order.act is Act.DEFEND:
        return Deed("defend")
    if order.verb in MISSILE_VERBS:
        weapons = [weapon for hero in heroes for weapon in arms.at_hand(table, hero, "missile")]
        if not any(arms.is_loaded(table, weapon) for weapon in weapons):
            raise RefusalError("nothing-to-shoot", who=party.names(table, heroes))
        return Deed("missile", aim)
    # An order to attack is obeyed, even by those whose standing order is to keep out of it.
    if all(kit.tactic(table, hero) in ("defend", "hold") for hero in heroes):
        return Deed("melee", aim)
    return Deed("", aim)


def _kind_named(battle: Battle, order: Order) -> str:
    """The kind in a mixed band that the order's words fit best: "the shaman", "the goblin boss"."""
    kinds = {foe.kind: foe.monster for foe in battle.standing()}
    if len(kinds) < 2:
        return ""
    words, stems = set(order.words), battle.table.stems

    def fit(kind: str) -> tuple[int, int]:
        names = [set(stems(name)) for name in (kinds[kind].name, *kinds[kind].aliases)]
        return max((len(name & words), -len(name - words)) for name in names)

    best = max(kinds, key=fit)
    return best if fit(best)[0] else ""


def _turner(battle: Battle, order: Order) -> str:
    table = battle.table
    heroes = party.named(table, order) or party.able(table)
    clerics = [hero for hero in heroes if abilities.talents(table, hero).turning]
    if not clerics:
        raise RefusalError("no-cleric")
    if not any(foe.is_a("undead") for foe in battle.standing()):
        raise RefusalError("no-undead")
    fresh = [hero for hero in clerics if f"turned:{hero}" not in battle.marks]
    if not fresh:
        raise RefusalError("turned-already", who=party.names(table, clerics))
    return fresh[0]


def _wielders(battle: Battle, order: Order, own: dict[str, Deed]) -> list[tuple[str, Arms]]:
    """Who uses the weapon that an order names. One that is kept in the hand is equipped."""
    table = battle.table
    seen = thing(table, order.tool)
    if seen.kind != "item" or seen.key not in stock.carried(table):
        raise RefusalError("not-carried", thing=seen.name)
    launchers = [
        each for each in stock.carried_with_tag(table, "missile") if table.item(each).needs == seen.key
    ]
    weapon = arms.of(table, (launchers or [seen.key])[0], thrown=order.verb == "throw")
    _require_usable(battle, weapon)
    if weapon.mode == "thrown":
        heroes = party.named(table, order) or [_thrower(table, weapon, own)]
        return [(hero, weapon) for hero in heroes[: stock.carried(table)[weapon.item]]]
    owners = [hero for hero in party.named(table, order) if weapon.item in stock.held(table, f"@{hero}")]
    heroes = owners or [kit.wearer(table, order, seen)]
    for hero in heroes:
        is_weapon = abilities.slot(table.item(weapon.item)) in ("hand", "missile")
        if is_weapon and weapon.item not in party.sheet(table, hero).equipped:
            kit.put_on(table, kit.wearer(table, Order(Act.EQUIP, actors=(hero,)), seen), weapon.item)
    return [(hero, weapon) for hero in heroes]


def _require_usable(battle: Battle, weapon: Arms) -> None:
    table = battle.table
    if not arms.is_loaded(table, weapon):
        raise RefusalError("no-ammunition", thing=weapon.name)
    if not battle.has_left(weapon.item):
        raise RefusalError("already-thrown", thing=weapon.name)
    has_flame = light.lighting(table) in ("torch", "lantern") or stock.carried_with_tag(table, "firelighter")
    if "fire" in weapon.kinds and "magic" not in weapon.kinds and not has_flame:
        raise RefusalError("no-flame", thing=weapon.name)


def _thrower(table: Table, weapon: Arms, own: dict[str, Deed]) -> str:
    """A weapon is thrown by its owner; a flask by the best shot who is free."""
    heroes = party.require_able(table)
    free = [hero for hero in heroes if hero not in own] or heroes
    owners = [hero for hero in free if not weapon.splash and weapon.item in stock.held(table, f"@{hero}")]
    return max(owners or free, key=lambda hero: party.modifier(table, hero, "dex"))
