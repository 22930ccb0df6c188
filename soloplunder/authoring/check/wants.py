"""Wants that no gift could meet."""

from collections.abc import Iterator

from soloplunder.authoring.check.walking import Contents
from soloplunder.module import catalogue
from soloplunder.module.compiling.spelling import as_name, closest, suggestion
from soloplunder.module.diagnostics import Problem
from soloplunder.module.limits import MAX_ERRORS
from soloplunder.module.types.creatures import Monster
from soloplunder.module.types.people import Group

_ADVICE = (
    'name an item, or a tag such as "coin", "food" or "treasure"; for a deed, '
    'say it in a rule with topics = ["want"], and reward it in one with when = [...]'
)


def problems(contents: Contents) -> Iterator[Problem]:
    items = catalogue.gear() | contents.module.items
    goods = {"treasure", *items, *(tag for item in items.values() for tag in item.tags)}
    goods.update(want for monster in catalogue.bestiary().values() for want in monster.wants)
    wanting = [(where, group.wants) for where, group in contents.tables(Group)]
    wanting += [(where, monster.wants) for where, monster in contents.tables(Monster)]
    unmet = [
        ((*where, "wants", n), want)
        for where, wants in wanting
        for n, want in enumerate(wants)
        if want not in goods
    ]
    for where, want in unmet[:MAX_ERRORS]:
        message = f'"{as_name(want)}" is not an item or the tag of one, but will be asked for as a gift'
        yield Problem(
            "unknown-want", where, message, suggestion(closest(want, sorted(goods)), ()) or _ADVICE, "warning"
        )
