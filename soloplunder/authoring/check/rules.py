"""Rules that can never fire, and keys that do nothing where they stand."""

from collections.abc import Iterator

from soloplunder.authoring.check.walking import Contents
from soloplunder.module.diagnostics import KeyPath, Problem
from soloplunder.module.types.places import Feature, Room, Secret, Wandering
from soloplunder.module.types.rules import Rule
from soloplunder.module.types.scalars import Refers


def problems(contents: Contents) -> Iterator[Problem]:
    for where, rule in contents.tables(Rule):
        yield from _check_trigger(rule, where)
        yield from _idle(where, _idle_in_rule(rule, where))
    for where, feature in contents.tables(Feature):
        yield from _idle(where, _idle_in_feature(feature, where))
    for where, wandering in contents.tables(Wandering):
        if where == ("wandering",) and not wandering.table and not contents.marked(Refers.TABLE):
            yield from _idle(where, {"chance": 'there is no "table" of what comes'})
    for where, room in contents.tables(Room):
        yield from _check_distances(room, where)
    for where, secret in contents.tables(Secret):
        if secret.feature and secret.at is not None:
            yield from _idle(where, {"at": 'a secret with a "feature" is wherever that is'})


def _check_trigger(rule: Rule, where: KeyPath) -> Iterator[Problem]:
    if where[-2] == "approaches" and not rule.keywords:
        fix = 'add keywords, such as ["climb wall"]'
        yield Problem("no-trigger", where, "the player has no way to choose this approach", fix)
    elif not (rule.keywords or rule.topics or rule.on):
        fix = (
            'add on = "fact" to fire it once its facts hold'
            if rule.when
            else 'add "keywords", "topics" or "on"'
        )
        yield Problem("no-trigger", where, "nothing sets this rule off", fix)
    elif rule.on == "fact" and not rule.when:
        message = 'on = "fact" with no "when" fires at once'
        yield Problem("no-effect", (*where, "on"), message, 'add the facts to wait for, in "when"', "warning")


def _idle_in_rule(rule: Rule, where: KeyPath) -> dict[str, str]:
    conditions = {
        "fail": (rule.fail and not rule.test, 'there is no "test" to fail'),
        "difficulty": (rule.difficulty and not (rule.test or rule.save), 'there is no "test" or "save"'),
        "lasts": (rule.lasts and not rule.status, 'there is no "status" to last'),
        "topics": (rule.topics and where[0] != "groups", "only a group can be asked about things"),
    }
    return {key: reason for key, (idle, reason) in conditions.items() if idle}


def _idle_in_feature(feature: Feature, where: KeyPath) -> dict[str, str]:
    idle = {}
    if not (feature.container or feature.leads_to):
        reason = "only a feature with container = true or a leads_to can be shut"
        idle = {key: reason for key in ("key", "lock", "stuck") if getattr(feature, key)}
    if feature.stage and where[0] == "rooms":
        idle["stage"] = "only regions are explored in stages"
    return idle


def _idle(where: KeyPath, reasons: dict[str, str]) -> Iterator[Problem]:
    for key, reason in reasons.items():
        message = f'"{key}" does nothing here: {reason}'
        yield Problem(
            "no-effect", (*where, key), message, "add what it needs, or remove it", "warning", at_key=True
        )


def _check_distances(room: Room, where: KeyPath) -> Iterator[Problem]:
    length = max(room.size)
    sections: dict[str, dict[str, Feature] | dict[str, Secret]] = {
        "features": room.features,
        "secrets": room.secrets,
    }
    for section, things in sections.items():
        for key, thing in things.items():
            if isinstance(thing.at, int) and thing.at > length:
                message = f"{thing.at} feet is outside this room, which is {length} feet long"
                yield Problem(
                    "outside-room", (*where, section, key, "at"), message, "move it, or make the room larger"
                )
