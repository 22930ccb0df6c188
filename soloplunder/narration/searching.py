"""Tells of searches and their finds. A search reads the same whether or not anything was there."""

from soloplunder.narration import english, phrasebook
from soloplunder.narration.story import Story, Teller
from soloplunder.world.events import Event, Found, Searched, Spot
from soloplunder.world.terms import COMPASS

_SURFACES = ("wall", "floor", "ceiling")


def _tell_searched(event: Searched, story: Story) -> None:
    def is_alongside(other: Event | None) -> bool:
        return _is_fruitless(other) and event.fruitless and getattr(other, "spots", ()) == event.spots

    if is_alongside(story.neighbour(1)):
        return
    who = tuple(dict.fromkeys([each.actor for each in (*story.run_before(is_alongside), event)]))
    if isinstance(story.neighbour(-len(who)), Found):
        story.paragraph()
    spots = event.spots or (Spot(),)
    doing = english.listed([_clause(spot, len(who), event.dark, story) for spot in spots])
    story.tell("search.in-the-dark" if event.dark else "search.does", who=who, doing=doing)
    if event.fruitless and not _is_fruitless(story.neighbour(1)):
        several = _is_fruitless(story.neighbour(-1))
        story.tell("search.nothing-for-any" if several else "search.nothing")


def _is_fruitless(event: Event | None) -> bool:
    return isinstance(event, Searched) and event.fruitless


def _clause(spot: Spot, searchers: int, dark: bool, story: Story) -> str:
    manner = "feel" if dark and spot.manner == "look" else spot.manner
    what = _what(spot)
    if not what:
        if spot.side:
            what = phrasebook.words(
                "search.centre" if spot.side == "centre" else "search.side", side=spot.side
            )
        elif manner == "feel":
            return story.word("search.by-touch", n=searchers)
        elif manner == "look":
            return story.word("search.shared" if searchers > 1 else "search.everywhere", n=searchers)
        else:
            what = phrasebook.words("search.place")
    keys = (f"{manner}.{spot.position}", f"look.{spot.position}", f"{manner}.plain", "look.plain")
    return story.word(next(filter(phrasebook.has, keys)), what=what, n=searchers)


def _what(spot: Spot) -> str:
    """The thing or part searched, with its article; empty for a side or the whole place."""
    if spot.thing:
        if (
            not spot.part
            or spot.part in spot.thing.lower()
            or english.plural(spot.part) in spot.thing.lower()
        ):
            return english.the(spot.thing)
        return phrasebook.words("search.part", part=spot.part, thing=spot.thing)
    if spot.part == "wall":
        return english.the(f"{spot.side} wall" if spot.side in COMPASS else "walls")
    if spot.part in _SURFACES and spot.side in COMPASS:
        return phrasebook.words("search.surface", part=spot.part, side=spot.side)
    return english.the(spot.part)


def whereabouts(where: str) -> str:
    """Where a secret is, to end a sentence: " at the bed", " on the west side", or nothing."""
    if not where:
        return ""
    kind = "side" if where in COMPASS else "centre" if where == "centre" else "feature"
    return phrasebook.words(f"found.at-{kind}", where=where)


def _tell_found(event: Found, story: Story) -> None:
    """The author's words, and then whatever they leave out that the player needs."""
    if event.text:
        story.say(event.text, "find")
    elif event.depth != "reveal":
        story.tell("found.clue", where=whereabouts(event.where))
    elif event.is_trap:
        story.tell("found.trap", where=whereabouts(event.where))
    elif not (event.items or event.ways):
        story.tell("found.something", where=whereabouts(event.where))
    if any(item.count > 1 or not english.mentions(event.text, item.name) for item in event.items):
        if event.text:
            story.tell("found.in-all", what=event.items)
        else:
            story.tell("found.items", what=event.items, where=whereabouts(event.where))
    for way in event.ways:
        if way in COMPASS or way in ("up", "down", "in", "out"):
            story.tell("found.direction", way=way)
        else:
            story.tell("found.way", way=way)


TELLERS: dict[type[Event], Teller] = {Searched: _tell_searched, Found: _tell_found}
