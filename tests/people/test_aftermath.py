"""Endings, wipes, the look behind the screen, and survivors."""

from support.playing import BEDCHAMBER, CAVES, Player

from soloplunder.referee import harm, party
from soloplunder.referee.town.roster import survivors
from soloplunder.world.records.party import Character


def wipe(player):
    for hero in player.view.party:
        player.do(f"@set {hero.id}.hp 1")
    player.do("@fix attack 20", "@fix reaction 2", "@meet troll")
    while not player.view.ending:
        player.do("fight")
    return player.last


def test_leaving_awards_experience_and_remembers_the_dead(hollow):
    player = hollow("hall")
    harm.kill(player.table, "bo", "falling block")
    player.do("south", "@give crown")
    reply = player.do("leave")
    assert party.sheet(player.table, "ada").xp == 300
    epitaph = reply.events("epitaph")[0]
    assert (epitaph["name"], epitaph["cause"], epitaph["place"]) == ("Bo", "falling block", "Hall")
    assert "diamond" not in reply.text


def test_a_new_party_finds_the_old_ones_gear_with_the_old_map(hollow):
    player = hollow("hall")
    player.do("take crown", "west")
    assert len(wipe(player).events("epitaph")) == 2
    player.do("new party")
    assert (player.last["place"], player.view.ending, player.carried("gp")) == ("green", "", 100)
    assert not player.say("score").events("score-waiting")
    assert {"Ada", "Bo"}.isdisjoint(hero.name for hero in player.view.party)
    player.do("north", "go to cells", "take crown")
    assert player.carried("crown") == 1
    assert {mark.who for mark in player.view.scene.marks} >= {"Ada", "Bo"}


def test_a_new_party_can_follow_a_wipe_on_a_path():
    player = Player(CAVES)
    player.do("@fix challenge 6", "@fix surprise 12", "go crawl")
    wipe(player)
    assert player.do("new party")["place"] == "mouth"


def test_a_new_party_waits_for_a_wipe(hollow):
    assert hollow().say("new party").types() == ["only-after-a-wipe"]


def test_the_screen_is_lifted_early_only_on_a_yes(hollow):
    player = hollow()
    assert "diamond" not in player.say("behind the screen").text
    assert "A diamond lies under the hearthstone." in player.do("yes").text


def test_the_look_behind_the_screen_is_brief_in_a_large_module():
    rooms = "".join(
        f'[rooms.r{n}]\nexits.east = "r{n + 1}"\nsecrets.s = {{ reveal = "Secret {n}." }}\n'
        for n in range(300)
    )
    player = Player(f'title = "Long"\nstart = "r0"\n{rooms}[rooms.r300]')
    player.say("leave")
    reply = player.do("yes", "behind the screen")
    assert len(reply.text.splitlines()) < 15
    assert reply.events("screen-more-secrets")[0]["more"] == 292


def test_survivors_go_on_healed_with_the_modules_own_items_as_coin(hollow):
    player = hollow("hall")
    player.do("take all", "put crown in sack", "@give 4 diamond", "south")
    player.table.state.edit(Character, "ada", hp=1)
    founders = survivors(player.table.module, player.table.state)
    onward = Player(BEDCHAMBER, founders=founders)
    assert [(hero.id, hero.level) for hero in onward.view.party] == [("ada", 2), ("bo", 2)]
    assert onward.hero("ada").hp == onward.hero("ada").max_hp
    assert (onward.carried("crown"), onward.carried("magic-sword")) == (0, 1)
    assert onward.do("inventory").events("purse")[0]["gold"] == "480"
    assert onward.say("leave")["error"] == "question"


def test_a_wiped_out_party_has_no_survivors(hollow):
    player = hollow("hall")
    wipe(player)
    assert survivors(player.table.module, player.table.state) == ()
