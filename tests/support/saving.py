"""An expedition with no game in it, for testing saves: a State that counts its steps, and its Keeper."""

from soloplunder.module.source import text_source
from soloplunder.storage.folder import SaveFolder
from soloplunder.storage.keeper import Keeper
from soloplunder.storage.loading import load
from soloplunder.world.records.expedition import Clock, Entry, Setup
from soloplunder.world.state import State

SOURCE = text_source('title = "Trip"\nstart = "hall"\n[rooms.hall]\n')


def contents(state):
    """All that a save must bring back."""
    return {(type(record), key): record for key, record in state.records()}, list(state.history)


def files(path):
    return {str(file.relative_to(path)): file.read_bytes() for file in path.rglob("*") if file.is_file()}


class Trip:
    def __init__(self, keeper, state):
        self.keeper, self.state = keeper, state
        self.moments = []
        self.news = self.record()

    @classmethod
    def begin(cls, saves, name="trip", sync=False):
        return cls(Keeper.begin(saves, SOURCE, "Trip", name, sync=sync), State([("", Setup(seed=7))]))

    @classmethod
    def resume(cls, path):
        keeper, loaded = Keeper.resume(SaveFolder(path))
        if loaded.source is None:
            keeper.take_up(SOURCE, "Trip")
        return cls(keeper, loaded.state)

    @property
    def path(self):
        return self.keeper.folder.path

    @property
    def turn(self):
        return self.state.get(Clock).turn

    def record(self):
        """The keys of what the player is told."""
        commit = self.state.commit()
        self.moments.append(contents(self.state))
        return [report.key for report in self.keeper.record(commit, self.state)]

    def step(self, times=1):
        news = []
        for _ in range(times):
            turn = self.state.edit(Clock, turn=self.turn + 1).turn
            self.state.put(Entry(turn=turn, text=f"Halla's “step” {turn}"), str(turn))
            news += self.record()
        return news

    def close(self):
        self.keeper.close(self.state)

    def on_disk(self):
        return contents(load(SaveFolder(self.path)).state)
