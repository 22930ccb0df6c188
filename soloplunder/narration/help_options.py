"""What `what can I do` suggests. It goes by the View alone, so it cannot point at anything unfound."""

from collections.abc import Iterator
from itertools import islice

from soloplunder.narration.english import plural
from soloplunder.narration.maps.worded import EXPLORED
from soloplunder.narration.page import sentence, table
from soloplunder.narration.phrasebook import words
from soloplunder.world.events import Detail
from soloplunder.world.text import Line
from soloplunder.world.view import Thing, View

Suggestion = tuple[str, str]
"""An order, and what it is good for."""

_MOST = 12
_MOST_OF_A_KIND = 2
_MOST_WAYS = 4


def options_page(view: View, width: int, *, plain: bool) -> list[Line]:
    return [sentence("options.lead"), *table(suggestions(view), width, plain=plain), sentence("options.more")]


def suggestions(view: View) -> list[Suggestion]:
    """The most pressing first. However much else there is to do, the ways on are among them."""
    if view.ending:
        keys = ["new-party"] * (view.ending == "wiped") + ["behind-screen", "export", "undo", "restart"]
        return [_suggest(key) for key in keys]
    answers = [_suggest("yes"), _suggest("no")] if view.asking else []
    if view.meeting:
        return [*answers, *_in_meeting(view, view.things[view.meeting.band], view.meeting.fighting)]
    if view.obstacle:
        return [*answers, *_at_obstacle(view.things[view.obstacle])]
    ways = list(_ways_on(view))
    here = dict([*answers, *_needs(view), *_leads(view), *_in_place(view)])
    return [*islice(here.items(), _MOST - len(ways)), *ways]


def _suggest(key: str, **details: Detail) -> Suggestion:
    order, _, purpose = words(f"options.{key}", **details).rpartition(" | ")
    return order, purpose


def _in_meeting(view: View, band: Thing, fighting: bool) -> Iterator[Suggestion]:
    if not fighting and "speaks" in band.states:
        yield _suggest("talk", thing=_called(band))
        if any("coin" in thing.tags and thing.on.startswith("@") for thing in view.things.values()):
            yield _suggest("bribe", thing=_called(band))
    yield from map(
        _suggest, ("attack", "fight", "defend", "flee") if fighting else ("hide", "flee", "attack")
    )
    if any(hero.spells for hero in view.party if hero.health == "up"):
        yield _suggest("spells")
    yield _suggest("surrender") if fighting else _suggest("back")


def _at_obstacle(obstacle: Thing) -> Iterator[Suggestion]:
    yield _suggest("examine", thing=obstacle.name)
    if "trap" in obstacle.states:
        yield _suggest("disarm", thing=obstacle.name)
    yield from map(_suggest, ("gear", "hint", "back"))


def _needs(view: View) -> Iterator[Suggestion]:
    if view.interrupted:
        yield _suggest("continue")
    if view.scene.lighting == "dark" and view.light.total_turns:
        yield _suggest("light")
    yield from (_suggest("tend", hero=hero.name) for hero in view.party if hero.health == "down")
    if view.fatigued:
        yield _suggest("rest")


def _leads(view: View) -> Iterator[Suggestion]:
    """What the party has already turned up."""
    for find in _things(view, "find"):
        if "reveal" not in find.states and find.on in view.things:
            yield _suggest("follow-clue", thing=view.things[find.on].name)
        elif "trap" in find.states and not {"sprung", "disarmed"} & set(find.states):
            yield _suggest("disarm", thing=find.name)
    for item in _things(view, "item")[:_MOST_OF_A_KIND]:
        yield _suggest("take", thing=item.name)
    for band in _things(view, "band")[:_MOST_OF_A_KIND]:
        if "captive" in band.states:
            yield _suggest("free", thing=_called(band))
        elif "speaks" in band.states and not {"dead", "fled", "asleep"} & set(band.states):
            yield _suggest("talk", thing=_called(band))


def _in_place(view: View) -> Iterator[Suggestion]:
    scene, features = view.scene, _things(view, "feature")
    if scene.safe and any("sells" in band.states for band in _things(view, "band")):
        yield _suggest("buy")
    if scene.kind == "region" and scene.stage < EXPLORED:
        yield from map(_suggest, ("explore", "bypass"))
    unsearched = [feature for feature in features if "searched" not in feature.states]
    if unsearched:
        yield _suggest("examine", thing=unsearched[0].name)
        yield _suggest("search-behind", thing=unsearched[-1].name)
    if scene.kind == "room" and scene.searched < 1:
        yield _suggest("search-room")
    for feature in [feature for feature in features if "shut" in feature.states][:_MOST_OF_A_KIND]:
        yield _opening(feature, feature.name)
    standing = [hero for hero in view.party if hero.health == "up"]
    if len(standing) > 1 and not scene.safe and not any(hero.guarding for hero in standing):
        yield _suggest("guard", hero=standing[-1].name)


def _ways_on(view: View) -> Iterator[Suggestion]:
    ways = [(thing, thing.way) for thing in view.scene.things if thing.way]
    for thing, way in sorted(ways, key=lambda pair: bool(pair[1].to))[:_MOST_WAYS]:
        if {"locked", "stuck"} & set(thing.states):
            yield _opening(thing, f"{thing.at} {thing.name}".strip())
        else:
            how = words(f"options.by-{thing.kind}", direction=way.direction, thing=thing.name)
            yield _suggest("go-known", how=how, place=way.to_name) if way.to else _suggest("go", how=how)
    if view.scene.is_start:
        yield _suggest("leave")


def _called(band: Thing) -> str:
    return band.name if band.count == 1 else band.plural or plural(band.name)


def _opening(thing: Thing, name: str) -> Suggestion:
    if "locked" in thing.states:
        return _suggest("unlock", thing=name)
    return _suggest("force" if "stuck" in thing.states else "open", thing=name)


def _things(view: View, kind: str) -> list[Thing]:
    return [thing for thing in view.scene.things if thing.kind == kind]
