"""Proving that an adventure can be won, by winning it with loaded dice; and costing the trip."""

from itertools import groupby

from soloplunder.authoring.check.walking import Contents
from soloplunder.authoring.prove.deeds import WIN, all_deeds
from soloplunder.authoring.prove.outlook import Outlook
from soloplunder.authoring.prove.rehearsal import OutOfPatienceError, Rehearsal
from soloplunder.authoring.prove.solver import Solver
from soloplunder.errors import UserError
from soloplunder.module.diagnostics import Problem
from soloplunder.module.types.adventure import Module, sets_goal
from soloplunder.referee import party, stock, upkeep

_ORDERS_AT_LEAST = 3000
_ORDERS_A_PLACE = 20


def report(contents: Contents, *, route: bool = False) -> list[Problem]:
    """For a module with no other errors."""
    module = contents.module
    try:
        game = Rehearsal(
            module, _ORDERS_AT_LEAST + _ORDERS_A_PLACE * (len(module.rooms) + len(module.regions))
        )
    except UserError:
        message = "the adventure cannot be won: its rules set each other off in a circle as it begins"
        return [
            Problem("unwinnable", ("start",), message, "look for fact rules with repeat that undo each other")
        ]
    food = sum(stock.carried(game.table)[item] for item in stock.carried_with_tag(game.table, upkeep.FOOD))
    outlook = Outlook(all_deeds(game.table, contents))
    if not outlook.can_meet(WIN):
        return [_hopeless(module, outlook)]
    try:
        won = Solver(game, outlook).win()
    except OutOfPatienceError:
        won = False
    if not won:
        message = "not proven: nothing rules a win out, but no way to one was found"
        return [Problem("not-proven", ("start",), message, "play it through, or try playtest", "warning")]
    return [*_costing(game, food), *([_route(game)] if route else [])]


def _hopeless(module: Module, outlook: Outlook) -> Problem:
    if not sets_goal(module):
        message = "there is nothing to win: no rule ends in a win, and no treasure can be had"
        fix = 'add a rule with end = "won", or an item with a value'
        if module.goal:
            return Problem("unwinnable", ("goal",), message, fix)
        return Problem("nothing-to-win", ("start",), message, fix, "warning")
    deed = next(deed for deed in outlook.every if WIN in deed.gives)
    lacking = next(need for need in deed.needs if not outlook.can_meet(need))
    fact = (
        f"the party can never meet {lacking[5:]}"
        if lacking.startswith("!")
        else f'"{lacking}" can never hold'
    )
    fix = "give the party a way to bring that about that does not itself depend on it"
    return Problem("unwinnable", deed.where, f"the adventure cannot be won: {fact}", fix)


def _costing(game: Rehearsal, food: int) -> list[Problem]:
    table = game.table
    clock = table.rules.clock
    dark = sum(step.turns for step in game.steps if not step.lit)
    rests = table.turn // table.rules.rest.active_watches
    meals = (table.turn + rests) // (clock.turns_a_watch * clock.watches_a_day) * len(party.living(table))
    money = f" and {game.gold_supposed} gp" if game.gold_supposed else ""
    turns = "1 Turn" if table.turn == 1 else f"{table.turn} Turns"
    summary = (
        f"It can be won, given good dice{money}. The way found takes {turns}.\n"
        f"  Turns of light: {dark} needed, {game.light_carried} carried at the start.\n"
        f"  Rations: {meals} needed, {food} carried at the start."
    )
    found = [Problem("winnable", (), summary, severity="note")]
    can_restock = any(place.safe for place in (*table.module.rooms.values(), *table.module.regions.values()))
    for what, needed, carried in (("Turns of light", dark, game.light_carried), ("rations", meals, food)):
        if needed > carried and not can_restock:
            message = f"winning takes {needed} {what}, and the party sets out with {carried}"
            fix = "give the party more, leave some on the way, or add a safe place to buy it"
            found.append(Problem("short-of-supplies", ("start",), message, fix, "warning"))
    return found


def _route(game: Rehearsal) -> Problem:
    rows = []
    for place, steps in groupby(game.steps, lambda step: step.place):
        orders = [words for words, _ in groupby(step.words for step in steps)]
        rows.append(f"  {game.table.place_name(place)}: {'; '.join(orders)}")
    return Problem("route", (), "\n".join(["A way to win:", *rows]), severity="note")
