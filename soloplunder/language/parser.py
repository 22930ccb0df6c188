"""Cuts a line into clauses.

    line    = { joints clause }
    clause  = opening ( phrases | free text )

A clause may be a fragment, a remark or a negation: `discourse` decides which of them are orders.
"""

from functools import lru_cache

from soloplunder.language.idioms import join_particle, meaning, verb_at
from soloplunder.language.lexicon import grammar, spell_names, verbs
from soloplunder.language.naming import Fit
from soloplunder.language.openings import OpeningReader
from soloplunder.language.phrases import PhraseReader
from soloplunder.language.scope import Scope
from soloplunder.language.syntax import BEFORE_OBJECTS, Clause
from soloplunder.language.words import QUOTATION, Tokens, words_of
from soloplunder.world.orders import Act
from soloplunder.world.view import View

_BEFORE_A_QUESTION = frozenset({"stop", "comma", "so", "but", "then"})


def parse(tokens: Tokens, view: View, scope: Scope) -> list[Clause]:
    said = {each.stem or each.text for each in tokens.words} if view.words else set()
    for meant, others in view.words.items():
        for other in others:
            if said.issuperset(_spelt(other)):
                _apply_synonym(tokens, other, meant, scope)
    return _Parser(tokens, view, scope).clauses()


@lru_cache(maxsize=1024)
def _spelt(synonym: str) -> list[str]:
    return [each.stem or each.text for each in words_of(synonym)]


def _apply_synonym(tokens: Tokens, other: str, meant: str, scope: Scope) -> None:
    """Puts a module's own word in place of its synonym, unless something in sight has that very name."""
    phrase = _spelt(other)
    for start in reversed(range(len(tokens.words) - len(phrase) + 1) if phrase else ()):
        end = start + len(phrase)
        said = [each.stem or each.text for each in tokens.words[start:end]]
        if said == phrase and not scope.names(tokens.words[end - 1].noun, Fit.PART):
            words = words_of(meant)
            tokens.spans[start:end] = [(tokens.spans[start][0], tokens.spans[end - 1][1])] * len(words)
            tokens.words[start:end] = words


class _Parser:
    def __init__(self, tokens: Tokens, view: View, scope: Scope) -> None:
        self._tokens = tokens
        self._scope = scope
        self._size = len(tokens.words)
        self._openings = OpeningReader(tokens, scope, view.party)

    def clauses(self) -> list[Clause]:
        clauses: list[Clause] = []
        index = 0
        while index < self._size:
            clause = Clause()
            clause.start = start = self._read_joints(clause, index, first=not clauses)
            if start == self._size:
                break
            clause.end = index = max(self._read_clause(clause, start), start + 1)
            clause.source = self._tokens.typed(start, index)
            clause.order = self._tokens.typed(max(start, clause.verb_start), index)
            clause.words = tuple([each.stem for each in self._tokens.words[start:index] if each.stem])
            clauses.append(clause)
        return clauses

    def _read_joints(self, clause: Clause, index: int, *, first: bool) -> int:
        tokens = self._tokens
        while index < self._size:
            role, end = tokens.phrase(index, grammar().roles)
            if role == "to" and not first and verb_at(tokens, end, self._scope)[0]:
                role = "purpose"
            elif tokens.text(index) == "by" and not first and tokens.text(end).endswith("ing"):
                role = "and"
            if role not in grammar().joints:
                break
            if max(verb_at(tokens, index, self._scope)[1], tokens.phrase(index, grammar().openers)[1]) > end:
                break
            clause.joints.add(role)
            index = end
        return index

    def _read_clause(self, clause: Clause, start: int) -> int:
        index = self._openings.read(clause, start)
        if (question := self._question_start(clause, start)) is not None:
            clause.verb, clause.phrase, clause.actors, clause.flags = verbs()["oracle"], "", (), set()
            has_odds = self._tokens.phrase(start, grammar().odds)[0]
            end = self._read_text(clause, start if has_odds else question)
            while question < end:  # What it names may be what the next clause is about.
                question = PhraseReader(self._tokens, self._scope, clause).read(question) + 1
            return end
        spell, spell_end = self._tokens.phrase(clause.verb_start, spell_names())
        if clause.verb and spell and spell_end > index:  # "Detect magic" is no search.
            clause.verb = verbs()["cast"]
            return self._read_text(clause, clause.verb_start)
        if clause.verb is None and (speech := self._speech_start(index)):
            PhraseReader(self._tokens, self._scope, clause).read(index)
            asks = self._tokens.text(speech) in grammar().sets["wh"] or self._tokens.line.endswith("?")
            clause.verb, clause.flags = verbs()["put-question" if asks else "say"], {"addressed"}
            return self._read_text(clause, speech)
        quotes = clause.has("speech") and QUOTATION in [each.text for each in self._tokens.words[index:]]
        if quotes or clause.has("line-text") or clause.has("text"):
            return self._read_text(clause, index)
        end = PhraseReader(self._tokens, self._scope, clause).read(index)
        join_particle(clause, self._scope)
        return self._read_topic(clause, index, end) if clause.has("topic") else end

    def _question_start(self, clause: Clause, index: int) -> int | None:
        """Where the clause's yes/no question starts, if it is one. "Can I look?" is an order."""
        tokens, sets = self._tokens, grammar().sets
        if not clause.joints <= _BEFORE_A_QUESTION or " " in clause.phrase:
            return None
        odds, end = tokens.phrase(index, grammar().odds)
        index = end + (tokens.text(end) in (",", ":")) if odds else index
        while tokens.text(index) not in sets["auxiliary"]:
            role, index = tokens.phrase(index, grammar().openers)
            if role != "lead" and tokens.text(index - 1) != "ask":
                return None
        first, second = tokens.text(index), tokens.text(index + 1)
        rest = tokens.words[index + 1 : self._text_end(index, whole=True)]
        if not any(each.stem and each.text != "not" for each in rest):
            return None
        if self._proposes(index, index + 1 + len(rest)):
            return None
        inverted = second in sets["subject"] or (
            first != "have" and bool(self._openings.hero_at(index + 1)[1])
        )
        if clause.verb and clause.phrase != "ask":
            return index if inverted and first in sets["enquiring"] else None
        could_be_order = first in ("do", "have") or second == "not"
        return index if inverted or not could_be_order or tokens.text(index + 1 + len(rest)) == "?" else None

    def _proposes(self, start: int, end: int) -> bool:
        """Whether a question goes on "if I tap it"."""
        for index in range(start, end):
            if self._tokens.text(index) in ("if", "when") and self._tokens.text(index + 1) in ("i", "we"):
                phrase = verb_at(self._tokens, index + 2, self._scope)[0]
                return bool(phrase) and meaning(phrase).act == Act.SEARCH
        return False

    def _speech_start(self, index: int) -> int:
        """Where the words spoken start in "goblin, put that down", or 0."""
        for each in self._tokens.words[index : index + 3]:
            index += 1
            senses = self._scope.senses(each.noun)
            if senses and senses[0].thing.kind == "band" and senses[0].fit <= Fit.SYNONYM:
                addressed = self._tokens.text(index) == "," and self._tokens.text(index + 1) not in (
                    "",
                    "i",
                    "we",
                )
                return index + 1 if addressed and index <= 3 else 0
        return 0

    # Free text

    def _read_text(self, clause: Clause, start: int) -> int:
        tokens = self._tokens
        start += tokens.text(start) in (":", ",")
        if (clause.has("speech") or clause.has("topic")) and QUOTATION in [
            each.text for each in tokens.words[start:]
        ]:
            return self._read_quotation(clause, start)
        end = self._size if clause.has("line-text") else self._text_end(start, whole=clause.has("sentence"))
        if clause.verb is verbs()["oracle"]:  # The odds may follow the question mark.
            odds, after = tokens.phrase(end + 1, grammar().odds)
            end = after if odds and tokens.text(after) in ("", ".") else end
        if clause.has("objects"):
            PhraseReader(tokens.before(end), self._scope, clause).read(start)
        after_verb = tokens.spans[start - 1][1] if start else 0
        typed = tokens.line[after_verb : tokens.spans[end][0] if end < self._size else None].strip()
        clause.text = typed if clause.has("line-text") else typed.rstrip(".!?, ")
        return end

    def _read_quotation(self, clause: Clause, start: int) -> int:
        end = PhraseReader(self._tokens, self._scope, clause).read(start)
        at = next(index for index in range(start, self._size) if self._tokens.text(index) == QUOTATION)
        clause.text = self._tokens.typed(at, at + 1)[1:-1]
        clause.flags.add("addressed")
        return max(end, at + 1)

    def _read_topic(self, clause: Clause, start: int, end: int) -> int:
        """In "ask the guard about the key", all that follows the person is free text."""
        sets = grammar().sets
        for index in range(start, min(end + 1, self._size)):
            text = self._tokens.text(index)
            is_request = clause.has("request") and index > start and self._starts_request(index)
            if text in sets["topic"] or text == QUOTATION or is_request:
                clause.mentions, clause.particles = [], []
                PhraseReader(self._tokens.before(index), self._scope, clause).read(start)
                clause.flags |= {"about"} if text in sets["about"] else set()
                return self._read_text(clause, index + (text in sets["about"]))
        return end

    def _starts_request(self, index: int) -> bool:
        """Whether what is asked or told starts here: "ask him to go", "tell her the war is over"."""
        role, before = (grammar().roles.meanings.get(self._tokens.text(at)) for at in (index, index - 1))
        is_phrase = role in BEFORE_OBJECTS and before not in (
            "to",
            "of",
            "with",
        )
        return role == "to" or is_phrase or (before in ("him", "them") and role is None)

    def _text_end(self, start: int, *, whole: bool) -> int:
        """Free text runs to the end of its sentence, or to a joint that plainly starts another order."""
        tokens = self._tokens
        for index in range(start, self._size):
            role, end = tokens.phrase(index, grammar().roles)
            spaced = tokens.line[tokens.spans[index][1] :][:1] in ("", " ")
            if role == "stop" and spaced:
                return index
            if (role == "then" and not whole) or (
                role in ("and", "comma", "while") and self._starts_order(end, whole)
            ):
                return index
        return self._size

    def _starts_order(self, index: int, in_sentence: bool) -> bool:
        trial = Clause()
        following = self._tokens.text(
            self._openings.read(trial, index + (self._tokens.text(index) == "then"))
        )
        if trial.verb is None or in_sentence:
            return trial.verb is verbs()["quit"]
        has_object = following in grammar().roles.meanings or following in grammar().directions
        return "subject" in trial.flags or has_object or trial.has("complete")
