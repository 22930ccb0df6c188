"""Shopping for others, asking the way, and what `sell` may let on."""

import pytest
from support.playing import Player

from soloplunder.referee import stock

SHOP = """
title = "Shop"
start = "shop"
items.seal.value = 80
[rooms.cellar]
[rooms.shop]
safe = true
secrets.hatch = { keywords = ["lift rug"], reveal = "There is a hatch." }
"""


def owners(player, item):
    return [hero.id for hero in player.view.party if item in stock.held(player.table, f"@{hero.id}")]


@pytest.mark.parametrize(
    ("line", "item", "expected"),
    [
        ("buy spears for Ada and Bo", "spear", ["ada", "bo"]),
        ("buy a staff for Ada", "staff", ["ada"]),
        ("buy chain mail", "chain-mail", ["ada"]),
    ],
)
def test_goods_go_to_those_named_or_able_to_use_them(hollow, line, item, expected):
    player = hollow()
    player.do(line)
    assert owners(player, item) == expected


def test_a_merchant_says_what_she_sells_and_where_places_are(hollow):
    player = hollow("forge")
    assert player.say("ask Hesper what she sells").events("wares")
    assert "go west" in player.say("ask Hesper where the warren is").text


@pytest.mark.parametrize(
    "use",
    [
        'exits.down = { to = "cellar", secret = "hatch", key = "seal" }',
        'rules.press = { keywords = ["press seal"], when = ["found hatch", "has seal"], text = "Click." }',
        'exits.down = { to = "cellar", secret = "hatch" }\n'
        '[groups.miser]\nat = "cellar"\nmembers = ["commoner"]\nwants = ["seal"]',
    ],
)
@pytest.mark.parametrize(("search", "kept"), [("wait", 0), ("lift the rug", 1)])
def test_sell_keeps_back_nothing_for_the_sake_of_an_unfound_secret(use, search, kept):
    player = Player(SHOP + use + "\n[rooms.shop.features.rug]")
    player.do("@give seal", search, "sell")
    assert player.carried("seal") == kept


def test_a_party_sets_out_with_coin_that_is_not_treasure_and_a_recruit_with_none(hollow):
    player = Player(SHOP)
    assert player.carried("gp") == 40
    assert not player.say("score").events("score-waiting")
    player = hollow("forge")
    player.say("hire Pell")
    player.do("yes")
    assert (len(player.view.party), player.carried("gp")) == (3, 95)
