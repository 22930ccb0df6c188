"""The types of the rules file's section on rulings and the oracle."""

from typing import Annotated

from msgspec import Meta

from soloplunder.module.types.scalars import Ability, Dice, Difficulty, Entity, Modifier, Turns


class Feat(Entity, frozen=True, kw_only=True):
    """One kind of improvised act."""

    ability: Ability
    difficulty: Difficulty
    suits: tuple[str, ...] = ()
    """What it works on: tags, or materials of data/materials.toml."""
    only: bool = False
    """It works on nothing else."""
    gear: tuple[str, ...] = ()
    """Items that ease it."""
    needs_gear: bool = False
    damage: Dice | None = None
    """The price of failing, besides the time."""
    turns: Turns = 1


class RulingRules(Entity, frozen=True):
    gear_bonus: Modifier
    unsuited_penalty: Modifier
    heavy_penalty: Modifier
    fragile_bonus: Modifier
    long_tools: tuple[str, ...]
    feats: dict[str, Feat]
    oracle_sides: Annotated[int, Meta(ge=2, le=100)]
    oracle_odds: dict[str, int]
    oracle_twist: int
