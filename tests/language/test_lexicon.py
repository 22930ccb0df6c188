"""The lexicon's files agree with each other, and with the phrases."""

from collections import Counter
from pathlib import Path

import pytest

from soloplunder import data
from soloplunder.language.idioms import meaning, verb_at
from soloplunder.language.lexicon import grammar, listed, nouns, verbs
from soloplunder.language.scope import Scope
from soloplunder.language.words import tokenise, word
from soloplunder.world.orders import Act


def test_no_phrase_has_two_meanings():
    uses = Counter(phrase for verb in verbs().values() for phrase in listed(verb.says))
    assert [phrase for phrase, count in uses.items() if count > 1] == []


def test_every_phrase_reads_as_its_verb():
    def reads_as(phrase):
        found, _ = verb_at(tokenise(phrase), 0, Scope(()))
        return meaning(found).head if found else None

    phrases = [(phrase, verb.head) for verb in verbs().values() for phrase in listed(verb.says)]
    assert [phrase for phrase, head in phrases if "*" not in phrase and reads_as(phrase) != head] == []


def test_verbs_refer_only_to_verbs():
    named = {head for verb in verbs().values() for head in (*verb.when.values(), *verb.like, *verb.unlike)}
    assert (named | set(grammar().deeds.values()) | set(grammar().records.values())) - set(verbs()) == set()


def test_every_trait_is_described():
    header = (
        (Path(data.__file__).parent / "lexicon/verbs/looking.toml")
        .read_text(encoding="utf-8")
        .partition("\n\n")[0]
    )
    assert [trait for verb in verbs().values() for trait in verb.traits if trait not in header] == []


def test_every_gesture_is_worded():
    worded = data.read("phrases/language")["prose"]
    gestures = {f"gesture-{verb.head}" for verb in verbs().values() if verb.act == Act.GESTURE}
    assert gestures - {"gesture-remark", "gesture-lean"} == {
        key for key in worded if key.startswith("gesture-")
    }


def test_every_noun_is_singular():
    entries = data.read("lexicon/things")["things"]
    listings = [*entries, *(noun for entry in entries.values() for noun in listed(entry.replace("|", ",")))]
    listings += [noun for members in nouns().kinds.values() for noun in members]
    last_words = {noun.split()[-1] for noun in listings}
    assert [noun for noun in last_words if word(noun).noun != noun] == []


@pytest.mark.parametrize(
    ("plural", "singular"),
    [
        ("torches", "torch"),
        ("niches", "niche"),
        ("tapestries", "tapestry"),
        ("shelves", "shelf"),
        ("moss", "moss"),
    ],
)
def test_singulars(plural, singular):
    assert word(plural).noun == singular
