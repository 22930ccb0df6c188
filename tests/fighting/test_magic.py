"""Spells, scrolls, potions and turning."""

import pytest
from support.arena import attacks, dummy, facing, foes, hero
from support.playing import BEDCHAMBER, Player

from soloplunder.module import catalogue
from soloplunder.referee import bands, harm
from soloplunder.world.records.party import Party

MODULE = """
title = "Tower"
start = "hall"
wandering = {{ chance = "always", table = "rats" }}
tables.rats.rows = [{{ monster = "giant-rat" }}]
obstacles.chasm = {{ name = "chasm", tags = ["gap"], approaches.jump.keywords = ["jump chasm"] }}
obstacles.rubble = {{ name = "rubble", tags = ["heavy"], approaches.dig.keywords = ["dig rubble"] }}
[party.oriel]
class = "magic-user"
hp = 20
spells = {spells!r}
[party.bran]
hp = 20
[rooms.hall]
exits.north = {{ to = "cell", lock = true }}
exits.east = {{ to = "ledge", obstacle = "chasm" }}
exits.south = {{ to = "cellar", obstacle = "rubble" }}
[rooms.cell]
[rooms.ledge]
[rooms.cellar]
"""


def knowing(*spells):
    player = Player(MODULE.format(spells=list(spells)))
    player.do("@fix wandering 1", "@fix surprise 12", "@fix reaction 9", "@fix notice 2")
    return player


def at_peace(*spells):
    return Player(MODULE.format(spells=list(spells)).replace('"always"', '"never"'))


def caster(*spells, **keys):
    return {"oriel": hero("magic-user", spells=list(spells), **keys)}


def test_a_spell_is_cast_once_and_returns_after_a_nights_rest():
    player = at_peace("light")
    assert player.turns("cast light") == 0
    assert player.say("cast light").types() == ["spell-spent"]
    player.do("rest")
    assert player.hero("oriel").spells == ()
    player.do("sleep")
    assert player.hero("oriel").spells == ("light",)


def test_light_lasts_six_turns_and_one_a_level_and_saves_fuel():
    player = at_peace("light")
    fuel = player.view.light.total_turns
    player.do("cast light", *["wait"] * 6)
    assert (player.view.scene.lighting, player.view.light.total_turns) == ("magic", fuel)
    player.do("wait")
    assert player.view.scene.lighting == "lantern"


def test_knock_undoes_a_lock():
    player = at_peace("knock")
    assert player.say("north")["error"] == "refused"
    assert player.do("cast knock on the door", "north")["place"] == "cell"


def test_levitate_passes_a_gap_but_not_rubble():
    player = at_peace("levitate")
    assert player.say("cast levitate")["error"] == "refused"
    player.do("south")
    assert player.say("cast levitate").types() == ["cannot-float-past"]
    assert player.do("@goto hall", "east", "cast levitate", "east")["place"] == "ledge"


def test_a_held_room_has_no_wanderers():
    assert knowing().do("wait").events("encounter")
    assert not knowing("hold-portal").do("cast hold portal", "wait").events("encounter")


def test_the_way_is_shown():
    assert at_peace("find-the-way").do("cast find the way").events("way-shown")[0]["way"] == "north"


def test_a_disc_bears_the_load_for_a_time():
    player = at_peace("floating-disc")
    player.do("@give 800 gp")
    before = min(each.speed for each in player.view.party)
    player.do("cast floating disc")
    assert (before, min(each.speed for each in player.view.party)) == (60, 120)


def test_healing_goes_to_whoever_needs_it_and_is_not_wasted():
    player = at_peace("cure-wounds")
    assert player.say("cast cure wounds").types() == ["not-needed"]
    player.do("@fix death 12", "@fix potency 3")
    harm.hurt(player.table, "bran", 20, "fall")
    player.do("cast cure wounds")
    assert (player.hero("bran").hp, player.hero("bran").health) == (4, "up")


def test_the_dead_can_be_raised_where_they_fell():
    player = at_peace("raise-dead")
    assert player.say("cast raise dead")["error"] == "refused"
    harm.kill(player.table, "bran", "fall")
    player.do("cast raise dead")
    assert (player.hero("bran").hp, player.hero("bran").statuses) == (1, ("drained",))


def test_poison_is_purified_and_food_is_made():
    player = at_peace("purify", "create-food")
    harm.afflict(player.table, "bran", "poisoned")
    food = player.carried("rations")
    player.do("cast purify", "@fix potency 2", "cast create food")
    assert (player.hero("bran").statuses, player.carried("rations")) == ((), food + 4)


def test_cursed_gear_shows_to_magic_and_comes_off_only_by_it():
    player = at_peace("detect-magic", "remove-curse")
    assert player.do("@give cursed-sword", "cast detect magic").events("detects-curse")
    assert "curse-takes-hold" in player.do("Bran wields the black-hilted sword").types()
    assert player.say("Bran wields the crowbar").types() == ["curse-holds"]
    player.do("cast remove curse", "Bran wields the crowbar")
    assert not player.carried("cursed-sword")


@pytest.mark.parametrize(
    ("spell", "finds"),
    [
        ("find-traps", ["clue ward"]),
        ("find-secrets", ["clue scrolls", "clue button"]),
        ("detect-magic", ["clue ward"]),
    ],
)
def test_detection_gives_clues_and_no_more(spell, finds):
    text = BEDCHAMBER.read_text(encoding="utf-8").replace(
        'class = "elf"', f'class = "elf"\nspells = ["{spell}"]'
    )
    player = Player(text)
    assert player.do("north", f"cast {catalogue.spells()[spell].name}").finds() == finds


def test_a_potion_is_drunk_by_whoever_is_hurt():
    player = at_peace()
    player.do("@give healing-potion", "@set bran.hp 5", "@fix potency 3")
    assert player.do("drink the potion").events("uses-potion")[0]["who"] == "Bran"
    assert (player.hero("bran").hp, player.carried("healing-potion")) == (9, 0)


def test_a_scroll_takes_a_reader_and_is_used_only_when_asked_for():
    player = at_peace()
    player.do("@give knock-scroll")
    assert player.say("Bran uses the scroll").types() == ["cannot-read-scroll"]
    assert player.say("cast knock")["error"] == "question"
    assert player.do("yes", "north")["place"] == "cell"
    assert not player.carried("knock-scroll")


def test_a_potion_in_a_fight_takes_only_its_drinkers_round():
    party = {"bran": hero("fighter"), "cora": hero("cleric")}
    player = facing("dummy", party=party, fix=["attack 1"], **dummy())
    reply = player.do("attack", "@give healing-potion", "@set bran.hp 5", "Bran drinks the potion")
    assert (attacks(reply, "bran"), len(attacks(reply, "cora")), len(attacks(reply))) == ([], 1, 1)


def test_sleep_ends_a_fight_and_wears_off():
    player = facing("3 goblin", party=caster("sleep"), fix=["initiative 1", "potency 4"])
    assert player.turns("cast sleep") == 1
    assert [bool(player.do("wait").events("encounter")) for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize(("line", "state"), [("attack", "dead"), ("spare them", "yielded")])
def test_sleepers_are_at_the_partys_mercy(line, state):
    player = facing("5 goblin", party=caster("sleep"), fix=["initiative 1", "potency 8"])
    player.do("cast sleep", line)
    assert bands.get(player.table, "foes").state == state


def test_sleep_takes_only_so_many_and_the_rest_may_run():
    player = facing(
        "6 goblin", party=caster("sleep"), fix=["initiative 1", "potency 3", "morale 12", "yielding 6"]
    )
    player.do("cast sleep")
    assert (len(foes(player)), bands.get(player.table, "foes").state) == (4, "asleep")


@pytest.mark.parametrize("kind", ["skeleton", "troll", "ogre"])
def test_sleep_has_no_hold_on_the_dead_the_mighty_or_those_who_save(kind):
    player = facing(
        kind, party=caster("sleep"), fix=["initiative 1", "potency 8", "monster-save 12", "attack 1"]
    )
    assert "spell-fails" in player.do("cast sleep").types()


def test_a_magic_missile_never_misses_and_hurts_what_steel_cannot():
    player = facing(
        "dummy", party=caster("magic-missile"), fix=["blow 3"], **dummy(ac=30, harmed_only_by='["magic"]')
    )
    player.do("cast magic missile")
    assert foes(player)[0].hp == 96


def test_a_fireball_grows_with_its_caster_and_a_save_halves_it():
    fix = ["blow 20", "monster-save 2 12", "attack 1"]
    player = facing("2 dummy", party=caster("fireball", level=5), fix=fix, **dummy())
    assert player.do("cast fireball").rolls("blow")[0]["dice"] == "5d6"
    assert [foe.hp for foe in foes(player)] == [80, 90]


def test_a_caster_who_falls_first_keeps_the_spell():
    party = caster("sleep", hp=1) | {"bran": hero("fighter")}
    player = facing("dummy", party=party, fix=["initiative 6 1", "attack 20", "death 12"], **dummy())
    player.do("cast sleep")
    assert player.hero("oriel").spells == ("sleep",)


@pytest.mark.parametrize(
    ("kind", "save", "reaction"),
    [("bandit", 2, "friendly"), ("bandit", 12, "attacks"), ("wolf", 2, "attacks")],
)
def test_charm(kind, save, reaction):
    player = facing(kind, party=caster("charm"), group='reaction = "hostile"', fix=[f"monster-save {save}"])
    player.do("cast charm")
    assert bands.reaction(player.table, "foes") == reaction


def test_the_invisible_are_passed_over():
    party = caster("invisibility") | {"bran": hero("fighter")}
    player = facing("dummy", party=party, fix=["attack 20", "initiative 1"], **dummy())
    player.do("cast invisibility", "defend", "defend")
    assert player.hero("oriel").hp == 50 > player.hero("bran").hp


def test_haste_and_blessing_tell_in_a_fight():
    party = {"bran": hero("fighter", spells=["haste", "bless"])}
    player = facing("dummy", party=party, **dummy())
    assert [
        roll["modifier"] for roll in attacks(player.do("cast haste", "cast bless", "attack"), "bran")
    ] == [4, 4]


@pytest.mark.parametrize(("level", "natural", "state"), [(1, 6, "awake"), (1, 7, "fled"), (5, 8, "dead")])
def test_turning(level, natural, state):
    fix = [f"turning {natural}", "potency 12", "attack 1"]
    player = facing("3 skeleton", party={"cora": hero("cleric", level=level)}, fix=fix)
    player.do("turn undead")
    assert bands.get(player.table, "foes").state == state
    assert player.say("turn undead")["error"] == "refused"


def test_turning_leaves_the_living_to_be_fought():
    player = facing(
        "2 skeleton", "bandit", party={"cora": hero("cleric")}, fix=["turning 9", "potency 12", "morale 2"]
    )
    player.do("turn undead")
    assert [foe.monster for foe in foes(player)] == ["bandit"]
    assert player.table.state.get(Party).xp_due == 20


@pytest.mark.parametrize("spell_id", catalogue.spells())
def test_every_spell_is_understood_and_either_works_or_is_kept(spell_id):
    player = facing("2 bandit", party=caster(spell_id), fix=["attack 1"])
    reply = player.say(f"cast {catalogue.spells()[spell_id].name}")
    assert (reply["error"], player.hero("oriel").spells) in ((None, ()), ("refused", (spell_id,)))
