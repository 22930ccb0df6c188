"""Kill the game at random moments, and check that it always resumes with every answered order.

    python benchmarks/kill.py [--kills 1000] [--seed 1]

The same orders are played in this process. After a kill the save must hold exactly the State and undo
history that this game had after the last answered order, or at a commit of the one that was under way.
The game is run with a tiny compaction threshold, so that many kills land in a compaction.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from soloplunder.game.game import Game
from soloplunder.game.start import new_state
from soloplunder.module.cache import load_cached
from soloplunder.module.source import read_source
from soloplunder.storage import shelf
from soloplunder.storage.folder import SaveFolder
from soloplunder.storage.loading import load

MODULES = [
    Path(__file__).parents[1] / "tests" / "modules" / name for name in ("bedchamber.toml", "caves.toml")
]
KILLS_AN_EXPEDITION = 10
ORDERS_A_SITTING = 60
ORDERS = [
    "north", "south", "east", "west", "back", "continue", "explore", "search the room", "search the floor",
    "wait", "rest", "look", "listen", "take all", "drop torch", "attack", "flee", "yes", "undo",
    "note a bad air here", "Halla, keep watch",
]  # fmt: skip
GAME = """
import sys
from soloplunder.cli.main import main
from soloplunder.storage import writer
writer.COMPACT_AFTER_BYTES, writer.COMPACT_AFTER_SHARE = 2000, 0
sys.exit(main())
"""


class Witness:
    """Stands in for the Keeper, and notes the State as it is now and after each commit."""

    def __init__(self, state):
        self.moments = [contents(state)]

    def record(self, commit, state):
        self.moments.append(contents(state))
        return []


class Expedition:
    def __init__(self, saves: Path, module: Path, seed: int) -> None:
        self.saves, self.module, self.seed = saves, module, seed
        self.folder = SaveFolder(saves / f"trip-{seed}")
        loaded = load_cached(read_source(module))
        self.twin = Game(loaded, new_state(loaded, seed))
        self.twin.opening()

    def kill_once(self, chance: random.Random) -> str:
        """Play a sitting and kill it. Returns what the game was doing."""
        orders = chance.choices(ORDERS, k=ORDERS_A_SITTING)
        left_before = self._half_compacted()
        replies = self._sit(orders, chance)
        if self.folder.path not in [folder.path for folder in shelf.newest_first(self.saves)]:
            assert not replies, "the opening was answered, but there is no save"
            return "starting"
        doing = "compacting" if self._half_compacted() - left_before else "playing" if replies else "starting"
        for order in orders[: max(replies - 1, 0)]:
            self.twin.play(order)
        witness = self.twin.session.keeper = Witness(self.twin.session.state)
        if 0 < replies <= len(orders):
            self.twin.play(orders[replies - 1])
        saved = load(self.folder).state
        assert contents(saved) in witness.moments, "an answered order is lost"
        self.twin = Game(self.twin.session.module, saved)
        return doing

    def _sit(self, orders: list[str], chance: random.Random) -> int:
        """Returns how many replies, the opening included, were written whole."""
        arguments = ["play", str(self.module), "--seed", str(self.seed), "--name", self.folder.name]
        if not self.folder.is_vacant():
            arguments = ["resume", self.folder.name]
        command = [sys.executable, "-c", GAME, *arguments, "--saves", str(self.saves), "--json"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
            game.stdin.write("".join(order + "\n" for order in orders).encode())
            heard = b""
            if chance.random() < 0.15:
                delay = chance.uniform(0.02, 0.2)
            else:
                heard = b"".join(game.stdout.readline() for _ in range(chance.randint(1, len(orders) // 2)))
                delay = chance.uniform(0, 0.004)
            time.sleep(delay)
            assert game.poll() is None, "the game ended by itself"
            game.kill()
            return (heard + game.stdout.read()).count(b"\n")

    def _half_compacted(self) -> set[Path]:
        """The save's files, if they are not just the two whole generations."""
        files = {*self.folder.numbered(), *self.folder.path.glob("*.tmp")}
        return set() if len(files) == 4 else files


def contents(state):
    return {(type(record), key): record for key, record in state.records()}, list(state.history)


def run(saves: Path, kills: int, seed: int) -> Counter[str]:
    chance = random.Random(seed)
    tally: Counter[str] = Counter()
    for number in range(kills):
        if number % KILLS_AN_EXPEDITION == 0:
            expedition = Expedition(saves, chance.choice(MODULES), number)
        tally[expedition.kill_once(chance)] += 1
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as saves:
        tally = run(Path(saves), args.kills, args.seed)
    moments = ", ".join(f"{times} while {doing}" for doing, times in tally.most_common())
    print(f"{args.kills} kills ({moments}): no answered order was lost.")


if __name__ == "__main__":
    main()
