"""Help is only of use if its examples work."""

from itertools import chain

import pytest
from support.playing import BEDCHAMBER, CAVES, Player

from soloplunder.language.binder import bind
from soloplunder.language.reader import read
from soloplunder.narration.help import find_topic, help_page, manual
from soloplunder.narration.help_options import suggestions
from soloplunder.terminal import screen
from soloplunder.world.conversation import Conversation
from soloplunder.world.orders import Act

SHOWROOM = """
title = "Showroom"
start = "landing"
wandering = false

[party.elys]
class = "magic-user"
spells = ["sleep"]
items = ["3 torch", "rope", "sword", "healing-potion", "2 rations", "4 spike", "hammer", "20 gp"]
[party.daro]
class = "thief"
items = ["lockpicks"]
[party.halla]
class = "cleric"
items = ["mace", "sling"]

[items.key]

[rooms.landing]
exits = { north = "chamber" }

[rooms.chamber]
items = ["key", "chalk"]
exits.north = { to = "vault", door = true, key = "key" }
features.bed.name = "bed"
features.chest = { name = "chest", container = true }
features.tablet = { name = "tablet", inscription = "Keep out." }

[rooms.vault]
[regions.moor]
[paths.ledge]
name = "narrow ledge"
between = ["chamber", "moor"]

[groups.goblin]
at = "chamber"
members = ["goblin"]
reaction = "friendly"
"""

EXAMPLES = sorted(
    {order for topic in (manual().overview, *manual().topics.values()) for order, _ in topic.examples}
)


@pytest.fixture(scope="module")
def showroom():
    player = Player(SHOWROOM)
    player.do("north")
    return player.view


def acts_of(line, view):
    """What a line comes to. It fails the test if any of it is not understood, or needs a correction."""
    reading = read(line, view, Conversation(last_line="look"))
    assert (reading.misreading, reading.notes) == (None, ()), line
    conversation, acts = reading.conversation, set()
    for clause in chain.from_iterable(reading.batches):
        binding = bind(clause, view, conversation)
        assert binding.misreading is None, line
        conversation = binding.conversation
        acts |= {order.act for order in binding.orders}
    return acts


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_example_is_understood(example, showroom):
    assert acts_of(example, showroom)


def test_the_examples_cover_every_act(showroom):
    assert set(Act) - {act for example in EXAMPLES for act in acts_of(example, showroom)} == set()


def test_the_overview_fits_one_screen():
    assert screen.render(help_page("", 80, plain=False), 80, {}).count("\n") <= 20


@pytest.mark.parametrize("width", [40, 80, 200])
def test_every_page_is_laid_out_within_the_window(width):
    for topic in ("", *manual().topics):
        assert all(len(line.text) <= width for line in help_page(topic, width, plain=False) if line.fixed)


def test_for_a_screen_reader_an_example_and_its_meaning_are_one_line():
    assert "exits: the ways out." in [line.text for line in help_page("looking", 80, plain=True)]


@pytest.mark.parametrize(
    ("asked", "topic"),
    [
        ("search", "searching"),
        ("with fights", "fighting"),
        ("how do I save", "saving"),
        ("COMBAT", "fighting"),
        ("serching", "searching"),
        ("bribing", "people"),
        ("journal", "map"),
        ("i", "things"),
        ("trapdoors", "doors"),
        ("xylophone", ""),
    ],
)
def test_topics_are_found_loosely(asked, topic):
    assert find_topic(asked) == topic


def test_an_unknown_topic_lists_those_that_there_are():
    text = Player(BEDCHAMBER).do("help xylophone").text
    assert all(topic in text for topic in manual().topics)


SITUATIONS = [
    (SHOWROOM, []),
    (SHOWROOM, ["north"]),
    (SHOWROOM, ["north", "open the north door"]),
    (SHOWROOM, ["douse the torch"]),
    (SHOWROOM, ["@fix reaction 7", "@meet goblin"]),
    (SHOWROOM, ["@fix reaction 7", "@meet ogre", "@fix attack 1", "attack"]),
    (SHOWROOM, ["leave", "yes"]),
    (BEDCHAMBER, ["@goto bedchamber", "@fix wandering 6", "@fix search 12", "search the room"]),
    (BEDCHAMBER, ["@goto bedchamber", "@fix wandering 6", "@fix search 12", "run my hands over the chest"]),
    (CAVES, ["@goto lake"]),
    (CAVES, ["@fix challenge 6", "@fix reaction 9", "follow the wet crawl"]),
]


@pytest.mark.parametrize(("module", "lines"), SITUATIONS, ids=range(len(SITUATIONS)))
def test_whatever_is_suggested_is_understood(module, lines):
    player = Player(module)
    for line in lines:
        player.say(line)
    suggested = suggestions(player.view)
    assert len(suggested) >= 3
    assert all(acts_of(order, player.view) for order, _ in suggested)


def test_suggestions_fit_the_moment():
    player = Player(SHOWROOM)
    player.do("north")
    assert {"take the key", "open the chest", "follow the narrow ledge"} <= dict(
        suggestions(player.view)
    ).keys()
    player.do("@fix reaction 7", "@meet ogre")
    orders = dict(suggestions(player.view))
    assert {"hide", "flee", "attack"} <= orders.keys()
    assert "open the chest" not in orders
