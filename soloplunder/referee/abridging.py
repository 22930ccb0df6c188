"""Shortening a ruling's Events where one order has done the same thing many times."""

from soloplunder.world.events import Counted, Described, Event, Report

_LISTABLE = ("taken", "dropped")


def abridged(events: list[Event]) -> list[Event]:
    return _with_lists(_without_passing_descriptions(events)) if len(events) > 1 else events


def _without_passing_descriptions(events: list[Event]) -> list[Event]:
    """Known places that the party only passes through are named, not described."""
    stops = [event for event in events if isinstance(event, Described)]
    passed = [stop for stop in stops[:-1] if stop.occasion == "return"]
    if not passed:
        return events
    summary = Report(key="passed-through", details={"places": tuple(stop.scene.name for stop in passed)})
    later = {id(stop) for stop in passed[1:]}
    return [summary if event is passed[0] else event for event in events if id(event) not in later]


def _with_lists(events: list[Event]) -> list[Event]:
    """In a run of takings or droppings, each character's are told together."""
    merged: list[Event] = []
    run: dict[tuple[str, object], int] = {}
    for event in events:
        if not (isinstance(event, Report) and event.key in _LISTABLE):
            run.clear()
            merged.append(event)
        elif (at := run.setdefault((event.key, event.details["who"]), len(merged))) == len(merged):
            merged.append(event)
        else:
            what = (*_things(merged[at]), *_things(event))
            merged[at] = Report(key=event.key, details={**event.details, "what": what})
    return merged


def _things(report: Event) -> list[Counted]:
    what = report.details["what"] if isinstance(report, Report) else ()
    return [each for each in (what if isinstance(what, tuple) else [what]) if isinstance(each, Counted)]
