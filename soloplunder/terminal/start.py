"""The start screen: carry on, or choose an adventure and then a party."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from soloplunder.narration.page import BLANK, sentence
from soloplunder.narration.phrasebook import words
from soloplunder.terminal.choices import TUTORIAL, Adventure, Choice, SavedGame
from soloplunder.terminal.menu import Asker, Option
from soloplunder.terminal.rolling import roll_party
from soloplunder.world.text import line

_SAVES_AT_FIRST = 3
_GENERATED: tuple[Literal["dungeon", "caves"], ...] = ("dungeon", "caves")


def choose(saves: Sequence[SavedGame], adventures: Sequence[Adventure], plain: bool) -> Choice | None:
    """`saves` come newest first. None: the player left without choosing."""
    asker = Asker(plain=plain)
    try:
        asker.show(line(words("start.title"), "heading"), sentence("start.tagline"))
        choice = _choose_expedition(asker, saves, adventures)
        if choice.kind != "resume":
            choice = _choose_party(asker, choice, saves)
    except EOFError:
        return None
    finally:
        asker.show(BLANK)
    return choice


def _choose_expedition(asker: Asker, saves: Sequence[SavedGame], adventures: Sequence[Adventure]) -> Choice:
    recent = [save for save in saves if not save.ending][:_SAVES_AT_FIRST]
    options: list[Option[Choice | None]] = [*map(_resuming, recent)]
    if len(recent) < len(saves):
        options.append(
            Option(None, words("start.all-saves", count=len(saves)), section=words("start.continue"))
        )

    ordered = sorted(adventures, key=lambda adventure: adventure.name != TUTORIAL)
    played = {save.title for save in saves}
    unplayed = next((index for index, each in enumerate(ordered) if each.title not in played), len(ordered))
    default = 0 if recent else len(options) + unplayed
    beginnings = _beginnings(ordered)
    if choice := asker.pick([*options, *beginnings], default):
        return choice
    return asker.pick([*map(_resuming, saves), *beginnings])


def _beginnings(adventures: Sequence[Adventure]) -> list[Option[Choice]]:
    section = words("start.begin")
    bundled = [Option(Choice("adventure", each.name), each.title, each.blurb, section) for each in adventures]
    return bundled + [
        Option(Choice(kind), words(f"start.{kind}"), words(f"start.{kind}-detail"), section)
        for kind in _GENERATED
    ]


def _resuming(save: SavedGame) -> Option[Choice]:
    key = "start.save-ended" if save.ending else "start.save"
    detail = words(key, party=save.party, place=save.place, turn=save.turn, name=save.name)
    return Option(Choice("resume", save.name), save.title, detail, words("start.continue"))


def _choose_party(asker: Asker, choice: Choice, saves: Sequence[SavedGame]) -> Choice:
    section = words("start.party")
    veterans = [save for save in saves if save.ending and save.ending != "wiped" and save.party]
    options: list[Option[Choice | None]] = [
        Option(choice, words("start.ready-made"), section=section),
        Option(None, words("start.roll"), section=section),
    ]
    options += [
        Option(
            replace(choice, survivors_of=save.name),
            words("start.survivors", title=save.title),
            words("start.survivors-detail", party=save.party, name=save.name),
            section,
        )
        for save in veterans[:_SAVES_AT_FIRST]
    ]
    if picked := asker.pick(options):
        return picked
    return replace(choice, founders=roll_party(asker))
