"""Reads what follows a verb: noun phrases, their prepositions, particles and adverbs."""

from msgspec import Struct
from msgspec.structs import replace

from soloplunder.language.lexicon import grammar, verb_phrases, verbs
from soloplunder.language.naming import Fit
from soloplunder.language.scope import Scope
from soloplunder.language.syntax import NONE_AT_ALL, Clause, Mention
from soloplunder.language.words import QUOTATION, Tokens, Word
from soloplunder.world.orders import Act

_MOST_DIGITS = 9
_DETERMINERS = frozenset({"article", "my", "its", "this", "every"})
_ADVERBS = frozenset({"filler", "softener", "hurry"})
_NAMES_AFTER_ARTICLE = _ADVERBS | {"back", "be", "there", "then", "so", "ahead"}
_EMBEDDING = frozenset({"be", "which", "if", "speaker"})


class _Draft(Struct):
    """The noun phrase under way."""

    words: list[str] = []
    said: list[str] = []
    owner: Mention | None = None
    pronoun: str = ""
    count: int = 0
    determiners: set[str] = set()

    def mention(self, link: str, *, aside: bool) -> Mention:
        return Mention(
            link,
            tuple(self.words),
            " ".join(self.said),
            self.owner,
            self.pronoun,
            self.count or int(bool(self.words) and not self.determiners.isdisjoint(("a", "an"))),
            every="every" in self.determiners,
            plural=bool(self.words) and (self.words[-1] != self.said[-1] or "our" in self.determiners),
            mine="my" in self.determiners,
            aside=aside,
        )


def _is_number(text: str) -> bool:
    return text.isdecimal() or text in grammar().numbers


class PhraseReader:
    """Adds to a clause every phrase from a given word up to the next joint."""

    def __init__(self, tokens: Tokens, scope: Scope, clause: Clause) -> None:
        self._tokens = tokens
        self._scope = scope
        self._clause = clause
        self._aside = False
        self._link = ""
        self._draft = _Draft()
        self._owned: list[Mention] = []
        """Phrases that wait for their owner: "the top of"."""

    def read(self, index: int) -> int:
        """Returns where the clause ends."""
        tokens, roles = self._tokens, grammar().roles
        while index < len(tokens.words):
            role, end = tokens.phrase(index, roles)
            if role in grammar().links and end > index + 1 and self._is_infinitive(end - 1):
                role, end = roles.meanings.get(tokens.text(index), role), index + 1  # "Tip it over to see".
            if not role and (self._starts_participle(index) or self._ends_condition(index)):
                break
            if not role or (end == index + 1 and self._is_name(role, tokens.words[index])):
                self._content_word(tokens.words[index])
            elif self._ends_clause(role, end):
                break
            else:
                self._function_word(role, index)
            index = end
        self._close()
        self._set_link("")
        return index

    def _starts_participle(self, index: int) -> bool:
        """Whether a new clause starts with no comma: "I go along the wall tapping it"."""
        if self._aside or not (self._draft.words or self._draft.pronoun) or not self._is_gerund(index):
            return False
        act = verbs()[verb_phrases().meanings[self._tokens.words[index].verb]].act
        return act in (Act.LOOK, Act.SEARCH) and (
            self._clause.has("step") or self._tokens.text(index + 1) == "for"
        )

    def _ends_condition(self, index: int) -> bool:
        """Whether the order starts here, in "if it is safe open the chest"."""
        this = self._tokens.words[index]
        if (
            "if" not in self._clause.joints
            or not self._aside
            or this.verb != this.text
            or not self._draft.words
        ):
            return False
        return self._tokens.phrase(index + 1, grammar().roles)[0] in ("article", "it", "them")

    def _is_gerund(self, index: int) -> bool:
        if not self._tokens.text(index).endswith("ing"):
            return False
        this = self._tokens.words[index]
        return this.verb in verb_phrases().meanings and not self._scope.senses(this.noun)

    def _is_name(self, role: str, this: Word) -> bool:
        """Whether a function word is here part of a name: "the back", "the down stairs", "little key"."""
        expects_name = not self._draft.words and not self._draft.determiners.isdisjoint(("article", "my"))
        if expects_name and (role in _NAMES_AFTER_ARTICLE or role in grammar().links):
            return True
        if role == "be" and not (
            self._draft.words or self._draft.pronoun or self._aside
        ):  # "Give Will a rope".
            return any(sense.thing.kind == "hero" for sense in self._scope.senses(this.noun))
        return role in _ADVERBS and self._scope.names(this.noun)

    def _ends_clause(self, role: str, end: int) -> bool:
        if role == "to":
            return self._starts_purpose(end)
        if role == "near" and self._tokens.text(end - 1) == "by":
            return self._is_gerund(end)
        if role == "if":
            return not self._clause.has("looking")
        if role == "and":
            return self._link != "between" or not self._draft.words
        if role == "but":
            return not self._excepts(end)
        if role == "speaker" and not self._aside:
            # With no joint before it, "we" starts a relative clause: "a room we can hide in".
            return self._clause.verb is None or not self._clause.joints.isdisjoint(("if", "while", "after"))
        return role in grammar().joints

    def _is_infinitive(self, index: int) -> bool:
        return self._tokens.text(index) == "to" and self._starts_purpose(index + 1)

    def _starts_purpose(self, index: int) -> bool:
        """Whether "to" begins an infinitive ("to see if"), rather than a place ("to guard room")."""
        if index == len(self._tokens.words):
            return False
        following = self._tokens.words[index]
        if following.verb != following.text or self._tokens.phrase(index, grammar().roles)[0]:
            return False
        role = self._tokens.phrase(index + 1, grammar().roles)[0]
        if role and role not in ("stop", "comma", "and", "then", "of", "with", "for"):
            return True
        return not self._clause.has("travel") and not self._scope.senses(following.noun)

    def _excepts(self, index: int) -> bool:
        """Whether "but" starts an exception ("all but the sword"), rather than a clause."""
        everything = "every" in self._draft.determiners or any(each.every for each in self._clause.mentions)
        if not everything or index == len(self._tokens.words):
            return False
        following = self._tokens.words[index]
        return following.text not in ("do", "not") and (
            not following.verb or self._scope.names(following.noun)
        )

    def _function_word(self, role: str, index: int) -> None:
        if role in _DETERMINERS:
            self._determiner(role, index)
        elif role in grammar().links or role in ("but", "and"):
            self._close()
            self._set_link({"but": "except", "and": "between"}.get(role, role))
        elif role in grammar().pronouns:
            self._close()
            self._draft.pronoun, self._draft.said = role, [self._tokens.text(index)]
        elif role in grammar().particles:
            self._close()
            self._clause.particles.append(role)
        elif role in grammar().flags:
            self._clause.flags.add(role)
        elif role == "of":
            self._await_owner()
        elif role == "'s":
            self._possessive(index)
        elif role in _EMBEDDING:
            self._embed(role)

    def _content_word(self, this: Word) -> None:
        if this.text == QUOTATION:
            self._clause.flags.add("quotation")
            return
        digits = this.text.isdecimal()
        number = int(this.text[:_MOST_DIGITS]) if digits else grammar().numbers.get(this.text)
        words = self._draft.words
        if self._draft.pronoun or (digits and words and self._scope.names(words[-1], Fit.KIND)):
            self._close()  # "Give the guard 5 gold".
        draft = self._draft
        if this.text == "one" and not draft.words and not draft.determiners.isdisjoint(("every", "this")):
            draft.pronoun, draft.said = "it", ["it"]
        elif number is not None and not draft.words:
            draft.count = number or NONE_AT_ALL
        elif this.noun != "one" and not (draft.words and self._is_adverb(this)):
            draft.words.append(this.noun)
            draft.said.append(this.text)

    def _is_adverb(self, this: Word) -> bool:
        """One that the lexicon lacks."""
        return this.text.endswith("ly") and not self._scope.senses(this.noun)

    def _determiner(self, role: str, index: int) -> None:
        follows_noun = self._draft.words or self._tokens.text(index - 1) == "everything"
        opens_clause = (
            self._clause.has("looking") and self._tokens.text(index + 1) in grammar().sets["clause"]
        )
        if (follows_noun or opens_clause) and self._tokens.text(index) == "that":
            self._embed("which")
            return
        if self._draft.words == ["half"] and self._tokens.text(index) not in ("a", "an"):
            self._await_owner()  # "Half the coins" is half of them.
        elif self._draft.words or self._draft.pronoun:
            self._close()
        self._draft.determiners.update((role, self._tokens.text(index)))
        if role == "its":
            is_personal = self._tokens.text(index) in ("his", "her")
            self._draft.owner = Mention(pronoun="him" if is_personal else "it")
            self._draft.determiners |= {"my"} if is_personal and self._clause.actors else set()

    def _possessive(self, index: int) -> None:
        """The "'s" of "the bed's foot" makes an owner; that of "the bed's a wreck" is "is"."""
        following = self._tokens.text(index + 1)
        is_noun = following in ("back", "inside") or following not in grammar().roles.meanings
        if self._draft.words and following and is_noun:
            self._draft = _Draft(owner=self._draft.mention("", aside=self._aside), determiners={"article"})
        else:
            self._embed("be")

    def _await_owner(self) -> None:
        if self._draft.words:
            self._owned.append(self._draft.mention("", aside=self._aside))
            self._draft = _Draft()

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
        draft = self._draft
        if not (draft.words or draft.pronoun or draft.determiners or draft.count or self._owned):
            return
        if (
            draft.words
            and draft.words[-1] in grammar().sets["measure"]
            and (draft.count or {"a", "an"} & draft.determiners or any(map(_is_number, draft.words)))
        ):
            self._draft, self._link = _Draft(), ""  # "Ten feet" and "three times" change no order.
            return
        if not draft.words and not draft.pronoun and not draft.determiners.isdisjoint(("this", "its")):
            draft.pronoun, draft.said, draft.owner = (
                "him" if "its" in draft.determiners else "it",
                ["it"],
                None,
            )
        if draft.words or draft.pronoun or "every" in draft.determiners or draft.count or self._owned:
            mention = draft.mention("" if self._owned else self._link, aside=self._aside)
            while self._owned:
                owner = mention if mention.said else None
                mention = replace(self._owned.pop(), owner=owner, link="" if self._owned else self._link)
            self._clause.mentions.append(mention)
            self._link = ""
        self._draft = _Draft()
