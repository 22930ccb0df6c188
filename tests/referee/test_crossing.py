"""Moving through a dungeon, with the second worked example of the dungeon rules."""

import pytest
from support.playing import Player

ROOMS = """
title = "Rooms"
start = "porch"
party.ann = { class = "fighter", str = 0, dex = 0, wil = 0, speed = 120, hp = 30 }
party.bob = { class = "thief", str = 0, dex = 0, wil = 0, speed = 120, hp = 30 }
items.iron-key = {}
items.cup = { value = 50 }

[rooms.porch]
size = [10, 10]
items = ["iron-key"]
exits.east = "hall"
exits.north = { to = "cell", key = "iron-key", hint = "Water drips." }
exits.south = { to = "shed", stuck = true }
exits.west = { to = "den", door = true }

[rooms.hall]
size = [80, 10]
exits.east = "annex"
features.shelf = { name = "shelf", at = "east", items = ["cup"] }
secrets.pit = { name = "pit", at = 30, clue = "A crack.", reveal = "A pit.", trap = { damage = "2" } }

[rooms.annex]
size = [40, 10]
exits.east = "end"

[rooms.end]
[rooms.cell]
[rooms.shed]
[rooms.den]

[groups.drinkers]
at = "den"
members = ["2 bandit"]
reaction = "indifferent"
"""


@pytest.fixture
def player():
    player = Player(ROOMS)
    player.do("@fix notice 2", "@fix trap 6")
    return player


def test_the_worked_example(dungeon):
    dungeon.do("east", "@fix notice 12 4", "@fix trap 5 2", "@fix save 4", "@set daro.hp 40")
    halt = dungeon.do("east")
    assert (halt["place"], halt["turn"], halt.finds()) == ("hallway", 0, ["clue near-trapdoor"])
    fall = dungeon.do("continue")
    assert [(event["secret"], event["victim"]) for event in fall.events("sprung")] == [
        ("far-trapdoor", "daro")
    ]
    assert dungeon.hero("daro").hp < 40
    assert (dungeon.do("continue")["place"], dungeon.last["turn"]) == ("gallery", 1)


def test_going_back_crosses_nothing(player):
    reply = player.do("east", "west")
    assert (reply["turn"], reply.events("roll")) == (0, [])


def test_squares_add_up_to_turns_across_orders(player):
    player.do("@set ann.speed 120", "@set bob.speed 120", "east")
    assert [player.turns("east") for _ in range(2)] == [0, 1]


def test_each_character_notices_once_for_each_area(player):
    assert len(player.do("east", "east").rolls("notice")) == 2
    assert not player.do("west", "west").rolls("notice")


def test_the_marching_order_decides_who_treads_first(player):
    reply = player.do("Bob, take the lead", "@fix trap 1", "east", "east")
    assert reply.events("sprung")[0]["victim"] == "bob"


def test_fetching_passes_over_a_floor_trap(player):
    assert player.do("east", "@fix trap 1", "take the cup").events("sprung")
    assert not player.carried("cup")
    assert player.do("take the cup") and player.carried("cup") == 1


def test_probing_examines_the_floor_at_its_price(player):
    player.do("probe ahead", "east", "@fix search 12")
    assert player.turns("east") == 1
    assert (player.last["place"], player.last.finds()) == ("hall", ["clue pit"])


def test_a_found_trap_can_be_disarmed_and_a_bungle_springs_it(player):
    player.do("east", "@fix search 12", "search the floor", "search the crack")
    assert player.do("@fix disarm 2", "disarm the pit").events("sprung")
    assert player.do("undo", "@fix disarm 7", "disarm the pit").events("disarmed")
    assert player.last.rolls("disarm")[0]["actor"] == "bob"


def test_a_key_opens_its_door_unasked(player):
    assert player.say("north")["error"] == "refused"
    assert (player.do("take the key", "north")["place"], player.last["turn"]) == ("cell", 0)


@pytest.mark.parametrize(("natural", "place"), [(6, "porch"), (7, "cell")])
def test_picking_a_lock_takes_a_turn_and_the_craft_adds_two(player, natural, place):
    player.do(f"@fix pick {natural}")
    assert player.turns("pick the lock") == 1
    assert player.say("north")["place"] == place


def test_a_stuck_door_must_be_forced(player):
    assert player.say("south")["error"] == "refused"
    player.do("@fix force 12")
    assert player.turns("force the south door") == 1
    assert player.do("south")["place"] == "shed"


def test_listening_hears_only_on_a_good_roll(player):
    assert "hears-nothing" in player.do("@fix listen 2", "listen at the west door").types()
    assert "heard-voices" in player.do("@fix listen 12", "listen at the west door").types()
    assert "Water drips." in player.do("listen at the north door").text


def test_go_to_takes_the_known_way_and_stops_when_something_happens(player):
    player.do("east", "east", "east")
    assert player.do("@fix trap 1 6", "go to the porch")["place"] == "hall"
    assert player.do("continue")["place"] == "porch"


def test_a_secret_door_is_hidden_from_both_sides(dungeon):
    dungeon.do("@goto hideaway")
    assert dungeon.say("south")["error"] == "refused"
    assert dungeon.do("@fix search 2", "tap the south wall", "south")["place"] == "bedchamber"


def test_leaving_with_treasure_wins_a_module_with_no_goal(player):
    assert player.say("leave")["error"] == "question"
    player.do("no", "east", "take the cup", "west", "leave")
    assert player.view.ending == "won"
    assert player.say("east")["error"] == "refused"


def test_disarming_a_mere_clue_is_a_search_of_it(player):
    player.do("east", "@fix search 12", "search the floor", "@fix search 2")
    assert player.do("disarm the crack").finds() == ["reveal pit"]
