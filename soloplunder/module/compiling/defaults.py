"""Fills in what follows from the rest: names, what a place takes from its zone, and a trap's trigger."""

from collections.abc import Iterator

from soloplunder.module.compiling import Draft
from soloplunder.module.compiling.guesses import guesses
from soloplunder.module.compiling.shapes import MapOf, Record, fields_of
from soloplunder.module.compiling.spelling import as_heading, as_name
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.places import Zone
from soloplunder.world.terms import COMPASS

_HEADED = ("rooms", "regions", "party")
# A group that has members and no name is told by them, and a trap by what it does.
_UNNAMED = ("groups", "traps")


def places_of(draft: Draft) -> Iterator[tuple[str, str, Draft]]:
    """The section, id and table of each room and region."""
    for section in ("rooms", "regions"):
        for place_id, place in draft.get(section, {}).items():
            yield section, place_id, place


def apply_defaults(draft: Draft) -> None:
    for field in fields_of(Module).values():
        match field.shape:
            case MapOf(Record(struct)) if "name" in fields_of(struct) and field.key not in _UNNAMED:
                _fill_names(draft.get(field.key, {}), headed=field.key in _HEADED)
    for trap in draft.get("traps", {}).values():
        _fill_trigger(trap, {})
    shared = {section: _module_defaults(draft, section) for section in ("rooms", "regions")}
    for section, _, place in places_of(draft):
        _inherit(place, draft.get("zones", {}).get(place.get("zone"), {}), shared[section])
        _fill_names(place.get("features", {}))
        for secret in place.get("secrets", {}).values():
            _fill_trigger(secret, place.get("features", {}))
    for _, place_id, place in places_of(draft):
        _place_secret_doors(place_id, place)


def _fill_names(tables: dict[str, Draft], *, headed: bool = False) -> None:
    for key, table in tables.items():
        if not table.get("name"):
            table["name"] = as_heading(key) if headed else as_name(key)


def _module_defaults(draft: Draft, section: str) -> Draft:
    """A marsh is no theme for the rooms of the tower that stands in it, nor a crypt for the moor above."""
    defaults = {key: draft[key] for key in fields_of(Zone) if key in draft}
    if draft.get("rooms") and draft.get("regions") and draft.get("theme") not in guesses().themes[section]:
        defaults.pop("theme", None)
    return defaults


def _inherit(place: Draft, zone: Draft, module: Draft) -> None:
    for field in fields_of(Zone).values():
        given = [table[field.key] for table in (place, zone, module) if field.key in table]
        if not given or field.key == "rules":
            continue
        place[field.key] = given[0]
        if isinstance(given[0], dict):  # a table is completed key by key
            tables = [table for table in reversed(given) if isinstance(table, dict)]
            place[field.key] = {key: value for table in tables for key, value in table.items()}


def _fill_trigger(secret: Draft, features: dict[str, Draft]) -> None:
    if "trap" in secret:
        hider = features.get(secret.get("feature", "").rpartition(".")[2], {})
        secret["trap"].setdefault("on", "open" if hider.get("container") else "cross")


def _place_secret_doors(place_id: str, place: Draft) -> None:
    """A secret that hides the north exit, and says no more of where it is, is on the north side."""
    for direction, way in place.get("exits", {}).items():
        holder, _, key = way.get("secret", "").rpartition(".")
        secret = place.get("secrets", {}).get(key) if holder == place_id else None
        if secret is not None and direction in COMPASS and "feature" not in secret:
            secret.setdefault("at", direction)
