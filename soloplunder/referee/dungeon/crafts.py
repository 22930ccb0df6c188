"""Work that takes one character's Turn: picking, forcing, listening, disarming and tending.

Each function checks an order and returns the work, so that nothing is rolled until the whole line is allowed.
"""

from collections.abc import Callable

from soloplunder.module.types.places import Exit, Secret
from soloplunder.referee import bands, conditions, fixtures, harm, party, secrets, stock, ways
from soloplunder.referee.dungeon import doors, traps
from soloplunder.referee.encounters import obstacles
from soloplunder.referee.sight.view import thing, view
from soloplunder.referee.table import Table
from soloplunder.world.events import Roll
from soloplunder.world.orders import Order
from soloplunder.world.records.places import Blocked, Known
from soloplunder.world.refusal import RefusalError
from soloplunder.world.view import Thing

Work = Callable[[str], None]
"""Given the character who does it."""


def pick(table: Table, order: Order) -> Work:
    door = doors.in_order(table, order, "locked")
    name = door.thing.name
    if "locked" not in door:
        raise RefusalError("not-locked", thing=name)
    if door.spec.lock is False:
        if order.verb == "pick":
            raise RefusalError("cannot-pick", thing=name)
        raise RefusalError.worded(door.spec.otherwise, "locked-fast", thing=name)
    if not stock.carried_with_tag(table, "lockpicks"):
        raise RefusalError("no-lockpicks", thing=name)

    def work(hero: str) -> None:
        difficulty = _stated(door.spec.lock) or table.rules.crafts.pick
        picked = _attempt(table, hero, "pick", "dex", difficulty, door.thing).passed
        if picked:
            fixtures.change(table, door.fixture, add="unlocked")
        table.tell("picked" if picked else "pick-failed", thing=name)

    return work


def force(table: Table, order: Order) -> Work:
    door = doors.in_order(table, order, "stuck", "locked")
    name, rules = door.thing.name, table.rules.crafts
    if "shut" not in door:
        raise RefusalError("already-open", thing=name)
    if not conditions.hold(table, door.spec.when) or ("locked" in door and door.spec.lock is False):
        raise RefusalError.worded(door.spec.otherwise, "cannot-force", thing=name)
    if "locked" not in door and "stuck" not in door:
        raise RefusalError("no-need-to-force", thing=name)
    stuck = (_stated(door.spec.stuck) or rules.force) if "stuck" in door else 0
    locked = (_stated(door.spec.lock) or rules.pick) + rules.force_lock_penalty if "locked" in door else 0

    def work(hero: str) -> None:
        bonus = rules.crowbar_bonus if "crowbar" in stock.carried(table) else 0
        if not _attempt(table, hero, "force", "str", max(stuck, locked), door.thing, bonus).passed:
            table.tell("force-failed", thing=name)
            return
        for state in ("unstuck", *(["unlocked", "broken"] if locked else [])):
            fixtures.change(table, door.fixture, add=state)
        table.tell("forced", thing=name)
        if opened := doors.of(table, thing(table, door.thing.id)):
            doors.swing_open(table, opened, hero, quietly=True)

    return work


def listen(table: Table, order: Order) -> Work:
    named = ways.find(table, order.target)
    everywhere = ways.visible(table, table.here) if table.place else []
    routes = [named] if named else [r for r in everywhere if r.direction == order.side] or everywhere

    def work(hero: str) -> None:
        who = party.name(table, hero)
        table.tell("listens-at" if named else "listens", who=who, thing=ways.name(named) if named else "")
        keen = party.test(table, hero, "listen", "wil", table.rules.crafts.listen, about=table.here).passed
        heard = [_hear(table, route) for route in routes] if keen else []
        if not any(heard):
            table.tell("hears-nothing")

    return work


def disarm(table: Table, order: Order) -> Work:
    trap = _known_trap(table, order)
    secret_id = trap.id[1:]
    secret = table.module.traps[trap.key] if trap.kind == "obstacle" else secrets.get(table, secret_id)
    if trap.kind == "find" and not secrets.is_armed(table, secret_id, secret):
        raise RefusalError("already-harmless", thing=trap.name)
    if secret.disarm is False:
        raise RefusalError("cannot-disarm", thing=trap.name)
    return lambda hero: _disarm(table, hero, trap, secret)


def tend(table: Table, order: Order) -> Work:
    """Anyone can bring round someone who is down. With a bandage, any wound can be helped."""
    bandages = stock.carried_with_tag(table, "bandage")
    sheets = {hero: party.sheet(table, hero) for hero in party.living(table)}
    in_need = [hero for hero, each in sheets.items() if each.hp < (each.max_hp if bandages else 1)]
    if not in_need:
        raise RefusalError("nobody-to-tend")
    patient = min(in_need, key=lambda hero: (f"@{hero}" != order.target, sheets[hero].hp))

    def work(hero: str) -> None:
        names = {"who": party.name(table, hero), "patient": party.name(table, patient)}
        if not bandages or bandages[0] not in stock.carried(table):
            harm.heal(table, patient, 1 - party.sheet(table, patient).hp)
            table.tell("tended", **names)
            return
        stock.spend(table, bandages[0])
        harm.heal(table, patient, table.dice.roll("healing", table.rules.harm.bandage, actor=patient))
        table.tell(
            "bandaged" if hero != patient else "bandaged-self",
            hp=party.sheet(table, patient).hp,
            max_hp=sheets[patient].max_hp,
            **names,
        )

    return work


def _attempt(
    table: Table, hero: str, craft: str, ability: str, difficulty: int, on: Thing, bonus: int = 0
) -> Roll:
    table.tell(f"{craft}-attempt", who=party.name(table, hero), thing=on.name)
    return party.test(table, hero, craft, ability, difficulty, about=on.id, bonus=bonus)


def _disarm(table: Table, hero: str, trap: Thing, secret: Secret) -> None:
    rules = table.rules.crafts
    roll = _attempt(table, hero, "disarm", "dex", _stated(secret.disarm) or rules.disarm, trap)
    in_the_way = trap.kind == "obstacle"
    if roll.passed:
        table.tell("disarmed", thing=trap.name)
        if in_the_way:
            obstacles.overcome(table)
        else:
            table.state.edit(Known, trap.id[1:], disarmed=True)
    elif party.margin(roll) > -rules.disarm_mishap:
        table.tell("disarm-failed", thing=trap.name)
    elif not in_the_way:
        traps.spring(table, trap.id[1:], hero)
    elif table.state.get(Blocked).trap:
        obstacles.risk_trap(table, [hero], surely=True)


def _known_trap(table: Table, order: Order) -> Thing:
    """The trap that is named, or on the thing named, or the first that is known and still armed."""
    known = [seen for seen in view(table).scene.things if "trap" in seen.states]
    target = view(table).things.get(order.target)
    if target and target.kind != "place":
        known = [
            trap for trap in known if target.id in (trap.id, trap.on) or (trap.at and trap.at == target.at)
        ]
    if not known:
        raise RefusalError("no-known-trap")
    return min(known, key=lambda trap: "disarmed" in trap.states or "sprung" in trap.states)


def _hear(table: Table, route: ways.Route) -> bool:
    hint = route.spec.hint if isinstance(route.spec, Exit) else ""
    beyond = [
        band for band in bands.at(table, route.to) if bands.get(table, band).state in ("awake", "asleep")
    ]
    if not isinstance(route.spec, Exit) or not (hint or beyond):
        return False
    if hint:
        table.tell("heard-hint", direction=route.direction)
        table.prose(hint)
    else:
        asleep = bands.get(table, beyond[0]).state == "asleep"
        sound = "breathing" if asleep else "voices" if bands.speaks(table, beyond[0]) else "movement"
        table.tell(f"heard-{sound}", direction=route.direction)
    return True


def _stated(difficulty: int | bool | None) -> int:
    return 0 if isinstance(difficulty, bool) or difficulty is None else difficulty
