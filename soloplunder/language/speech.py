"""Tells a line that is said to someone in the game from one that is said to the referee."""

from soloplunder.language.lexicon import grammar, verbs
from soloplunder.language.scope import Fit, Scope
from soloplunder.language.syntax import Clause, Mention
from soloplunder.language.trial import Trial
from soloplunder.language.words import Tokens, stems
from soloplunder.world.conversation import Conversation
from soloplunder.world.orders import Act

_VAGUE = frozenset({Act.ASK, Act.IMPROVISE, Act.GESTURE})


def as_speech(tokens: Tokens, trials: list[Trial], scope: Scope, conversation: Conversation) -> Clause | None:
    """The whole line as words spoken, if someone is there to hear it and it is no plain order."""
    if not scope.creatures or not all(_is_no_order(trial, scope) for trial in trials):
        return None
    said = {each.text for each in tokens.words}
    to_you = not grammar().sets["you"].isdisjoint(said) and not any(trial.clause.actors for trial in trials)
    is_open = not grammar().sets["wh"].isdisjoint([tokens.text(0), tokens.text(1)])
    is_question = is_open or "?" in said
    listener = next((band for band in scope.creatures if band.id == conversation.it), None)
    if listener is None:
        spoken = to_you and is_question
    elif is_question:  # A whole yes/no question about someone else is for the oracle.
        spoken = to_you or is_open or grammar().sets["auxiliary"].isdisjoint(said)
    else:
        spoken = trials[0].clause.verb is None and (to_you or _is_statement(tokens, said, conversation))
    if not spoken:
        return None
    return Clause(
        verbs()["ask" if is_question else "say"],
        mentions=[Mention(pronoun="him")] if listener else [],
        flags={"addressed"},
        text=tokens.line,
        source=tokens.line,
        words=stems(tokens.line),
    )


def _is_no_order(trial: Trial, scope: Scope) -> bool:
    if trial.clause.has("wh") and trial.binding.act == Act.LOOK:  # "Where are the bees?"
        asked = [each for each in trial.clause.mentions if each.words or each.pronoun]
        return bool(asked) and not any(each.pronoun or scope.features(each.noun, Fit.KIND) for each in asked)
    greets = trial.binding.act == Act.TALK and not trial.clause.text
    return trial.is_nonsense or greets or trial.binding.act in _VAGUE


def _is_statement(tokens: Tokens, said: set[str], conversation: Conversation) -> bool:
    """Such as "we are friends", or the bare name of something that was just mentioned."""
    is_topic = all(each.text in conversation.heard for each in tokens.words if each.stem)
    return is_topic or not said.isdisjoint(grammar().sets["subject"] | grammar().sets["auxiliary"])
