"""Gifts, bribes, threats, mercy, factions and captives."""

from soloplunder.referee import bands, purse
from soloplunder.world.records.party import Party

WARDEN = """
[rooms.post]
[groups.warden]
at = "post"
members = ["guard"]
reaction = "hostile"
"""


def reaction(player, band):
    return bands.reaction(player.table, band)


def beat(player, band):
    player.do("@fix attack 20", "@fix blow 8")
    while bands.get(player.table, band).state == "awake":
        player.say("yes" if player.view.asking else "fight")


def test_a_bribe_is_quoted_before_it_is_paid(hollow):
    player = hollow("gate")
    assert player.say("bribe the bandits with 2 gold").events("bribe-price")[0]["price"] == 10
    assert purse.gold(player.table) == 100
    player.do("yes")
    assert purse.gold(player.table) == 90
    assert reaction(player, "gatemen") == reaction(player, "sleepers") == "indifferent"


def test_a_bribe_beyond_the_purse_costs_nothing(hollow):
    player = hollow("post", WARDEN + "price = 500")
    assert player.say("bribe the guard").types() == ["bribe-beyond-means"]
    assert purse.gold(player.table) == 100


def test_a_steadfast_group_is_moved_by_nothing(hollow):
    player = hollow("post", WARDEN + "steadfast = true")
    player.do("@fix parley 12", "@fix threat 12", "talk")
    assert player.say("bribe the guard with 90 gold").types() == ["cannot-be-bought"]
    assert reaction(player, "warden") == "hostile"
    player.do("threaten the guard")
    assert player.view.meeting.fighting


def test_a_bribe_in_a_fight_costs_double_and_can_fail(hollow):
    player = hollow("gate")
    player.do("@fix attack 1", "attack", "@fix parley 2 12")
    assert "gift-too-late" in player.do("bribe the bandits with 20 gold").types()
    assert player.view.meeting.fighting
    player.do("bribe the bandits with 20 gold")
    assert not player.view.meeting.fighting
    assert purse.gold(player.table) == 60


def test_an_unwanted_gift_is_kept(hollow):
    player = hollow("gate")
    assert player.say("give the sack to the bandits").types() == ["gift-unwanted"]
    assert player.carried("sack") == 1


def test_a_gift_that_a_lock_needs_is_asked_about(hollow):
    player = hollow("gate")
    player.do("@give seal")
    assert player.say("give the seal to the bandits").types() == ["may-be-needed"]


def test_one_ration_calms_a_beast_however_many_carry_them(hollow):
    player = hollow("den")
    player.do("@give 3 rations", "give rations to the wolves")
    assert player.carried("rations") == 8
    player.do("give a ration to the wolves")
    assert reaction(player, "wolves") == "indifferent"


def test_a_beast_can_be_scared_off(hollow):
    player = hollow("den")
    player.do("@fix threat 12", "scare the wolves")
    assert player.view.meeting is None
    assert bands.get(player.table, "wolves").state == "fled"
    assert player.table.state.get(Party).xp_due == 40


def test_a_threat_cows_one_band_and_not_its_faction(hollow):
    player = hollow("gate")
    reply = player.do("@fix threat 12", "threaten the bandits")
    assert reply.finds() == ["clue hoard"]
    assert (reaction(player, "gatemen"), reaction(player, "sleepers")) == ("indifferent", "hostile")


def test_a_failed_threat_starts_the_fight_and_cannot_be_repeated(hollow):
    player = hollow("gate")
    player.do("@fix threat 2", "threaten the bandits")
    assert player.view.meeting.fighting
    assert player.say("threaten the bandits").types() == ["threat-is-stale"]


def test_beating_one_faction_pleases_its_enemy(hollow):
    player = hollow("warren")
    player.do("@goto gate")
    beat(player, "gatemen")
    assert reaction(player, "goblins") == "indifferent"


def test_befriending_one_faction_angers_its_enemy_once(hollow):
    player = hollow("gate")
    player.do("bribe the bandits with 10 gold", "@goto warren", "@give 2 cheese")
    assert "faction-jealous" in player.do("give a cheese to the goblins").types()
    player.do("give a cheese to the goblins")
    assert reaction(player, "gatemen") == "uncertain"


def test_those_who_yield_can_be_questioned(hollow):
    player = hollow("warren")
    bands.edit(player.table, "goblins", state="yielded")
    assert "sleep by day" in player.do("ask the goblins about the way").text


def test_a_freed_captive_follows_and_tells_what_it_knows(hollow):
    player = hollow("cells")
    assert not player.do("talk").finds()
    assert player.do("free marl").finds() == ["clue hoard"]
    player.do("east")
    assert "following" in player.view.things["&tinker"].states


def test_an_authors_lock_on_a_captive_holds(hollow):
    player = hollow("cage")
    assert player.say("free the miller").text == "The padlock wants a key."
    assert "The padlock drops." in player.do("@give cage-key", "free the miller").text
    assert player.table.state.get(Party).followers == ("miller",)


def test_free_does_not_solve_a_puzzle(hollow):
    lever = '[rooms.cells.rules.word]\nkeywords = ["say mellon"]\nmove = { tinker = "party" }'
    assert hollow("cells", lever).say("free marl").types() == ["held-fast"]


def test_mercy_buys_what_a_band_knows_and_softens_its_faction(hollow):
    player = hollow("gate")
    bands.edit(player.table, "gatemen", state="yielded", reaction="uncertain")
    assert player.do("spare the bandits").finds() == ["clue hoard"]
    assert reaction(player, "sleepers") == "uncertain"
