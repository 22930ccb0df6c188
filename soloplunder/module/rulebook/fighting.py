"""The types of the rules file's section on fights."""

from typing import Annotated

from msgspec import Meta

from soloplunder.module.rulebook.core import Positive
from soloplunder.module.types.scalars import Chance, Count, Dice, Difficulty, Entity, Modifier


class FightRules(Entity, frozen=True):
    initiative_dice: Dice
    rounds_an_order: Positive
    moves_a_turn: Positive
    badly_hurt: float

    bare_armour: Count
    bare_hands: Dice
    torch_damage: Dice
    melee_range: Count
    missile_range: Count
    thrown_range: Count
    blast_range: Count

    feet_a_fighter: Positive
    fewest_abreast: Positive
    most_abreast: Positive
    path_width: Count
    foes_a_fighter: Positive
    most_shooters: Positive

    dark_penalty: Modifier
    fatigue_penalty: Modifier
    into_melee_penalty: Modifier
    defending_bonus: Modifier
    backstab_bonus: Modifier
    splash_bonus: Modifier
    mirror_bonus: Modifier
    despatch_hit_dice: Count

    trait_bonus: Modifier
    dazzle_penalty: Modifier
    shield_wall: Positive
    rising_chance: Chance
    most_splits: Count
    coins_stolen: Count

    morale_dice: Dice
    fire_fear: Modifier
    yield_chance: Chance
    usual_loyalty: Count

    save_difficulty: Difficulty
    hit_dice_a_save: Positive
    turning_difficulty: Difficulty
    turning_hit_dice: Dice
    destroying_margin: Positive
    scroll_level: Positive

    experience: Annotated[tuple[Count, ...], Meta(min_length=1)]
