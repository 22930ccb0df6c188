"""What goes into a save comes out again, however long the expedition and wherever the folder goes."""

import os
import shutil
import tomllib

import pytest
from support.saving import SOURCE, Trip, contents, files

from soloplunder.module.source import text_source
from soloplunder.storage import shelf, snapshot
from soloplunder.storage.errors import TakenError
from soloplunder.storage.keeper import Keeper
from soloplunder.storage.loading import load
from soloplunder.world.records.expedition import Clock, Entry, Setup, Undos
from soloplunder.world.records.places import Visit
from soloplunder.world.state import State


def test_every_step_is_on_disk_before_record_returns(tmp_path, short_logs):
    trip = Trip.begin(tmp_path)
    for _ in range(40):
        assert trip.step() == []
        assert trip.on_disk() == contents(trip.state)


def test_undo_reaches_back_a_hundred_steps_after_a_resume(tmp_path, short_logs):
    trip = Trip.begin(tmp_path)
    trip.step(130)
    trip.close()
    trip = Trip.resume(trip.path)
    while trip.state.undo():
        trip.state.edit(Undos, times=trip.state.get(Undos).times + 1)
        trip.record()
    assert trip.turn == 30
    assert trip.on_disk() == contents(trip.state)


def test_only_two_generations_are_kept_however_often_it_is_resumed(tmp_path, short_logs):
    trip = Trip.begin(tmp_path)
    for _ in range(20):
        trip.step(2)
        trip.close()
        trip = Trip.resume(trip.path)
    generations = trip.keeper.folder.generations()
    assert len(generations) == 2
    assert min(generations) > 20
    assert len(trip.keeper.folder.numbered()) == 4


def test_a_larger_state_is_compacted_less_often(tmp_path, short_logs):
    trip = Trip.begin(tmp_path)
    trip.step(400)
    newest, previous = trip.keeper.folder.generations()
    assert newest - previous > 50


def test_resuming_and_empty_commits_write_nothing(tmp_path):
    trip = Trip.begin(tmp_path)
    trip.step(3)
    trip.close()
    before = files(trip.path)
    resumed = Trip.resume(trip.path)
    assert resumed.record() == []
    resumed.close()
    assert files(trip.path) == before


def test_a_snapshot_is_toml_that_a_person_can_read(tmp_path, short_logs):
    trip = Trip.begin(tmp_path)
    trip.step(10)
    folder = trip.keeper.folder
    document = tomllib.loads(folder.snapshot(folder.generations()[0]).read_text(encoding="utf-8"))
    assert (document["format"], document["title"]) == (1, "Trip")
    assert document["entry"]["1"] == {"turn": 1, "text": "Halla's “step” 1"}


@pytest.mark.parametrize("times", [1, 2000], ids=["readable", "packed"])
@pytest.mark.parametrize(
    "text", ["'''", "\r\n\x00\x7f\x1b", "null", "\n[packed]\njson = '", "\n# checksum 0", "\\'", "\u2028🐉"]
)
def test_no_text_breaks_a_snapshot(tmp_path, text, times):
    trip = Trip.begin(tmp_path)
    trip.state.put(Entry(text=text * times), text)
    trip.record()
    assert trip.on_disk() == contents(trip.state)
    path = tmp_path / "snapshot.toml"
    path.write_bytes(snapshot.encode(trip.keeper.header, trip.state))
    assert tomllib.loads(path.read_bytes().decode())["format"] == 1
    assert contents(snapshot.read(path, "trip")[1]) == contents(trip.state)


def test_half_a_surrogate_pair_does_not_stop_saving(tmp_path, short_logs):
    trip = Trip.begin(tmp_path)
    trip.state.put(Entry(text="a\udc80b"), "note")
    assert trip.record() + trip.step(10) == []
    assert load(trip.keeper.folder).state.get(Entry, "note").text == "a?b"


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"], ids=["as it is", "as text to Windows"])
def test_a_folder_copied_while_open_resumes_under_its_new_name(tmp_path, short_logs, line_end):
    trip = Trip.begin(tmp_path / "here")
    trip.step(12)
    copy = shutil.copytree(trip.path, tmp_path / "there" / "copy", ignore=shutil.ignore_patterns("lock"))
    for file in copy.iterdir():
        file.write_bytes(file.read_bytes().replace(b"\n", line_end))
    resumed = Trip.resume(copy)
    assert (resumed.news, resumed.keeper.name) == ([], "copy")
    assert contents(resumed.state) == contents(trip.state)
    resumed.step(12)
    assert resumed.on_disk() == contents(resumed.state)


def test_an_open_save_cannot_be_resumed_until_it_is_closed(tmp_path):
    trip = Trip.begin(tmp_path)
    with pytest.raises(TakenError, match="open in another terminal"):
        Trip.resume(trip.path)
    trip.close()
    assert Trip.resume(trip.path).news == []


def test_taking_up_a_module_replaces_the_copy(tmp_path):
    trip = Trip.begin(tmp_path)
    edited = text_source(SOURCE.files[SOURCE.main] + "[rooms.cellar]\n")
    trip.keeper.take_up(edited, "Longer Trip")
    trip.step()
    assert load(trip.keeper.folder).source == edited
    assert shelf.title(trip.keeper.folder) == "Longer Trip"
    assert len(list(trip.path.glob("module-*"))) == 1


@pytest.mark.parametrize(("sync", "syncs"), [(True, 3), (False, 0)])
def test_each_step_is_synced_only_when_asked(tmp_path, monkeypatch, sync, syncs):
    trip = Trip.begin(tmp_path, sync=sync)
    calls = []
    monkeypatch.setattr(os, "fsync", calls.append)
    trip.step(3)
    assert len(calls) == syncs


@pytest.mark.parametrize("wrong", [1.5, None, object()], ids=["float", "none", "object"])
def test_a_record_that_could_not_be_read_back_is_reported_and_never_written(tmp_path, wrong):
    trip = Trip.begin(tmp_path)
    trip.step()
    trip.state.edit(Visit, "hall", number=wrong)
    assert trip.record() == ["saving-failed"]
    assert "bug" in trip.keeper.trouble
    assert trip.on_disk() == trip.moments[1]
    trip.state.undo()
    assert trip.record() == ["saving-again"]


def test_two_unhurried_expeditions_that_chose_one_name_are_both_saved(tmp_path):
    keepers = [Keeper.begin(tmp_path, SOURCE, "Trip", unhurried=True) for _ in range(2)]
    first, second = (Trip(keeper, State([("", Setup(seed=7))])) for keeper in keepers)
    assert not list(tmp_path.iterdir())
    assert (first.step(), second.step(2)) == ([], ["saving-elsewhere"])
    assert [load(trip.keeper.folder).state.get(Clock).turn for trip in (first, second)] == [1, 2]
