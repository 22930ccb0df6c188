"""Reading a module's files, and no others."""

import pytest
from support.modules import HEAD, codes

from soloplunder.errors import UserError
from soloplunder.module.bundled import bundled, find_module
from soloplunder.module.diagnostics import ModuleError
from soloplunder.module.loader import load
from soloplunder.module.source import read_source


@pytest.fixture
def write(tmp_path):
    (tmp_path / "keep" / "deep").mkdir(parents=True)

    def write(include, **files):
        for name, text in files.items():
            (tmp_path / "keep" / "deep" / f"{name}.toml").write_text(text)
        (tmp_path / "keep" / "keep.toml").write_text(
            f"{HEAD}include = {include}\n[rooms.hall]\nlight = true\n"
        )
        return tmp_path / "keep"

    return write


def refusal(path):
    with pytest.raises(ModuleError) as raised:
        load(read_source(path))
    return raised.value.diagnostics


def test_included_files_join_the_main_one(write):
    folder = write(
        "['deep/a.toml', 'deep\\b.toml']", a='[rooms.a]\nexits.up = "hall"', b="[rooms.hall.features.well]"
    )
    hall = load(read_source(folder)).rooms["hall"]
    assert (hall.exits["down"].to, list(hall.features)) == ("a", ["well"])


def test_a_fault_is_shown_in_its_own_file(write):
    (found,) = refusal(write("'deep/a.toml'", a="\n[rooms.a]\nsize = 3"))
    assert (found.file.endswith("a.toml"), found.line) == (True, 3)


def test_files_may_not_repeat_a_key_or_include_more(write):
    found = refusal(write("'deep/a.toml'", a='include = "b.toml"\nrooms.hall.light = false'))
    assert sorted(codes(found)) == ["include", "repeated"]


def test_nothing_outside_the_folder_is_read(write, tmp_path):
    outside = tmp_path / "outside.toml"
    outside.write_text("[rooms.outside]")
    (tmp_path / "keep" / "link.toml").symlink_to(outside)
    found = refusal(write(f"['../outside.toml', '{outside}', 'link.toml', 'deep', 'none.toml', \"\\u0000\"]"))
    assert codes(found) == ["include"] * 6
    assert all("outside the module's folder" in one.problem.message for one in found[:3])


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"nothing\.toml.*no such file"):
        read_source(tmp_path / "nothing.toml")


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_refused_with_the_cure(tmp_path, encoding):
    path = tmp_path / "m.toml"
    path.write_text(HEAD + 'intro = "Café"', encoding=encoding)
    assert "UTF-8" in refusal(path)[0].problem.fix


def test_bundled_modules_load_by_name():
    for name, path in bundled().items():
        assert find_module(name) == path
        assert load(read_source(path)).title
    assert find_module("elsewhere.toml").name == "elsewhere.toml"
