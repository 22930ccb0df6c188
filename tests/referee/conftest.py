import pytest
from support.playing import BEDCHAMBER, CAVES, Player


@pytest.fixture
def dungeon():
    """The landing, with no wandering monsters and nothing noticed in passing."""
    player = Player(BEDCHAMBER)
    player.do("@fix wandering 12", "@fix notice 2")
    return player


@pytest.fixture
def bedchamber(dungeon):
    dungeon.do("north")
    return dungeon


@pytest.fixture
def caves():
    """The sea mouth, with harmless challenges and uncertain monsters."""
    player = Player(CAVES)
    player.do("@fix challenge 1", "@fix challenge-turn 1", "@fix reaction 7", "@fix surprise 12")
    return player
