"""A room as 10-foot squares, numbered along its length from the west (or north) end."""

from functools import lru_cache
from typing import NamedTuple

from soloplunder.module.types.places import Feature, Place, Room, Secret
from soloplunder.referee.table import Table
from soloplunder.world.terms import COMPASS

FEET_A_SQUARE = 10


class Floorplan(NamedTuple):
    width: int
    height: int

    @property
    def area(self) -> int:
        return self.width * self.height

    def square(self, at: str | int | None) -> int:
        """The square of something at a compass side, so many feet along, or otherwise in the middle."""
        if isinstance(at, int):
            along = min(at // FEET_A_SQUARE, max(self) - 1)
            return along * min(self) + min(self) // 2
        east, south = COMPASS.get(at or "", (0, 0))
        x = (0, self.width // 2, self.width - 1)[east + 1]
        y = (0, self.height // 2, self.height - 1)[south + 1]
        return x * self.height + y if self.width >= self.height else y * self.width + x

    def position(self, square: int) -> tuple[int, int]:
        along, across = divmod(square, min(self))
        return (along, across) if self.width >= self.height else (across, along)

    def steps(self, start: int, end: int) -> int:
        (x1, y1), (x2, y2) = self.position(start), self.position(end)
        return max(abs(x1 - x2), abs(y1 - y2))

    def crossing_length(self, entry: str, way_out: str) -> int:
        """Its length along the way of travel; round a corner, the mean of the two lengths."""
        axes = {"east": self.width, "west": self.width, "north": self.height, "south": self.height}
        lengths = [axes[side] for side in (entry, way_out) if side in axes] or [max(self)]
        return -(-sum(lengths) // len(lengths))

    def is_beside_route(self, square: int, entry: str, way_out: str) -> bool:
        """Whether it is within a square of the way from one side, by the middle, to another."""
        point, middle = self.position(square), self.position(self.square(None))
        return any(
            all(min(a, b) - 1 <= p <= max(a, b) + 1 for p, a, b in zip(point, middle, end, strict=True))
            for end in (self.position(self.square(entry)), self.position(self.square(way_out)))
        )


def of(room: Place | None) -> Floorplan:
    """Outside a room, the ground at hand is a single square."""
    if not isinstance(room, Room):
        return Floorplan(1, 1)
    return Floorplan(-(-room.size[0] // FEET_A_SQUARE), -(-room.size[1] // FEET_A_SQUARE))


@lru_cache(maxsize=32)
def squares(plan: Floorplan, side: str = "", *, walls: bool = False) -> tuple[int, ...]:
    """The whole room or the half on one side; with `walls`, only what lies along the walls there."""
    east, south = COMPASS.get(side, (0, 0))

    def within(step: int, at: int, length: int) -> bool:
        reach = 1 if walls else (length + 1) // 2
        return step == 0 or (at < reach if step < 0 else at >= length - reach)

    def counts(x: int, y: int) -> bool:
        if side == "centre":
            return abs(x - plan.width // 2) <= 1 and abs(y - plan.height // 2) <= 1
        on_edge = x in (0, plan.width - 1) or y in (0, plan.height - 1)
        return within(east, x, plan.width) and within(south, y, plan.height) and (on_edge or not walls)

    return tuple([square for square in range(plan.area) if counts(*plan.position(square))])


def base_of(table: Table, feature_id: str) -> str:
    """The feature at the bottom of the stack that this one rests on."""
    seen = {feature_id}
    while (below := feature(table, feature_id).on) and below not in seen:
        seen.add(feature_id := below)
    return feature_id


def feature(table: Table, feature_id: str) -> Feature:
    place_id, _, local_id = feature_id.partition(".")
    return table.module.place(place_id).features[local_id]


def location(table: Table, secret: Secret) -> str | int | None:
    """Where a secret is, as an `at`."""
    if secret.at is None and secret.feature:
        return feature_location(table, secret.feature)
    return secret.at


def feature_location(table: Table, feature_id: str) -> str | int | None:
    own = feature(table, feature_id).at
    return feature(table, base_of(table, feature_id)).at if own is None else own
