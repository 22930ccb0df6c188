"""One Page Dungeon exports: the map, the story and each shape of note."""

import pytest
from support.exports import SHRINE, exits, features, imported, imported_text, secrets, watabou

from soloplunder.module import catalogue
from soloplunder.module.notation import read_lot

GATE = ("B", "A huge iron door with two keyholes to the east.")


def with_note(text):
    return imported(watabou(notes=[("D", text)]))


def names(module, lots):
    return [(module.items | catalogue.gear())[read_lot(lot).id].name for lot in lots]


def walk(module, *directions):
    room = module.rooms[module.start]
    for direction in directions:
        room = module.rooms[room.exits[direction].to]
    return room


def gate_keys(module):
    (rule,) = walk(module, "east", "east").rules.values()
    assert rule.set == walk(module, "east", "east").exits["east"].when
    return [fact.removeprefix("has ") for fact in rule.when]


def test_the_map_keeps_its_shape_and_a_short_corridor_is_one_link():
    module = imported(watabou())
    assert len(module.rooms) == 6
    assert walk(module, "east").size == (30, 30)
    assert walk(module, "east", "south").size == (30, 20)
    assert walk(module, "east", "east").exits["south"].secret
    assert "choked stair down" in [f.name for f in walk(module, "east", "east", "east").features.values()]


def test_a_long_winding_corridor_is_one_passage():
    plan = " AA\n3AA0...0.\n        0\n        .\n        .\n        1\n       ZZ\n       ZZ"
    assert walk(imported(watabou(plan)), "east", "east").size == (90, 10)


def test_the_prize_is_in_the_ending_and_wins():
    module = imported(watabou(story="Word is that Ulm, a legendary lamp, is hidden here."))
    (needed,) = module.rules["goal"].when
    on_show = [lot for f in walk(module, "east", "east", "east").features.values() for lot in f.items]
    assert needed.removeprefix("has ") in on_show


def test_each_keyhole_takes_a_key_from_the_notes():
    notes = [
        GATE,
        ("A", "A chest holds a moon-shaped key."),
        ("D", "A moon-shaped key tucked under some debris."),
    ]
    module = imported(watabou(notes=notes))
    gate = walk(module, "east", "east").exits["east"]
    keys = gate_keys(module)
    assert (gate.door, gate.lock) == ("huge iron door", False)
    assert len(set(names(module, keys))) == 2
    assert all(name.endswith("moon-shaped key") for name in names(module, keys))


def test_keys_that_are_missing_or_behind_the_gate_are_made_good():
    module = imported(watabou(notes=[GATE, ("Z", "A chest holds a key.")]))
    beyond = walk(module, "east", "east", "east")
    behind = {lot for feature in beyond.features.values() for lot in feature.items}
    assert len(gate_keys(module)) == 2
    assert behind.isdisjoint(gate_keys(module))


@pytest.mark.parametrize("kind", "47")
def test_a_barred_way_round_the_gate_opens_only_from_behind(kind):
    module = imported(
        watabou(f" AA ZZ\n3AA5ZZ\n 0  {kind}\n .0..", notes=[("A", "A gate with a keyhole to the east.")])
    )
    (flag,) = walk(module, "east", "south").exits["north"].when or walk(module, "east").exits["south"].when
    assert [rule.set for rule in walk(module, "east", "east").rules.values()] == [(flag,)]


@pytest.mark.parametrize("kind", "47")
def test_a_barred_way_that_is_the_only_way_can_be_forced(kind):
    way = walk(imported(watabou(SHRINE.replace("1", kind))), "east").exits["east"]
    assert way.stuck
    assert not way.when


def test_a_secret_way_on_has_keywords_and_a_clue():
    room = walk(imported(watabou(SHRINE.replace("1", "6"))), "east")
    secret = room.secrets[room.exits["east"].secret.partition(".")[2]]
    assert secret.feature and secret.keywords and secret.clue


def test_a_room_that_nothing_leads_to_is_joined_and_remarked_on():
    text = imported_text(watabou(SHRINE.replace("2", " ")))
    assert "crawlway now does" in text
    assert "crawlway" in [way.name for way in exits(imported(watabou(SHRINE.replace("2", " "))))]


@pytest.mark.parametrize(
    "note",
    [
        "A tin whistle hidden in a crevice of the floor.",
        "A tin whistle hidden in a crack of the wall.",
        "A tin whistle tucked under some debris.",
        "A tin whistle under pieces of broken furniture.",
        "A large pile of rubble hides a tin whistle.",
        "A wall panel conceals a tin whistle.",
        "A tin whistle at the bottom of a pool.",
        "A tin whistle is stashed behind a loose brick.",
    ],
)
def test_what_is_hidden_is_a_secret_and_is_not_read_out(note):
    module = with_note(note)
    (secret,) = [secret for secret in secrets(module) if "tin-whistle" in secret.items]
    assert secret.keywords and "a tin whistle" in secret.reveal
    in_sight = [room.description for room in module.rooms.values()] + [repr(features(module))]
    assert "whistle" not in " ".join(in_sight)


@pytest.mark.parametrize(
    ("note", "holder", "held", "shut"),
    [
        ("A broken crate with a rope, a torch and a scarf in it.", "broken crate", 3, True),
        ("A comb in a curio case.", "curio case", 1, True),
        ("A magic horn locked in a safe.", "safe", 1, True),
        ("A holy orb on an altar.", "altar", 1, False),
        ("A wand in the middle of a circle of runes on the ground.", "circle of runes", 1, False),
        ("Remains of an elf apparently killed by owls, gems in his hands.", "remains of an elf", 1, False),
        (
            "A petrified body of a monk, a weird, warm to touch pin nearby.",
            "petrified body of a monk",
            1,
            False,
        ),
        ("A sculpture of a dwarf, an unholy flute in its hands.", "sculpture of a dwarf", 1, False),
        ("A dying gnome, a katana and some gold among his belongings.", "dying gnome", 2, False),
    ],
)
def test_what_is_not_hidden_is_in_or_on_its_feature(note, holder, held, shut):
    feature = features(with_note(note))[holder]
    assert (len(feature.items), feature.container) == (held, shut)


def test_arms_work_as_arms():
    module = with_note("A box holds a rusty axe, a rapier and lockpicks.")
    assert module.items["rusty-axe"].damage and module.items["rapier"].damage
    assert "lockpicks" in features(module)["box"].items


def test_a_curiosity_keeps_its_effect_for_those_who_try_it():
    feature = features(with_note("A heart preserved in a jar, heals a person when shaken."))["heart"]
    assert "heal" not in feature.description
    assert "shake heart" in feature.rules["meddle"].keywords
    assert feature.rules["meddle"].heal


def test_people_are_groups():
    notes = [
        "A shy wizard. Wants to join you.",
        "A smith, chained to the wall.",
        "A monk, sleeping in a corner.",
    ]
    module = imported(watabou(notes=list(zip("ABD", notes, strict=True))))
    assert module.groups["shy-wizard"].recruit.calling == "magic-user"
    assert (module.groups["smith"].state, module.groups["monk"].state) == ("captive", "asleep")


def test_writing_can_be_read_and_any_other_note_can_be_examined():
    assert features(with_note("A sign on the wall: NO MORE OWLS"))["sign"].inscription == "NO MORE OWLS"
    assert (
        features(with_note("A hearth full of cinders."))["hearth"].description == "A hearth full of cinders."
    )


def test_the_story_steers_theme_monsters_and_prize():
    story = "Currently it is overrun with wolves. Word is that Ulm, a legendary lamp, is hidden here."
    module = imported(watabou(title="Tomb of Ulm", story=story))
    assert module.theme == "crypt"
    assert module.intro.startswith(story)
    assert "wolf" in [row.monster for row in module.tables["wanderers"].rows]
    assert "lamp of Ulm" in module.goal
    assert "monstrous wolf" in [kind.name for kind in module.monsters.values()]


def test_a_lone_beast_guards_the_goal_and_is_scaled_down():
    module = imported(watabou(story="Lately a fearsome undead dragon has made its lair here."))
    ((key, beast),) = module.monsters.items()
    assert (beast.name, "undead" in beast.tags) == ("undead dragon", True)
    assert int(beast.hd) < int(catalogue.bestiary()["young-dragon"].hd)
    assert key in [group.members[0] for group in module.groups.values()]
