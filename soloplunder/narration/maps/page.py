"""The reply to `map`."""

from soloplunder.narration.maps.worded import in_words
from soloplunder.narration.page import sentence
from soloplunder.world.text import Line
from soloplunder.world.view import Chart, Scene


def map_page(chart: Chart, scene: Scene, window: tuple[int, int] | None, *, whole: bool) -> list[Line]:
    """Drawn to fit a window of so many columns and rows; or with no window, in words."""
    lines, focus = [], chart.here
    if focus not in chart.places:
        # A path is a line on the map, so the party is shown by the place that it set out from.
        ends = sorted((thing.way for thing in scene.things if thing.way), key=lambda way: not way.came_by)
        focus = next((way.to for way in ends if way.to in chart.places), next(reversed(chart.places)))
        lines.append(sentence("map.on-path", path=scene.name, place=chart.places[focus].name))
    if window is None:
        return lines + in_words(chart, focus, whole=whole)
    from soloplunder.narration.maps.drawn import draw_all, draw_nearby

    return lines + (draw_all(chart, window[0]) if whole else draw_nearby(chart, focus, *window))
