"""What every record of the State is."""

from typing import ClassVar

from msgspec import Struct


class Record(Struct, frozen=True, omit_defaults=True, tag_field="kind", tag=str.lower):
    """A small frozen fact about an expedition.

    Every field has a default, and a record of nothing but defaults is the world as the module has it.
    Class and field names are the save format: add to them, and never rename one without a migration.
    """

    incidental: ClassVar[bool] = False
    """A change to it is saved, but is no undo step and is not undone."""
