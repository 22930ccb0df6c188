"""The true things that people know: a clue to a secret, who lives nearby, or where a way leads."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from soloplunder.module.types.places import Exit
from soloplunder.referee import bands, secrets, ways
from soloplunder.referee.people import character
from soloplunder.referee.table import Table
from soloplunder.world.events import Detail
from soloplunder.world.records.bands import Band
from soloplunder.world.records.people import Dealing, Mentioned
from soloplunder.world.records.places import Visit

# A teller picks among this many of the nearest, so that two expeditions do not hear the same.
_NEAREST = 3


class Truth(NamedTuple):
    line: str
    """Its key among the things that are said."""
    about: str
    """The id of the secret, or the Thing id of the band or way."""
    details: dict[str, Detail]


def has_more(table: Table, band_id: str) -> bool:
    """Every band knows one thing, or as many as its author lists, whatever is or is not hidden nearby."""
    return len(table.state.get(Dealing, band_id).told) < (len(character.written(table, band_id).knows) or 1)


def confide(table: Table, band_id: str, number: int | None = None) -> None:
    """The band tells the next thing that it knows, or that `number` of its author's."""
    knows, told = character.written(table, band_id).knows, table.state.get(Dealing, band_id).told
    if number is None:
        number = next(each for each in range(len(told) + 1) if each not in told)
    if number not in told:
        table.state.edit(Dealing, band_id, told=(*told, number))
    if knows:
        character.say(table, band_id, "own-words", memorable=number not in told, text=knows[number])
    elif truth := choose(table, band_id):
        character.say(table, band_id, "confides")
        character.say(table, band_id, truth.line, memorable=True, **truth.details)
        learn(table, truth)
    else:
        character.say(table, band_id, "knows-no-more")


def choose(table: Table, teller: str, kinds: tuple[str, ...] = ("secret", "band", "way")) -> Truth | None:
    """Something that the party does not know yet, of the first of these kinds that there is any of."""
    places = _nearby(table)
    for kind in kinds:
        truths = [truth for place in places for truth in _SOURCES[kind](table, place)]
        if news := [truth for truth in truths if not table.state.get(Mentioned, truth.about).mentioned]:
            return table.dice.pick(news[:_NEAREST], f"lore:{teller}")
    return None


def learn(table: Table, truth: Truth) -> None:
    if not truth.line.startswith("secret"):
        table.state.put(Mentioned(True), truth.about)
        return
    secrets.disclose(table, truth.about, "clue")
    place_id, _, local_id = truth.about.partition(".")
    if place_id != table.here:
        sign = secrets.get(table, truth.about).clue
        table.tell("clue" if sign else "clue-noted", secret=local_id, place=place_id, text=sign)


def directions(table: Table, words: Collection[str]) -> Truth | None:
    """How to set out for the nearest place that the words name."""
    for place_id, route in _nearby(table).items():
        name = table.stems(table.place_name(place_id))
        if route and name and name[-1] in words:
            details: dict[str, Detail] = {"way": _way(route), "to": table.place_name(place_id)}
            return Truth("toward-exit" if isinstance(route.spec, Exit) else "toward-path", route.id, details)
    return None


def _way(route: ways.Route) -> str:
    return route.direction if isinstance(route.spec, Exit) else ways.name(route)


def _nearby(table: Table) -> dict[str, ways.Route | None]:
    """The nearest places first, by ways that are no secret, each with the first step toward it."""
    places = [table.here] if table.place else list(table.module.paths[table.here].between)
    first_steps: dict[str, ways.Route | None] = dict.fromkeys(places)
    reach = table.rules.people.lore_reach
    for place_id in places:
        if len(places) >= reach:
            break
        open_ways = ways.visible(table, place_id)
        staged = [each for each in ways.routes(table, place_id) if getattr(each.spec, "stage", 0)]
        for route in (*open_ways, *[each for each in staged if not each.spec.secret]):
            if route.to not in first_steps:
                places.append(route.to)
                first_steps[route.to] = route if place_id == table.here else first_steps[place_id]
    return {place_id: first_steps[place_id] for place_id in places[:reach]}


def _secrets(table: Table, place_id: str) -> Iterator[Truth]:
    place = table.module.place(place_id)
    doors_found = {route.spec.secret for route in ways.visible(table, place_id)}
    for secret_id, secret in secrets.in_place(table, place_id).items():
        feature = place.features[secret.feature.partition(".")[2]] if secret.feature else None
        is_unseen = feature and not ways.is_in_sight(table, place_id, secret.feature or "", feature)
        # With neither keywords nor a clue of its own, a secret is one that only a rule was meant to reveal.
        is_findable = secret.clue or secret.keywords or secret.trap
        if is_findable and not (is_unseen or secrets.depth(table, secret_id) or secret_id in doors_found):
            spot = secrets.whereabouts(table, secret)
            in_the_open = "secret-side" if spot and spot != "centre" else "secret-in"
            line = "secret-at" if feature else in_the_open
            where = "here" if place_id == table.here else "there"
            yield Truth(f"{line}-{where}", secret_id, {"place": place.name, "spot": spot})


def _bands(table: Table, place_id: str) -> Iterator[Truth]:
    for band_id in bands.at(table, place_id) if place_id != table.here else ():
        if not table.state.get(Band, band_id).met and (state := bands.get(table, band_id).state) != "dead":
            details: dict[str, Detail] = {
                "who": bands.called(table, band_id),
                "place": table.place_name(place_id),
            }
            yield Truth("band-held" if state == "captive" else "band-lives", f"&{band_id}", details)


def _ways(table: Table, place_id: str) -> Iterator[Truth]:
    for route in ways.visible(table, place_id):
        if table.state.get(Visit, place_id).number and not table.state.get(Visit, route.to).number:
            is_exit = isinstance(route.spec, Exit)
            details: dict[str, Detail] = {
                "way": _way(route),
                "place": table.place_name(place_id),
                "to": table.place_name(route.to),
            }
            yield Truth("way-exit" if is_exit else "way-path", route.id, details)


_SOURCES = {"secret": _secrets, "band": _bands, "way": _ways}
