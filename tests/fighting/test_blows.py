"""Hitting, harming, ranks and missiles."""

from fractions import Fraction

import pytest
from icepool import d
from support.arena import arena, attacks, blows, dummy, facing, foes, hero
from support.playing import Player

from soloplunder.world.records.party import Vigour

BRAN = {"bran": hero("fighter")}
LINE = {"bran": hero("fighter"), "cora": hero("cleric"), "pim": hero("thief"), "dunn": hero("dwarf")}


@pytest.mark.parametrize(
    ("ac", "chance"),
    [(14, (d(20) + 3 >= 14).probability(True)), (30, Fraction(1, 20)), (0, Fraction(19, 20))],
)
def test_the_odds_of_a_hit(ac, chance):
    player = facing("dummy", party={"bran": hero("fighter", hp=500)}, **dummy(ac=ac, hp=1000))
    hits = [bool(blows(player.do(f"@fix attack {natural}", "attack"))) for natural in range(1, 21)]
    assert Fraction(sum(hits), 20) == chance


def test_the_party_goes_first_on_a_tie_or_better():
    player = facing("dummy", party=BRAN, fix=["attack 1"], **dummy())
    rounds = [
        player.do(f"@fix initiative {a} {b}", "attack").events("round")[0]
        for a in range(1, 7)
        for b in range(1, 7)
    ]
    assert Fraction(sum(each["first"] == "party" for each in rounds), 36) == (d(6) >= d(6)).probability(True)


@pytest.mark.parametrize(
    ("calling", "ac"), [("fighter", 15), ("thief", 14), ("magic-user", 11), ("dwarf", 14)]
)
def test_armour_class_is_armour_shield_and_dex(calling, ac):
    reply = facing("dummy", party={"one": hero(calling)}, **dummy()).do("attack")
    assert attacks(reply)[0]["difficulty"] == ac


@pytest.mark.parametrize(("hd", "bonus"), [("1/2", 0), ("1", 0), ("2", 1), ("6+3", 5)])
def test_a_monsters_bonus_goes_by_hit_dice(hd, bonus):
    assert attacks(facing("dummy", party=BRAN, **dummy(hd=f'"{hd}"')).do("attack"))[0]["modifier"] == bonus


@pytest.mark.parametrize(("strength", "damage"), [(2, 4), (-3, 1)])
def test_damage_adds_strength_and_is_at_least_one(strength, damage):
    player = facing(
        "dummy", party={"bran": hero("fighter", str=strength)}, fix=["attack 20", "blow 2"], **dummy()
    )
    assert blows(player.do("attack"))[0]["damage"] == damage
    assert foes(player)[0].hp == 100 - damage


def test_fatigue_costs_one_to_hit_and_harm():
    player = facing("dummy", party=BRAN, fix=["attack 20", "blow 2"], **dummy())
    player.table.state.put(Vigour(active=99, fatigued=True))
    reply = player.do("attack")
    assert (attacks(reply, "bran")[0]["modifier"], blows(reply)[0]["damage"]) == (2, 3)


def test_darkness_costs_four():
    player = facing("dummy", party=BRAN, **dummy())
    assert attacks(player.do("douse the torch", "attack"), "bran")[0]["modifier"] == -1


@pytest.mark.parametrize(("width", "reaching", "dwarf_fights"), [(10, 2, False), (30, 6, True)])
def test_the_width_of_the_place_limits_the_front(width, reaching, dwarf_fights):
    reply = facing("8 dummy", party=LINE, size=width, fix=["attack 1", "initiative 1"], **dummy()).do(
        "attack"
    )
    assert (len(attacks(reply)), bool(attacks(reply, "dunn"))) == (reaching, dwarf_fights)


def test_melee_falls_evenly_on_the_front_rank_alone():
    reply = facing("2 dummy", party=LINE, size=10, fix=["attack 20"], **dummy()).do("attack")
    assert sorted(blow["hero"] for blow in blows(reply, on_hero=True)) == ["Bran", "Cora"]


def test_a_spear_reaches_from_the_second_rank():
    party = LINE | {"dunn": hero("dwarf", items=["spear"])}
    assert attacks(facing("dummy", party=party, size=10, **dummy()).do("attack"), "dunn")


def test_the_sides_close_by_a_third_of_their_speeds():
    player = facing("dummy", party=BRAN, feet=120, **dummy(speed=60))
    player.do("attack")
    assert player.view.meeting.distance == 120 - 30 - 20


def test_shooting_holds_the_ground_and_spends_arrows_of_which_half_come_back():
    party = {"pim": hero("thief")}
    player = facing("dummy", party=party, feet=100, fix=["attack 1 1 1 20"], **dummy(speed=0, hp=1))
    player.do("shoot", "shoot", "shoot")
    assert (player.view.meeting.distance, player.carried("arrow")) == (100, 17)
    player.do("shoot")
    assert player.carried("arrow") == 18


def test_an_archer_with_no_arrows_closes_and_draws_a_blade():
    party = {"pim": hero("thief", items=["bow", "arrow", "dagger", "torch"])}
    player = facing("dummy", party=party, feet=40, fix=["attack 20"], **dummy(speed=0))
    assert "last-shot" in player.do("fight").types()
    assert player.say("shoot")["error"] == "refused"
    assert blows(player.do("attack"))[0]["weapon"] == "dagger"


def test_shooting_into_melee_costs_two():
    reply = facing("dummy", party=LINE, fix=["initiative 1"], **dummy()).do("attack")
    assert attacks(reply, "pim")[0]["modifier"] == 0


def test_defending_raises_armour_class_and_strikes_no_blow():
    reply = facing("dummy", party=BRAN, **dummy()).do("defend")
    assert (attacks(reply)[0]["difficulty"], attacks(reply, "bran")) == (18, [])


def test_exceptions_fit_in_the_line():
    reply = facing("dummy", party=LINE, **dummy()).do("Cora defends, everyone else attacks")
    assert {roll.get("actor") for roll in reply.rolls("attack")} == {"bran", "pim", "dunn", None}


def test_a_standing_tactic_lasts():
    player = Player(arena(["dummy"], party=LINE, **dummy()))
    replies = [player.do("Bran, hang back", "north", "attack"), player.do("attack"), player.do("attack")]
    assert not any(attacks(reply, "bran") for reply in replies)


def test_one_kind_can_be_picked_out():
    player = facing(
        "3 goblin", "goblin-shaman", party=BRAN, fix=["attack 20", "blow 1", "initiative 1", "save 12"]
    )
    assert blows(player.do("attack the shaman"))[0]["foe"] == "goblin shaman"


def test_oil_is_thrown_once_and_burns():
    party = {"oriel": hero("magic-user")}
    player = facing("dummy", party=party, fix=["attack 20", "blow 3"], **dummy(weak='["fire"]'))
    flasks = player.carried("oil")
    assert blows(player.do("throw oil at the dummy"))[0]["damage"] == 6
    player.do("fight")
    assert player.carried("oil") == flasks - 1


@pytest.mark.parametrize(("tags", "damage"), [('["undead"]', 5), ("[]", 0)])
def test_holy_water_hurts_only_the_undead(tags, damage):
    player = facing("dummy", party={"cora": hero("cleric")}, fix=["attack 20", "blow 5"], **dummy(tags=tags))
    assert blows(player.do("throw holy water"))[0]["damage"] == damage
    assert not player.carried("holy-water")


def test_a_thrown_weapon_is_gone_until_the_fight_ends():
    player = facing(
        "dummy", party={"bran": hero("fighter", items=["spear", "torch"])}, fix=["attack 20"], **dummy()
    )
    player.do("throw the spear at the dummy")
    assert player.say("throw the spear at the dummy")["error"] == "refused"
    assert blows(player.do("attack"))[0]["manner"] == "bare"


def test_those_with_nothing_to_shoot_do_not_stop_the_others():
    player = facing("dummy", party=LINE, feet=100, **dummy())
    assert attacks(player.do("everyone shoot"), "pim")
