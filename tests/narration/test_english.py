"""Articles, plurals and lists for the names that authors write."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from soloplunder.narration import english


@pytest.mark.parametrize(
    ("name", "indefinite", "definite"),
    [
        ("torch", "a torch", "the torch"),
        ("bundle of scrolls", "a bundle of scrolls", "the bundle of scrolls"),
        ("string of pearls", "a string of pearls", "the string of pearls"),
        ("ivory figurines", "ivory figurines", "the ivory figurines"),
        ("ivory comb", "an ivory comb", "the ivory comb"),
        ("hour-glass", "an hour-glass", "the hour-glass"),
        ("unicorn horn", "a unicorn horn", "the unicorn horn"),
        ("uninscribed slab", "an uninscribed slab", "the uninscribed slab"),
        ("one-eyed idol", "a one-eyed idol", "the one-eyed idol"),
        ("ewer", "a ewer", "the ewer"),
        ("8-foot chain", "an 8-foot chain", "the 8-foot chain"),
        ("10' pole", "a 10' pole", "the 10' pole"),
        ("rations", "rations", "the rations"),
        ("oil", "oil", "the oil"),
        ("flask of oil", "a flask of oil", "the flask of oil"),
        ("leather armour", "leather armour", "the leather armour"),
        ("portcullis", "a portcullis", "the portcullis"),
        ("sarcophagus", "a sarcophagus", "the sarcophagus"),
        ("thieves' tools", "thieves' tools", "the thieves' tools"),
        ("hammer and chisel", "hammer and chisel", "the hammer and chisel"),
        ("black and white rug", "a black and white rug", "the black and white rug"),
        (
            "statue holding a brace of swords",
            "a statue holding a brace of swords",
            "the statue holding a brace of swords",
        ),
        ("built-in benches", "built-in benches", "the built-in benches"),
        ("three urns", "three urns", "the three urns"),
        ("an old boot", "an old boot", "the old boot"),
        ("Elvish sword", "an Elvish sword", "the Elvish sword"),
        ("Aldric's sword", "Aldric's sword", "Aldric's sword"),
        ("the Pale Abbot", "the Pale Abbot", "the Pale Abbot"),
        ("Daro", "Daro", "Daro"),
    ],
)
def test_articles(name, indefinite, definite):
    assert (english.a(name), english.the(name)) == (indefinite, definite)


@pytest.mark.parametrize(
    ("name", "several"),
    [
        ("torch", "torches"),
        ("ruby", "rubies"),
        ("key", "keys"),
        ("bundle of scrolls", "bundles of scrolls"),
        ("man-at-arms", "men-at-arms"),
        ("hour-glass", "hour-glasses"),
        ("sword +1", "swords +1"),
        ("potion (healing)", "potions (healing)"),
        ("dire wolf", "dire wolves"),
        ("dwarf", "dwarves"),
        ("lizardman", "lizardmen"),
        ("shaman", "shamans"),
        ("giant louse", "giant lice"),
        ("shrieking fungus", "shrieking fungi"),
        ("green slime", "green slimes"),
        ("cave fish", "cave fish"),
        ("rations", "rations"),
        ("oil", "measures of oil"),
        ("chain mail", "suits of chain mail"),
    ],
)
def test_plurals(name, several):
    assert english.plural(name) == several


@pytest.mark.parametrize(
    "name", ["stairs", "rows of pews", "lizardmen", "teeth", "the Grey Sisters", "vermin"]
)
def test_plural_names(name):
    assert english.is_plural(name)


@pytest.mark.parametrize(
    "name", ["Elys", "Brother Marcus", "pair of boots", "glass", "dais", "specimen", "oil"]
)
def test_singular_names(name):
    assert not english.is_plural(name)


@pytest.mark.parametrize(
    ("heading", "in_a_sentence"),
    [
        ("Landing", "the landing"),
        ("Bindery", "the bindery"),
        ("Lobby", "the lobby"),
        ("Bridge", "the bridge"),
        ("Guard room", "the guard room"),
        ("Black Lake", "the Black Lake"),
        ("The Drowned Chapel", "the Drowned Chapel"),
        ("Steward's Study", "the Steward's Study"),
        ("Mother Gannet's Kitchen", "Mother Gannet's Kitchen"),
        ("Diggers' Camp", "the Diggers' Camp"),
        ("Thornwick", "Thornwick"),
        ("Room 12", "Room 12"),
        ("wet crawl", "the wet crawl"),
    ],
)
def test_places(heading, in_a_sentence):
    assert english.place(heading) == in_a_sentence


def test_counts_and_lists():
    assert english.counted("torch", 1200) == "1,200 torches"
    assert english.counted("goose", 21, words=True) == "twenty-one geese"
    assert english.counted("djinni", 2, "djinn") == "2 djinn"
    assert [english.listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_amounts_go_to_the_nearest_half():
    assert [english.amount(value, "watch") for value in (0.1, 0.5, 1.1, 1.5, 2, 2.4)] == [
        *("half a watch", "half a watch", "a watch", "a watch and a half"),
        *("two watches", "two and a half watches"),
    ]


def test_a_text_mentions_a_name_by_its_noun_in_either_number():
    assert english.mentions("One shelf has fallen.", "oak shelves")
    assert english.mentions("Torches line the wall.", "torch")
    assert not english.mentions("A bedroll lies here.", "bed")


def test_a_text_introduces_a_thing_only_if_it_surely_means_it():
    assert english.introduces("A great, grey loom fills the room.", "oak loom")
    assert english.introduces("The oak loom is still.", "oak loom")
    assert english.introduces("Shelves line it.", "dusty shelves")
    assert not english.introduces("They keep up with the castle.", "clay castle")


@settings(derandomize=True, max_examples=150)
@given(st.text(max_size=20) | st.text("aAsS '-(,1of", max_size=12))
def test_any_name_at_all_survives(name):
    assert english.a(name).endswith(name)
    for form in (english.the, english.plural, english.place, english.possessive):
        assert isinstance(form(name), str)
