"""Rolling and naming a party of the player's own."""

import re
import unicodedata
from random import choice, randrange

from soloplunder.module import catalogue
from soloplunder.narration.english import capital
from soloplunder.narration.page import BLANK, sentence
from soloplunder.narration.phrasebook import words
from soloplunder.referee.founders import roll_founder
from soloplunder.terminal.menu import Asker, Option
from soloplunder.world.records.expedition import Founder

_LARGEST_PARTY = 6
_USUAL_PARTY = 4
_LONGEST_NAME = 16
_SEEDS = 2**32


def roll_party(asker: Asker) -> tuple[Founder, ...]:
    party: list[Founder] = []
    while len(party) < _LARGEST_PARTY and (calling := _choose_calling(asker, party)):
        party.append(_roll(asker, _choose_name(asker, party), calling))
    return tuple(party)


def _choose_calling(asker: Asker, party: list[Founder]) -> str:
    """A class's id, or nothing once the party is complete. Enter alone makes a balanced party of four."""
    section = words("start.calling", number=len(party) + 1)
    options = [
        Option(class_id, capital(calling.name), "" if party else calling.description, section)
        for class_id, calling in catalogue.classes().items()
    ]
    if party:
        names = tuple(founder.character.name for founder in party)
        options.append(Option("", words("start.set-out", party=names), section=section))
    return asker.pick(options, len(party) if len(party) < _USUAL_PARTY else len(options) - 1)


def _choose_name(asker: Asker, party: list[Founder]) -> str:
    """Orders are given by name, so no two may be alike."""
    offered = choice([name for name in words("start.names").split() if not _namesake(name, party)])
    question = sentence("start.name", name=offered)
    while name := unicodedata.normalize("NFC", asker.ask(question)):
        if len(name) > _LONGEST_NAME or not re.fullmatch(r"[^\W\d_]+([ '’-][^\W\d_]+)*", name):
            question = sentence("start.name-unfit", longest=_LONGEST_NAME)
        elif namesake := _namesake(name, party):
            question = sentence("start.name-taken", name=namesake)
        elif word := _word_of_command(name):
            question = sentence("start.name-reserved", word=word)
        else:
            return capital(name)
    return offered


def _word_of_command(name: str) -> str:
    """The word of a name, if any, that orders already use: a hero called North would bar the way north."""
    from soloplunder.language.lexicon import grammar  # Slow to load, and seldom needed here.
    from soloplunder.language.words import words_of

    small_words = grammar().roles.meanings.keys() | grammar().numbers.keys() | grammar().sets["empty"]
    small_words -= grammar().sets["also-names"]
    nouns = catalogue.gear().keys() | catalogue.classes().keys()
    commands = grammar().directions.keys() | grammar().sets["commonest"] | grammar().sets["shorthand"]
    spoken = [word.text for word in words_of(name)]
    reserved = (commands | small_words | nouns) if len(spoken) == 1 else commands
    return next((word for word in spoken if word in reserved), "")


def _namesake(name: str, party: list[Founder]) -> str:
    """Whoever an order could mistake for someone of that name, as Tom could be for Old Tom."""
    own, others = _bare_words(name), [founder.character.name for founder in party]
    return next((other for other in others if own <= _bare_words(other) or own >= _bare_words(other)), "")


def _bare_words(name: str) -> set[str]:
    """Without case, accents or punctuation."""
    parts = re.split("[ -]", unicodedata.normalize("NFD", name.casefold()))
    return {"".join(filter(str.isalpha, part)) for part in parts}


def _roll(asker: Asker, name: str, class_id: str) -> Founder:
    """Roll until the player keeps the result."""
    calling = catalogue.classes()[class_id].name
    while True:
        founder = roll_founder(None, name, class_id, randrange(_SEEDS))
        rolled = founder.character
        abilities = ", ".join(f"{ability.upper()} {score:+}" for ability, score in rolled.abilities.items())
        asker.show(
            BLANK, sentence("start.rolled", name=name, calling=calling, abilities=abilities, hp=rolled.hp)
        )
        if not asker.ask(sentence("start.keep")).casefold().startswith("r"):
            return founder
