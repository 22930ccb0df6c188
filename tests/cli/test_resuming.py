"""Resuming: in the middle of anything, from a checkpoint, and into an edited module."""

import os
import runpy
import shutil
import sys
from pathlib import Path

import pexpect
import pytest
from support.commands import COMMAND, MODULES, start

QUIET = ("@fix wandering 6", "@fix notice 2")
MIDDLES = {
    "referee's question": ("bedchamber", [*QUIET, "north", "look inside the chest"], ["yes"]),
    "fight": (
        "bedchamber",
        [*QUIET, "@fix attack 1", "@fix reaction 4", "@meet pantry-goblin", "attack"],
        ["attack", "@fix attack off", "fight"],
    ),
    "journey": (
        "caves",
        ["@fix challenge 6 1", "@fix challenge-turn 5", "@fix reaction 12", "take the wet crawl"],
        ["continue", "continue"],
    ),
    "pronoun": ("bedchamber", [*QUIET, "north", "x bed"], ["search under it", "again"]),
}


def told(reply):
    return [event["type"] for event in reply["events"]]


@pytest.mark.parametrize("middle", MIDDLES)
def test_resuming_in_the_middle_has_the_same_future_and_past(desk, middle):
    module, before, after = MIDDLES[middle]
    desk.module = MODULES / f"{module}.toml"
    after = [*after, "undo", "undo", "status"]
    unbroken = desk.play(*before, *after, name="unbroken")
    last = desk.play(*before)[-1]
    assert (last["error"] == "question") == ("question" in middle)
    assert (last["place"] == "crawl") == (middle == "journey")
    resumed = desk.resume(*after)[1:]
    assert resumed[0]["error"] is None
    assert resumed == unbroken[-len(after) :]


def test_a_killed_game_loses_no_answered_order(tmp_path):
    kill = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "kill.py"))
    assert kill["run"](tmp_path, kills=5, seed=1).total() == 5


def test_a_checkpoint_can_be_restored_after_a_resume_and_that_can_be_undone(desk):
    desk.play(*QUIET, "save At the stair", "north", "wait")
    _, restored, undone = desk.resume("restore at THE stair", "undo")
    assert (restored["place"], restored["turn"]) == ("landing", 0)
    assert (undone["place"], undone["turn"]) == ("bedchamber", 1)


def test_a_bare_restore_takes_the_only_checkpoint_or_lists_them(desk):
    replies = desk.play("restore", "save", "north", "restore", "save second", "restore", "restore third")
    assert told(replies[1]) == ["checkpoints-none"]
    assert replies[4]["place"] == "landing"
    for listing in replies[6:]:
        assert listing["error"] == "refused"
        assert "“second”" in listing["text"]
        assert "“turn 0”" in listing["text"]


@pytest.mark.parametrize("name", ["con", "x" * 60, "../../out", "a/b"])
def test_a_checkpoints_name_cannot_do_harm(desk, name):
    desk.play(f"save {name}")
    assert all(path.parent.name == "checkpoints" for path in desk.folder.rglob("out*"))
    assert not [path for path in desk.folder.rglob("*.toml") if path.stem in ("con", "x" * 60, "b")]


def test_a_damaged_checkpoint_is_refused(desk):
    desk.play("save here", "north")
    (desk.saves / "trip" / "checkpoints" / "here.toml").write_text("format = 1\n")
    reply = desk.resume("restore here")[1]
    assert (told(reply), reply["place"]) == (["checkpoint-unreadable"], "bedchamber")


def test_restarting_can_be_undone(desk):
    *_, restarted, undone = desk.play(*QUIET, "north", "wait", "restart", "undo")
    assert (restarted["place"], restarted["turn"]) == ("landing", 0)
    assert (undone["place"], undone["turn"]) == ("bedchamber", 1)


def test_without_undo_there_is_no_way_back(desk):
    desk.play(*QUIET, "north", options=["--no-undo"])
    _, saved, *refused = desk.resume("save", "save here", "restore", "restart", "undo")
    assert told(saved) == ["saved"]
    assert {(reply["error"], reply["place"]) for reply in refused} == {("refused", "bedchamber")}


def test_an_edit_is_offered_but_not_taken_up_unasked(desk):
    desk.play("north")
    desk.edit('name = "Bedchamber"', 'name = "Boudoir"')
    opening = desk.resume()[0]
    assert "--update-module" in opening["text"]
    assert "Boudoir" not in opening["text"]
    assert "Boudoir" in desk.resume(options=["--update-module"])[0]["text"]
    desk.module.unlink()
    opening, undo = desk.resume("undo")
    assert ("Boudoir" in opening["text"], undo["error"]) == (True, "refused")


def test_an_authors_edit_reaches_the_running_game_and_its_save(desk):
    with start("play", desk.module, "--name", "trip", "--saves", desk.saves, "--json", "--author") as game:
        game.stdout.readline()
        desk.edit('name = "Bedchamber"', 'name = "Boudoir"')
        assert b"Boudoir" in game.communicate(b"north\n")[0]
    desk.module.unlink()
    assert "Boudoir" in desk.resume()[0]["text"]


def test_updating_from_an_unedited_module_keeps_the_undo_history(desk):
    desk.play("north")
    assert desk.resume("undo", options=["--update-module"])[1]["place"] == "landing"


def test_a_broken_edit_is_refused_and_the_save_is_as_good_as_ever(desk):
    desk.play("north")
    desk.edit('start = "landing"', "start = ")
    done = desk.run("resume", "--update-module")
    assert (done.status, "rooms.toml:5:" in done.err) == (1, True)
    assert desk.resume()[0]["place"] == "bedchamber"


def test_a_checkpoint_from_before_an_update_is_refitted(desk):
    desk.play(*QUIET, "@goto hallway", "save there", "@goto landing")
    desk.edit("rooms.hallway", "rooms.corridor")
    desk.edit('= "hallway"', '= "corridor"')
    restored = desk.resume("restore there", options=["--update-module"])[1]
    assert (restored["place"], "refit-moved" in told(restored)) == ("landing", True)


def test_a_damaged_copy_of_the_module_is_replaced_from_the_original_or_another(desk):
    def spoil():
        next(desk.saves.glob("trip/module-*")).write_text("{")

    desk.play("north")
    spoil()
    assert "save-mended" in told(desk.resume()[0])
    spoil()
    moved = shutil.move(desk.module, desk.folder / "moved.toml")
    assert "--module FILE" in desk.run("resume").err
    assert desk.resume(options=["--module", moved])[0]["place"] == "bedchamber"


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("answer", "name"), [("y", "Lobby"), ("", "Landing")])
def test_a_terminal_asks_about_an_edit(desk, answer, name):
    desk.play()
    desk.edit('name = "Landing"', 'name = "Lobby"')
    args = [*COMMAND[1:], "resume", "--plain", "--saves", str(desk.saves)]
    with pexpect.spawn(sys.executable, args, encoding="utf-8", timeout=20) as game:
        game.expect_exact("Take up the new version?")
        game.sendline(answer)
        game.expect_exact("\n> ")
        assert name in game.before
