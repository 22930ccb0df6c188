from pathlib import Path

import pytest
from support.playing import Player

HOLLOW = (Path(__file__).parent / "hollow.toml").read_text(encoding="utf-8")


@pytest.fixture
def hollow():
    """Starts Mill Hollow at a place, with more TOML if need be. Nobody is surprised or notices anything."""

    def start(place="green", more="", seed=1):
        player = Player(HOLLOW + more, seed)
        player.do("@fix surprise 12", "@fix notice 2", "@fix monster-surprise 6", f"@goto {place}")
        return player

    return start
