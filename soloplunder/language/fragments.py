"""Makes sense of a clause with no verb: a bare direction, the next thing in a list, or an unknown order."""

from msgspec.structs import replace

from soloplunder.language.frames.fighting import known_spell
from soloplunder.language.lexicon import Verb, grammar, nouns, verbs
from soloplunder.language.naming import Fit, naming
from soloplunder.language.reference import direction_of
from soloplunder.language.scope import Scope
from soloplunder.language.syntax import HIDING_LINKS, Clause, Mention
from soloplunder.language.words import Tokens, words_of
from soloplunder.world.orders import Act
from soloplunder.world.view import View

_LISTING = frozenset({"and", "or", "comma", "then"})
_SPOTS = frozenset(
    {"under", "behind", "in", "on", "above", "up", "down", "around", "through", "at", "along", "over"}
)
_TRAILING = frozenset({"for", "except", "with"})
_PLACES_IN_LINE = {"first": "lead", "last": "trail"}
_HIDING = (*HIDING_LINKS, "on")
_DISPLACING = frozenset({"aside", "away", "back", "off", "from"})
_HEADINGS = ("up", "down", "in", "out", "back")


def demote_listed_noun(clause: Clause, previous: Clause | None, tokens: Tokens, scope: Scope) -> None:
    """A word that can be a verb may only be the next thing in a list: "take the rope and spikes"."""
    if previous is None or not previous.mentions or clause.actors or not clause.joints <= _LISTING - {"then"}:
        return
    said = tokens.words[clause.start : clause.end]
    name = said[: next((index for index, each in enumerate(said) if not each.stem), len(said))]
    if not name or not scope.names(name[-1].noun, Fit.SYNONYM):
        return
    if said[len(name) :] and (not clause.mentions or not clause.mentions[-1].link):
        return
    if len(name) == 1 or any(
        name[0].text in sense.thing.name.lower().split() for sense in scope.senses(name[-1].noun)
    ):
        listed = Mention(
            words=tuple([each.noun for each in name]),
            said=" ".join([each.text for each in name]),
            plural=name[-1].noun != name[-1].text,
        )
        clause.verb, clause.mentions = None, [listed, *[each for each in clause.mentions if each.link]]


def implied_verb(clause: Clause, previous: Clause | None, view: View, scope: Scope) -> Verb | None:
    """A bare direction goes, and a spell's name casts it."""
    if "remark" in clause.flags or "be" in clause.flags:
        chosen = clause.source.lower().endswith(" it is") and len(clause.words) == 1  # "North it is."
        return verbs()["go"] if chosen and direction_of(clause.mentions[0].words) else None
    starts_afresh = previous is None or previous.has("travel") or not clause.joints <= {"and", "comma", "or"}
    if not clause.mentions:
        heading = bool(clause.particles) and clause.particles[0] in _HEADINGS
        if clause.actors and not clause.particles:
            last = words_of(clause.source)[-1].text
            return verbs()[_PLACES_IN_LINE[last]] if last in _PLACES_IN_LINE else None
        return verbs()["go"] if heading and starts_afresh else None
    first = clause.mentions[0]
    if verb := _searching(clause, previous, scope) or _moving(clause, scope):
        return verb
    if len(clause.mentions) == 1 and (direction_of(first.words) or first.said in scope.ways):
        lists_sides = previous and any(direction_of(each.words) for each in previous.mentions)
        return verbs()["go"] if starts_afresh or not lists_sides else None
    senses = scope.senses(first.noun) if previous is None and len(clause.mentions) == 1 else []
    if senses and senses[0].thing.way and first.link in ("up", "down", "through", "along"):
        return verbs()["go"]
    if senses and senses[0].thing.kind == "path" and all(map(naming(senses[0].thing).fits, first.words)):
        return verbs()["go"]
    return verbs()["cast"] if take_as_spell(clause, view, scope) else None


def take_as_spell(clause: Clause, view: View, scope: Scope) -> bool:
    """If the clause's first phrase is a known spell's name, makes the clause's text of it."""
    first = clause.mentions[0] if clause.mentions else Mention()
    if not first.words or first.link:
        return False
    said = first.said.split()
    spell, length = known_spell(said, view)
    is_plain = length > 1 or (
        not scope.names(first.words[0], Fit.KIND)
        and (bool(clause.actors) or any(spell in hero.spells for hero in view.party))
    )
    if spell and length == len(words_of(spell)) and is_plain:
        clause.text = clause.source[clause.source.lower().find(said[0]) :]
    return bool(clause.text)


def _searching(clause: Clause, previous: Clause | None, scope: Scope) -> Verb | None:
    """Finds the search in "anything behind it?" and, whatever its verb means, "swish my hand in it"."""
    first, *rest = clause.mentions
    if rest and first.words[:1] in (("anything",), ("something",)) and rest[0].link in _HIDING:
        return verbs()["search"] if clause.joints <= {"stop", "so"} else None
    if first.link in ("under", "behind") and not rest and scope.names(first.noun):
        return verbs()["search"] if previous is None or previous.has("interjection") else None
    if len(rest) > 1 and len(first.words) == 1 and not first.link and rest[0].mine and rest[1].link in _SPOTS:
        noun = rest[0].noun
        if not scope.senses(first.noun) and (noun in nouns().body or "probe" in nouns().kinds_of(noun)):
            clause.mentions = rest
            return verbs()["probe-with"]
    return None


def _moving(clause: Clause, scope: Scope) -> Verb | None:
    """To do anything to a fixture "aside" or "off the floor" is to move it, whatever the verb."""
    if len(clause.mentions) < 2 or not clause.flags.isdisjoint(("remark", "be", "embedded")):
        return None
    verb, thing, *rest = clause.mentions
    if len(verb.words) != 1 or verb.link or thing.link or scope.senses(verb.noun) or verb.said.endswith("ed"):
        return None
    is_fixture = any(sense.thing.kind in ("feature", "dressing") for sense in scope.senses(thing.noun)[:1])
    if not is_fixture or _DISPLACING.isdisjoint([*clause.particles, *(each.link for each in rest)]):
        return None
    clause.mentions = clause.mentions[1:]
    clause.flags.add("displacing")
    return verbs()["shift"]


def continues(clause: Clause, previous: Clause, tokens: Tokens, scope: Scope) -> bool:
    """Whether a fragment gives the previous verb more objects, or says how it is done."""
    searches = previous.verb is not None and previous.verb.act in (Act.LOOK, Act.SEARCH)
    searches_on = searches and bool(clause.mentions) and clause.mentions[0].link in _HIDING
    if not clause.joints or not (clause.joints <= _LISTING or searches_on) or "remark" in clause.flags:
        return False
    if not clause.mentions:
        listed = previous.has("roll-call") or ("and" in clause.joints and bool(previous.mentions))
        return listed if clause.actors else "subject" not in clause.flags
    first = clause.mentions[0]
    if ("subject" in clause.flags and not clause.actors) or "be" in clause.flags:
        return False
    if first.link:
        return first.link in _SPOTS or first.link in _TRAILING or first.link == "to"
    if not previous.mentions or (len(clause.mentions) > 1 and not clause.mentions[1].link):
        return False
    if previous.mentions[-1].aside or previous.mentions[-1].link == "for":
        return True
    if previous.has("travel") and previous.linked("to") and clause.joints == {"and"}:
        return True  # The rest of a place's name.
    opening = grammar().roles.meanings.get(tokens.text(clause.start))
    determined = opening in ("article", "my", "its", "every") or bool(first.count or clause.actors)
    if not determined and len(first.words) > 1 and not _describes(first, scope):
        return False
    if scope.senses(first.noun) or first.noun in nouns() or first.noun in nouns().positions:
        return True
    return not clause.joints.isdisjoint(("and", "then")) and (determined or previous.has("travel"))


def completed(clause: Clause, previous: Clause, scope: Scope) -> list[Mention]:
    """A fragment's mentions, with what they share with earlier ones: "under the bed and the chest"."""
    earlier = previous.listed[-1] if previous.listed else previous.mentions
    mentions = clause.mentions or [_mention_of(scope.things[f"@{actor}"].name) for actor in clause.actors]
    if not mentions or not earlier:
        return mentions
    owner = mentions[0].owner
    if (owner.pronoun == "it" if owner else mentions[0].noun in nouns().positions) and earlier[0].words:
        whole = earlier[0].owner or replace(earlier[0], link="")  # "Search the bed, especially the back".
        mentions[0] = replace(mentions[0], owner=whole)
    if not mentions[0].link:
        last = earlier[-1]
        shares_last = last.link in _TRAILING or last.aside or earlier[0].link == "for" or earlier[0].mine
        shared = last if shares_last else earlier[0]
        mentions[0] = replace(mentions[0], link=shared.link, aside=shared.aside)
    if mentions[0].link in _SPOTS and len(earlier) > 1 and not earlier[0].link:
        return [earlier[0], *mentions]
    return mentions


def append(mentions: list[Mention], previous: Clause, *, joined_by_and: bool) -> None:
    """Adds a fragment's mentions to the previous clause: to its phrases, or as a further list of objects."""
    earlier = previous.listed[-1] if previous.listed else previous.mentions
    first = mentions[0]
    if not earlier and first.link in _HIDING:  # "Look in, under and behind the crate".
        lists = [[replace(first, link=link)] for link in previous.particles if link in _HIDING]
        previous.mentions, *previous.listed = *lists, mentions
        return
    if first.link in _TRAILING or first.aside or not earlier or (previous.has("travel") and joined_by_and):
        earlier += mentions
        return
    if len(mentions) > 1 and mentions[1].link in ("to", "with", "in", "from", "for"):
        for each in (previous.mentions, *previous.listed):  # "Give the rope and the pole to Daro".
            each += mentions[1:] if len(each) == 1 else []
    previous.listed.append(mentions)


def may_be_order(clause: Clause, tokens: Tokens) -> bool:
    """Whether it starts as an order does, with a word that could be a verb."""
    if not clause.mentions or not clause.flags.isdisjoint(("remark", "be")):
        return False
    first = clause.mentions[0]
    if first.link or not first.words or not grammar().sets["indefinite"].isdisjoint(first.words):
        return False
    opening = tokens.words[clause.start]
    is_name = len(clause.words) == 1 and clause.source.istitle()
    could_be_verb = opening.noun not in nouns() or _takes_object(clause)
    unknown = opening.text not in grammar().roles.meanings and could_be_verb and not is_name
    return unknown or "subject" in clause.flags


def is_aimed(clause: Clause, scope: Scope) -> bool:
    """Whether an unknown word is followed by the name of something in sight."""
    words = [each for mention in clause.mentions[:2] for each in mention.words]
    is_verb = not scope.senses(words[0]) or _takes_object(clause)
    names_it = any(scope.names(each) for each in words[1:2]) or clause.mentions[-1].pronoun == "it"
    return is_verb and names_it


def _takes_object(clause: Clause) -> bool:
    """Whether its first word stands as a verb does, though it is a noun: "bottle the echo"."""
    first, *rest = clause.mentions
    return len(first.words) == 1 and bool(rest) and not (rest[0].link or rest[0].aside)


def without_predicate(mention: Mention, scope: Scope) -> Mention:
    """The thing that a remark is about: the urn, in "the urn sounds hollow"."""
    while not scope.features(mention.noun, Fit.PART) and any(
        scope.features(each, Fit.SYNONYM) for each in mention.words[:-1]
    ):
        mention = mention.without_noun()
    return mention


def _describes(mention: Mention, scope: Scope) -> bool:
    """Whether its first word is an adjective, as in "red book", and not a verb that we lack."""
    first = mention.words[0]
    return bool(scope.senses(first)) or any(first in groups for groups in nouns().qualities.values())


def _mention_of(name: str) -> Mention:
    return Mention(words=tuple([each.noun for each in words_of(name) if each.stem]), said=name)
