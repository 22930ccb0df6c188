"""The start screen, answered through standard input."""

import io

import pytest

from soloplunder.terminal.choices import Adventure, Choice, SavedGame
from soloplunder.terminal.start import choose

ADVENTURES = [Adventure("abbey", "The Drowned Abbey", "Wet."), Adventure("tutorial", "First Steps", "Short.")]
UNDER_WAY = SavedGame("abbey-2", "The Drowned Abbey", "Crypt", ("Elys", "Daro"), 14)
WON = SavedGame("first", "First Steps", "Gate", ("Pim",), 30, "won")
WIPED = SavedGame("oops", "First Steps", "Pit", (), 3, "wiped")


@pytest.fixture
def answer(monkeypatch):
    def answering(*lines, saves=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return choose(saves, ADVENTURES, plain=True)

    return answering


def test_a_newcomer_gets_the_tutorial_and_its_party_with_enter_alone(answer, capsys):
    assert answer("", "") == Choice("adventure", "tutorial")
    shown = capsys.readouterr().out
    assert shown.index("First Steps") < shown.index("Short.") < shown.index("The Drowned Abbey")
    assert "\x1b" not in shown


def test_enter_carries_on_with_the_latest_unfinished_expedition(answer, capsys):
    assert answer("", saves=[WON, UNDER_WAY]) == Choice("resume", "abbey-2")
    assert "Elys and Daro, at the crypt, Turn 14" in capsys.readouterr().out


def test_after_the_tutorial_enter_begins_the_next_adventure(answer):
    assert answer("", "", saves=[WON]) == Choice("adventure", "abbey")


def test_a_finished_expedition_is_in_the_full_list(answer):
    assert answer("show all", "1", saves=[WON, UNDER_WAY]) == Choice("resume", "first")


@pytest.mark.parametrize(("typed", "kind"), [("3", "dungeon"), (" 4. ", "caves"), ("CAVES", "caves")])
def test_by_number_or_by_name(answer, typed, kind):
    assert answer(typed, "") == Choice(kind)


def test_a_bad_answer_is_asked_again(answer, capsys):
    assert answer("0", "99", "²", "fresh", "2", "") == Choice("adventure", "abbey")
    assert capsys.readouterr().out.count("from 1 to 4") == 4


@pytest.mark.parametrize("lines", [(), ("q",), ("1", "quit"), ("1", "2", "1")])
def test_leaving_chooses_nothing(answer, lines):
    assert answer(*lines) is None


def test_only_those_who_came_back_can_set_out_again(answer, capsys):
    assert answer("abbey", "survivors", saves=[WIPED, WON]) == Choice(
        "adventure", "abbey", survivors_of="first"
    )
    assert capsys.readouterr().out.count("The survivors of") == 1


def test_rolling_and_naming_a_party(answer, capsys):
    lines = [
        "1",
        "roll",
        "thief",
        "zoë",
        "r",
        "",
        "dwarf",
        "Zoe",
        "R2-D2",
        "x" * 40,
        "Old Tom",
        "",
        "set out",
    ]
    founders = answer(*lines).founders
    assert [(each.character.name, each.character.calling) for each in founders] == [
        ("Zoë", "thief"),
        ("Old Tom", "dwarf"),
    ]
    shown = capsys.readouterr().out
    assert (shown.count("Zoë, thief:"), shown.count("already has"), shown.count("made of letters")) == (
        2,
        1,
        2,
    )


def test_enter_alone_rolls_four_of_different_classes_and_names(answer):
    characters = [each.character for each in answer("1", "2", *[""] * 13).founders]
    assert (
        len({each.calling for each in characters})
        == len({each.name for each in characters})
        == len(characters)
        == 4
    )


@pytest.mark.parametrize("name", ["North", "Search", "Me", "Torch", "Thief", "X", "Undo", "All", "Tom East"])
def test_a_name_that_orders_already_use_is_refused(answer, capsys, name):
    [founder] = answer("1", "roll", "", name, "Tom the Bold", "", "set out").founders
    assert founder.character.name == "Tom the Bold"
    assert "already means something" in capsys.readouterr().out


def test_a_name_that_is_part_of_another_is_refused(answer, capsys):
    founders = answer("1", "roll", "", "Old Tom", "", "", "tom", "Young Tom", "", "set out").founders
    assert [each.character.name for each in founders] == ["Old Tom", "Young Tom"]
    assert "someone called Old Tom" in capsys.readouterr().out
