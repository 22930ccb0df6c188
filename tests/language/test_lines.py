"""Every line of lines.txt comes to what it says."""

import re
from pathlib import Path

import pytest
from support.cellar import VIEWS, Talker

from soloplunder.world.orders import Act


def cases():
    for row in Path(__file__).with_name("lines.txt").read_text(encoding="utf-8").splitlines():
        if row.startswith("["):
            view = row.strip("[]")
        elif row and not row.startswith("#"):
            yield view, *row.split(" => ")


@pytest.mark.parametrize(("view", "lines", "expected"), list(cases()))
def test_line(view, lines, expected):
    talker = Talker(VIEWS[view])
    assert [talker.say(line) for line in lines.split(" // ")][-1] == expected


def test_the_lines_reach_every_act():
    reached = set()
    for view, lines, _ in cases():
        talker = Talker(VIEWS[view])
        for line in lines.split(" // "):
            talker.say(line)
            reached |= {order.act for order in talker.orders}
    assert set(Act) - reached == set()


def test_the_manuals_examples_are_understood():
    manual = (Path(__file__).parents[2] / "docs/orders.md").read_text(encoding="utf-8")
    examples = re.findall(r"`([^`]+)`", manual.partition("## Talking")[0].partition("## Looking")[2])
    examples = [re.sub("Halla|Daro|Elys", "Pip", example) for example in examples]
    assert len(examples) > 80
    assert [example for example in examples if "not-understood" in Talker().say(example)] == []
