"""Reads a monster from the one-line stat block that old-school books print.

    AC 6 [13], HD 1-1 (3hp), Att 1 x weapon (1d6 or by weapon), THAC0 19 [0], MV 60' (20'), ML 7
    AC 14, HD 3, #AT 2 claws/1 bite, Dam 1d4/1d4/1d8, Mv 40', Sv F3, ML 9

What the referee has no use for (saves, alignment, treasure type) is passed over.
"""

import re

from soloplunder.module import notation
from soloplunder.module.compiling import Draft
from soloplunder.module.compiling.guesses import guesses
from soloplunder.module.compiling.problems import MisfitError
from soloplunder.module.compiling.references import hit_dice
from soloplunder.module.compiling.spelling import one_line

_LABELS = {
    "aac": "aac|ascending ac",
    "ac": "ac|dac|armou?r class|armou?r",
    "hd": "hd|hit dice|hit die",
    "hp": "hp|hit points",
    "attacks": r"# ?at(?:tacks|t|k)?|no\. of attacks|attacks?|att?ks?|att?",
    "damage": "damage(?:/attack)?|dmg|dam|dg|d(?=:? \\d)",
    "morale": "morale|ml|mor|mr",
    "move": "mv|move(?:ment)?|speed",
    "defence": r"special defen[cs]es?|sd",
    "special": r"special(?: attacks?| abilit(?:y|ies)| qualities)?|sa|sq",
    "other": r"thac0|thaco|sv|saves?(?: as)?|saving throws?|al|alignment|xp|na|tt|"
    r"treasure(?: type)?|no\. appearing|cl/xp|int|sz|size",
}
_LABEL = re.compile(
    r"(?<![a-z])(?:"
    + "|".join(f"(?P<{name}>{forms})" for name, forms in _LABELS.items())
    + r")(?![a-z])[:.=]?"
)
_DAMAGE = re.compile(r"(?<![\d+])(?:\d*d\d+(?: ?[+-] ?\d+(?![\dd]))?|\d+-\d+)")
_BARE_ATTACK = re.compile(
    r"[,;] ?((?:\d x? ?)?(?!h[dp] |hit )[a-z][a-z ]{1,30}\(?\d*d\d+(?:[+-]\d+)?\)?)(?=[,;.]|$)"
)
_COUNTED = re.compile(r"\s*(\d+)(?!\d*[d-]\d)\s*x?\s*")
_WORN = {"unarmo": 10, "none": 10, "leather": 12, "chain": 14, "plate": 16}
_NONE = ("nil", "none", "-")
_MOST_ATTACKS = 12
_EXAMPLE = 'write it like "AC 6 [13], HD 2, Att 1 x bite (1d6), ML 8"'

# Descending armour class runs down from 9 as ours runs up from 10.
UNARMOURED = 10
AC_PIVOT = 19


def read_stat_block(line: str) -> Draft:
    """The keys of a Monster that the line gives."""
    plain = _plain(line)
    entries = _entries(re.sub(r"\b(\d+) ?hp\b", r"hp \1", re.sub(r"\((\d+) ?hp\)", r" hp \1", plain)))
    if not entries.keys() & {"hd", "hp", "ac", "aac"}:
        raise _misread("it gives neither hit dice (HD) nor armour class (AC)")
    monster: Draft = {}
    try:
        if "hd" in entries:
            monster["hd"] = _hit_dice(entries["hd"])
        if "ac" in entries or "aac" in entries:
            monster["ac"] = _armour_class(entries)
        if "hp" in entries and re.fullmatch(r"\W*\d+\D*", entries["hp"]):  # a list is one for each creature
            monster["hp"] = _number(entries["hp"], "hit points", 1, 1000)
        if re.search(r"\d", entries.get("morale", "")):
            monster["morale"] = _number(entries["morale"], "morale", 2, 12)
        if pace := re.match(r"\d{1,3}", entries.get("move", "")):
            monster["speed"] = _speed(int(pace[0]), by_the_turn="(" in entries["move"][:8])
        unlabelled = ", ".join(_BARE_ATTACK.findall(plain)) if "damage" not in entries else ""
        return monster | _attacks(entries.get("attacks", unlabelled), entries.get("damage", ""))
    except notation.NotationError as error:
        raise _misread(str(error)) from None


def special_abilities(line: str) -> str:
    """Those that the line lists, or names among its attacks."""
    entries = _entries(_plain(line))
    listed = [entries[label] for label in ("special", "defence") if entries.get(label, "nil") not in _NONE]
    blows = " ".join(entries.get(label, "") for label in ("attacks", "damage"))
    named = re.findall(rf"\b(?:{'|'.join(guesses().abilities)})\w*", blows)
    return ", ".join(dict.fromkeys(listed or named))


def _plain(line: str) -> str:
    plain = one_line(line).lower().translate(str.maketrans("–—−×", "---x"))
    enclosed = re.fullmatch(r"[^()]*\(((?:ac|hd)\b.*)\)\.?", plain)  # as in "3 rats (AC 9, HD 1)"
    return enclosed[1] if enclosed else plain


def _misread(cause: str) -> MisfitError:
    return MisfitError("stat-block", f"this stat block cannot be read: {cause}", _EXAMPLE)


def _entries(line: str) -> dict[str, str]:
    """What follows each label. Words in brackets, as in "(1d6 damage)", are not labels."""
    masked = re.sub(r"\([^()]*\)", lambda inside: "_" * len(inside[0]), line)
    labels = list(_LABEL.finditer(masked))
    ends = [label.start() for label in labels[1:]] + [len(line)]
    entries: dict[str, str] = {}
    for label, end in zip(labels, ends, strict=False):
        if value := line[label.end() : end].strip(" ,;.|"):
            entries.setdefault(str(label.lastgroup), value)
    return entries


def _number(text: str, what: str, least: int, most: int) -> int:
    found = re.search(r"-?\d{1,9}", text)
    if not found or not least <= int(found[0]) <= most:
        raise _misread(f'{what} must be from {least} to {most}, not "{text}"')
    return int(found[0])


def _hit_dice(text: str) -> str:
    stated = re.match(r"(1/2|½|1d4\b|1-4\b)|(\d+)(?:d8)?( ?[+-] ?\d+)?(\**)", text)
    if not stated:
        raise _misread(f'"{text}" is not hit dice')
    return hit_dice("1/2" if stated[1] else "".join(filter(None, stated.groups())))


def _armour_class(entries: dict[str, str]) -> int:
    """Of a pair, as in "6 [13]", the higher ascends. Alone, 9 or less descends, and 10 or more ascends."""
    if "aac" in entries:
        return _number(entries["aac"], "armour class", 0, 30)
    text = entries["ac"]
    numbers = re.match(r"(-?\d{1,9})(?: ?(?:\[|\(|/) ?(\d{1,9})(?! ?\w))?", text)
    if not numbers:
        worn = next((ac for word, ac in _WORN.items() if word in text), None)
        if worn is None:
            raise _misread(f'"{text}" is not an armour class')
        return worn + ("shield" in text)
    highest = max(int(number) for number in numbers.groups() if number)
    ascending = highest if highest >= UNARMOURED else AC_PIVOT - int(numbers[1])
    return _number(str(ascending), "ascending armour class", 0, 30)


def _speed(pace: int, *, by_the_turn: bool) -> int:
    """Books give feet a Turn (120), feet a round (40) or inches on the table (12)."""
    return pace if by_the_turn or pace >= 60 else pace * 10 if pace < 20 or pace % 10 else pace * 3


def _attacks(attacks: str, damage: str) -> Draft:
    """Only the first of alternatives is taken: "2 x claw (1d4) or 1 x gaze" is two claws."""
    routine = re.split(r" or (?![^()]*\))", attacks)[0].strip("[] ").removeprefix("none")
    listed = [_dice(found) for found in _DAMAGE.findall(damage.split(" or ")[0])]
    if not listed and re.fullmatch(r"\d+(/\d+)*", damage):
        listed = [_dice(number) for number in damage.split("/")]
    made: list[Draft] = []
    parts = [part for part in re.split(r"(?:[,/&;]| and | \+ )(?![^()]*\))", routine) if part.strip()]
    for index, part in enumerate(parts):
        counted = _COUNTED.match(part)
        count = _number(counted[1], "a number of attacks", 0, _MOST_ATTACKS) if counted else 1
        rest = part[counted.end() :] if counted else part
        name = re.match(r"[a-z' -]*[a-z](?![a-z]*\d)|", rest.strip())
        own = _DAMAGE.search(rest) or re.search(r"(?<=\()\d+(?=\))", rest)
        for _ in range(count):
            # Damage is listed for each attack, or else for each kind of attack.
            position = len(made) if len(listed) > len(parts) else index
            dice = _dice(own[0]) if own else listed[min(position, len(listed) - 1)] if listed else None
            made.append(
                {"name": _singular(name[0] if name else "", count)} | ({"damage": dice} if dice else {})
            )
    made += [{"name": "", "damage": dice} for dice in listed[len(made) :]]
    if len(made) > _MOST_ATTACKS:
        raise _misread(f"it has more than {_MOST_ATTACKS} attacks")
    harm = next((attack["damage"] for attack in made if "damage" in attack), None)
    if not harm:
        return {"attacks": [attack | {"damage": "1d6"} for attack in made]} if made else {}
    return {"damage": harm, "attacks": [{"damage": harm} | attack for attack in made]}


def _singular(name: str, count: int) -> str:
    return name.removesuffix("s") if count > 1 else name


def _dice(text: str) -> str:
    return str(notation.read_dice(text))
