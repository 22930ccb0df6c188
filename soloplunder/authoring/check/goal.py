"""A goal or a winning ending that no rule brings about, so that any treasure wins instead."""

import re
from collections.abc import Iterator

from soloplunder.authoring.check.walking import Contents
from soloplunder.module.compiling.guesses import guesses
from soloplunder.module.diagnostics import KeyPath, Problem
from soloplunder.module.types.adventure import Module, sets_goal


def problems(contents: Contents) -> Iterator[Problem]:
    module = contents.module
    words = set(re.findall(r"\w+", module.goal.lower()))
    ending = next((key for key, ending in module.endings.items() if ending.won), "")
    # Leaving with treasure is a goal of this kind, and is told with the ending "won".
    is_plunder = not words.isdisjoint(guesses().plunder) and ending in ("", "won")
    if is_plunder or not (module.goal or ending) or sets_goal(module):
        return
    where: KeyPath = ("goal",) if module.goal else ("endings", ending)
    message = "no rule ends in a win, so leaving with any treasure at all wins"
    prize, end = _prize(module, words), ending or "won"
    fix = f'add [rules.win] with on = "leave", when = ["has {prize}"] and end = "{end}"'
    yield Problem("no-winning-rule", where, message, fix, "warning")


def _prize(module: Module, words: set[str]) -> str:
    """The item or group that the goal speaks of."""
    return next((key for key in (*module.items, *module.groups) if key.split("-")[-1] in words), "ITEM")
