"""The types of the rules file's section on rulings."""

from soloplunder.module.types.scalars import Entity


class RulingRules(Entity, frozen=True):
    pass
