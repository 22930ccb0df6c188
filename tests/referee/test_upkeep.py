"""Light, load, food, rest, harm and death."""

import pytest
from support.playing import Player

CAMP = """
title = "Camp"
start = "camp"
party.ann = { class = "fighter", str = 0, hp = 6, items = ["2 torch", "1 rations"] }
party.bob = { class = "fighter", str = 0, hp = 6, items = [] }
items.anvil = { weight = 100 }

[rooms.camp]
exits.east = "sunny"
items = ["40 anvil"]
features.wall = { name = "spiked post" }
rules.kick = { keywords = ["kick post"], damage = "6", repeat = true }
rules.graze = { keywords = ["hug post"], damage = "5", repeat = true }

[rooms.sunny]
light = true
"""


@pytest.fixture
def player():
    return Player(CAMP)


def test_the_next_torch_is_lit_unasked_and_the_last_stops_a_long_order(player):
    assert player.turns("wait 20 turns") == 6
    assert "last-light" in player.last.types()
    assert player.turns("wait 20 turns") == 6
    assert player.view.scene.lighting == "dark"


def test_nothing_burns_in_a_lit_place_or_during_rest(player):
    before = player.view.light.total_turns
    player.do("rest", "east", "wait 5 turns")
    assert player.view.light.total_turns == before


@pytest.mark.parametrize(("anvils", "speed"), [(4, 120), (5, 90), (6, 90), (8, 60), (9, 30), (16, 30)])
def test_speed_falls_with_load(player, anvils, speed):
    player.do(f"Bob, take {anvils} anvils")
    assert player.hero("bob").speed == speed


def test_loot_is_shared_out_and_what_cannot_be_carried_stays(player):
    player.do("take 6 anvils")
    assert [hero.speed for hero in player.view.party] == [120, 120]
    assert "too-heavy-left" in player.do("take the anvils").types()
    assert player.carried("anvil") == 31


def test_a_hungry_character_does_not_heal(player):
    player.do("Bob, hug the post", "east")
    assert player.do("wait 144 turns").events("hungry")[0]["who"] == ["Bob"]
    player.do("rest")
    assert player.hero("bob").hp == 1


def test_rest_heals_one_a_watch_up_to_a_daily_limit(player):
    player.do("hug the post", "rest")
    assert player.hero("ann").hp == 2
    player.do("rest for 8 watches")
    assert 3 <= player.hero("ann").hp <= 5


def test_at_no_hit_points_a_character_is_down_until_tended(player):
    player.do("@fix death 7", "kick the post")
    assert player.hero("ann").health == "down"
    assert player.turns("tend Ann") == 1
    assert (player.hero("ann").health, player.hero("ann").hp) == ("up", 1)


def test_the_dead_leave_their_gear_and_nobody_conscious_is_a_wipe(player):
    player.do("@fix death 6", "kick the post")
    assert [hero.id for hero in player.view.party] == ["bob"]
    assert player.do("take the rations") and player.carried("rations") == 1
    player.do("@fix death 12", "kick the post")
    assert player.view.ending == "wiped"
