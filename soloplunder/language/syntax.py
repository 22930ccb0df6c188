"""The shapes that a line takes between its words and its Orders."""

from msgspec import Struct
from msgspec.structs import replace

from soloplunder.language.lexicon import Verb
from soloplunder.language.misreading import Misreading
from soloplunder.world.conversation import Conversation
from soloplunder.world.events import Report
from soloplunder.world.orders import Act, Order
from soloplunder.world.view import View

NONE_AT_ALL = -1
"""The count of "0 torches", since a count of 0 means that none was given."""
HIDING_LINKS = ("under", "behind", "in", "above")
"""The prepositions that say where something could be hidden."""
BEFORE_OBJECTS = frozenset({"article", "my", "its", "this", "it", "them"})
"""The roles of the words that an object starts with."""


class Mention(Struct, frozen=True):
    """A noun phrase, and the preposition before it: "under the old bed"."""

    link: str = ""
    """The preposition's meaning, as in the lexicon's [links]; empty for a direct object."""
    words: tuple[str, ...] = ()
    """In the singular; the last is the noun."""
    said: str = ""
    owner: "Mention | None" = None
    """The bed, in "the foot of the bed" and "the bed's foot"."""
    pronoun: str = ""
    count: int = 0
    every: bool = False
    plural: bool = False
    mine: bool = False
    aside: bool = False
    """It is in an embedded clause ("see if there is a key")."""

    @property
    def noun(self) -> str:
        return self.words[-1] if self.words else ""

    @property
    def compound(self) -> str:
        """Its noun with the word before: "paving stone", "thief tool"."""
        return " ".join((*(self.owner.words if self.owner else ()), *self.words)[-2:])

    def without_noun(self) -> "Mention":
        return replace(self, words=self.words[:-1], said=self.said.rpartition(" ")[0], plural=False)


class Binding(Struct, frozen=True):
    act: Act
    """What the clause was taken to mean, even if it did not bind."""
    orders: tuple[Order, ...]
    conversation: Conversation
    notes: tuple[Report, ...] = ()
    misreading: Misreading | None = None


class Clause(Struct):
    """One verb and what goes with it. With no verb, it is a fragment or was not understood."""

    verb: Verb | None = None
    phrase: str = ""
    """The lexicon's phrase for the verb, as it was matched."""
    actors: tuple[str, ...] = ()
    mentions: list[Mention] = []
    particles: list[str] = []
    """The links that have no noun: "look up", "see what is behind"."""
    flags: set[str] = set()
    """From the lexicon's [flags], and what the grammar noticed: negated, remark, subject, off, guessed..."""
    joints: set[str] = set()
    """What joins it to the clause before, from the lexicon's [joints]."""
    text: str = ""
    """Free text, as typed."""
    source: str = ""
    """The whole clause, as typed."""
    order: str = ""
    """The same from its verb on."""
    remainder: str = ""
    """The part of the line that is lost if this clause has to be asked about."""
    words: tuple[str, ...] = ()
    start: int = 0
    verb_start: int = 0
    end: int = 0
    """Where its words are in the line."""
    listed: list[list[Mention]] = []
    """Further objects for the same verb: "look under the bed and behind the door"."""
    topic: Mention | None = None
    """What "it" means, where the line has named something in passing."""
    chosen: tuple[str, ...] = ()
    """Ids of the Things to prefer where a name fits several."""
    obstacle: str = ""
    """The id of the obstacle that it only crosses, so that it lapses once the party is past."""
    trial: tuple[View, Conversation, Binding] | None = None
    """How it bound as the line was read, which stands unless something has changed since."""

    def has(self, trait: str) -> bool:
        return self.verb is not None and trait in self.verb.traits

    def linked(self, *links: str) -> Mention | None:
        """The first mention with one of these links."""
        for mention in self.mentions:
            if mention.link in links and not mention.aside:
                return mention
        return None
