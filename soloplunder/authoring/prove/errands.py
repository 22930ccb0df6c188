"""Doing one deed in the rehearsal, once the party is at the spot and has what it takes."""

from collections.abc import Callable, Iterator
from functools import partial

from soloplunder.authoring.prove.deeds import Deed
from soloplunder.authoring.prove.rehearsal import Rehearsal
from soloplunder.module.types.places import Exit
from soloplunder.module.types.rules import Rule
from soloplunder.referee import bands, purse, secrets, stock, ways
from soloplunder.referee.dungeon import doors, floorplan
from soloplunder.referee.pointcrawl.costs import FULLY_EXPLORED
from soloplunder.world.orders import Act
from soloplunder.world.records.places import Blocked, Timers
from soloplunder.world.view import Thing

_TRIES_AT_A_WAY = 12
_TRIGGERS = {"open": Act.OPEN, "take": Act.TAKE, "use": Act.USE, "rest": Act.REST, "turn": Act.WAIT}

Attempt = Callable[[], object]


def attempts(game: Rehearsal, deed: Deed) -> Iterator[Attempt]:
    """Ways to try it, of which the solver keeps the first that works."""
    match deed.how:
        case "take":
            yield lambda: _take(game, deed.subject, deed.item)
        case "search":
            yield from _searches(game, deed.subject)
        case "rule" if deed.rule:
            yield from _triggerings(game, deed, deed.rule)
        case "fight":
            yield lambda: _plunder(game, deed.subject, deed.item)
        case "free" | "hire" | "talk":
            yield lambda: _on(game, deed.how, Act(deed.how), f"&{deed.subject}")
        case "buy":
            yield lambda: _buy(game, deed.item)
        case "leave":
            yield lambda: game.do("leave", Act.LEAVE)
        case "given":
            yield lambda: None


def take_way(game: Rehearsal, route: ways.Route) -> bool:
    """Through whatever stops the party on it."""
    table, origin = game.table, game.table.here
    if not (_bring_into_sight(game, route.id) and _unfasten(game, route.id)):
        return False
    words = route.direction if isinstance(route.spec, Exit) else f"take the {ways.name(route)}"
    for _ in range(_TRIES_AT_A_WAY):
        if table.ended or (table.here != origin and table.place is not None):
            break
        if table.state.get(Blocked).obstacle and not _overcome(game):
            return False
        if not (
            game.do(words, Act.GO, route.id) if table.here == origin else game.do("continue", Act.ONWARD)
        ):
            return False
    return table.here == route.to


def _on(game: Rehearsal, verb: str, act: Act, thing_id: str) -> bool:
    thing = _thing(game, thing_id)
    return thing is not None and game.do(f"{verb} {thing.name}", act, thing.id)


def _thing(game: Rehearsal, thing_id: str) -> Thing | None:
    """`/ITEM` stands for that item, whoever holds it."""
    things = game.session.view.things
    if thing_id.startswith("/"):
        return next(
            (thing for thing in things.values() if thing.kind == "item" and thing.key == thing_id[1:]), None
        )
    return things.get(thing_id)


def _bring_into_sight(game: Rehearsal, thing_id: str) -> bool:
    for _ in range(FULLY_EXPLORED):
        if _thing(game, thing_id) is None and not game.table.in_dungeon:
            game.do("explore", Act.EXPLORE)
    return _thing(game, thing_id) is not None


def _unfasten(game: Rehearsal, thing_id: str) -> bool:
    for state, verb, act in (
        ("locked", "unlock", Act.UNLOCK),
        ("locked", "force", Act.FORCE),
        ("stuck", "force", Act.FORCE),
    ):
        thing = _thing(game, thing_id)
        if thing and state in thing.states:
            needs_picking = act is Act.UNLOCK and not _has_key(game, thing)
            _on(game, "pick the lock of" if needs_picking else verb, act, thing_id)
    thing = _thing(game, thing_id)
    return thing is not None and {"locked", "stuck"}.isdisjoint(thing.states)


def _has_key(game: Rehearsal, locked: Thing) -> bool:
    door = doors.of(game.table, locked)
    return door is not None and door.spec.key in stock.carried(game.table)


def _overcome(game: Rehearsal) -> bool:
    table = game.table
    obstacle = table.module.obstacles[table.state.get(Blocked).obstacle]
    for words in (rule.keywords[0] for rule in obstacle.approaches.values() if rule.keywords):
        if game.say(words) and not table.state.get(Blocked).obstacle:
            return True
    feats = table.rules.rulings.feats
    return any(game.do(f"{feat} {obstacle.name}", Act.IMPROVISE, verb=feat) for feat in feats)


def _take(game: Rehearsal, holder: str, item: str) -> None:
    if holder != game.table.here and _bring_into_sight(game, holder) and _unfasten(game, holder):
        for _ in range(2):
            if (container := _thing(game, holder)) and "shut" in container.states:
                _on(game, "open", Act.OPEN, holder)
    for _ in range(2):
        if thing := _thing(game, f"{holder}/{item}"):
            game.do(f"take {thing.name}", Act.TAKE, thing.id)


def _plunder(game: Rehearsal, band_id: str, item: str) -> None:
    game.fight(band_id)
    _take(game, game.table.here, item)


def _buy(game: Rehearsal, item: str) -> None:
    _afford(game, game.table.item(item).value * 2)
    game.say(f"buy {game.table.item(item).name}")


def _afford(game: Rehearsal, gold: float) -> None:
    """The proof supposes that the party has found the money."""
    if short := max(0, round(gold - purse.gold(game.table) + 0.5)) if gold > 0 else 0:
        stock.add(game.table, next(iter(stock.holders(game.table))), "pp", -(-short // 5))
        game.gold_supposed += short


def _searches(game: Rehearsal, secret_id: str) -> Iterator[Attempt]:
    secret = secrets.get(game.table, secret_id)

    def by_words(line: str) -> None:
        if secret.feature is None or _bring_into_sight(game, secret.feature):
            game.say(line)

    def by_luck() -> None:
        if secret.feature:
            _bring_into_sight(game, secret.feature)
        for _ in range(floorplan.of(game.table.place).area):
            if secrets.depth(game.table, secret_id) or not game.do(
                "search", Act.SEARCH, secret.feature or ""
            ):
                break
        game.do("search the clue", Act.SEARCH, f"?{secret_id}")

    for keyword in secret.keywords[:1]:
        yield from (partial(by_words, line) for line in (f"search {keyword}", keyword))
    yield by_luck


def _triggerings(game: Rehearsal, deed: Deed, rule: Rule) -> Iterator[Attempt]:
    def attempt(trigger: Attempt) -> None:
        if deed.subject and not _bring_into_sight(game, deed.subject):
            return
        _afford(game, -rule.gp)
        trigger()
        for _ in range(rule.after):
            if game.table.ended or not game.table.state.get(Timers).due:
                break
            game.do("wait", Act.WAIT)

    yield from (partial(attempt, trigger) for trigger in _triggers(game, deed, rule))


def _triggers(game: Rehearsal, deed: Deed, rule: Rule) -> Iterator[Attempt]:
    table = game.table
    yield from (partial(game.say, keyword) for keyword in rule.keywords)
    for topic in rule.topics[:1]:
        yield partial(
            game.do, f"ask about {topic}", Act.ASK_ABOUT, deed.subject, text=topic, words=table.stems(topic)
        )
    if rule.on in ("fact", "take", "enter"):
        yield lambda: None
    if rule.on == "leave" and deed.where[0] == "rules":
        yield lambda: game.do("leave", Act.LEAVE)
    elif rule.on in ("enter", "leave", "cross") and table.place:
        for route in ways.visible(table, table.here):
            yield partial(_step_out, game, route, and_back=rule.on == "enter")
    elif rule.on == "touch":
        yield lambda: game.do("move it", Act.SEARCH, deed.subject, manner="move")
    elif rule.on == "fight":
        yield from (
            partial(game.fight, band) for band in bands.present(table) if deed.subject in ("", f"&{band}")
        )
    elif (act := _TRIGGERS.get(rule.on or "")) and deed.subject and rule.on not in ("rest", "turn"):
        yield lambda: _unfasten(game, deed.subject) and _on(game, act, act, deed.subject)
    elif act:
        yield lambda: game.do(act, act)


def _step_out(game: Rehearsal, route: ways.Route, *, and_back: bool) -> None:
    if take_way(game, route) and and_back and (back := ways.find(game.table, route.arrives_by)):
        take_way(game, back)
