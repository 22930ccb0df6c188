"""Tells fights: a line for each side in a round, and then how things stand."""

from collections import defaultdict
from typing import cast

from soloplunder.narration import english, fighting_blows, fighting_sheets, journal
from soloplunder.narration.phrasebook import journal_line
from soloplunder.narration.story import Chronicler, Story, Teller
from soloplunder.narration.templates import is_several, worded
from soloplunder.world.events import Counted, Event
from soloplunder.world.fight_events import Blow, FoeReport, Lull, Round, Sheet, Spellbook, Tally
from soloplunder.world.view import View


def tell_break(event: Round | Lull, story: Story) -> None:
    story.paragraph()


def tell_of_foes(report: FoeReport, story: Story) -> None:
    """Its phrase has `they`, `them` and `whose` to name them by, and `foes` to agree with."""
    foes = cast("tuple[Counted, ...]", report.details["foes"])
    named = english.listed([_the(each) for each in foes]) if report.whole else worded(foes, "words")
    before = fighting_blows.event_before(story)
    they = them = named
    if isinstance(before, FoeReport) and before.details["foes"] == foes and report.whole:
        if is_several(foes):
            they, them = story.word("foe.they"), story.word("foe.them")
        elif report.neuter:
            they = them = story.word("foe.it")
    elif isinstance(before, Blow) and before.on_hero and not report.whole and _is_one(foes, before.foe):
        they = them = story.word("foe.another", name=before.foe)
    story.report(
        report.key, {**report.details, "they": they, "them": them, "whose": english.possessive(named)}
    )


def tell_tally(tally: Tally, story: Story) -> None:
    story.paragraph()
    if tally.foes:
        number = "several" if sum(each.count for each in tally.foes) > 1 else "alone"
        clauses = [story.word(f"tally.{number}", foes=tally.foes)]
        if tally.badly_hurt:
            clauses.append(story.word(f"tally.hurt-{number}", count=tally.badly_hurt))
        if tally.distance:
            clauses.append(story.word("tally.distance", distance=tally.distance))
        story.say(english.capital(", ".join(clauses)) + ".", "aside")
    if tally.helpless:
        story.tell("tally.helpless", foes=tally.helpless)
    if troubles := _troubles(tally, story):
        story.say("; ".join(troubles) + ".", "aside")


def _troubles(tally: Tally, story: Story) -> list[str]:
    """The hurt one by one, and then those who share a condition together."""
    heroes = story.view.party
    clauses = [
        story.word("tally.hp", who=hero.name, hp=hero.hp, most=hero.max_hp)
        for hero in heroes
        if 0 < hero.hp < hero.max_hp
    ]
    sufferers = defaultdict(list)
    for hero in heroes:
        down = [story.word("sheet.down")] if hero.health == "down" else []
        for condition in (*down, *tally.ailments.get(hero.id, ())):
            sufferers[condition].append(hero.name)
    return clauses + [
        story.word("tally.ailing", who=tuple(names), condition=condition)
        for condition, names in sufferers.items()
    ]


def _is_one(foes: tuple[Counted, ...], name: str) -> bool:
    return [(each.name, each.count) for each in foes] == [(name, 1)]


def _the(foes: Counted) -> str:
    return english.the(foes.name if foes.count == 1 else foes.plural or english.plural(foes.name))


def _entry(report: FoeReport, view: View) -> str:
    return journal.entry(report.key, view, **report.details) if journal_line(report.key) else ""


ENTRIES: dict[type[Event], Chronicler] = {FoeReport: _entry}
TELLERS: dict[type[Event], Teller] = {
    Round: tell_break,
    Lull: tell_break,
    Blow: fighting_blows.tell_blow,
    FoeReport: tell_of_foes,
    Tally: tell_tally,
    Sheet: fighting_sheets.tell_sheet,
    Spellbook: fighting_sheets.tell_spellbook,
}
