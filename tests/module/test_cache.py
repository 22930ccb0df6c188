"""The cache of compiled modules is quick, and is never trusted when it is wrong."""

import subprocess
import sys

import pytest
from support.modules import EXAMPLES, whole

from soloplunder.module import cache
from soloplunder.module.loader import load
from soloplunder.module.source import read_source, text_source

SOURCE = read_source(EXAMPLES / "bedchamber.toml")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.FOLDER_VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_hit_gives_the_same_module_without_the_compiler(folder):
    assert cache.load_cached(SOURCE) == cache.load_cached(SOURCE) == load(SOURCE)
    script = (
        "import sys; from soloplunder.module import cache, source;"
        "cache.load_cached(source.read_source(sys.argv[1]));"
        "print([name for name in sys.modules if 'compiling' in name])"
    )
    done = subprocess.run([sys.executable, "-c", script, SOURCE.origin], capture_output=True, text=True)
    assert done.stdout == "[]\n"


def test_an_edit_is_seen(folder):
    assert [cache.load_cached(text_source(whole(f'intro = "{n}"'))).intro for n in "ab"] == ["a", "b"]


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[: len(b) // 2], lambda b: b.replace(b"Oak", b"Elm")]
)
def test_a_damaged_file_is_replaced(folder, damage):
    module = cache.load_cached(SOURCE)
    (file,) = folder.iterdir()
    sound = file.read_bytes()
    file.write_bytes(damage(sound))
    assert cache.load_cached(SOURCE) == module
    assert file.read_bytes() == sound


def test_a_folder_that_cannot_be_written_is_done_without(folder):
    folder.write_text("a file is in the way")
    assert cache.load_cached(SOURCE) == load(SOURCE)


def test_only_the_latest_files_are_kept(folder, monkeypatch):
    monkeypatch.setattr(cache, "FILES_KEPT", 2)
    for number in range(4):
        cache.load_cached(text_source(whole(f'intro = "{number}"')))
    assert len(list(folder.iterdir())) == 2
