"""An expedition can go on in an edited module, wherever it had got to."""

import random
import re
from pathlib import Path

import pytest
from support.playing import Player, module_of
from support.saving import contents

from soloplunder.game.refit import refit

MINE = (Path(__file__).parent / "mine.toml").read_text(encoding="utf-8")
IDS = [
    "camp", "pithead", "track", "lamproom", "gallery", "sump", "adit", "locker", "pump", "stash",
    "luckstone", "nugget", "knocker", "rockfall", "guild", "diggers", "foreman", "flood", "drips",
]  # fmt: skip
ORDERS = [
    "take the cart road", "continue", "dig rock", "explore", "enter the tunnel mouth", "open chest",
    "take all", "search under the chest", "pull lever", "north", "north", "south", "back", "attack", "fight",
    "flee", "talk", "drop lucky stone", "wait", "rest", "search the room", "map", "i", "recap", "free him",
    "take it", "again", "yes", "why", "hint",
]  # fmt: skip


def renamed(*ids):
    text = MINE
    for old in ids:
        text = re.sub(rf"\b{old}\b", f"new-{old}", text)
    return text


def take_up(player, text):
    """The reports, by key."""
    session, module = player.game.session, module_of(text)
    reports = refit(session.state, module)
    session.take_up(module)
    session.state.commit()
    session.state.history.clear()
    return {report.key: report.details for report in reports}


@pytest.fixture
def player():
    player = Player(MINE)
    player.do("@fix challenge 1", "@fix notice 2")
    return player


def test_only_what_the_party_knew_of_is_mentioned(player):
    player.do("@goto lamproom", "@fix search 12", "search the room")
    assert take_up(player, renamed("stash", "sump", "foreman", "nugget")) == {}


def test_what_the_party_knew_of_is_named(player):
    player.do("@goto lamproom", "search under the chest", "@goto gallery", "@goto camp")
    assert take_up(player, renamed("stash", "gallery", "diggers", "luckstone")) == {
        "refit-places": {"names": ("gallery",)},
        "refit-secrets": {"names": ("stash",)},
        "refit-bands": {"names": ("diggers",)},
        "refit-items": {"names": ("luckstone",)},
    }
    assert (player.carried("luckstone"), player.carried("lantern")) == (0, 1)


def test_a_party_whose_room_is_gone_goes_to_the_start(player):
    player.do("@goto sump")
    assert "refit-moved" in take_up(player, renamed("sump"))
    assert player.do("look")["place"] == "camp"


def test_a_party_whose_path_is_gone_goes_back_to_where_it_set_out(player):
    assert player.do("@goto pithead", "take the cart road")["place"] == "track"
    take_up(player, renamed("track"))
    assert (player.do("look")["place"], player.view.obstacle) == ("pithead", "")


def test_what_was_in_a_lost_container_is_still_carried():
    with_bag = MINE.replace('"sword"]', '"pouch"]') + '[items.pouch]\nname = "pouch"\ncontainer = true\n'
    player = Player(with_bag)
    player.do("put the lucky stone in the pouch")
    assert take_up(player, MINE) == {"refit-items": {"names": ("pouch",)}}
    assert player.carried("luckstone") == 1


def test_a_room_that_has_shrunk_is_not_more_than_searched(player):
    player.do("@goto gallery", "@fix reaction 12")
    take_up(player, MINE.replace('at = "gallery"', 'at = "sump"').replace("diggers", "others"))
    player.do("search the room")
    take_up(player, MINE.replace("[20, 200]", "[10, 10]").replace("diggers", "others"))
    assert player.view.scene.searched == 0


def test_a_group_added_to_a_visited_room_is_there(player):
    player.do("@goto lamproom", "@meet knocker", "@goto camp")
    take_up(player, MINE + '[groups.ghosts]\nat = "lamproom"\n')
    player.do("@goto lamproom")
    assert "&ghosts" in player.view.things


@pytest.mark.parametrize("seed", range(25))
def test_play_goes_on_after_any_edit_at_any_moment(seed, monkeypatch):
    monkeypatch.setenv("PYTHONDEVMODE", "1")
    chance = random.Random(seed)
    player = Player(MINE, seed)
    player.do(f"@goto {chance.choice(['camp', 'pithead', 'lamproom', 'gallery'])}")
    for order in chance.choices(ORDERS, k=chance.randint(1, 25)):
        player.say(order)
    state = player.game.session.state
    before = contents(state)
    assert (refit(state, module_of(MINE)), contents(state)) == ([], before)

    edited = renamed(*chance.sample(IDS, chance.choice([1, 3, 9])))
    if seed % 3 == 0:
        edited = edited.replace("[20, 200]", "[10, 10]").replace("exits.north", "exits.east")
    take_up(player, edited)
    assert refit(state, module_of(edited)) == []
    for order in ["look", *chance.choices(ORDERS, k=25)]:
        assert "bug" not in player.say(order).types()
