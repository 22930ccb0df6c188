"""One clause being bound: what the frames ask of the View, and how they fail."""

from typing import Any

from msgspec.structs import replace

from soloplunder.language.circumstances import circumstances
from soloplunder.language.lexicon import Verb, grammar, nouns, verbs
from soloplunder.language.misreading import MisreadError
from soloplunder.language.naming import Fit
from soloplunder.language.reference import Resolver, is_relative
from soloplunder.language.scope import Referent, Scope
from soloplunder.language.syntax import Clause, Mention
from soloplunder.world.conversation import Conversation, Query
from soloplunder.world.events import Counted, Report
from soloplunder.world.orders import Act, Order
from soloplunder.world.view import Thing, View

_OBLIQUE = frozenset({"with", "for", "except", "about"})
_MOST_OFFERED = 5
_MOST_REDIRECTIONS = 3


class Context(Resolver):
    verb: Verb
    mentions: list[Mention]
    actors: tuple[str, ...]

    def __init__(self, clause: Clause, view: View, scope: Scope, conversation: Conversation) -> None:
        super().__init__(clause, view, scope, conversation)
        self.notes: list[Report] = []
        """What was taken for granted, for the player to see."""

    def begin(self, mentions: list[Mention]) -> None:
        """Takes up one list of objects, and settles what the verb means with them."""
        self.verb = self.clause.verb or verbs()["unknown"]
        self.mentions = mentions
        self.actors = self._actors()
        if mentions and not mentions[0].link and not self._transfer():
            self._reach()
        sorts = circumstances(self, mentions, self.verb) if self.verb.when else set()
        for _ in range(_MOST_REDIRECTIONS):
            head = self.verb.redirection(sorts)
            if head in ("", self.verb.head):
                break
            self.verb = verbs()[head]

    def _actors(self) -> tuple[str, ...]:
        clause = self.clause
        if "everyone" not in clause.flags:
            return clause.actors or (self.conversation.actors if "he" in clause.flags else ())
        excused = [
            found.thing.id[1:]
            for each in self.mentions
            if each.link == "except" and (found := self.maybe(each))
        ]
        excused += clause.actors if "all-but" in clause.flags else ()
        return tuple([hero.id for hero in self.view.party if hero.health == "up" and hero.id not in excused])

    def _transfer(self) -> bool:
        """In "wedge myself behind it" and "blow the dust off it", the second phrase is the object."""
        first, second = self.mentions[0], self.mentions[1:2]
        lifted = self.maybe(first) if second and self.verb.manner == "move" and first.words else None
        if lifted and lifted.thing.kind == "hero":  # "Lower Pip down the well".
            self.verb, self.actors, self.mentions = verbs()["climb"], (lifted.thing.key,), self.mentions[1:]
            return True
        if not second or self.verb.act not in (Act.IMPROVISE, Act.READ, Act.PUT):
            return False
        if first.pronoun in ("me", "us") and second[0].link in ("under", "behind"):
            self.verb, self.mentions = verbs()["search"], self.mentions[1:]
        elif first.noun in nouns().kinds["grime"] and second[0].link in ("off", "from"):
            self.verb, self.mentions = verbs()["clean"], [replace(second[0], link=""), *self.mentions[2:]]
        return self.mentions[0] is not first

    def _reach(self) -> None:
        """In "run a hand over it" or "put an ear to it", the part of the body says what is done."""
        if not self.verb.traits & {"reach", "looking"}:
            return
        first = self.mentions[0]
        link = next((each for each in self.clause.particles if each in ("under", "behind", "in")), "")
        if link and len(self.mentions) == 1 and first.mine:  # "Shine my torch behind".
            self.mentions = [
                first,
                Mention(link, pronoun="it" if self.maybe(Mention(pronoun="it")) else "here"),
            ]
        sense = self.body_part(first)
        if sense and len(self.mentions) + len(self.clause.particles) > 1:
            taps = sense == "feel" and self.verb.manner == "tap" and self.mentions[-1].link == "on"
            self.verb, self.mentions = self.verb if taps else verbs()[sense], self.mentions[1:]

    def body_part(self, mention: Mention) -> str:
        """The verb for using this part of one's own body, if that is what the mention is."""
        sense = nouns().body.get(mention.noun, "")
        if not sense or (mention.owner and not mention.owner.pronoun):
            return ""
        return sense if mention.mine or mention.owner or not self.scope.names(mention.noun, Fit.PART) else ""

    # Finding things

    def linked(self, *links: str) -> Mention | None:
        for mention in self.mentions:
            if mention.link in links and not mention.aside:
                return mention
        return None

    def objects(self) -> list[Mention]:
        """The mentions that are not tools, purposes or exceptions."""
        return [each for each in self.mentions if not each.aside and each.link not in _OBLIQUE]

    def object(self) -> Mention | None:
        return next(iter(self.objects()), None)

    def one(self, mention: Mention, *prefer: str) -> Referent:
        return self.each(mention, *prefer, several=False)[0]

    def each(self, mention: Mention, *prefer: str, several: bool = True) -> list[Referent]:
        """What a mention stands for: several things only if it is plural. Asks where it is unclear."""
        found = self.candidates(mention, prefer)
        if not found:
            raise self.absent(mention)
        if len(found) == 1 or (several and not found[0].part and not mention.count and _is_plural(mention)):
            return found
        labels = [self._label(referent.thing, found) for referent in found]
        if len(set(labels)) == 1 or found[0].thing.kind == "find":
            return found[:1]
        query = Query(
            "choice", self.remainder(), tuple([each.thing.id for each in found]), self.clause.chosen
        )
        raise MisreadError("question", "which-one", query, choices=tuple(dict.fromkeys(labels)))

    def tool(self, *prefer: str) -> str:
        """The id of what the act is done with. A companion named instead joins in."""
        mention = self.linked("with")
        if mention is None or self.body_part(mention):
            return ""
        found = self.maybe(mention, *prefer, "carried", "lying")
        if found and found.thing.kind == "item" and found.fit == Fit.DESCRIBED:
            found = None
        if found is None and mention.noun in nouns() and not _is_incidental(mention):
            raise MisreadError("not-here", "not-in-packs", stumble=mention.noun, noun=mention.said)
        if found is None or (found.thing.kind != "item" and self.verb.act != Act.IMPROVISE):
            return ""
        return (found if found.part else self.one(mention, *prefer, "carried", "lying")).thing.id

    def things(self, sort: str) -> list[Thing]:
        return [thing for thing in self.scope.things.values() if sort in self.scope.sorts(Referent(thing))]

    def without_exceptions(self, things: list[Thing]) -> list[Thing]:
        """Leaves out what follows "except". An exception that names nothing is an error, not a licence."""
        exceptions = [replace(mention, every=True) for mention in self.mentions if mention.link == "except"]
        names = {each.thing.name for mention in exceptions for each in self.each(mention, *self.verb.prefers)}
        return [thing for thing in things if thing.name not in names]

    # Results

    def order(self, act: Act | None = None, **fields: Any) -> Order:
        fields = {"actors": self.actors, "verb": self.verb.head, "words": self.clause.words} | fields
        return Order(act or self.verb.act, **fields)

    def restated(self, words: str = "") -> str:
        """The clause, or these words of it, in a form that can be read again on its own."""
        words = words or self.clause.source
        names = [hero.name for hero in self.view.party if hero.id in self.actors]
        named = all(name.casefold() in words.casefold() for name in names)
        return words if named else f"{' and '.join(names)}, {words}"

    def remainder(self) -> str:
        """What to read again once a question about this clause is answered."""
        rest = self.clause.remainder
        return rest.replace(self.clause.source, self.restated(), 1) if rest else self.restated()

    def absent(self, mention: Mention) -> MisreadError:
        if mention.pronoun or not mention.words:
            return self.missing()
        owner = mention.owner
        if owner and owner.words and not self.candidates(owner) and is_relative(mention.noun):
            return self.absent(owner)
        stumble = mention.said.rpartition(" ")[2]
        if self.verb.prefers[:1] == ("carried",) and mention is self.object() and not mention.link:
            return MisreadError("not-here", "not-in-packs", stumble=stumble, noun=mention.said)
        named = [
            thing for thing in self.view.scene.things if thing.name and thing.kind not in ("exit", "find")
        ]
        solid = [thing for thing in named if {"sound", "air"}.isdisjoint(thing.tags)]
        notable = [thing for thing in named if thing.kind != "dressing"] or solid
        seen = tuple(dict.fromkeys([Counted(thing.name, thing.count, thing.plural) for thing in notable]))[
            :_MOST_OFFERED
        ]
        key = "not-in-sight" if seen else "nothing-in-sight"
        return MisreadError("not-here", key, stumble=stumble, noun=mention.said, things=seen)

    def missing(self, link: str = "") -> MisreadError:
        """Asks for the noun that the clause lacks."""
        words = self.restated().split()
        while len(words) > 1 and grammar().roles.meanings.get(words[-1].lower()) in (
            *grammar().pronouns,
            link,
        ):
            words.pop()
        order = " ".join([*words, link]).strip()
        verb = (
            self.clause.phrase
            if len(self.clause.phrase) > 1 and not link
            else self.verb.head.replace("-", " ")
        )
        key = f"lacks-{link}" if link else "lacks-object"
        return MisreadError("question", key, Query("noun", order, chosen=self.clause.chosen), verb=verb)

    def _label(self, thing: Thing, among: list[Referent]) -> str:
        """Its name, with where it is if another has the same name."""
        if thing.kind == "item" or sum([other.thing.name == thing.name for other in among]) == 1:
            return thing.name
        side = thing.way.direction if thing.way else thing.at
        return f"{thing.name} ({side})" if side else thing.name


def _is_plural(mention: Mention) -> bool:
    return mention.every or mention.plural or mention.pronoun == "them"


def _is_incidental(tool: Mention) -> bool:
    """Such as "with an arrow" and "with a few taps"."""
    return tool.noun in nouns().kinds["ammunition"] or tool.noun in grammar().deeds
