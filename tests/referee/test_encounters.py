"""Meeting monsters, and getting away from them."""

import pytest
from support.playing import Player

POST = """
title = "Post"
start = "porch"
party.ann = { class = "fighter", wil = 0, hp = 50 }
rooms.porch.exits.east = "post"
rooms.post = { exits.east = "beyond", items = ["9 gp"] }
rooms.beyond = {}
groups.sentries = { at = "post", members = ["2 goblin"], reaction = "hostile" }
"""


@pytest.mark.parametrize(
    ("lines", "who", "modifier"),
    [
        (["north", "wait"], "elys", -2),
        (["north", "Daro, keep watch", "wait"], "daro", 0),
        (["east", "east"], "elys", 0),
    ],
)
def test_a_stationary_party_with_no_guard_is_easier_to_surprise(dungeon, lines, who, modifier):
    reply = dungeon.do("@fix wandering 1", "@fix trap 6", "@fix reaction 9", *lines)
    assert [(roll["actor"], roll["modifier"]) for roll in reply.rolls("surprise")] == [(who, modifier)]
    assert reply.events("encounter")[0]["distance"] == reply.rolls("distance")[0]["natural"] * 10


@pytest.mark.parametrize(
    ("natural", "reaction"),
    [
        (2, "attacks"),
        (3, "hostile"),
        (5, "hostile"),
        (6, "uncertain"),
        (8, "uncertain"),
        (9, "indifferent"),
        (11, "indifferent"),
        (12, "friendly"),
    ],
)
def test_reactions(dungeon, natural, reaction):
    assert (
        dungeon.do(f"@fix reaction {natural}", "@meet pantry-goblin").events("encounter")[0]["reaction"]
        == reaction
    )


def test_a_hostile_band_must_be_dealt_with_but_can_be_backed_away_from(bedchamber):
    bedchamber.do("@fix reaction 4", "@meet pantry-goblin")
    assert bedchamber.say("search the bed")["error"] == "refused"
    assert bedchamber.do("south")["place"] == "landing"
    assert bedchamber.view.meeting is None


@pytest.mark.parametrize(("second_thought", "turns"), [(4, 0), (7, 1)])
def test_an_uncertain_band_makes_up_its_mind_when_ignored(bedchamber, second_thought, turns):
    bedchamber.do(f"@fix reaction 7 {second_thought}", "@meet pantry-goblin")
    assert bedchamber.turns("search the bed") == turns


def test_hiding_in_a_dungeon_takes_a_turn_and_burns_no_light(bedchamber):
    bedchamber.do("@fix reaction 4", "@meet pantry-goblin", "@fix avoid 5")
    light = bedchamber.view.light
    assert bedchamber.turns("hide") == 1
    assert (bedchamber.view.meeting, bedchamber.view.light) == (None, light)


def test_failing_to_hide_lets_the_band_act_first_and_bars_flight_for_a_round(bedchamber):
    bedchamber.do("@set elys.hp 50", "@fix reaction 4", "@meet pantry-goblin", "@fix avoid 6")
    assert bedchamber.do("hide").rolls("attack")
    assert bedchamber.say("flee")["error"] == "refused"


def test_fleeing_in_a_dungeon_leads_back(bedchamber):
    assert bedchamber.do("@meet pantry-goblin", "@fix escape 5", "flee")["place"] == "landing"


def test_fleeing_asks_before_taking_a_way_other_than_the_one_named():
    player = Player('title = "T"\nstart = "a"\nrooms.a.exits.e = "b"\nrooms.b.exits.e = "c"\nrooms.c = {}')
    player.do("east", "@fix reaction 4", "@meet goblin", "@fix escape 1")
    assert (player.say("flee east")["error"], player.last["place"]) == ("question", "b")
    assert player.do("yes")["place"] == "a"


def test_fleeing_in_a_pointcrawl_is_hurrying_and_a_distraction_is_lost(caves):
    caves.do("take the wet crawl", "@meet blind-eel", "@fix escape 4", "@fix lost 6")
    assert caves.turns("drop rations and flee") == 6
    assert (caves.last["place"], len(caves.last.rolls("lost")), caves.carried("rations")) == ("mouth", 1, 2)


def test_a_group_at_its_post_can_be_slipped_past_but_not_robbed():
    player = Player(POST)
    player.do("@fix surprise 12", "@fix avoid 1", "east", "hide")
    assert player.do("take the gold").events("encounter")
    assert player.do("undo", "east")["place"] == "beyond"
