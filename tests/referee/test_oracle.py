"""The oracle, the player's own dice, `why` and hints."""

import pytest
from support.playing import BEDCHAMBER, Player

ROLLED = {f"oracle-{answer}{twist}" for answer in ("yes", "no") for twist in ("", "-and", "-but")}


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("is the chest open?", "known-no"),
        ("is the chest shut?", "known-yes"),
        ("is the chest made of oak?", "known-yes"),
        ("is there a fireplace here?", "known-yes"),
        ("is it night?", "known-no"),
        ("do we have any torches?", "known-yes"),
        ("do we have a boat?", "known-no"),
        ("is the chest trapped?", "withheld"),
        ("is the fireplace trapped?", "withheld"),
        ("is there anything under the bed?", "withheld"),
        ("is there a secret door?", "withheld"),
        ("is there a ladder here?", "unseen"),
        ("does the chest have a lining?", "unseen"),
    ],
)
def test_what_is_known_is_answered_and_what_may_be_hidden_is_not(bedchamber, question, answer):
    reply = bedchamber.do(question)
    assert (reply["actions"], reply.types(), reply["turn"]) == (["ask"], [f"oracle-{answer}"], 0)


def test_any_other_question_is_rolled_once_and_remembered(bedchamber):
    first = bedchamber.do("was the steward a kind man?")
    assert first.types()[-1] in ROLLED
    again = bedchamber.do("undo", "Was the steward a kind man? (very likely)")
    assert (again.types()[-1], again.rolls("oracle")) == (first.types()[-1], [])


@pytest.mark.parametrize(("odds", "yeses"), [("unlikely", 5), ("even", 10), ("likely", 15)])
def test_the_odds_set_how_often_it_says_yes(odds, yeses):
    lines = [(f"@fix oracle {roll}", f"did the steward die rich? {odds}") for roll in range(1, 21)]
    assert sum("yes" in Player(BEDCHAMBER).do(*pair).types()[-1] for pair in lines) == yeses


def test_the_players_dice_are_open_and_no_step_to_undo(bedchamber):
    assert bedchamber.do("@fix player 7", "roll 2d6+1").events("rolled")[0]["total"] == 8
    assert bedchamber.do("undo")["place"] == "landing"
    assert bedchamber.say("roll 5000d6")["error"] == "refused"


def test_a_table_that_would_spoil_reads_like_one_that_does_not_exist(dungeon):
    assert dungeon.say("roll on prowlers").text == dungeon.say("roll on unicorns").text
    assert dungeon.do("roll on twist").events("rolled-on")


def test_inspiration_moves_on(dungeon):
    assert len({dungeon.do("inspire me").text for _ in range(5)}) > 1


def test_why_explains_the_last_ruling_and_shows_only_its_open_rolls(bedchamber):
    bedchamber.do("@fix wandering 1", "@fix reaction 9", "search the bed", "look")
    reply = bedchamber.do("why")
    assert {"why-search", "why-encounter"} <= set(reply.types())
    assert [roll["purpose"] for roll in reply.events("roll")] == ["surprise", "distance", "reaction"]


def test_hints_grow_plainer(bedchamber):
    hints = [bedchamber.do("hint").text for _ in range(3)]
    assert "bed" not in hints[0]
    assert "bed" in hints[1] and "under" not in hints[1]
    assert "under bed" in hints[2]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("is it dark here?", "known-no"),
        ("is the torch lit?", "known-yes"),
        ("is Daro an elf?", "known-no"),
        ("is Daro a dwarf?", "known-yes"),
        ("is the bed on the west side?", "known-yes"),
        ("are we lost?", "known-no"),
        ("does the figurine open a door?", "withheld"),
        ("is the chest safe to open?", "withheld"),
        ("will the chest hurt me?", "withheld"),
        ("would the chest explode?", "withheld"),
        ("is the chest electrified?", "withheld"),
    ],
)
def test_the_dice_never_contradict_the_world(bedchamber, question, answer):
    assert bedchamber.do("x chest", question).types() == [f"oracle-{answer}"]


@pytest.mark.parametrize(
    "question", ["is it cold here?", "did the steward die here?", "is the bed comfortable?"]
)
def test_atmosphere_and_history_are_rolled(bedchamber, question):
    assert bedchamber.do(question).rolls("oracle")
