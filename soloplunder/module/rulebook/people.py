"""The types of the rules file's section on people."""

from soloplunder.module.types.scalars import Entity


class PeopleRules(Entity, frozen=True):
    pass
