"""`import` and `generate` write a file, spoil nothing, and replace nothing unasked."""

import json

import pytest
from support.exports import sound, watabou

from soloplunder.cli.main import main


@pytest.fixture(params=["import", "generate"])
def command(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "shrine.json").write_text(json.dumps(watabou()))
    return {"import": ["import", "shrine.json"], "generate": ["generate", "caves", "--seed", "4"]}[
        request.param
    ]


def test_it_writes_a_module_and_tells_nothing_of_it(command, tmp_path, capsys):
    assert main(command) == 0
    (path,) = tmp_path.glob("*.toml")
    module, said = sound(path.read_text(encoding="utf-8")), capsys.readouterr().out
    assert f"soloplunder play {path.name}" in said
    assert not any(thing.name in said for thing in (*module.rooms.values(), *module.items.values()))


def test_a_file_is_replaced_only_by_force(command, tmp_path, capsys):
    mine = tmp_path / "mine.toml"
    mine.write_text("# my work")
    assert main([*command, "-o", "mine.toml"]) == 1
    assert "--force" in capsys.readouterr().err
    assert mine.read_text() == "# my work"
    assert main([*command, "-o", "mine.toml", "--force"]) == 0
    assert sound(mine.read_text(encoding="utf-8")).goal


@pytest.mark.parametrize("output", [".", "shrine.json/inside.toml"])
def test_a_place_that_cannot_be_written_is_explained(command, output, capsys):
    assert main([*command, "-o", output, "--force"]) == 1
    assert "shrine.json" in (said := capsys.readouterr().err) or "folder" in said


def test_an_export_is_never_replaced_by_its_module(tmp_path):
    export = tmp_path / "shrine.json"
    export.write_text(content := json.dumps(watabou()))
    assert main(["import", str(export), "-o", str(export), "--force"]) == 1
    assert export.read_text() == content
