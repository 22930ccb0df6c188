"""The proof that an adventure can be won."""

import pytest
from support.playing import BEDCHAMBER, module_of

from soloplunder.authoring.check.walking import Contents
from soloplunder.authoring.prove import report

HALL = """
title = "Hall"
start = "hall"
goal = "Bring out the crown."
items.crown.value = 100
rules.home = { on = "leave", when = ["has crown"], end = "won" }
"""
VAULT = 'rooms.vault.items = ["crown"]\n'

WINNABLE = {
    "a key in a secret": """
        items.key = {}
        rooms.hall.exits.north = { to = "vault", key = "key", lock = false }
        rooms.hall.secrets.niche = { at = "east", reveal = "A niche.", items = ["key"] }""",
    "a switch that must go both ways": """
        rooms.hall.exits.north = { to = "lobby", when = ["up"] }
        rooms.lobby.exits.north = { to = "vault", when = ["not up"] }
        rules.up = { keywords = ["clap"], when = ["not up"], set = ["up"], repeat = true }
        rules.down = { keywords = ["clap"], when = ["up"], clear = ["up"], repeat = true }""",
    "a timer": """
        rooms.hall.exits.north = { to = "vault", when = ["drained"] }
        rooms.hall.rules.plug = { keywords = ["whistle"], after = 3, set = ["drained"] }""",
    "a password from a topic": """
        rooms.hall.exits.north = { to = "vault", when = ["told"] }
        groups.hermit.at = "hall"
        groups.hermit.reaction = "friendly"
        groups.hermit.rules.tell = { topics = ["vault"], set = ["told"], text = "Knock." }""",
    "a key that a guard carries": """
        items.key = {}
        rooms.hall.exits.north = { to = "vault", key = "key", lock = false }
        groups.warden = { at = "hall", members = ["ogre"], reaction = "indifferent", items = ["key"] }""",
    "a guard that runs away": """
        rooms.hall.exits.north = { to = "vault", when = ["imps is beaten"] }
        rooms.hall.exits.east = "den"
        rooms.den = {}
        monsters.imp = { hd = "1", morale = 2 }
        groups.imps = { at = "den", members = ["3 imp"], reaction = "attacks" }""",
    "an obstacle": """
        obstacles.chasm = { name = "chasm" }
        rooms.hall.exits.north = { to = "vault", obstacle = "chasm" }""",
    "a teleport each way": """
        rooms.hall.rules.go = { keywords = ["clap"], move = { party = "vault" } }
        rooms.vault.rules.back = { keywords = ["clap"], move = { party = "hall" } }""",
    "a hidden path": """
        regions.moor.features.cairn = { name = "cairn", stage = 2, leads_to = "vault" }
        paths.track = { between = ["hall", "moor"] }
        rooms.hall = {}""",
}


def codes(text, route=False):
    return {problem.code: problem for problem in report(Contents(module_of(text)), route=route)}


@pytest.mark.parametrize("case", WINNABLE)
def test_a_winnable_adventure_is_proven(case):
    assert list(codes(HALL + VAULT + WINNABLE[case])) == ["winnable"]


def test_the_route_is_only_what_winning_needs():
    route = codes(BEDCHAMBER, route=True)["route"].message
    assert "search under bed; take bundle of scrolls" in route
    assert "Hallway" not in route


def test_a_long_chain_of_keys_is_proven():
    rooms = "\n".join(
        f'items.k{n} = {{ weight = 0 }}\nrooms.r{n} = {{ items = ["k{n}"], light = true, '
        f'exits.north = {{ to = "{f"r{n + 1}" if n < 59 else "vault"}", key = "k{n}", lock = false }} }}'
        for n in range(60)
    )
    assert "winnable" in codes(f'{HALL}{VAULT}rooms.hall.exits.north = "r0"\n{rooms}')


def test_what_can_never_hold_is_named():
    problem = codes(HALL + 'rooms.hall.items = ["5 gp"]')["unwinnable"]
    assert (problem.severity, problem.where, '"has crown"' in problem.message) == (
        "error",
        ("rules", "home"),
        True,
    )


def test_a_thing_needed_twice_but_spent_once_is_not_proven():
    twice = """
        items.token = {}
        rooms.hall.items = ["token"]
        rooms.hall.exits.north = { to = "vault", when = ["a", "b"] }
        rooms.hall.rules.a = { keywords = ["clap"], spend = ["token"], set = ["a"] }
        rooms.hall.rules.b = { keywords = ["whistle"], spend = ["token"], set = ["b"] }"""
    assert list(codes(HALL + VAULT + twice)) == ["not-proven"]


@pytest.mark.parametrize(
    "hopeless",
    [
        'rooms.hall.exits.north = { to = "vault", lock = 20 }',
        'rooms.hall.exits.n = "vault"\nrooms.vault.rules.k = { on = "enter", damage = 500, everyone = true }',
    ],
)
def test_no_luck_makes_up_for_what_the_dice_cannot_do(hopeless):
    assert list(codes(HALL + VAULT + hopeless)) == ["not-proven"]


def test_a_rule_that_forbids_taking_is_met_first():
    guarded = """
        rooms.hall = { items = ["crown"], rules.pray = { keywords = ["pray"], set = ["prayed"] } }
        items.crown.rules.held = { on = "take", when = ["prayed"], otherwise = "Not yet." }"""
    assert "pray; take crown" in codes(HALL + guarded, route=True)["route"].message


def test_rules_that_circle_from_the_start_are_an_error():
    circle = """
        rooms.hall.items = ["crown"]
        rules.a = { on = "fact", when = ["p"], clear = ["p"], repeat = true }
        rules.b = { on = "fact", when = ["not p"], set = ["p"], repeat = true }"""
    assert "circle" in codes(HALL + circle)["unwinnable"].message
