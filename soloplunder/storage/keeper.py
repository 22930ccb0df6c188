"""The Keeper, which saves an expedition as it is played, and rides out a disk that will not take it."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from soloplunder.module.source import Source
from soloplunder.storage import bookmarks, copies, shelf
from soloplunder.storage.checkpoints import Checkpoints
from soloplunder.storage.disk import write_whole
from soloplunder.storage.errors import TakenError, cause
from soloplunder.storage.folder import SaveFolder
from soloplunder.storage.loading import Loaded, load
from soloplunder.storage.snapshot import Header, HouseRules
from soloplunder.storage.writer import Writer
from soloplunder.world.events import Report
from soloplunder.world.state import Commit, State


class Keeper:
    """Make one with `begin` or `resume`. With `sync`, all that it records has reached the disk itself."""

    def __init__(self, folder: SaveFolder, header: Header, *, sync: bool) -> None:
        self.folder = folder
        self.header = header
        self.source: Source | None = None
        """The version of the module that is being played; None while the save's copy is damaged."""
        self.trouble = ""
        """Why the expedition is not being saved; empty while it is."""
        self.warned_on_quit = False
        self._sync = sync
        self._waiting = False
        self._writer: Writer | None = None
        """None whenever the disk is behind the State."""
        self._damaged: list[Path] = []
        self._last_seen: dict[Path, int] = {}
        self._news: list[Report] = []

    @classmethod
    def begin(
        cls,
        saves: Path,
        source: Source,
        title: str,
        name: str | None = None,
        house_rules: HouseRules | None = None,
        *,
        sync: bool = False,
        unhurried: bool = False,
    ) -> "Keeper":
        """Claim a name for a new expedition. The first `record` saves it.

        An `unhurried` one with no name of the player's is neither locked nor saved until the second: there is
        nothing to lose before an order is given, and the opening need not wait.
        """
        unhurried = unhurried and name is None
        if name is not None:
            folder = shelf.claim(saves, name)
        elif unhurried:
            folder = shelf.unclaimed_like(saves, title)
        else:
            folder = shelf.claim_like(saves, title)
        keeper = cls(folder, Header(title, "", house_rules=house_rules or {}), sync=sync)
        keeper.take_up(source, title)
        keeper._waiting = unhurried
        return keeper

    @classmethod
    def resume(cls, folder: SaveFolder, *, sync: bool = False) -> tuple["Keeper", Loaded]:
        shelf.check_format(folder)
        with suppress(OSError):  # A save that cannot be written to can still be played.
            folder.lock()
        try:
            loaded = load(folder)
        except Exception:
            folder.unlock()
            raise
        with suppress(OSError):
            folder.bookmark.unlink()
        keeper = cls(folder, loaded.header, sync=sync)
        keeper.source, keeper._damaged, keeper._last_seen = loaded.source, loaded.damaged, folder.sizes()
        if loaded.damaged:
            key = "save-fell-back" if loaded.lost else "save-mended"
            files = tuple(path.name for path in loaded.damaged)
            keeper.notify(Report(key=key, details={"files": files, "folder": str(folder.damaged)}))
        elif folder.is_ours:
            with suppress(OSError):
                keeper._writer = Writer.carrying_on(folder, loaded, sync=sync)
        return keeper, loaded

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def checkpoints(self) -> Checkpoints:
        return Checkpoints(self.folder.checkpoints, self.header, sync=self._sync)

    def take_up(self, source: Source, title: str) -> None:
        """Go on with another version of the module. The next `record` saves it, with the whole State."""
        self.source = source
        stamp, _ = copies.encode(source)
        self.header = replace(self.header, title=title, module=stamp, origin=source.origin)
        self._fall_behind()

    def notify(self, *reports: Report) -> None:
        """Have the next `record` pass these on to the player."""
        self._news += reports

    def record(self, commit: Commit, state: State) -> list[Report]:
        """Save a commit that `state` has just made, and return what the player should be told."""
        if self._writer and (commit.changes or commit.history != "keep"):
            try:
                self._writer.write(commit, state)
            except OSError:
                self._fall_behind()
        if not (self._writer or self._waiting):
            self._catch_up(state)
        self._waiting = False
        news, self._news = self._news, []
        return news

    def check(self) -> None:
        """Notice a save that has been deleted during play, so that the next `record` writes it again."""
        if self._writer and not self._writer.is_intact():
            self._fall_behind()

    def close(self, state: State, bookmark: bookmarks.Bookmark | None = None) -> None:
        """Make a last attempt at anything unsaved, and release the save."""
        state.roll_back()
        self.check()
        if not self._writer:
            self._catch_up(state)
        if self._writer and bookmark:
            with suppress(OSError):
                bookmarks.write(self.folder, replace(bookmark, serial=self._writer.serial))
        self.release()

    def release(self) -> None:
        """Let go of the save as it is."""
        self._fall_behind()
        self.folder.unlock()

    def _fall_behind(self) -> None:
        if self._writer:
            with suppress(OSError):
                self._writer.close()
            self._writer = None

    def _catch_up(self, state: State) -> None:
        try:
            self._secure_folder()
            self._keep_damaged_files()
            self._copy_module()
            self._writer = Writer.afresh(self.folder, self.header, state, sync=self._sync)
        except OSError as error:
            if not self.trouble:
                saves = str(self.folder.path.parent)
                self.notify(Report(key="saving-failed", details={"folder": saves, "cause": cause(error)}))
            self.trouble = cause(error)
        else:
            if self.trouble:
                self.notify(Report(key="saving-again"))
            self.trouble, self.warned_on_quit = "", False

    def _secure_folder(self) -> None:
        """Take the lock if it is not held; if someone else has used the folder meanwhile, take another."""
        if self.folder.is_ours:
            return
        self.folder.path.mkdir(parents=True, exist_ok=True)
        with suppress(TakenError):
            self.folder.lock()
            if self.folder.is_vacant() or self.folder.sizes() == self._last_seen != {}:
                return
        self.folder.unlock()
        self.folder, self._damaged = shelf.claim_like(self.folder.path.parent, self.name), []
        self.notify(Report(key="saving-elsewhere", details={"name": self.name}))
        self._secure_folder()

    def _keep_damaged_files(self) -> None:
        for path in filter(Path.is_file, self._damaged):
            self.folder.damaged.mkdir(exist_ok=True)
            kept = self.folder.damaged / path.name
            write_whole(kept, path.read_bytes(), sync=self._sync)
        self._damaged = []

    def _copy_module(self) -> None:
        if self.source and copies.read(self.folder, self.header.module) is None:
            stamp, content = copies.encode(self.source)
            write_whole(self.folder.module(stamp), content, sync=self._sync)
