"""What the Game adds to the referee: lines of several orders, undo, authors' commands and surviving bugs."""

import pytest
from support.playing import BEDCHAMBER, Player, module_of

from soloplunder.game.game import Game
from soloplunder.game.start import new_state
from soloplunder.referee import clock


@pytest.fixture
def player():
    player = Player(BEDCHAMBER)
    player.do("@fix wandering 12", "@fix notice 2")
    return player


def test_each_clause_is_bound_just_before_it_runs(player):
    player.do("go north, then look under the mattress and take the scrolls")
    assert player.carried("scrolls") == 1


def test_a_refusal_drops_the_rest_of_the_line_and_says_so(player):
    reply = player.say("go west, then go north")
    assert (reply["error"], reply["place"], reply.types()[-1]) == ("refused", "landing", "rest-dropped")


def test_undo_skips_looks_and_gives_no_second_roll(player):
    first = player.do("north", "search the bed").rolls("search")
    player.do("look", "x chest", "i", "undo")
    assert (player.last["turn"], player.last["place"]) == (0, "bedchamber")
    assert player.do("search the bed").rolls("search") == first


def test_undo_reaches_back_a_hundred_orders_and_never_past_the_start(player):
    assert player.say("undo")["error"] == "refused"
    player.do("@give 30 torch", *["wait"] * 101, *["undo"] * 100)
    assert (player.last["turn"], player.say("undo")["error"]) == (1, "refused")


def test_an_expedition_can_be_begun_without_undo():
    module = module_of(BEDCHAMBER)
    game = Game(module, new_state(module, 1, undo_allowed=False))
    game.opening()
    game.play("north")
    assert game.play("undo").error == "refused"


def test_authors_commands_and_hidden_rolls_are_for_authors():
    module = module_of(BEDCHAMBER)
    game = Game(module, new_state(module, 1))
    game.opening()
    assert game.play("@goto hideaway").error == "refused"
    assert not any(event["type"] == "roll" for event in game.play("search").as_json(author=False)["events"])


@pytest.mark.parametrize(
    "line",
    [
        "@",
        "@fix",
        "@fix search x",
        "@fix search 0",
        "@goto mars",
        "@set elys.speed 0",
        "@set x.hp 1",
        "@meet yeti x",
    ],
)
def test_a_bad_authors_command_is_refused(player, line):
    assert player.say(line)["error"] == "refused"


def test_restart_forgets_fixes_and_pins(player):
    player.do("@set elys.speed 120", "north", "@restart 5")
    assert (player.last["place"], player.hero("elys").speed, player.say("undo")["error"]) == (
        "landing",
        60,
        "refused",
    )


def test_a_bug_takes_its_order_back_and_the_game_goes_on(player, monkeypatch):
    player.do("north")
    with monkeypatch.context() as patch:
        patch.delenv("PYTHONDEVMODE")
        patch.setattr(clock, "end_turn", lambda *_: 1 / 0)
        reply = player.say("search under the mattress")
    assert (reply.types(), reply["turn"]) == (["bug"], 0)
    assert player.do("search under the mattress").finds() == ["reveal scrolls"]


def test_control_characters_never_come_back(player):
    player.do("note \x1b[31mred \ud800 alert\x07")
    assert all(letter.isprintable() or letter == "\n" for letter in player.do("journal").text)


@pytest.mark.parametrize(
    ("line", "reminder"), [("look in the chest", "question-waiting"), ("open", "order-unfinished")]
)
def test_resuming_recalls_a_question(player, line, reminder):
    player.do("north", "@give sack")
    assert player.say(line)["error"] == "question"
    resumed = Game(player.game.session.module, player.game.session.state).opening()
    assert resumed.events[-1].key == reminder
