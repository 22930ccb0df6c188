"""The words that name one thing, and how closely each fits."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from soloplunder.language.lexicon import grammar, nouns
from soloplunder.language.words import Word, uninflected, words_of
from soloplunder.world.view import Thing


class Fit(IntEnum):
    """How a noun names a thing, from the closest way to the loosest."""

    NAME = auto()
    PART = auto()
    SYNONYM = auto()
    PART_SYNONYM = auto()
    NAME_WORD = auto()
    CLUE = auto()
    KIND = auto()
    DESCRIBED = auto()
    USUAL_PART = auto()
    RELATED = auto()
    HEARD = auto()


_Sense = tuple[Fit, str, Iterable[str]]
"""A fit, the part meant, and the nouns that mean it."""


class Naming(Struct, frozen=True):
    """All that one thing can be called."""

    senses: dict[str, tuple[str, Fit]]
    """The part that each noun means, if any, and how well."""
    qualities: frozenset[str]
    """The words of its name, and where it is."""
    kinds: frozenset[str]

    def fits(self, word: str) -> bool:
        return word in self.qualities or word in self.senses


@lru_cache(maxsize=4096)
def naming(thing: Thing) -> Naming:
    """A thing is called the same wherever it is, and however many there are."""
    states = tuple([state for state in thing.states if f"any-{state}" in nouns().kinds])
    same = _naming(replace(thing, id="", key="", on="", at="", count=1, way=None, states=states))
    return Naming(same.senses, same.qualities | _bearings(thing), same.kinds)


@lru_cache(maxsize=2048)
def _naming(thing: Thing) -> Naming:
    names = [words_of(name) for name in (thing.name, thing.plural, *thing.aliases) if name]
    heads = [head for name in names for head in _heads(name)]
    name_words = [each.noun for name in names for each in name if each.stem]
    kinds = {kind for head in heads for kind in nouns().kinds_of(head)} | set(thing.tags)
    senses: dict[str, tuple[str, Fit]] = {}
    for fit, part, called in (*_whole_senses(thing, heads, name_words, kinds), *_part_senses(thing, heads)):
        for noun in called:
            if noun not in senses or fit < senses[noun][1]:
                senses[noun] = (part, fit)
    part_words = [each.noun for part in thing.parts for each in words_of(part)]
    return Naming(senses, frozenset((*name_words, *part_words)), frozenset(kinds))


def _whole_senses(thing: Thing, heads: list[str], name_words: list[str], kinds: set[str]) -> Iterator[_Sense]:
    generic = [noun for sort in (thing.kind, *thing.states) for noun in nouns().kinds.get(f"any-{sort}", ())]
    if thing.kind == "place":
        general = {*heads[:1], *generic, *nouns().kinds["site"]}
        for noun in name_words:  # A Lever Room has levers.
            is_part = noun not in general
            yield (Fit.DESCRIBED, noun, (noun,)) if is_part else (Fit.NAME_WORD, "", (noun,))
        yield Fit.NAME_WORD, "", generic
        yield Fit.RELATED, "", nouns().kinds["site"]
        return
    yield Fit.NAME, "", heads
    yield Fit.NAME_WORD, "", name_words
    # A curtained arch has a curtain.
    yield Fit.NAME_WORD, "", [form for each in name_words for form in uninflected(each) if form in nouns()]
    yield Fit.SYNONYM, "", ["".join(pair) for pair in pairwise(name_words) if pair[1] in heads]  # "Toybox".
    if thing.kind != "hero":
        yield (
            Fit.SYNONYM,
            "",
            [synonym for head in _telling(thing, heads) for synonym in nouns().synonyms(head)],
        )
        yield Fit.KIND, "", (*generic, *(kinds & nouns().kinds["category"]))
    if thing.kind == "feature":
        yield Fit.RELATED, "", [relative for head in heads for relative in nouns().relatives(head)]
    if thing.kind == "find":
        told = _prose_nouns(thing)
        yield Fit.CLUE, "", told
        yield Fit.USUAL_PART, "", [synonym for noun in told for synonym in nouns().synonyms(noun)]


def _telling(thing: Thing, heads: list[str]) -> list[str]:
    """The nouns that say what it is. A sword is also called a blade, but that does not make it a dagger."""
    if thing.kind != "item":
        return heads
    own = _heads(words_of(thing.name))
    return [head for head in heads if head in own or nouns().families(head) == [head]]


def _part_senses(thing: Thing, heads: list[str]) -> Iterator[_Sense]:
    for called in [_heads(words_of(part)) for part in thing.parts]:
        for noun in called:
            yield Fit.PART, called[0], (noun,)
            yield Fit.PART_SYNONYM, called[0], nouns().synonyms(noun)
    for noun in _prose_nouns(thing):
        yield Fit.DESCRIBED, noun, (noun,)
    if thing.kind == "place":
        for noun, surface in nouns().surfaces.items():
            yield Fit.PART if noun == surface else Fit.PART_SYNONYM, surface, (noun,)
    else:
        for noun in [part for head in heads for part in nouns().parts(head)]:
            yield Fit.USUAL_PART, noun, (noun,)


def _heads(name: list[Word]) -> list[str]:
    """The nouns of a name: "heap" and "bone" in "heap of bones", but only "door" in "door to the crypt"."""
    phrases: list[list[str]] = [[]]
    for each in name:
        role = grammar().roles.meanings.get(each.text)
        if role in ("of", "and"):
            phrases.append([])
        elif phrases[-1] and (role in grammar().links or role == "which"):
            break
        elif each.stem or len(name) == 1:  # A character may be called Will.
            phrases[-1].append(each.noun)
    compounds = [" ".join(phrase[-2:]) for phrase in phrases if len(phrase) > 1]
    return [phrase[-1] for phrase in phrases if phrase] + [noun for noun in compounds if noun in nouns()]


def _prose_nouns(thing: Thing) -> list[str]:
    """Any word of its prose that could be a noun."""
    prose = words_of(thing.description if thing.kind == "band" else f"{thing.description} {thing.sentence}")
    links, vague = grammar().links, grammar().sets["indefinite"]
    return [each.noun for each in prose if each.stem and each.text not in links and each.text not in vague]


def _bearings(thing: Thing) -> set[str]:
    """The words for where it is, or where it leads."""
    beyond = f"{thing.way.direction} {thing.way.to_name}" if thing.way else ""
    return {each.noun for each in words_of(f"{thing.at} {beyond} {' '.join(thing.states)}") if each.stem}
