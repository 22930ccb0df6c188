"""The words that the parser knows, as read from data/lexicon."""

from functools import cache

import msgspec
from msgspec import Struct

from soloplunder import data
from soloplunder.world.orders import Act, Manner, Position


class Verb(Struct, frozen=True, forbid_unknown_fields=True, eq=False):
    """One meaning, and all the ways of saying it. data/lexicon/verbs/looking.toml describes the keys."""

    head: str
    act: Act
    says: str = ""
    manner: Manner = "look"
    shows: tuple[Position, ...] = ()
    when: dict[str, str] = {}
    like: tuple[str, ...] = ()
    unlike: tuple[str, ...] = ()
    prefers: tuple[str, ...] = ()
    traits: frozenset[str] = frozenset()
    text: str = ""

    def redirection(self, sorts: set[str]) -> str:
        """The head of the verb that this one becomes where these hold, if any."""
        for needed, head in _conditions(self):
            if needed <= sorts:
                return head
        return ""


@cache
def _conditions(verb: Verb) -> list[tuple[frozenset[str], str]]:
    return [(frozenset(condition.split("+")), head) for condition, head in verb.when.items()]


class Phrasebook:
    """Phrases of one or more words, each with a meaning."""

    def __init__(self, groups: dict[str, str]) -> None:
        self.meanings = {phrase: meaning for meaning, phrases in groups.items() for phrase in listed(phrases)}
        self.openings: set[str] = set()
        """Every run of words that a longer phrase starts with."""
        for phrase in self.meanings:
            while phrase := phrase.rpartition(" ")[0]:
                self.openings.add(phrase)

    def starts(self, word: str) -> bool:
        return word in self.meanings or word in self.openings


class Grammar:
    """The closed classes of words."""

    def __init__(self) -> None:
        tables = data.read("lexicon/grammar")
        self.contractions: dict[str, str] = tables["contractions"]
        self.endings: dict[str, str] = tables["endings"]
        self.singulars: dict[str, str] = tables["plurals"]
        self.presents = Phrasebook(tables["pasts"]).meanings
        self.numbers: dict[str, int] = tables["numbers"]
        self.ordinals: dict[str, int] = tables["ordinals"]
        self.callings: dict[str, str] = tables["callings"]
        self.deeds = Phrasebook(tables["deeds"]).meanings
        self.predicates = Phrasebook(tables["predicates"]).meanings
        self.records = Phrasebook(tables["records"]).meanings
        self.directions = Phrasebook(tables["directions"]).meanings
        self.odds = Phrasebook(tables["odds"])
        self.cues = Phrasebook(tables["cues"])
        self.openers = Phrasebook(tables["openers"])
        self.links = frozenset(tables["links"])
        self.joints = frozenset(tables["joints"])
        self.flags = frozenset(tables["flags"])
        self.pronouns = frozenset(tables["pronouns"])
        self.particles = frozenset(tables["particles"])
        classes = ("links", "particles", "joints", "flags", "pronouns", "markers")
        self.roles = Phrasebook({role: words for name in classes for role, words in tables[name].items()})
        self.roles.meanings[","] = "comma"
        self.sets = {name: frozenset(listed(words)) for name, words in tables["sets"].items()}


class Nouns:
    """What things are called, and what they are made of. Every noun is in the singular."""

    def __init__(self) -> None:
        tables = data.read("lexicon/nouns")
        self.positions: dict[str, Position] = Phrasebook(tables["positions"]).meanings  # type: ignore[assignment]
        self.surfaces = Phrasebook(tables["surfaces"]).meanings
        self.body = Phrasebook(tables["body"]).meanings
        self.overhead: dict[str, str] = tables["overhead"]
        self.kinds = {kind: frozenset(listed(nouns)) for kind, nouns in tables["kinds"].items()}
        self._kinds_by_noun: dict[str, list[str]] = {}
        for kind, members in self.kinds.items():
            for noun in members:
                self._kinds_by_noun.setdefault(noun, []).append(kind)
        self.qualities = {name: Phrasebook(groups).meanings for name, groups in tables["qualities"].items()}
        things = data.read("lexicon/things")
        self._entries: dict[str, str] = things["things"]
        self._families: dict[str, list[str]] = {}
        for head, entry in self._entries.items():
            for noun in (head, *listed(entry.partition("|")[0])):
                self._families.setdefault(noun, []).append(head)
        for variety, head in Phrasebook(things["varieties"]).meanings.items():
            self._families.setdefault(variety, []).append(head)

    def __contains__(self, noun: str) -> bool:
        return noun in self._families

    def families(self, noun: str) -> list[str]:
        """The entries that a thing of this name belongs to: its own if it has one, else all that list it."""
        return [noun] if noun in self._entries else self._families.get(noun, [])

    def synonyms(self, noun: str) -> list[str]:
        return [word for head in self.families(noun) for word in (head, *self._column(head, 0))]

    def relatives(self, noun: str) -> list[str]:
        """The entries that list it, which a player may loosely call it by."""
        return self._families.get(noun, [])

    def parts(self, noun: str) -> list[str]:
        return [part for head in self.families(noun) for part in self._column(head, 1)]

    def kinds_of(self, noun: str) -> set[str]:
        return {kind for name in (noun, *self.families(noun)) for kind in self._kinds_by_noun.get(name, ())}

    def _column(self, head: str, index: int) -> list[str]:
        return listed(self._entries[head].partition("|")[index * 2])


def listed(words: str) -> list[str]:
    """The items of a comma-separated list, which may run over several lines."""
    return [item for item in map(str.strip, words.split(",")) if item]


@cache
def grammar() -> Grammar:
    return Grammar()


@cache
def nouns() -> Nouns:
    return Nouns()


@cache
def verbs() -> dict[str, Verb]:
    """By head word."""
    return {
        head: msgspec.convert(entry | {"head": head}, Verb)
        for name in data.names("lexicon/verbs")
        for head, entry in data.read(f"lexicon/verbs/{name}").items()
    }


@cache
def spell_names() -> Phrasebook:
    """The standard spells, with their ids. They can be named whether or not anyone has one ready."""
    return Phrasebook({key: spell["name"] for key, spell in data.read("spells").items()})


@cache
def verb_phrases() -> Phrasebook:
    """Each way of saying a verb, with its head word."""
    return Phrasebook({head: verb.says for head, verb in verbs().items()})
