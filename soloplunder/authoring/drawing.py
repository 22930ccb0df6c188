"""The author's map: the whole module as SVG, secrets and all."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from soloplunder.module.types.places import Room
from soloplunder.narration.maps.layout import Sheet, lay_out
from soloplunder.narration.maps.links import Link
from soloplunder.referee import ways
from soloplunder.referee.pointcrawl import costs
from soloplunder.referee.table import Table
from soloplunder.world.view import Chart, ChartedPlace, ChartedWay

_BOX = (150, 84)
_CELL = (200, 124)
_MARGIN = 30
_HEADING = 40
_LINE = 13
_LETTERS_A_LINE = 24
_LINES_A_BOX = 5
_LEAST_WIDTH = 760
_STYLE = """
text { font: 11px sans-serif; fill: #333 } .name { font-weight: bold; fill: #000 } .title { font-size: 17px }
.place { stroke: #333; fill: #fff } .start { stroke-width: 3 } .unreached { fill: #ddd }
.way { stroke: #333; stroke-width: 1.5; fill: none } .secret { stroke: #8e44ad; stroke-dasharray: 6 4 }
.label { paint-order: stroke; stroke: #fff; stroke-width: 4 } .deaths { fill: #c0392b } .count { fill: #fff }
"""
_KEY = "Thick border: the start. Rounded: a region. Dashed: a secret way. Hover over a place for more."
_HEAT_KEY = "The bluer a place, the more runs reached it; grey, none did. A red disc counts the deaths there."

Point = tuple[float, float]


class Heat(NamedTuple):
    """Where bots went and died."""

    runs: int
    visits: Mapping[str, int]
    deaths: Mapping[str, int]


def draw(table: Table, heat: Heat | None = None) -> str:
    module = table.module
    chart = _whole_chart(table)
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg")
    SubElement(svg, "style").text = _STYLE
    SubElement(svg, "rect", width="100%", height="100%", fill="#fff")
    _text(svg, (_MARGIN, _MARGIN), module.title, "name title")
    for row, key in enumerate([_KEY, *([_HEAT_KEY] if heat else [])], 1):
        _text(svg, (_MARGIN, _MARGIN + 4 + row * _LINE), key)
    top, width = _MARGIN + _HEADING, _LEAST_WIDTH
    for sheet in lay_out(chart):
        _text(
            svg,
            (_MARGIN, top + _HEADING / 2),
            "Regions" if sheet.regions else f"Level {sheet.level + 1}",
            "name",
        )
        _draw_sheet(svg, table, chart, sheet, top + _HEADING, heat)
        columns, rows = (max(cell[axis] for cell in sheet.cells.values()) + 1 for axis in (0, 1))
        top, width = top + _HEADING + rows * _CELL[1], max(width, 2 * _MARGIN + columns * _CELL[0])
    svg.attrib |= {"width": str(width), "height": str(top), "viewBox": f"0 0 {width} {top}"}
    indent(svg)
    return tostring(svg, encoding="unicode") + "\n"


def _whole_chart(table: Table) -> Chart:
    module = table.module
    places = {}
    for place_id in dict.fromkeys([module.start, *module.rooms, *module.regions]):
        place = module.place(place_id)
        charted = tuple(_charted(table, route) for route in ways.routes(table, place_id))
        places[place_id] = ChartedPlace(
            place_id, "room" if isinstance(place, Room) else "region", place.name, ways=charted
        )
    return Chart(module.start, places)


def _charted(table: Table, route: ways.Route) -> ChartedWay:
    spec, path = route.spec, table.module.paths.get(route.id)
    barred = bool(spec.key or spec.lock or spec.stuck or spec.when or ways.obstacle(table, route))
    watches = costs.base_watches(table, path.watches, known=False) if path else 0
    return ChartedWay(
        route.direction, ways.name(route), route.to, ways.opens(spec), barred, bool(spec.secret), watches
    )


def _draw_sheet(
    svg: Element, table: Table, chart: Chart, sheet: Sheet, top: float, heat: Heat | None
) -> None:
    centres = {
        place_id: (_MARGIN + _BOX[0] / 2 + column * _CELL[0], top + _BOX[1] / 2 + row * _CELL[1])
        for place_id, (column, row) in sheet.cells.items()
    }
    for link in sheet.links:
        _draw_link(svg, link, centres[link.start], centres[link.end])
    drawn = {pair for link in sheet.links for pair in ((link.start, link.end), (link.end, link.start))}
    for place_id, centre in centres.items():
        elsewhere = [way for way in chart.places[place_id].ways if (place_id, way.to) not in drawn]
        notes = [f"{way.direction or way.name}: {table.place_name(way.to)}" for way in elsewhere]
        _draw_place(svg, table, place_id, centre, notes, heat)


def _draw_link(svg: Element, link: Link, start: Point, end: Point) -> None:
    """A way that skips a cell bows out, so as not to seem to join what lies between."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = max(abs(across) / _CELL[0], abs(down) / _CELL[1])
    bow = 0 if length <= 1 else 0.9 / length
    bend = (
        start[0] + across / 2 - down * bow * _CELL[0] / _CELL[1],
        start[1] + down / 2 + across * bow * _CELL[1] / _CELL[0],
    )
    curve = f"M {start[0]:g} {start[1]:g} Q {bend[0]:.0f} {bend[1]:.0f} {end[0]:g} {end[1]:g}"
    way = link.way
    SubElement(svg, "path", {"d": curve, "class": "way secret" if way.secret else "way"})
    marks = {
        "shut fast": way.locked,
        "door": way.door and not way.locked,
        f"{way.watches:g} w": way.watches,
        "one way": not link.back,
    }
    middle = ((start[0] + end[0]) / 4 + bend[0] / 2, (start[1] + end[1]) / 4 + bend[1] / 2)
    for row, mark in enumerate(mark for mark, holds in marks.items() if holds):
        _text(svg, (middle[0], middle[1] + 4 + row * _LINE), mark, "label").set("text-anchor", "middle")


def _draw_place(
    svg: Element, table: Table, place_id: str, centre: Point, notes: list[str], heat: Heat | None
) -> None:
    module = table.module
    left, top = centre[0] - _BOX[0] / 2, centre[1] - _BOX[1] / 2
    lines = [*notes, *_contents(table, place_id)]
    group = SubElement(svg, "g")
    SubElement(group, "title").text = "\n".join([f"{table.place_name(place_id)} ({place_id})", *lines])
    classes = ["place", *["start"] * (place_id == module.start)]
    box = SubElement(group, "rect", x=f"{left:g}", y=f"{top:g}", width=str(_BOX[0]), height=str(_BOX[1]))
    box.set("rx", "18" if place_id in module.regions else "0")
    if heat and heat.visits[place_id]:
        box.set("style", f"fill: hsl(205, 75%, {100 - 28 * heat.visits[place_id] / heat.runs:.0f}%)")
    box.set("class", " ".join([*classes, *(["unreached"] if heat and not heat.visits[place_id] else [])]))
    shown = (
        lines
        if len(lines) < _LINES_A_BOX
        else [*lines[: _LINES_A_BOX - 2], f"and {len(lines) - _LINES_A_BOX + 2} more"]
    )
    for row, line in enumerate([table.place_name(place_id), *shown]):
        clipped = line if len(line) <= _LETTERS_A_LINE else f"{line[: _LETTERS_A_LINE - 1]}…"
        _text(group, (left + 9, top + 19 + row * _LINE), clipped, "" if row else "name")
    if heat and (deaths := heat.deaths.get(place_id)):
        SubElement(
            group, "circle", {"cx": f"{left + _BOX[0]:g}", "cy": f"{top:g}", "r": "13", "class": "deaths"}
        )
        _text(group, (left + _BOX[0], top + 4), str(deaths), "count").set("text-anchor", "middle")


def _contents(table: Table, place_id: str) -> Iterator[str]:
    place = table.module.place(place_id)
    for group_id in table.groups_at.get(place_id, ()):
        group = table.module.groups[group_id]
        yield group.name or ", ".join(group.members)
    for key, secret in place.secrets.items():
        if secret.trap or secret.reveal:
            yield f"{'trap' if secret.trap else 'secret'}: {key}"
    if lots := [*place.items, *(lot for feature in place.features.values() for lot in feature.items)]:
        yield ", ".join(lots)


def _text(parent: Element, at: Point, words: str, classes: str = "") -> Element:
    element = SubElement(parent, "text", x=f"{at[0]:.0f}", y=f"{at[1]:.0f}")
    element.text = words
    if classes:
        element.set("class", classes)
    return element
