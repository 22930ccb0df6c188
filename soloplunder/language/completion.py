"""Completes the word being typed, from what the player has seen."""

from collections.abc import Iterable

from soloplunder.language.lexicon import grammar, verb_phrases, verbs
from soloplunder.language.naming import Fit
from soloplunder.language.parser import parse
from soloplunder.language.scope import scope_of
from soloplunder.language.words import tokenise
from soloplunder.world.view import View


def complete(text_before_cursor: str, view: View, place_names: Iterable[str]) -> list[str]:
    """Whole words or names for the last, unfinished word: the likeliest first."""
    before, _, partial = text_before_cursor[-200:].lower().rpartition(" ")
    offered = _offered(before, partial, view, place_names)
    fitting: dict[str, str] = {}
    for each in offered:
        if each and each.lower().startswith(partial):
            fitting.setdefault(each.lower(), each)
    return list(fitting.values())


def _offered(before: str, partial: str, view: View, place_names: Iterable[str]) -> list[str]:
    scope = scope_of(view)
    tokens = tokenise(
        f"{before} qq"
    )  # A stand-in for the word to come, so that "search it and" opens a clause.
    clause = parse(tokens, view, scope)[-1]
    heroes = [hero.name for hero in view.party]
    if clause.verb is None:
        rarer = (
            [phrase for phrase in verb_phrases().meanings if " " not in phrase] if len(partial) > 2 else []
        )
        return [*sorted(grammar().sets["commonest"]), *scope.ways, *heroes, *rarer]
    if clause.verb is verbs()["cast"] and len(clause.text.split()) == 1:
        return [spell.replace("-", " ") for hero in view.party for spell in hero.spells]
    if clause.text and not clause.has("objects"):
        return []
    names = [thing.name for thing in view.things.values() if thing.kind != "place" and thing.name != "way"]
    if clause.has("travel"):
        ways = [
            *scope.ways,
            *(thing.name for thing in view.things.values() if thing.way and thing.name in names),
        ]
        return [*place_names, *names] if clause.linked("to") else ways
    return [
        *names,
        *(scope.vocabulary(Fit.PART) if partial else ()),
        *(sorted(grammar().links) if partial and (clause.mentions[1:] or clause.has("looking")) else ()),
    ]
