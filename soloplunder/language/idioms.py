"""Finds verbs, which may be idioms of several words, and may be split by their object."""

from itertools import pairwise

from msgspec.structs import replace

from soloplunder.language.lexicon import Verb, grammar, nouns, verb_phrases, verbs
from soloplunder.language.naming import Fit
from soloplunder.language.scope import Scope
from soloplunder.language.syntax import BEFORE_OBJECTS, Clause, Mention
from soloplunder.language.words import Tokens
from soloplunder.world.orders import Act

_SKIPPED = frozenset({"article", "my", "its", "this", "softener"})
_CLAUSE_ENDS = frozenset({"stop", "comma", "and", "then"})
_INTRANSITIVE = frozenset(
    {
        Act.GO,
        Act.ONWARD,
        Act.BACK,
        Act.LEAVE,
        Act.FLEE,
        Act.WAIT,
        Act.REST,
        Act.SURRENDER,
        Act.TACTIC,
        Act.MARCH,
        Act.YES,
    }
)
_DEEDS = frozenset(
    {Act.LOOK, Act.SEARCH, Act.SMELL, Act.LISTEN, Act.ATTACK, Act.IMPROVISE, Act.OPEN, Act.REST, Act.READ}
)
_NONE = ("", 0)


def meaning(phrase: str) -> Verb:
    return verbs()[verb_phrases().meanings[phrase]]


def verb_at(tokens: Tokens, index: int, scope: Scope) -> tuple[str, int]:
    """The longest verb phrase here and where it ends, or "" and 0."""
    if index >= len(tokens.words):
        return _NONE
    best = _idiom_at(tokens, index, scope)
    if tokens.words[index].stem in grammar().sets["light"] or tokens.text(index) in grammar().sets["light"]:
        return max(best, deed_at(tokens, index + 1, scope), key=lambda found: found[1])
    return best


def deed_at(tokens: Tokens, start: int, scope: Scope) -> tuple[str, int]:
    """The verb that "take" or "have" only introduces: "take two swings", "have a listen"."""
    index = start + (tokens.text(start) == "for")
    counts = ("a", "an", "another", *grammar().numbers)
    if tokens.text(index) not in counts:
        return _NONE
    while tokens.text(index) in counts or grammar().roles.meanings.get(tokens.text(index)) == "softener":
        index += 1
    phrase, end = _idiom_at(tokens, index, scope) if index < len(tokens.words) else _NONE
    last = tokens.words[end - 1].noun
    modifies = any(each.noun in nouns() or scope.names(each.noun) for each in tokens.words[end : end + 1])
    return (phrase, end) if phrase and not modifies and _is_deed(meaning(phrase), last, scope) else _NONE


def _idiom_at(tokens: Tokens, index: int, scope: Scope) -> tuple[str, int]:
    """Articles and softeners within it are skipped: "take a good look" is "take look"."""
    book = verb_phrases()
    phrase = tokens.words[index].verb
    best = (phrase, index + 1) if phrase in book.meanings and _stands(tokens, phrase, index + 1) else _NONE
    skipped = False
    while phrase in book.openings and (index := index + 1) < len(tokens.words):
        this = tokens.words[index]
        longer = f"{phrase} {this.text}"
        longer = longer if book.starts(longer) else f"{phrase} {this.noun}"
        if book.starts(longer) and not _is_object(tokens, index, scope, after_article=skipped):
            phrase, skipped = longer, False
            if (
                phrase in book.meanings
                and _stands(tokens, phrase, index + 1)
                and not _governs(tokens, phrase, index, scope)
            ):
                # The "if" of "test if" is read with what follows.
                embeds = this.text in grammar().sets["embedding"] and "looking" in meaning(phrase).traits
                best = (phrase, index + (not embeds))
        elif grammar().roles.meanings.get(this.text) in _SKIPPED:
            skipped = True
        else:
            break
    return best


def join_particle(clause: Clause, scope: Scope) -> None:
    """Reunites a verb with what came after its object: "pick it up", "set it on fire"."""
    if not clause.phrase or not clause.mentions or clause.mentions[0].link:
        return
    senses = scope.senses(clause.mentions[0].noun)
    if senses and senses[0].thing.way and meaning(clause.phrase).redirection({"way"}) == "go":
        return  # "Take the stairs down".
    known = verb_phrases().meanings
    for particle in clause.particles:
        if (phrase := f"{clause.phrase} {particle}") in known and meaning(phrase).act not in _INTRANSITIVE:
            clause.verb = meaning(phrase)
            clause.particles.remove(particle)
            return
    for mention in clause.mentions[1:]:
        if (phrase := f"{clause.phrase} * {mention.link} {mention.noun}") in known:
            clause.verb = meaning(phrase)
            clause.mentions.remove(mention)
            return
    first = clause.mentions[0]
    is_pronoun_tail = len(clause.mentions) == 2 and first.pronoun and not clause.mentions[1].link
    last = clause.mentions[1] if is_pronoun_tail else first
    if (is_pronoun_tail or len(first.words) > 1) and last.noun in grammar().sets["result"]:
        clause.verb = meaning(phrase) if (phrase := f"{clause.phrase} {last.noun}") in known else clause.verb
        clause.mentions[: 1 + bool(is_pronoun_tail)] = [first if is_pronoun_tail else first.without_noun()]


def promote_noun(clause: Clause, scope: Scope) -> None:
    """Sometimes the last word is the real verb: "give the lever a pull", "check Daro's inventory"."""
    if not clause.mentions:
        return
    last = clause.mentions[-1]
    if last.owner and last.noun in grammar().sets["portion"]:  # "A couple of knocks".
        last = last.owner
    if clause.has("looking") and clause.joints <= {"stop", "then", "so", "comma"}:
        _promote_embedded(clause, scope)
    if scope.names(last.noun, Fit.NAME if last.mine else Fit.SYNONYM) and last.noun not in grammar().deeds:
        return
    deed = grammar().deeds.get(last.noun) or verb_phrases().meanings.get(last.noun, "give")
    if (
        clause.phrase == "give"
        and clause.mentions[1:]
        and not last.link
        and _is_deed(verbs()[deed], last.noun, scope)
    ):
        clause.verb = verbs()[deed]
        clause.mentions.pop()
    elif last.noun in grammar().records and len(clause.mentions) == 1:
        is_own = last.mine or (last.link in ("", "at") and last.noun not in nouns().kinds["possession"])
        is_named_alone = clause.verb is None and bool(last.owner or last.mine)
        if is_own and (is_named_alone or clause.phrase in grammar().sets["consulting"]):
            clause.verb = verbs()[grammar().records[last.noun]]


def _is_deed(verb: Verb, noun: str, scope: Scope) -> bool:
    """Whether "a pull" names an act. "A torch" is a thing, even where there is none."""
    return noun in grammar().deeds or (verb.act in _DEEDS and noun not in nouns() and not scope.names(noun))


def _promote_embedded(clause: Clause, scope: Scope) -> None:
    """To see if a thing moves is to move it; to see what it hides is to look behind and under it."""
    for before, mention in pairwise([Mention(), *clause.mentions]):
        meant = grammar().predicates.get(mention.noun)
        subject = mention.without_noun() if mention.words[1:] else before
        if subject.noun in grammar().sets["indefinite"]:  # "See if there is anything lying on it".
            return
        if (
            not meant
            or not subject.said
            or subject.link not in ("", "at")
            or scope.features(mention.noun, Fit.PART)
        ):
            continue
        if mention.aside or (clause.has("wh") and not clause.actors):
            subject = replace(subject, aside=False, link="")
            if meant == "shift":
                clause.verb, clause.mentions = verbs()["shift"], [subject]
            else:
                clause.mentions, *clause.listed = [[replace(subject, link=link)] for link in meant.split()]
            return


def _stands(tokens: Tokens, phrase: str, end: int) -> bool:
    """Whether these words are a verb here: not in "I wonder", "guard is asleep" or "check on top of"."""
    verb = meaning(phrase)
    if "alone" in verb.traits or phrase in grammar().sets["alone"]:
        role, after = tokens.phrase(end, grammar().roles)
        if role == "filler" and phrase != "i":
            end, role = after, tokens.phrase(after, grammar().roles)[0]
        return end == len(tokens.words) or role in _CLAUSE_ENDS
    role, role_end = tokens.phrase(end - 1, grammar().roles)
    if " " in phrase:
        return role_end == end or role not in ("above", "behind", "near")
    return role != "with" and ("wh" in verb.traits or tokens.text(end) not in ("is", "are", "was", "were"))


def _governs(tokens: Tokens, phrase: str, index: int, scope: Scope) -> bool:
    """Whether an idiom's last word is a preposition with its own object: "press on the brick"."""
    act = meaning(phrase).act
    if (
        act not in _INTRANSITIVE
        or act == Act.GO
        or tokens.text(index) not in ("on", "in", "out", "up", "back")
    ):
        return False
    if tokens.phrase(index + 1, grammar().roles)[0] in BEFORE_OBJECTS:
        return True
    return any(scope.names(each.noun, Fit.PART) for each in tokens.words[index + 1 : index + 2])


def _is_object(tokens: Tokens, index: int, scope: Scope, *, after_article: bool) -> bool:
    """Whether a word that would go on an idiom is really a thing: "take the watch", "take the lead pipe"."""
    this = tokens.words[index]
    role = grammar().roles.meanings.get(this.text)
    if role in grammar().links or role in grammar().particles:
        return after_article and this.text != "back"
    is_own = this.noun in nouns().body and grammar().roles.meanings.get(tokens.text(index - 1)) == "my"
    if after_article and this.noun != "way" and not is_own and scope.names(this.noun, Fit.PART):
        return True
    return not role and any(
        sense.fit == Fit.NAME and this.noun in sense.thing.name.lower().split()
        for following in tokens.words[index + 1 : index + 2]
        for sense in scope.senses(following.noun)
    )
