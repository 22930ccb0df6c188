"""A damaged save falls back to a moment that really was, says so, and keeps the damaged file."""

import shutil
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.saving import Trip, contents, files

from soloplunder.errors import UserError
from soloplunder.storage import disk, writer
from soloplunder.storage.bookmarks import Bookmark
from soloplunder.storage.errors import DamagedError, NewerFormatError
from soloplunder.storage.folder import SaveFolder
from soloplunder.storage.loading import load


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A closed save with two generations, and orders in both logs."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(writer, "COMPACT_AFTER_BYTES", 600)
        trip = Trip.begin(tmp_path_factory.mktemp("saves"))
        trip.step(10)
        while trip.keeper.folder.log(newest(trip.keeper.folder)).read_bytes().count(b"\n") != 3:
            trip.step()
        trip.close()
    return trip


@pytest.fixture
def folder(original, tmp_path):
    return SaveFolder(shutil.copytree(original.path, tmp_path / "trip"))


def newest(folder):
    return folder.generations()[0]


def cut(path, length=None):
    content = path.read_bytes()
    path.write_bytes(content[: len(content) // 2 if length is None else length])


def test_a_log_cut_at_any_byte_keeps_every_whole_line(original, folder):
    log = folder.log(newest(folder))
    content = log.read_bytes()
    for length in range(len(content)):
        log.write_bytes(content[:length])
        loaded = load(folder)
        assert contents(loaded.state) == original.moments[-1 - content[length:].count(b"\n")]
        assert loaded.lost == (content[:length][-1:] not in (b"", b"\n"))


def test_a_snapshot_cut_anywhere_loses_nothing(original, folder):
    path = folder.snapshot(newest(folder))
    content = path.read_bytes()
    for length in range(0, len(content) - 1, 13):
        path.write_bytes(content[:length])
        loaded = load(folder)
        assert (contents(loaded.state), loaded.damaged, loaded.lost) == (original.moments[-1], [path], False)


def test_even_the_first_snapshot_has_one_to_fall_back_on(tmp_path):
    trip = Trip.begin(tmp_path)
    trip.step(2)
    trip.close()
    cut(trip.keeper.folder.snapshot(newest(trip.keeper.folder)))
    resumed = Trip.resume(trip.path)
    assert (resumed.turn, resumed.news) == (2, ["save-mended"])


@pytest.mark.parametrize(
    ("spoil", "news"),
    [
        (lambda folder: [folder.log(newest(folder))], "save-fell-back"),
        (lambda folder: [folder.snapshot(newest(folder))], "save-mended"),
        (
            lambda folder: [folder.snapshot(newest(folder)), folder.log(folder.generations()[1])],
            "save-fell-back",
        ),
        (lambda folder: list(folder.path.glob("module-*")), "save-mended"),
    ],
    ids=["log", "snapshot", "snapshot and the log before", "module"],
)
def test_damage_is_reported_once_kept_and_left_behind(original, folder, spoil, news):
    spoilt = spoil(folder)
    for path in spoilt:
        cut(path)
    evidence = {path.name: path.read_bytes() for path in spoilt}
    trip = Trip.resume(folder.path)
    assert trip.news == [news]
    assert contents(trip.state) in original.moments
    assert evidence.items() <= files(folder.damaged).items()
    trip.step(3)
    trip.close()
    again = Trip.resume(folder.path)
    assert (again.news, contents(again.state)) == ([], contents(trip.state))


@pytest.mark.parametrize("order", [(0, 2), (0, 0, 1), (1, 0)], ids=["dropped", "repeated", "swapped"])
def test_lines_out_of_place_are_damage(original, folder, order):
    log = folder.log(newest(folder))
    lines = log.read_bytes().splitlines(keepends=True)
    log.write_bytes(b"".join(lines[index] for index in order))
    loaded = load(folder)
    assert loaded.lost
    assert contents(loaded.state) in original.moments


def test_whole_lines_lost_from_a_save_that_was_put_down_are_reported(tmp_path):
    trip = Trip.begin(tmp_path)
    trip.step(2)
    trip.keeper.close(trip.state, Bookmark("Hall", (), 2))
    cut(trip.keeper.folder.log(1), 0)
    assert Trip.resume(trip.path).news == ["save-fell-back"]


def test_a_missing_log_is_reported(folder):
    folder.log(newest(folder)).unlink()
    assert Trip.resume(folder.path).news == ["save-fell-back"]


def test_a_save_past_mending_is_left_as_it_is(folder):
    for serial in folder.generations():
        cut(folder.snapshot(serial))
    before = files(folder.path)
    with pytest.raises(DamagedError, match="all damaged"):
        Trip.resume(folder.path)
    assert files(folder.path) == before


def test_a_newer_format_is_refused_untouched(folder):
    path = folder.snapshot(newest(folder))
    path.write_bytes(path.read_bytes().replace(b"format = 1", b"format = 2"))
    (folder.path / "lock").unlink(missing_ok=True)
    before = files(folder.path)
    with pytest.raises(NewerFormatError, match="newer version"):
        Trip.resume(folder.path)
    assert files(folder.path) == before


def append_sound_line(folder, payload):
    loaded = load(folder)
    with loaded.last_log.open("ab") as log:
        log.write(b"%08x %b\n" % (crc32(payload, loaded.serial + 1), payload))


def test_a_kind_of_record_from_a_newer_version_is_refused_rather_than_dropped(folder):
    append_sound_line(folder, b'["push",[["",{"kind":"airship"}]]]')
    before = files(folder.path)
    with pytest.raises(NewerFormatError):
        Trip.resume(folder.path)
    assert files(folder.path) == before


def test_an_endlessly_nested_line_is_damage(folder):
    append_sound_line(folder, b'["push",[["",{"kind":"clock","x":' + b"[" * 100_000)
    assert load(folder).lost


def test_a_file_past_the_limit_is_refused(folder, monkeypatch):
    monkeypatch.setattr(disk, "MAX_MEGABYTES", 0)
    with pytest.raises(UserError, match="too large"):
        load(folder)


EDITS = st.lists(
    st.tuples(st.integers(0, 9), st.integers(0, 4000), st.integers(0, 300), st.binary(max_size=12)),
    min_size=1,
    max_size=3,
)


def edited(content, start, length, insert):
    start %= len(content) + 1
    return content[:start] + insert + content[start + length :]


def restore(original, folder):
    for name, content in files(original.path).items():
        (folder.path / name).write_bytes(content)


def test_fuzzed_files_give_a_true_moment_or_a_message(original, folder):
    paths = sorted(path for path in folder.path.iterdir() if path.name != "lock")

    @settings(derandomize=True, max_examples=300, deadline=None)
    @given(EDITS)
    def check(edits):
        restore(original, folder)
        for which, *edit in edits:
            path = paths[which % len(paths)]
            path.write_bytes(edited(path.read_bytes(), *edit))
        try:
            loaded = load(folder)
        except UserError:
            return
        assert contents(loaded.state) in original.moments

    check()


def test_fuzzed_files_with_sound_checksums_give_a_state_or_a_message(original, folder):
    path = folder.snapshot(newest(folder))
    body = path.read_bytes().rpartition(b"\n# checksum")[0]
    payload = folder.log(newest(folder)).read_bytes().splitlines()[0][9:]
    pieces = st.sampled_from([b"", b"[", b"]", b"{", b'"', b"'", b"\n", b"1", b"-", b".", b"null", b"\xff"])

    @settings(derandomize=True, max_examples=300, deadline=None)
    @given(st.booleans(), st.integers(0, 4000), st.integers(0, 30), pieces)
    def check(in_log, start, length, insert):
        restore(original, folder)
        if in_log:
            append_sound_line(folder, edited(payload, start, length, insert))
        else:
            forged = edited(body, start, length, insert)
            path.write_bytes(b"%b\n# checksum %08x\n" % (forged, crc32(forged)))
        try:
            loaded = load(folder)
        except UserError:
            return
        assert loaded.serial >= newest(folder)

    check()
