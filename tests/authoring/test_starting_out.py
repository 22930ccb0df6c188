"""`new` and `schema`."""

import json

import jsonschema
import pytest
import tomli
from support.modules import EXAMPLES, codes, whole
from support.playing import Player

from soloplunder.authoring.check import check_file
from soloplunder.authoring.schema import json_schema
from soloplunder.authoring.templates import kinds, template
from soloplunder.cli.main import main
from soloplunder.module.bundled import bundled
from soloplunder.module.loader import load
from soloplunder.module.source import read_source

VALIDATOR = jsonschema.Draft7Validator(json_schema())


@pytest.mark.parametrize("kind", kinds())
def test_a_new_module_has_no_problems(tmp_path, kind):
    assert main(["new", kind, str(tmp_path / "tomb of o'hara")]) == 0
    path = tmp_path / "tomb of o'hara.toml"
    assert codes(check_file(path)) == []
    assert load(read_source(path)).title == "Tomb of O'hara"


def test_new_needs_no_arguments_and_overwrites_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["new"]) == 0
    (tmp_path / "my-dungeon.toml").write_text("mine")
    assert main(["new", "my-dungeon.toml"]) == 1
    assert "already exists" in capsys.readouterr().err
    assert (tmp_path / "my-dungeon.toml").read_text() == "mine"


def test_the_printed_schema_is_valid(capsys):
    assert main(["schema"]) == 0
    schema = json.loads(capsys.readouterr().out)
    jsonschema.Draft7Validator.check_schema(schema)
    assert schema["definitions"]["Room"]["properties"]["size"]["description"].startswith("Feet")


def test_the_schema_accepts_good_modules():
    files = [EXAMPLES / "bedchamber.toml", EXAMPLES / "caves.toml", *bundled().values()]
    for text in [
        *(file.read_text(encoding="utf-8") for file in files),
        *(template(kind, "x") for kind in kinds()),
    ]:
        VALIDATOR.validate(tomli.loads(text))


@pytest.mark.parametrize(
    "body", ["titel = 1", "[rooms.hall]\nsize = [1]", '[party.a]\nclass = "bard"', "[paths.p]"]
)
def test_the_schema_refuses_bad_ones(body):
    assert not VALIDATOR.is_valid(tomli.loads(whole(body)))


WINNING_ORDERS = {
    "dungeon": "@fix wandering 6; lift the sacks; take key; e; prod the floor; e; take all; w; w; leave",
    "pointcrawl": "@fix challenge 1; slope; squeeze; enter hut; take bell; out; go to cave mouth; leave",
}


@pytest.mark.parametrize("kind", kinds())
def test_a_new_module_can_be_played_to_a_win(kind):
    player = Player(template(kind, "new"))
    player.do(*WINNING_ORDERS[kind].split("; "))
    assert player.view.ending == "won"
