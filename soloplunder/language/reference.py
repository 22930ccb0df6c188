"""Finds the things in sight that a noun phrase stands for."""

from functools import lru_cache

from msgspec.structs import replace

from soloplunder.language.lexicon import grammar, nouns
from soloplunder.language.naming import Fit, naming
from soloplunder.language.pronouns import antecedents
from soloplunder.language.scope import Referent, Scope
from soloplunder.language.syntax import Clause, Mention
from soloplunder.language.words import words_of
from soloplunder.world.conversation import Conversation
from soloplunder.world.orders import Position
from soloplunder.world.terms import COMPASS
from soloplunder.world.view import Thing, View

# Among equal fits, a thing of a later kind gives way without a question.
_PRECEDENCE = {"place": 1, "find": 2}
_PROPER = ("place", "band", "hero", "path", "exit")
"""Kinds of thing that any word of the name will do for."""
_BY_NAME = (Fit.NAME, Fit.PART, Fit.SYNONYM, Fit.CLUE, Fit.KIND)
_HOLDING = frozenset({"hollow", "container"})


def direction_of(words: tuple[str, ...]) -> str:
    """The direction that these words, and no others, name: "north east"."""
    return grammar().directions.get("".join(words), "")


@lru_cache(maxsize=1024)
def side_among(words: tuple[str, ...]) -> str:
    """The side of a place that these adjectives name, if any."""
    named = "".join([grammar().directions.get(each, "") for each in words if len(each) > 1])
    if named in COMPASS:
        return named
    return "centre" if not grammar().sets["centre"].isdisjoint(words) else ""


@lru_cache(maxsize=256)
def _nouns_in(text: str) -> frozenset[str]:
    return frozenset([each.noun for each in words_of(text) if each.stem])


def _position_in(words: tuple[str, ...]) -> Position:
    """The position that these words name: "underside", "top edge", "other side"."""
    if position := nouns().positions.get(" ".join(words[-2:])):
        return position
    if words[-1] in grammar().sets["area"] and words[1:]:
        return _position_in(words[:-1])
    return nouns().positions.get(words[-1], "")


def is_relative(noun: str) -> bool:
    """Whether it means nothing without its owner: "top", "pile", "edge"."""
    sets = grammar().sets
    return (
        noun in nouns().positions or noun in sets["portion"] or noun in sets["area"] or noun in sets["vague"]
    )


class Resolver:
    """Resolves the mentions of one clause."""

    def __init__(self, clause: Clause, view: View, scope: Scope, conversation: Conversation) -> None:
        self.clause = clause
        self.view = view
        self.scope = scope
        self.conversation = conversation
        self._known: dict[tuple[Mention, tuple[str, ...]], list[Referent]] = {}

    def candidates(self, mention: Mention, prefer: tuple[str, ...] = ()) -> list[Referent]:
        """The best readings of a mention: none, one, or a tie. `prefer` lists sorts, best first."""
        if (mention, prefer) not in self._known:
            self._known[mention, prefer] = []  # "It" may stand for a phrase with "its" in it.
            self._known[mention, prefer] = self._resolve(mention, prefer)
        return self._known[mention, prefer]

    def is_named_in_full(self, mention: Mention) -> bool:
        """Whether all its words fit a thing in sight: "go to the old stair" may mean a place of that name."""
        found = self.maybe(mention, "way")
        if found is None or mention.pronoun or (mention.owner and is_relative(mention.noun)):
            return found is not None
        is_named = found.fit in _BY_NAME or (found.fit == Fit.NAME_WORD and found.thing.kind in _PROPER)
        return is_named and all(map(naming(found.thing).fits, mention.words))

    def maybe(self, mention: Mention | None, *prefer: str) -> Referent | None:
        found = self.candidates(mention, prefer) if mention else []
        return found[0] if found else None

    def _resolve(self, mention: Mention, prefer: tuple[str, ...]) -> list[Referent]:
        if mention.pronoun:
            is_aim = mention.link in ("at", "against") and mention.pronoun == "them"
            return self._pronoun(mention.pronoun, ("band",) if is_aim and self.scope.creatures else prefer)
        if not mention.words and not mention.owner and mention.count and self.view.meeting:  # "Trip one".
            return self._pronoun("them", ("band",))
        if not mention.words:
            return self.candidates(mention.owner, prefer) if mention.owner else []
        owners = self.candidates(mention.owner) if mention.owner else []
        if relative := self._relative(mention, owners, prefer):
            return relative
        found = self._named(mention)
        if mention.mine and mention.noun in nouns().body:  # "Our feet" are no part of a ten-foot pole.
            found = [each for each in found if each.fit == Fit.NAME and self.scope.holder(each.thing)]
        if owners:
            found = self._belonging(mention, found, owners)
        elif mention.owner and mention.owner.words and is_relative(mention.noun):
            return []
        elif mention.owner and mention.owner.pronoun and not mention.mine:
            found = [each for each in found if each.fit < Fit.DESCRIBED]
        if len(found) > 1:
            found = self._best(mention, found, prefer)
        if found and found[0].thing.kind == "place" and (side := side_among(mention.words[:-1])):
            return [replace(found[0], side=side)]
        return found or self._unlisted(mention, prefer)

    def _pronoun(self, pronoun: str, prefer: tuple[str, ...]) -> list[Referent]:
        topic = self.clause.topic if pronoun not in ("here", "me", "us") else None
        if topic and (found := self.candidates(topic, prefer)):
            return [replace(referent, position="") for referent in found]
        if pronoun in ("me", "us"):
            others = [
                hero.id for hero in self.view.party if hero.id not in self.clause.actors
            ]  # "Pip, give me".
            named = [f"@{hero}" for hero in others or self.clause.actors]
            return [Referent(self.scope.things[id_]) for id_ in named[:1] if id_ in self.scope.things]
        return antecedents(pronoun, prefer, self.view, self.conversation)

    def _relative(self, mention: Mention, owners: list[Referent], prefer: tuple[str, ...]) -> list[Referent]:
        """A noun that only picks out some of its owner: "top of the chest", "west end", "pair of boots"."""
        noun, sets = mention.noun, grammar().sets
        of_place = not mention.owner or any(
            owner.thing.kind == "place" and not owner.part for owner in owners
        )
        if of_place and (side := side_among(mention.words)):
            is_area = (
                noun in sets["area"] or noun in sets["centre"] or (owners and direction_of(mention.words))
            )
            if is_area and not self.scope.names(noun, Fit.NAME):
                return [Referent(self.scope.place, side=side)]
        if not owners or any(noun in naming(owner.thing).qualities for owner in owners):
            return []
        if mention.link == "over" and noun in sets["brink"] and _HOLDING & self.scope.sorts(owners[0]):
            return [replace(owner, position="inside") for owner in owners]
        if position := _position_in(mention.words):
            is_open = "hollow" in self.scope.sorts(owners[0]) or mention.link in ("in", "to", "around")
            hollow = noun == "bottom" and is_open and mention.link != "under"
            return [replace(owner, position="inside" if hollow else position) for owner in owners]
        if mention.owner and (noun in sets["portion"] or noun in sets["area"]):
            return self.candidates(mention.owner, prefer)
        return []

    def _named(self, mention: Mention) -> list[Referent]:
        words = mention.words
        found = (
            (self.scope.senses(" ".join(words[-2:])) or self.scope.senses("".join(words[-2:])))
            if words[1:]
            else []
        )
        adjectives = words[:-2] if found else words[:-1]
        found = found or self.scope.senses(words[-1])
        if surface := nouns().surfaces.get(words[-1]):
            loosest = Fit.PART if surface == words[-1] else Fit.USUAL_PART
            found = [each for each in found if each.fit <= loosest and each.thing.kind != "dressing"]
        if adjectives and all(self._is_another(words, each) for each in found):
            return [Referent(self.scope.place, words[-1], Fit.HEARD)] if found else []
        if adjectives:
            return [referent for referent in found if not self._contradicts(adjectives, referent)]
        return found

    def _is_another(self, words: tuple[str, ...], referent: Referent) -> bool:
        """Whether the words are for something just told of: "the greasy rope" is not the party's own."""
        is_new = not any(map(naming(referent.thing).fits, words[:-1])) and all(map(self._was_heard, words))
        return is_new and self.scope.holder(referent.thing) is not None

    def _contradicts(self, adjectives: tuple[str, ...], referent: Referent) -> bool:
        """An adjective that the author did not use is allowed, unless they used a rival: red for green."""
        thing = referent.thing
        own = naming(thing)
        unmatched = tuple([each for each in adjectives if not own.fits(each)])
        if not grammar().sets["secret"].isdisjoint(unmatched):
            return not (thing.kind == "find" or (thing.way and self._has_revelation()))
        side, own_side = side_among(unmatched), thing.way.direction if thing.way else thing.at
        if side in COMPASS and own_side in grammar().directions and side not in own_side:
            return True
        for groups in nouns().qualities.values() if not referent.part else ():
            said = {groups[each] for each in unmatched if each in groups}
            if said and not groups.keys().isdisjoint(own.qualities):
                return said.isdisjoint([groups.get(each) for each in (*own.qualities, *own.senses)])
        return False

    def _has_revelation(self) -> bool:
        return any(thing.kind == "find" and "reveal" in thing.states for thing in self.scope.things.values())

    def _belonging(self, mention: Mention, found: list[Referent], owners: list[Referent]) -> list[Referent]:
        ids = {owner.thing.id for owner in owners}
        if own := [each for each in found if each.thing.id in ids or each.thing.on in ids]:
            return own
        closest = Fit.PART if owners[0].thing.kind == "band" else Fit.NAME  # "His boot" may be a dead man's.
        if owners[0].thing.kind in ("place", "hero") or (found and found[0].fit <= closest):
            return found
        return [Referent(owner.thing, mention.noun, Fit.USUAL_PART) for owner in owners]

    def _best(self, mention: Mention, found: list[Referent], prefer: tuple[str, ...]) -> list[Referent]:
        adjectives = [grammar().directions.get(each, each) for each in mention.words[:-1]]
        wanted = ("carried", *prefer) if mention.mine else prefer
        others = not grammar().sets["another"].isdisjoint(adjectives)
        named_too = {  # "Take the lid off the urn".
            sense.thing.id
            for each in (*self.clause.mentions, self.clause.topic)
            if each
            and each is not mention
            and wanted[:1] != ("carried",)
            and (each.link in ("on", "off", "from") or each is self.clause.topic)
            for sense in self.scope.senses(each.noun)[:1]
        }

        def rank(referent: Referent) -> tuple[object, ...]:
            thing, own = referent.thing, naming(referent.thing)
            sorts = self.scope.sorts(referent) if wanted else ()
            return (
                -sum([each in own.qualities for each in adjectives]),
                not (referent.part and thing.id in named_too),
                thing.kind == "item" and referent.fit == Fit.DESCRIBED,
                [sort not in sorts for sort in wanted],
                -sum([each in own.senses for each in adjectives if thing.kind != "dressing"]),
                referent.distance,
                thing.kind == "band" and not (self.view.meeting and self.view.meeting.band == thing.id),
                thing.id not in self.clause.chosen,
                others and self._is_current(thing),
                not self._is_placed(thing, mention),
                referent.fit > Fit.NAME_WORD and thing.id != self.conversation.it,
                _PRECEDENCE.get(thing.kind, 0),
                thing.kind == "item" and thing.on[1:] not in self.clause.actors,
                thing.kind == "item" and thing.name != " ".join(mention.words),
            )

        ranks = [rank(referent) for referent in found]
        best = min(ranks)
        return [referent for referent, its in zip(found, ranks, strict=True) if its == best]

    def _is_current(self, thing: Thing) -> bool:
        """Whether it is the one that "the other" or "the new" is not."""
        if thing.kind == "item" and self.scope.holder(thing):
            return "equipped" in thing.states
        return thing.id == self.conversation.it or bool(thing.way and thing.way.came_by)

    def _is_placed(self, thing: Thing, mention: Mention) -> bool:
        """Whether a later phrase says where this thing is: "the door to the north", "the key on the desk"."""
        for other in self.clause.mentions:
            if other is not mention and other.link:
                if {side_among(other.words), other.noun} & naming(thing).qualities:
                    return True
                if any(sense.thing.id == thing.on for sense in self.scope.senses(other.noun)):
                    return True
        return False

    def _unlisted(self, mention: Mention, prefer: tuple[str, ...]) -> list[Referent]:
        """What is left for a noun that no thing answers to."""
        noun = mention.noun
        if way := self.scope.ways.get(direction_of(mention.words) or mention.said):
            return [Referent(way)]
        position = nouns().positions.get(noun) or nouns().positions.get(mention.compound)
        if position and (last := self._pronoun("it", ())):
            return [replace(last[0], position=position)]
        if noun in grammar().sets["vague"] and len(mention.words) == 1:
            return self._pronoun("it", prefer)
        if self.scope.senses(noun) or not grammar().sets["secret"].isdisjoint(mention.words):
            return []
        return [Referent(self.scope.place, noun, Fit.HEARD)] if self._was_heard(noun) else []

    def _was_heard(self, noun: str) -> bool:
        """In the narrator's last words, in what a creature here is said to be doing, or in the background."""
        told = (
            self.conversation.heard,
            *self.view.scene.ambience,
            *(band.sentence for band in self.scope.creatures),
        )
        return any(noun in _nouns_in(text) for text in told)
