"""What a bot does when it is out of ideas: ask for hints, and do as they say."""

from soloplunder.authoring.playtest import rummaging
from soloplunder.authoring.playtest.rover import Rover
from soloplunder.authoring.playtest.seat import Seat
from soloplunder.world.orders import Act

_HINTS_AT_A_PLACE = 40
_SEARCHES_FOR_LUCK = 8
_POINTERS = ("hint-region", "hint-elsewhere", "hint-fetch", "hint-holder", "hint-unexplored", "hint-barred")


def follow_hints(seat: Seat, rover: Rover) -> bool:
    """Do what the hints here say, then go where they point. Returns False if that is nowhere but home."""
    for _ in range(_HINTS_AT_A_PLACE):
        seat.do(Act.HINT)
        if pointer := seat.report(*_POINTERS):
            _go_and_see(seat, rover, seat.names.get(str(pointer["place"]), seat.here))
            return True
        if seat.was_told("hint-go-home", "hint-none", "hint-optional", "hint-unexplored-here"):
            rover.think_again(seat.here)
            return seat.was_told("hint-unexplored-here")
        if _act_on_hint(seat, rover):
            seat.hints += 1
            if not rover.recover():
                break
            rummaging.follow_clues(seat, rover.recover, careful=False)
            rummaging.loot(seat, rover.recover)
    return True


def think_it_over(seat: Seat, rover: Rover) -> None:
    """A player sees from the prose what a place invites. A bot cannot, so it asks about that alone."""
    tried = set()
    while seat.do(Act.HINT) and seat.was_told("hint-rule-1") and seat.do(Act.HINT):
        words = str((seat.report("hint-rule-2") or {}).get("words", ""))
        if not words or words in tried:
            return
        tried.add(words)
        seat.hints += 1
        seat.give(words)
        if not rover.recover():
            return


def _act_on_hint(seat: Seat, rover: Rover) -> bool:
    """Returns whether the hint was plain enough to act on."""
    if hinted := seat.report("hint-rule-2"):
        seat.give(str(hinted["words"]))
    elif hinted := seat.report("hint-secret-3"):
        if not seat.give(str(hinted["words"])) or "look" in seat.last.actions:
            seat.give(f"search {hinted['words']}")
    elif seat.was_told("hint-secret-luck"):
        finds = len(seat.things("find"))
        for _ in range(_SEARCHES_FOR_LUCK):
            if len(seat.things("find")) > finds or not (seat.do(Act.SEARCH) and rover.recover()):
                break
    else:
        return False
    return True


def _go_and_see(seat: Seat, rover: Rover, place: str) -> None:
    must_fight, must_fetch = (seat.was_told(key) for key in ("hint-holder", "hint-fetch"))
    rover.think_again(place)
    if not rover.travel(place):
        return
    for band in seat.things("band") if must_fight else ():
        if {"dead", "following"}.isdisjoint(band.states) and seat.do(Act.FIGHT, band.id):
            rover.recover()
    if seat.view.scene.kind == "region" and seat.do(Act.EXPLORE):
        rover.recover()
    rummaging.greet(seat, rover.recover)
    rummaging.loot(seat, rover.recover, everything=must_fetch or must_fight)
