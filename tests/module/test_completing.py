"""A loaded module leaves nothing implied."""

import pytest
from support.modules import codes, errors, loaded

from soloplunder.module import catalogue
from soloplunder.module.types.places import Wandering

TWO_NICHES = "[rooms.hall.secrets.niche]\n[rooms.crypt.secrets.niche]\n[rooms.crypt.secrets.urn]\n"


def test_names_are_made_from_ids():
    module = loaded(
        "[rooms.hall.features.old_well]\n[rooms.hall-of-kings]\n[items.iron-key]\n[party.ada]"
        "\n[groups.g]\nmembers = 'orc'"
    )
    assert module.rooms["hall-of-kings"].name == "Hall of Kings"
    assert module.rooms["hall"].features["old_well"].name == "old well"
    assert (module.items["iron-key"].name, module.party["ada"].name) == ("iron key", "Ada")
    assert module.groups["g"].name == ""


def test_a_secret_is_the_local_one_or_else_the_only_one():
    module = loaded(
        TWO_NICHES + '[rooms.hall.rules.r]\nwhen = ["found niche", "not found urn", "found Crypt.niche"]'
    )
    assert module.rooms["hall"].rules["r"].when == (
        "found hall.niche",
        "not found crypt.urn",
        "found crypt.niche",
    )


def test_a_secret_in_several_other_places_must_be_named_whole():
    (found,) = errors(TWO_NICHES + '[rules.r]\nreveal = "niche"')
    assert (found.problem.code, found.problem.fix) == ("ambiguous-id", "write crypt.niche or hall.niche")


@pytest.mark.parametrize("feature", ["urn", "crypt.urn"])
def test_a_secret_cannot_hide_in_another_room(feature):
    assert codes(errors(f'[rooms.hall.secrets.s]\nfeature = "{feature}"\n[rooms.crypt.features.urn]')) == [
        "unknown-id"
    ]


@pytest.mark.parametrize(
    "key",
    [
        'when = "has nothing"',
        'when = "nobody is dead"',
        'when = "torch at nowhere"',
        'when = "nobody at hall"',
        'move = { nobody = "hall" }',
        'move = { torch = "elsewhere" }',
        'move = { party = "nowhere" }',
        'reaction = { nobody = "friendly" }',
        'end = "never"',
        'status = "giddy"',
        'spend = "3 unicorns"',
    ],
)
def test_every_reference_in_a_rule_is_checked(key):
    assert codes(errors(f"[rules.r]\n{key}")) == ["unknown-id"]


def test_a_thing_at_the_party_is_had():
    assert loaded('[rules.r]\nwhen = "not Torches at party"').rules["r"].when == ("not has torch",)


def test_a_place_takes_defaults_from_its_zone_and_then_the_module():
    module = loaded("""
        wandering = { chance = "1-in-12", table = "a" }
        tables = { a.rows = ["a"], b.rows = ["b"] }
        zones.deep = { light = true, ambience = "Drip.", wandering.table = "b", rules.r.on = "enter" }
        zones.still.wandering = false
        [rooms.hall]
        [rooms.deep]
        zone = "deep"
        light = false
        wandering.chance = "1-in-6"
        [rooms.still]
        zone = "still"
    """)
    hall, deep, still = module.rooms.values()
    assert (hall.wandering, deep.wandering) == (
        Wandering(chance="1-in-12", table="a"),
        Wandering(chance="1-in-6", table="b"),
    )
    assert (still.wandering, deep.light, deep.ambience, deep.rules) == (False, False, ("Drip.",), {})


def test_like_supplies_all_but_the_name():
    module = loaded(
        '[monsters.chief]\nlike = "tollman"\nhd = 3\n[monsters.tollman]\nlike = "goblin"\nmorale = 11'
    )
    chief = module.monsters["chief"]
    assert (chief.name, chief.hd, chief.morale, chief.ac) == (
        "chief",
        "3",
        11,
        catalogue.bestiary()["goblin"].ac,
    )


def test_a_bundled_thing_is_replaced_unless_it_is_like_itself():
    module = loaded('[items.torch]\n[items.oil]\nlike = "oil"\nvalue = 9')
    assert module.items["torch"].burns == 0
    assert (module.items["oil"].name, module.items["oil"].value) == (catalogue.gear()["oil"].name, 9)


def test_stated_damage_overrides_inherited_attacks():
    assert loaded('[monsters.m]\nlike = "ghoul"\ndamage = "1d8"').monsters["m"].attacks == ()


def test_a_trap_fires_on_crossing_or_on_opening_its_container():
    secrets = (
        loaded("""
        [rooms.hall]
        features.chest.container = true
        secrets.pit.trap = {}
        secrets.needle = { feature = "chest", trap = {} }
        secrets.ward = { feature = "chest", trap.on = "touch" }
    """)
        .rooms["hall"]
        .secrets
    )
    assert [secret.trap.on for secret in secrets.values()] == ["cross", "open", "touch"]
