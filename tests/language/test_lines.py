"""Every line of lines.txt comes to what it says."""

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
