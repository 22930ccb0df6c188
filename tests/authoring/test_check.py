"""What `check` finds in a module that loads, and the false alarms that it must not raise."""

import pytest
from support.modules import EXAMPLES, codes, whole

from soloplunder.authoring.check import check, check_file
from soloplunder.cli.main import main
from soloplunder.module.bundled import bundled
from soloplunder.module.source import read_source, text_source

VAULT = "\n[rooms.vault]\n"
KEY = "\n[items.key]\n"


def found(body, severity="error"):
    return [one for one in check(text_source(whole(body))) if one.problem.severity == severity]


@pytest.mark.parametrize("name", ["bedchamber.toml", "caves.toml"])
def test_the_examples_have_no_errors(name):
    assert [one for one in check_file(EXAMPLES / name) if one.problem.severity == "error"] == []


@pytest.mark.parametrize(
    "way_in",
    [
        '[rooms.hall]\nfeatures.well.leads_to = "vault"',
        '[paths.p]\nbetween = ["vault", "hall"]',
        '[rooms.hall.rules.r]\non = "rest"\nmove.party = "vault"',
    ],
)
def test_any_way_in_makes_a_place_reachable(way_in):
    assert found(way_in + VAULT) == []


def test_a_way_that_only_leads_out_does_not():
    assert codes(found(VAULT + 'exits.up = { to = "hall", one_way = true }')) == ["unreachable"]


def test_a_misspelt_exit_is_one_problem_and_hides_no_other():
    assert codes(found('[rooms.hall]\nexits.up = "valt"' + VAULT + "[rooms.lost]")) == [
        "unknown-id",
        "unreachable",
    ]
    assert codes(found('[rooms.hall]\nexits.up = "treasury"' + VAULT)) == ["unknown-id"]


@pytest.mark.parametrize(
    "beyond",
    [
        'items = "key"',
        'secrets.s = { reveal = "A key.", items = "key" }',
        '[groups.g]\nat = "vault"\nitems = "key"',
        'rules.r = { on = "enter", move.key = "party" }',
    ],
)
def test_a_key_behind_its_own_lock_is_found(beyond):
    assert codes(found('[rooms.hall]\nexits.up = { to = "vault", key = "key" }' + VAULT + beyond + KEY)) == [
        "key-behind-lock"
    ]


def test_a_key_locked_in_its_own_chest_is_found():
    assert codes(found('[rooms.hall.features.box]\ncontainer = true\nkey = "key"\nitems = "key"' + KEY)) == [
        "key-behind-lock"
    ]


@pytest.mark.parametrize(
    "more", ['exits.down = "vault"', '[groups.g]\nat = "hall"\nsells = "key"', '[party.ada]\nitems = "key"']
)
def test_a_key_that_can_be_had_is_no_problem(more):
    assert (
        found(f'[rooms.hall]\nexits.up = {{ to = "vault", key = "key" }}\n{more}{VAULT}items = "key"{KEY}')
        == []
    )


def test_a_lock_meant_to_be_picked_is_only_a_warning():
    body = (
        '[rooms.hall]\nexits.up = { to = "vault", key = "key", lock = true }' + VAULT + 'items = "key"' + KEY
    )
    assert found(body) == []
    assert "key-behind-lock" in codes(found(body, "warning"))


def test_a_misspelt_flag_is_one_problem_with_its_fix():
    body = '[rules]\na = { on = "rest", set = "gong-rung" }\nb = { on = "fact", when = "gong-rugn" }'
    assert [one.problem.fix for one in found(body)] == ['did you mean "gong-rung"?']
    assert "unused" not in codes(found(body, "warning"))


ROOM = """
    [rooms.hall]
    description = "Banners hang from the rafters."
    features.bed = { name = "oak bed", aliases = "cot", parts = "canopy" }
    exits.up = { to = "hall", door = "iron hatch" }
    [rooms.hall.secrets.s]
    clue = "A ribbon trails on the floor."
    reveal = "A casket is there."
"""


@pytest.mark.parametrize(
    "keyword",
    [
        "under cot",
        "canopy",
        "pillow",
        "behind banners",
        "tap north wall",
        "feel hatch",
        "pull ribbon",
        "tap floor with pole",
    ],
)
def test_a_keyword_may_name_whatever_is_shown(keyword):
    assert found(f'{ROOM}keywords = "{keyword}"') == []


@pytest.mark.parametrize("keyword", ["behind tapestry", "casket", "under bde"])
def test_a_keyword_may_not_name_what_is_never_shown(keyword):
    assert codes(found(f'{ROOM}keywords = "{keyword}"')) == ["keyword-noun"]


def test_a_rule_may_name_what_is_told_of_elsewhere_or_the_answer_to_a_riddle():
    body = 'intro = "Ring the {}."\n[rules.r]\nkeywords = ["ring gong", "say echo", "pray"]'
    assert "keyword-noun" not in codes(found(body.format("gong"), "warning"))
    assert "keyword-noun" in codes(found(body.format("changes"), "warning"))


@pytest.mark.parametrize(
    ("prose", "spoils"),
    [
        ("A jade crown is under the bed.", True),
        ("Behind the third stone from the left is a gap.", True),
        ("There is a hidden compartment.", True),
        ("Jade tiles crown the stone walls.", False),
    ],
)
def test_prose_that_gives_a_secret_away(prose, spoils):
    secret = 'secrets.s = { reveal = "It lies behind the third stone from the left.", items = "jade-crown" }'
    warnings = codes(found(f'[rooms.hall]\ndescription = "{prose}"\n{secret}\n[items.jade-crown]', "warning"))
    assert ("spoiler" in warnings) == spoils


def test_the_command_fails_on_errors_and_not_on_warnings(tmp_path, capsys):
    path = tmp_path / "m.toml"
    path.write_text(whole('[items."[red]crown"]'))
    assert main(["check", str(path)]) == 0
    assert 'warning[unused]: the item "[red]crown"' in capsys.readouterr().out
    path.write_text(whole(VAULT))
    assert main(["check", str(path)]) == 1
    assert "m.toml:4:1: error[unreachable]" in capsys.readouterr().out


def test_the_command_prints_a_route_only_when_asked(capsys):
    for flags in ([], ["--route"]):
        assert main(["check", str(EXAMPLES / "bedchamber.toml"), *flags]) == 0
        printed = capsys.readouterr().out
        assert "can be won" in printed
        assert ("under bed" in printed) == bool(flags)


@pytest.mark.parametrize("name", bundled())
def test_the_bundled_adventures_are_proven_with_no_warning(name):
    assert [one.problem.code for one in check(read_source(bundled()[name]))] == ["winnable"]
