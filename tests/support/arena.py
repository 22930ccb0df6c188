"""A small module to fight in, made to order."""

from support.playing import Player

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
size = [{size}, 40]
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
