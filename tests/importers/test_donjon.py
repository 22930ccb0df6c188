"""donjon exports, in the wordings of its several rule sets."""

import pytest
from support.exports import donjon, exits, features, imported, imported_text, secrets

from soloplunder.module import catalogue
from soloplunder.module.notation import read_lot

PLAN = """
      111 222
<.....111+222
""".replace(".1", "'1")
CAVE = """
  ....
 111...222
 111...222
  ..   222
"""


def with_detail(**detail):
    return imported(donjon(PLAN, {1: detail}))


def door_of(said):
    module = imported(donjon(PLAN, doors={"+": said}))
    return module, next(way for way in exits(module) if way.door)


@pytest.mark.parametrize("bleed", [0, 4])
def test_marks_are_found_with_or_without_bleed(bleed):
    marks = {"a": {"detail": "Patches of moss grow here", "marks": [{"row": 1, "col": 2}]}}
    module = imported(donjon(PLAN, bleed=bleed, corridor_features=marks))
    passage = module.rooms[module.rooms[module.start].exits["east"].to]
    assert passage.size == (50, 10)
    assert [feature.name for feature in passage.features.values()] == ["patches of moss"]


def test_caves_have_no_doors_and_no_entrance_but_are_joined():
    module = imported(donjon(CAVE, settings={"dungeon_layout": "Cavernous"}))
    assert module.theme == "cave"
    assert [room.shape for room in module.rooms.values()].count("irregular") == 2
    assert not any(way.door for way in exits(module))


def test_doors_in_one_wall_get_different_directions():
    module = imported(donjon("<'11+22\n  11 22\n  11+22\n  11 22\n  11+22"))
    assert any({"northeast", "east", "southeast"} <= room.exits.keys() for room in module.rooms.values())


@pytest.mark.parametrize(
    ("desc", "name", "locked", "stuck"),
    [
        ("Unlocked Good Wooden Door (15 hp) (slides up)", "wooden door", False, False),
        (
            "Locked Iron Door (Thievery DC 30 to unlock, Strength DC 30 to break, 60 hp)",
            "iron door",
            True,
            False,
        ),
        ("Stuck Stone Door (break DC 28; hard 8, 60 hp)", "stone door", False, True),
        ("Iron Portcullis (magically reinforced)", "iron portcullis", False, True),
    ],
)
def test_a_door_keeps_its_make_and_state(desc, name, locked, stuck):
    _, door = door_of({"desc": desc})
    assert (door.door, bool(door.lock), bool(door.stuck)) == (name, locked, stuck)


def test_a_secret_door_is_behind_what_the_export_says():
    module, door = door_of(
        {"desc": "Secret Stuck Iron Door", "secret": "The door is behind a tapestry of owls"}
    )
    place, _, key = door.secret.partition(".")
    assert "behind tapestry" in module.rooms[place].secrets[key].keywords


def test_a_one_way_door_that_is_the_only_way_can_be_forced():
    _, door = door_of({"desc": "Trapped and Unlocked Iron Door", "trap": "One-way Door: CR 3; mechanical"})
    assert door.stuck and not door.when


@pytest.mark.parametrize(
    "trap",
    [
        "Scythe Trap",
        "Scythe Trap (9d6 damage)",
        "Scythe Trap: CR 3; mechanical;\n    Search DC 20",
        "4 x Scythe Trap (Perception DC 12 to find, Damage 3d8+4, 63 xp)",
    ],
)
def test_a_trap_keeps_its_name_and_is_scaled(trap):
    for module, trigger in (
        (with_detail(trap=[trap]), "cross"),
        (door_of({"desc": "Trapped and Unlocked Iron Door", "trap": trap})[0], "open"),
    ):
        secret = next(secret for secret in secrets(module) if secret.name == "scythe trap")
        assert (secret.trap.on, secret.trap.damage) == (trigger, "2d6")
        assert "blade" in secret.reveal


def test_a_corridor_trap_with_only_a_title_is_not_read_out():
    marks = {"a": {"detail": "Bricks from Ceiling", "marks": [{"row": 1, "col": 2}]}}
    module = imported(donjon(PLAN, corridor_features=marks))
    assert "bricks from ceiling" in [secret.name for secret in secrets(module) if secret.trap]


@pytest.mark.parametrize(
    ("entry", "names"),
    [
        ("2 x Orc", ["orc"]),
        ("4 x 1st Level Warrior Hobgoblin", ["hobgoblin"]),
        ("Ghast (cr 2, mm 148) and 70 x Goblin (cr 1/4, mm 166); easy, 1850 xp", ["ghast", "goblin"]),
        ("7 x Umber Ravager (mm3 198, 300 xp)", ["umber ravager"]),
        ("1 x Ancient Red Dragon", ["ancient red dragon"]),
    ],
)
def test_monsters_keep_their_names_and_suit_the_party(entry, names):
    module = with_detail(monster=[entry])
    kinds = catalogue.bestiary() | module.monsters
    lots = next(
        group.members
        for group in module.groups.values()
        if kinds[read_lot(group.members[0]).id].name in names
    )
    members = [(lot.amount.most, kinds[lot.id]) for lot in map(read_lot, lots)]
    assert [kind.name for _, kind in members] == names
    assert sum(number * int(kind.hd[0]) for number, kind in members) <= 8
    assert all(member.level == 3 for member in module.party.values())


def test_hidden_treasure_keeps_its_chest_lock_trap_and_worth():
    chest = "Hidden (Search DC 20) Trapped and Locked Iron Chest (hard 10, 60 hp)"
    hoard = "4,000 cp, 12 gp;\n2 x Uncut Onyx (50 gp each), "
    hoard += "a bone cup inlaid with tin (phb 2, 25 gp);\nhoard total 177 gp"
    module = with_detail(hidden_treasure=[chest, "Acid Trap (4d6 damage)", "--", hoard])
    feature = features(module)["iron chest"]
    assert feature.secret and feature.lock
    assert feature.items == ("52 gp", "2 uncut-onyx", "bone-cup")
    assert module.items["bone-cup"].value == 25
    assert "acid trap" in [secret.name for secret in secrets(module)]


def test_room_features_become_things_curiosities_and_prose():
    module = with_detail(
        room_features='Someone has scrawled "Run, and hide" in blood on the north wall, '
        "and a gong and forge sit in the south-east corner of the room, Ice clouds (deals 1d6 cold damage), "
        "A sour odor fills the room, and an enchanted pool in the center of the room "
        "heals all wounds of whomever drinks from it (but only once)"
    )
    found = features(module)
    assert (found["scrawl"].inscription, found["scrawl"].at) == ("Run, and hide", "north")
    assert (found["gong"].at, found["forge"].at, "ice clouds" in found) == ("southeast", "southeast", True)
    assert found["pool"].rules["meddle"].heal
    assert "heal" not in found["pool"].description
    assert any("A sour odor fills the room." in room.description for room in module.rooms.values())


def test_the_wandering_table_is_kept():
    wandering = {"1": "3 x Kobold, lost and desperate", "2": "1 x Wererat (lycanthrope); hunting"}
    module = imported(donjon(PLAN, wandering_monsters=wandering))
    kinds = catalogue.bestiary() | module.monsters
    assert [kinds[row.monster].name for row in module.tables["wanderers"].rows] == ["kobold", "wererat"]


def test_what_is_not_understood_is_listed():
    text = imported_text(donjon(PLAN, {1: {"riddle": "Why is a raven"}}, weather="wet"))
    comments = " ".join(line for line in text.splitlines() if line.startswith("#"))
    assert "Why is a raven" in comments
    assert '"weather" is not understood' in comments


def test_the_party_comes_in_by_the_door_that_an_egress_has():
    module = imported(donjon("..+11+22", egress=[{"row": 0, "col": 3, "dir": "west"}]))
    porch = module.rooms[module.rooms[module.start].exits["east"].to]
    assert porch.exits["east"].door
    assert len(module.rooms) == 4
