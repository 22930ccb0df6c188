"""Tells of watches spent on paths and in regions, and of what exploring brings to light."""

from soloplunder.narration import measures
from soloplunder.narration.places import ways
from soloplunder.narration.story import Story, Teller
from soloplunder.world import themes
from soloplunder.world.events import Event, Journeyed, Seen


def _tell_journeyed(event: Journeyed, story: Story) -> None:
    """One sentence for the time spent, and for new ground one more for what it was like."""
    theme = themes.load(event.theme, "region")
    span = measures.span(event.watches)
    story.paragraph()
    manner = _manner(event, story)
    if event.doing == "path" and manner == "new":
        story.tell("path.new", place=event.place, span=span, going=_fresh(theme.going, story))
    else:
        story.tell(f"{event.doing}.{manner}", place=event.place, span=span)
    if event.doing == "lost":
        story.say(_fresh(theme.astray, story))
    elif event.doing == "rest":
        if event.finished:
            story.say(_fresh(theme.resting, story))
    elif manner == "new" or (story.verbose and event.finished):
        story.say(_fresh(theme.passing, story))


def _manner(event: Journeyed, story: Story) -> str:
    """Which of the phrases for what the party is doing fits this stretch."""
    if event.returning:
        return "back"
    if not event.finished:
        return "broken"
    earlier = [each for each in story.events[: story.index] if isinstance(each, Journeyed)]
    if event.resumed or (earlier and (earlier[-1].doing, earlier[-1].place) == (event.doing, event.place)):
        return "resumed"
    if event.doing in ("rest", "lost"):
        return "plain"
    if story.view.scene.lighting == "dark":
        return "dark"
    if event.hurried:
        return "hurried"
    return "plain" if event.known or event.doing in ("traverse", "bypass") else "new"


def _fresh(options: tuple[str, ...], story: Story) -> str:
    return story.scenery.choose(options, story.draw(f"journey {story.view.turn} {story.index}"))


def _is_discovery(event: Event | None) -> bool:
    return isinstance(event, Seen) and event.exploring


def _tell_seen(event: Seen, story: Story) -> None:
    """All that one watch discovers is told together."""
    if not event.exploring or _is_discovery(story.neighbour(1)):
        return
    things = [each.thing for each in (*story.run_before(_is_discovery), event)]
    if features := tuple([thing.name for thing in things if thing.kind != "path"]):
        story.tell("seen.features", things=features)
    if paths := tuple([ways.costed(thing) for thing in things if thing.kind == "path"]):
        story.tell("seen.paths", paths=paths)
    for thing in things:
        ways.tell_hint(thing, story)


TELLERS: dict[type[Event], Teller] = {Journeyed: _tell_journeyed, Seen: _tell_seen}
