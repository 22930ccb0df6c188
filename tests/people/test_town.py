"""Trade, lodging, rumours and experience."""

import pytest

from soloplunder.module import catalogue
from soloplunder.referee import harm, party, purse
from soloplunder.referee.people.folk import folk
from soloplunder.referee.town import market
from soloplunder.world.records.party import Character

SHRINE = "[rooms.shrine]\nsafe = true\n"


def xp(player):
    return party.sheet(player.table, "ada").xp


def goods(player):
    return [ware["name"] for ware in player.do("buy").events("wares")[0]["goods"]]


def test_what_can_be_done_is_said_once_and_not_at_each_step_through_a_town(hollow):
    player = hollow()
    assert "safe-here" in player.do("@restart 1").types()
    assert "safe-here" not in player.do("east").types()
    assert "safe-here" not in player.do("@goto hall", "south").types()


def test_what_is_sold_depends_on_the_place(hollow):
    assert {"torch", "sword"} <= set(goods(hollow()))
    assert goods(hollow("forge")) == ["spear", "potion of healing", "pearl"]
    at_shrine = goods(hollow("shrine", SHRINE))
    assert "torch" in at_shrine
    assert "sword" not in at_shrine
    assert hollow("hall").say("buy").types() == ["no-market"]


@pytest.mark.parametrize(
    ("order", "item", "count", "cost"),
    [
        ("buy 5 iron spikes", "spike", 5, 0.5),
        ("buy some rope", "rope", 1, 1),
        ("buy a short sword", "short-sword", 1, 7),
        ("buy a dagger", "dagger", 1, 3),
        ("buy a healing potion", "healing-potion", 1, 50),
    ],
)
def test_buying(hollow, order, item, count, cost):
    player = hollow()
    had = player.carried(item)
    player.do(order)
    assert player.carried(item) == had + count
    assert purse.gold(player.table) == 100 - cost


@pytest.mark.parametrize(
    ("order", "refusal"),
    [
        ("buy armour", "buy-which"),
        ("buy a horse", "not-for-sale"),
        ("buy plate armour", "beyond-means"),
        ("buy 400 torches", "too-heavy"),
    ],
)
def test_a_refused_purchase_costs_nothing(hollow, order, refusal):
    player = hollow()
    assert player.say(order).types() == [refusal]
    assert purse.gold(player.table) == 100


def test_a_merchants_rarer_goods_run_out(hollow):
    player = hollow("forge")
    player.do("buy 2 potions", "@give 100 gp", "buy 3 spears")
    assert goods(player) == ["spear", "pearl"]


def test_nothing_sells_for_more_than_it_costs(hollow):
    table = hollow().table
    assert all(market.resale(table, item) <= market.price(table, item) for item in catalogue.gear())
    assert {*folk().supplies, *folk().arms} <= set(catalogue.gear())


def test_selling_keeps_back_what_a_lock_needs_and_what_is_of_use(hollow):
    player = hollow("hall")
    player.do("take all", "south", "sell")
    assert [player.carried(item) for item in ("crown", "seal", "magic-sword")] == [0, 1, 1]
    assert purse.gold(player.table) == 400
    assert player.say("sell the seal")["error"] == "question"
    player.do("yes")
    assert purse.gold(player.table) == 480


def test_selling_a_sack_keeps_what_was_in_it(hollow):
    player = hollow()
    player.do("put wine in sack", "sell sack")
    assert (player.carried("sack"), player.carried("wine")) == (0, 1)


def test_small_coin_is_changed(hollow):
    player = hollow()
    player.do("@give 500 cp", "sell")
    assert (player.carried("cp"), purse.gold(player.table)) == (0, 105)


def test_what_the_party_set_out_with_earns_nothing(hollow):
    player = hollow()
    player.do("sell sword", "north", "south")
    assert xp(player) == 0


@pytest.mark.parametrize(
    "trick",
    [
        ("north", "south"),
        ("sell", "north", "south"),
        ("north", "drop crown", "south", "north", "take crown", "south"),
        ("drop crown", "east", "west", "take crown", "east"),
        ("east", "buy pearl", "west", "sell pearl", "east"),
        ("sell", "drop all", "east", "west", "take all", "east"),
    ],
)
def test_treasure_is_never_counted_twice(hollow, trick):
    player = hollow("hall")
    player.do("take crown", "south")
    assert xp(player) == 150
    player.do(*trick)
    assert xp(player) == 150


def test_spending_does_not_eat_into_the_next_haul(hollow):
    player = hollow()
    player.do("buy a healing potion", "lodge", "north", "@give 40 gp", "south")
    assert xp(player) == 20


def test_enough_experience_brings_levels(hollow):
    player = hollow("hall")
    player.do("@give 8 diamond", "south")
    assert [hero.level for hero in player.view.party] == [3, 3]
    assert player.do("score").events("score-hero")[0]["next"] == 8000


def test_a_level_does_not_get_a_casualty_up(hollow):
    player = hollow("hall")
    player.table.state.edit(Character, "bo", hp=0, health="down")
    player.do("@give 8 diamond", "south")
    bo = party.sheet(player.table, "bo")
    assert (bo.level, bo.hp, bo.health) == (3, 0, "down")


def test_lodging_mends_everything_by_morning(hollow):
    player = hollow()
    harm.afflict(player.table, "ada", "cursed")
    player.table.state.edit(Character, "bo", hp=0, health="down", spells_cast=("sleep",), hungry=True)
    player.do("lodge")
    assert (player.view.day, player.view.minute) == (2, 7 * 60)
    assert all(hero.hp == hero.max_hp and not hero.statuses for hero in player.view.party)
    assert "sleep" in player.hero("bo").spells
    assert (purse.gold(player.table), player.carried("rations")) == (98, 6)


def test_a_deadline_falls_on_its_own_turn_during_the_night(hollow):
    player = hollow(more='[rules.flood]\non = "fact"\nwhen = ["not dry"]\nafter = 50\nend = "lost"')
    reply = player.do("lodge")
    assert (player.view.ending, reply["turn"]) == ("lost", 50)
    assert "woke-whole" not in reply.types()


def test_there_is_no_lodging_in_the_dungeon(hollow):
    assert hollow("hall").say("lodge").types() == ["no-lodging"]


def test_the_modules_rumours_come_first_and_true_ones_are_rationed(hollow):
    player = hollow()
    assert "never drowned" in player.do("rumours").text
    assert "buying salt" in player.do("rumours").text
    assert player.do("rumours").events("rumour")[0]["line"].startswith("band")
    assert player.do("rumours").finds() == ["clue hoard"]
    assert player.say("rumours").types() == ["gossip-spent"]
    assert player.do("lodge", "rumours").events("rumour")


def test_asking_about_something_brings_back_the_rumour_of_it(hollow):
    assert "never drowned" in hollow().do("rumours", "ask about the miller").text


def test_go_to_finds_someone_who_has_been_met(hollow):
    player = hollow(more='[groups.wife]\nname = "Goody Marl"\nat = "forge"\nreaction = "friendly"\n')
    assert player.say("go to Goody Marl").types() == ["unknown-place"]
    assert player.do("east", "west", "go to Goody Marl")["place"] == "forge"
