"""Recognises a clause that only leads up to the next, or only finishes the last."""

from msgspec.structs import replace

from soloplunder.language.context import Context
from soloplunder.language.lexicon import grammar, verbs
from soloplunder.language.syntax import Clause, Mention
from soloplunder.world.orders import SHARE_A_TURN, Act
from soloplunder.world.view import View

_STUDYING = SHARE_A_TURN | {Act.LOOK, Act.READ, Act.SMELL}
_HIDING_LINKS = frozenset({"under", "behind", "in", "on", "above"})
_HEADINGS = frozenset({"up", "down", "in", "out", "back"})


def is_interjection(last: Clause, clause: Clause, view: View) -> bool:
    """Such as the start of "wait, first I look" or "no, go north"."""
    if not last.has("interjection") or last.mentions:
        return False
    if last.verb is verbs()["wait"]:
        return clause.joints == {"comma"}
    return not (view.asking and last.verb is verbs()["yes"])


def is_means(last: Clause, clause: Clause, view: View) -> bool:
    """Whether the last clause only supplies a tool: "use the pole to tap", "drop the rations and flee"."""
    if not last.mentions or last.listed or last.mentions[0].link or last.mentions[0].every:
        return False
    if clause.verb is verbs()["flee"] or (clause.has("hurry") and view.meeting):
        return last.has("discard")
    return last.verb is verbs()["use"] and len(last.mentions) == 1 and "purpose" in clause.joints


def as_tool(clause: Clause) -> Mention:
    """Its last direct object, which in "throw them some food" is the food."""
    return replace([mention for mention in clause.mentions if not mention.link][-1], link="with")


def is_step(last: Context, clause: Clause) -> bool:
    """Whether the last clause only gets into position: "kneel and...", "go to the desk and..."."""
    verb, mention = last.verb, last.object()
    if mention is None:
        aimed = verb.act == Act.GO and (verb.text or not _HEADINGS.isdisjoint(last.clause.particles))
        return not aimed and verb.act in (Act.GO, Act.GESTURE, Act.SEARCH)
    if verb.head in ("approach", "hold"):
        return True
    if verb.act == Act.GO:  # "Go to the door and listen" stops at the door.
        return mention.link == "to" and last.is_named_in_full(mention) and not clause.has("travel")
    if clause.verb is None or last.view.obstacle:
        return False
    if verb.head == "grab":
        handles = clause.verb.act in (Act.LOOK, Act.SEARCH, Act.READ)
        return handles and (not clause.mentions or any(each.pronoun for each in clause.mentions))
    return clause.verb.act in _STUDYING and verb.act in (Act.GESTURE, Act.IMPROVISE)


def only_finishes(last: Context, clause: Clause) -> bool:
    """Whether a clause adds nothing to the search before it: "...and have a good look"."""
    if last.verb.act not in (Act.LOOK, Act.SEARCH) or clause.verb is None or not last.mentions:
        return False
    hears = clause.verb.act == Act.LISTEN and last.verb.manner == "tap"
    if not (hears or clause.has("looking")) or "around" in clause.particles:
        return False
    for mention in clause.mentions:
        definite = grammar().sets["indefinite"].isdisjoint(mention.words) and mention.pronoun != "there"
        if definite and mention.link != "for" and (not mention.aside or mention.link in _HIDING_LINKS):
            return False
    return _HIDING_LINKS.isdisjoint(clause.particles)
