"""Makes each note of a One Page Dungeon export into something to examine, take, find or talk to."""

import re
from functools import cache
from typing import Literal

import msgspec
from msgspec.structs import replace

from soloplunder import data
from soloplunder.authoring.stocking import barriers, furnishing, inhabitants, treasure
from soloplunder.authoring.stocking.draft import Curio, Draft, Site
from soloplunder.authoring.stocking.stock import Hider, Stranger, stock
from soloplunder.authoring.stocking.wording import bare, sentence
from soloplunder.module.types.places import Feature
from soloplunder.module.types.scalars import Entity
from soloplunder.narration import english

_SAFE_LOCK = 9
_MOST_KEYHOLES = 12
_REAR = re.compile(r"an? (?:rear|back) entrance[^.]*\.?\s*", re.IGNORECASE)
_GATE = re.compile(
    r"an? (?P<name>[^,.]*?(?:door|gate))(?: with (?P<holes>\w+) keyholes?)? (?:to the|on the) "
    r"(?:north|east|south|west).*",
    re.IGNORECASE,
)
_CURIO = re.compile(
    r"(?:the [\w ]+ is filled with )?(?P<thing>[^,.]+)(?:,|\. it) "
    r"(?P<effect>[^,]+?) (?:when|if) (?P<trigger>.+)",
    re.IGNORECASE,
)
_WRITING = re.compile(r"(?P<about>[^:]*\b(?:writing|sign|graffiti)\b[^:]*): (?P<words>.+)", re.IGNORECASE)
_SUBJECT = re.compile(r"(.+?)(?:[,.:]| (?:on|in|at|with|preserved|depicting|full|is|are|\w+ing an?)\b|$)")
_MYSTERY = re.compile(
    r"(?P<manner>mysterious|strange|uncanny|weird), "
    r"(?P<trait>covered with \w+|[\w-]+ to (?:the )?touch"
    r"|made of an unknown material|(?:\w+ly )?\S+) (?P<noun>.+)"
)
_LIST = re.compile(r"(?<!mysterious)(?<!strange)(?<!uncanny)(?<!weird), (?:and )?| and ")


class _Shape(Entity, frozen=True):
    pattern: str
    holds: Literal["sight", "inside", "locked", "hidden"]
    hider: str = ""
    name: str = ""
    aliases: tuple[str, ...] = ()
    dying: bool = False


class _Grammar(Entity, frozen=True):
    notes: tuple[_Shape, ...]
    boxes: str
    people: dict[str, tuple[str, ...]]
    hiders: dict[str, Hider]


@cache
def _grammar() -> _Grammar:
    return msgspec.convert(data.read("stocking/watabou"), _Grammar)


def add_note(draft: Draft, site: Site | None, text: str) -> None:
    if rear := _REAR.match(text):  # the door itself is on the map
        text = text[rear.end() :]
    text = text.rstrip(". ")
    if not text:
        return
    if site is None:
        site = draft.sites[1]
        draft.remarks.append(f'The note "{text}" is outside every room, and is put in {site.id}.')
    for read in (_gate, _writing, _curio, _person, _loot):
        if read(draft, site, text):
            return
    site.add_feature(Feature(name=_subject(text), description=sentence(text)))


def _subject(text: str) -> str:
    match = _SUBJECT.match(text)
    return bare(match[1] if match else text)


def _gate(draft: Draft, _: Site, text: str) -> bool:
    match = _GATE.fullmatch(text)
    if not match or not draft.gate:
        return False
    draft.gate.name, holes = bare(match["name"]).removeprefix("notable "), (match["holes"] or "").lower()
    if holes:
        counts = range(1, _MOST_KEYHOLES + 1)
        draft.gate.keyholes = next((n for n in counts if holes in (str(n), english.number(n))), 1)
        draft.gate.description = f"It has {english.counted('keyhole', draft.gate.keyholes, words=True)}."
    return True


def _writing(_: Draft, site: Site, text: str) -> bool:
    if match := _WRITING.fullmatch(text):
        description = f'{english.capital(match["about"])}: "{match["words"]}"'
        site.add_feature(Feature(name=_subject(text), description=description, inscription=match["words"]))
    return bool(match)


def _curio(draft: Draft, site: Site, text: str) -> bool:
    if match := _CURIO.fullmatch(text):
        key = site.add_feature(Feature(name=_subject(match["thing"]), description=sentence(match["thing"])))
        draft.curios.append(Curio(site, key, match["trigger"].lower(), match["effect"]))
    return bool(match)


def _person(draft: Draft, site: Site, text: str) -> bool:
    who, *rest = re.split(r"[,.] ", text, maxsplit=1)
    state, noun = "".join(rest), who.rpartition(" ")[2].lower()
    calling = next((calling for calling, nouns in _grammar().people.items() if noun in nouns), None)
    if calling is None or re.search(r"\b(?:of|dying|stuffed|depicting|with|in|on)\b", who):
        return False
    is_captive = bool(re.search(r"chained|tied|locked|get out", state))
    is_asleep, joins = "sleeping" in state, re.search(r"join|help you", state)
    stranger = Stranger(
        name=bare(who),
        description=sentence(text),
        doing=state if f"{who}, " in text and not is_asleep else "",
        calling=(calling or "fighter") if joins else "",
    )
    key = inhabitants.add_stranger(draft, site, stranger)
    group = draft.groups[key]
    if is_asleep or is_captive:
        group = replace(group, state="asleep" if is_asleep else "captive")
    if "ambush" in state:
        group = replace(group, members=("bandit",), reaction="hostile")
    if trade := re.fullmatch(r"has (.+) for trade", state, re.IGNORECASE):
        group = replace(group, sells=tuple(_lots(draft, site, trade[1])))
    if loan := re.search(r"borrow (.+)", state):
        group = replace(group, wants=(treasure.goods(draft, bare(loan[1])),))
    draft.groups[key] = group
    return True


def _loot(draft: Draft, site: Site, text: str) -> bool:
    grammar = _grammar()
    for shape in grammar.notes:
        if match := re.fullmatch(shape.pattern.replace("BOX", grammar.boxes), text, re.IGNORECASE):
            lots = _lots(draft, site, match["loot"])
            if shape.holds == "hidden":
                hider = grammar.hiders.get(shape.hider) or stock().furniture[shape.hider]
                furnishing.hide(draft, site, lots, draft.wording.filled(hider, loot="{loot}"))
            else:
                _display(draft, site, shape, shape.name or bare(match["thing"]), lots)
            return True
    return False


def _display(draft: Draft, site: Site, shape: _Shape, name: str, lots: list[str]) -> None:
    feature = Feature(
        name=name,
        aliases=shape.aliases,
        container=shape.holds != "sight",
        lock=_SAFE_LOCK if shape.holds == "locked" else None,
        items=tuple(lots),
    )
    key = site.add_feature(feature)
    if shape.dying:
        draft.curios.append(Curio(site, key, "dying", "dying"))


def _lots(draft: Draft, site: Site, listed: str) -> list[str]:
    return [lot for phrase in _LIST.split(listed) for lot in _lots_of_one(draft, site, bare(phrase))]


def _lots_of_one(draft: Draft, site: Site, name: str) -> list[str]:
    if name == "gold":
        return treasure.coins(treasure.gold(draft, "cache"))
    if name == "gems":
        return [f"{draft.random.randint(2, 4)} garnet"]
    if name in ("rations", "arrows"):
        return [f"{draft.random.randint(3, 6)} {treasure.goods(draft, name)}"]
    if english.noun(name) == "key":
        return [barriers.add_key(draft, site, name)]
    if mystery := _MYSTERY.fullmatch(name):
        description = draft.wording.line(
            "mysterious", trait=mystery["trait"].replace(" to touch", " to the touch")
        )
        name, value = f"{mystery['manner']} {mystery['noun']}", treasure.gold(draft, "cache")
        return [treasure.goods(draft, name, value=value, description=description)]
    return [treasure.goods(draft, name)]
