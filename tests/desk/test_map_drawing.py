"""The map as it is drawn, and as it is put into words."""

from itertools import combinations

import pytest
from msgspec.structs import replace
from support.charts import chart, dungeon, pointcrawl
from support.playing import Player

from soloplunder.narration.maps.page import nearby_page, whole_page
from soloplunder.narration.wrapping import columns
from soloplunder.world.terms import COMPASS
from soloplunder.world.view import ChartedWay, Scene, Thing, Way

ROOM = Scene("", "room", "")


def page(charted, window=(80, 24), *, whole=False, scene=ROOM):
    if whole:
        return whole_page(charted, scene, window)
    return nearby_page(charted, scene, window, len(charted.places))


def text(charted, *args, **options):
    return "\n".join(line.text.rstrip() for line in page(charted, *args, **options))


def test_rooms_doors_stairs_searches_and_the_party():
    ways = (
        ChartedWay("west", "door", "hall", door=True),
        ChartedWay("east", "gate", door=True, locked=True),
        ChartedWay("down", "stair"),
    )
    charted = chart(
        "hall east crypt",
        "hall south well",
        "well east ?",
        here="well",
        hall={"searched": 1},
        crypt={"ways": ways, "searched": 0.5, "clues": ("A draught.",)},
    )
    assert text(charted) == "\n".join(
        [
            "┌──✓───┐     ┌──~─!──┐",
            "│ Hall ├───+─┤ Crypt ├#?",
            "└───┬──┘     └────▼?─┘",
            "    │",
            "╔═══╧══╗",
            "║ Well ╟─?",
            "╚══════╝",
            "Crypt: down, unexplored.",
            "═ you   ? unexplored   + door   # shut fast   ▼ down   ✓ searched or explored",
            "~ partly so   ! open clue",
        ]
    )


def test_regions_show_what_each_path_costs():
    drawn = text(chart("mouth wet crawl lake", "lake sooty flue ?", kind="region"))
    assert [row.strip() for row in drawn.splitlines()].count("2") == 1
    assert "Mouth: the wet crawl (2 watches) to the lake." in drawn
    assert "Lake: the sooty flue (2 watches), unexplored." in drawn


def test_diagonal_and_named_exits_look_different_from_compass_ones():
    assert "╱" in text(chart("hall northeast crypt"))
    assert "╲" in text(chart("hall southeast crypt"))
    named = text(chart("hall hatch crypt"))
    assert "┊" in named
    assert "Hall: hatch to the crypt." in named


def test_only_the_partys_level_is_drawn_until_all_is_asked_for():
    charted = chart("hall east well", "well down crypt", here="crypt")
    nearby, whole = text(charted), text(charted, whole=True)
    assert "one level down" in nearby
    assert "Hall" not in nearby
    assert "That is 1 of the 3 places" in nearby
    assert "│ Hall" in whole
    assert "Well: down to the crypt." in whole


@pytest.mark.parametrize("width", [40, 80, 200])
@pytest.mark.parametrize("seed", range(4))
def test_no_row_is_wider_than_the_window_and_the_party_is_always_shown(seed, width):
    odd = dungeon(seed, 30, tidy=False, directions=(*COMPASS, "north", "east", "down", "hatch"))
    for charted in (dungeon(seed, 30), odd, pointcrawl(seed, 12)):
        for whole in (False, True):
            rows = [line.text for line in page(charted, (width, 24), whole=whole) if line.fixed]
            assert max(map(columns, rows)) <= width
            assert "".join(rows).count("╔") == 1


@pytest.mark.parametrize("width", [40, 80, 200])
def test_the_whole_map_has_a_box_for_every_place(width):
    drawn = text(dungeon(5, 120), (width, 24), whole=True)
    assert drawn.count("┌") + drawn.count("╔") == 120


@pytest.mark.parametrize("seed", range(8))
def test_every_way_gets_a_line_when_the_sheet_is_drawn_whole(seed):
    assert not set("«»") & set(text(dungeon(seed, 30, tidy=False), (400, 24), whole=True))


def test_a_path_that_cannot_be_drawn_short_is_put_in_words():
    regions = ["ash", "bog", "cove", "dell", "eyot"]  # Only four boxes can all be side by side.
    paths = [f"{one} {one}-{other} {other}" for one, other in combinations(regions, 2)]
    drawn = text(chart("gate track ash", *paths, kind="region"), whole=True)
    stubs = drawn.count("«") + drawn.count("»") - drawn.count("» goes further")
    assert 0 < stubs == drawn.count("watches) to") - 1 <= 4


def test_long_words_are_cut_only_when_there_is_no_room_for_them():
    row = chart(*(f"treasury{number} east treasury{number + 1}" for number in range(4)))
    assert "…" not in text(row, (70, 24), whole=True)
    assert "Treasu…" in text(row, (60, 24), whole=True)


@pytest.mark.parametrize("window", [None, (80, 24)])
def test_a_part_of_the_chart_does_not_call_the_ways_out_of_it_unexplored(window):
    whole = chart("hall hatch crypt", "crypt chute pit")
    part = replace(whole, places={each: whole.places[each] for each in ("hall", "crypt")})
    shown = "\n".join(line.text for line in nearby_page(part, ROOM, window, 500))
    assert "unexplored" not in shown
    assert "That is 2 of the 500 places" in shown


def test_a_large_map_is_a_window_that_fits_the_screen():
    lines = page(dungeon(1, 500), (80, 30))
    assert len(lines) <= 30
    assert "of the 500 places you know" in lines[-1].text


def test_wide_and_combining_characters_keep_the_walls_straight():
    charted = chart("a east b", a={"name": "地下の大広間と長い名前の部屋"}, b={"name": "Cafe\u0301 Noir"})
    rows = [line.text for line in page(charted) if line.fixed][:-1]
    assert len(set(map(columns, rows))) == 1
    assert "Cafe\u0301" in "".join(rows)


def test_more_exits_than_a_box_has_ports_are_still_listed():
    drawn = text(chart(*(f"hub door {number} cell{number}" for number in range(12))), whole=True)
    assert all(f"door {number} to" in drawn for number in range(12))


def test_in_words_the_nearest_come_first():
    charted = chart("hall east well", "well down crypt", "crypt north ?", here="crypt", hall={"searched": 1})
    assert text(charted, None).splitlines() == [
        "Crypt (you are here): up to the well; north, unexplored.",
        "Well: west to the hall; down to the crypt.",
        "Hall (searched): east to the well.",
    ]


def test_in_words_a_large_map_is_cut_short_unless_all_is_asked_for():
    assert len(page(dungeon(1, 60), None)) <= 10
    assert len(page(dungeon(1, 60), None, whole=True)) == 60


@pytest.mark.parametrize("window", [None, (80, 24)])
def test_part_of_the_way_along_a_path(window):
    charted = replace(chart("mouth wet crawl lake", "lake flue ?", kind="region"), here="flue")
    back = Thing("flue>back", "exit", "way", way=Way("back", "lake", "Lake", came_by=True))
    drawn = text(charted, window, scene=Scene("flue", "path", "sooty flue", things=(back,)))
    assert drawn.startswith("You are on the sooty flue, part of the way from the lake.")
    assert "Mouth" in drawn


def test_after_a_long_walk_the_map_is_of_the_nearest_places_not_the_newest():
    rooms = "".join(f'rooms.r{number}.exits.east = "r{number + 1}"\n' for number in range(200))
    player = Player(f'title = "Long"\nstart = "r0"\n{rooms}rooms.r200.name = "End"')
    player.do("@fix wandering 6", *["east"] * 200, "@goto r1")
    assert len(player.game.session.chart(10).places) == 10
    drawn = player.say("map").text
    assert all(part in drawn for part in ("R0", "R2", "of the 201 places"))
