"""Whatever play puts into the State, the log and the snapshot give back."""

import random
from pathlib import Path

import pytest
from support.playing import module_of
from support.saving import contents

from soloplunder.game.game import Game
from soloplunder.game.start import new_state
from soloplunder.module.source import read_source
from soloplunder.storage.keeper import Keeper
from soloplunder.storage.loading import load

MINE = Path(__file__).parent / "mine.toml"
ORDERS = [
    "go {}", "go {}", "search {}", "take {}", "open {}", "burn {}", "drop {}", "talk to {}", "bribe them",
    "hire them", "attack", "fight", "flee", "hide", "cast light", "continue", "explore", "rest", "yes",
    "is it raining?", "roll 2d6", "hint", "undo", "save here", "restore here", "@meet goblin",
    "@goto gallery",
]  # fmt: skip


@pytest.mark.parametrize("seed", range(3))
def test_random_play_is_saved_exactly(tmp_path, short_logs, seed):
    module, chance = module_of(MINE), random.Random(seed)
    state, keeper = new_state(module, seed), Keeper.begin(tmp_path, read_source(MINE), module.title)
    game = Game(module, state, keeper, author=True)
    game.opening()
    for order in chance.choices(ORDERS, k=80):
        game.play(order.format(chance.choice(list(game.view.things.values())).name))
        assert (keeper.trouble, contents(load(keeper.folder).state)) == ("", contents(state))
