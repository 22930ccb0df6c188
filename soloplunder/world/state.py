"""The State of an expedition: records by kind and id, and the changes that undo and saves are made of."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from soloplunder.world.records import KINDS, Record
from soloplunder.world.records.expedition import Entry, Memory, Rolled
from soloplunder.world.records.oracle import LastRuling

R = TypeVar("R", bound=Record)

UNDO_DEPTH = 100
_UNSEEN = frozenset({Rolled, Memory, Entry, LastRuling})


class Change(Struct, frozen=True):
    """One record replaced by another of its kind. A blank record stands for none."""

    id: str
    before: Record
    after: Record


class Commit(Struct, frozen=True):
    """All that one line changed."""

    changes: tuple[Change, ...]
    history: Literal["push", "keep", "pop", "clear"] = "keep"
    """What it does to the undo history."""


_BLANKS: dict[type[Record], Any] = {kind: kind() for kind in KINDS.values()}


class State:
    """Holds only what differs from the module: asking for anything else gives a blank record."""

    def __init__(
        self, records: Iterable[tuple[str, Record]] = (), history: Iterable[tuple[Change, ...]] = ()
    ) -> None:
        self._tables: dict[type[Record], dict[str, Any]] = {kind: {} for kind in _BLANKS}
        self._pending: list[Change] = []
        self._history_move: Literal["pop", "clear"] | None = None
        self.history = deque(history, maxlen=UNDO_DEPTH)
        self.versions = dict.fromkeys(_BLANKS, 0)
        """Rises for a kind whenever one of its records changes, so that what is made from it can be kept."""
        self.version = 0
        """Rises whenever anything changes that a View could show."""
        for record_id, record in records:
            self._tables[type(record)][record_id] = record

    def get(self, kind: type[R], record_id: str = "") -> R:
        record: R = self._tables[kind].get(record_id, _BLANKS[kind])
        return record

    def all(self, kind: type[R]) -> Mapping[str, R]:
        """Every record of a kind, in no order that a rule may depend on."""
        return self._tables[kind]

    def records(self) -> list[tuple[str, Record]]:
        return [pair for table in self._tables.values() for pair in table.items()]

    def put(self, record: Record, record_id: str = "") -> None:
        before = self.get(type(record), record_id)
        if record != before:
            self._pending.append(Change(record_id, before, record))
            self._store(record_id, record)

    def edit(self, kind: type[R], record_id: str = "", /, **fields: Any) -> R:
        record = replace(self.get(kind, record_id), **fields)
        self.put(record, record_id)
        return record

    def mark(self) -> int:
        """A point in this line's changes to roll back to."""
        return len(self._pending)

    def roll_back(self, mark: int = 0) -> None:
        while len(self._pending) > mark:
            change = self._pending.pop()
            self._store(change.id, change.before)
        if not mark:
            self._history_move = None

    def undo(self) -> bool:
        """Take back the last step of the history, if there is one. Commit before undoing again."""
        if not self.history:
            return False
        for change in self.history[-1]:
            self.put(change.before, change.id)
        self._history_move = "pop"
        return True

    def become(self, records: Iterable[tuple[str, Record]], *, forget: bool = False) -> None:
        """Replace every record, as an ordinary change or, with `forget`, as one that ends the history."""
        for record_id, record in self.records():
            self.put(_BLANKS[type(record)], record_id)
        for record_id, record in records:
            self.put(record, record_id)
        if forget:
            self._history_move = "clear"

    def commit(self, *, undoable: bool = True) -> Commit:
        """Close this line's changes, with one Change for each record that ended up different."""
        first: dict[tuple[type[Record], str], Record] = {}
        for change in self._pending:
            first.setdefault((type(change.before), change.id), change.before)
        changes = []
        for (kind, record_id), before in first.items():
            if (after := self.get(kind, record_id)) != before:
                changes.append(Change(record_id, before, after))
            else:
                # Equal dicts may differ in order, and `before` is the one that is saved.
                self._store(record_id, before)
        is_step = undoable and any(not change.after.incidental for change in changes)
        commit = Commit(tuple(changes), self._history_move or ("push" if is_step else "keep"))
        self._pending.clear()
        self._history_move = None
        self._move_history(commit)
        return commit

    def replay(self, commit: Commit) -> None:
        """Apply a commit that was read back from a save."""
        for change in commit.changes:
            self._store(change.id, change.after)
        self._move_history(commit)

    def _move_history(self, commit: Commit) -> None:
        if commit.history == "push":
            self.history.append(tuple([change for change in commit.changes if not change.after.incidental]))
        elif commit.history == "pop" and self.history:
            self.history.pop()
        elif commit.history == "clear":
            self.history.clear()

    def _store(self, record_id: str, record: Record) -> None:
        kind = type(record)
        self.versions[kind] += 1
        self.version += kind not in _UNSEEN
        if record == _BLANKS[kind]:
            self._tables[kind].pop(record_id, None)
        else:
            self._tables[kind][record_id] = record
