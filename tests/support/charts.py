"""Charts for tests of the map: written out way by way, or grown from a seed."""

import random

from msgspec.structs import replace

from soloplunder.world.terms import COMPASS, OPPOSITE
from soloplunder.world.view import Chart, ChartedPlace, ChartedWay

_FIRST = ["Old", "Wet", "Great", "Broken", "Bone", "Sunken", "Abbot's", "Salt", "Low", "Painted"]
_LAST = ["Hall", "Crypt", "Gallery", "Well", "Antechamber", "Stair", "Kitchen", "Vault", "Cell", "Shrine"]
_SQUARE = ("north", "east", "south", "west")


def chart(*ways, here="", kind="room", **changes):
    """Each way is "start direction end" or, unexplored, "start direction ?". Ways back are added."""
    exits = {}
    for text in ways:
        start, *words, end = text.split()
        direction = " ".join(words)
        exits.setdefault(start, []).append(_way(kind, direction, end.strip("?")))
        if end != "?":
            exits.setdefault(end, []).append(_way(kind, OPPOSITE.get(direction, direction), start))
    places = {
        each: replace(ChartedPlace(each, kind, each.title(), ways=tuple(found)), **changes.get(each, {}))
        for each, found in exits.items()
    }
    return Chart(here or next(iter(places)), places)


def _way(kind, direction, to):
    return ChartedWay(direction, "way", to) if kind == "room" else ChartedWay("", direction, to, watches=2)


def dungeon(seed, size, *, tidy=True, directions=_SQUARE):
    """A branching dungeon with loops. Unless `tidy`, it heeds no geometry, as a careless author might not."""
    dice = random.Random(seed)
    cells, exits = {(0, 0): 0}, [{}]
    spots = [(0, 0)]
    while len(exits) < size:
        start = max(dice.randrange(len(exits)), dice.randrange(len(exits)))
        direction = dice.choice(directions)
        step = COMPASS.get(direction, (0, 0))
        spot = (spots[start][0] + step[0], spots[start][1] + step[1])
        end = cells.get(spot)
        if end is None or not any(step) or (not tidy and dice.random() < 0.7):
            end = len(exits)
        elif not tidy:
            end = dice.randrange(max(start - 5, 0), start + 1)
        elif dice.random() < 0.7:
            continue
        back = OPPOSITE.get(direction, direction)
        if direction in exits[start] or end == start or (end < len(exits) and back in exits[end]):
            continue
        if end == len(exits):
            cells[spot] = end
            exits.append({})
            spots.append(spot)
        door = {"door": dice.random() < 0.3, "secret": dice.random() < 0.06}
        exits[start][direction] = ChartedWay(direction, "way", f"r{end}", **door)
        exits[end][back] = ChartedWay(back, "way", f"r{start}", **door)
    for ways in exits:
        if dice.random() < 0.25 and (direction := dice.choice(directions)) not in ways:
            ways[direction] = ChartedWay(
                direction, "way", door=dice.random() < 0.5, locked=dice.random() < 0.2
            )
    return _named(dice, "room", [ways.values() for ways in exits])


def pointcrawl(seed, size):
    dice = random.Random(seed)
    paths = [[] for _ in range(size)]
    pairs = {(dice.randrange(max(end - 4, 0), end), end) for end in range(1, size)}
    pairs |= {(end - dice.randint(1, 3), end) for end in dice.sample(range(3, size), size // 3)}
    for start, end in sorted(pairs):
        watches = dice.choice([1, 1, 2, 3])
        paths[start].append(ChartedWay("", f"trail {start}-{end}", f"r{end}", watches=watches))
        paths[end].append(ChartedWay("", f"trail {start}-{end}", f"r{start}", watches=watches))
    for ways in dice.sample(paths, size // 4):
        ways.append(ChartedWay("", "dark crawl", watches=2))
    return _named(dice, "region", paths)


def _named(dice, kind, exits):
    places = {
        f"r{number}": ChartedPlace(
            f"r{number}",
            kind,
            f"{dice.choice(_FIRST)} {dice.choice(_LAST)}",
            searched=dice.choice([0, 0, 0.5, 1]),
            stage=dice.randrange(3),
            ways=tuple(ways),
            clues=("A draught.",) * (dice.random() < 0.1),
        )
        for number, ways in enumerate(exits)
    }
    return Chart(dice.choice(list(places)), places)
