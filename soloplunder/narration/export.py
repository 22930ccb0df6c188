"""The journal: as a page to read in play, and as a Markdown story to share."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from soloplunder.narration.maps.drawn import draw_all
from soloplunder.narration.page import clock, sentence, time_of_day
from soloplunder.narration.phrasebook import words
from soloplunder.world.text import Line
from soloplunder.world.view import Chart, View

_MAP_WIDTH = 100

# Marks that mean something anywhere in a line (with those that make a link of bare text), then at its start.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$@]|:(?=//|\w+:)|(?<=www)\.|^[-+=]", re.IGNORECASE)


class Jotting(Struct, frozen=True):
    """A journal entry, with its time and place as the player knows them."""

    day: int
    minute: int
    place: str
    text: str
    own: bool


class Tale(Struct, frozen=True):
    """All that the story is made from."""

    view: View
    chart: Chart
    intro: str
    goal: str
    jottings: Sequence[Jotting]
    fallen: tuple[str, ...]
    undos: int


def journal_page(jottings: Sequence[Jotting], earlier: int) -> list[Line]:
    """`earlier` entries are left out."""
    lines = [sentence("journal-page.earlier", count=earlier)] if earlier else []
    for (day, minute), group in groupby(jottings, key=lambda jotting: (jotting.day, jotting.minute)):
        entries = [words("journal-page.own", text=each.text) if each.own else each.text for each in group]
        lines.append(Line((("aside", f"{clock(day, minute)}  "), ("prose", " ".join(entries)))))
    return lines or [sentence("journal-page.empty")]


def markdown(tale: Tale) -> str:
    blocks = [f"# {escaped(tale.view.title)}", *map(escaped, filter(str.strip, tale.intro.splitlines()))]
    if tale.goal:
        blocks.append(f"**{words('story.goal')}** {escaped(tale.goal)}")
    blocks += [*_days(tale.jottings), *_close(tale)]
    if tale.chart.places:
        blocks += [f"## {words('story.map')}", _fenced(draw_all(tale.chart, _MAP_WIDTH))]
    return "\n\n".join(blocks) + "\n"


def escaped(text: str) -> str:
    """One line that Markdown shows exactly as it is."""
    text = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)


def _days(jottings: Sequence[Jotting]) -> Iterator[str]:
    """A section for each day, and in it a paragraph for each stay in a place."""
    for day, of_day in groupby(jottings, key=lambda jotting: jotting.day):
        yield f"## {words('story.day', day=day)}"
        for place, group in groupby(of_day, key=lambda jotting: jotting.place):
            stay = list(group)
            heading = ", ".join(filter(None, [time_of_day(stay[0].minute), escaped(place)]))
            paragraphs = [f"**{heading}.**"]
            for own, run in groupby(stay, key=lambda jotting: jotting.own):
                texts = [escaped(jotting.text) for jotting in run]
                if own:
                    paragraphs += [*(f"> {text}" for text in texts), ""]
                else:
                    paragraphs[-1] = " ".join(filter(None, [paragraphs[-1], *dict.fromkeys(texts)]))
            yield from filter(None, paragraphs)


def _close(tale: Tale) -> Iterator[str]:
    view = tale.view
    yield f"## {words('story.ended' if view.ending else 'story.so-far')}"
    outcome = (
        words(f"recap.ending.{view.ending}") if view.ending else words("story.now", place=view.scene.name)
    )
    tally = words("story.tally", turns=view.turn, places=len(tale.chart.places), undos=tale.undos)
    yield escaped(f"{outcome} {tally}")
    living = [
        words(
            "story.hero", name=hero.name, calling=hero.calling, level=hero.level, hp=hero.hp, most=hero.max_hp
        )
        for hero in view.party
    ]
    dead = [words("story.fallen", name=name) for name in tale.fallen]
    yield "\n".join(f"- {escaped(text)}" for text in (*living, *dead))


def _fenced(lines: list[Line]) -> str:
    """In a fence that nothing inside it can close."""
    text = "\n".join(each.text.rstrip() for each in lines).rstrip()
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"
