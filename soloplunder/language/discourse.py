"""Decides which of a line's clauses are orders, and lets each borrow what its neighbours said.

Table talk is full of clauses that order nothing: remarks, negations, purposes, and steps on the way
("I kneel by the chest and..."). They still give the next clause its "it", its tool or its actor.
"""

from msgspec.structs import replace

from soloplunder.language.context import Context
from soloplunder.language.frames.people import known_spell
from soloplunder.language.lexicon import Verb, grammar, nouns, verbs
from soloplunder.language.reference import direction_of
from soloplunder.language.scope import Fit, Scope
from soloplunder.language.syntax import Clause, Mention
from soloplunder.language.words import Tokens, word
from soloplunder.world.conversation import Conversation
from soloplunder.world.orders import SHARE_A_TURN, Act
from soloplunder.world.view import View

_BACKGROUND = frozenset({"because", "until", "before", "if"})
_LISTING = frozenset({"and", "or", "comma", "then"})
_SPOTS = frozenset(
    {"under", "behind", "in", "on", "above", "up", "down", "around", "through", "at", "along", "over"}
)
_STUDYING = frozenset({Act.LOOK, Act.SEARCH, Act.READ, Act.SMELL, Act.LISTEN})


class Discourse:
    def __init__(self, tokens: Tokens, view: View, scope: Scope, conversation: Conversation) -> None:
        self._tokens = tokens
        self._view = view
        self._scope = scope
        self._conversation = conversation
        self.orders: list[Clause] = []
        self.passed_over: list[Clause] = []
        """Clauses that may have been meant as orders, but were not taken as any."""
        self.refrained = False
        self._previous: Clause | None = None
        """The last clause with a verb, whether or not it is an order."""
        self._topic: Mention | None = None
        self._tools: list[Mention] = []
        self._actors: tuple[str, ...] = ()
        self._conditional = False

    def follow(self, clauses: list[Clause]) -> None:
        for clause in clauses:
            if "stop" in clause.joints:
                self._conditional = False
            if clause.verb is None or self._is_listed_noun(clause):
                self._fragment(clause)
            else:
                self._clause(clause)

    # Clauses with a verb

    def _clause(self, clause: Clause) -> None:
        self._lighten(clause)
        previous, self._previous = self._previous, clause
        if self._is_negated(clause, previous):
            clause.flags.add("off" if clause.has("standing") else "negated")
            clause.flags -= {"negated"} if clause.has("standing") else set()
        elif "off" in clause.flags and not clause.has("standing"):
            clause.flags.add("negated")
        if "negated" in clause.flags or clause.has("idle") or self._is_background(clause):
            self.refrained |= "negated" in clause.flags or clause.has("refrain")
            self._note(clause)
            return
        self._inherit_actors(clause, previous)
        if self._absorb_step(clause) or "purpose" not in clause.joints or not self.orders:
            if not self._merge_glance(clause):
                self._keep(clause)

    def _is_negated(self, clause: Clause, previous: Clause | None) -> bool:
        if "negated" in clause.flags or "without" in clause.joints:
            return True
        if previous is None or "negated" not in previous.flags or "subject" in clause.flags:
            return False
        return "or" in clause.joints or (clause.joints in ({"and"}, {"purpose"}) and previous.has("step"))

    def _is_background(self, clause: Clause) -> bool:
        if "before" in clause.joints and clause.mentions:
            self.passed_over.append(clause)
        if "while" in clause.joints:
            return clause.has("step") or clause.has("travel") or "he" in clause.flags
        return not _BACKGROUND.isdisjoint(clause.joints)

    def _lighten(self, clause: Clause) -> None:
        """ "Give the lever a pull" is "pull the lever"."""
        if clause.phrase == "give" and len(clause.mentions) > 1 and not clause.mentions[1].link:
            deed = clause.mentions[1].noun
            head = grammar().deeds.get(deed)
            if head and not self._scope.names(deed):
                clause.verb = verbs()[head]
                del clause.mentions[1]

    def _inherit_actors(self, clause: Clause, previous: Clause | None) -> None:
        if clause.actors or "everyone" in clause.flags:
            return
        if self._actors:
            clause.actors = self._actors
        elif previous and (
            "he" in clause.flags or not ("subject" in clause.flags or "stop" in clause.joints)
        ):
            opening = self._tokens.words[clause.start]
            if clause.joints != {"comma"} or opening.text != opening.verb or previous.has("step"):
                clause.actors = previous.actors
                clause.flags |= previous.flags & {"everyone"}

    def _absorb_step(self, clause: Clause) -> bool:
        """Drops the last order if it only led up to this one. Returns whether it did."""
        if not self.orders or clause.verb is None:
            return False
        last = self.orders[-1]
        if (
            last.has("interjection")
            and not last.mentions
            and "comma" in clause.joints
            and "then" not in clause.joints
        ):
            if not (self._view.asking and last.phrase != "wait" and last.verb is verbs()["yes"]):
                return bool(self.orders.pop())
        if last.actors != clause.actors and clause.actors:
            return False
        if self._is_means(last, clause):
            self._tools.append(replace(last.mentions[0], link="with"))
        elif self._is_step(last, clause):
            self._note(last)
        else:
            return False
        self.orders.pop()
        clause.actors = clause.actors or last.actors
        clause.joints = last.joints
        return True

    def _is_means(self, last: Clause, clause: Clause) -> bool:
        """ "Use the pole to tap the floor"; "drop the rations and flee"."""
        if not last.mentions or last.listed or last.mentions[0].link or last.verb is None:
            return False
        if clause.verb is verbs()["flee"] or (clause.has("hurry") and self._view.meeting):
            return last.has("discard") and not last.mentions[0].every
        return last.verb.act == Act.USE and len(last.mentions) == 1 and "purpose" in clause.joints

    def _is_step(self, last: Clause, clause: Clause) -> bool:
        if not last.has("step") or clause.verb is None:
            return False
        context = Context(last, self._view, self._scope, self._conversation)
        context.begin(last.mentions)
        verb, mention = context.verb, context.object()
        if mention is None:
            aimed = last.has("travel") and (
                verb.text or {"up", "down", "in", "out", "back"} & set(last.particles)
            )
            return not aimed and verb.act != Act.IMPROVISE
        if verb.head in ("approach", "hold"):
            return True
        if verb.act == Act.GO:  # "Go to the door and listen" stops at the door.
            return mention.link == "to" and context.is_named_in_full(mention) and not clause.has("travel")
        studies = clause.verb.act in _STUDYING | SHARE_A_TURN and not self._view.obstacle
        if verb.head == "grab":
            return studies and any(each.pronoun for each in clause.mentions)
        return studies and verb.act in (Act.GESTURE, Act.IMPROVISE)

    def _merge_glance(self, clause: Clause) -> bool:
        """ "...and have a good look" or "...looking for a seam" only finishes the search before it."""
        last = self.orders[-1] if self.orders else None
        if (
            last is None
            or last.verb is None
            or clause.verb is None
            or not clause.joints <= {"and", "comma", "while"}
        ):
            return False
        if (
            last.actors != clause.actors
            or not last.mentions
            or not (last.has("reach") or last.verb.act in (Act.LOOK, Act.SEARCH))
        ):
            return False
        hears = clause.verb.act == Act.LISTEN and last.verb.manner == "tap"
        if not hears and not clause.has("looking"):
            return False
        if (
            any(each.link != "for" and not each.aside for each in clause.mentions)
            or "around" in clause.particles
        ):
            return False
        if {"under", "behind", "in", "on", "above"} & {
            *clause.particles,
            *(each.link for each in clause.mentions),
        }:
            return False
        if clause.verb.act == Act.SEARCH or clause.linked("for"):
            last.flags.add("thorough")
        last.particles += [each for each in clause.particles if each == "up"]
        return True

    def _keep(self, clause: Clause) -> None:
        clause.topic = self._topic
        if clause.linked("with") is None:
            clause.mentions += self._tools
        if self._conditional:
            clause.flags.add("conditional")
        if any(not mention.pronoun and not mention.aside for mention in clause.mentions):
            self._topic = None
        self._tools, self._actors = [], ()
        if "after" in clause.joints and self.orders and clause.joints.isdisjoint(("stop", "then", "and")):
            self.orders[-1].joints.add("then")
            self.orders.insert(-1, clause)
            return
        if self.orders and "after" in self.orders[-1].joints:
            clause.joints.add("then")
        self.orders.append(clause)

    def _note(self, clause: Clause) -> None:
        """Remembers what a clause that orders nothing was about."""
        if "if" in clause.joints:
            self._conditional = True
            if self.orders and clause.joints == {"if"}:
                self.orders[-1].flags.add("conditional")
        for mention in clause.mentions:
            named = mention.owner if mention.owner and mention.owner.words else mention
            if self._scope.names(named.noun, Fit.KIND) or self._scope.names(mention.noun, Fit.KIND):
                self._topic = replace(mention, aside=False)
                return

    # Clauses without one

    def _is_listed_noun(self, clause: Clause) -> bool:
        """Whether a word that can be a verb is here the next thing in a list: "take the rope and spikes"."""
        previous = self._previous
        if previous is None or not previous.mentions or not clause.joints <= {"and", "comma", "or"}:
            return False
        said = self._tokens.words[clause.start : clause.end]
        if (
            clause.actors
            or not self._scope.names(said[-1].noun, Fit.SYNONYM)
            or not all(each.stem for each in said)
        ):
            return False
        senses = self._scope.senses(said[-1].noun)
        if len(said) > 1 and not any(said[0].text in sense.thing.name.lower().split() for sense in senses):
            return False
        clause.verb, clause.flags = None, set()
        clause.mentions = [Mention(words=tuple([each.noun for each in said]), said=clause.source.lower())]
        return True

    def _fragment(self, clause: Clause) -> None:
        previous = self._previous
        if not _BACKGROUND.isdisjoint(clause.joints) or {"while", "after", "purpose"} & clause.joints:
            self._note(clause)
        elif "negated" in clause.flags or "without" in clause.joints:
            self._except(clause)
        elif verb := self._implied_verb(clause):
            clause.verb = verb
            self._clause(clause)
        elif previous and self._continues(clause, previous):
            self._extend(previous, clause)
        elif clause.actors and not clause.mentions:
            self._address(clause)
        elif clause.mentions and clause.mentions[0].link == "with":
            self._tools = [each for each in clause.mentions[:1] if len(clause.mentions) == 1]
        elif self._is_unknown_order(clause):
            self._keep(clause)
        else:
            if self._may_be_order(clause):
                self.passed_over.append(clause)
            self._note(clause)

    def _except(self, clause: Clause) -> None:
        """ "Take everything, but not the idol"."""
        if (
            self.orders
            and self.orders[-1] is self._previous
            and any(each.every for each in self.orders[-1].mentions)
        ):
            self.orders[-1].mentions += [replace(mention, link="except") for mention in clause.mentions]
        else:
            self.refrained, self._previous = True, clause

    def _implied_verb(self, clause: Clause) -> Verb | None:
        """A bare direction goes, a spell's name casts it, and "Daro first" sets the marching order."""
        mentions, previous = clause.mentions, self._previous
        if "remark" in clause.flags:
            return None
        if len(mentions) == 1 and (direction_of(mentions[0].words) or mentions[0].said in self._scope.ways):
            listed = (
                previous and previous.mentions and not previous.has("travel") and clause.joints == {"and"}
            )
            return None if listed and previous and direction_of(previous.mentions[0].words) else verbs()["go"]
        if not mentions and clause.particles and clause.particles[0] in ("up", "down", "in", "out", "back"):
            return (
                verbs()["go"]
                if previous is None or previous.has("travel") or clause.joints & {"then", "stop"}
                else None
            )
        spells = [spell for hero in self._view.party for spell in hero.spells]
        if mentions and spells and not self._scope.senses(mentions[0].words[0] if mentions[0].words else ""):
            said = mentions[0].said.split()
            if not mentions[0].link and known_spell(said, spells)[0].split("-")[:1] == said[:1] != []:
                clause.text = clause.source[clause.source.lower().find(said[0]) :]
                return verbs()["cast"]
        return None

    def _continues(self, clause: Clause, previous: Clause) -> bool:
        if not clause.joints or not clause.joints <= _LISTING or "remark" in clause.flags:
            return False
        if not clause.mentions:
            return (
                bool(clause.actors)
                and (previous.has("roll-call") or (clause.joints != {"comma"} and bool(previous.mentions)))
            ) or (
                not clause.actors and bool(clause.flags or clause.particles) and "subject" not in clause.flags
            )
        first = clause.mentions[0]
        if "subject" in clause.flags and not clause.actors:
            return False
        if first.link:
            return first.link in _SPOTS or first.link in ("with", "for", "to", "except")
        if not previous.mentions:
            return False
        opening = self._tokens.text(clause.start)
        determined = grammar().roles.meanings.get(opening) in ("article", "my", "its", "every") or bool(
            first.count
        )
        named = len(clause.mentions) == 1 or bool(clause.mentions[1].link)
        if (
            "and" in clause.joints
            and named
            and (determined or first.noun in nouns() or previous.has("travel"))
        ):
            return True
        return named and (bool(self._scope.senses(first.noun)) or (first.noun in nouns() and not determined))

    def _extend(self, previous: Clause, clause: Clause) -> None:
        mentions = clause.mentions or [self._hero(actor) for actor in clause.actors]
        previous.flags |= clause.flags & grammar().flags
        earlier = previous.listed[-1] if previous.listed else previous.mentions
        if not mentions:
            return
        if not mentions[0].link and earlier:
            trailing = earlier[-1].link in ("for", "except", "with")
            mentions[0] = replace(mentions[0], link=earlier[-1 if trailing else 0].link)
        if previous.verb and ("then" in clause.joints or (clause.actors and clause.mentions)):
            clause.verb, clause.phrase, clause.mentions = previous.verb, previous.phrase, mentions
            clause.flags |= previous.flags & {"negated"}
            clause.source = f"{previous.phrase} {clause.source}"
            self._clause(clause)
            return
        previous.source = self._tokens.typed(previous.start, clause.end)
        previous.words += clause.words
        previous.end = clause.end
        if (
            mentions[0].link in ("for", "except", "with")
            or not earlier
            or (previous.has("travel") and "and" in clause.joints)
        ):
            earlier += mentions
            return
        for each in (previous.mentions, *previous.listed):  # "Give the rope and the pole to Daro".
            if len(each) == 1 and mentions[1:] and mentions[1].link in ("to", "with", "in", "from", "for"):
                each += mentions[1:]
        previous.listed.append(mentions)

    def _hero(self, actor: str) -> Mention:
        name = self._scope.things[f"@{actor}"].name.lower()
        return Mention(words=tuple([word(each).noun for each in name.split()]), said=name)

    def _address(self, clause: Clause) -> None:
        """A name on its own is who is spoken to: "search the bed, Daro"."""
        if self.orders and clause.joints == {"comma"} and not self.orders[-1].actors:
            self.orders[-1].actors = clause.actors
        else:
            self._actors = clause.actors

    def _may_be_order(self, clause: Clause) -> bool:
        """Whether it starts as an order does, with a word that could be a verb."""
        if not clause.mentions or not clause.flags.isdisjoint(("remark", "be")) or clause.mentions[0].link:
            return False
        opening = self._tokens.words[clause.start]
        if "subject" in clause.flags:
            return True
        return (
            opening.text not in grammar().roles.meanings
            and opening.noun not in nouns()
            and bool(opening.stem)
        )

    def _is_unknown_order(self, clause: Clause) -> bool:
        """An unknown verb aimed at something in sight stops the line: what follows may depend on it."""
        if not self._may_be_order(clause) or sum([len(mention.words) for mention in clause.mentions]) < 2:
            return False
        if self._scope.senses(clause.mentions[0].words[0] if clause.mentions[0].words else ""):
            return False
        return any(self._scope.names(mention.noun, Fit.SYNONYM) for mention in clause.mentions[:2])
