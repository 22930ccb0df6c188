"""Naming saves and finding them."""

import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.saving import Trip, files

from soloplunder.errors import UserError
from soloplunder.storage import bookmarks, names, shelf


@pytest.mark.parametrize(
    "name",
    ["", ".", "..", "../out", "a/b", "a\\b", "/abs", "C:x", ".hidden", "-x", "end.", "end ", "a\nb", "a\x00",
     "what?", "CON", "nul.txt", "Com1", "lpt¹", "aux .x", "x" * 49, "a\udc80", "a\u202eb"],
)  # fmt: skip
def test_a_name_that_is_unsafe_anywhere_is_refused_everywhere(tmp_path, name):
    with pytest.raises(UserError, match="cannot name a save"):
        Trip.begin(tmp_path / "saves", name)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["Halla's 2nd try", "módulo", "探検", "यात्रा", "v1.2", "console", "𐌰" * 48])
def test_ordinary_names_in_any_script_will_do(tmp_path, name):
    Trip.begin(tmp_path, name).close()
    assert shelf.find(tmp_path, name).name == name


@pytest.mark.parametrize("again", ["Café", "CAFÉ", "Cafe\u0301"])
def test_names_clash_whatever_their_case_or_accents_encoding(tmp_path, again):
    Trip.begin(tmp_path, "Café").close()
    before = files(tmp_path)
    with pytest.raises(UserError, match="in use"):
        Trip.begin(tmp_path, again)
    assert files(tmp_path) == before
    assert shelf.find(tmp_path, again).name == "Café"


@pytest.mark.parametrize("theirs", ["trip", "trip/notes.txt"])
def test_someone_elses_file_or_folder_is_not_taken_over(tmp_path, theirs):
    (tmp_path / theirs).parent.mkdir(exist_ok=True)
    (tmp_path / theirs).write_text("mine")
    with pytest.raises(UserError, match="in use"):
        Trip.begin(tmp_path)
    assert shelf.newest_first(tmp_path) == []


def test_unnamed_expeditions_are_numbered(tmp_path):
    assert [Trip.begin(tmp_path, None).keeper.name for _ in range(3)] == ["trip", "trip-2", "trip-3"]


@settings(derandomize=True)
@given(st.text() | st.sampled_from(["CON", "...", "x" * 300, "İ" * 60]))
def test_any_title_yields_a_good_name(title):
    assert not names.flaw(next(names.unused(title, [])))


def test_a_save_is_found_by_recency_name_or_path(tmp_path):
    saves = tmp_path / "saves"
    for name, played in (("old", 1000), ("new", 3000), ("middling", 2000)):
        Trip.begin(saves, name).close()
        for file in (saves / name).iterdir():
            os.utime(file, (played, played))
    assert shelf.find(saves, None).name == "new"
    assert shelf.find(tmp_path, str(saves / "old")).name == "old"
    assert shelf.find(tmp_path, str(saves / "old" / "snapshot-1.toml")).name == "old"
    with pytest.raises(UserError, match="new, middling, old"):
        shelf.find(saves, "other")


def test_a_bookmark_lapses_once_the_expedition_goes_on(tmp_path):
    trip = Trip.begin(tmp_path)
    mark = bookmarks.Bookmark("Hall", ("Halla",), 0)
    trip.keeper.close(trip.state, mark)
    assert bookmarks.read(trip.keeper.folder).place == "Hall"
    Trip.resume(trip.path).step()
    assert bookmarks.read(trip.keeper.folder) is None


def test_a_checkout_keeps_its_saves_and_an_installed_copy_uses_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(shelf, "__file__", str(tmp_path / "soloplunder" / "storage" / "shelf.py"))
    (tmp_path / "saves").mkdir()
    assert shelf.default_folder().parts[-2:] == ("soloplunder", "saves")
    (tmp_path / "pyproject.toml").touch()
    assert shelf.default_folder() == tmp_path / "saves"
