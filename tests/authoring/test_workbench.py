"""The author's map, transcripts, live edits and `@why`."""

import re
import shutil
from xml.etree import ElementTree

import pytest
from support.commands import run
from support.playing import BEDCHAMBER, Player

from soloplunder.game.live_edits import LiveEdits
from soloplunder.module.loader import load
from soloplunder.module.source import read_source


@pytest.fixture
def module(tmp_path):
    return shutil.copyfile(BEDCHAMBER, tmp_path / "rooms.toml")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_the_map_shows_secrets_and_keeps_text_as_text(module, tmp_path):
    edit(module, '"Gallery"', '"<script>&"')
    assert run("map", module, "-o", tmp_path / "map.svg", "--runs", 4).status == 0
    svg = ElementTree.parse(tmp_path / "map.svg")
    words = [element.text for element in svg.iter() if element.tag.endswith("text")]
    assert {"Hideaway", "<script>&", "trap: ward"} <= set(words)
    assert sum("secret" in element.get("class", "") for element in svg.iter()) == 1


def test_a_map_replaces_an_earlier_map_and_nothing_else(module, tmp_path):
    assert [run("map", module, "-o", tmp_path / "map.svg").status for _ in range(2)] == [0, 0]
    assert run("map", module, "-o", module).status == 1
    assert module.read_bytes() == BEDCHAMBER.read_bytes()


def test_a_transcript_is_recorded_replayed_and_updated(module):
    assert run("test", module).status == 1
    run("test", module, "--record", "bed", stdin=b"north\n@fix wandering 6\nlook under the bed\nquit\n")
    passed = run("test", module)
    assert passed.status == 0
    assert re.search(r"rooms.toml:\d+: never reached: A corner of parchment", passed.out)
    assert "wet sigh" not in passed.out
    edit(module, "wet sigh", "dry cough")
    failed = run("test", module)
    assert failed.status == 1
    assert [row[0] for row in failed.out.splitlines() if "The mattress comes up" in row] == ["-", "+"]
    assert [run("test", module, *flags).status for flags in (["--update"], [])] == [0, 0]


def test_a_transcript_saved_by_notepad_still_passes(module):
    run("test", module, "--record", "walk", stdin=b"north\n")
    path = module.with_suffix(".transcripts") / "walk.txt"
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", " \r\n").encode("utf-8-sig"))
    assert run("test", module).status == 0


def test_edits_merge_into_the_game_and_a_broken_one_does_not_end_it(module):
    player = Player(module)
    player.game.before_each_line.append(LiveEdits(read_source(module), load))
    player.do("north")
    edit(module, "Oak, banded", "Walnut, banded")
    assert "Walnut" in player.do("x chest").text
    edit(module, 'feature = "chest"', 'feature = "chess set"')
    assert "error[unknown-id]" in player.do("x chest")["asides"]
    assert "Walnut" in player.last.text
    edit(module, 'feature = "chess set"', 'feature = "chest"')
    assert "in play" in player.do("look")["asides"]


def test_why_shows_the_reading_and_each_keywords_verdict():
    reply = Player(BEDCHAMBER).do("north", "@fix wandering 6", "peek beneath the bed", "@why")
    assert reply.text == ""
    assert "search, target bedchamber.bed, position under" in reply["asides"]
    assert '"under bed" matches' in reply["asides"]
    assert '"feel chest" does not match' in reply["asides"]
