"""Recognises a clause that only leads up to the next, or only finishes the last."""

from msgspec.structs import replace

from soloplunder.language.context import Context
from soloplunder.language.lexicon import Verb, grammar, nouns, verbs
from soloplunder.language.naming import Fit
from soloplunder.language.reference import direction_of
from soloplunder.language.syntax import HIDING_LINKS, Clause, Mention
from soloplunder.world.orders import SHARE_A_TURN, Act
from soloplunder.world.view import View

_STUDYING = SHARE_A_TURN | {Act.LOOK, Act.READ, Act.SMELL}
_TRANSITIVE = frozenset({Act.TAKE, Act.OPEN, Act.CLOSE, Act.UNLOCK, Act.DISARM})
_BODILY = _TRANSITIVE | {Act.SEARCH, Act.IMPROVISE, Act.GESTURE, Act.PUT, Act.DROP, Act.GO, Act.UNEQUIP}
_IMPLEMENTS = frozenset({"tool", "weapon", "probe"})
_SPOTS = frozenset({*HIDING_LINKS, "on", "down"})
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
    handles = clause.verb is not None and clause.verb.act == Act.SEARCH and clause.verb.manner != "look"
    is_for_it = "purpose" in clause.joints or (handles and clause.joints == {"and"})
    return last.verb is verbs()["use"] and len(last.mentions) == 1 and is_for_it


def awaits_object(last: Clause, clause: Clause) -> bool:
    """Whether two verbs share one object: "unlock and open the door"."""
    if last.verb is None or last.mentions or clause.joints != {"and"} or not clause.mentions:
        return False
    handles = last.verb.act == Act.SEARCH and last.verb.manner != "look" and not last.has("step")
    return (
        (handles or last.verb.act in _TRANSITIVE)
        and bool(clause.mentions[0].words)
        and not clause.has("travel")
    )


def as_tool(clause: Clause) -> Mention:
    """Its last direct object, which in "throw them some food" is the food."""
    return replace([mention for mention in clause.mentions if not mention.link][-1], link="with")


def is_step(last: Context, clause: Clause) -> bool:
    """Whether the last clause only leads up to this one."""
    if clause.verb is verbs()["thank"]:
        return False
    may_be_the_plan = last.view.obstacle and last.verb.head == "hold"
    if ("preparing" in last.verb.traits and not may_be_the_plan) or is_about_oneself(last):
        return True
    if clause.verb is None:
        return False
    if last.clause.verb is verbs()["light"] and clause.verb.head == "throw":  # Oil is lit as it is thrown.
        return True
    if last.verb.act == Act.LIGHT:  # The referee keeps one burning.
        source = last.view.light.source.split()
        return any(each.noun in source or last.view.scene.lighting == "lit" for each in last.mentions)
    if last.verb.act == Act.OPEN and clause.has("travel") and (door := last.maybe(last.object(), "way")):
        return door.thing.way is not None and "shut" not in door.thing.states
    return _sets_up(last, clause) or (
        last.clause.has("step") and _gets_into_position(last, clause.verb, clause)
    )


def _sets_up(last: Context, clause: Clause) -> bool:
    """Whether the last clause is a thought, a question or a means, and this one is the order."""
    looks = clause.verb is not None and clause.verb.act in (Act.LOOK, Act.SEARCH)
    if "doubtful" in last.clause.flags and "but" in clause.joints:
        return True
    if "purpose" in clause.joints:  # "Examine the urn to see what is inside".
        return last.verb.act == Act.GESTURE or (looks and _is_unplaced(last) and _says_where(clause))
    asks = last.verb.act == Act.ASK or last.clause.verb is None or last.clause.has("wh")
    return looks and ((asks and _looks_back(clause)) or _is_reported(last.clause))  # "Is it there? I check."


def _gets_into_position(last: Context, following: Verb, clause: Clause) -> bool:
    """Such as "kneel and..." and "go to the desk and..."."""
    verb, mention = last.verb, last.object()
    if mention is None:
        aimed = verb.act == Act.GO and (verb.text or not _HEADINGS.isdisjoint(last.clause.particles))
        if verb.act == Act.SEARCH:
            return not _says_where(last.clause)
        climbs = last.clause.has("bodily") and not last.view.obstacle
        return climbs or (not aimed and verb.act in (Act.GO, Act.GESTURE))
    if verb.act == Act.GO:  # "Go to the door and listen" stops at the door.
        found = last.maybe(mention)
        if found and not found.target and found.fit < Fit.RELATED and mention.link not in ("", "from", "out"):
            return True
        return mention.link == "to" and last.is_named_in_full(mention) and not clause.has("travel")
    if verb.head == "grab":
        if not _IMPLEMENTS.isdisjoint(nouns().kinds_of(mention.noun)):
            return clause.has("reach") or following.head == "hit"
        return following.act in (Act.LOOK, Act.SEARCH, Act.READ) and _looks_back(clause)
    return following.act in _STUDYING and verb.act in (Act.GESTURE, Act.IMPROVISE) and not last.view.obstacle


def only_finishes(last: Context, clause: Clause) -> bool:
    """Whether a clause adds nothing to the search before it: "...and have a good look"."""
    if last.verb.act == Act.OPEN and clause.verb is verbs()["look"] and "embedded" in clause.flags:
        return not any(mention.words for mention in clause.mentions)  # "...and see what is inside".
    if last.verb.act not in (Act.LOOK, Act.SEARCH) or clause.verb is None or not last.mentions:
        return False
    if clause.verb.head == "hold":
        return not any(mention.link for mention in clause.mentions)
    hears = clause.verb.act == Act.LISTEN and last.verb.manner == "tap"
    sees = clause.has("looking") and "around" not in clause.particles
    if not (hears or sees or clause.verb.manner == "feel"):
        return False
    for mention in clause.mentions:
        definite = grammar().sets["indefinite"].isdisjoint(mention.words) and mention.pronoun != "there"
        if definite and mention.link != "for" and (not mention.aside or mention.link in _SPOTS):
            return False
    return _SPOTS.isdisjoint(clause.particles)


def only_goes_too(last: Clause, clause: Clause) -> bool:
    """Such as the end of "east we go"."""
    is_bare = not (clause.mentions or clause.particles) and clause.joints <= {"comma"}
    return is_bare and last.verb is clause.verb is verbs()["go"] and bool(last.mentions or last.particles)


def only_crosses(clause: Clause) -> bool:
    """Whether it is the "and walk across" of some plan for getting past an obstacle."""
    crosses = clause.verb is not None and (clause.verb.act == Act.GO or "obstacle" in clause.verb.prefers)
    return crosses and not any(
        mention.link == "to" or direction_of(mention.words) for mention in clause.mentions
    )


def _is_reported(clause: Clause) -> bool:
    """Whether it tells what people do, and orders nobody: "they always hide things under the bed"."""
    is_vague = any(each.noun in grammar().sets["whatnot"] and not each.link for each in clause.mentions[:1])
    return is_vague and not clause.has("looking") and _says_where(clause)


def _is_unplaced(context: Context) -> bool:
    """Whether it does no more than look, without saying where."""
    verb = context.verb
    only_looks = verb.act in (Act.LOOK, Act.SEARCH) and verb.manner == "look" and not verb.shows
    return only_looks and not _says_where(context.clause)


def _says_where(clause: Clause) -> bool:
    links = [*clause.particles, *(mention.link for mention in clause.mentions)]
    sides = [noun for each in clause.mentions for noun in (each.noun, each.compound)]
    return not {*HIDING_LINKS, "down"}.isdisjoint(links) or not nouns().positions.keys().isdisjoint(sides)


def _looks_back(clause: Clause) -> bool:
    """Whether it names nothing new, and so must be about what was just mentioned."""
    for mention in clause.mentions:
        part = mention.noun in nouns().positions or (
            mention.owner is not None and bool(mention.owner.pronoun)
        )
        vague = mention.noun in grammar().sets["vague"] or mention.noun in grammar().directions
        if mention.words and not (part or vague or mention.aside or mention.link in ("for", "with")):
            return False
    return "around" not in clause.particles


def is_about_oneself(context: Context) -> bool:
    """Such as "I haul myself up" and "I roll up my sleeves"."""
    mention, verb = context.object(), context.verb
    if context.view.obstacle:  # There it may be just the way past.
        return False
    if mention is None or verb.act not in _BODILY:
        return "flourish" in verb.traits
    if mention.pronoun in ("me", "us"):
        return verb.manner == "move" and not mention.link
    personal = mention.mine and not nouns().kinds["personal"].isdisjoint(mention.words)
    return personal and not any(context.scope.holder(each.thing) for each in context.candidates(mention))
