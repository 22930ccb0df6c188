"""Every example in the authoring manual checks clean, and every transcript in it is true.

A `toml` block that starts with `title` begins a module, and any other adds to it. A `text` block is
played on the module so far: each line that it shows must be in the reply to the order above it.
"""

import re
from pathlib import Path

import pytest
from support.playing import Player

from soloplunder.authoring.check import check
from soloplunder.module.source import text_source

MANUAL = Path(__file__).parents[2] / "docs" / "authoring"
PAGES = {
    name: (MANUAL / f"{name}.md").read_text(encoding="utf-8") for name in ("tutorial", "format", "recipes")
}


def blocks(kind):
    """The module as it stands at each block of this kind, and the block."""
    for page in PAGES.values():
        module = heading = ""
        for title, fence, block in re.findall(r"^## ([^\n]*)|^```(\w+)\n(.*?)^```", page, re.S | re.M):
            heading = title or heading
            if fence == "toml":
                module = block if block.startswith("title") else f"{module}\n{block}"
            if fence == kind:
                yield pytest.param(module, block, id=heading)


@pytest.mark.parametrize(("module", "_block"), list(blocks("toml")))
def test_an_example_has_no_errors(module, _block):
    assert [str(found) for found in check(text_source(module)) if found.problem.severity == "error"] == []


@pytest.mark.parametrize(("module", "transcript"), list(blocks("text")))
def test_a_transcript_is_true(module, transcript):
    player = Player(module)
    for order, *shown in (turn.splitlines() for turn in re.split(r"^> ", transcript, flags=re.M)[1:]):
        reply = player.say(order)
        assert reply["error"] is None or (shown and reply["error"] == "refused"), f"{order}: {reply.text}"
        for line in shown:
            assert line in reply.text, order


@pytest.mark.parametrize(("module", "report"), list(blocks("console")))
def test_the_tutorials_mistake_is_reported_as_shown(module, report):
    broken = text_source(module.replace('feature = "pulpit"', 'feature = "pulpet"'), "chapel.toml")
    assert [str(found) for found in check(broken) if found.problem.severity == "error"] == [report.rstrip()]


@pytest.mark.parametrize(
    ("keyword", "lines"), re.findall(r'^\| `"([a-z ]+)"` \| (?!any)(.*) \|$', PAGES["format"], re.M)
)
def test_a_keyword_answers_to_what_the_manual_says(keyword, lines):
    module = f"""
        title = "Keywords"
        start = "hall"
        party.ada.items = ["pole", "torch"]
        [rooms.hall]
        size = [10, 10]
        features.table.parts = ["leg"]
        secrets.prize = {{ keywords = "{keyword}", reveal = "Found." }}
    """
    for line in lines.split(", "):
        assert Player(module).do("@fix search 2", line).finds() == ["reveal prize"]
