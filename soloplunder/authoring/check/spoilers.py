"""Prose in plain sight that gives away a secret of the same place."""

import re
from collections.abc import Iterator

from soloplunder.authoring.check.walking import Contents
from soloplunder.module.diagnostics import KeyPath, Problem
from soloplunder.module.notation import read_lot
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.places import Place, Secret

# Prose that shares this many words in a row with a secret's `reveal` was probably copied from it.
_SHARED_RUN = 6
_HIDING = re.compile(
    r"\b(?:secret|hidden|concealed|false) (?:door|passage|compartment|panel|drawer|bottom|lever|stair)"
)
_TRAPPED = re.compile(r"\b(?:is|are) (?:booby )?trapped\b|\b(?:pit|dart|needle|blade|spear|gas) trap\b")


def problems(contents: Contents) -> Iterator[Problem]:
    for where, place in contents.tables(Place):
        if not place.secrets:
            continue
        in_sight = _spaced(" ".join(_names_in_sight(place, contents.module)))
        tells = {
            key: list(_tells(secret, contents.module, in_sight)) for key, secret in place.secrets.items()
        }
        for at, prose in _prose_in_sight(place):
            if prose and (found := _given_away(_spaced(prose), place, tells)):
                message = f'"{found[1].strip()}" is read out at once, and gives away the secret "{found[0]}"'
                fix = 'hint at it here, and tell it in the secret\'s "clue" or "reveal"'
                yield Problem("spoiler", (*where, *at), message, fix, "warning")


def _spaced(text: str) -> str:
    """Words between single spaces, so that one phrase can be looked for in another."""
    return " ".join(["", *re.findall(r"\w+", text.lower()), ""])


def _prose_in_sight(place: Place) -> Iterator[tuple[KeyPath, str]]:
    yield ("description",), place.description
    for key, feature in place.features.items():
        if not feature.secret and not feature.appears:
            yield ("features", key, "description"), feature.description
    for direction, way in place.exits.items():
        if not way.secret:
            yield ("exits", direction, "description"), way.description


def _names_in_sight(place: Place, module: Module) -> Iterator[str]:
    yield place.name
    lots = [*place.items]
    for feature in place.features.values():
        if not feature.secret:
            yield from (feature.name, *feature.aliases, *feature.parts)
            lots += feature.items
    yield from (module.items[key].name for key in (read_lot(lot).id for lot in lots) if key in module.items)


def _tells(secret: Secret, module: Module, in_sight: str) -> Iterator[str]:
    """Phrases that only someone who had found the secret would use."""
    for lot in secret.items:
        item = module.items.get(read_lot(lot).id)
        if item and _spaced(item.name) not in in_sight:
            yield _spaced(item.name)
    words = _spaced(secret.reveal).split()
    for start in range(len(words) - _SHARED_RUN + 1):
        yield f" {' '.join(words[start : start + _SHARED_RUN])} "


def _given_away(prose: str, place: Place, tells: dict[str, list[str]]) -> tuple[str, str] | None:
    """The secret, and the words that tell of it."""
    for key, phrases in tells.items():
        if phrase := next((phrase for phrase in phrases if phrase in prose), None):
            return key, phrase
    for pattern, trapped in ((_HIDING, False), (_TRAPPED, True)):
        key_of_kind = next(
            (key for key, secret in place.secrets.items() if bool(secret.trap) == trapped), None
        )
        if key_of_kind and (said := pattern.search(prose)):
            return key_of_kind, said[0]
    return None
