"""The types of the rules file's section on fights."""

from soloplunder.module.types.scalars import Entity


class FightRules(Entity, frozen=True):
    pass
