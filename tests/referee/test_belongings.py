"""Taking things from places and from people, and the rules that go off when they are taken."""

import pytest
from support.playing import Player

STORE = """
title = "Store"
start = "store"
party.ann = { class = "fighter", hp = 20, items = ["9 torch", "30 gp"] }
party.bob = { class = "thief", hp = 20, items = [] }
items.anvil.weight = 5000
items.ruby.value = 10
items.brass-key = {}
items.orb.rules.hum = { on = "touch", text = "It hums." }
items.bomb.rules.fuse = { on = "take", after = 2, damage = "3" }
groups.porters = { at = "lodge", members = ["2 goblin"], reaction = "indifferent", items = ["brass-key"] }
groups.sleeper = { at = "cell", members = ["goblin"], state = "asleep", items = ["ruby"] }

[rooms.store]
items = ["anvil", "ruby", "orb"]
exits.north = "lodge"
exits.south = "cell"
exits.east = { to = "bower", door = "portcullis", when = ["up"], otherwise = "It is down." }
features.box = { name = "oak box", container = true, items = ["bomb"] }
rules.dial = { keywords = ["spin dial"], chance = "1-in-6", text = "Click." }
rules.up = { keywords = ["clap"], when = ["not up"], set = ["up"], repeat = true }
rules.down = { keywords = ["clap"], when = ["up"], clear = ["up"], repeat = true }

[rooms.lodge]
[rooms.cell]
[rooms.bower]
"""


@pytest.fixture
def player():
    return Player(STORE)


def test_take_all_takes_what_can_be_carried_and_says_what_cannot(player):
    assert {"too-heavy", "taken"} <= set(player.do("take all").types())
    assert (player.carried("ruby"), player.carried("orb"), player.carried("anvil")) == (1, 1, 0)
    assert "It hums." in player.last.text
    assert player.say("take the anvil")["error"] == "refused"


def test_lifting_a_lid_opens_it_and_a_timer_falls_on_whoever_set_it_off(player):
    assert player.turns("lift the lid of the box") == 0
    player.do("Bob, take the bomb", "wait 2 turns")
    assert [hero.hp for hero in player.view.party] == [20, 17]


def test_a_chance_that_misses_costs_a_turn(player):
    player.do("@fix chance 6")
    assert player.turns("spin the dial") == 1


def test_a_door_that_a_rule_raised_drops_again_and_cannot_be_smashed(player):
    player.do("clap", "east", "west", "clap")
    assert "shut" in player.view.things["store>east"].states
    assert player.say("smash the portcullis").text == "It is down."


def test_a_sleeper_can_be_robbed(player):
    player.do("south", "search the goblin", "take the ruby")
    assert player.carried("ruby") == 1


def test_a_peaceable_band_names_a_price_for_what_it_carries(player):
    player.do("north")
    assert player.say("ask the porters about the key")["error"] == "question"
    player.do("yes")
    assert (player.carried("brass-key"), player.carried("gp")) == (1, 5)
