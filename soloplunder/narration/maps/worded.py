"""The map in words, for a screen reader: the party's place first, then the others, nearest first."""

from soloplunder.narration import english
from soloplunder.narration.maps.links import door_of
from soloplunder.narration.page import sentence
from soloplunder.narration.phrasebook import words
from soloplunder.world.text import Line
from soloplunder.world.view import Chart, ChartedPlace, ChartedWay

_NEARBY = 8
EXPLORED = 2
"""The stage at which a region has no more to show."""


def all_in_words(chart: Chart, focus: str) -> list[Line]:
    return [_place_in_words(chart, place) for place in nearest_first(chart, focus)]


def nearby_in_words(chart: Chart, focus: str, known: int) -> list[Line]:
    places = nearest_first(chart, focus)
    shown, further = places[:_NEARBY], places[_NEARBY:]
    lines = [_place_in_words(chart, place) for place in shown]
    if names := with_ways_untaken(further):
        lines.append(sentence("map.further-unexplored", places=tuple(map(english.place, names[:_NEARBY]))))
    if len(shown) < known:
        lines.append(sentence("map.partial", shown=len(shown), known=known))
    return lines


def with_ways_untaken(places: list[ChartedPlace]) -> list[str]:
    """Their names."""
    return [place.name for place in places if not all(way.to for way in place.ways)]


def nearest_first(chart: Chart, focus: str) -> list[ChartedPlace]:
    """By the number of ways between each and the focus. Any that no known way leads to come last."""
    order = [focus] if focus in chart.places else []
    seen = set(order)
    for place_id in order:
        for way in chart.places[place_id].ways:
            if way.to in chart.places and way.to not in seen:
                seen.add(way.to)
                order.append(way.to)
    return [chart.places[each] for each in (*order, *(each for each in chart.places if each not in seen))]


def share_searched(place: ChartedPlace) -> float:
    """Of a room, how much has been searched; of a region, how much explored."""
    return place.searched if place.kind == "room" else place.stage / EXPLORED


def way_in_words(chart: Chart, way: ChartedWay) -> str:
    """Such as "north (locked) to the crypt", or "the sooty flue (4 watches), unexplored"."""
    notes = [words(f"map.way.{door}")] if (door := door_of(way)) else []
    if way.watches:
        notes.append(words("map.way.watches", watches=way.watches))
    name = _noted(way.direction or english.the(way.name), notes)
    if way.to in chart.places:
        return words("map.way.walked", way=name, place=chart.places[way.to].name)
    return name if way.to else words("map.way.unexplored", way=name)


def _place_in_words(chart: Chart, place: ChartedPlace) -> Line:
    share = share_searched(place)
    activity = "searched" if place.kind == "room" else "explored"
    facts = {
        "here": place.id == chart.here,
        activity: share >= 1,
        f"part-{activity}": 0 < share < 1,
        "safe": place.safe,
        "clue": bool(place.clues),
    }
    name = _noted(place.name, [words(f"map.place.{fact}") for fact, holds in facts.items() if holds])
    ways = "; ".join(way_in_words(chart, way) for way in place.ways)
    return sentence("map.ways-of", place=name, ways=ways or words("map.way.none"))


def _noted(name: str, notes: list[str]) -> str:
    return f"{name} ({', '.join(notes)})" if notes else name
