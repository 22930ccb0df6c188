"""The `@` commands of `--author` play, which set the scene for a test. They take no time."""

from collections.abc import Callable
from functools import partial
from typing import cast, get_args

from soloplunder.game.explaining import why
from soloplunder.game.session import Session
from soloplunder.game.start import restart
from soloplunder.module import catalogue
from soloplunder.referee import staging
from soloplunder.referee.table import Table
from soloplunder.world.records.expedition import Fixes
from soloplunder.world.records.party import Character, Party
from soloplunder.world.refusal import RefusalError
from soloplunder.world.terms import Awareness

MAX_NUMBER_DIGITS = 18
_ABILITIES = ("str", "dex", "wil")
_ATTRIBUTES = ("speed", "hp", "xp", *_ABILITIES)


def obey(session: Session, line: str) -> None:
    name, *words = line.split()
    command = COMMANDS.get(name.lower())
    if command is None:
        raise RefusalError("author-unknown", commands=tuple(COMMANDS))
    command(session, [word.lower() for word in words])


def _fix(session: Session, words: list[str]) -> None:
    if len(words) < 2:
        raise RefusalError("author-usage", usage="@fix PURPOSE N [N ...], or @fix PURPOSE off")
    purpose, *naturals = words
    rolls = {other: fixed for other, fixed in session.state.get(Fixes).rolls.items() if other != purpose}
    if naturals != ["off"]:
        rolls[purpose] = tuple(_number(word, least=1) for word in naturals)
    session.state.edit(Fixes, rolls=rolls)
    session.aside(f"{purpose}: {' '.join(naturals)}")


def _restart(session: Session, words: list[str]) -> None:
    restart(session, _number(words[0]) if words else session.view.seed, forget=True)


def _goto(session: Session, words: list[str]) -> None:
    if len(words) != 1 or (words[0] not in session.module.rooms and words[0] not in session.module.regions):
        raise RefusalError("author-usage", usage="@goto ID, with the id of a room or region")
    _stage(session, partial(staging.start_at, place_id=words[0]))


def _set(session: Session, words: list[str]) -> None:
    hero, _, attribute = words[0].partition(".") if len(words) == 2 else ("", "", "")
    state = session.state
    if hero not in state.get(Party).order or attribute not in _ATTRIBUTES:
        raise RefusalError("author-usage", usage=f"@set WHO.{'|'.join(_ATTRIBUTES)} N")
    character = state.get(Character, hero)
    if attribute == "speed":
        state.edit(Fixes, speeds={**state.get(Fixes).speeds, hero: _number(words[1], least=1)})
    elif attribute == "hp":
        hp = _number(words[1], least=1)
        state.edit(Character, hero, hp=hp, max_hp=max(hp, character.max_hp), health="up")
    elif attribute == "xp":
        state.edit(Character, hero, xp=_number(words[1], least=0))
    else:
        state.edit(Character, hero, abilities={**character.abilities, attribute: _number(words[1])})
    session.aside(f"{words[0]} = {words[1]}")


def _meet(session: Session, words: list[str]) -> None:
    monster, awareness = (*words, "alerted")[:2] if words else ("", "")
    known = monster in session.module.monsters or monster in catalogue.bestiary()
    if not known or awareness not in get_args(Awareness):
        raise RefusalError("author-usage", usage="@meet MONSTER [unaware|alerted|tracking]")
    _stage(session, partial(staging.meet, monster=monster, awareness=cast("Awareness", awareness)))


def _give(session: Session, words: list[str]) -> None:
    count, item = words if len(words) == 2 else ("1", " ".join(words))
    if item not in session.module.items and item not in catalogue.gear():
        raise RefusalError("author-usage", usage="@give [N] ITEM")
    _stage(session, partial(staging.give, item=item, count=_number(count, least=1)))


def _stage(session: Session, act: Callable[[Table], None]) -> None:
    session.hear(session.referee.preside(act).events)


def _number(word: str, least: int | None = None) -> int:
    digits = word.lstrip("+-") if word[1:2] not in ("+", "-") else ""
    if not (digits.isascii() and digits.isdigit()) or len(digits) > MAX_NUMBER_DIGITS:
        raise RefusalError("author-number", word=word)
    if least is not None and int(word) < least:
        raise RefusalError("author-number", word=word)
    return int(word)


COMMANDS: dict[str, Callable[[Session, list[str]], None]] = {
    "@fix": _fix,
    "@restart": _restart,
    "@goto": _goto,
    "@set": _set,
    "@meet": _meet,
    "@give": _give,
    "@why": why,
}
