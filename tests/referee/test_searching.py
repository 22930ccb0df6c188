"""Searching, with the first worked example of the dungeon rules."""

import pytest
from support.playing import Player

VAULT = """
title = "Vault"
start = "vault"
party.ann = { class = "fighter", wil = 0, items = ["9 torch"] }

[rooms.vault]
size = [100, 30]
features.urn = { name = "clay urn", at = "west" }
features.rug = { name = "red rug", at = "centre" }
features.desk = { name = "oak desk", at = "north" }
features.bench = { name = "long bench", at = "south" }
features.idol = { name = "brass idol", at = "east" }
secrets.ring = { feature = "urn", keywords = ["inside urn"], clue = "It rattles.", reveal = "A ring." }
secrets.slab = { at = 95, keywords = ["tap floor"], clue = "A bright nail.", reveal = "A hollow." }
secrets.note = { keywords = ["under desk"], clue = "A white corner shows.", reveal = "A note." }

[rooms.vault.secrets.needle]
feature = "idol"
keywords = ["feel idol"]
reveal = "A needle."
trap = { on = "touch", chance = "always", damage = "1", text = "It pricks." }
"""


@pytest.mark.parametrize(
    ("line", "roll", "finds"),
    [
        ("check around the bed and peek under the mattress", 10, ["reveal scrolls"]),
        ("check around the bed and peek under the mattress", 6, ["reveal scrolls"]),
        ("look around the west side of the room", 10, ["clue scrolls"]),
        ("look around the west side of the room", 6, []),
        ("run my hands over the chest", 10, ["reveal ward"]),
        ("run my hands over the chest", 6, ["partial ward"]),
        ("look around the chest", 10, ["clue ward"]),
        ("look around the chest", 6, []),
    ],
)
def test_the_worked_example(bedchamber, line, roll, finds):
    bedchamber.do(f"@fix search {roll}")
    assert bedchamber.turns(line) == 1
    assert bedchamber.last.finds() == finds
    assert len(bedchamber.last.rolls("search")) == 1


def test_each_point_over_the_difficulty_finds_one_more(bedchamber):
    reply = bedchamber.do("@set daro.speed 120", "@fix search 11", "Daro, search the room")
    assert reply.finds() == ["clue scrolls", "clue button"]


def test_a_targeted_secret_does_not_use_up_the_roll(bedchamber):
    reply = bedchamber.do("@fix search 10", "look under the bed and search the fireplace")
    assert reply.finds() == ["reveal scrolls", "clue button"]


def test_a_search_goes_on_from_where_it_stopped(bedchamber):
    first = bedchamber.do("@fix search 12", "Halla, search the room")
    assert first.finds() == ["clue scrolls"]
    assert first.events("search-left-side")[0]["side"] == "east"
    second = bedchamber.do("Halla, search the room")
    assert second.finds() == ["clue button", "clue ward"]
    assert "search-left-side" not in second.types()


def test_an_unnamed_room_search_is_divided_among_the_free(bedchamber):
    reply = bedchamber.do("@fix search 2", "Halla, keep watch", "search the room")
    assert [roll["actor"] for roll in reply.rolls("search")] == ["elys", "daro"]
    assert bedchamber.view.scene.searched == 1


def test_searchers_are_resolved_against_what_is_still_unnoticed(bedchamber):
    reply = bedchamber.do("@fix search 10", "Elys searches the east side and Daro searches the east side")
    assert reply.finds() == ["clue button", "clue ward"]


def test_searching_again_after_a_partial_reveals(bedchamber):
    assert bedchamber.do("@fix search 2", "feel the chest").finds() == ["partial ward"]
    assert bedchamber.do("search the chest").finds() == ["reveal ward"]


@pytest.mark.parametrize("line", ["search the bed", "pull the parchment", "take the parchment"])
def test_a_clue_makes_the_next_search_targeted(bedchamber, line):
    bedchamber.do("@fix search 10", "search the bed", "@fix search 2")
    assert bedchamber.do(line).finds() == ["reveal scrolls"]


def test_a_guard_stands_until_given_other_work(bedchamber):
    assert bedchamber.turns("Elys, stand guard") == 0
    assert bedchamber.do("search the bed").rolls("search")[0]["actor"] == "daro"
    assert bedchamber.hero("elys").guarding
    bedchamber.do("Elys, search the fireplace")
    assert not bedchamber.hero("elys").guarding


def test_looking_in_a_shut_container_asks_first(bedchamber):
    assert bedchamber.say("look in the chest")["error"] == "question"
    assert not bedchamber.do("no").events("sprung")
    bedchamber.say("look in the chest")
    assert bedchamber.do("@fix save 12", "yes").events("sprung")


def test_more_than_three_spots_take_more_turns():
    player = Player(VAULT)
    assert player.turns("search the urn, the rug, the desk and the bench") == 2


def test_a_keyword_finds_nothing_outside_the_squares_covered():
    player = Player(VAULT)
    player.do("@fix search 2")
    assert [player.do("tap the floor").finds() for _ in range(3)] == [[], [], ["reveal slab"]]


def test_a_secret_with_no_place_is_where_its_keyword_says():
    assert Player(VAULT).do("@fix search 10", "search the desk").finds() == ["clue note"]


@pytest.mark.parametrize(
    ("line", "springs"), [("feel the idol", False), ("tap the idol", False), ("lift the idol", True)]
)
def test_only_handling_springs_a_trap(line, springs):
    assert bool(Player(VAULT).do(line).events("sprung")) is springs


def test_in_the_dark_only_touch_finds(bedchamber):
    bedchamber.do("douse the torch", "@fix search 12")
    assert bedchamber.do("look under the bed").finds() == []
    assert bedchamber.do("feel under the bed").finds() == ["reveal scrolls"]


def test_a_find_that_is_left_behind_is_mentioned_once(bedchamber):
    assert "You leave the bundle of scrolls" in bedchamber.do("look under the bed", "south").text
    assert "You leave" not in bedchamber.do("north", "south").text


def test_a_secret_that_was_not_found_is_not_mentioned_on_leaving(bedchamber):
    assert "scrolls" not in bedchamber.do("@fix search 12", "search the bed", "south").text
