"""Words that the narrator would misuse, or that promise what no key brings about."""

from collections.abc import Iterator

from soloplunder.authoring.check.walking import Contents
from soloplunder.module.diagnostics import Problem
from soloplunder.module.types.people import Group
from soloplunder.module.types.places import Exit


def problems(contents: Contents) -> Iterator[Problem]:
    for where, way in contents.tables(Exit):
        if isinstance(way.door, str) and (fix := _lacking(way, way.door.lower().partition(" ")[0])):
            message = f'"{way.door}" is only what the door is called, and it opens like any other'
            yield Problem("wording", (*where, "door"), message, f"add {fix}", "warning")
    for where, group in contents.tables(Group):
        if group.doing.endswith(".") and group.doing[0].isupper():
            message = 'this is a sentence, but will be told after "is" or "are"'
            yield Problem("wording", (*where, "doing"), message, 'write it like "playing dice"', "warning")


def _lacking(way: Exit, first_word: str) -> str:
    match first_word:
        case "locked" if not (way.key or way.lock or way.when):
            return 'lock = true, or key = "ITEM"'
        case "stuck" | "jammed" if not way.stuck:
            return "stuck = true"
        case "secret" | "hidden" | "concealed" if not (way.secret or way.one_way or way.when):
            return 'secret = "ID", and a secret of that id'
    return ""
