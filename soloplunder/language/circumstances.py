"""The facts about a clause that a verb's `when` chooses its meaning by."""

from soloplunder.language.lexicon import Verb, nouns
from soloplunder.language.reference import Resolver, direction_of
from soloplunder.language.syntax import Mention

_PLACING = frozenset(
    {"in", "on", "under", "behind", "through", "over", "along", "up", "down", "around", "against"}
)
_BY_WORD = frozenset({"picks", "premises"})
"""Kinds that go by what the player called the thing, and not by what it is."""


def circumstances(resolver: Resolver, mentions: list[Mention], verb: Verb) -> set[str]:
    """data/lexicon/verbs/looking.toml lists them."""
    clause = resolver.clause
    facts = {"else", *clause.flags, *clause.particles, *_of_scene(resolver)}
    if clause.actors:
        facts.add("named")
    stated = [mention for mention in mentions if not mention.aside]
    if any(mention.link == "with" and "weapon" in kinds(mention) for mention in stated):
        facts.add("armed")
    objects = [mention for mention in stated if mention.link != "with"]
    if not objects:
        return facts | {"nothing", *(mention.link for mention in mentions[:1])}
    facts.update((objects[0].link or "direct", "sole" if len(mentions) == 1 else "several"))
    if objects[-1].count:
        facts.add("counted")
    if direction_of(objects[0].words):
        return facts | {"direction"}
    return facts | _of_object(resolver, objects[0], verb) | _of_destination(resolver, objects[1:])


def kinds(mention: Mention) -> set[str]:
    """What its words say that it is, whether or not it is in sight."""
    return nouns().kinds_of(mention.noun) | nouns().kinds_of(mention.compound)


def _of_scene(resolver: Resolver) -> list[str]:
    view, meeting = resolver.view, resolver.view.meeting
    facts = {
        f"in-{view.scene.kind}": True,
        "meeting": meeting,
        "threatened": meeting and (meeting.fighting or meeting.reaction in ("attacks", "hostile")),
        "company": resolver.scope.creatures,
        "talking": resolver.conversation.talking,
        "safe": view.scene.safe,
        "at-start": view.scene.is_start,
        "obstructed": view.obstacle,
        "way-up": "up" in resolver.scope.ways or view.scene.kind == "region",
        "way-down": "down" in resolver.scope.ways or view.scene.kind == "region",
    }
    return [fact for fact, holds in facts.items() if holds]


def _of_object(resolver: Resolver, mention: Mention, verb: Verb) -> set[str]:
    clause = resolver.clause
    found = resolver.candidates(mention, verb.prefers)
    may_be_far = mention.link == "to" and clause.has("travel")
    if found and (resolver.is_named_in_full(mention) if may_be_far or clause.text else True):
        return resolver.scope.sorts(found[0]) | (kinds(mention) & _BY_WORD) | {mention.pronoun} & {"me"}
    if mention.every and not mention.words:
        return {"everything"}
    facts = {"absent", *kinds(mention), mention.pronoun}
    if mention.owner and mention.owner.pronoun == "it" and not resolver.maybe(mention.owner):
        facts.add("its")
    return facts | {"band"} if _is_foe(resolver, mention) and not clause.text else facts


def _of_destination(resolver: Resolver, mentions: list[Mention]) -> set[str]:
    facts = {f"placed-{mention.link}" for mention in mentions[:1]}
    if mentions and mentions[0].link in _PLACING:
        facts.add("placed")
    for mention in mentions:
        whole = mention.owner if mention.owner and not mention.mine else mention
        is_unseen = (whole.pronoun or mention.link == "at") and not resolver.maybe(whole)
        if is_unseen or _is_foe(resolver, mention):
            facts.add("at-foe")
        elif (aim := resolver.maybe(mention)) and "trap" in aim.thing.states:
            facts.add("at-trap")
        elif mention.mine and "pack" in kinds(mention):
            facts.add("in-pack")
    return facts


def _is_foe(resolver: Resolver, mention: Mention) -> bool:
    """Whether it is a creature or part of one, even if there is none in sight: "him", "the orc's arm"."""
    if found := resolver.maybe(mention, "band"):
        return "band" in resolver.scope.sorts(found)
    if mention.pronoun == "him" or "person" in kinds(mention):
        return True
    return mention.owner is not None and not mention.mine and _is_foe(resolver, mention.owner)
