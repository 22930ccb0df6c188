"""The one rule shape: triggers, gates, dice, time and effects."""

import pytest
from support.playing import Player

WORKS = """
title = "Works"
start = "hall"
goal = "Bring out the crown."
party.ann = { class = "fighter", str = 0, dex = 0, wil = 0, hp = 20, items = ["20 torch", "5 gp"] }
items.crown = { value = 500, rules.lift = { on = "take", text = "A bell rings.", set = ["alarm"] } }
items.token = {}
endings.crowned = { title = "Crowned", text = "The crown is yours." }

[rules.relief]
on = "fact"
when = ["alarm"]
after = 2
move = { watch = "hall" }

[rules.home]
on = "leave"
when = ["has crown"]
end = "crowned"

[groups.watch]
members = ["2 guard"]
reaction = "hostile"

[rooms.hall]
items = ["crown"]
exits.east = { to = "cage", door = "portcullis", when = ["raised"], otherwise = "It is down." }
exits.west = { to = "ledge", obstacle = "chasm" }
features.slot.name = "coin slot"
features.slot.rules.pay = { keywords = ["put coin in slot"], gp = -3, items = ["token"], repeat = true }
rules.word = { keywords = ["say swordfish"], when = ["has token"], otherwise = "Not yet.", text = "Welcome." }
rules.heave = { keywords = ["bend bars"], test = "str", difficulty = 9, text = "Bent.", fail.damage = "1" }

[rooms.hall.features.lever]
name = "iron lever"
rules.up = { keywords = ["pull lever"], when = ["not raised"], set = ["raised"], text = "Up.", repeat = true }
rules.down = { keywords = "pull lever", when = ["raised"], clear = ["raised"], text = "Down.", repeat = true }

[rooms.cage]
rules.gas = { on = "enter", save = "str", difficulty = 8, status = "poisoned", text = "Gas." }

[rooms.ledge]

[obstacles.chasm]
name = "deep chasm"
approaches.rope = { keywords = ["swing across"], gear = ["rope"], text = "Over you go." }
"""

CIRCLE = """
title = "Circle"
start = "hall"
rules.tick = { on = "fact", when = ["a"], clear = ["a"], set = ["b"], repeat = true }
rules.tock = { on = "fact", when = ["b"], clear = ["b"], set = ["a"], repeat = true }
rooms.hall.rules.go = { keywords = ["clap"], set = ["a"] }
"""


@pytest.fixture
def player():
    return Player(WORKS)


def test_two_rules_make_a_switch_that_is_no_search(player):
    assert player.say("east").text == "It is down."
    assert [player.do("pull the lever").text for _ in range(3)] == ["Up.", "Down.", "Up."]
    assert player.do("east")["place"] == "cage"


def test_an_alarm_brings_help_two_turns_later(player):
    assert "A bell rings." in player.do("take the crown").text
    assert not player.do("wait").events("encounter")
    assert player.do("@fix surprise 12", "wait").events("encounter")[0]["monster"] == "guard"


def test_a_price_is_paid_or_refused(player):
    player.do("put a coin in the slot")
    assert (player.carried("gp"), player.carried("token")) == (2, 1)
    assert player.say("put a coin in the slot")["error"] == "refused"


def test_a_gift_of_one_thing_never_spends_another():
    player = Player("""
        title = "Yard"
        start = "yard"
        rooms.yard = {}
        [groups.dogs]
        at = "yard"
        members = ["2 wolf"]
        reaction = "indifferent"
        rules.fed = { keywords = ["feed wolves"], spend = ["wine"], text = "They lap it up." }""")
    player.do("@give wine", "@give mirror")
    assert "lap it up" not in player.say("give the mirror to the wolves").text
    assert "lap it up" in player.do("give the wine to the wolves").text


def test_a_shut_gate_gives_the_authors_refusal_and_a_rule_fires_once(player):
    assert player.say("say swordfish").text == "Not yet."
    assert player.do("@give token", "say swordfish").text == "Welcome."
    assert "Welcome" not in player.say("say swordfish").text


def test_a_failed_test_has_its_cost_and_can_be_tried_again(player):
    player.do("@fix test 8", "bend the bars")
    assert player.hero("ann").hp == 19
    assert "Bent." in player.do("@fix test 9", "bend the bars").text


@pytest.mark.parametrize(("natural", "statuses"), [(7, ("poisoned",)), (8, ())])
def test_a_save_avoids_the_effects(player, natural, statuses):
    assert "Gas." in player.do(f"@fix save {natural}", "pull the lever", "east").text
    assert player.hero("ann").statuses == statuses


def test_an_obstacle_takes_the_authors_approach_given_the_gear(player):
    assert player.do("west")["place"] == "hall"
    assert player.say("swing across")["error"] == "refused"
    assert player.do("@give rope", "swing across", "continue")["place"] == "ledge"
    assert player.do("east")["place"] == "hall"


def test_leaving_reaches_the_ending_whose_facts_hold(player):
    assert player.say("leave")["error"] == "question"
    assert player.do("yes") and player.view.ending == "left"
    assert "The crown is yours." in player.do("undo", "take the crown", "leave").text
    assert player.view.ending == "won"


def test_rules_in_a_circle_end_in_an_error_and_change_nothing():
    player = Player(CIRCLE)
    assert player.say("clap").types() == ["rules-circle"]
    assert player.do("wait")["turn"] == 1


def test_what_a_turn_brings_on_takes_no_more_turns():
    assert Player(CIRCLE + 'rules.drip = { on = "turn", repeat = true, turns = 2 }').turns("wait") == 1


def test_giving_an_order_again_answers_yes_to_its_question(player):
    assert [player.say("leave")["error"] for _ in range(2)] == ["question", None]
