"""A bad module gets file, line, column, cause and fix, for every fault in one run."""

import pytest
from support.modules import codes, errors

from soloplunder.module.diagnostics import ModuleError
from soloplunder.module.loader import load
from soloplunder.module.source import text_source


def test_a_report_shows_the_line_and_the_fix():
    (found,) = errors('[rooms.hall]\nexits.east = { hint = "Café", to = "galery" }\n[rooms.gallery]')
    assert str(found).split("\n") == [
        'module.toml:4:36: error[unknown-id]: there is no place "galery"',
        '    4 | exits.east = { hint = "Café", to = "galery" }',
        "      |                                    ^",
        '  fix: did you mean "gallery"?',
    ]


def test_every_fault_is_reported_once_and_in_order():
    found = errors("""\
        [rooms.hall]
        name = “Hall”
        size = [10, -1]
        descripton = "Bare."
        exits.N = { door = true }
        items = ["torch",
                 "unicorn"]
        [room.crypt]
        light = True
        [groups.g]
        at = "crypt"
        [paths.p]
    """)
    assert [(one.line, one.problem.code) for one in found] == [
        (4, "curly-quotes"),
        (5, "bad-value"),
        (6, "unknown-key"),
        (7, "missing-key"),
        (9, "unknown-id"),
        (10, "unknown-key"),
        (11, "syntax"),
        (14, "missing-key"),
    ]


@pytest.mark.parametrize(
    ("line", "code", "fix"),
    [
        ("name = Great Hall", "missing-quotes", 'write "Great Hall"'),
        ("items = [torch, pole]", "missing-quotes", 'write "torch"'),
        ("wandering = { chance = 1-in-6 }", "missing-quotes", 'write "1-in-6"'),
        ("secrets.s.trap = { damage = 2d6, save = 'dex' }", "missing-quotes", 'write "2d6"'),
        ('name = "Hall”', "curly-quotes", "straight quotes"),
        ("name = ‘Hall’", "curly-quotes", "straight quotes"),
        ("name = “The King’s Hall”", "curly-quotes", "straight quotes"),
        ('name = "Hall', "unclosed", 'end it with "'),
        ('description = """Bare.', "unclosed", '"""'),
        ('items = ["torch" "pole"]', "unclosed", "commas"),
        ('items = ["torch", "pole"', "unclosed", "]"),
        ('exits.up = { to = "hall"', "unclosed", "}"),
        ('items = "torch", "pole"', "syntax", '["torch", "pole"]'),
        ('name = "The "Great" Hall"', "syntax", '\\"'),
        ('name = "Hall\\West"', "syntax", "backslash"),
        ('name: "Hall"', "syntax", "="),
        ('name\u00a0= "Hall"', "syntax", "ordinary space"),
        ("// a comment", "syntax", "#"),
        ("```", "syntax", "delete"),
        ('exits.up = { to = "hall", door = True }', "syntax", "write true"),
        ("name =", "syntax", "give one"),
        ("[rooms.great hall]", "syntax", "great-hall"),
        ("[rooms.hall]", "repeated", "id of its own"),
        ("light = false", "repeated", "keep one"),
        ('start = "hall"', "unknown-key", "above the first"),
        ('north = "hall"', "unknown-key", "exits.north"),
        ("doors.up = 'hall'", "unknown-key", '"exits"'),
        ('exits.up = { to = "hall", hint = "A "hush" there.", door = true }', "syntax", '\\"'),
        ('ambience = ["They say "no", twice.", "Drip."]', "syntax", '\\"'),
        ("name = 'The king's hall'", "syntax", "both ends"),
        ("morale = 7", "unknown-key", "monsters"),
        ('shape = "rund"', "bad-value", '"round"'),
        ('features = ["bed"]', "bad-value", "[rooms.hall.features.ID]"),
    ],
)
def test_a_slip_is_explained_at_its_line(line, code, fix):
    (found,) = errors(f"[rooms.hall]\nlight = true\n{line}\n\n[rooms.crypt]\n")
    assert (found.line, found.problem.code) == (5, code)
    assert fix in found.problem.fix


def test_a_report_never_holds_a_control_character():
    for body in ('"\\u001b[2J" = 1', 'intro = "\x1b[2J"', '[rooms.hall]\nzone = "x" # \u202e\x9b'):
        assert str(errors(body)[0]).replace("\n", "").isprintable()


def test_gaps_and_overlaps_name_their_rolls():
    found = errors(
        '[tables.t]\ndice = "2d6"\nrows = [{ roll = "3-6" }, { roll = "5-7" }, { roll = "10-12" }]'
    )
    assert [one.problem.message for one in found] == [
        "no row answers a roll of 2 on 2d6",
        "no row answers a roll of 8-9 on 2d6",
        "another row also answers a roll of 5-6",
    ]


def test_rooms_regions_and_paths_share_their_ids():
    assert codes(errors("[regions.hall]")) == ["repeated"]


@pytest.mark.parametrize(
    "body",
    [
        '[items.a]\nlike = "a"',
        '[rooms.hall.features]\na.on = "b"\nb.on = "a"',
        '[tables]\na.rows = [{ table = "b" }]\nb.rows = [{ table = "a" }]',
    ],
)
def test_a_circle_is_an_error(body):
    assert codes(errors(body)) == ["circle"]


def test_a_row_under_its_own_heading_is_found():
    (found,) = errors('[[tables.t.rows]]\ntext = "Crows."\n[[tables.t.rows]]\nmonster = "unicorn"')
    assert found.line == 6


def test_an_empty_title_is_a_missing_one():
    with pytest.raises(ModuleError, match='no "title"'):
        load(text_source('title = " "\nstart = "a"\n[rooms.a]'))


def test_in_a_vast_table_a_fault_is_shown_at_its_heading():
    (found,) = errors("[rooms.hall]\n[items.crown]\nweight = -1\n#" + "," * 400_000)
    assert found.line == 4


def test_in_a_large_file_a_fault_is_still_shown_at_its_value():
    items = [
        f"[items.i{n}]\ndescription = '{'a, ' * 100}'\nweight = {-(n in (7, 399))}\n" for n in range(400)
    ]
    found = errors("intro = true\n" + "".join(items))
    assert [(one.line, one.column) for one in found] == [(3, 9), (27, 10), (1203, 10)]
