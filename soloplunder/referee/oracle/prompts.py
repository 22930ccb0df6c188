"""Dice and word tables that the player rolls for themselves."""

from soloplunder.module.notation import NotationError, read_dice
from soloplunder.referee.encounters import challenges
from soloplunder.referee.oracle.vocabulary import vocabulary
from soloplunder.referee.table import Table
from soloplunder.world.orders import Order
from soloplunder.world.refusal import RefusalError


def roll(table: Table, order: Order) -> None:
    text = order.text.strip(" .!?").lower().removeprefix("a ")
    if text.startswith("on ") or not any(letter.isdigit() or letter == "%" for letter in text):
        _roll_on(table, text.removeprefix("on "))
        return
    try:
        dice = read_dice(text)
    except NotationError as error:
        raise RefusalError("roll-bad-dice", cause=str(error)) from None
    table.tell("rolled", total=table.dice.roll("player", str(dice)))


def inspire(table: Table, order: Order) -> None:
    """From the table that is named, or else an action and a theme."""
    named = _table_named(table, order.text, list(vocabulary().tables))
    words = [_word(table, name) for name in ([named] if named else ["action", "theme"])]
    table.tell("inspiration", words=", ".join(words))


def _roll_on(table: Table, wanted: str) -> None:
    """A table that would spoil is refused exactly as one that does not exist."""
    public = [table_id for table_id, rows in table.module.tables.items() if rows.public]
    name = _table_named(table, wanted, [*public, *vocabulary().tables])
    if name in public:
        row = challenges.row_of(table, name, "player")[1]
        table.tell(
            "rolled-on",
            table=name,
            result=row.text or (table.monster(row.monster).name if row.monster else "-"),
        )
    elif name:
        table.tell("rolled-on", table=name, result=f"{_word(table, name)}.")
    else:
        raise RefusalError("roll-what", tables=(*public, *vocabulary().tables))


def _table_named(table: Table, text: str, names: list[str]) -> str:
    said = set(table.stems(text.replace("-", " "))) | set(text.lower().split())
    return next(
        (
            name
            for name in names
            if name in said or set(table.stems(name.replace("-", " ")) or [name]) <= said
        ),
        "",
    )


def _word(table: Table, name: str) -> str:
    words = vocabulary().tables[name]
    return words[min(table.dice.roll("inspiration", f"1d{len(words)}", about=name), len(words)) - 1]
