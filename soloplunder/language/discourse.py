"""Decides which of a line's clauses are orders, and lets each borrow what its neighbours said.

Table talk is full of clauses that order nothing: remarks, negations, purposes, and steps on the way
("I kneel by the chest and..."). They still give the next clause its "it", its tool or its actor.
"""

from msgspec.structs import replace

from soloplunder.language import fragments, steps
from soloplunder.language.context import Context
from soloplunder.language.idioms import promote_noun
from soloplunder.language.lexicon import grammar, verbs
from soloplunder.language.naming import Fit
from soloplunder.language.scope import Scope
from soloplunder.language.syntax import HIDING_LINKS, Clause, Mention
from soloplunder.language.words import Tokens
from soloplunder.world.conversation import Conversation
from soloplunder.world.orders import SHARE_A_ROUND, SHARE_A_TURN, Act
from soloplunder.world.view import View

_BACKGROUND = frozenset({"because", "until", "before", "if"})
_SUBORDINATE = _BACKGROUND | {"while", "after", "purpose"}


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
        self._speaker: tuple[str, ...] = ()
        self._conditional = False

    def follow(self, clauses: list[Clause]) -> None:
        self._speaker = clauses[0].actors if clauses else ()
        for clause in clauses:
            if "stop" in clause.joints:
                self._conditional = False
            if "or" in clause.joints and self.orders and self.orders[-1] is self._previous:
                self.orders[-1].flags.add("undecided")
            promote_noun(clause, self._scope)
            if clause.has("echo") and self._previous:  # "I have not checked the bed, so I do that".
                clause.verb, clause.mentions = self._previous.verb, list(self._previous.mentions)
            if clause.verb is verbs()["use"] and fragments.take_as_spell(clause, self._view, self._scope):
                clause.verb = verbs()["cast"]
            if clause.verb:
                fragments.demote_listed_noun(clause, self._previous, self._tokens, self._scope)
            if clause.verb:
                self._clause(clause)
            else:
                self._fragment(clause)
        # "Does it ring hollow if I knock?" proposes to knock.
        proposed = [each for each in clauses if "subject" in each.flags and "if" in each.joints and each.verb]
        if not self.orders and proposed and self._tokens.line.endswith("?"):
            self._conditional = True
            self._keep(proposed[-1])

    def _clause(self, clause: Clause) -> None:
        previous, self._previous = self._previous, clause
        if "off" in clause.flags or self._is_negated(clause, previous):
            clause.flags -= {"off", "negated"}
            clause.flags.add("off" if clause.has("standing") else "negated")
        if "negated" in clause.flags or clause.has("idle") or self._is_background(clause, previous):
            self.refrained |= "negated" in clause.flags or clause.has("refrain")
            self._note(clause)
            return
        self._inherit_actors(clause, previous)
        if not self.orders or self._absorb_last(clause) or not self._adds_nothing(clause):
            self._keep(clause)

    def _fragment(self, clause: Clause) -> None:
        previous, tokens, scope = self._previous, self._tokens, self._scope
        if not _SUBORDINATE.isdisjoint(clause.joints):
            if "until" in clause.joints and previous and previous.verb is verbs()["wait"]:
                self.passed_over.append(clause)
            self._note(clause)
        elif "negated" in clause.flags or "without" in clause.joints:
            self._except(clause)
        elif verb := fragments.implied_verb(clause, previous, self._view, scope):
            clause.verb = verb
            self._clause(clause)
        elif previous and fragments.continues(clause, previous, tokens, scope):
            self._extend(previous, clause)
        elif clause.actors and not clause.mentions:
            self._address(clause)
        elif len(clause.mentions) == 1 and clause.mentions[0].link == "with":
            self._tools = clause.mentions
        elif not fragments.may_be_order(clause, tokens):
            self._note(clause)
        elif fragments.is_aimed(clause, scope):
            if self.orders:
                self._absorb_last(clause)
            self._keep(clause)  # It will stop the line, since what follows may depend on it.
        else:
            self.passed_over.append(clause)
            self._note(clause)
            for order in self.orders[-1:]:  # An author's keyword may be waiting for "keeping to the side".
                order.words += clause.words

    def _is_negated(self, clause: Clause, previous: Clause | None) -> bool:
        if "negated" in clause.flags or "without" in clause.joints:
            return True
        if previous is None or "negated" not in previous.flags or "subject" in clause.flags:
            return False
        leads_on = previous.has("step") or previous.verb is None  # "I resist the urge to look".
        return "or" in clause.joints or (clause.joints in ({"and"}, {"purpose"}) and leads_on)

    def _is_background(self, clause: Clause, previous: Clause | None) -> bool:
        if "other-time" in clause.flags or (
            clause.joints == {"purpose"} and previous and previous.has("idle")
        ):
            return True
        if "before" in clause.joints and clause.mentions:
            self.passed_over.append(clause)
        if "while" in clause.joints and clause.verb:
            takes_time = clause.verb.act in SHARE_A_TURN | SHARE_A_ROUND and not clause.has("step")
            shares_time = takes_time or (
                bool(clause.actors) and "be" not in clause.flags and not clause.has("step")
            )
            return not shares_time or "he" in clause.flags
        return not _BACKGROUND.isdisjoint(clause.joints)

    def _inherit_actors(self, clause: Clause, previous: Clause | None) -> None:
        if clause.actors or "everyone" in clause.flags:
            return
        if self._actors:
            clause.actors = self._actors
        elif previous and self._tokens.text(1) == ":" and self._tokens.text(clause.start) == "i":
            clause.actors = self._speaker  # "Daro: I look. I listen."
        elif previous and (
            "he" in clause.flags or not ("subject" in clause.flags or "stop" in clause.joints)
        ):
            # After "Halla keeps watch," a bare "search the bed" is for someone else.
            opening = self._tokens.words[clause.start]
            if clause.joints != {"comma"} or opening.text != opening.verb or previous.has("step"):
                clause.actors = previous.actors
                clause.flags |= previous.flags & {"everyone", "all-but"}

    def _absorb_last(self, clause: Clause) -> bool:
        """Drops the last order if it only led up to this one, and returns whether it did."""
        last = self.orders[-1]
        if not steps.is_interjection(last, clause, self._view):
            if clause.actors and last.actors not in ((), clause.actors):
                return False
            if steps.awaits_object(last, clause):
                last.mentions = [replace(clause.mentions[0], link="")]
            if steps.is_means(last, clause, self._view):
                self._tools = [steps.as_tool(last)]
            elif steps.is_step(self._settled(last), clause):
                self.passed_over += [last] if last.verb is None else []
                self._topic = last.topic
                self._note(last)
                self._carry_posture(last, clause)
            else:
                return False
        self.orders.pop()
        clause.actors, clause.joints = clause.actors or last.actors, last.joints
        clause.flags |= last.flags & {"guessed"}
        return True

    def _carry_posture(self, step: Clause, clause: Clause) -> None:
        """After "climb on the bed" or "wade into the pool", that is where "search it" looks."""
        if self._topic and step.has("bodily") and clause.has("looking") and not clause.has("wh"):
            clause.flags.add("within")
            if step.verb is verbs()["climb"] and self._topic.link not in HIDING_LINKS:
                self._topic = replace(self._topic, link="above")

    def _adds_nothing(self, clause: Clause) -> bool:
        last = self.orders[-1]
        if steps.is_about_oneself(self._settled(clause)) or steps.only_goes_too(last, clause):
            return True
        if (
            "then" not in clause.joints
            and last.verb is verbs()["flee"]
            and steps.is_means(clause, last, self._view)
        ):
            last.mentions.append(steps.as_tool(clause))
            return True
        if "purpose" in clause.joints:
            finishes = True
        elif last.actors == clause.actors and clause.joints <= {"and", "comma", "while"}:
            finishes = steps.only_finishes(self._settled(last), clause)
        else:
            return False
        if finishes and clause.verb and (clause.verb.act == Act.SEARCH or clause.linked("for")):
            last.flags.add("by-touch" if clause.verb.manner == "feel" else "thorough")
        if finishes and "up" in clause.particles and clause.has("looking"):
            last.particles.append("up")
        return finishes

    def _keep(self, clause: Clause) -> None:
        clause.topic = self._topic
        if clause.linked("with") is None:
            clause.mentions += self._tools
        if self._conditional:
            clause.flags.add("conditional")
        if self._view.obstacle and self.orders and "then" not in clause.joints and steps.only_crosses(clause):
            clause.obstacle = self._view.obstacle
        if self._topic and any(mention.words and not mention.aside for mention in clause.mentions):
            self._topic = None
        self._tools, self._actors = [], ()
        if self.orders and clause.joints == {"after"}:
            self.orders[-1].joints.add("then")
            self.orders.insert(-1, clause)
            return
        if self.orders and "after" in self.orders[-1].joints:
            clause.joints.add("then")
        self.orders.append(clause)

    def _note(self, clause: Clause) -> None:
        """Remembers what a clause that orders nothing was about."""
        awaited = (
            clause.verb is None
            and self._tokens.text(clause.start - 1) == "when"
            and "subject" not in clause.flags
        )
        if "if" in clause.joints or awaited:
            self._conditional = True
            if self.orders and len(clause.joints) == 1:
                self.orders[-1].flags.add("conditional")
        for mention in sorted(clause.mentions, key=self._remoteness):
            mention = fragments.without_predicate(mention, self._scope)
            named = (mention.noun, mention.owner.noun if mention.owner else "")
            if any(self._scope.names(noun, Fit.HEARD if clause.has("step") else Fit.KIND) for noun in named):
                self._topic = replace(mention, aside=False)
                return

    def _remoteness(self, mention: Mention) -> tuple[bool, bool]:
        """A hiding place is the likeliest topic, and the party's own gear the least."""
        senses = self._scope.senses(mention.noun)
        return mention.link not in HIDING_LINKS, mention.mine or bool(
            senses and self._scope.holder(senses[0].thing)
        )

    def _except(self, clause: Clause) -> None:
        """The end of "take everything, but not the idol"."""
        last = self.orders[-1] if self.orders else None
        if last and last is self._previous and any(each.every for each in last.mentions):
            last.mentions += [replace(mention, link="except") for mention in clause.mentions]
        else:
            self.refrained, self._previous = True, clause

    def _extend(self, previous: Clause, clause: Clause) -> None:
        previous.flags |= clause.flags & grammar().flags
        has_own_actor = bool(clause.actors and clause.mentions)
        mentions = fragments.completed(clause, previous, self._scope)
        if not mentions:
            previous.particles += clause.particles
            return
        if previous.verb and ("then" in clause.joints or has_own_actor):
            clause.verb, clause.phrase, clause.mentions = previous.verb, previous.phrase, mentions
            clause.flags |= previous.flags & {"negated"}
            self._clause(clause)
            return
        fragments.append(mentions, previous, joined_by_and="and" in clause.joints)
        previous.source = self._tokens.typed(previous.start, clause.end)
        previous.words += clause.words
        previous.flags |= clause.flags & {"guessed"}

    def _address(self, clause: Clause) -> None:
        """A name on its own is who is spoken to: "search the bed, Daro"."""
        if self.orders and clause.joints == {"comma"} and not self.orders[-1].actors:
            self.orders[-1].actors = clause.actors
        else:
            self._actors = clause.actors

    def _settled(self, clause: Clause) -> Context:
        context = Context(clause, self._view, self._scope, self._conversation)
        context.begin(clause.mentions)
        return context
