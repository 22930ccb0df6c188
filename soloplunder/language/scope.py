"""The words that name the things in a View, and how closely each fits."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from functools import cached_property, lru_cache
from itertools import pairwise

from msgspec import Struct

from soloplunder.language.lexicon import grammar, nouns
from soloplunder.language.words import Word, words_of
from soloplunder.world.orders import Position
from soloplunder.world.view import Thing, View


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


class Referent(Struct, frozen=True):
    """What a noun phrase stands for."""

    thing: Thing
    part: str = ""
    fit: Fit = Fit.NAME
    position: Position = ""
    side: str = ""

    @property
    def target(self) -> str:
        """Its id for an Order, which names no target for the whole place."""
        return "" if self.thing.kind == "place" and not self.part else self.thing.id

    @property
    def distance(self) -> tuple[int, Fit]:
        """Less is closer. What an author wrote comes first, then an item's other names, and dressing last."""
        kind, fit = self.thing.kind, self.fit
        if kind == "item" and fit > Fit.PART:
            return 1 if fit in (Fit.SYNONYM, Fit.KIND) else 2, fit
        if kind == "dressing" or fit == Fit.RELATED:
            return 2, fit
        return 0, max(fit, Fit.SYNONYM) if kind == "find" else fit


_Sense = tuple[Fit, str, Iterable[str]]
"""A fit, the part meant, and the nouns that mean it."""


class Naming(Struct, frozen=True):
    """All that one thing can be called."""

    senses: dict[str, Referent]
    qualities: frozenset[str]
    """The words of its name, and where it is."""
    kinds: frozenset[str]

    def fits(self, word: str) -> bool:
        return word in self.qualities or word in self.senses


class Scope:
    """Looks nouns up among a set of things, remembering the answers."""

    def __init__(self, things: tuple[Thing, ...]) -> None:
        self.things = {thing.id: thing for thing in things}
        self._senses: dict[str, list[Referent]] = {}

    def senses(self, noun: str) -> list[Referent]:
        """Everything that the noun could mean, closest first."""
        if noun not in self._senses:
            found = [senses[noun] for senses in self._vocabularies if noun in senses]
            if not found:
                return found
            self._senses[noun] = sorted(found, key=lambda referent: referent.distance)
        return self._senses[noun]

    def names(self, noun: str, fit: Fit = Fit.NAME_WORD) -> bool:
        """Whether something in sight answers to the noun, at least this closely."""
        return any(sense.fit <= fit for sense in self.senses(noun))

    def features(self, noun: str, fit: Fit) -> bool:
        """As `names`, but leaving dressing out."""
        return any(sense.fit <= fit and sense.thing.kind != "dressing" for sense in self.senses(noun))

    def vocabulary(self, fit: Fit) -> list[str]:
        return [noun for senses in self._vocabularies for noun, sense in senses.items() if sense.fit <= fit]

    def holder(self, thing: Thing) -> Thing | None:
        """The character who carries it, perhaps inside something else."""
        while thing.on in self.things:
            thing = self.things[thing.on]
            if thing.kind == "hero":
                return thing
        return None

    def sorts(self, referent: Referent) -> set[str]:
        """The classes of thing that it belongs to, which verbs and frames choose by."""
        thing = referent.thing
        carried = thing.kind == "item" and self.holder(thing) is not None
        sorts = set() if carried else {"here"}
        if referent.part and (thing.kind != "band" or "dead" in thing.states):
            whole = [f"of-{state}" for state in thing.states]
            return sorts | {"part", "fixture", *whole, *nouns().kinds_of(referent.part)}
        sorts.update((thing.kind, *thing.states, *naming(thing).kinds))
        if thing.kind == "item":
            sorts.add("carried" if carried else "lying")
        elif thing.kind == "band" and "dead" in thing.states:
            return sorts - {"band"} | {"fixture"}
        elif thing.kind in ("band", "hero"):
            sorts.add("creature")
        elif thing.kind != "place":
            sorts.add("way" if thing.way else "fixture")
        return sorts

    @cached_property
    def place(self) -> Thing:
        return next(thing for thing in self.things.values() if thing.kind == "place")

    @cached_property
    def creatures(self) -> list[Thing]:
        """The living bands in sight."""
        return [each for each in self.things.values() if each.kind == "band" and "dead" not in each.states]

    @cached_property
    def ways(self) -> dict[str, Thing]:
        """By direction."""
        ways = [(thing.way.direction, thing) for thing in self.things.values() if thing.way]
        return {" ".join([each.text for each in words_of(name)]): thing for name, thing in ways if name}

    @cached_property
    def _vocabularies(self) -> list[dict[str, Referent]]:
        return [naming(thing).senses for thing in self.things.values()]


_scope = lru_cache(maxsize=64)(Scope)


def scope_of(view: View) -> Scope:
    return _scope(tuple(view.things.values()))


@lru_cache(maxsize=4096)
def naming(thing: Thing) -> Naming:
    names = [words_of(name) for name in (thing.name, thing.plural, *thing.aliases) if name]
    heads = [head for name in names for head in _heads(name)]
    name_words = [each.noun for name in names for each in name if each.stem]
    kinds = {kind for head in heads for kind in nouns().kinds_of(head)} | set(thing.tags)
    senses: dict[str, Referent] = {}
    for fit, part, called in (*_whole_senses(thing, heads, name_words, kinds), *_part_senses(thing, heads)):
        referent = Referent(thing, part, fit)
        for noun in called:
            if noun not in senses or fit < senses[noun].fit:
                senses[noun] = referent
    part_words = [each.noun for part in thing.parts for each in words_of(part)]
    return Naming(senses, frozenset((*name_words, *part_words, *_bearings(thing))), frozenset(kinds))


def _whole_senses(thing: Thing, heads: list[str], name_words: list[str], kinds: set[str]) -> Iterator[_Sense]:
    generic = [noun for sort in (thing.kind, *thing.states) for noun in nouns().kinds.get(f"any-{sort}", ())]
    if thing.kind == "place":
        general = {*heads[:1], *generic, *nouns().kinds["site"]}
        for noun in name_words:  # A Lever Room has levers.
            is_part = noun in nouns() and noun not in general
            yield (Fit.DESCRIBED, noun, (noun,)) if is_part else (Fit.NAME_WORD, "", (noun,))
        yield Fit.NAME_WORD, "", generic
        yield Fit.RELATED, "", nouns().kinds["site"]
        return
    yield Fit.NAME, "", heads
    yield Fit.NAME_WORD, "", name_words
    yield Fit.SYNONYM, "", ["".join(pair) for pair in pairwise(name_words) if pair[1] in heads]  # "Toybox".
    if thing.kind != "hero":
        yield Fit.SYNONYM, "", [synonym for head in heads for synonym in nouns().synonyms(head)]
        yield Fit.KIND, "", (*generic, *(kinds & nouns().kinds["category"]))
    if thing.kind == "feature":
        yield Fit.RELATED, "", [relative for head in heads for relative in nouns().relatives(head)]
    if thing.kind == "find":
        told = _prose_nouns(thing)
        yield Fit.CLUE, "", told
        yield Fit.USUAL_PART, "", [synonym for noun in told for synonym in nouns().synonyms(noun)]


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
        elif each.stem:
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
