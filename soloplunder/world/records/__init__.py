"""Every kind of record that a State can hold."""

from soloplunder.world.records import bands, expedition, fighting, oracle, party, people, places
from soloplunder.world.records.base import Record

__all__ = ["KINDS", "Record", "bands", "expedition", "fighting", "oracle", "party", "people", "places"]

KINDS: dict[str, type[Record]] = {kind.__name__.lower(): kind for kind in Record.__subclasses__()}
