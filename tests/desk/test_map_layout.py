"""Places get cells that agree with the compass wherever that is possible, and never share one."""

import pytest
from support.charts import chart, dungeon, pointcrawl

from soloplunder.narration.maps.layout import lay_out
from soloplunder.narration.maps.links import links
from soloplunder.world.terms import COMPASS
from soloplunder.world.view import Chart, ChartedPlace, ChartedWay

EVERY_KIND = (*COMPASS, "up", "down", "in", "hatch", "second north door")


def heading(sheet, link):
    (x1, y1), (x2, y2) = sheet.cells[link.start], sheet.cells[link.end]
    return (x2 > x1) - (x2 < x1), (y2 > y1) - (y2 < y1)


@pytest.mark.parametrize("seed", range(20))
def test_a_dungeon_that_fits_a_grid_keeps_every_bearing(seed):
    [sheet] = lay_out(dungeon(seed, 40, directions=tuple(COMPASS) if seed % 2 else tuple(COMPASS)[::2]))
    assert len(sheet.links) >= 39
    assert [link for link in sheet.links if heading(sheet, link) != link.step] == []


@pytest.mark.parametrize("seed", range(20))
def test_every_place_has_a_cell_to_itself_however_careless_the_geometry(seed):
    careless = dungeon(seed, 60, tidy=False, directions=EVERY_KIND if seed % 2 else tuple(COMPASS)[::2])
    sheets = lay_out(careless)
    assert sorted(place for sheet in sheets for place in sheet.cells) == sorted(careless.places)
    for sheet in sheets:
        assert len(set(sheet.cells.values())) == len(sheet.cells)
        assert min(x for x, _ in sheet.cells.values()) == min(y for _, y in sheet.cells.values()) == 0


def test_a_spiral_that_would_run_into_itself_is_given_room():
    [sheet] = lay_out(chart("a east b", "b north c", "c west d", "d south e"))
    assert all(heading(sheet, link) == link.step for link in sheet.links)
    assert sheet.cells["e"] != sheet.cells["a"]


def test_stairs_part_levels():
    sheets = lay_out(
        chart("hall east well", "well down crypt", "crypt down pit", "hall up loft", "crypt west cell")
    )
    assert {tuple(sheet.cells): sheet.level for sheet in sheets} == {
        ("hall", "well"): 0,
        ("crypt", "cell"): 1,
        ("pit",): 2,
        ("loft",): -1,
    }


def test_a_keyed_site_has_its_own_sheet():
    lake = ChartedPlace("lake", "region", "Lake", ways=(ChartedWay("in", "shrine", "porch"),))
    porch = ChartedPlace("porch", "room", "Porch", ways=(ChartedWay("out", "way", "lake"),))
    sheets = lay_out(Chart("porch", {"lake": lake, "porch": porch}))
    assert [(list(sheet.cells), sheet.regions) for sheet in sheets] == [(["lake"], True), (["porch"], False)]


def test_two_ways_between_the_same_places_are_paired_end_to_end():
    found = links(chart("a north b", "a down b", "a hatch b"))
    assert [(link.way.direction, link.back.direction) for link in found] == [
        ("north", "south"),
        ("down", "up"),
        ("hatch", "hatch"),
    ]


def test_pointcrawls_come_out_narrow_with_short_paths():
    sheets = [lay_out(pointcrawl(seed, 12))[0] for seed in range(10)]
    lengths = [
        max(
            abs(one - other)
            for one, other in zip(sheet.cells[link.start], sheet.cells[link.end], strict=True)
        )
        for sheet in sheets
        for link in sheet.links
    ]
    assert sum(length > 1 for length in lengths) <= len(lengths) // 50
    assert max(x for sheet in sheets for x, _ in sheet.cells.values()) <= 4


def test_the_same_chart_is_always_laid_out_alike():
    assert lay_out(pointcrawl(2, 12)) == lay_out(pointcrawl(2, 12))


def test_a_corridor_longer_than_the_recursion_limit():
    [sheet] = lay_out(chart(*(f"r{number} east r{number + 1}" for number in range(3000))))
    assert sheet.cells["r3000"] == (3000, 0)


def test_a_loop_with_sides_of_unequal_length_is_stretched_to_close():
    ways = ("a east b", "b north c", "c north d", "d north e", "e west f", "f west g", "g south a")
    [sheet] = lay_out(chart(*ways))
    assert [link for link in sheet.links if heading(sheet, link) != link.step] == []


def test_a_passage_that_turns_a_corner_puts_its_ends_corner_to_corner():
    bent = chart("a north b", b={"ways": (ChartedWay("west", "way", "a"),)})
    assert lay_out(bent)[0].cells == {"a": (0, 1), "b": (1, 0)}
