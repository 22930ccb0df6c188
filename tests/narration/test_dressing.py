"""Themes, and the dressing that is drawn from them."""

import re
from collections import Counter

import pytest

from soloplunder import data
from soloplunder.referee.dressing import dress
from soloplunder.world import themes
from soloplunder.world.view import Thing

THEMES = data.names("themes")
PLACES = [
    ("room", (10, 10)),
    ("room", (60, 10)),
    ("room", (30, 20)),
    ("room", (60, 60)),
    ("region", (0, 0)),
    ("path", (0, 0)),
]
# What a player would take for a clue, a way out or loot.
TEMPTING = (
    r"\b(glint\w*|gleam\w*|glitter\w*|gold|gems?|jewel\w*|keyhole|lever|trapdoor|draught"
    r"|loose (stone|brick|slab)|rings hollow)\b"
)


def pieces(theme):
    stock = themes.load(theme, "room")
    return (*stock.sights, *stock.roomy, *stock.vast, *stock.narrow, *stock.sounds, *stock.airs)


def dressed(theme="", size=(30, 20), features=(), traces=(), **prose):
    """The dressing of a hundred rooms."""
    return [
        thing
        for n in range(100)
        for thing in dress(1, f"r{n}", "room", theme, size, features, traces, **prose)
    ]


def said(things):
    return themes.words(" ".join(thing.sentence for thing in things))


@pytest.mark.parametrize("theme", THEMES)
def test_any_theme_dresses_any_kind_of_place(theme):
    for kind, size in PLACES:
        things = dress(7, "here", kind, theme, size, (), ())
        assert {"sight", "sound", "air"} <= {thing.tags[0] for thing in things}
        assert all(thing.kind == "dressing" and thing.name and thing.description for thing in things)
        assert len({thing.id for thing in things}) == len(things)
    stock = themes.load(theme, "region")
    assert min(map(len, (stock.going, stock.passing, stock.astray, stock.resting))) >= 3
    assert len(stock.spaces) == (5 if stock.fabrics else 0)


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_is_whole_sentences_that_tempt_nobody(theme):
    sentences = Counter(piece.sentence for piece in pieces(theme))
    assert len(sentences) >= 55
    assert max(sentences.values()) == 1
    for piece in pieces(theme):
        assert re.fullmatch(r"[A-Z].*\.", piece.sentence)
        assert re.fullmatch(r"[A-Z].*\.", piece.description)
        assert not re.search(TEMPTING, piece.sentence, re.IGNORECASE)


@pytest.mark.parametrize("theme", ["village", "forest", "marsh"])
def test_there_are_no_vaults_out_of_doors(theme):
    assert said(dressed(theme)).isdisjoint({"ceiling", "vault", "floor", "echo"})


def test_dressing_depends_on_the_seed_and_nothing_that_was_drawn_before():
    first = dress(1, "hall", "room", "", (30, 30), (), ())
    dress.cache_clear()
    dressed()
    assert dress(1, "hall", "room", "dungeon", (30, 30), (), ()) == first
    assert dress(2, "hall", "room", "", (30, 30), (), ()) != first


def test_what_needs_room_is_kept_out_of_closets_and_passages():
    stock = themes.load("", "room")
    large = {piece.sentence for piece in stock.roomy + stock.vast}
    assert large.isdisjoint(thing.sentence for size in ((10, 10), (60, 10)) for thing in dressed(size=size))
    assert large.intersection(thing.sentence for thing in dressed(size=(60, 60)))


def test_dressing_never_takes_a_features_name():
    webs = Thing("r.webs", "feature", "thick cobweb")
    assert "cobwebs" in {thing.name for thing in dressed()}
    assert "cobwebs" not in {thing.name for thing in dressed(features=(webs,))}


def test_dressing_does_not_contradict_a_name():
    assert {"dust", "cold"} <= said(dressed())
    assert said(dressed(name="Flooded Vault")).isdisjoint({"dust", "dry"})
    assert said(dressed(name="Furnace")).isdisjoint({"cold", "chill"})
    assert said(dressed(name="Crystal Cave")).isdisjoint({"mortar", "brick", "ashlar"})
    assert {thing.tags[0] for thing in dressed(name="Rose Garden")} == {"sound", "air"}


def test_a_name_calls_for_sights_of_its_own():
    assert {"grease", "onion skins"} <= {thing.name for thing in dressed(name="Old Kitchen")}
    assert "grease" not in {thing.name for thing in dressed("village", name="Kitchen")}


def test_an_authors_prose_leaves_little_to_add():
    assert {thing.tags[0] for thing in dressed(description="A bare room.")} == {"sound"}
    assert dressed(description="A bell's note hangs in the silence.") == []
    assert dressed(description="A tent stands by the road.") == []


def test_some_rooms_show_traces_of_what_roams():
    traces = [thing.sentence for thing in dressed(traces=("Fur.", "Dung.")) if "trace" in thing.tags]
    assert set(traces) == {"Fur.", "Dung."}
    assert 20 <= len(traces) <= 50
