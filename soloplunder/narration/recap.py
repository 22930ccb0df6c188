"""What a returning player needs to be told: where, who, the goal and the open clues."""

from soloplunder.narration.maps.worded import nearest_first, with_ways_untaken
from soloplunder.narration.page import BLANK, clock, sentence
from soloplunder.narration.phrasebook import words
from soloplunder.world.text import Line, line
from soloplunder.world.view import Chart, Hero, View

_MOST_CLUES = 5
_MOST_UNEXPLORED = 4


def recap_page(view: View, chart: Chart, goal: str, fallen: tuple[str, ...]) -> list[Line]:
    when = clock(view.day, view.minute)
    party = tuple(map(_in_brief, view.party))
    lines = [line(view.title, "heading")]
    if party:
        lines.append(sentence("recap.where", when=when, party=party, place=view.scene.name))
    if fallen:
        lines.append(sentence("recap.fallen", names=fallen))
    if view.ending:
        return [*lines, sentence(f"recap.ending.{view.ending}"), sentence("recap.after")]
    if goal:
        lines.append(sentence("recap.goal", goal=goal))
    return [*lines, *_loose_ends(chart), BLANK]


def _in_brief(hero: Hero) -> str:
    key = "recap.hero" if hero.health == "up" else "recap.hero-down"
    return words(key, name=hero.name, calling=hero.calling, hp=hero.hp, most=hero.max_hp)


def _loose_ends(chart: Chart) -> list[Line]:
    """The nearest first."""
    places = nearest_first(chart, chart.here)
    clues = [(place.name, clue) for place in places for clue in place.clues if clue]
    lines = [sentence("recap.clue", place=name, clue=clue) for name, clue in clues[:_MOST_CLUES]]
    if len(clues) > _MOST_CLUES:
        lines.append(sentence("recap.more-clues", count=len(clues) - _MOST_CLUES))
    if names := with_ways_untaken([place for place in places if place.id != chart.here]):
        lines.append(sentence("recap.unexplored", places=tuple(names[:_MOST_UNEXPLORED])))
    return lines
