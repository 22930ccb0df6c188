"""Tells the blows of a round: a few one by one, and a flurry of them in a sentence."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from soloplunder.narration import english
from soloplunder.narration.story import Story
from soloplunder.narration.templates import worded
from soloplunder.world.events import Counted, Event, Report, Roll
from soloplunder.world.fight_events import Blow

# A blow of at least this much is told as a heavy one, and of at most this much as a graze.
_HEAVY, _LIGHT = 7, 1
# This many ordinary blows in a row, by one side, are a flurry.
_FLURRY = 3
# Reports whose "it" is the foe of the blow before, which therefore keeps a sentence of its own.
_SEQUELS = ("foe-rises", "foe-splits", "foe-latches", "foe-drains", "foe-steals", "last-gasp")


def tell_blow(blow: Blow, story: Story) -> None:
    if _is_despatch(blow):
        _tell_despatch(story)
        return
    earlier, later = _in_flurry(blow, story, -1), _in_flurry(blow, story, 1)
    flurry = [*reversed(earlier), blow, *later]
    if len(flurry) < _FLURRY or not _is_ordinary(story, 0):
        _tell_one(blow, story)
    elif not later:
        (_tell_flurry_on_party if blow.on_hero else _tell_flurry_on_foes)(flurry, story)


def event_before(story: Story) -> Event | None:
    """Rolls aside."""
    return next((story.neighbour(offset) for offset in _offsets(story, 0, -1)), None)


def _offsets(story: Story, start: int, step: int) -> Iterator[int]:
    """Where the events on one side of `start` are, nearest first and rolls aside."""
    offset = start + step
    while story.neighbour(offset) is not None:
        if not isinstance(story.neighbour(offset), Roll):
            yield offset
        offset += step


def _in_flurry(blow: Blow, story: Story, step: int) -> list[Blow]:
    """The ordinary blows on one side of this that go with it: all on the party, or all on one kind of foe."""
    ordinary = takewhile(lambda offset: _is_ordinary(story, offset), _offsets(story, 0, step))
    blows = (each for each in map(story.neighbour, ordinary) if isinstance(each, Blow))
    return list(
        takewhile(lambda each: each.on_hero == blow.on_hero and (each.on_hero or each.foe == blow.foe), blows)
    )


def _is_ordinary(story: Story, offset: int) -> bool:
    """Whether that event is a blow with nothing to tell but its harm, and nothing that follows on from it."""
    blow = story.neighbour(offset)
    if not isinstance(blow, Blow) or blow.flourish not in ("", "again") or blow.manner in ("fire", "holy"):
        return False
    after = next(map(story.neighbour, _offsets(story, offset, 1)), None)
    leads_to_cleave = isinstance(after, Blow) and after.flourish == "cleave"
    has_sequel = isinstance(after, Report) and after.key in _SEQUELS
    return blow.damage > 0 and blow.result in ("hit", "kill") and not (leads_to_cleave or has_sequel)


def _tell_one(blow: Blow, story: Story) -> None:
    foe = _foe(blow, story)
    story.tell(
        _key_on_hero(blow) if blow.on_hero else _key_on_foe(blow),
        hero=blow.hero,
        foe=foe,
        foes=english.possessive(foe),
        weapon=blow.weapon,
        damage=blow.damage,
    )
    if blow.result in ("resisted", "telling"):
        story.tell(f"blow.{blow.result}", weapon=blow.weapon)


def _tell_flurry_on_party(blows: list[Blow], story: Story) -> None:
    harm: Counter[str] = Counter()
    for blow in blows:
        harm[blow.hero] += blow.damage
    wounds = tuple(story.word("struck.wound", hero=hero, damage=damage) for hero, damage in harm.items())
    attackers = [blow for blow in blows if blow.flourish != "again"] or blows[:1]
    story.tell("struck.flurry", they=_named(attackers), foes=_counted(attackers), wounds=wounds)


def _tell_flurry_on_foes(blows: list[Blow], story: Story) -> None:
    """The party goes for whoever is hurt, so the hits before a kill are told as a hand in it."""
    hits = list(takewhile(lambda blow: blow.result == "hit", reversed(blows)))[::-1]
    deadly = blows[: len(blows) - len(hits)]
    if deadly:
        kills = [blow for blow in deadly if blow.result == "kill"]
        story.tell("blow.flurry-kill", heroes=_heroes(deadly), them=_named(kills))
    if hits:
        first, damage = hits[0], sum(blow.damage for blow in hits)
        foe = _standing_out(first, story) or _one_of(first, story, is_another=bool(deadly))
        story.tell("blow.flurry-hit", heroes=_heroes(hits), foe=foe, damage=damage)


def _is_despatch(event: Event) -> bool:
    return isinstance(event, Blow) and event.flourish == "helpless" and event.result == "kill"


def _tell_despatch(story: Story) -> None:
    """All that one reply kills in their sleep are told together, at the first."""
    if not any(map(_is_despatch, story.events[: story.index])):
        killings = [event for event in story.events if isinstance(event, Blow) and _is_despatch(event)]
        story.tell("blow.despatch", heroes=_heroes(killings), them=_named(killings))


def _heroes(blows: Sequence[Blow]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(blow.hero for blow in blows))


def _counted(blows: Sequence[Blow]) -> tuple[Counted, ...]:
    """One foe for each blow."""
    kinds = Counter((blow.foe, blow.plural) for blow in blows)
    return tuple(Counted(name, count, plural) for (name, plural), count in kinds.items())


def _named(blows: Sequence[Blow]) -> str:
    """As in "two goblins and the ogre"."""
    alone = {blow.foe for blow in blows if blow.which == "only"}
    names = [
        english.the(kind.name) if kind.name in alone else worded(kind, "words") for kind in _counted(blows)
    ]
    return english.listed(names)


def _foe(blow: Blow, story: Story) -> str:
    before = event_before(story)
    is_another = (
        isinstance(before, Blow)
        and (before.foe, before.on_hero) == (blow.foe, blow.on_hero)
        and (blow.on_hero or before.result == "kill")
    )
    return _standing_out(blow, story) or _one_of(blow, story, is_another=is_another)


def _standing_out(blow: Blow, story: Story) -> str:
    """As in "the ogre" or "the last goblin"; empty for one that is like the rest."""
    if blow.which == "only" or english.is_proper(blow.foe):
        return english.the(blow.foe)
    return "" if blow.which == "one" else story.word(f"foe.{blow.which}", name=blow.foe)


def _one_of(blow: Blow, story: Story, *, is_another: bool) -> str:
    return story.word("foe.another", name=blow.foe) if is_another else english.a(blow.foe)


def _key_on_foe(blow: Blow) -> str:
    if blow.result == "harmless":
        return "blow.harmless"
    outcome = "kill" if blow.result == "kill" else "hit"
    if blow.flourish in ("backstab", "cleave"):
        return f"blow.{blow.flourish}.{outcome}"
    if outcome == "hit" and blow.damage <= _LIGHT:
        return "blow.graze"
    return f"blow.{blow.manner}.{outcome}"


def _key_on_hero(blow: Blow) -> str:
    if not blow.weapon:
        plain = "struck.plain-again" if blow.flourish == "again" else "struck.plain"
        return plain if blow.damage else "struck.plain-touch"
    if not blow.damage:
        return "struck.touch"
    if blow.flourish:
        return f"struck.{blow.flourish}"
    if blow.result == "kill" or blow.damage >= _HEAVY:
        return "struck.heavy"
    return "struck.light" if blow.damage <= _LIGHT else f"struck.{blow.manner}"
