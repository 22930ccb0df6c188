"""Random play of every module to hand: no traceback, and no broken invariant.

SOAK_ORDERS sets the number of orders in all.
"""

import os

import pytest
from support.monkey import Monkey, check_invariants, check_thoroughly
from support.playing import MODULES, Player

from soloplunder.authoring.generate import generate
from soloplunder.module.bundled import bundled

ORDERS = int(os.environ.get("SOAK_ORDERS", "8000"))
ORDERS_AN_EXPEDITION = 400
ADVENTURES = {
    **{name: lambda _, path=path: path for name, path in bundled().items()},
    **{path.stem: lambda _, path=path: path for path in sorted(MODULES.glob("*.toml"))},
    **{f"generated-{kind}": lambda seed, kind=kind: generate(kind, seed, 8) for kind in ("dungeon", "caves")},
}


@pytest.mark.parametrize("adventure", ADVENTURES)
def test_random_play(adventure):
    for seed in range(-(-ORDERS // len(ADVENTURES) // ORDERS_AN_EXPEDITION)):
        game = Player(ADVENTURES[adventure](seed), seed).game
        monkey, typed = Monkey(game, seed), []
        if seed % 2:
            # Random walks seldom get far from the start.
            places = [*game.session.module.rooms, *game.session.module.regions]
            game.play(f"@goto {monkey.random.choice(places)}")
        for number in range(ORDERS_AN_EXPEDITION):
            typed.append(monkey.line())
            try:
                check_invariants(game, game.play(typed[-1]))
                if number % 5 == 0:
                    check_thoroughly(game)
            except Exception as error:
                error.add_note(f"seed {seed}, after {typed[-6:]}")
                raise
