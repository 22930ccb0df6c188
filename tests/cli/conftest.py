import shutil

import pytest
from support.commands import MODULES, run


class Desk:
    """A module that may be edited, and a folder of saves, with commands that use them."""

    def __init__(self, folder):
        self.folder = folder
        self.saves = folder / "saves"
        self.module = shutil.copy(MODULES / "bedchamber.toml", folder / "rooms.toml")

    def run(self, *args, **streams):
        return run(*args, "--saves", self.saves, **streams)

    def play(self, *lines, options=(), name="trip"):
        """The JSON replies, the opening first."""
        return self._replies("play", self.module, "--seed", 1, "--name", name, *options, lines=lines)

    def resume(self, *lines, options=(), name="trip"):
        return self._replies("resume", name, *options, lines=lines)

    def edit(self, old, new):
        text = self.module.read_text(encoding="utf-8")
        assert old in text
        self.module.write_text(text.replace(old, new), encoding="utf-8")

    def _replies(self, *args, lines):
        done = self.run(*args, "--json", "--author", stdin=lines)
        assert (done.status, done.err) == (0, "")
        return done.replies


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)
