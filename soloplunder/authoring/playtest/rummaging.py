"""What a bot does in a place: talk, search, open and take."""

from collections.abc import Callable
from itertools import cycle
from random import Random

from soloplunder.authoring.playtest.seat import Seat
from soloplunder.world.orders import Act, Manner, Order, Position
from soloplunder.world.view import Thing

_PROBES: tuple[tuple[Position, Manner], ...] = (
    ("under", "look"),
    ("behind", "look"),
    ("inside", "look"),
    ("top", "look"),
    ("", "feel"),
)
_SPOTS_EACH = 3
_TRIES_AT_A_LOCK = 4
_SLOWEST_WORTH_GOING = 90
_USEFUL_GEAR = frozenset({"torch", "oil", "rations", "lantern", "rope", "lockpicks", "healing-potion"})

Recover = Callable[[], bool]
"""Deals with whatever an order brought on, and says whether the party is still where it was."""


def greet(seat: Seat, recover: Recover) -> None:
    for band in seat.things("band"):
        if "captive" in band.states:
            seat.do(Act.FREE, band.id)
        elif "yielded" in band.states:
            seat.do(Act.SPARE, band.id)
        elif {"speaks", "awake"} <= set(band.states) and "following" not in band.states:
            seat.do(Act.TALK, band.id)
            topics = (seat.report("could-ask") or {}).get("topics")
            for topic in topics if isinstance(topics, tuple) else ():
                seat.do(Act.ASK_ABOUT, band.id, text=topic)
        if not recover():
            return


def search(seat: Seat, recover: Recover, random: Random) -> None:
    """The whole room once, with a guard set; then a guess or three at each of its fixtures."""
    able = [hero.id for hero in seat.view.party if hero.health == "up"]
    if len(able) > 2 and not any(hero.guarding for hero in seat.view.party):
        seat.do(Act.GUARD, actors=(able[0],))
    if seat.view.scene.kind == "room" and not (seat.do(Act.SEARCH) and recover()):
        return
    searchers = [hero.id for hero in seat.view.party if hero.health == "up" and not hero.guarding]
    guesses = [
        (feature, position, manner)
        for feature in seat.things("feature")
        for position, manner in random.sample(_PROBES, _SPOTS_EACH)
        if not (position == "inside" and "shut" in feature.states)
    ]
    random.shuffle(guesses)
    guesses = [(box, "", "feel") for box in seat.things("feature") if "shut" in box.states] + guesses
    orders = [
        Order(Act.SEARCH, feature.id, (hero,), position=position, manner=manner)
        for (feature, position, manner), hero in zip(
            guesses[: _SPOTS_EACH * len(searchers)], cycle(searchers)
        )
    ]
    if orders:
        seat.give(orders)
        recover()


def follow_clues(seat: Seat, recover: Recover, *, careful: bool) -> None:
    manner = "feel" if seat.view.scene.lighting == "dark" else "look"
    for _ in range(2):
        for find in seat.things("find"):
            if "reveal" not in find.states and not (
                seat.do(Act.SEARCH, find.id, manner=manner) and recover()
            ):
                return
    for find in seat.things("find") if careful else ():
        for _ in range(2):
            if not (find.on and _is_live_trap(seat, find.id) and seat.do(Act.DISARM, find.id)):
                break
            if not recover():
                return


def loot(seat: Seat, recover: Recover, *, everything: bool = False) -> None:
    for box in seat.things("feature"):
        if "shut" in box.states and not box.way and unfasten(seat, box, recover):
            poles = [thing.id for thing in seat.carried() if thing.key == "pole"]
            trapped = any(find.on == box.id and _is_live_trap(seat, find.id) for find in seat.things("find"))
            for _ in range(_TRIES_AT_A_LOCK):
                still_shut = box.id in seat.view.things and "shut" in seat.view.things[box.id].states
                if not (still_shut and seat.do(Act.OPEN, box.id, tool=poles[0] if trapped and poles else "")):
                    break
                if not recover():
                    return
    for item in seat.things("item") * 2:
        if item.id in seat.view.things and (everything or _is_worth_taking(seat, item)):
            if not seat.do(Act.TAKE, item.id) and (everything or seat.is_prize(item)):
                _shed_coins(seat)
                seat.do(Act.TAKE, item.id)
            if not recover():
                return


def unfasten(seat: Seat, thing: Thing, recover: Recover) -> bool:
    """Try keys, picks and shoulders. Returns whether it is no longer locked or stuck."""
    for _ in range(_TRIES_AT_A_LOCK + 1):
        now = seat.view.things.get(thing.id)
        if now is None or {"locked", "stuck"}.isdisjoint(now.states):
            return now is not None
        tried = ("locked" in now.states and seat.do(Act.UNLOCK, thing.id)) or seat.do(Act.FORCE, thing.id)
        if not (tried and recover()):
            break
    return False


def _shed_coins(seat: Seat) -> None:
    for coins in [thing for thing in seat.carried() if "coin" in thing.tags]:
        seat.do(Act.DROP, coins.id)


def _is_live_trap(seat: Seat, find_id: str) -> bool:
    find = seat.view.things.get(find_id)
    return find is not None and "trap" in find.states and {"disarmed", "sprung"}.isdisjoint(find.states)


def _is_worth_taking(seat: Seat, item: Thing) -> bool:
    if item.key in ("cp", "sp"):
        return item.count <= 100 and all(hero.speed >= _SLOWEST_WORTH_GOING for hero in seat.view.party)
    return "gear" not in item.tags or item.key in _USEFUL_GEAR
