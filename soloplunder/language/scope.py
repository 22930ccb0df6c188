"""The words that name the things in a View, and how closely each fits."""

from collections.abc import Iterable
from enum import IntEnum, auto
from functools import cached_property, lru_cache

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
    HEARD = auto()


class Referent(Struct, frozen=True):
    """What a noun phrase stands for."""

    thing: Thing
    part: str = ""
    fit: Fit = Fit.NAME
    position: Position = ""
    side: str = ""


class Naming(Struct, frozen=True):
    """All that one thing can be called."""

    senses: dict[str, Referent]
    qualities: frozenset[str]
    """The words of its name, and where it is."""
    kinds: frozenset[str]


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
            self._senses[noun] = sorted(found, key=lambda referent: referent.fit)
        return self._senses[noun]

    def names(self, noun: str, fit: Fit = Fit.NAME_WORD) -> bool:
        """Whether something in sight answers to the noun, at least this closely."""
        senses = self.senses(noun)
        return bool(senses) and senses[0].fit <= fit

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
        if referent.part:
            return sorts | {"part", "fixture", *nouns().kinds_of(referent.part)}
        sorts.update((thing.kind, *thing.states, *naming(thing).kinds))
        if thing.kind == "item":
            sorts.add("carried" if carried else "lying")
        elif thing.kind in ("band", "hero"):
            sorts.add("creature")
        elif thing.kind != "place":
            sorts.add("way" if thing.way else "fixture")
        return sorts

    @cached_property
    def place(self) -> Thing:
        return next(thing for thing in self.things.values() if thing.kind == "place")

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
    senses: dict[str, Referent] = {}

    def add(called: Iterable[str], fit: Fit, part: str = "") -> None:
        referent = Referent(thing, part, fit)
        for noun in called:
            if noun not in senses or fit < senses[noun].fit:
                senses[noun] = referent

    names = [words_of(name) for name in (thing.name, thing.plural, *thing.aliases) if name]
    heads = [head for name in names for head in _heads(name)]
    qualities = {each.noun for name in names for each in name if each.stem}
    kinds = {kind for head in heads for kind in nouns().kinds_of(head)} | set(thing.tags)
    add(heads, Fit.NAME if thing.kind != "place" else Fit.NAME_WORD)
    add(qualities, Fit.NAME_WORD)
    add(nouns().kinds.get(f"any-{thing.kind}", ()), Fit.KIND if thing.kind != "place" else Fit.PART_SYNONYM)
    for part in thing.parts:
        called = _heads(words_of(part))
        qualities.update(each.noun for each in words_of(part))
        for noun in called:
            add([noun], Fit.PART, called[0])
            add(nouns().synonyms(noun), Fit.PART_SYNONYM, called[0])
    if thing.kind == "place":
        for noun, surface in nouns().surfaces.items():
            add([noun], Fit.PART if noun == surface else Fit.PART_SYNONYM, surface)
    elif thing.kind != "hero":
        add(kinds & nouns().kinds["category"], Fit.KIND)
        for head in heads:
            add(nouns().synonyms(head), Fit.SYNONYM)
    for noun in _prose_nouns(thing):
        if thing.kind == "find":
            add([noun], Fit.CLUE)
            add(nouns().synonyms(noun), Fit.USUAL_PART)
        else:
            add([noun], Fit.DESCRIBED, noun)
    for noun in [part for head in heads for part in nouns().parts(head)] if thing.kind != "place" else ():
        add([noun], Fit.USUAL_PART, noun)
    return Naming(senses, frozenset(qualities | _bearings(thing)), frozenset(kinds))


def _heads(name: list[Word]) -> list[str]:
    """The nouns of a name: "heap" and "bone" in "heap of old bones", but only "door" in "door to the crypt"."""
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
    prose = words_of(f"{thing.description} {thing.sentence}")
    return [each.noun for each in prose if each.stem and each.text not in grammar().links]


def _bearings(thing: Thing) -> set[str]:
    """The words for where it is, or where it leads."""
    beyond = f"{thing.way.direction} {thing.way.to_name}" if thing.way else ""
    return {each.noun for each in words_of(f"{thing.at} {beyond} {' '.join(thing.states)}") if each.stem}
