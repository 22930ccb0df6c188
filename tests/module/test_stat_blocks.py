"""Monsters as books print them."""

import pytest
from support.modules import codes, errors, loaded


def monster(stats, more=""):
    return loaded(f"[monsters.m]\nstats = '''{stats} '''\n{more}").monsters["m"]


@pytest.mark.parametrize(
    ("stats", "ac", "hd", "hp", "morale", "attacks"),
    [
        (
            "AC 6 [13], HD 1-1 (3hp), Att 1 × weapon (1d6 or by weapon), THAC0 19 [0], MV 60’ (20’), "
            "SV D14 W15 P16 B17 S18 (NH), ML 7 (9 with king), AL Chaotic, XP 5",
            13, "1-1", 3, 7, ["weapon 1d6"],
        ),
        (
            "AC 6 [13], HD 2* (9hp), Att 2 × claw (1d3 + paralysis), 1 × bite (1d4 + paralysis), ML 9",
            13, "2*", 9, 9, ["claw 1d3", "claw 1d3", "bite 1d4"],
        ),
        ("AC 5; HD 4+1; hp 19; #AT 1; D 1-10; MV 90'; Save F4; ML 10", 14, "4+1", 19, 10, ["1d10"]),
        (
            "AC 14, HD 3, #AT 2 claws/1 bite, Dam 1d4/1d4/1d8, Mv 40', Sv F3, ML 9",
            14, "3", 0, 9, ["claw 1d4", "claw 1d4", "bite 1d8"],
        ),
        ("HD 2; AC 7[12]; Atk 1 bite (1d6+1); Move 18; Save 16; CL/XP 2/30", 12, "2", 0, 7, ["bite 1d6+1"]),
        ("Armour Class: -2. Hit Dice: 9**. Attacks: 3. Damage: 2-8/2-8/2-7. Morale: 11", 21, "9**", 0, 11,
            ["2d4", "2d4", "1d6+1"]),
        ("3 rats (AC 9, HD ½, hp 2, 3, 3, #AT 1, D 1, ML 5)", 10, "1/2", 0, 5, ["1"]),
        ("HD 1, Armor as chain and shield, spear 1d8, Morale 8", 15, "1", 0, 8, ["spear 1d8"]),
        ("AC 16 (3), HD 5, Att 2 x fist (2d6) or 1 x rock (3d6)", 16, "5", 0, 7, ["fist 2d6", "fist 2d6"]),
        ("AAC 9, HD 1d4, Att none", 9, "1/2", 0, 7, []),
        ("AC 2 [17], HD 6, Att [2 × claw (1d4), 1 × bite (2d8)] or breath, ML 8", 17, "6", 0, 8,
            ["claw 1d4", "claw 1d4", "bite 2d8"]),
    ],
)  # fmt: skip
def test_a_stat_block_gives_the_monster(stats, ac, hd, hp, morale, attacks):
    read = monster(stats)
    assert (read.ac, read.hd, read.hp, read.morale) == (ac, hd, hp, morale)
    assert [f"{attack.name} {attack.damage}".strip() for attack in read.attacks] == attacks


@pytest.mark.parametrize(
    ("move", "speed"), [("MV 60’ (20’)", 60), ("Move 9", 90), ('MV 15"', 150), ("Mv 40'", 120)]
)
def test_movement_is_turned_into_feet_a_turn(move, speed):
    assert monster(f"HD 1, {move}").speed == speed


def test_stated_keys_outrank_the_stat_block_which_outranks_like():
    read = monster("AC 3, HD 4, ML 6", 'morale = 12\nlike = "zombie"')
    assert (read.morale, read.ac, read.hd) == (12, 16, "4")
    assert "undead" in read.tags


@pytest.mark.parametrize(
    "stats", ["very big", "AC lots, HD 1", "HD 1, ML 40", "HD 900", "HD 1, #AT 99, D 1d6", "AC 5, HD x"]
)
def test_a_stat_block_that_makes_no_sense_is_refused(stats):
    assert codes(errors(f'[monsters.m]\nstats = "{stats}"')) == ["stat-block"]
