"""Puts a place's features where they stand, and in relation to one another."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct, convert

from soloplunder import data
from soloplunder.narration import english
from soloplunder.narration.phrasebook import words
from soloplunder.narration.story import Story
from soloplunder.narration.templates import worded
from soloplunder.world import themes
from soloplunder.world.terms import OPPOSITE
from soloplunder.world.view import Scene, Thing

_MOST_LANDMARKS = 2
_SHORTEST_STEM = 3


class Posture(Struct, frozen=True):
    """How a kind of thing is in its place."""

    verb: str
    """A pair that agrees with the thing: "hangs/hang"."""
    wall: str
    """Its preposition for a wall."""
    words: str = ""
    """The nouns that have it, or the adjectives that give it to something upright."""
    upright: bool = False
    needs_a_wall: bool = False
    """The verb makes no sense in a corner or in the open."""


class Postures(NamedTuple):
    by_noun: dict[str, Posture]
    by_adjective: dict[str, Posture]
    other: Posture


@cache
def _postures() -> Postures:
    tables = data.read("postures")
    by_noun, by_adjective = (
        {word: posture for posture in convert(tables[kind], list[Posture]) for word in posture.words.split()}
        for kind in ("nouns", "adjectives")
    )
    return Postures(by_noun, by_adjective, convert(tables["other"], Posture))


@lru_cache(maxsize=1024)
def _posture(name: str) -> Posture:
    by_noun, by_adjective, other = _postures()
    nouns = english.singulars(english.noun(name))
    posture = next((by_noun[noun] for noun in nouns if noun in by_noun), None)
    if posture is None:  # An armchair stands as a chair does.
        endings = [
            by_noun.get(noun[start:], other) for noun in nouns for start in range(_SHORTEST_STEM, len(noun))
        ]
        posture = next((each for each in endings if each.upright), other)
    if english.noun(name) in posture.verb.split("/"):  # Not "a flag stand stands".
        return Posture(other.verb, posture.wall)
    if posture.upright:
        return next((by_adjective[word] for word in name.lower().split() if word in by_adjective), posture)
    return posture


def tell_features(scene: Scene, story: Story) -> None:
    """Those that the author's prose has not mentioned."""
    features = [thing for thing in scene.things if thing.kind == "feature"]
    if scene.description:
        features = [each for each in features if not english.introduces(scene.description, each.name)]
    ids = {thing.id for thing in scene.things}
    standing = [each for each in features if each.on not in ids]
    resting = [each for each in features if each.on in ids]
    sides: dict[str, list[Thing]] = {}
    for feature in standing:
        sides.setdefault(feature.at, []).append(feature)
    unplaced = sides.pop("", [])
    verbs: list[str] = []
    while sides:
        group = sides.pop(next(iter(sides)))
        posture = _posture(group[0].name)
        is_off_the_wall = posture.needs_a_wall and not _is_by_a_wall(scene, group[0].at, posture)
        if is_off_the_wall or verbs[-1:] == [posture.verb]:
            posture = Posture(_postures().other.verb, posture.wall)
        verbs.append(posture.verb)
        _tell_side(scene, group, posture, sides, resting, story)
    if unplaced:
        key = "furnish.also" if len(unplaced) < len(standing) or scene.description else "furnish.unplaced"
        story.tell(key, things=_names(unplaced), light=words(f"light.{scene.lighting}"))
    for host in scene.things:
        if borne := _take_from(resting, host):
            story.tell("furnish.on", things=borne, host=host.name, light=words(f"light.{scene.lighting}"))


def _tell_side(
    scene: Scene,
    group: list[Thing],
    posture: Posture,
    others: dict[str, list[Thing]],
    resting: list[Thing],
    story: Story,
) -> None:
    """One sentence for a side. What it also tells of is taken out of `others` and `resting`."""
    first, side = group[0], group[0].at
    leading, *beside = _names(group)
    details = {"thing": leading, "verb": worded(leading, posture.verb), "where": _where(scene, side, posture)}
    if beside:
        story.tell("furnish.beside", **details, others=tuple(beside))
    elif len(group) > 1:
        story.tell("furnish.placed", **details)
    elif borne := _take_from(resting, first):
        story.tell("furnish.bearing", **details, others=borne)
    elif scene.kind == "room" and len(others.get(OPPOSITE.get(side, ""), ())) == 1:
        story.tell("furnish.facing", **details, others=_names(others.pop(OPPOSITE[side])))
    else:
        story.tell("furnish.placed", **details)


def _take_from(resting: list[Thing], host: Thing) -> tuple[str, ...]:
    borne = [each for each in resting if each.on == host.id]
    for each in borne:
        resting.remove(each)
    return _names(borne)


def _names(things: Sequence[Thing]) -> tuple[str, ...]:
    return english.tallied([thing.name for thing in things])


def _where(scene: Scene, side: str, posture: Posture) -> str:
    if side == "centre":
        return words("where.centre")
    if scene.kind != "room" or themes.load(scene.theme, scene.kind).open_air:
        return words("where.open", side=side)
    is_corner = side not in ("north", "east", "south", "west")
    if scene.shape != "square" and (is_corner or scene.shape == "irregular"):
        return words("where.side", side=side)
    if is_corner:
        return words("where.corner", side=side)
    is_end = (side in ("east", "west")) == (scene.size[0] > scene.size[1])
    if is_end and themes.scale_of(scene.kind, scene.size, scene.name) == "passage":
        return words("where.end", side=side)
    return words("where.wall", side=side, by=posture.wall)


def _is_by_a_wall(scene: Scene, side: str, posture: Posture) -> bool:
    return _where(scene, side, posture) == words("where.wall", side=side, by=posture.wall)


def tell_alone(feature: Thing, story: Story) -> None:
    """Where one feature is, if that is known."""
    posture = _posture(feature.name)
    if host := story.view.things.get(feature.on):
        story.tell("furnish.rests", thing=feature.name, host=host.name)
    elif feature.at:
        where = _where(story.view.scene, feature.at, posture)
        story.tell("furnish.stays", thing=feature.name, verb=worded(feature.name, posture.verb), where=where)


def landmarks(scene: Scene) -> list[str]:
    """The names of the features that stand on no other."""
    return [thing.name for thing in scene.things if thing.kind == "feature" and not thing.on]


def tell_landmarks(scene: Scene, story: Story) -> None:
    """Enough to bring a place back to mind."""
    if names := english.tallied(landmarks(scene)):
        story.tell("furnish.again", things=names[:_MOST_LANDMARKS])
