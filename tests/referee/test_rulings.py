"""Rulings on improvised acts, and the uses of a delver's kit."""

import pytest
from support.playing import Player

YARD = """
title = "Yard"
start = "yard"
wandering = { chance = "1-in-6", table = "prowlers" }
tables.prowlers.rows = [{ monster = "goblin" }]
groups.lurkers = { at = "den", members = ["3 kobold"] }

[party.ann]
class = "fighter"
str = 0
dex = 0
wil = 0
hp = 20
items = ["9 torch", "pole", "rope", "2 spike", "2 oil", "mirror", "chalk", "sack"]

[rooms.yard]
exits.east = { to = "shed", stuck = true }
exits.north = "den"
features.urn = { name = "clay urn" }
features.statue = { name = "granite statue" }
features.banner = { name = "silk banner" }
features.box = { name = "iron box", container = true, parts = ["clasp"], items = ["5 gp"] }
secrets.ring = { feature = "urn", keywords = ["inside urn"], reveal = "A ring." }
secrets.dart = { feature = "box", trap = { on = "open", chance = "always", damage = "3", text = "Thwip." } }

[rooms.shed]
[rooms.den]
"""


@pytest.fixture
def player():
    player = Player(YARD)
    player.do("@fix wandering 6", "@fix search 2")
    return player


@pytest.mark.parametrize("line", ["flip the clasp with the pole", "open the box with my pole"])
def test_a_pole_springs_a_trap_from_a_safe_distance(player, line):
    assert "Thwip." in player.do("@fix reach 7", line).text
    assert player.hero("ann").hp == 20
    assert player.do("take the gold") and player.carried("gp") == 5


def test_smashing_a_thing_lays_bare_what_it_hid(player):
    assert player.do("@fix break 5", "smash the urn").finds() == ["reveal ring"]
    assert "broken" in player.view.things["yard.urn"].states


def test_what_a_thing_is_made_of_sets_the_ruling_and_failure_costs_a_turn(player):
    player.do("@fix break 10")
    assert player.turns("smash the statue") == 1
    assert player.last.rolls("break")[0]["difficulty"] == 11
    assert "broken" not in player.view.things["yard.statue"].states


def test_only_what_is_flammable_burns(player):
    assert player.say("burn the statue")["error"] == "refused"
    player.do("@fix burn 12", "set fire to the banner")
    assert "burnt" in player.view.things["yard.banner"].states


def test_oil_frees_a_stuck_door_and_a_spike_keeps_wanderers_out(player):
    player.do("pour oil on the door", "east", "spike the door", "@fix wandering 1")
    assert not player.do("rest").events("encounter")
    assert (player.carried("oil"), player.carried("spike")) == (1, 1)


def test_a_mirror_shows_who_is_beyond_an_open_way(player):
    assert "kobolds" in player.do("use the mirror on the north way").text


def test_chalk_and_rope_leave_their_marks(player):
    player.do("mark the wall with chalk", "tie the rope to the statue")
    assert [mark.kind for mark in player.view.scene.marks] == ["chalk"]
    assert player.carried("rope") == 0


def test_things_go_in_a_sack_and_travel_with_it(player):
    player.do("put the chalk in the sack")
    assert player.carried("chalk") == 1
    player.do("drop the sack", "@fix reaction 10", "north")
    assert player.carried("chalk") == 0
