"""Tells fights: each round a short paragraph, and then how things stand."""

from typing import cast

from soloplunder.narration import english, fighting_sheets, journal
from soloplunder.narration.phrasebook import journal_line
from soloplunder.narration.story import Chronicler, Story, Teller
from soloplunder.narration.templates import is_several, worded
from soloplunder.world.events import Counted, Event, Roll
from soloplunder.world.fight_events import Blow, FoeReport, Round, Sheet, Spellbook, Tally
from soloplunder.world.view import Hero, View

# A blow of at least this much is told as a heavy one, and of at most this much as a graze.
_HEAVY, _LIGHT = 7, 1


def tell_round(event: Round, story: Story) -> None:
    """The first round carries on from whatever led to it."""
    if event.number > 1:
        story.paragraph()


def tell_blow(blow: Blow, story: Story) -> None:
    if blow.flourish == "helpless" and blow.result == "kill":
        _tell_despatch(story)
        return
    foe = _foe(blow, story)
    story.tell(
        _key_on_hero(blow) if blow.on_hero else _key_on_foe(blow),
        hero=blow.hero,
        foe=foe,
        foes=english.possessive(foe),
        weapon=blow.weapon,
        damage=blow.damage,
    )
    if blow.result in ("resisted", "telling"):
        story.tell(f"blow.{blow.result}", weapon=blow.weapon)


def tell_of_foes(report: FoeReport, story: Story) -> None:
    """Its phrase has `they`, `them` and `whose` to name them by, and `foes` to agree with."""
    foes = cast("tuple[Counted, ...]", report.details["foes"])
    named = english.listed([_the(each) for each in foes]) if report.whole else worded(foes, "words")
    before = _event_before(story)
    they = them = named
    if isinstance(before, FoeReport) and before.details["foes"] == foes and report.whole:
        if is_several(foes):
            they, them = story.word("foe.they"), story.word("foe.them")
        elif report.neuter:
            they = them = story.word("foe.it")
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
    troubled = [hero for hero in story.view.party if hero.hp < hero.max_hp or hero.id in tally.ailments]
    if troubled:
        story.say(
            "; ".join(_condition(hero, tally.ailments.get(hero.id, ()), story) for hero in troubled) + ".",
            "aside",
        )


def _condition(hero: Hero, ailments: tuple[str, ...], story: Story) -> str:
    key = "down" if hero.health == "down" else "ailing" if ailments else "hp"
    return story.word(f"tally.{key}", who=hero.name, hp=hero.hp, most=hero.max_hp, conditions=ailments)


def _the(foes: Counted) -> str:
    return english.the(foes.name if foes.count == 1 else foes.plural or english.plural(foes.name))


def _foe(blow: Blow, story: Story) -> str:
    """ "A goblin", and in the same breath "another"."""
    if blow.which == "only" or english.is_proper(blow.foe):
        return english.the(blow.foe)
    if blow.which != "one":
        return story.word(f"foe.{blow.which}", name=blow.foe)
    before = _event_before(story)
    follows = isinstance(before, Blow) and (before.foe, before.on_hero) == (blow.foe, blow.on_hero)
    is_another = follows and (blow.on_hero or cast("Blow", before).result == "kill")
    return story.word("foe.another", name=blow.foe) if is_another else english.a(blow.foe)


def _key_on_foe(blow: Blow) -> str:
    if blow.result == "harmless":
        return "blow.harmless"
    outcome = "kill" if blow.result == "kill" else "hit"
    if blow.flourish in ("backstab", "cleave"):
        return f"blow.{blow.flourish}.{outcome}"
    if outcome == "hit" and blow.damage <= _LIGHT:
        return "blow.graze"
    return f"blow.{blow.manner}.{outcome}"


def _key_on_hero(blow: Blow) -> str:
    if not blow.weapon:
        plain = "struck.plain-again" if blow.flourish == "again" else "struck.plain"
        return plain if blow.damage else "struck.plain-touch"
    if not blow.damage:
        return "struck.touch"
    if blow.flourish:
        return f"struck.{blow.flourish}"
    if blow.result == "kill" or blow.damage >= _HEAVY:
        return "struck.heavy"
    return "struck.light" if blow.damage <= _LIGHT else f"struck.{blow.manner}"


def _event_before(story: Story) -> Event | None:
    """Rolls aside."""
    return story.neighbour(-1 - len(story.run_before(lambda event: isinstance(event, Roll))))


def _tell_despatch(story: Story) -> None:
    """All that one reply kills in their sleep are told together, at the first."""
    killings = {
        index: event
        for index, event in enumerate(story.events)
        if isinstance(event, Blow) and event.flourish == "helpless" and event.result == "kill"
    }
    if story.index == min(killings):
        names = [blow.foe for blow in killings.values()]
        foes = tuple(Counted(name, names.count(name)) for name in dict.fromkeys(names))
        story.tell("blow.despatch", heroes=tuple(dict.fromkeys(b.hero for b in killings.values())), foes=foes)


def _entry(report: FoeReport, view: View) -> str:
    return journal.entry(report.key, view, **report.details) if journal_line(report.key) else ""


ENTRIES: dict[type[Event], Chronicler] = {FoeReport: _entry}
TELLERS: dict[type[Event], Teller] = {
    Round: tell_round,
    Blow: tell_blow,
    FoeReport: tell_of_foes,
    Tally: tell_tally,
    Sheet: fighting_sheets.tell_sheet,
    Spellbook: fighting_sheets.tell_spellbook,
}
