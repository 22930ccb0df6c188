"""Talk, topics and what people know."""

import pytest
from support.playing import CAVES, Player

from soloplunder.module import catalogue
from soloplunder.narration import phrasebook
from soloplunder.referee import bands
from soloplunder.referee.people import folk
from soloplunder.world.records.party import Party

HERMIT = """
title = "Hermit"
start = "cell"
[rooms.cell]
exits.north = "crypt"
[rooms.crypt.features.urn]
name = "cracked urn"
[groups.hermit]
at = "cell"
reaction = "indifferent"
wants = ["rations"]
"""
RING = """
[rooms.crypt.secrets.ring]
feature = "urn"
keywords = ["inside urn"]
clue = "Something glints in the ash."
reveal = "A ring lies in the urn."
"""


def lines(reply):
    return [event["line"] for event in reply.events("speech")]


@pytest.mark.parametrize(("roll", "reaction"), [(7, "uncertain"), (12, "indifferent")])
def test_a_parley_moves_a_hostile_band_by_its_margin(hollow, roll, reaction):
    player = hollow("gate")
    player.do(f"@fix parley {roll}", "talk to the bandits")
    assert player.view.meeting.reaction == reaction


def test_talk_cannot_be_repeated_into_friendship(hollow):
    player = hollow("gate")
    player.do("@fix parley 7", "talk", "@fix parley 12")
    for _ in range(5):
        assert not player.do("talk").rolls("parley")
    assert player.view.meeting.reaction == "uncertain"


def test_a_failed_parley_gives_the_band_the_first_blow(hollow):
    player = hollow("gate")
    player.do("@fix parley 2", "talk")
    assert player.view.meeting.fighting


def test_a_failed_parley_turns_the_uncertain_hostile_without_a_blow(hollow):
    player = hollow("warren")
    player.do("@fix parley 2", "talk")
    assert (player.view.meeting.reaction, player.view.meeting.fighting) == ("hostile", False)


def test_talk_can_stop_a_fight_which_still_takes_its_turn(hollow):
    player = hollow("gate")
    player.do("@fix attack 1", "attack", "@fix parley 12")
    assert player.view.meeting.fighting
    assert player.turns("talk") == 1
    assert not player.view.meeting.fighting


def test_outwitting_and_then_killing_a_band_pays_once(hollow):
    player = hollow("gate")
    player.do("@fix parley 12", "talk")
    assert player.table.state.get(Party).xp_due == 20
    player.do("@fix attack 20", "@fix blow 8", "@fix morale 2")
    player.say("fight")
    while bands.get(player.table, "gatemen").state == "awake":
        player.say("yes" if player.view.asking else "fight")
    assert player.table.state.get(Party).xp_due == 20


def test_talking_wakes_sleepers(hollow):
    reply = hollow("barracks").do("talk to the guards")
    assert {"woken", "encounter"} <= set(reply.types())


@pytest.mark.parametrize(
    ("place", "order", "refusal"),
    [
        ("den", "talk", "beast-has-no-words"),
        ("tomb", "talk", "mindless"),
        ("tomb", "threaten", "mindless"),
        ("tomb", "give wine to skeleton", "mindless"),
        ("hall", "talk", "nobody-answers"),
        ("hall", "talk to hearth", "no-answer"),
    ],
)
def test_some_things_cannot_be_reasoned_with(hollow, place, order, refusal):
    assert hollow(place).say(order).types() == [refusal]


def test_talk_offers_only_the_topics_whose_gates_are_open(hollow):
    player = hollow("forge")
    assert player.do("talk to hesper").events("could-ask")[0]["topics"] == ["mill"]
    assert player.say("ask hesper about the debt").text == "She changes the subject."
    player.do("ask hesper about the wheel")
    assert player.do("talk to hesper").events("could-ask")[0]["topics"] == ["miller's debt"]
    assert "He owed" in player.do("ask about the debts").text


def test_a_spent_topic_is_told_again_without_its_effects(hollow):
    player = hollow("forge")
    for _ in range(2):
        assert "It turns at night" in player.do("ask hesper about the mill").text
    assert player.carried("gp") == 105


def test_anyone_can_say_what_they_are_doing_and_want():
    player = Player(HERMIT)
    assert player.do("ask the commoner about himself").events("is-doing")[0]["doing"]
    assert "ration" in player.do("ask the commoner about his needs").text


def test_a_gift_buys_a_true_clue_to_another_room():
    player = Player(HERMIT + RING)
    reply = player.do("give a ration to the commoner")
    assert reply.finds() == ["clue ring"]
    assert "cracked urn" in reply.text
    assert "A ring" not in reply.text
    player.do("@fix search 2", "north")
    assert player.do("search the urn").finds() == ["reveal ring"]


def test_nothing_said_before_it_is_earned_depends_on_a_secret():
    with_secret, without = Player(HERMIT + RING), Player(HERMIT)
    for line in (
        "talk",
        "ask the commoner about secrets",
        "ask the commoner about the urn",
        "bribe",
        "score",
    ):
        assert with_secret.say(line) == without.say(line)


def test_with_no_secret_near_a_band_tells_where_a_way_leads():
    reply = Player(HERMIT).do("give a ration to the commoner")
    assert "way-exit" in lines(reply)
    assert "crypt" in reply.text


def test_a_friend_tells_what_its_author_wrote_one_thing_at_a_time(hollow):
    player = hollow("warren")
    player.do("@give cheese")
    assert "sleep by day" in player.do("give the cheese to the goblins").text
    assert "green seal" in player.do("talk").text
    assert "sleep by day" in player.do("ask the goblins about sleep").text


def test_an_author_can_set_a_greeting_and_a_manner():
    player = Player(HERMIT + 'greeting = "He bows."\nmanner = "grand"')
    reply = player.do("talk")
    assert reply.text.startswith("He bows.")
    assert not reply.events("speech")
    assert player.do("talk").events("speech")[0]["manner"] == "grand"


def test_an_untagged_monster_is_known_by_its_name():
    player = Player(CAVES)
    player.do("@meet blind-eel")
    assert player.say("talk").types() == ["beast-has-no-words"]


@pytest.mark.parametrize(
    ("monster", "manner"),
    {"commoner": "plain", "orc": "rough", "goblin": "sly", "ogre": "slow", "knight": "grand"}.items(),
)
def test_manners_differ_by_creature(monster, manner):
    assert folk.nature(catalogue.bestiary()[monster]).manner == manner


def test_every_manner_says_only_lines_that_the_plain_one_has():
    keys = [key.split(".") for _, key, _ in phrasebook.listing() if key.startswith("voice.")]
    assert all(phrasebook.has(f"voice.plain.{key[2]}") for key in keys if len(key) == 3)


def test_every_monster_in_the_bestiary_can_be_dealt_with(hollow):
    player = hollow("hall")
    player.do("@fix parley 12", "@fix reaction 7", "@fix threat 12", "@fix attack 1", "@give 1000 gp")
    for monster in catalogue.bestiary():
        player.do(f"@meet {monster}")
        for line in ("talk", "ask about the way", "bribe", "hire"):
            reply = player.say(line)
            assert reply.text
            assert reply["error"] in (None, "refused", "question"), (monster, line, reply.text)
