"""The journal, the story made from it, and the recap."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from support.commands import run
from support.playing import BEDCHAMBER, Player

from soloplunder.game import desk
from soloplunder.narration.export import escaped

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
HOSTILE = """
title = "<script>alert(1)</script> # *x*"
goal = "[Click](http://example.com) `now`"
start = "hall"
[rooms.hall]
name = "``` <b>"
"""
QUEST = """
title = "The Bell"
goal = "Ring the bell."
start = "porch"
wandering = false
[party.wren]
class = "thief"
[rooms.porch]
exits = { north = "nave" }
[rooms.nave]
exits = { east = "tower" }
features.font.name = "font"
secrets.coin = { feature = "font", keywords = ["under font"], clue = "Something glints.", reveal = "A coin." }
[rooms.tower]
"""


def test_notes_are_kept_as_typed_and_take_no_time():
    player = Player(BEDCHAMBER)
    assert player.turns("note The statue points EAST, then north!") == 0
    assert "The statue points EAST, then north!" in player.do("journal").text


def test_a_long_journal_shows_its_latest_entries_unless_all_are_asked_for():
    player = Player(BEDCHAMBER)
    player.do(*(f"note number {number}." for number in range(30)))
    latest = player.do("journal").text
    assert "number 29." in latest
    assert "number 3." not in latest
    assert "number 3." in player.do("journal all").text


def test_entries_carry_the_time_at_which_they_were_made():
    player = Player(QUEST)
    player.do("note early", "wait", "wait", "wait", "note late")
    lines = player.do("journal").text.splitlines()
    assert next(line for line in lines if "early" in line).startswith("Day 1, 09:00")
    assert next(line for line in lines if "late" in line).startswith("Day 1, 09:30")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("ab1 \n\\`*_[]()<>&;#|~!-+=.:/$@", min_size=1, max_size=25).filter(str.strip))
def test_any_text_reads_in_markdown_exactly_as_it_is(text):
    opening, inline, _ = MARKDOWN.parse(escaped(text))
    assert opening.type == "paragraph_open"
    assert [(child.type, child.content) for child in inline.children] == [("text", " ".join(text.split()))]


def test_a_module_and_a_note_cannot_put_markup_in_the_story():
    player = Player(HOSTILE)
    player.do("note <img src=x> ![a](b)")
    page = MARKDOWN.render(desk.story(player.game.session))
    assert not any(tag in page for tag in ("<script", "<img", "<a ", "<b>", "<em>"))
    assert page.count("<code") == 1
    assert "&lt;img src=x&gt; ![a](b)" in page


def test_the_story_has_the_goal_the_journal_the_party_and_the_map():
    player = Player(QUEST)
    player.do("north", "look under the font", "note A good start", "wait", "undo")
    story = desk.story(player.game.session)
    assert story.startswith("# The Bell\n")
    for part in (
        "Ring the bell.",
        "## Day 1",
        "> A good start",
        "- Wren, level 1 thief",
        "║ Nave",
        "back: 1.",
    ):
        assert part in story
    assert "Tower" not in story


def test_export_says_where_it_wrote_and_never_overwrites(tmp_path):
    lines = ["note first", "journal export", "note second", "journal export"]
    done = run("play", BEDCHAMBER, "--saves", tmp_path, "--json", stdin=lines)
    first, second = (tmp_path / done.replies[number]["text"].rpartition(" to ")[2] for number in (2, 4))
    assert sorted(tmp_path.glob("*.md")) == sorted({first, second})
    assert "second" not in first.read_text("utf-8")
    assert "second" in second.read_text("utf-8")


def test_an_export_that_cannot_be_written_names_the_cause_and_leaves_no_file(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("soloplunder.storage.disk.write_whole", full)
    reply = run("play", BEDCHAMBER, "--saves", tmp_path, "--json", stdin=["journal export"]).replies[1]
    assert reply["error"] == "refused"
    assert "no space left on device" in reply["text"]
    assert not list(tmp_path.glob("*.md*"))


def test_the_recap_tells_where_who_the_goal_and_the_open_clues():
    player = Player(QUEST)
    player.do("north", "@fix search 12", "search the room", "south")
    text = player.do("recap").text
    for part in (
        "The Bell",
        "Wren (thief",
        "the porch",
        "Ring the bell.",
        "Something glints.",
        "from the nave",
    ):
        assert part in text
    player.do("north", "look under the font")
    assert "Still to follow up" not in player.do("recap").text


def test_the_recap_of_a_finished_expedition_says_so():
    player = Player(QUEST)
    player.say("leave")
    player.say("yes")
    assert "is over" in player.do("recap").text


@pytest.mark.parametrize("line", ["map", "map all", "journal", "recap", "help", "what can I do", "brief"])
def test_the_desk_is_no_step_to_undo(line):
    player = Player(QUEST)
    player.do("north", line)
    assert player.do("undo")["place"] == "porch"


def test_verbose_describes_a_return_in_full():
    player = Player(QUEST)
    player.do("north", "south")
    brief = player.do("north").text
    player.do("verbose", "south")
    assert len(player.do("north").text) > len(brief)
