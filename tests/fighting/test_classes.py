"""Classes, their kits, their sheets and their growth."""

import pytest
from support.arena import arena, attacks, blows, dummy, facing, hero
from support.playing import Player

from soloplunder.module import catalogue
from soloplunder.referee import abilities, harm, party


def alone(calling, **keys):
    return Player(arena(["goblin"], party={"one": hero(calling, **keys)}))


def sheet(player):
    return player.do("status").events("sheet")[0]


@pytest.mark.parametrize("calling", catalogue.classes())
def test_each_class_sets_out_armed_lit_fed_and_unhindered(calling):
    player = alone(calling)
    assert player.hero("one").speed >= 90
    assert player.view.light.total_turns >= 24
    assert player.carried("rations") >= 3
    assert sheet(player)["weapons"][0]["name"] != "fist"


@pytest.mark.parametrize("calling", catalogue.classes())
def test_each_class_gains_something_at_every_level_to_the_fifth(calling):
    player = alone(calling)
    for level in range(2, 6):
        before = sheet(player)
        abilities.gain_level(player.table, "one")
        after = sheet(player)
        assert (after["level"], after["max_hp"] > before["max_hp"]) == (level, True)
        assert len(after["talents"] + after["spells"]) > len(before["talents"] + before["spells"])
    assert after["spells"] == sheet(alone(calling, level=5))["spells"]


@pytest.mark.parametrize("calling", catalogue.classes())
@pytest.mark.parametrize("purpose", ["search", "notice", "surprise"])
def test_no_class_changes_the_rolls_of_the_dungeon_turn(calling, purpose):
    assert party.modifier(alone(calling, wil=0, level=10).table, "one", "wil", purpose) == 0


def test_a_fighter_cleaves():
    player = facing("3 dummy", party={"bran": hero("fighter")}, fix=["attack 20"], **dummy(hp=1))
    assert [blow["flourish"] for blow in blows(player.do("attack"))] == ["", "cleave"]


def test_a_thief_backstabs_after_a_round_spent_defending():
    player = facing("dummy", party={"pim": hero("thief")}, fix=["attack 20", "blow 3"], **dummy())
    first, second = player.do("defend", "attack"), player.do("attack")
    assert [blows(reply)[0]["damage"] for reply in (first, second)] == [6, 3]
    assert [attacks(reply, "pim")[0]["modifier"] for reply in (first, second)] == [4, 0]


def test_a_halfling_is_lucky_once_a_fight():
    player = facing("dummy", party={"hob": hero("halfling", hp=1)}, fix=["attack 20"], **dummy())
    assert "lucky" in player.do("attack").types()
    player.do("attack")
    assert player.view.ending == "wiped"


def test_an_elf_cannot_be_paralysed():
    player = alone("elf")
    harm.afflict(player.table, "one", "paralysed")
    assert player.hero("one").statuses == ()


def test_a_dwarf_is_hard_to_kill():
    assert party.modifier(alone("dwarf", str=0).table, "one", "str", "death") == 2


def test_armour_and_shields_are_put_on_and_off():
    player = alone("fighter")
    classes = [sheet(player)["armour_class"]]
    for lines in (["remove the shield"], ["@give plate-armour", "wear the plate"], ["equip the shield"]):
        player.do(*lines)
        classes.append(sheet(player)["armour_class"])
    assert classes == [15, 14, 16, 17]


def test_a_great_sword_takes_the_shield_arm():
    player = alone("fighter")
    player.do("@give great-sword", "wield the great sword")
    assert (sheet(player)["weapons"][0]["damage"], sheet(player)["armour_class"]) == ("1d10+2", 14)


def test_what_lies_on_the_ground_is_taken_up_to_be_worn():
    player = alone("fighter")
    player.do("drop the shield", "equip the shield")
    assert sheet(player)["armour_class"] == 15


@pytest.mark.parametrize(
    ("calling", "item"), [("magic-user", "chain-mail"), ("cleric", "sword"), ("thief", "shield")]
)
def test_a_class_shuns_some_gear(calling, item):
    player = alone(calling)
    player.do(f"@give {item}")
    assert player.say(f"equip the {catalogue.gear()[item].name}").types() == ["class-cannot-use"]


def test_armour_is_not_changed_in_a_fight():
    player = facing("goblin", party={"bran": hero("fighter")})
    player.do("@give plate-armour")
    assert player.say("wear the plate").types() == ["no-time-for-armour"]


def test_the_list_of_spells_shows_what_is_spent():
    player = alone("cleric")
    (book,) = player.do("cast light", "spells").events("spellbook")
    assert [(spell["name"], spell["spent"]) for spell in book["spells"]] == [
        ("cure wounds", False),
        ("light", True),
    ]
