"""What matters in a module: the items and secrets that its locks and rules ask for."""

from soloplunder.module.notation import read_fact, read_lot
from soloplunder.module.types.adventure import Module, all_rules, is_win
from soloplunder.module.types.places import Barrier
from soloplunder.module.types.rules import Rule
from soloplunder.referee import conditions, stock
from soloplunder.referee.rules import firing
from soloplunder.referee.rules.scope import Placed
from soloplunder.referee.table import Table
from soloplunder.world.records.places import Flag

# What a player types to bring each trigger about.
VERBS = {"use": "use", "open": "open", "take": "take", "touch": "move"}


def needed(table: Table) -> frozenset[str]:
    """Ids of items, groups and secrets that something depends on."""
    return table.kept("needed", None, lambda: _needed(table.module))


def holds_something_needed(table: Table, holder: str) -> bool:
    carried = stock.carried(table)
    return any(item in needed(table) and item not in carried for item in stock.held(table, holder))


def is_worth_trying(table: Table, placed: Placed) -> bool:
    """Whether the player could set a rule off now, and would gain by it."""
    rule = placed.rule
    is_on_a_thing = placed.kind not in ("place", "zone", "module")
    can_be_asked_for = bool(rule.keywords or rule.topics or (rule.on in VERBS and is_on_a_thing))
    is_ready = conditions.hold(table, rule.when) and not firing.objection(table, placed)
    return (
        can_be_asked_for and is_ready and not firing.is_spent(table, placed) and _leads_somewhere(table, rule)
    )


def _leads_somewhere(table: Table, rule: Rule) -> bool:
    """Whether it would gain the party something, rather than only hurt it or put a puzzle back."""
    if rule.end:
        return is_win(table.module, rule.end)
    raises_a_flag = any(not table.state.get(Flag, flag).raised for flag in rule.set)
    calms = any(reaction in ("indifferent", "friendly") for reaction in rule.reaction.values())
    once_only_gain = not rule.repeat and bool(rule.items or rule.move or rule.gp > 0 or rule.clear or calms)
    wanted = any(
        read_lot(lot).id in needed(table) and read_lot(lot).id not in stock.carried(table)
        for lot in rule.items
    )
    return raises_a_flag or once_only_gain or wanted or (bool(rule.reveal) and not rule.repeat)


def _needed(module: Module) -> frozenset[str]:
    places = [*module.rooms.values(), *module.regions.values()]
    features = [feature for place in places for feature in place.features.values()]
    barriers: list[Barrier] = [
        *features,
        *module.paths.values(),
        *(e for place in places for e in place.exits.values()),
    ]
    rules = list(all_rules(module))
    facts = [fact for gated in (*barriers, *rules) for fact in gated.when]  # type: ignore[attr-defined]
    facts += [fact for feature in features for fact in feature.appears]
    return frozenset(
        {read_fact(fact).subject for fact in facts}
        | {name for barrier in barriers for name in (barrier.key, barrier.secret) if name}
        | {read_lot(lot).id for rule in rules for lot in (*rule.gear, *rule.spend)}
    )
