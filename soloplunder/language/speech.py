"""Tells a line that is said to someone in the game from one that is said to the referee."""

from soloplunder.language.lexicon import grammar, verbs
from soloplunder.language.naming import Fit
from soloplunder.language.scope import Scope
from soloplunder.language.syntax import Clause, Mention
from soloplunder.language.trial import Trial
from soloplunder.language.words import Tokens, stems
from soloplunder.world.conversation import Conversation
from soloplunder.world.orders import Act

_VAGUE = frozenset({Act.ASK, Act.IMPROVISE, Act.GESTURE})


def as_speech(tokens: Tokens, trials: list[Trial], scope: Scope, conversation: Conversation) -> Clause | None:
    """The whole line as words spoken, if someone is there to hear it and it is no plain order."""
    if not scope.creatures:
        return None
    said = {each.text for each in tokens.words}
    to_you = not grammar().sets["you"].isdisjoint(said) and not any(trial.clause.actors for trial in trials)
    if not all(_is_no_order(trial, scope, to_you=to_you) for trial in trials):
        return None
    is_open = not grammar().sets["wh"].isdisjoint([tokens.text(0), tokens.text(1)])
    is_question = is_open or "?" in said
    listener = _listener(tokens, scope, conversation)
    if is_question:  # A whole yes/no question about someone else is for the oracle.
        spoken = to_you or (bool(listener) and (is_open or grammar().sets["auxiliary"].isdisjoint(said)))
    else:
        has_no_verb = all(trial.clause.verb is None for trial in trials)
        spoken = has_no_verb and (to_you or (bool(listener) and _is_statement(tokens, said, conversation)))
    if not spoken:
        return None
    return Clause(
        verbs()["ask" if is_question else "say"],
        mentions=listener,
        flags={"addressed"},
        text=tokens.line,
        source=tokens.line,
        words=stems(tokens.line),
    )


def _listener(tokens: Tokens, scope: Scope, conversation: Conversation) -> list[Mention]:
    """Whoever the line starts or ends by naming, or else was last spoken to; if anyone."""
    words = [each for each in tokens.words if each.text[0].isalnum() or each.text == ","]
    for name, beside in (words[:2], words[:-3:-1]) if words[1:] else ():
        if beside.text == "," and any(
            sense.thing in scope.creatures for sense in scope.senses(name.noun)[:1]
        ):
            return [Mention(words=(name.noun,), said=name.text)]
    return [Mention(pronoun="him")] if any(band.id == conversation.it for band in scope.creatures) else []


def _is_no_order(trial: Trial, scope: Scope, *, to_you: bool) -> bool:
    if trial.clause.has("wh") and to_you:
        return trial.binding.act in (Act.LOOK, Act.STATUS, Act.INVENTORY)
    if trial.clause.has("wh") and trial.binding.act == Act.LOOK:  # "Where are the bees?"
        asked = [each for each in trial.clause.mentions if each.words or each.pronoun]
        return bool(asked) and not any(each.pronoun or scope.features(each.noun, Fit.KIND) for each in asked)
    greets = trial.binding.act == Act.TALK and not trial.clause.text
    return trial.is_nonsense or greets or trial.binding.act in _VAGUE


def _is_statement(tokens: Tokens, said: set[str], conversation: Conversation) -> bool:
    """Such as "we are friends", or the bare name of something that was just mentioned."""
    is_topic = all(each.text in conversation.heard for each in tokens.words if each.stem)
    return is_topic or not said.isdisjoint(grammar().sets["subject"] | grammar().sets["auxiliary"])
