"""The types of the rules file's section on people."""

from typing import Annotated

from msgspec import Meta

from soloplunder.module.rulebook.core import Hour, Positive
from soloplunder.module.types.scalars import Count, Difficulty, Entity, Modifier

Share = Annotated[float, Meta(ge=0, le=1)]


class ParleyDifficulties(Entity, frozen=True):
    attacks: Difficulty
    hostile: Difficulty
    uncertain: Difficulty


class PeopleRules(Entity, frozen=True):
    asking_markup: Count
    least_asking_price: Count
    parley: ParleyDifficulties
    rousing_margin: Positive
    mid_fight_penalty: Modifier
    gift_bonus: Modifier
    gifts_that_count: Count
    bribe_a_hit_die: Positive
    threat_most_bonus: Count
    lore_reach: Annotated[int, Meta(ge=1, le=200)]
    most_retainers: Count
    strongest_recruit: Count
    hirelings_a_day: Annotated[int, Meta(ge=0, le=20)]
    least_fee: Count
    wage_a_level: Count
    retainer_share: Share
    loyalty: Annotated[int, Meta(ge=2, le=12)]
    gratitude: Modifier
    resale: Share
    lodging_a_head: Count
    waking_hour: Hour
    true_rumours_a_day: Count
    levels: tuple[Count, ...]
