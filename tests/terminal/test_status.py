"""The status bar fits any window, and keeps what matters longest."""

import pytest
from msgspec.structs import replace

from soloplunder.narration.wrapping import columns
from soloplunder.terminal.status import status_bar
from soloplunder.world.view import Hero, LightLeft, Scene, View

PARTY = (
    Hero("elys", "Elys", "elf", 1, 6, 6, "up", 120),
    Hero("daro", "Daro", "thief", 1, 8, 8, "up", 60),
    Hero("halla", "Halla", "fighter", 1, 6, 6, "up", 90, guarding=True),
)
VIEW = View("", 1, 2, 1, 560, Scene("b", "room", "Bedchamber"), PARTY, {}, LightLeft("torch", 4, 5, 34))


def bar(view, width):
    return "".join(text for text, _ in status_bar(view, width))


def urgent(view):
    return [text for text, is_urgent in status_bar(view, 200) if is_urgent]


def test_a_wide_window_has_it_all():
    assert bar(VIEW, 120) == (
        " Bedchamber | Day 1, 09:20 | torch 4 Turns, 5 spare | 60' | Elys 6/6  Daro 8/8  Halla 6/6 (guard)"
    )


def test_forty_columns_keep_the_place_the_light_and_the_hit_points():
    assert bar(VIEW, 39) == " Bedchamber | light 34 | E6 D8 H6"


@pytest.mark.parametrize(
    "name", ["Hall", "The Exceedingly Long Gallery of the Nine Drowned Kings", "地下の大広間" * 4]
)
@pytest.mark.parametrize("party", [(), PARTY, PARTY * 4])
def test_it_is_never_wider_than_the_window(name, party):
    view = replace(VIEW, scene=replace(VIEW.scene, name=name), party=party)
    assert [width for width in range(1, 220) if columns(bar(view, width)) > width] == []


def test_wounds_darkness_and_the_last_light_stand_out():
    assert urgent(VIEW) == []
    assert urgent(replace(VIEW, party=(replace(PARTY[0], hp=2),))) == ["Elys 2/6"]
    assert urgent(replace(VIEW, party=(replace(PARTY[0], hp=0, health="down"),))) == ["Elys down"]
    assert urgent(replace(VIEW, light=LightLeft("torch", 1, 0, 1))) == ["torch 1 Turn, 0 spare"]
    assert urgent(replace(VIEW, scene=replace(VIEW.scene, lighting="dark"))) == ["dark"]


def test_a_party_of_five_keeps_its_names_and_the_day_at_eighty_columns():
    view = replace(VIEW, party=(*PARTY, *PARTY[:2]))
    assert bar(view, 79) == " Bedchamber | Day 1 | light 34 | Elys 6  Daro 8  Halla 6*  Elys 6  Daro 8"
