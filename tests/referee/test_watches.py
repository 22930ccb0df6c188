"""The pointcrawl watch: costs, stages, challenges, rest and getting lost."""

import pytest
from support.playing import Player

WATCH = 12

DEEPS = """
title = "Deeps"
start = "top"
party.ann = { str = 0, dex = 0, wil = 0, hp = 30, items = ["lantern", "12 oil", "5 rations"] }
obstacles.sump = { name = "flooded sump", approaches.dive = { keywords = ["dive"], text = "Through." } }
obstacles.cliff = { name = "sheer cliff" }
traps.snare = { clue = "A taut cord.", reveal = "A snare.", trap = { chance = "always", damage = "1" } }
tables.hazards.rows = [{ text = "Drips." }, { obstacle = "sump" }, { trap = "snare" }]

[regions.top]
challenges = "hazards"
features.door = { name = "carved doorway", leads_to = "tomb" }
secrets.gap = { clue = "A draught.", reveal = "A gap.", keywords = ["feel wall"] }

[regions.bottom]
challenges = "hazards"
watches = 4

[regions.side]
[regions.nook]

[rooms.tomb]
wandering = { chance = "1-in-6", table = "hazards" }

[paths]
slope.between = ["top", "bottom"]
climb = { between = ["top", "side"], obstacle = "cliff" }
crack = { between = ["top", "nook"], secret = "gap" }
chute = { between = ["bottom", "side"], stage = 2 }
"""


@pytest.fixture
def deeps():
    player = Player(DEEPS)
    player.do("@fix challenge 1", "@fix challenge-turn 5", "@fix surprise 12")
    return player


def test_a_path_costs_two_watches_then_one_on_the_table_of_where_it_leads(caves):
    for watches, table in ((2, "deep-water"), (1, "sea-caves")):
        assert caves.turns("take the wet crawl") == watches * WATCH
        assert [roll["table"] for roll in caves.last.rolls("challenge")] == [table] * watches


@pytest.mark.parametrize(
    ("speed", "line", "turns"),
    [
        (60, "take", 36),
        (70, "take", 24),
        (240, "take", 24),
        (120, "hurry along", 12),
        (60, "hurry along", 18),
    ],
)
def test_slowness_adds_a_watch_and_hurrying_halves_the_total(caves, speed, line, turns):
    caves.do(f"@set wren.speed {speed}", "@fix lost 6")
    assert caves.turns(f"{line} the wet crawl") == turns


def test_a_slow_party_pays_its_extra_watch_before_the_first_stage(caves):
    caves.do("@goto lake", "@set wren.speed 60")
    assert [caves.turns("explore") for _ in range(2)] == [2 * WATCH, WATCH]
    assert caves.say("explore")["error"] == "refused"


def test_leaving_by_another_path_explores_or_traverses(caves):
    caves.do("take the wet crawl")
    assert [caves.turns(f"take the {path}") // WATCH for path in ("ledge", "ledge", "crawl")] == [4, 1, 2]


def test_exploring_to_the_end_hints_at_hidden_ways(deeps):
    assert deeps.do("explore").finds() == []
    assert deeps.do("explore").finds() == ["clue gap"]


def test_bypassing_finds_a_way_on_and_leaves_monsters_unaware(deeps, caves):
    deeps.do("take the slope")
    assert deeps.turns("bypass") == 4 * WATCH
    assert [event["id"] for event in deeps.last.events("seen")] == ["chute"]
    caves.do("take the wet crawl", "@fix challenge 6")
    assert caves.do("bypass").events("encounter")[0]["awareness"] == "unaware"


def test_a_half_watch_has_no_challenge_past_its_end(caves):
    caves.do("take the wet crawl", "@fix lost 6", "@fix challenge-turn 7")
    assert not caves.do("hurry along the wet crawl").rolls("challenge")


def test_an_obstacle_stops_the_journey_at_its_turn(deeps):
    stop = deeps.do("@fix challenge 2 1", "take the slope")
    assert (stop["place"], stop["turn"]) == ("slope", 5)
    assert deeps.say("continue")["error"] == "refused"
    assert (deeps.do("dive", "continue")["place"], deeps.last["turn"]) == ("bottom", 2 * WATCH)


def test_turning_back_takes_as_long_as_the_way_out_and_explores_nothing(deeps):
    deeps.do("@fix challenge 2 1", "take the slope")
    assert (deeps.turns("go back"), deeps.last["place"]) == (5, "top")
    assert deeps.turns("take the slope") == 2 * WATCH


def test_going_round_an_obstacle_costs_a_watch(deeps):
    deeps.do("@fix challenge 2 1", "take the slope")
    assert (deeps.do("go around")["place"], deeps.last["turn"]) == ("bottom", 3 * WATCH)


def test_an_approach_that_the_author_did_not_list_gets_a_stated_ruling(deeps):
    deeps.do("take the climb")
    assert deeps.say("climb the cliff").types() == ["ruling-dangerous"]
    deeps.do("@fix climb 2", "yes")
    assert deeps.hero("ann").hp < 30
    deeps.do("@give rope", "@fix climb 6")
    deeps.say("climb the cliff")
    assert deeps.do("yes", "continue")["place"] == "side"


def test_a_senseless_approach_is_refused(deeps):
    deeps.do("take the climb")
    assert deeps.say("burn the cliff")["error"] == "refused"


def test_a_trap_ahead_can_be_risked_or_searched_out(deeps):
    assert not deeps.do("@fix challenge 3 1", "take the slope").events("sprung")
    assert deeps.do("continue").events("sprung")
    assert not deeps.do("undo", "@fix search 10", "search the cord", "continue").events("sprung")


def test_a_feature_leads_into_rooms_where_wandering_stands_in_for_challenges(deeps):
    assert deeps.do("@fix wandering 6", "enter the doorway")["place"] == "tomb"
    waited = deeps.do("wait 12 turns")
    assert (len(waited.rolls("wandering")), waited.rolls("challenge")) == (12, [])
    assert deeps.do("out")["place"] == "top"


def test_fatigue_comes_after_three_watches_and_goes_with_one_of_rest(caves):
    caves.do("take the wet crawl", "explore")
    assert not caves.view.fatigued
    assert caves.do("search the jetty").events("fatigued")
    assert caves.do("rest").events("rested")
    assert not caves.view.fatigued


def test_an_interrupted_rest_goes_on_from_where_it_stopped(caves):
    caves.do("@goto lake", "@fix challenge 6 1", "@fix challenge-turn 8", "@fix reaction 10")
    assert [caves.turns("rest") for _ in range(2)] == [8, 4]
    assert caves.last.events("rested")


def test_a_short_rest_is_heard_as_a_rest_and_takes_only_its_turns(caves):
    assert (caves.turns("rest for half an hour"), caves.last["actions"]) == (3, ["rest"])


def test_a_rest_that_is_cut_short_says_so(caves):
    caves.do("@goto lake", "@fix challenge 6 1", "@fix challenge-turn 11", "@fix reaction 10")
    assert "rest is cut short" in caves.do("rest").text


def test_hiding_says_that_it_costs_a_watch(caves):
    caves.do("take the wet crawl", "@meet blind-eel", "@fix avoid 1")
    assert "lie low for a watch" in caves.do("hide").text


def test_hiding_that_was_interrupted_is_told_when_it_ends(caves):
    caves.do("@goto lake", "@meet blind-eel", "@fix avoid 1", "@fix challenge 6 1", "@fix challenge-turn 6")
    caves.do("@fix reaction 10", "hide")
    assert "come out of hiding" in caves.do("continue").text


def test_rest_when_tired_breaks_a_long_journey(caves):
    caves.do("rest when tired", "take the wet crawl")
    assert caves.turns("take the narrow ledge") == 5 * WATCH
    assert not caves.last.events("fatigued")


@pytest.mark.parametrize(
    ("result", "watches", "place"),
    [(1, 1, "top"), (2, 2, "top"), (3, 2, "top"), (4, 2, "bottom"), (5, 2, "bottom"), (6, 2, "bottom")],
)
def test_being_lost_never_leads_through_a_secret_or_a_barrier(deeps, result, watches, place):
    deeps.do("@fix lost 4", f"@fix lost-result {result}")
    assert (deeps.turns("hurry down the slope"), deeps.last["place"]) == (watches * WATCH, place)
    assert len(deeps.last.rolls("challenge")) == watches
    assert deeps.turns("take the slope") == 2 * WATCH


def test_a_six_comes_out_somewhere_adjacent(caves):
    caves.do("@goto lake", "@fix lost 1", "@fix lost-result 6")
    assert caves.do("hurry along the narrow ledge")["place"] in ("mouth", "roost")


def test_travelling_in_the_dark_risks_getting_lost(caves):
    assert caves.do("douse the lantern", "@fix lost 6", "take the wet crawl").rolls("lost")


def test_a_light_is_lit_on_leaving_daylight():
    player = Player(DEEPS.replace("[regions.top]", "[regions.top]\nlight = true"))
    assert not player.do("@fix challenge 1", "take the slope").rolls("lost")
    assert player.view.light.total_turns == 12 * 24 - 2 * WATCH


def test_a_rest_outlasts_hiding(caves):
    caves.do("@goto lake", "@fix challenge 6 1", "@fix challenge-turn 6", "@fix avoid 1", "rest", "hide")
    assert caves.turns("rest") == 6


def test_being_lost_ends_a_long_errand_and_says_where(caves):
    caves.do(
        "take the wet crawl",
        "take the narrow ledge",
        "douse the lantern",
        "@fix lost 1",
        "@fix lost-result 1",
    )
    reply = caves.do("go to the sea mouth")
    assert (reply["place"], "lost-start" in reply.types()) == ("organ", True)


def test_a_site_is_part_of_the_visit_to_its_region(deeps):
    deeps.do("@fix wandering 6", "take the slope", "take the slope", "enter the doorway", "out")
    assert deeps.turns("take the slope") == WATCH
