"""Reads the start of a clause: lead-ins, who is to act, negation, and the verb."""

from collections import Counter
from functools import lru_cache
from itertools import takewhile

from soloplunder.language.idioms import deed_at, meaning, verb_at
from soloplunder.language.lexicon import Phrasebook, grammar, listed
from soloplunder.language.naming import Fit, naming
from soloplunder.language.scope import Scope
from soloplunder.language.syntax import BEFORE_OBJECTS, Clause
from soloplunder.language.words import Tokens, words_of
from soloplunder.world.orders import Act
from soloplunder.world.view import Hero

_FLAG_OF_ROLE = {
    "not": "negated",
    "cease": "off",
    "doubt": "doubtful",
    "speaker": "subject",
    "he": "he",
    "be": "be",
    "everyone": "everyone",
}
_PERCEIVING = (Act.LOOK, Act.SEARCH, Act.LISTEN)
_LONGEST_DURATION = 6


class OpeningReader:
    def __init__(self, tokens: Tokens, scope: Scope, party: tuple[Hero, ...]) -> None:
        self._tokens = tokens
        self._scope = scope
        self._party = party
        self._heroes = _hero_names(tuple([(hero.id, hero.name, hero.calling) for hero in party]))

    def read(self, clause: Clause, index: int) -> int:
        """Reads to the end of the verb; or, if there is none, past the words that would lead up to one."""
        found = None
        if len(self._tokens.words) == 1 and self._scope.names(self._tokens.words[0].noun, Fit.NAME):
            phrase = verb_at(self._tokens, 0, self._scope)[0]
            if phrase and meaning(phrase).act in (Act.IMPROVISE, Act.SEARCH, Act.ATTACK, Act.DISMISS):
                return index  # "Torch" or "ring" alone is the thing in sight.
        if " " in (line := self._tokens.line.lower()) and line in self._scope.ways:
            return index  # "Boot track" kicks nothing.
        while index < len(self._tokens.words):
            phrase, verb_end = verb_at(self._tokens, index, self._scope)
            role, end = self._opener_at(clause, index)
            if not role and self._tokens.text(index) == "," and "subject" in clause.flags:  # "I, like, look".
                role, end = "lead" if found is None or "idle" in meaning(found[0]).traits else "", index + 1
            if phrase and self._is_no_verb(index):
                phrase, verb_end = "", 0
            if phrase:  # "Go" is the verb of "go north", but only leads up to that of "go check the door".
                found = (phrase, index, verb_end, set(clause.flags), clause.actors)
            if not role or verb_end > end:
                break
            self._take(clause, role, index)
            index = end
            if phrase and (self._is_noun(index) or self._is_destination(phrase, index)):
                break
        if found is None:
            phrase, end = deed_at(self._tokens, index, self._scope)  # "A quick peek under the bed".
            if not phrase or meaning(phrase).act not in _PERCEIVING or "be" in clause.flags:
                return index
            found = (phrase, index, end, clause.flags, clause.actors)
        clause.phrase, clause.verb_start, index, clause.flags, clause.actors = found
        clause.verb = meaning(clause.phrase)
        return index

    def hero_at(self, index: int) -> tuple[str, int]:
        """The character named at `index` and where the name ends, or "" and 0."""
        start = index + (self._tokens.text(index) in ("the", "our", "my"))
        hero, index = self._tokens.phrase(start, self._heroes)
        if not hero or (index == start + 1 and self._is_ordinary_word(start)):
            return "", 0
        owns = self._tokens.text(index) == "'s" and not self._tokens.text(index + 1).endswith("ing")
        return ("", 0) if owns else (hero, index)

    def _is_ordinary_word(self, index: int) -> bool:
        """Whether a name such as Will or Mark is here only a word: "I will look", "mark the wall"."""
        tokens, sets = self._tokens, grammar().sets
        this, following = tokens.words[index], tokens.text(index + 1)
        if this.verb != this.text and not grammar().openers.starts(this.text):
            return False
        if index and (
            tokens.text(index - 1) in sets["before-verb"] or tokens.text(index - 1) in self._heroes.meanings
        ):
            return True
        if following in (",", ":", "and", "'s") or following in sets["auxiliary"]:
            return False
        leads_on = (
            verb_at(tokens, index + 1, self._scope)[0] or tokens.phrase(index + 1, grammar().openers)[0]
        )
        is_adverb = following.endswith("ly")
        is_subject = following not in sets["before-verb"] and bool(leads_on or is_adverb)
        return not is_subject or (this.verb == this.text and self._scope.names(following))

    def _opener_at(self, clause: Clause, index: int) -> tuple[str, int]:
        tokens = self._tokens
        if end := self.hero_at(index)[1]:
            return "hero", end
        if end := self._duration_end(index):
            return "lead", end
        role, end = tokens.phrase(index, grammar().openers)
        other, other_end = tokens.phrase(index, grammar().roles)
        if (other in ("filler", "speaker") or other in grammar().flags) and (not role or other_end > end):
            return other, other_end
        if "everyone" in clause.flags and other in ("except", "but") and self.hero_at(other_end)[1]:
            return "except", other_end
        if role == "causative":
            return (role, end) if self.hero_at(end)[1] else ("", index)
        if role:
            return role, end
        if clause.actors and other in ("comma", "and", "then") and self._continues_subject(index):
            return "lead", other_end
        is_adverb = tokens.text(index).endswith("ly") and verb_at(tokens, index + 1, self._scope)[0]
        return ("lead", index + 1) if is_adverb else ("", index)

    def _duration_end(self, start: int) -> int:
        """Where "take a moment to" or "spend ten minutes" ends, if it leads up to a verb; or 0."""
        tokens, sets = self._tokens, grammar().sets
        if tokens.words[start].stem not in sets["spending"]:
            return 0
        for index, each in enumerate(tokens.words[start + 1 : start + _LONGEST_DURATION], start + 2):
            if each.noun in sets["duration"]:
                end = index + (tokens.text(index) in ("to", "and"))
                return end if end > index or tokens.text(end).endswith(("ing", "ly")) else 0
        return 0

    def _take(self, clause: Clause, role: str, index: int) -> None:
        if role == "except":
            clause.flags.add("all-but")
        elif role == "speaker" and clause.actors and self._tokens.text(index - 1) == "and":
            clause.actors += tuple([hero.id for hero in self._party if hero.id not in clause.actors][:1])
        elif role == "hero":
            clause.actors += (self.hero_at(index)[0],)
            clause.flags.add("subject")
        elif role in _FLAG_OF_ROLE or role in grammar().flags:
            clause.flags.add(_FLAG_OF_ROLE.get(role, role))

    def _continues_subject(self, index: int) -> bool:
        """Whether the joint after a name leads on to more names, or to their order."""
        if self._tokens.text(index) != "and":
            return True
        return bool(self.hero_at(index + 1)[1]) or self._tokens.text(index + 1) in ("i", "we")

    def _is_no_verb(self, index: int) -> bool:
        """Such as the "beat" of "I am beat", and the "going" of "I am going to cup my ear"."""
        tokens, roles = self._tokens, grammar().roles.meanings
        this = tokens.words[index]
        is_past = this.text.endswith("ed") or this.text in grammar().presents
        if is_past and tokens.text(index - 1) in ("is", "are", "be"):  # "She is gone".
            return this.text != "got"
        if this.text != "going":
            return tokens.text(index - 1) == "am" and this.text == this.verb and this.text not in roles
        unknown = tokens.text(index + 2)
        has_object = roles.get(tokens.text(index + 3)) in BEFORE_OBJECTS
        return tokens.text(index + 1) == "to" and has_object and unknown not in roles

    def _is_noun(self, index: int) -> bool:
        """Whether the rest of the sentence names a thing in sight: "try lock", "go winding stair"."""
        rest = list(takewhile(lambda each: each.text[0].isalnum(), self._tokens.words[index : index + 4]))
        senses = self._scope.senses(rest[-1].noun) if rest else []
        adjectives = {each.noun for each in rest[:-1]}
        return " ".join([each.text for each in rest]) in self._scope.ways or any(
            sense.fit <= Fit.NAME_WORD and adjectives <= naming(sense.thing).qualities for sense in senses
        )

    def _is_destination(self, phrase: str, index: int) -> bool:
        """Whether "go to" leads to a place ("go to camp"), and not to an act ("go to open the door")."""
        if phrase != "go" or self._tokens.text(index) != "to":
            return False
        after = grammar().roles.meanings.get(self._tokens.text(index + 2))
        return after not in BEFORE_OBJECTS and after not in ("under", "behind", "in", "at", "around", "for")


@lru_cache(maxsize=32)
def _hero_names(party: tuple[tuple[str, str, str], ...]) -> Phrasebook:
    """What each character is called, from their ids, names and callings. A shared name names nobody."""
    called = {}
    for hero, name, calling in party:
        words = words_of(name)
        single = [
            each.text for index, each in enumerate(words) if each.stem or (not index and each.text != "the")
        ]
        whole = [" ".join([each.text for each in words_of(text)]) for text in (name, calling)]
        called[hero] = {*single, *whole, *listed(grammar().callings.get(calling, ""))}
    uses = Counter([name for names in called.values() for name in names])
    return Phrasebook(
        {hero: ",".join([name for name in names if uses[name] == 1]) for hero, names in called.items()}
    )
