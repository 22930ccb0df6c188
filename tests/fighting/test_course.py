"""How a fight begins, goes on, stops and ends."""

from fractions import Fraction

import pytest
from icepool import d
from support.arena import arena, attacks, blows, dummy, facing, foes, hero
from support.playing import Player

from soloplunder.referee import bands, harm
from soloplunder.world.records.party import Character, Party

BRAN = {"bran": hero("fighter")}
ONE_KILL = ["initiative 1", "attack 20 1", "blow 8"]


def state(player):
    return bands.get(player.table, "foes").state


def test_a_fight_takes_one_turn_and_leaves_loot_and_experience():
    player = facing("2 orc", party=BRAN, group='items = ["ruby"]', fix=["attack 20", "blow 8", "morale 2"])
    assert player.turns("fight") == 1
    assert (state(player), player.view.meeting, player.table.state.get(Party).xp_due) == ("dead", None, 20)
    player.do("take all")
    assert player.carried("ruby") == 1
    assert player.carried("sp") >= 4


def test_rounds_alone_take_no_time():
    assert facing("dummy", party=BRAN, **dummy()).turns("attack") == 0


def test_fight_stops_when_someone_is_badly_hurt():
    player = facing("dummy", party={"bran": hero("fighter", hp=12)}, fix=["attack 20", "blow 2"], **dummy())
    assert len(player.do("fight").events("round")) == 3
    assert player.hero("bran").hp == 6


def test_fight_pauses_when_it_is_getting_nowhere():
    assert len(facing("dummy", party=BRAN, fix=["attack 1"], **dummy()).do("fight").events("round")) == 8


def test_no_spell_or_potion_is_spent_unasked():
    player = facing("dummy", party={"cora": hero("cleric", hp=9)}, fix=["attack 20", "blow 1"], **dummy())
    player.do("@give healing-potion", "fight")
    assert (player.carried("healing-potion"), player.hero("cora").spells) == (1, ("cure-wounds", "light"))


def test_morale_breaks_on_more_than_its_score():
    chance = sum(
        (2 @ d(6)).probability(natural)
        for natural in range(2, 13)
        if not (player := facing("4 goblin", party=BRAN, fix=[*ONE_KILL, f"morale {natural}"])).do("attack")[
            "error"
        ]
        and state(player) != "awake"
    )
    assert chance == (2 @ d(6) > 7).probability(True) == Fraction(15, 36)


def test_morale_is_checked_at_the_first_death_and_at_half():
    player = facing("6 goblin", party={"cora": hero("cleric")}, fix=["initiative 1", "attack 20", "morale 2"])
    checks = [len(player.do("@fix blow 6 1", "attack").rolls("morale")) for _ in range(4)]
    assert checks == [1, 0, 1, 0]


def test_the_fearless_never_check():
    assert not facing("4 skeleton", party=BRAN, fix=[*ONE_KILL, "morale 12"]).do("attack").rolls("morale")


def test_those_who_run_leave_the_key_behind():
    more = (
        '[items.key]\nname = "iron key"\n[rules.won]\non = "fact"\nwhen = ["foes is beaten"]\ntext = "Peace."'
    )
    fix = [*ONE_KILL, "morale 12", "yielding 6"]
    player = facing("4 goblin", party=BRAN, group='items = ["key"]', more=more, fix=fix)
    assert "Peace." in player.do("attack").text
    player.do("take the key")
    assert (state(player), player.carried("key"), "&foes" in player.view.things) == ("fled", 1, False)


def test_those_who_yield_can_be_spared_and_pay_experience_once():
    player = facing("4 goblin", party=BRAN, fix=[*ONE_KILL, "morale 12", "yielding 1"])
    player.do("attack")
    assert state(player) == "yielded"
    player.do("spare them")
    assert bands.reaction(player.table, "foes") == "friendly"
    assert player.say("attack the goblins")["error"] == "question"
    player.do("@fix attack 20", "@fix morale 2", "yes", "fight")
    assert (state(player), player.table.state.get(Party).xp_due) == ("dead", 20)


def test_those_who_yield_can_be_called_prisoners():
    player = facing("4 goblin", party=BRAN, fix=[*ONE_KILL, "morale 12", "yielding 1"])
    assert player.do("attack", "question the prisoners")["actions"] == ["talk"]


def test_beasts_run_and_never_yield():
    player = facing("4 giant-rat", party=BRAN, fix=[*ONE_KILL, "morale 12", "yielding 1"])
    player.do("attack")
    assert state(player) == "fled"


@pytest.mark.parametrize(("morale", "after"), [(12, "yielded"), (2, "awake")])
def test_quarter_can_be_offered_at_the_price_of_a_round(morale, after):
    player = facing("4 goblin", party=BRAN, fix=[*ONE_KILL, "morale 2"])
    reply = player.do("attack", f"@fix morale {morale}", "spare them")
    assert (state(player), bool(attacks(reply))) == (after, after == "awake")


def test_surrender_costs_treasure_and_weapons_but_not_the_quest():
    player = facing("2 bandit", party=BRAN, more="[items.idol]\nvalue = 100")
    player.do("@give 30 gp", "@give idol")
    assert player.say("surrender")["error"] == "question"
    player.do("yes")
    assert [player.carried(item) for item in ("gp", "sword", "idol")] == [0, 0, 1]
    assert player.do("south")["place"] == "porch"


def test_beasts_take_no_prisoners():
    assert facing("wolf").say("surrender").types() == ["no-quarter"]


def test_a_retreat_ends_the_fight_and_the_wounds_stay():
    player = facing("dummy", party=BRAN, fix=["attack 20", "blow 2", "escape 1", "lost 6"], **dummy())
    assert player.do("attack", "flee")["place"] == "porch"
    assert foes(player)[0].hp == 96


def test_a_failed_retreat_is_paid_for_with_a_round():
    player = facing("dummy", party=BRAN, fix=["escape 6"], **dummy())
    assert attacks(player.do("flee"))
    assert player.say("flee")["error"] == "refused"
    assert player.do("attack", "@fix escape 1", "flee")["place"] == "porch"


def test_a_surprised_party_loses_a_round():
    player = Player(arena(["dummy"], party=BRAN, **dummy()))
    reply = player.do("@fix surprise 2", "@fix distance 2", "north")
    assert attacks(reply)
    assert not attacks(reply, "bran")


def test_an_unaware_band_loses_a_round_and_a_thief_backstabs():
    player = Player(arena(["dummy"], party={"pim": hero("thief")}, room="light = true", **dummy()))
    player.do("@fix surprise 12", "@fix monster-surprise 1", "north", "@fix attack 20", "@fix blow 3")
    reply = player.do("attack")
    assert (blows(reply)[0]["damage"], attacks(reply)) == (6, [])


def test_sleepers_die_of_one_blow_and_the_rest_wake():
    player = facing("3 orc", party={"cora": hero("cleric")}, group='state = "asleep"')
    reply = player.do("attack the orcs")
    assert (len(foes(player)), state(player), reply.rolls("attack")) == (2, "awake", [])


def test_friends_are_not_attacked_without_a_yes():
    player = facing("commoner", group='reaction = "friendly"')
    assert player.say("attack")["error"] == "question"
    assert player.do("yes").events("round")


def test_a_rule_on_fight_fires_once_at_the_first_blow():
    rule = '[groups.foes.rules.gong]\non = "fight"\nrepeat = true\ntext = "Gong."\n'
    player = facing("dummy", party=BRAN, more=rule + dummy()["more"])
    assert ["Gong." in player.do("attack").text for _ in range(2)] == [True, False]


@pytest.mark.parametrize(("natural", "stays"), [(7, True), (8, False)])
def test_a_retainers_loyalty_is_tested_in_great_peril(natural, stays):
    party = BRAN | {"hob": hero("fighter")}
    player = facing("dummy", party=party, fix=["attack 1", f"loyalty {natural}"], **dummy())
    player.table.state.edit(Character, "hob", retainer=True, loyalty=7)
    assert not player.do("attack").rolls("loyalty")
    player.table.state.edit(Character, "hob", hp=5)
    assert len(player.do("fight").rolls("loyalty")) == 1
    assert ("hob" in [each.id for each in player.view.party]) == stays


def test_a_helpless_party_is_never_left_waiting():
    player = facing("dummy", party={"bran": hero("fighter", hp=3)}, fix=["attack 1"], **dummy())
    player.do("attack")
    harm.afflict(player.table, "bran", "paralysed")
    player.do("attack")
    assert player.view.ending == "wiped"


def test_undo_gives_no_second_roll():
    player = facing("4 goblin")
    assert player.do("attack").rolls("attack") == player.do("undo", "attack").rolls("attack")


@pytest.mark.parametrize(
    "line", ["attack", "fight", "defend", "turn undead", "surrender", "spare", "attack Pim"]
)
def test_with_no_foe_it_is_refused_and_free(line):
    reply = Player(arena(["goblin"])).say(line)
    assert (reply["error"], reply["turn"]) == ("refused", 0)


def outcome(members, seed):
    player = facing(members, feet=50, seed=seed)
    while player.view.meeting:
        player.do("fight")
    return player.view.ending != "wiped", len(player.table.state.get(Party).fallen)


def test_a_first_level_party_usually_beats_four_goblins():
    assert sum(outcome("4 goblin", seed)[0] for seed in range(60)) >= 51


def test_a_first_level_party_should_fear_an_ogre():
    assert sum(outcome("ogre", seed)[1] > 0 for seed in range(60)) >= 18


def test_attacking_one_band_turns_its_faction_and_a_truce_covers_them_all():
    more = '[factions.guild]\nreaction = "indifferent"\n' + dummy()["more"]
    player = facing("dummy", party=BRAN, group='faction = "guild"\nreaction = "indifferent"', more=more)
    player.do("attack the dummy")
    assert bands.reaction(player.table, "guild") == "hostile"
    bands.set_reaction(player.table, "guild", "friendly")
    assert bands.reaction(player.table, "foes") == "friendly"


def test_a_mighty_sleeper_takes_double_damage_and_wakes():
    player = facing("dummy", party=BRAN, group='state = "asleep"', fix=["blow 3"], **dummy(hd='"4"'))
    assert (blows(player.do("attack the dummy"))[0]["damage"], state(player)) == (10, "awake")


def test_a_horde_is_still_told_in_a_few_lines():
    assert len(facing("200 kobold", party=BRAN, feet=60, size=100).do("attack").text) < 700


def test_companions_are_woken_and_cut_free_after_a_fight_but_poison_stays():
    player = facing("dummy", party=BRAN | {"pim": hero("thief")}, fix=["attack 20"], **dummy(hp=1))
    for status in ("asleep", "entangled", "poisoned"):
        harm.afflict(player.table, "pim", status)
    player.do("attack")
    assert player.hero("pim").statuses == ("poisoned",)
