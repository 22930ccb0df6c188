"""One creature in a fight: what it can do, and what hurts it."""

import re
from collections.abc import Collection
from functools import lru_cache

from soloplunder.module import catalogue
from soloplunder.module.notation import read_hit_dice
from soloplunder.module.types.creatures import Attack, Monster
from soloplunder.module.types.magic import Status
from soloplunder.world.records.bands import Creature
from soloplunder.world.records.fighting import Doings

ASLEEP = "asleep"


class Foe:
    """Made afresh from the records for each order, and written back after it."""

    def __init__(self, creature: Creature, monster: Monster, doings: Doings, turn: int) -> None:
        self.kind = creature.monster
        self.monster = monster
        self.hp = creature.hp
        self.max_hp = creature.max_hp
        self.statuses = {
            status: until for status, until in creature.statuses.items() if not 0 < until <= turn
        }
        self.holding = doings.holding
        self.used = doings.used
        self.scorched = doings.scorched
        self.dozing = False
        """Asleep of its own accord, until the first blows are over."""
        self.gone = False
        """It has run from the fight by itself."""

    def creature(self) -> Creature:
        return Creature(self.kind, self.hp, self.max_hp, dict(self.statuses) if self.hp else {})

    def doings(self) -> Doings:
        return Doings(self.holding, self.used, self.scorched)

    @property
    def hit_dice(self) -> int:
        return read_hit_dice(self.monster.hd).number

    @property
    def attack_bonus(self) -> int:
        """0 up to 1 HD, and +1 for each more."""
        return self.hit_dice - 1 + sum(status.attack for status in self.conditions)

    @property
    def attacks(self) -> tuple[Attack, ...]:
        return self.monster.attacks or (Attack(damage=self.monster.damage),)

    @property
    def conditions(self) -> list[Status]:
        return [catalogue.statuses()[status] for status in self.statuses]

    @property
    def helpless(self) -> bool:
        return self.dozing or any(status.helpless for status in self.conditions)

    @property
    def is_held_lightly(self) -> bool:
        """It may shake free at any moment, so it is easy to hit but cannot be killed at leisure."""
        return not self.dozing and all(status.shake for status in self.conditions if status.helpless)

    def has(self, trait: str) -> bool:
        return trait in self.monster.traits

    def is_a(self, *tags: str) -> bool:
        return any(tag in self.monster.tags for tag in tags)

    def vulnerability(self, kinds: Collection[str]) -> float:
        """What harm of these kinds is multiplied by. Holy water alone is only water to the living."""
        monster = self.monster
        if not _named(monster.weak).isdisjoint(kinds):
            return 2
        if "holy" in kinds and len(kinds) == 1 and not self.is_a("undead"):
            return 0
        if not _named(monster.immune).isdisjoint(kinds):
            return 0
        if monster.harmed_only_by and _named(monster.harmed_only_by).isdisjoint(kinds):
            return 0
        return 1 if _named(monster.resist).isdisjoint(kinds) else 0.5

    def shrugs_off(self, spell_id: str, status_id: str | None) -> bool:
        spared = catalogue.statuses()[status_id].spares if status_id else ()
        proof = _named(self.monster.resist + self.monster.immune)
        return self.is_a(*spared) or spell_id in proof or status_id in proof


@lru_cache(maxsize=256)
def _named(entries: tuple[str, ...]) -> frozenset[str]:
    """Authors write "Normal weapons" as readily as "weapon"."""
    words = [word for entry in entries for word in (entry, *re.split("[ -]", entry.lower()))]
    return frozenset([*words, *[word.removesuffix("s") for word in words]])
