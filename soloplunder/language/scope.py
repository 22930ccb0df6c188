"""Looks nouns up among the things in a View."""

from functools import cached_property, lru_cache

from msgspec import Struct

from soloplunder.language.lexicon import nouns
from soloplunder.language.naming import Fit, naming
from soloplunder.language.words import words_of
from soloplunder.world.orders import Position
from soloplunder.world.view import Thing, View

_SORTS_OF_PART = {Fit.HEARD: ("heard",), Fit.PART: ("detail",)}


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
        if fit == Fit.NAME_WORD and self.thing.way:  # The room's own quilts come before a quilted passage.
            return 0, Fit.USUAL_PART
        return 0, max(fit, Fit.SYNONYM) if kind == "find" else fit


class Scope:
    """Looks nouns up among a set of things, remembering the answers."""

    def __init__(self, things: tuple[Thing, ...]) -> None:
        self.things = {thing.id: thing for thing in things}
        self._senses: dict[str, list[Referent]] = {}

    def senses(self, noun: str) -> list[Referent]:
        """Everything that the noun could mean, closest first."""
        if noun not in self._senses:
            found = [Referent(thing, *senses[noun]) for thing, senses in self._vocabularies if noun in senses]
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
        return [noun for _, senses in self._vocabularies for noun, (_, its) in senses.items() if its <= fit]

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
        if referent.position in ("behind", "under"):
            sorts.add("far-side")
        is_limb = thing.kind == "band" and "dead" not in thing.states and referent.fit != Fit.DESCRIBED
        if referent.part and not is_limb:
            whole = [f"of-{state}" for state in thing.states]
            sorts.update(_SORTS_OF_PART.get(referent.fit, ()))
            return sorts | {"part", "fixture", *whole, *nouns().kinds_of(referent.part)}
        sorts.update((thing.kind, *thing.states, *naming(thing).kinds))
        if "stuck" in sorts or "locked" in sorts:
            sorts.add("fastened")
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
    def _vocabularies(self) -> list[tuple[Thing, dict[str, tuple[str, Fit]]]]:
        return [(thing, naming(thing).senses) for thing in self.things.values()]


_scope = lru_cache(maxsize=64)(Scope)


def scope_of(view: View) -> Scope:
    return _scope(tuple(view.things.values()))
