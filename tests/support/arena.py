"""A small module to fight in, made to order."""

from support.playing import Player

from soloplunder.referee import bands

USUAL = {"bran": "fighter", "cora": "cleric", "pim": "thief", "oriel": "magic-user"}


def arena(members, *, party=USUAL, group="", size=20, more="", room=""):
    """A porch, and north of it a hall that holds the group `foes`. A hero is a class, or TOML keys."""
    heroes = "\n".join(
        f"[party.{hero}]\n" + (keys if "=" in keys else f'class = "{keys}"') for hero, keys in party.items()
    )
    reaction = "" if "reaction" in group else 'reaction = "attacks"'
    return f"""
title = "Arena"
start = "porch"
wandering = false
{heroes}
[rooms.porch]
exits.north = "hall"
[rooms.hall]
size = [{size}, 120]
{room}
[groups.foes]
at = "hall"
members = {list(members)!r}
{reaction}
{group}
{more}
"""


def facing(*members, feet=0, seed=1, fix=(), **keys):
    """A Player who has just met the group, unsurprised, with these rolls fixed."""
    player = Player(arena(members, **keys), seed)
    player.do("@fix surprise 12", "@fix monster-surprise 6", f"@fix distance {feet // 10 or 1}")
    player.do("north", *[f"@fix {each}" for each in fix])
    return player


def dummy(**keys):
    """Arguments for `facing`: one foe that is slow to die and never breaks, with any other TOML keys."""
    keys = {"hp": 100, "ac": 12, "morale": 12, "damage": '"1d4"'} | keys
    return {"more": "[monsters.dummy]\n" + "\n".join(f"{key} = {value}" for key, value in keys.items())}


def hero(calling, **keys):
    """A hardy character of that class, for a `party`."""
    return "\n".join(f"{key} = {value!r}" for key, value in ({"class": calling, "hp": 50} | keys).items())


def blows(reply, *, on_hero=False):
    return [blow for blow in reply.events("blow") if blow["on_hero"] == on_hero]


def attacks(reply, actor=None):
    """The attack rolls of a character, or with none of the monsters."""
    return [roll for roll in reply.rolls("attack") if roll.get("actor") == actor]


def foes(player):
    """The creatures of the group that still stand."""
    return bands.standing(bands.get(player.table, "foes"))
