"""Cuts a line into clauses, and finds who is to do what in each.

    line    = { joints clause }
    clause  = { lead-in | subject | negation } [ verb ] ( phrases | free text )

A clause may be a fragment, a remark or a negation: `discourse` decides which of them are orders.
"""

from functools import lru_cache

from soloplunder.language.lexicon import grammar, verb_phrases, verbs
from soloplunder.language.phrases import PhraseReader
from soloplunder.language.scope import Fit, Scope
from soloplunder.language.syntax import Clause
from soloplunder.language.words import QUOTATION, Tokens, words_of
from soloplunder.world.orders import Act
from soloplunder.world.view import View

_WITHIN_IDIOMS = frozenset({"article", "my", "its", "softener"})
_FLAG_OF_OPENER = {"not": "negated", "cease": "off", "speaker": "subject", "he": "he", "everyone": "everyone"}


class Parser:
    def __init__(self, tokens: Tokens, view: View, scope: Scope) -> None:
        self._tokens = tokens
        self._scope = scope
        self._size = len(tokens.words)
        self._heroes = hero_names(tuple([(hero.id, hero.name, hero.calling) for hero in view.party]))

    def clauses(self) -> list[Clause]:
        clauses = []
        index = 0
        while index < self._size:
            clause = Clause()
            clause.start = index = self._read_joints(clause, index, first=not clauses)
            if index == self._size:
                break
            clause.end = index = max(self._read_clause(clause, index), index + 1)
            clause.source = self._tokens.typed(clause.start, index)
            clause.words = tuple(
                [each.stem for each in self._tokens.words[clause.start : index] if each.stem]
            )
            if self._tokens.text(index) == "?":
                clause.flags.add("queried")
            clauses.append(clause)
        return clauses

    def _read_joints(self, clause: Clause, index: int, *, first: bool) -> int:
        while index < self._size:
            role, end = self._tokens.phrase(index, grammar().roles)
            if role == "to" and not first and not clause.joints:
                role = "purpose"
            if role not in grammar().joints or self._verb_at(index)[1] > end:
                break
            if self._tokens.phrase(index, grammar().openers)[1] > end:
                break
            clause.joints.add(role)
            index = end
        return index

    def _read_clause(self, clause: Clause, start: int) -> int:
        index = self._read_opening(clause, start)
        if clause.verb is None and self._asks(clause, start):
            clause.verb, clause.actors = verbs()["oracle"], ()
            clause.flags = {"question"}
            return self._read_text(clause, self._question_start(start))
        if clause.has("line-text") or clause.has("text"):
            return self._read_text(clause, index)
        end = PhraseReader(self._tokens, self._scope, clause).read(index)
        self._join_particle(clause)
        if clause.has("topic"):
            return self._read_topic(clause, index, end)
        return end

    # Before the verb

    def _read_opening(self, clause: Clause, index: int) -> int:
        """Reads up to the end of the verb; or, if there is none, past the words that lead up to one."""
        fallback: tuple[str, int, set[str], tuple[str, ...]] | None = None
        while index < self._size:
            phrase, verb_end = self._verb_at(index)
            role, end = self._opener_at(clause, index)
            if phrase and not self._can_be_verb(phrase, verb_end):
                phrase = ""
            if phrase and (not role or verb_end > end):
                fallback = (phrase, verb_end, clause.flags, clause.actors)
                break
            if not role:
                break
            if phrase:  # Either: "go" in "go north", but not in "go check the door".
                fallback = (phrase, verb_end, set(clause.flags), clause.actors)
            index = self._take_opener(clause, role, index, end)
        if fallback is None:
            return index
        clause.phrase, index, clause.flags, clause.actors = fallback
        clause.verb = verbs()[verb_phrases().meanings[clause.phrase]]
        return index

    def _can_be_verb(self, phrase: str, end: int) -> bool:
        """Not "I" in "I wonder", nor "guard" in "guard is asleep"."""
        verb = verbs()[verb_phrases().meanings[phrase]]
        if "alone" in verb.traits or (len(phrase) == 1 and verb.act == Act.INVENTORY):
            return end == self._size or self._tokens.phrase(end, grammar().roles)[0] in (
                "stop",
                "comma",
                "and",
                "then",
            )
        return (
            " " in phrase or "wh" in verb.traits or self._tokens.text(end) not in ("is", "are", "was", "were")
        )

    def _opener_at(self, clause: Clause, index: int) -> tuple[str, int]:
        if end := self._hero_at(index)[1]:
            return "hero", end
        role, end = self._tokens.phrase(index, grammar().openers)
        other, other_end = self._tokens.phrase(index, grammar().roles)
        if other in ("filler", "speaker", *grammar().flags) and (not role or other_end > end):
            return other, other_end
        if role == "causative" and not self._hero_at(end)[1]:
            return "", index
        if (
            not role
            and other in ("comma", "and", "then")
            and clause.actors
            and self._continues_subject(clause, index)
        ):
            return "lead", other_end
        if not role and self._tokens.text(index).endswith("ly") and self._verb_at(index + 1)[0]:
            return "lead", index + 1
        return role, end

    def _take_opener(self, clause: Clause, role: str, index: int, end: int) -> int:
        if role == "hero":
            clause.actors += (self._hero_at(index)[0],)
            clause.flags.add("subject")
        elif role in grammar().flags or role in _FLAG_OF_OPENER:
            clause.flags.add(_FLAG_OF_OPENER.get(role, role))
        elif role == "be":
            clause.flags.add("be")
        return end

    def _continues_subject(self, clause: Clause, index: int) -> bool:
        """Whether the comma or "and" after a name leads on to more names or to their order."""
        if self._tokens.text(index) == "," and not self._hero_at(index + 1)[1]:
            return not clause.joints & {"comma"} or self._tokens.text(index + 1) != "then"
        role = self._tokens.phrase(index + 1, grammar().roles)[0]
        return bool(self._hero_at(index + 1)[1]) or role == "speaker" or self._tokens.text(index) == "then"

    def _hero_at(self, index: int) -> tuple[str, int]:
        """The character named at `index` and where the name ends, or 0."""
        index += self._tokens.text(index) in ("the", "our", "my")
        hero = self._heroes.get(self._tokens.text(index), "")
        if not hero:
            return "", 0
        while self._heroes.get(self._tokens.text(index)) == hero:
            index += 1
        owns = self._tokens.text(index) == "'s" and not self._verb_at(index + 1)[0]
        return ("", 0) if owns else (hero, index)

    # The verb

    def _verb_at(self, index: int) -> tuple[str, int]:
        """The longest verb phrase at `index` and where it ends. "Take a good look" is "take look"."""
        if index >= self._size or not self._tokens.words[index].verb:
            return "", 0
        book = verb_phrases()
        phrase = self._tokens.words[index].verb
        best = (phrase, index + 1) if phrase in book.meanings else ("", 0)
        skipped = False
        while phrase in book.openings and (index := index + 1) < self._size:
            this = self._tokens.words[index]
            longer = next((p for form in (this.text, this.noun) if book.starts(p := f"{phrase} {form}")), "")
            if longer and not self._is_object(index, skipped):
                phrase, skipped = longer, False
                best = (phrase, index + 1) if phrase in book.meanings else best
            elif grammar().roles.meanings.get(this.text) in _WITHIN_IDIOMS:
                skipped = True
            else:
                break
        return best

    def _is_object(self, index: int, after_article: bool) -> bool:
        """Whether a word that would go on an idiom is really a thing: "take the watch", "pull the back off"."""
        this = self._tokens.words[index]
        role = grammar().roles.meanings.get(this.text)
        if role in grammar().links or role in grammar().particles:
            return after_article
        if after_article and self._scope.names(this.noun, Fit.PART):
            return True
        following = self._tokens.words[index + 1 : index + 2]
        return not role and any(
            sense.fit == Fit.NAME and this.noun in sense.thing.name.lower().split()
            for each in following
            for sense in self._scope.senses(each.noun)
        )

    def _join_particle(self, clause: Clause) -> None:
        """Reunites a verb with a particle that came after its object: "pick it up"."""
        if not clause.phrase or not clause.mentions or clause.mentions[0].link:
            return
        for particle in clause.particles:
            if head := verb_phrases().meanings.get(f"{clause.phrase} {particle}"):
                clause.verb = verbs()[head]
                clause.particles.remove(particle)
                return
        for mention in clause.mentions[1:]:
            if head := verb_phrases().meanings.get(f"{clause.phrase} * {mention.link} {mention.noun}"):
                clause.verb = verbs()[head]
                clause.mentions.remove(mention)
                return

    # Questions and free text

    def _asks(self, clause: Clause, start: int) -> bool:
        """Whether a clause with no verb of ours is a yes/no question."""
        index = self._question_start(start)
        if clause.joints - {"stop", "comma", "so", "and", "but", "then"}:
            return False
        return self._tokens.text(index) in grammar().sets["auxiliary"] and index + 2 < self._size

    def _question_start(self, index: int) -> int:
        while self._tokens.text(index) not in grammar().sets["auxiliary"]:
            role, end = self._tokens.phrase(index, grammar().openers)
            if role != "lead":
                break
            index = end
        return index

    def _read_text(self, clause: Clause, start: int) -> int:
        start += self._tokens.text(start) in (":", ",")
        if clause.has("speech") and QUOTATION in [each.text for each in self._tokens.words[start:]]:
            return self._read_quotation(clause, start)
        end = self._size if clause.has("line-text") else self._text_end(start, whole=clause.has("sentence"))
        PhraseReader(self._tokens.before(end), self._scope, clause).read(
            start if clause.has("objects") else end
        )
        typed = self._tokens.typed(start, end)
        if end == self._size and start:
            typed = self._tokens.line[self._tokens.spans[start - 1][1] :].strip()
        clause.text = typed if clause.has("line-text") else typed.rstrip(".!?, ")
        return end

    def _read_quotation(self, clause: Clause, start: int) -> int:
        end = PhraseReader(self._tokens, self._scope, clause).read(start)
        at = next(index for index in range(start, self._size) if self._tokens.text(index) == QUOTATION)
        clause.text = self._tokens.typed(at, at + 1)[1:-1]
        clause.flags.add("quotation")
        return max(end, at + 1)

    def _read_topic(self, clause: Clause, start: int, end: int) -> int:
        """In "ask the guard about the key", all that follows the person is free text."""
        for index in range(start, min(end + 1, self._size)):
            if self._tokens.text(index) in grammar().sets["topic"] or self._tokens.text(index) == QUOTATION:
                clause.mentions, clause.particles = [], []
                PhraseReader(self._tokens.before(index), self._scope, clause).read(start)
                return self._read_text(clause, index + (self._tokens.text(index) in grammar().sets["about"]))
        return end

    def _text_end(self, start: int, *, whole: bool) -> int:
        """Free text runs to the end of its sentence, or to a joint that plainly starts another order."""
        for index in range(start, self._size):
            role, end = self._tokens.phrase(index, grammar().roles)
            spaced = self._tokens.line[self._tokens.spans[index][1] :][:1] in ("", " ")
            if role == "stop" and spaced and self._tokens.text(index) != ":":
                return index
            if not whole and (
                role == "then" or (role in ("and", "comma", "while") and self._starts_order(end))
            ):
                return index
        return self._size

    def _starts_order(self, index: int) -> bool:
        if self._tokens.phrase(index, grammar().roles)[0] in ("then", "speaker"):
            return True
        trial = Clause()
        end = self._read_opening(trial, index)
        following = self._tokens.text(end)
        has_object = following in grammar().roles.meanings or following in grammar().directions
        return trial.verb is not None and (bool(trial.actors) or has_object or trial.has("complete"))


@lru_cache(maxsize=32)
def hero_names(party: tuple[tuple[str, str, str], ...]) -> dict[str, str]:
    """The character that each word names, from their ids, names and callings. A shared word names nobody."""
    owners: dict[str, set[str]] = {}
    for hero, name, calling in party:
        called = words_of(name)
        for each in [word for word in (*called, *words_of(calling)) if word.stem] or called:
            owners.setdefault(each.text, set()).add(hero)
        if not any(word.stem for word in called):
            owners.update({word.text: {hero} for word in called})
    return {text: next(iter(heroes)) for text, heroes in owners.items() if len(heroes) == 1}
