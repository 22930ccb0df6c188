"""What a search turns up: which secrets lie in the space examined, and which of them it is aimed at."""

from collections.abc import Sequence
from typing import NamedTuple

from soloplunder.module.types.places import Secret
from soloplunder.referee import secrets
from soloplunder.referee.dungeon import coverage, floorplan
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.orders import Order
from soloplunder.world.terms import Depth
from soloplunder.world.view import Thing, View


class Probe(NamedTuple):
    """One order of a search, with the squares that it covers, or None if it is of a particular spot."""

    order: Order
    squares: list[int] | None


def finds(table: Table, probes: Sequence[Probe], margin: int) -> dict[str, Depth]:
    """In the module's order. A targeted secret does not use up what the roll turns up."""
    found: dict[str, Depth] = {}
    luck = margin + 1
    for secret_id, secret in secrets.still_hidden(table).items():
        if secret.feature and secret.feature not in view(table).things:
            continue
        known = secrets.depth(table, secret_id)
        covered = any(_covers(table, probe, secret) for probe in probes)
        targeted = any(
            _says_keyword(table, probe, secret)
            or (known and _follows_up(table, probe.order, secret_id, secret))
            for probe in probes
        )
        # A clue with no words of its own names nothing to follow it up by.
        takes_any_search = known == "partial" or (known and not secret.clue)
        if takes_any_search and (covered or targeted):
            found[secret_id] = "reveal"
        elif targeted:
            found[secret_id] = "partial" if margin < 0 and secret.partial else "reveal"
        elif covered and not known and luck > 0:
            found[secret_id] = "clue"
            luck -= 1
    return found


def host(now: View, spot: Thing) -> Thing:
    """A search of a find is a search of the feature that it is on."""
    return now.things.get(spot.on, spot) if spot.kind == "find" else spot


def _covers(table: Table, probe: Probe, secret: Secret) -> bool:
    plan, at = floorplan.of(table.place), floorplan.location(table, secret)
    if probe.squares is not None:
        return plan.square(at) in probe.squares
    now = view(table)
    spot = host(now, now.things[probe.order.target])
    if secret.feature:
        stack = floorplan.base_of(table, secret.feature)
        return spot.kind == "feature" and floorplan.base_of(table, spot.id) == stack
    if at is None:
        return spot.kind == "place" or any(
            _mentions(table, keyword, spot.name) for keyword in secret.keywords
        )
    spot_at = floorplan.feature_location(table, spot.id) if spot.kind == "feature" else spot.at or None
    return table.in_dungeon and spot_at is not None and plan.square(spot_at) == plan.square(at)


def _says_keyword(table: Table, probe: Probe, secret: Secret) -> bool:
    """A search of an area must also reach the secret, unless that has no place but what its keywords say."""
    has_a_place = secret.at is not None or secret.feature is not None
    if probe.squares is not None and has_a_place and not _covers(table, probe, secret):
        return False
    return any(table.matches(keyword, probe.order, view(table)) for keyword in secret.keywords)


def _follows_up(table: Table, order: Order, secret_id: str, secret: Secret) -> bool:
    """Whether a search names a clue's feature, or something that the clue mentioned."""
    if order.target in (f"?{secret_id}", secret.feature):
        return True
    is_area = coverage.is_area(table, order)
    if is_area and order.side and order.side != secret.at:
        return False
    if order.part == "wall" and secret.feature is None and isinstance(secret.at, str):
        return True
    named = order.part or ("" if is_area else view(table).things[order.target].name)
    return _mentions(table, secrets.told(secret, secrets.depth(table, secret_id)), named)


def _mentions(table: Table, text: str, name: str) -> bool:
    """Whether a text has the last word of a name."""
    stems = table.stems(name)
    return bool(stems) and stems[-1] in table.stems(text)
