"""A round stays short, however many fight or fall in it."""

import pytest
from support.arena import dummy, facing, hero

HARDY = {"bran": hero("fighter"), "cora": hero("cleric"), "pim": hero("thief")}


def test_each_side_has_a_line_and_the_tally_a_third():
    player = facing("dummy", party=HARDY, fix=["attack 20"], **dummy())
    assert len(player.say("attack").text.splitlines()) == 3


def test_a_flurry_on_the_party_is_one_sentence_that_adds_up():
    player = facing("4 dummy", party=HARDY, fix=["attack 20", "blow 2"], **dummy())
    text = player.say("defend").text
    assert "Four dummies" in text
    assert (text.count("Bran (4)"), text.count("Cora (4)"), text.count("(2)")) == (1, 1, 0)


def test_a_flurry_on_a_foe_is_one_sentence_that_adds_up():
    player = facing("dummy", party=HARDY, fix=["attack 20", "blow 2"], **dummy())
    assert "the dummy (9)" in player.say("attack").text


def test_a_fall_keeps_its_roll_for_why():
    player = facing("dummy", party=HARDY, fix=["attack 20", "death 12"], **dummy(damage='"60"'))
    assert "2d6" not in player.say("defend").text
    assert "still alive" in player.say("why").text


def test_those_who_die_together_burst_once():
    keys = dummy(hp=1, last_gasp='{ name = "puff", damage = "1", area = 1 }')
    player = facing("6 dummy", party=HARDY | {"oriel": hero("magic-user", level=5)}, fix=["attack 1"], **keys)
    player.do("defend")
    assert len(player.say("cast fireball").events("last-gasp")) == 1


@pytest.mark.parametrize(
    ("line", "closes"), [("cast bless", False), ("cast bless, everyone else attacks", True)]
)
def test_those_given_no_order_hold_their_ground(line, closes):
    party = HARDY | {"cora": hero("cleric", level=2)}
    player = facing("dummy", party=party, feet=120, **dummy(speed=30))
    player.do("defend")
    assert bool(player.say(line).events("party-closes")) == closes


def test_a_name_that_fits_two_bands_means_the_one_being_fought():
    friends = '\n[groups.friends]\nat = "hall"\nmembers = ["dummy"]\nreaction = "friendly"'
    player = facing("2 dummy", party=HARDY, more=dummy()["more"] + friends)
    player.do("attack")
    assert player.say("attack the dummy").events("round")
