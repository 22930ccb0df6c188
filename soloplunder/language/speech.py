"""Tells a line that is said to someone in the game from one that is said to the referee.

In peaceful company, whatever is no order is speech, and in a conversation so is any question or remark.
Speaking to a threat or a sleeper has a price, so there the line must plainly be meant for them.
"""

from itertools import pairwise

from soloplunder.language.idioms import meaning, verb_at
from soloplunder.language.lexicon import grammar, verbs
from soloplunder.language.scope import Scope, scope_of
from soloplunder.language.syntax import Clause, Mention
from soloplunder.language.trial import Trial
from soloplunder.language.words import Tokens, stems, tokenise
from soloplunder.world.conversation import Conversation
from soloplunder.world.orders import Act, Order
from soloplunder.world.view import View

_LONGEST_NAME = 2
_AT_PEACE = frozenset({"indifferent", "friendly"})
_VAGUE = frozenset({Act.ASK, Act.IMPROVISE, Act.GESTURE})
_TELLING = frozenset({Act.LOOK, Act.STATUS, Act.INVENTORY})
# With "you" in the line and nothing in sight for an object, these were words to the listener.
_FIGURATIVE = _TELLING | {Act.HELP, Act.ONWARD, Act.BACK, Act.GO_TO, Act.RUMOURS, Act.TIME, Act.EXITS}


def as_speech(tokens: Tokens, trials: list[Trial], view: View, conversation: Conversation) -> Clause | None:
    """The whole line as words spoken, if that is what it is."""
    scope = scope_of(view)
    if not scope.creatures or any(trial.clause.actors for trial in trials):
        return None
    line = _Line(tokens, trials[0].clause, view, scope, conversation)
    if not line.is_heard() or not all(map(line.only_asks if line.asks else line.only_says, trials)):
        return None
    verb, text = verbs()["ask" if line.asks else "say"], tokens.line
    return Clause(
        verb, mentions=line.listener, flags={"addressed"}, text=text, source=text, words=stems(text)
    )


class _Line:
    """A line typed in company."""

    def __init__(
        self, tokens: Tokens, first: Clause, view: View, scope: Scope, conversation: Conversation
    ) -> None:
        self._tokens, self._view, self._scope, self._conversation = tokens, view, scope, conversation
        self._said = {each.text for each in tokens.words}
        self._to_you = not grammar().sets["you"].isdisjoint(self._said)
        self._is_open = tokens.text(0) in grammar().sets["wh"] or first.has("wh")
        self._is_talking = conversation.talking
        self._named = _named_listener(tokens, scope)
        is_known = any(band.id == conversation.it for band in scope.creatures)
        self.listener = self._named or ([Mention(pronoun="him")] if is_known else [])
        self.asks = self._is_open or "?" in self._said

    def is_heard(self) -> bool:
        """Whether it is meant for them, or they are safe to speak to."""
        meeting = self._view.meeting
        if self.listener or self._to_you or (self._is_talking and not (meeting and meeting.fighting)):
            return True
        if meeting is None:
            return any("asleep" not in band.states for band in self._scope.creatures)
        is_overture = self._is_open or self._tokens.text(0) in ("i", "we")  # "We are friends".
        is_safe = meeting.reaction in (_AT_PEACE | {"uncertain"} if is_overture else _AT_PEACE)
        return is_safe and not meeting.fighting

    def only_asks(self, trial: Trial) -> bool:
        clause, binding = trial.clause, trial.binding
        if binding.act == Act.ASK and binding.orders and not (self._is_open or self._to_you):
            is_for_oracle = binding.orders[0].verb != "even" or "oracle" in self._said
            return not is_for_oracle and (self._is_talking or self._is_request())
        if clause.has("wh") and binding.act in _TELLING:  # "Where are the bees?" is not a look at anything.
            return self._to_you or not binding.orders or not all(map(self._can_be_seen, binding.orders))
        if self._is_open and ("construed" in clause.flags or _is_aimless_search(trial)):
            return True
        if self._is_talking and (self._wants_advice(trial) or (self._to_you and clause.has("small-talk"))):
            return True
        greets = binding.act == Act.TALK and not clause.text
        return trial.is_nonsense or greets or binding.act in _VAGUE or self._is_figurative(trial)

    def only_says(self, trial: Trial) -> bool:
        """Such as "we accept", "no thanks" or a bare topic; but not an unknown verb aimed at a thing."""
        clause, is_addressed = trial.clause, self._to_you or bool(self._named)
        if trial.is_nonsense and (is_addressed or (self._is_talking and "subject" in clause.flags)):
            return True
        if self._is_talking and self._is_figurative(trial):
            return True
        if clause.verb:
            is_reply = clause.verb.act in (Act.YES, Act.NO) and not self._view.asking
            is_plea = clause.has("refrain") and (
                self._to_you or not grammar().sets["wishing"].isdisjoint(self._said)
            )
            return clause.has("courtesy") or (self._is_talking and (is_reply or is_plea))
        attempt = trial.binding.misreading.attempt if trial.binding.misreading else None
        aimed_at = self._view.things.get(attempt.target) if attempt else None
        is_thing = aimed_at is not None and aimed_at.kind not in ("place", "band", "hero")
        if is_thing and clause.flags.isdisjoint(("remark", "be")):
            return False
        words = clause.source.lower().split()
        return self._is_talking or len(words) > 2 or all(each in self._conversation.heard for each in words)

    def _is_request(self) -> bool:
        """Such as "can I have a rope?" and "any work going?", which no oracle could answer."""
        is_polite = self._tokens.text(0) in ("can", "could", "may")
        return is_polite or grammar().sets["auxiliary"].isdisjoint(self._said)

    def _can_be_seen(self, order: Order) -> bool:
        """Whether a look answers the question. It does not say where the money is, nor what her name was."""
        thing = self._view.things.get(order.target)
        if thing is None or thing.kind == "place":
            return thing is None
        is_about_them = thing.kind == "band" and bool(order.part)
        is_our_own = "where" in self._said and self._scope.holder(thing) is not None
        return not (self._is_talking and (is_about_them or is_our_own))

    def _wants_advice(self, trial: Trial) -> bool:
        """Such as "which way is quicker?" and "how do we get down?"; but "how do I save?" is for the game."""
        if trial.binding.act == Act.HELP and trial.clause.text:
            phrase = verb_at(tokenise(trial.clause.text), 0, self._scope)[0]
            return "we" in self._said or not phrase or meaning(phrase).act == Act.IMPROVISE
        return (
            trial.binding.act == Act.EXITS and len(self._tokens.words) > len(trial.clause.phrase.split()) + 2
        )

    def _is_figurative(self, trial: Trial) -> bool:
        """Such as "take us to your leader" and "we will be back", which only look like orders."""
        clause, binding = trial.clause, trial.binding
        is_unclear = binding.conversation.query and binding.conversation.query.wants == "choice"
        if self._to_you and not is_unclear and (binding.misreading or "construed" in clause.flags):
            return binding.act not in (Act.BUY, Act.LODGE)
        if self._is_talking and self._tells_of_past(clause):
            return True
        if self.asks and binding.act == Act.TAKE:  # "Got any rope?"
            return all(order.target.startswith("@") for order in binding.orders)
        is_sought = binding.act == Act.SEARCH and clause.linked("for") is not None and "be" in clause.flags
        is_aimed = any(order.target not in ("", self._view.scene.id) for order in binding.orders)
        if is_aimed or not (is_sought or binding.act in _FIGURATIVE):
            return False
        is_doing = self._tokens.text(clause.verb_start).endswith("ing") and "he" not in clause.flags
        is_stated = is_sought or ("be" in clause.flags | self._said and not is_doing)
        is_only_told_of = any(order.part and not self._scope.senses(order.part) for order in binding.orders)
        return self._to_you or is_stated or clause.joints == {"purpose"} or (self.asks and is_only_told_of)

    def _tells_of_past(self, clause: Clause) -> bool:
        """Such as "we have walked a long way"."""
        verb = self._tokens.text(clause.verb_start)
        is_past = verb.endswith("ed") or verb in grammar().presents
        return is_past and "subject" in clause.flags and self._tokens.text(clause.verb_start - 1) == "have"


def _is_aimless_search(trial: Trial) -> bool:
    """Such as the search that "what is for dinner?" would be."""
    return trial.clause.has("wh") and any(
        each.act == Act.SEARCH and not each.target for each in trial.binding.orders
    )


def _named_listener(tokens: Tokens, scope: Scope) -> list[Mention]:
    """Whoever the line starts or ends by naming, if anyone."""
    words = [each for each in tokens.words if each.text[0].isalnum() or each.text == ","]
    first = [name for name, after in pairwise(words[: _LONGEST_NAME + 1]) if after.text == ","][:1]
    last = [name for before, name in pairwise(words[-2:]) if before.text == ","]
    for name in first + last:
        if any(sense.thing in scope.creatures for sense in scope.senses(name.noun)[:1]):
            return [Mention(words=(name.noun,), said=name.text)]
    return []
