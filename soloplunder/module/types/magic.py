"""Spells, and the conditions that they and other things bring."""

from typing import Literal

from soloplunder.module.types.scalars import (
    Ability,
    Count,
    Dice,
    Difficulty,
    Entity,
    Modifier,
    StatusId,
    Turns,
)

Effect = Literal[
    "harm",
    "afflict",
    "charm",
    "aid",
    "raise",
    "light",
    "detect",
    "knock",
    "hold",
    "levitate",
    "way",
    "conjure",
]
Quarry = Literal["traps", "doors", "treasure", "magic"]


class Status(Entity, frozen=True, kw_only=True):
    """A condition that a character or creature can be in."""

    name: str
    """How it is spoken of, to follow "is"."""
    description: str = ""
    """What it does, for the character sheet."""
    lasts: Turns = 0
    """How many Turns it usually lasts; 0 for until it is cured."""
    helpless: bool = False
    """The sufferer cannot act."""
    tests: Modifier = 0
    """Added to every test."""
    damage: Dice | None = None
    """Harm at the end of each Turn."""
    speed: Count = 0
    """The most that the sufferer can move, in feet a Turn; 0 for no limit."""
    light: bool = False
    """The bearer sheds light."""
    attack: Modifier = 0
    """Added to attack rolls."""
    blows: Modifier = 0
    """Added to damage in melee."""
    armour: Modifier = 0
    """Added to armour class."""
    attacks: Count = 0
    """Further attacks each round."""
    carries: Count = 0
    """Coins of load that the bearer does not feel."""
    mute: bool = False
    """The sufferer cannot cast spells."""
    unseen: bool = False
    """Enemies pass the bearer over, until the bearer attacks."""
    fragile: bool = False
    """It ends when the sufferer is hurt."""
    shake: Ability | None = None
    """The test, made each round of a fight, that ends it."""
    difficulty: Difficulty = 8
    """What that test must reach."""
    resist: tuple[str, ...] = ()
    """Kinds of harm that it halves."""
    spares: tuple[str, ...] = ()
    """Tags of monsters that it cannot touch."""


class Spell(Entity, frozen=True, kw_only=True):
    """A spell, or the working of a potion."""

    name: str
    """What it is called."""
    aliases: tuple[str, ...] = ()
    """Other names that it answers to."""
    description: str = ""
    """What it does, for the list of spells."""
    sign: str = ""
    """A sentence that tells how its casting looks."""
    effect: Effect
    """The kind of thing that it does."""
    targets: Count = 1
    """How many foes or companions it touches; 0 for all of them."""
    dice: Dice | None = None
    """The harm done, the hit points given back, or the number of items made."""
    scales: bool = False
    """The dice are rolled once for each level of the caster."""
    harm: str = ""
    """The kind of harm, besides magic."""
    save: bool = False
    """A save halves the harm, or avoids the condition."""
    no_save_to: Count = 0
    """Monsters of no more hit dice than this get no save."""
    status: StatusId | None = None
    """The condition that it brings."""
    cures: tuple[StatusId, ...] = ()
    """Conditions that it ends."""
    lasts: Dice | None = None
    """How many Turns it lasts. Left out: as long as its condition usually does."""
    lasts_per_level: Turns = 0
    """Further Turns for each level of the caster."""
    hit_dice: Dice | None = None
    """How many hit dice of creatures it can affect in all, weakest first."""
    strongest: Count = 0
    """The most hit dice that a victim can have; 0 for no limit."""
    only: tuple[str, ...] = ()
    """Tags, one of which a victim, or an obstacle, must have."""
    finds: tuple[Quarry, ...] = ()
    """What it detects."""
    telltales: tuple[str, ...] = ()
    """Words that mark a secret as magical, when the author's text for it has one."""
    makes: str = ""
    """The id of the item that it conjures."""
    lifts_curses: bool = False
    """Cursed gear falls away."""
