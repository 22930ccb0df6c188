"""The types of the rules file's sections on time, searching, encounters and travel."""

from typing import Annotated, Literal

from msgspec import Meta

from soloplunder.module.types.scalars import Chance, Count, Dice, Difficulty, Entity, Modifier, Watches

Positive = Annotated[int, Meta(ge=1, le=10_000)]
Hour = Annotated[int, Meta(ge=0, le=24)]


class ClockRules(Entity, frozen=True):
    minutes_a_turn: Positive
    turns_a_watch: Annotated[int, Meta(ge=2, le=100)]
    watches_a_day: Positive
    starting_hour: Hour
    dusk_hour: Hour
    dawn_hour: Hour


class TestRules(Entity, frozen=True):
    dice: Dice
    usual_difficulty: Difficulty
    craft_bonus: Modifier


class LoadRules(Entity, frozen=True):
    speeds: Annotated[tuple[tuple[Count, Positive], ...], Meta(min_length=1)]
    stretcher_speed: Positive


class SearchRules(Entity, frozen=True):
    difficulty: Difficulty
    notice_difficulty: Difficulty
    spots_a_turn: Positive


class CraftRules(Entity, frozen=True):
    pick: Difficulty
    force: Difficulty
    listen: Difficulty
    disarm: Difficulty
    force_lock_penalty: Modifier
    crowbar_bonus: Modifier
    disarm_mishap: Positive


class TrapRules(Entity, frozen=True):
    chance: Chance
    save_difficulty: Difficulty


class HarmRules(Entity, frozen=True):
    death_difficulty: Difficulty
    bandage: Dice


class ReactionBands(Entity, frozen=True):
    attacks: int
    hostile: int
    uncertain: int
    indifferent: int


class HideChances(Entity, frozen=True):
    unaware: Chance
    alerted: Chance
    tracking: Chance


class EscapeChances(Entity, frozen=True):
    distracted: Chance
    territorial: Chance
    hunting: Chance
    none: Chance


class EncounterRules(Entity, frozen=True):
    wandering_chance: Chance
    surprise_difficulty: Difficulty
    unguarded_penalty: Modifier
    monsters_surprised: Chance
    dungeon_distance: Dice
    pointcrawl_distance: Dice
    surprised_distance: Dice
    feet_a_pip: Positive
    reaction_dice: Dice
    reactions: ReactionBands
    hide: HideChances
    escape: EscapeChances


class LostResult(Entity, frozen=True):
    where: Literal["start", "destination", "adjacent"]
    late: bool


class TravelRules(Entity, frozen=True):
    explore_watches: Watches
    slow_speed: Count
    slow_watches: Annotated[int, Meta(ge=0, le=100)]
    detour_watches: Watches
    lost_explored: Chance
    lost_unexplored: Chance
    lost_watches: Watches
    lost_results: Annotated[tuple[LostResult, ...], Meta(min_length=1, max_length=100)]


class RestRules(Entity, frozen=True):
    active_watches: Watches
    night_watches: Watches
    healing_a_watch: Count
    healing_a_day: Dice
