"""A crash at any step loses no recorded order; a disk that refuses is reported once, and caught up with."""

import errno
import os
import shutil
from itertools import count
from pathlib import Path

import pytest
from support.saving import Trip, contents

from soloplunder.storage import shelf
from soloplunder.storage.folder import SaveFolder
from soloplunder.storage.loading import load


class Disk:
    """Calls `before` ahead of each change to a file, and between the two halves of each write."""

    def __init__(self, monkeypatch):
        self.before = lambda action: None
        for action in ("replace", "unlink", "mkdir"):
            monkeypatch.setattr(Path, action, self._watched(action, getattr(Path, action)))
        monkeypatch.setattr(SaveFolder, "lock", self._watched("lock", SaveFolder.lock))
        real_open = Path.open

        def watched_open(path, mode="r", *args, **kwargs):
            if "r" in mode:
                return real_open(path, mode, *args, **kwargs)
            self.before("open")
            return HalvingFile(real_open(path, mode, buffering=0), self)

        monkeypatch.setattr(Path, "open", watched_open)

    def _watched(self, action, real):
        def watched(*args, **kwargs):
            self.before(action)
            return real(*args, **kwargs)

        return watched

    def refuse(self, code, actions):
        def before(action):
            if action in actions:
                raise OSError(code, os.strerror(code))

        self.before = before

    def fill(self):
        self.refuse(errno.ENOSPC, {"write", "mkdir"})

    def protect(self):
        self.refuse(errno.EROFS, {"open", "write", "mkdir", "replace", "unlink", "lock"})

    def mend(self):
        self.before = lambda action: None


class HalvingFile:
    def __init__(self, file, disk):
        self._file, self._disk = file, disk

    def write(self, content):
        half = self._file.write(content[: len(content) // 2])
        self._disk.before("write")
        return half + self._file.write(content[half:])

    def __getattr__(self, name):
        return getattr(self._file, name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._file.close()


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


def test_a_crash_between_any_two_steps_loses_no_recorded_order(tmp_path, disk, short_logs):
    trip = Trip.begin(tmp_path / "saves")
    crashes = []

    def crash(_):
        copy = tmp_path / str(len(crashes))
        shutil.copytree(trip.path, copy, ignore=shutil.ignore_patterns("lock"))
        crashes.append((copy, trip.moments[-2:]))

    disk.before = crash
    trip.step(12)
    trip.keeper.take_up(load(trip.keeper.folder).source, "Trip")
    trip.step(2)
    disk.mend()
    assert len(crashes) > 40
    for copy, recorded_or_next in crashes:
        resumed = Trip.resume(copy)
        assert contents(resumed.state) in recorded_or_next
        resumed.step(7)
        assert resumed.on_disk() == contents(resumed.state)


def test_a_crash_as_an_expedition_begins_leaves_a_save_or_a_free_name(tmp_path, disk):
    (saves := tmp_path / "saves").mkdir()
    copies = []
    disk.before = lambda _: copies.append(
        shutil.copytree(saves, tmp_path / str(len(copies)), ignore=shutil.ignore_patterns("lock"))
    )
    Trip.begin(saves)
    disk.mend()
    listed = [bool(shelf.newest_first(copy)) for copy in copies]
    assert {*listed} == {True, False}
    for copy, is_listed in zip(copies, listed, strict=True):
        trip = Trip.resume(copy / "trip") if is_listed else Trip.begin(copy)
        trip.step()
        assert trip.on_disk() == contents(trip.state)


def test_one_failure_at_any_step_is_ridden_out(tmp_path, disk, short_logs):
    for failing in range(45):
        calls = count()

        def before(_, calls=calls, failing=failing):
            if next(calls) == failing:
                raise OSError(errno.EIO, "Input/output error")

        disk.before = before
        trip = Trip.begin(tmp_path / str(failing))
        news = trip.news + trip.step(14)
        assert next(calls) > failing
        assert news in ([], ["saving-failed", "saving-again"])
        assert (trip.keeper.name, trip.on_disk()) == ("trip", contents(trip.state))


@pytest.mark.parametrize("trouble", [Disk.fill, Disk.protect])
def test_trouble_in_play_is_reported_once_and_caught_up_with(tmp_path, disk, trouble):
    trip = Trip.begin(tmp_path)
    trip.step(2)
    trouble(disk)
    assert trip.step(3) == ["saving-failed"]
    loaded = load(trip.keeper.folder)
    assert (contents(loaded.state), loaded.damaged) == (trip.moments[2], [])
    disk.mend()
    assert trip.record() == ["saving-again"]
    assert trip.on_disk() == contents(trip.state)


@pytest.mark.parametrize("trouble", [Disk.fill, Disk.protect])
def test_trouble_from_the_start_is_caught_up_with_on_leaving(tmp_path, disk, trouble):
    trouble(disk)
    trip = Trip.begin(tmp_path / "saves")
    assert trip.news + trip.step(3) == ["saving-failed"]
    disk.mend()
    trip.close()
    assert not trip.keeper.trouble
    assert contents(Trip.resume(trip.path).state) == contents(trip.state)


def test_a_read_only_save_can_be_played_and_is_saved_when_it_can_be(tmp_path, disk):
    first = Trip.begin(tmp_path)
    first.close()
    disk.protect()
    trip = Trip.resume(first.path)
    assert trip.news + trip.step(2) == ["saving-failed"]
    disk.mend()
    assert trip.step() == ["saving-again"]
    assert (trip.path, trip.on_disk()) == (first.path, contents(trip.state))


@pytest.mark.parametrize("still_open", [True, False])
def test_catching_up_never_overwrites_what_another_process_saved(tmp_path, disk, still_open):
    disk.protect()
    late = Trip.begin(tmp_path)
    disk.mend()
    other = Trip.begin(tmp_path)
    other.step(5)
    if not still_open:
        other.close()
    assert late.step() == ["saving-elsewhere", "saving-again"]
    assert (late.keeper.name, late.on_disk()) == ("trip-2", contents(late.state))
    assert other.on_disk() == contents(other.state)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let open files be deleted")
def test_a_save_deleted_during_play_is_written_again_on_leaving(tmp_path):
    trip = Trip.begin(tmp_path / "saves")
    shutil.rmtree(tmp_path / "saves")
    trip.step(2)
    trip.close()
    assert contents(Trip.resume(trip.path).state) == contents(trip.state)
