"""What an author leaves unsaid of a table's rows, and of who is in a group."""

from soloplunder.module import notation
from soloplunder.module.compiling import Draft
from soloplunder.module.compiling.directory import Directory
from soloplunder.module.compiling.guesses import guesses
from soloplunder.module.compiling.problems import Problems
from soloplunder.module.compiling.spelling import as_heading, as_name, fold
from soloplunder.module.compiling.unknown_ids import definition
from soloplunder.module.diagnostics import KeyPath
from soloplunder.module.types.scalars import Refers

_BESIDE_A_RESULT = frozenset({"text", "roll", "once", "when"})
_SENTENCE_ENDS = tuple(".!?…\"'”’")
_LONGEST_NAME = 4


def read_creatures(draft: Draft, directory: Directory, problems: Problems) -> None:
    for key, table in draft.get("tables", {}).items():
        _number_rows(table)
        if not table.get("public"):  # the player's own tables are lists of words
            _read_rows(table["rows"], ("tables", key, "rows"), directory, problems)
    for key, group in draft.get("groups", {}).items():
        if "members" not in group:
            _fill_group(key, group, directory, problems)


def _number_rows(table: Draft) -> None:
    """Rows with no `roll`, one for each result of the table's dice, are in order."""
    dice, rows = notation.read_dice(table.get("dice", "0")), table["rows"]
    if dice.number and len(rows) == dice.most - dice.least + 1 and not any("roll" in row for row in rows):
        for roll, row in enumerate(rows, dice.least):
            row["roll"] = str(roll)


def _read_rows(rows: list[Draft], where: KeyPath, directory: Directory, problems: Problems) -> None:
    unknown: dict[int, notation.Lot] = {}
    has_monsters = False
    for index, row in enumerate(rows):
        text = row.get("text", "") if row.keys() <= _BESIDE_A_RESULT else ""
        if text.lower() in guesses().nothing:
            del row["text"]
        elif lot := _as_lot(text):
            if monster := _monster(lot.id, (*where, index), directory, problems):
                del row["text"]
                row.update(monster=monster, count=str(lot.amount))
                has_monsters = True
            else:
                unknown[index] = lot
    for index, lot in unknown.items():
        if has_monsters or lot.id != rows[index]["text"]:
            message = f'there is no monster "{lot.id}", so this row is only read out'
            fix = f"{definition(lot.id, Refers.MONSTER, directory)}; or end prose with a full stop"
            problems.warn("row-is-text", (*where, index), message, fix)


def _as_lot(text: str) -> notation.Lot | None:
    """None for what reads as a sentence."""
    if not text or text.endswith(_SENTENCE_ENDS):
        return None
    try:
        lot = notation.read_lot(text)
    except notation.NotationError:
        return None
    return lot if lot.amount.number or len(lot.id.split()) <= _LONGEST_NAME else None


def _monster(name: str, where: KeyPath, directory: Directory, problems: Problems) -> str | None:
    if monster := directory.find(Refers.MONSTER, name):
        return monster
    if monster := directory.nearest_stock(Refers.MONSTER, name):
        message = f'there is no monster "{name}", so the bundled "{monster}" stands in'
        fix = (
            f'write "{monster}"; or, to keep your name for it, {definition(name, Refers.MONSTER, directory)}'
        )
        problems.warn("stand-in", where, message, fix)
    return monster


def _fill_group(key: str, group: Draft, directory: Directory, problems: Problems) -> None:
    """With no members, [groups.ogre] is an ogre, [groups.hermit] a hermit, and [groups.tilly] Tilly."""
    monster = directory.find(Refers.MONSTER, key)
    if monster:
        group["members"] = [monster]
        if fold(key) != fold(monster):
            message = f'"{key}" has no "members", so it is just one {as_name(monster)}'
            problems.warn(
                "stand-in", ("groups", key), message, f'say how many, as in members = ["1d6 {monster}"]'
            )
    elif not group.get("name"):
        noun = as_name(key).split()[-1]
        is_common = noun in guesses().callings.split() or any(
            find(Refers.MONSTER, noun) for find in (directory.find, directory.nearest_stock)
        )
        group["name"] = as_name(key) if is_common else as_heading(key)
