"""What people make of words that their author did not foresee."""

import pytest
from support.playing import Player

TOWN = """
title = "Quay"
start = "quay"
wandering = false

[party.ada]
class = "fighter"
items = ["sword", "bandage", "40 gp"]

[rooms.quay]
description = "Porters stand about."
safe = true
light = true
exits.north = "loft"

[rooms.loft]
light = true

[groups.chandler]
name = "Mrs Oake"
at = "quay"
reaction = "friendly"
greeting = '"Looking for the Harbourmaster? He is up in the loft."'
knows = ["The third stair is rotten."]
sells = ["rope"]
rules.tide = { topics = ["tide"], text = '"It turns at six."' }

[groups.lad]
name = "Col"
at = "loft"
reaction = "friendly"
recruit = { class = "thief" }
"""


@pytest.fixture
def player():
    player = Player(TOWN)
    player.do("talk")
    return player


def test_a_first_question_with_no_answer_gets_the_greeting():
    assert "up in the loft" in Player(TOWN).do("Good morning. You sent for us?").text


@pytest.mark.parametrize("line", ["why is the sky blue?", "we have walked a long way", "thanks", "goodbye"])
def test_unrelated_news_is_not_passed_off_as_an_answer(player, line):
    assert "third stair" not in player.do(line).text
    assert "third stair" in player.do("talk").text


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("any advice?", "third stair"),
        ("has the tide turned?", "at six"),
        ("where is the harbourmaster?", "up in the loft"),
        ("do you have any rope?", "A coil of rope is 1 gp."),
        ("is there a bed to be had?", "rent a room"),
        ("we are sorry to trouble you", "kind of you"),
    ],
)
def test_what_anyone_can_answer(player, line, answer):
    assert answer in player.do(line).text


def test_nobody_answers_for_someone_who_is_not_here(player):
    assert "You could talk to Mrs Oake" in player.say("talk to the bishop").text
    assert player.do("talk to the porters").events("rumour")


def test_a_recruit_who_is_asked_their_price_names_terms(player):
    player.do("north")
    assert "Agreed?" in player.say("Col, how much do you want?").text
    assert "joins" in player.do("it's a deal").text


@pytest.mark.parametrize("line", ["drop the dagger", "drop the tablecloth"])
def test_an_item_does_not_answer_to_another_of_its_family(player, line):
    assert player.say(line)["error"] == "not-here"
