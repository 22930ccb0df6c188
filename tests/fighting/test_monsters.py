"""Creatures fight differently."""

import pytest
from support.arena import attacks, blows, dummy, facing, foes, hero

from soloplunder.module import catalogue

BRAN = {"bran": hero("fighter")}
FILE = {"bran": hero("fighter"), "oriel": hero("magic-user")}
HITS = ["attack 20", "blow 4", "initiative 1"]


def bite(**keys):
    return "[{ " + ", ".join(f"{key} = {value!r}" for key, value in ({"name": "bite"} | keys).items()) + " }]"


@pytest.mark.parametrize(
    ("keys", "damage"),
    [
        ({"resist": '["edged"]'}, 3),
        ({"resist": '["Normal weapons"]'}, 3),
        ({"weak": '["edged"]'}, 12),
        ({"immune": '["edged"]'}, 0),
        ({"harmed_only_by": '["silver"]'}, 0),
        ({"resist": '["blunt"]'}, 6),
    ],
)
def test_kinds_of_harm(keys, damage):
    assert blows(facing("dummy", party=BRAN, fix=HITS, **dummy(**keys)).do("attack"))[0]["damage"] == damage


def test_a_useless_weapon_stops_the_fight_and_is_changed_for_a_better():
    player = facing("dummy", party=BRAN, fix=HITS, **dummy(harmed_only_by='["silver"]'))
    assert len(player.do("fight").events("round")) == 1
    assert "nothing-bites" in player.do("fight").types()
    assert blows(player.do("@give silver-dagger", "attack"))[0]["weapon"] == "silver dagger"


def test_regeneration_is_stopped_by_fire():
    player = facing("dummy", party=BRAN, fix=HITS, **dummy(regenerates=3))
    player.do("attack")
    assert foes(player)[0].hp == 97
    player.do("attack with the torch")
    assert foes(player)[0].hp == 91


def test_fire_shakes_those_who_fear_it():
    player = facing(
        "dummy", party=BRAN, fix=[*HITS, "morale 7"], **dummy(fears='["fire"]', morale=8, tags='["animal"]')
    )
    assert "foes-flee" in player.do("attack with the torch").types()


def test_light_dazzles_those_who_fear_it():
    assert attacks(facing("dummy", party=BRAN, **dummy(fears='["light"]')).do("attack"))[0]["modifier"] == -1


def test_what_latches_on_needs_no_roll():
    player = facing("dummy", party=BRAN, fix=HITS, **dummy(attacks=bite(damage="1d4", effect="latch")))
    reply = player.do("attack", "@fix attack 1", "attack")
    assert (attacks(reply), blows(reply, on_hero=True)[0]["flourish"]) == ([], "latched")


def test_what_drains_is_healed():
    player = facing("dummy", party=BRAN, fix=HITS, **dummy(attacks=bite(damage="1d4", effect="drain")))
    player.do("attack")
    assert foes(player)[0].hp == 98


def test_a_thief_makes_off_with_coin():
    player = facing("dummy", party=BRAN, fix=HITS, **dummy(attacks=bite(damage="1", effect="steal")))
    player.do("@give 40 gp", "attack")
    assert (player.carried("gp"), player.view.meeting) == (20, None)


def test_rust_ruins_metal():
    player = facing("dummy", party=BRAN, fix=HITS, **dummy(attacks=bite(damage="1", effect="corrode")))
    player.do("attack", "attack", "attack")
    assert [player.carried(item) for item in ("sword", "chain-mail", "shield")] == [0, 0, 1]


@pytest.mark.parametrize(("natural", "statuses"), [(2, ("poisoned",)), (12, ())])
def test_a_save_avoids_a_condition(natural, statuses):
    keys = dummy(attacks=bite(damage="1", status="poisoned", save="str", difficulty=8))
    player = facing("dummy", party=BRAN, fix=[*HITS, f"save {natural}"], **keys)
    player.do("attack")
    assert player.hero("bran").statuses == statuses


def test_a_web_costs_a_round_and_can_be_torn():
    keys = dummy(attacks=bite(status="entangled", uses=1))
    player = facing("dummy", party=FILE, fix=[*HITS, "save 12"], **keys)
    assert [bool(attacks(player.do("attack"), "bran")) for _ in range(3)] == [True, False, True]


def test_breath_catches_several_is_halved_by_a_save_and_runs_out():
    keys = dummy(attacks=bite(damage="2d6", area=2, uses=1, save="dex"))
    player = facing("dummy", party=FILE, fix=["attack 1", "blow 8", "save 2 12"], **keys)
    player.do("attack", "attack", "attack")
    assert [each.hp for each in player.view.party] == [42, 46]


def test_a_mirror_helps_against_a_gaze():
    keys = dummy(attacks=bite(harm="gaze", area=1, status="blinded", save="wil"))
    player = facing("dummy", party=BRAN, fix=["save 12"], **keys)
    assert [
        player.do(*lines).rolls("save")[0]["modifier"] for lines in (["attack"], ["@give mirror", "attack"])
    ] == [0, 4]


def test_what_splits_does_so_under_an_edge_but_not_a_mace():
    counts = []
    for calling in ("fighter", "cleric"):
        player = facing("dummy", party={"one": hero(calling)}, fix=HITS, **dummy(traits='["splits"]'))
        player.do("attack")
        counts.append(len(foes(player)))
    assert counts == [2, 1]


def test_what_rises_does_so_once():
    party = {"cora": hero("cleric")}
    player = facing("dummy", party=party, fix=[*HITS, "rising 1"], **dummy(traits='["rises"]', hp=2))
    assert "foe-rises" in player.do("attack").types()
    assert "fight-won" in player.do("attack").types()


def test_a_last_gasp_catches_the_front():
    keys = dummy(hp=1, last_gasp='{ name = "flash", damage = "3", area = 1 }')
    player = facing("dummy", party=FILE, fix=HITS, **keys)
    player.do("attack")
    assert [each.hp for each in player.view.party] == [47, 50]


def test_what_flanks_goes_for_the_rear():
    reply = facing("dummy", party=FILE, fix=HITS, **dummy(traits='["flanks"]')).do("attack")
    assert blows(reply, on_hero=True)[0]["hero"] == "Oriel"


def test_what_hits_and_runs_is_out_of_reach_every_other_round():
    player = facing("dummy", party=BRAN, fix=HITS, **dummy(traits='["hit-and-run"]'))
    assert [len(player.do("attack").rolls("attack")) for _ in range(3)] == [2, 0, 2]


def test_a_swarm_ignores_armour():
    assert (
        attacks(facing("dummy", party=BRAN, **dummy(traits='["swarm"]')).do("attack"))[0]["difficulty"] == 10
    )


def test_a_charge_does_double_damage():
    player = facing("dummy", party=BRAN, feet=40, fix=HITS, **dummy(traits='["charge"]'))
    assert [blows(player.do("defend"), on_hero=True)[0]["damage"] for _ in range(2)] == [8, 4]


@pytest.mark.parametrize(("trait", "count", "bonus"), [("pack", 1, 0), ("pack", 2, 2), ("frenzy", 1, 2)])
def test_packs_and_frenzies_hit_more_often(trait, count, bonus):
    reply = facing(f"{count} dummy", party=BRAN, fix=HITS, **dummy(traits=f'["{trait}"]')).do("attack")
    assert attacks(reply)[0]["modifier"] == bonus


@pytest.mark.parametrize(("count", "ac"), [(2, 12), (3, 14)])
def test_three_make_a_shield_wall(count, ac):
    reply = facing(f"{count} dummy", party=BRAN, **dummy(traits='["shield-wall"]')).do("attack")
    assert attacks(reply, "bran")[0]["difficulty"] == ac


@pytest.mark.parametrize(("trait", "first"), [("slow", "party"), ("quick", "monsters")])
def test_the_slow_and_the_quick_roll_no_initiative(trait, first):
    reply = facing("dummy", party=BRAN, **dummy(traits=f'["{trait}"]')).do("attack")
    assert (reply.events("round")[0]["first"], reply.rolls("initiative")) == (first, [])


def test_a_leader_lends_its_morale():
    player = facing(
        "3 goblin", "bandit-chief", party={"cora": hero("cleric")}, fix=[*HITS, "blow 6", "morale 9"]
    )
    assert player.do("attack").rolls("morale")[0]["passed"] is False


def test_a_caster_uses_each_spell_once_unless_silenced():
    keys = dummy(spells='["magic-missile"]')
    party = {"cora": hero("cleric", spells=["silence"])}
    player = facing("dummy", party=party, fix=HITS, **keys)
    assert ["foe-casts" in player.do("attack").types() for _ in range(2)] == [True, False]
    assert "foe-casts" not in facing("dummy", party=party, fix=HITS, **keys).do("cast silence").types()


@pytest.mark.parametrize("kind", catalogue.bestiary())
def test_every_creature_can_be_fought_to_an_end(kind):
    party = {
        name: hero(calling, level=9, hp=200, items=["magic-mace", "torch"])
        for name, calling in (("bran", "fighter"), ("dunn", "dwarf"))
    }
    player = facing(f"2 {kind}", party=party, feet=60)
    for _ in range(40):
        if player.view.meeting:
            assert player.do("fight").text
    assert not player.view.meeting
