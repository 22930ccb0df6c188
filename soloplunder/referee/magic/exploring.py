"""Spells for getting about: light, detection, doors, obstacles and the way.

Whether one is allowed never depends on a secret, and what it learns of one is told only as a clue.
"""

from collections import deque

from soloplunder.module.types.gear import Item
from soloplunder.module.types.magic import Spell
from soloplunder.module.types.places import Secret
from soloplunder.referee import conditions, fixtures, party, secrets, stock, ways
from soloplunder.referee import light as lamps
from soloplunder.referee.dungeon import doors
from soloplunder.referee.encounters import obstacles
from soloplunder.referee.magic.working import Casting, Work, duration
from soloplunder.referee.sight.scene import scene
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.events import Described
from soloplunder.world.records.fighting import Wards
from soloplunder.world.records.party import Flame
from soloplunder.world.records.places import Blocked, Visit
from soloplunder.world.refusal import RefusalError


def light(table: Table, casting: Casting) -> Work:
    def work() -> None:
        was_dark, turns = lamps.is_dark(table), duration(table, casting)
        table.state.edit(Flame, magic_until=table.turn + turns, doused=False)
        table.tell("magic-light", turns=turns)
        if was_dark:
            table.emit(Described(scene=scene(table), occasion="look"))

    return work


def detect(table: Table, casting: Casting) -> Work:
    def work() -> None:
        spell, in_sight = casting.spell, view(table).things
        found = [
            secret_id
            for secret_id, secret in secrets.still_hidden(table).items()
            if not secrets.depth(table, secret_id)
            and (secret.feature is None or secret.feature in in_sight)
            and _answers(table, spell, secret_id, secret)
        ]
        glowing = "magic" in spell.finds and _show_enchantments(table)
        for secret_id in found:
            secrets.disclose(table, secret_id, "clue", party.name(table, casting.hero))
        if not (found or glowing):
            table.tell("detects-nothing")

    return work


def knock(table: Table, casting: Casting) -> Work:
    """It undoes the lock and leaves the opening, and any trap on that, to the party."""
    door = doors.in_order(table, casting.order, "locked", "stuck")
    name = door.thing.name
    if "locked" not in door and "stuck" not in door:
        raise RefusalError("not-locked", thing=name)
    if ("locked" in door and door.spec.lock is False) or not conditions.hold(table, door.spec.when):
        raise RefusalError("knock-defied", thing=name)

    def work() -> None:
        for state in ("unlocked", "unstuck"):
            fixtures.change(table, door.fixture, add=state)
        table.tell("knocked", thing=name)

    return work


def hold(table: Table, casting: Casting) -> Work:
    if not table.in_dungeon:
        raise RefusalError("nothing-to-hold")

    def work() -> None:
        turns = duration(table, casting)
        table.state.edit(Wards, sealed=table.here, sealed_until=table.turn + turns)
        table.tell("sealed", turns=turns)

    return work


def levitate(table: Table, casting: Casting) -> Work:
    """Past a trap in the way, or an obstacle unless its tags show that height is no help."""
    blocked = table.state.get(Blocked)
    if not (blocked.obstacle or blocked.trap):
        raise RefusalError("nothing-to-float-over")
    obstacle = table.module.obstacles.get(blocked.obstacle)
    if obstacle and obstacle.tags and set(obstacle.tags).isdisjoint(casting.spell.only):
        raise RefusalError("cannot-float-past", thing=obstacle.name)
    return lambda: obstacles.overcome(table)


def find_the_way(table: Table, casting: Casting) -> Work:
    def work() -> None:
        table.state.edit(Wards, guided_until=table.turn + duration(table, casting))
        route = _toward_the_unknown(table) if table.place else None
        if route is None:
            table.tell("way-circles")
        else:
            table.tell(
                "way-shown" if route.direction else "way-shown-path", way=route.direction or ways.name(route)
            )

    return work


def _answers(table: Table, spell: Spell, secret_id: str, secret: Secret) -> bool:
    items = [table.item(item) for item in stock.held(table, f"?{secret_id}")]
    told = set(table.stems(f"{secret.name} {secret.clue} {secret.partial} {secret.reveal}"))
    natures = {
        "traps": secrets.is_armed(table, secret_id, secret),
        "doors": any(route.spec.secret == secret_id for route in ways.routes(table, table.here)),
        "treasure": bool(items),
        "magic": any(map(_is_enchanted, items))
        or not told.isdisjoint(table.stems(" ".join(spell.telltales))),
    }
    return any(natures[quarry] for quarry in spell.finds)


def _is_enchanted(item: Item) -> bool:
    return bool(item.bonus or item.spell) or "magic" in item.tags or "cursed" in item.tags


def _show_enchantments(table: Table) -> bool:
    """Of what is in sight or carried. Returns whether there were any."""
    things = view(table).things.values()
    items = [table.item(key) for key in dict.fromkeys(seen.key for seen in things if seen.kind == "item")]
    cursed = tuple(item.name for item in items if "cursed" in item.tags)
    sound = [item.name for item in items if _is_enchanted(item) and item.name not in cursed]
    sound += [seen.name for seen in things if seen.kind in ("feature", "obstacle") and "magic" in seen.tags]
    if sound:
        table.tell("detects-magic", things=tuple(sound))
    if cursed:
        table.tell("detects-curse", things=cursed)
    return bool(sound or cursed)


def _toward_the_unknown(table: Table) -> ways.Route | None:
    """The first step to the nearest way that the party has seen and not taken."""
    queue: deque[tuple[str, ways.Route | None]] = deque([(table.here, None)])
    reached = {table.here}
    while queue:
        place, first = queue.popleft()
        for route in ways.visible(table, place):
            if not table.state.get(Visit, route.to).number:
                return first or route
            if route.to not in reached:
                reached.add(route.to)
                queue.append((route.to, first or route))
    return None
