"""Files as people save and type them load the same as clean ones."""

import pytest
from support.modules import EXAMPLES, codes, errors, loaded

from soloplunder.module.loader import load
from soloplunder.module.source import read_source, text_source

CLEAN = (EXAMPLES / "bedchamber.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        ("# The two", "\ufeff# The two"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ('"1-in-12"', '"1 in 12"'),
        ('"1-in-12"', '"1/12"'),
        ('"2d6"', '" 2D6 "'),
        ('"1-1"', '"1 – 1"'),
        ('"dex"', '"DEX"'),
        ('at = "west"', 'at = "W"'),
        ("exits.north", "Exits.N"),
        ("[rooms.bedchamber", "[Rooms.BedChamber"),
        ('"pantry-goblin"', '"Pantry Goblins"'),
        ('"pantry-goblin"', '"pantry_goblin"'),
        ('items = ["scrolls"]', 'items = "a bundle of scrolls"'),
        ('exits.east = "gallery"', 'exits.east = { to = "Gallery" }'),
        ("size = [40, 30]", 'size = "40 x 30"'),
        ("size = [40, 30]", 'size = ["40 ft", 30.0]'),
        ("container = true", 'container = "Yes"'),
        ("format = 1", 'format = "1"'),
        ("ancient fireplace", r"ancient\u0007 \tfireplace\u202e"),
    ],
)
def test_another_spelling_gives_the_same_module(tmp_path, usual, other):
    assert usual in CLEAN
    path = tmp_path / "módulo uno.toml"
    path.write_bytes(CLEAN.replace(usual, other).encode())
    assert load(read_source(path)) == load(text_source(CLEAN))


@pytest.mark.parametrize("written", ["NE", "north-east", '"North East"', "north_east"])
def test_a_direction_has_one_spelling(written):
    assert list(loaded(f'[rooms.hall]\nexits.{written} = "b"\n[rooms.b]').rooms["hall"].exits) == [
        "northeast"
    ]


def test_keys_take_hyphens_and_american_spellings():
    module = loaded(
        'rumors = "x"\n[rooms.hall]\nexits.n = { to = "hall", one-way = true }\nfeatures.a.at = "Center"'
    )
    assert module.rumours == ("x",)
    assert module.rooms["hall"].exits["north"].one_way
    assert module.rooms["hall"].features["a"].at == "centre"


@pytest.mark.parametrize(
    ("written", "lot"),
    [
        ("3 torches", "3 torch"),
        ("3 x Torch", "3 torch"),
        ("1 ration", "rations"),
        ("2D6 SP", "2d6 sp"),
        ("1,200 gold pieces", "1200 gp"),
        ("2 rubies", "2 ruby"),
        ("2 short swords", "2 short-sword"),
        ("7 league boots", "boots"),
        ("2 bags of salt", "2 salt"),
    ],
)
def test_a_lot_has_one_spelling(written, lot):
    items = '[items.boots]\nname = "7 league boots"\n[items.salt]\nname = "bag of salt"'
    assert loaded(f'[rooms.hall]\nitems = "{written}"\n{items}').rooms["hall"].items == (lot,)


def test_numbers_serve_as_dice_and_as_ids():
    module = loaded("[rooms.hall]\nexits.north = 2\n[rooms.2]\n[monsters.m]\nhd = 0.5\ndamage = 3")
    assert module.rooms["hall"].exits["north"].to == "2"
    assert (module.monsters["m"].hd, module.monsters["m"].damage) == ("1/2", "3")


def test_a_row_may_be_bare_text():
    assert loaded('[tables.t]\nrows = ["Crows.", "Smoke."]').tables["t"].rows[1].text == "Smoke."


def test_flags_have_one_spelling():
    rule = loaded('[rules.r]\nset = "Gong Rung"\nwhen = "NOT Gong_Rung"').rules["r"]
    assert (rule.set, rule.when) == (("gong-rung",), ("not gong-rung",))


def test_prose_keeps_its_newlines_and_loses_control_characters():
    module = loaded('intro = "a\\u001b[31m\\r\\n\\nb\\u009b"\n[words]\n"x\\u0007" = "y\\u0000"')
    assert (module.intro, module.words) == ("a[31m\n\nb", {"x": ("y",)})


def test_a_lone_surrogate_is_dropped():
    assert loaded('intro = "a\ud800b"').intro == "ab"


def test_two_spellings_of_one_key_are_a_repeat():
    assert codes(errors('[rooms.hall]\nexits.n = "hall"\nexits.north = "hall"')) == ["repeated"]
    assert codes(errors("[rooms.hall]\n[rooms.Hall]")) == ["repeated"]


def test_house_rules_are_tidied_like_the_rest():
    assert loaded('[house-rules.Traps]\nchance = "3 in 6"').house_rules == {"traps": {"chance": "3-in-6"}}
    assert errors("[house_rules.search]\ndificulty = 8")[0].problem.fix == 'did you mean "difficulty"?'
    assert codes(errors('[house_rules.tests]\ndice = "lots"')) == ["bad-notation"]
