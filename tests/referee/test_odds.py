"""Every chance in the two rules texts, against its exact odds.

Each test loads the dice with every result in turn, plays the order, and weighs what happened by how
likely that result is.
"""

from collections import Counter
from fractions import Fraction

import pytest
from icepool import d
from support.playing import BEDCHAMBER, CAVES, Player

from soloplunder.module.notation import read_dice
from soloplunder.referee.dice import settled_total

QUIET = ("@fix wandering 12", "@fix challenge 1", "@fix reaction 9", "@fix surprise 12")


def odds(module, lines, purpose, outcome=None):
    """The exact distribution of `outcome(reply)`, or of the roll passing, over the last line's roll."""

    def play(*fixes):
        return Player(module).do(*QUIET, *lines[:-1], *fixes, lines[-1])

    dice = read_dice(play().rolls(purpose)[0]["dice"])
    die = dice.number @ d(dice.sides)
    weights = Counter()
    for natural in die.outcomes():
        reply = play(f"@fix {purpose} {natural}")
        weights[outcome(reply) if outcome else reply.rolls(purpose)[0]["passed"]] += die.probability(natural)
    return weights


@pytest.mark.parametrize(
    ("lines", "purpose", "chance"),
    [
        (["north", "Elys, search the bed"], "search", Fraction(1, 6)),
        (["east", "east"], "notice", Fraction(1, 36)),
        (["east", "@fix notice 2", "east"], "trap", Fraction(2, 6)),
        (["east", "@fix notice 2", "@fix trap 6 1", "east"], "save", Fraction(26, 36)),
        (["wait"], "wandering", Fraction(1, 12)),
        (["@fix wandering 1", "wait"], "surprise", Fraction(15, 36)),
        (["@fix wandering 1", "Halla, keep watch", "wait"], "surprise", Fraction(26, 36)),
        (["north", "@meet pantry-goblin", "flee"], "escape", Fraction(5, 6)),
    ],
)
def test_dungeon_chances(lines, purpose, chance):
    assert odds(BEDCHAMBER, lines, purpose)[True] == chance


@pytest.mark.parametrize("sides", [6, 12, 18])
def test_wandering_chances(sides):
    module = BEDCHAMBER.read_text(encoding="utf-8").replace("1-in-12", f"1-in-{sides}")
    assert odds(module, ["wait"], "wandering", lambda reply: bool(reply.events("encounter")))[
        True
    ] == Fraction(1, sides)


@pytest.mark.parametrize(
    ("lines", "purpose", "chance"),
    [
        (["@meet blind-eel unaware", "hide"], "avoid", Fraction(11, 12)),
        (["@meet blind-eel alerted", "hide"], "avoid", Fraction(5, 6)),
        (["@meet blind-eel tracking", "hide"], "avoid", Fraction(3, 6)),
        (["@meet blind-eel", "drop rations and flee"], "escape", Fraction(11, 12)),
        (["@meet blind-eel", "flee"], "escape", Fraction(4, 6)),
        (["hurry along the wet crawl"], "lost", Fraction(4, 6)),
        (["take the wet crawl", "hurry along the wet crawl"], "lost", Fraction(1, 6)),
    ],
)
def test_pointcrawl_chances(lines, purpose, chance):
    assert odds(CAVES, lines, purpose)[True] == chance


def test_the_results_of_being_lost():
    def outcome(reply):
        return {"mouth": "adjacent", "roost": "adjacent"}.get(reply["place"], reply["place"]), reply[
            "turn"
        ] // 12

    assert odds(CAVES, ["@goto lake", "@fix lost 1", "hurry along the ledge"], "lost-result", outcome) == {
        ("lake", 1): Fraction(1, 6),
        ("lake", 2): Fraction(2, 6),
        ("organ", 2): Fraction(2, 6),
        ("adjacent", 2): Fraction(1, 6),
    }


def test_a_challenge_is_as_likely_in_each_turn_of_the_watch():
    turns = odds(
        CAVES, ["@fix challenge 6", "take the wet crawl"], "challenge-turn", lambda reply: reply["turn"]
    )
    assert turns == dict.fromkeys(range(1, 13), Fraction(1, 12))


@pytest.mark.parametrize(("surprise", "dice"), [(12, 4 @ d(6)), (2, d(6))])
def test_the_distance_of_a_challenge(surprise, dice):
    lines = ["@fix challenge 6", f"@fix surprise {surprise}", "take the wet crawl"]
    feet = odds(CAVES, lines, "distance", lambda reply: reply.events("encounter")[0]["distance"])
    assert feet == {natural * 10: dice.probability(natural) for natural in dice.outcomes()}


def test_unloaded_dice_follow_their_distribution():
    rolls, die = 18_000, 2 @ d(6)
    counts = Counter(settled_total(seed, read_dice("2d6"), "test") for seed in range(rolls))
    expected = {total: rolls * float(die.probability(total)) for total in die.outcomes()}
    chi_squared = sum((counts[total] - mean) ** 2 / mean for total, mean in expected.items())
    assert chi_squared < 29.6  # the 0.1% point, for ten degrees of freedom
