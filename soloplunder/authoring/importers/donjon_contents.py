"""Reads what a donjon export says in words: doors, traps, monsters and treasure.

Each rule set words these its own way, but all put a name first and its numbers after a colon or in brackets.
The names are kept; the numbers are for another game, and the stocker supplies ours.
"""

import re
from collections import Counter

from msgspec.structs import replace

from soloplunder.authoring.importers import donjon_features
from soloplunder.authoring.stocking import creatures, furnishing, inhabitants, traps, treasure
from soloplunder.authoring.stocking.draft import Door, Draft, Site
from soloplunder.authoring.stocking.wording import LONGEST_NAME, bare
from soloplunder.module.types.people import Group
from soloplunder.module.types.places import Feature
from soloplunder.module.types.tables import RandomTable

_EASY, _HARD = 8, 10
_MOST_ALIKE = 20
_BRACKETS = re.compile(r" ?\([^()]*\)")
_COUNTED = re.compile(r"(?:(\d{1,6}) x )?(.*)")
_OUTSIDE_BRACKETS = r"(?![^()]*\))"
_COINS = re.compile(r"(\d{1,9}) ([csegp]p)")
_PRICE = re.compile(r"(\d{1,9}) gp")
_FITTINGS = re.compile(
    r"\b(?:secret|hidden|invisible|trapped|and|locked|unlocked|stuck|simple|good|strong)\b"
)
_RANK = re.compile(r"\b\d+\w\w[ -]level (?:warrior )?|\b(?:monstrous|medium)(?:-size)? ", re.IGNORECASE)
_IS_TRAP = re.compile(r"\btrap\b|\bCR \d|\bDC \d+ to find|Perception DC|Search DC", re.IGNORECASE)
_FOLK = {"npc": "adventurer", "henchmen": "henchman", "violet fungi": "violet fungus"}

Detail = dict[str, str | list[str]]


def as_text(detail: str | list[str]) -> str:
    return detail if isinstance(detail, str) else " ".join(detail)


def door(desc: str, trap: str, hidden_by: str) -> Door:
    plain = desc.lower()
    name = _fitting(desc) or "door"
    is_hard = bool(re.search(r"superior|wizard|magic|reinforced", plain))
    is_one_way = trap.lower().startswith("one-way")
    is_locked = bool(re.search(r"\blocked", plain))
    is_trapped = not is_one_way and bool(trap or "trapped" in plain)
    return Door(
        name=name,
        shuts=name != "archway",
        lock=(_HARD if is_hard else _EASY) * is_locked,
        stuck=_EASY * (not is_locked and ("stuck" in plain or "portcullis" in plain)),
        barred=is_one_way,
        hidden=plain.startswith("secret"),
        hidden_by=hidden_by,
        trap=_trap_name(trap) if is_trapped else "",
    )


def add_to_room(draft: Draft, site: Site, detail: Detail) -> None:
    for key, value in detail.items():
        lines = [line for line in ([value] if isinstance(value, str) else value) if line not in ("", "--")]
        if not lines:
            continue
        if key == "monster":
            _add_monsters(draft, site, lines)
        elif key == "hidden_treasure":
            _add_hidden_treasure(draft, site, lines)
        elif key == "trap":
            for line in lines:
                traps.on_floor(draft, site, _trap_name(line))
        elif key == "room_features":
            for line in lines:
                donjon_features.add_features(draft, site, line)
        else:
            draft.remarks.append(f'{site.id}: "{key}" is not understood: {" ".join(lines)}')


def add_to_corridor(draft: Draft, site: Site, text: str) -> None:
    # Some rule sets give a trap nothing but a title, where a feature is always a sentence.
    is_title = all(word[0].isupper() or len(word) < 5 for word in text.split()) and text[-1:].islower()
    if '"' not in text and (_IS_TRAP.search(text) or (is_title and text.rpartition(" ")[2][:1].isupper())):
        traps.on_floor(draft, site, _trap_name(text))
    else:
        donjon_features.add_features(draft, site, text)


def add_wanderers(draft: Draft, entries: list[str]) -> None:
    rows = []
    for entry in entries:
        rows += [inhabitants.wandering_row(draft, kind) for kind, _ in _members(draft, entry)]
        draft.remarks.append(f"Wandering, a row for each kind: {entry}")
    if rows:
        draft.tables[inhabitants.WANDERERS] = RandomTable(rows=tuple(rows))
        draft.residents += list(dict.fromkeys(row.monster for row in rows if row.monster))[:2]


def add_details(draft: Draft, details: Detail) -> None:
    """The general look of the place is its ambience. Its history is already the draft's story."""
    said = {key: as_text(value) for key, value in details.items() if key != "history"}
    for key in ("walls", "floor", "temperature"):
        if (value := _BRACKETS.sub("", said.pop(key, "")).lower()) not in ("", "average"):
            draft.ambience.append(draft.wording.line(f"detail-{key}", value=value))
    light = said.pop("illumination", "").lower()
    for site in draft.sites[1:]:
        site.light = light.startswith(("bright", "shadowy")) or (
            light.startswith("average") and site.kind == "room"
        )
    draft.remarks += [f'The detail "{key}" is not used: {value}' for key, value in said.items()]


def _fitting(desc: str) -> str:
    """Such as "iron door" for "Trapped and Locked Iron Door (60 hp)"."""
    return " ".join(_FITTINGS.sub("", _BRACKETS.sub("", desc).lower()).split())[:LONGEST_NAME]


def _trap_name(text: str) -> str:
    name = re.split(r"[:(;]", re.sub(r"^\d+ x ", "", text))[0]
    return bare(name.lower()) if name.strip() else "trap"


def _members(draft: Draft, entry: str) -> list[tuple[str, int]]:
    """Each kind that an entry names, and as many of it as the entry gives, if that many are fair."""
    heads = re.split(r"[;,]", _BRACKETS.sub("", entry))[0].split(" and ")
    members = []
    for match in filter(None, (_COUNTED.fullmatch(head.strip()) for head in heads if head.strip())):
        name = _RANK.sub("", match[2]).lower()
        kind = creatures.named(draft, _FOLK.get(name, name))
        members.append(
            (kind, max(1, min(int(match[1] or 1), creatures.number(draft, kind, share=1 / len(heads)))))
        )
    return members


def _add_monsters(draft: Draft, site: Site, lines: list[str]) -> None:
    hoards = [line.removeprefix("Treasure:") for line in lines if line.startswith("Treasure:")]
    # An adventuring party's members are each given a few sentences; other lines are stat blocks.
    people = [line.partition(". ")[2] for line in lines[1:] if re.match(r"\w+: (?:Male|Female) ", line)]
    if members := _members(draft, lines[0]):
        inhabitants.add_band(draft, site, members, Group(description=" ".join(people)))
    draft.remarks.append(f"{site.id}: scaled from {lines[0]}")
    if lots := [lot for hoard in hoards for lot in _hoard(draft, hoard)]:
        furnishing.add_coffer(draft, site, lots)


def _add_hidden_treasure(draft: Draft, site: Site, lines: list[str]) -> None:
    """The first line is the chest, the last is what it holds, and one between them is its trap."""
    box, plain = lines[0], lines[0].lower()
    lots = _hoard(draft, lines[-1].removeprefix("Treasure:"))
    if len(lines) == 1:
        furnishing.hide(draft, site, lots)
        return
    chest = Feature(
        name=_fitting(box) or "chest",
        container=True,
        lock=_EASY if re.search(r"\blocked", plain) else None,
        items=tuple(lots),
    )
    secret = furnishing.hide_feature(draft, site, chest.name)
    key = site.add_feature(replace(chest, secret=secret))
    for line in lines[1:-1]:
        traps.on_lid(draft, site, key, _trap_name(line))


def _hoard(draft: Draft, text: str) -> list[str]:
    purse: Counter[str] = Counter()
    lots = []
    listed = re.sub(r"(?<=\d),(?=\d{3})", "", text.partition("hoard total")[0])
    for entry in map(str.strip, re.split(rf"[;,]{_OUTSIDE_BRACKETS}", listed)):
        if coins := _COINS.fullmatch(entry):
            purse[coins[2]] += int(coins[1])
        elif entry not in ("", "None") and (match := _COUNTED.fullmatch(entry)):
            price = _PRICE.search(entry)
            item = treasure.goods(draft, _item_name(match[2]), value=int(price[1]) if price else 0)
            number = min(int(match[1] or 1), _MOST_ALIKE)
            lots.append(f"{number} {item}" if number > 1 else item)
    return [*treasure.purse(purse), *lots]


def _item_name(entry: str) -> str:
    named = re.sub(r"^Spell Scroll \(([^()]+)\)", r"scroll of \1", entry)
    return bare(re.sub(r"^\+\d+ (?:magic )?", "enchanted ", _BRACKETS.sub("", named).lower()))
