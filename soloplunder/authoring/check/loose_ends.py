"""Things that are defined but never come into play, and things that play needs but that are left out."""

from collections.abc import Iterable, Iterator

from soloplunder.authoring.check.walking import Contents
from soloplunder.module import catalogue
from soloplunder.module.compiling.directory import sections_of
from soloplunder.module.diagnostics import Problem
from soloplunder.module.notation import read_lot
from soloplunder.module.types.places import Barrier, Secret
from soloplunder.module.types.rules import Effects
from soloplunder.module.types.scalars import Notation, Refers

_HOW_TO_USE = {
    Refers.ITEM: 'put it somewhere with items = ["{}"]',
    Refers.MONSTER: 'put it in a group with members = ["{}"], or in a table',
    Refers.GROUP: 'place it with at = "...", or bring it with a rule or a table',
    Refers.TABLE: 'name it in "wandering" or "challenges", or make it public = true',
    Refers.TRAP: 'name it in a row of a table, as trap = "{0}"; a trap in one room is [rooms.ID.secrets.{0}]',
    Refers.OBSTACLE: 'name it on an exit, a path or a row of a table, as obstacle = "{}"',
    Refers.ZONE: 'give a place zone = "{}"',
    Refers.FACTION: 'give a group faction = "{}"',
    Refers.ENDING: 'give a rule end = "{}"',
}


def problems(contents: Contents) -> Iterator[Problem]:
    for kind, advice in _HOW_TO_USE.items():
        (section,) = sections_of(kind)
        used = {key for _, key in contents.marked(kind)} | set(_otherwise_used(kind, contents))
        for key in getattr(contents.module, section):
            if key not in used:
                message = f'the {kind.value} "{key}" never comes into play'
                yield Problem("unused", (section, key), message, advice.format(key), "warning")
    yield from _untold_secrets(contents)


def _otherwise_used(kind: Refers, contents: Contents) -> Iterable[str]:
    """Ids that count as used without a plain reference to them."""
    module = contents.module
    moved = [thing for _, effects in contents.tables(Effects) for thing in effects.move]
    match kind:
        case Refers.ITEM:
            return [*moved, *_in_lots(contents, Notation.ITEM_LOT), *catalogue.gear()]
        case Refers.MONSTER:
            return [*_in_lots(contents, Notation.MONSTER_LOT), *catalogue.bestiary()]
        case Refers.GROUP:
            return [*moved, *(key for key, group in module.groups.items() if group.at)]
        case Refers.TABLE:
            return [key for key, table in module.tables.items() if table.public]
        case Refers.ENDING:
            return ["won", "lost"]
    return []


def _in_lots(contents: Contents, mark: Notation) -> Iterator[str]:
    return (read_lot(lot).id for _, lot in contents.marked(mark))


def _untold_secrets(contents: Contents) -> Iterator[Problem]:
    hiding = {barrier.secret for _, barrier in contents.tables(Barrier)}
    for where, secret in contents.tables(Secret):
        shows_something = secret.items or secret.trap or f"{where[1]}.{where[-1]}" in hiding
        if not (secret.reveal or shows_something):
            fix = 'say what is found, with reveal = "..."'
            yield Problem(
                "empty-secret", where, "finding this secret tells the player nothing", fix, "warning"
            )
