"""Reads what follows a verb: noun phrases, their prepositions, particles and adverbs."""

from msgspec.structs import replace

from soloplunder.language.lexicon import grammar
from soloplunder.language.scope import Fit, Scope
from soloplunder.language.syntax import Clause, Mention
from soloplunder.language.words import QUOTATION, Tokens, Word

_MOST_DIGITS = 9
_DETERMINERS = frozenset({"article", "my", "its", "this", "every"})
_CONTENT_AFTER_ARTICLE = frozenset({"filler", "softener", "back", "hurry", "be", "there", "then", "so"})


class PhraseReader:
    """Adds to a clause every phrase from a given word up to the next joint."""

    def __init__(self, tokens: Tokens, scope: Scope, clause: Clause) -> None:
        self._tokens = tokens
        self._scope = scope
        self._clause = clause
        self._aside = False
        self._link = ""
        self._owned: list[Mention] = []
        """Phrases that wait for their owner: "the top of"."""
        self._clear()

    def read(self, index: int) -> int:
        """Returns where the clause ends."""
        while index < len(self._tokens.words):
            role, end = self._role(index)
            if self._ends_clause(role, index, end):
                break
            if role:
                self._function_word(role, index)
            else:
                self._content_word(self._tokens.words[index])
            index = end
        self._close()
        self._set_link("")
        return index

    def _role(self, index: int) -> tuple[str, int]:
        """A word's part in the grammar, unless it is being used as a name: "the back", "the still pool"."""
        role, end = self._tokens.phrase(index, grammar().roles)
        if not role or end > index + 1:
            return role, end
        this = self._tokens.words[index]
        expected = self._article and not self._words
        if expected and (role in _CONTENT_AFTER_ARTICLE or role in grammar().links):
            return "", end
        if role in ("filler", "softener", "hurry") and self._scope.names(this.noun):
            return "", end
        return role, end

    def _ends_clause(self, role: str, index: int, end: int) -> bool:
        if role == "to":
            return self._starts_purpose(end)
        if role == "if":
            return not self._clause.has("looking")
        if role == "and":
            return self._link != "between" or not self._words
        if role == "but":
            return not self._excepts(end)
        if role == "speaker" and not self._aside:
            # With no joint before it, "we" starts a relative clause: "a room we can hide in".
            return self._clause.verb is None or "if" in self._clause.joints or "while" in self._clause.joints
        return role in grammar().joints

    def _starts_purpose(self, index: int) -> bool:
        """Whether "to" begins an infinitive ("to see if"), rather than a place ("to guard room")."""
        if index == len(self._tokens.words):
            return False
        following = self._tokens.words[index]
        if following.verb != following.text or self._tokens.phrase(index, grammar().roles)[0]:
            return False
        role = self._tokens.phrase(index + 1, grammar().roles)[0]
        if role and role not in ("stop", "comma", "and", "then", "of", "with"):
            return True
        return not self._clause.has("travel") and not self._scope.senses(following.noun)

    def _excepts(self, index: int) -> bool:
        """ "All but the sword" is an exception; "all but leave the sword" is a new clause."""
        everything = self._every or any(mention.every for mention in self._clause.mentions)
        if not everything or index == len(self._tokens.words):
            return False
        following = self._tokens.words[index]
        return following.text != "do" and (not following.verb or self._scope.names(following.noun))

    def _function_word(self, role: str, index: int) -> None:
        if role in grammar().links or role in ("but", "and"):
            self._close()
            self._set_link({"but": "except", "and": "between"}.get(role, role))
        elif role in _DETERMINERS:
            self._determiner(role)
        elif role in grammar().pronouns:
            self._close()
            self._pronoun = role
            self._said.append(self._tokens.text(index))
        elif role in grammar().flags:
            self._clause.flags.add(role)
        elif role == "of":
            self._await_owner()
        elif role == "'s":
            self._possessive(index)
        elif role in grammar().particles:
            self._close()
            self._clause.particles.append(role)
        elif role in ("be", "which", "if", "speaker"):
            self._embed(role)

    def _content_word(self, this: Word) -> None:
        number = int(this.text[:_MOST_DIGITS]) if this.text.isdecimal() else grammar().numbers.get(this.text)
        if this.text == QUOTATION:
            self._clause.flags.add("quotation")
        elif number is not None and not self._words:
            self._count = number
        elif this.text not in ("one", "ones"):
            if self._pronoun:
                self._close()
            self._words.append(this.noun)
            self._said.append(this.text)

    def _determiner(self, role: str) -> None:
        if self._words and role == "this":
            self._embed("which")
            return
        if self._words or self._pronoun:
            self._close()
        self._article = role in ("article", "my")
        self._mine |= role == "my"
        self._every |= role == "every"
        self._pointing = role in ("this", "its")
        if role == "its":
            self._owner = Mention(pronoun="it")

    def _possessive(self, index: int) -> None:
        """The "'s" of "the bed's foot" makes an owner; that of "the bed's huge" is "is"."""
        following = self._tokens.phrase(index + 1, grammar().roles)[0]
        is_noun = not following or self._tokens.text(index + 1) in ("back", "inside")
        if self._words and is_noun and index + 1 < len(self._tokens.words):
            owner = self._mention("")
            self._clear()
            self._owner, self._article = owner, True
        else:
            self._embed("be")

    def _await_owner(self) -> None:
        if self._words:
            self._owned.append(self._mention(""))
            self._clear()
        elif self._pronoun:
            self._clear()

    def _embed(self, role: str) -> None:
        self._close()
        if role == "be" and not self._aside and self._clause.verb is None:
            self._clause.flags.add("remark")
        self._clause.flags.add("embedded")
        self._aside = True

    def _set_link(self, link: str) -> None:
        if self._link:
            self._clause.particles.append(self._link)
        self._link = link

    def _close(self) -> None:
        """Ends the noun phrase under way, if there is one."""
        if not self._words and not self._pronoun and self._pointing:
            self._pronoun, self._owner = "it", None
        if self._words or self._pronoun or self._every or self._count or self._owned:
            mention = self._mention("")
            while self._owned:
                mention = replace(self._owned.pop(), owner=mention if mention.said else None)
            self._clause.mentions.append(replace(mention, link=self._link) if self._link else mention)
            self._link = ""
        self._clear()

    def _mention(self, link: str) -> Mention:
        plural = bool(self._words) and self._words[-1] != self._said[-1]
        said = " ".join(self._said)
        words = tuple(self._words)
        if len(words) > 1 and not self._scope.names(words[-1], Fit.HEARD) and words[-1].endswith("ly"):
            words, said = words[:-1], said.rpartition(" ")[0]  # An adverb that the lexicon lacks.
        return Mention(
            link,
            words,
            said,
            self._owner,
            self._pronoun,
            self._count,
            self._every,
            plural,
            self._mine,
            self._aside,
        )

    def _clear(self) -> None:
        self._words: list[str] = []
        self._said: list[str] = []
        self._owner: Mention | None = None
        self._pronoun = ""
        self._count = 0
        self._every = self._mine = self._article = self._pointing = False
