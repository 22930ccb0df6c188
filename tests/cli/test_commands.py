"""The command line: choosing a subcommand, its options, and failing with a message."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from support.commands import MODULES, run

from soloplunder.cli import saves
from soloplunder.cli.main import COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command):
    done = run(command, "--help")
    assert done.status == 0
    assert done.out.startswith(f"usage: soloplunder {command}")
    assert run("help", command) == done
    assert command in run("--help").out


def test_version():
    assert run("--version").out.startswith("soloplunder 0.")


def test_an_unknown_command_is_answered_with_the_known_ones():
    done = run("paly", "tutorial")
    assert done.status == 2
    assert "'paly'" in done.err
    assert "play, resume" in done.err


def test_options_may_come_before_the_command(desk):
    desk.play()
    assert json.loads(run("--saves", desk.saves, "--json", "saves").out)[0]["name"] == "trip"


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["play", "nonesuch"], "no file or bundled adventure called 'nonesuch'"),
        (["play", "nonesuch.toml"], "no such file"),
        (["resume"], "no saved expedition"),
        (["resume", "trip"], "no saved expedition called 'trip'"),
        (["journal", "\x1b[2J"], "no saved expedition"),
    ],
)
def test_a_failure_names_its_cause_and_leaves_no_save(desk, args, cause):
    done = desk.run(*args)
    assert (done.status, done.out) == (1, "")
    assert cause in done.err
    assert "\x1b" not in done.err
    assert not desk.saves.exists()


def test_a_broken_module_is_reported_by_line(desk):
    desk.edit('start = "landing"', 'start = "loft"')
    done = desk.run("play", desk.module)
    assert done.status == 1
    assert "rooms.toml:5:" in done.err
    assert not desk.saves.exists()


@pytest.mark.skipif(sys.flags.dev_mode, reason="development mode asks for the traceback")
def test_a_bug_is_a_message_that_says_how_to_report_it(monkeypatch):
    monkeypatch.setattr(saves, "run", lambda args: 1 / 0)
    done = run("saves")
    assert done.status == 1
    assert "ZeroDivisionError" in done.err
    assert "report" in done.err


def test_bundled_adventures_are_listed_and_play_by_name(desk):
    listed = json.loads(run("modules", "--json").out)
    assert "tutorial" in [each["name"] for each in listed]
    for each in listed:
        assert Path(each["path"]).is_file()
        assert f"{each['name']}: {each['title']}" in run("modules").out
    assert desk.run("play", "tutorial", "--json").replies[0]["turn"] == 0


def test_with_no_command_and_no_terminal_the_tutorial_is_played(desk):
    assert (
        desk.run("--json").replies[0]["place"] == desk.run("play", "tutorial", "--json").replies[0]["place"]
    )


@pytest.mark.parametrize("put_down", [True, False], ids=["quit", "killed"])
def test_saves_are_listed_with_where_they_stand(desk, put_down):
    assert "no saved expeditions" in desk.run("saves").out
    desk.play("@fix wandering 6", "north", "wait")
    if not put_down:
        (desk.saves / "trip" / "bookmark.json").unlink()
    [listed] = json.loads(desk.run("saves", "--json").out)
    assert (listed["name"], listed["party"], listed["turn"]) == ("trip", ["Elys", "Daro", "Halla"], 1)
    assert "The Steward's Rooms  Bedchamber, Turn 1" in desk.run("saves").out


def test_an_unreadable_save_does_not_hide_the_others(desk):
    for name in ("sound", "newer", "ruined"):
        desk.play(name=name)
    for name, content in (("newer", "format = 2\n"), ("ruined", "")):
        for snapshot in (desk.saves / name).glob("snapshot-*"):
            snapshot.write_text(content)
    problems = {each["name"]: each.get("problem", "") for each in json.loads(desk.run("saves", "--json").out)}
    assert (problems["sound"], "newer" in problems["newer"], "read" in problems["ruined"]) == ("", True, True)


def test_the_journal_is_printed_or_written_but_never_over_a_file_unasked(desk):
    desk.play("note Daro snores")
    printed = desk.run("journal").out
    assert printed.startswith("# ")
    assert "Daro snores" in printed
    story = desk.folder / "story.md"
    story.write_text("mine")
    assert "--force" in desk.run("journal", "trip", "-o", story).err
    assert story.read_text() == "mine"
    assert desk.run("journal", "trip", "-o", story, "--force").status == 0
    assert story.read_text(encoding="utf-8") == printed


@pytest.mark.parametrize("table", ["search", "house_rules.search"])
def test_house_rules_go_over_the_modules_and_stay_with_the_save(desk, table):
    desk.edit("[wandering]", "[house_rules.search]\ndifficulty = 11\nnotice_difficulty = 3\n[wandering]")
    rules = desk.folder / "mine.toml"
    rules.write_text(f"[{table}]\ndifficulty = 4\n", encoding="utf-8-sig")
    desk.play("@fix wandering 6", options=["--rules", rules])
    rules.unlink()
    replies = desk.resume("search the room", "north", "south", "east")
    rolls = [event for reply in replies for event in reply["events"] if event["type"] == "roll"]
    assert {roll["purpose"]: roll["difficulty"] for roll in rolls}.items() >= {("search", 4), ("notice", 3)}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[search]\ndificulty = 4", "dificulty"),
        ('[search]\ndifficulty = "easy"', "search.difficulty"),
        ("[search\n", "mine.toml:1:"),
        ("house_rules = 3", "mine.toml"),
    ],
)
def test_bad_house_rules_are_refused_by_cause(desk, text, cause):
    (desk.folder / "mine.toml").write_text(text)
    done = desk.run("play", desk.module, "--rules", desk.folder / "mine.toml")
    assert done.status == 1
    assert cause in done.err


def test_a_plain_launch_imports_nothing_heavy(desk):
    desk.play()
    command = [sys.executable, "-X", "importtime", "-m", "soloplunder", "play", desk.module]
    report = subprocess.run(
        [*command, "--saves", desk.saves], input="", capture_output=True, text=True
    ).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "soloplunder.game.game" in imported
    heavy = {"prompt_toolkit", "rich", "rapidfuzz", "toml_rs", "soloplunder.authoring", "importlib.metadata"}
    assert not imported & heavy


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_is_played_whatever_it_is_called_and_outlives_its_file(desk, encoding):
    rects = [{"x": 0, "y": 0, "w": 4, "h": 4}, {"x": 1, "y": 4, "w": 1, "h": 1}]
    doors = [{"x": 1, "y": 4, "dir": {"x": 0, "y": -1}, "type": 3}]
    export = {"title": "Vault of Moths", "story": "Moths.", "rects": rects, "doors": doors, "notes": []}
    desk.module.write_text("\n " + json.dumps(export), encoding=encoding)
    opening = desk.play()[0]
    assert "Vault of Moths" in opening["text"]
    desk.module.unlink()
    assert desk.resume()[0]["place"] == opening["place"]


def test_survivors_set_out_again_without_what_only_their_old_module_knows(desk):
    desk.play(
        "@fix wandering 6", "north", "search under the mattress", "take scrolls", "@goto landing", "leave"
    )
    desk.module = MODULES / "caves.toml"
    _, status, inventory = desk.play("status", "i", name="next", options=["--party-from", "trip"])
    assert ("Halla" in status["text"], "Wren" in status["text"], inventory["error"]) == (True, False, None)


def test_a_newcomer_is_not_taken_for_their_namesake_in_the_adventure(desk):
    desk.play("leave", "yes")
    desk.module = desk.folder / "rescue.toml"
    desk.module.write_text(
        """
        title = "The Rescue"
        start = "gate"
        rooms = { gate = { exits = { north = "cell" } }, cell = {} }
        groups.halla = { at = "cell", members = "commoner" }
        rules.rescued = { on = "fact", when = ["has halla"], text = "She is safe.", end = "won" }
        """
    )
    replies = desk.play("Halla waits", name="next", options=["--party-from", "trip"])
    assert replies[-1]["error"] is None
    assert not any("She is safe." in reply["text"] for reply in replies)


@pytest.mark.parametrize("command", ["saves", "resume"])
def test_a_saves_folder_that_cannot_be_read_is_not_called_empty(desk, monkeypatch, command):
    def refuse(folder):
        raise PermissionError(13, "Permission denied", str(folder))

    desk.play()
    monkeypatch.setattr(Path, "iterdir", refuse)
    done = desk.run(command)
    assert (done.status, done.err) == (1, f"{desk.saves}: permission denied\n")
