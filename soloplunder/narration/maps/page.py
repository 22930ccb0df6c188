"""The replies to `map` and `map all`: drawn to fit a window or, if there is none, in words."""

from soloplunder.narration.maps.drawn import draw_all, draw_nearby
from soloplunder.narration.maps.worded import all_in_words, nearby_in_words
from soloplunder.narration.page import sentence
from soloplunder.world.text import Line
from soloplunder.world.view import Chart, Scene

Window = tuple[int, int]
"""Columns and rows."""


def nearby_page(chart: Chart, scene: Scene, window: Window | None, known: int) -> list[Line]:
    """The Chart need hold only the nearest of the `known` places."""
    focus = _focus(chart, scene)
    page = draw_nearby(chart, focus, known, *window) if window else nearby_in_words(chart, focus, known)
    return _on_path(chart, scene, focus) + page


def whole_page(chart: Chart, scene: Scene, window: Window | None) -> list[Line]:
    focus = _focus(chart, scene)
    page = draw_all(chart, window[0]) if window else all_in_words(chart, focus)
    return _on_path(chart, scene, focus) + page


def _focus(chart: Chart, scene: Scene) -> str:
    """A path is a line on the map, so a party on one is shown by the place that it set out from."""
    if chart.here in chart.places:
        return chart.here
    ends = sorted((thing.way for thing in scene.things if thing.way), key=lambda way: not way.came_by)
    return next((way.to for way in ends if way.to in chart.places), next(reversed(chart.places)))


def _on_path(chart: Chart, scene: Scene, focus: str) -> list[Line]:
    if focus == chart.here:
        return []
    return [sentence("map.on-path", path=scene.name, place=chart.places[focus].name)]
