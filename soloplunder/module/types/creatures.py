"""Kinds of monster."""

from typing import Annotated, Literal

from msgspec import Meta

from soloplunder.module.types.scalars import (
    Ability,
    Count,
    Dice,
    Difficulty,
    Entity,
    HitDice,
    ItemLot,
    MonsterId,
    SpellId,
    StatusId,
)

Trait = Literal[
    "ambush",
    "charge",
    "flanks",
    "frenzy",
    "hit-and-run",
    "leader",
    "pack",
    "quick",
    "rises",
    "shield-wall",
    "slow",
    "splits",
    "swarm",
]


class Attack(Entity, frozen=True, kw_only=True):
    """One of the attacks that a monster makes each round."""

    name: str = ""
    """What it attacks with, such as "bite"."""
    damage: Dice | None = None
    """The harm on a hit."""
    missile: bool = False
    """It reaches across a distance, and the back rank."""
    status: StatusId | None = None
    """A condition that a hit inflicts."""
    save: Ability | None = None
    """The test that avoids the condition."""
    difficulty: Difficulty | None = None
    """What that test must reach."""
    harm: str = ""
    """The kind of harm, such as fire, cold or acid."""
    area: Count = 0
    """How many it catches with no attack roll, as breath or a gaze does. A save halves the harm."""
    uses: Count = 0
    """How often it can be used in a fight, in place of the other attacks. Left out: every round."""
    effect: Literal["latch", "drain", "steal", "corrode"] | None = None
    """A hit holds on to bite every round, heals by the harm done, makes off with loot, or ruins metal."""


class Monster(Entity, frozen=True, kw_only=True):
    """A kind of creature or person. The bundled bestiary can be named without being defined."""

    name: str = ""
    """What one is called, with no article. Left out: made from its id."""
    plural: str = ""
    """What several are called, if adding an s will not do."""
    like: MonsterId | None = None
    """Another monster, which supplies every key left out here."""
    stats: str = ""
    """A one-line stat block as books print it, which supplies the keys left out here."""
    aliases: tuple[str, ...] = ()
    """Other names that it answers to."""
    description: str = ""
    """What a look at it shows."""
    hd: HitDice = "1"
    """Hit dice, such as "2", "1-1", "3+1" or "1/2"."""
    hp: Count = 0
    """Hit points, if they are not to be rolled."""
    ac: Annotated[int, Meta(ge=0, le=30)] = 10
    """Ascending armour class."""
    damage: Dice = "1d6"
    """The harm of its one attack, if it has no `attacks`."""
    attacks: tuple[Attack, ...] = ()
    """Its attacks in a round."""
    morale: Annotated[int, Meta(ge=2, le=12)] = 7
    """It breaks when 2d6 comes up higher."""
    pursuit: Literal["territorial", "hunting", "none"] = "territorial"
    """How it follows those who flee."""
    resist: tuple[str, ...] = ()
    """Harm that it halves, or conditions that it shrugs off: weapon, edged, piercing, fire, asleep..."""
    immune: tuple[str, ...] = ()
    """Kinds of harm that do nothing to it."""
    weak: tuple[str, ...] = ()
    """Kinds of harm that count double."""
    harmed_only_by: tuple[str, ...] = ()
    """Nothing else hurts it: such as ["silver", "magic"]."""
    fears: tuple[Literal["fire", "light"], ...] = ()
    """Fire shakes its morale; light spoils its aim."""
    regenerates: Count = 0
    """Hit points that it regains each round, unless fire or acid touched it in that round."""
    speed: Count = 120
    """Its pace in feet a Turn; it covers a third of that in a round."""
    traits: tuple[Trait, ...] = ()
    """Its ways of fighting, as the manual's page on fights describes them."""
    spells: tuple[SpellId, ...] = ()
    """Spells that it casts in a fight, once each and in this order."""
    last_gasp: Attack | None = None
    """An attack that it makes as it dies."""
    tags: tuple[str, ...] = ()
    """Its nature: animal, undead, mindless, unavoidable (it cannot be hidden from)..."""
    doing: tuple[str, ...] = ()
    """What it may be found doing, each to follow "is" or "are"."""
    wants: tuple[str, ...] = ()
    """Items, or tags of items, that please or distract it."""
    traces: tuple[str, ...] = ()
    """Sentences about the signs that it leaves where it roams."""
    items: tuple[ItemLot, ...] = ()
    """What each one carries."""
