"""The referee's dice.

A roll is a function of the seed, its purpose, who and what it is about, and how often it was made before.
So undo and reloading give no second roll, and no roll shifts another.
"""

from collections.abc import Callable, Sequence
from hashlib import shake_128
from typing import TypeVar

from soloplunder.module.notation import DiceRoll, Odds, read_chance, read_dice
from soloplunder.world.events import Event, Roll
from soloplunder.world.records.expedition import Fixes, Rolled, Setup
from soloplunder.world.records.oracle import Tossed
from soloplunder.world.records.party import Character
from soloplunder.world.state import State

T = TypeVar("T")

BEHIND_THE_SCREEN = frozenset(
    {"search", "notice", "listen", "trap", "wandering", "lost", "lost-result", "challenge", "challenge-turn"}
    | {"table", "chance", "monster-surprise"}
)

# These decide nothing in the world, so they are no step for undo to take back.
_IDLE = frozenset({"oracle", "player", "inspiration"})
_QUIET = frozenset(
    {"inspiration", "initiative", "attack", "blow", "morale"}
    | {"potency", "monster-save", "rising", "yielding", "loyalty"}
)

# The pointcrawl rules roll these odds on two dice, where 4 or more is exactly 11 in 12.
_ON_TWO_DICE = {Odds(11, 12): (DiceRoll(2, 6), 4)}
_BYTES_A_DIE = 4


def settled_total(seed: int, dice: DiceRoll, about: str) -> int:
    return (sum(_faces(seed, dice, about)) + dice.bonus) * dice.times


def _faces(seed: int, dice: DiceRoll, key: str) -> tuple[int, ...]:
    size = dice.number * _BYTES_A_DIE
    noise = shake_128(f"{seed}:{key}".encode()).digest(size)
    starts = range(0, size, _BYTES_A_DIE)
    return tuple([int.from_bytes(noise[at : at + _BYTES_A_DIE]) % dice.sides + 1 for at in starts])


class Dice:
    def __init__(self, state: State, emit: Callable[[Event], None]) -> None:
        self._state = state
        self._emit = emit

    def roll(self, purpose: str, dice: str, *, about: str = "", actor: str = "", table: str = "") -> int:
        """The total of dice such as "2d6+1". A plain number is not rolled."""
        notation = read_dice(dice)
        if not notation.number:
            return notation.bonus
        roll = self._throw(purpose, notation, notation.bonus, about, actor, table=table)
        return (roll.natural + roll.modifier) * notation.times

    def against(
        self,
        purpose: str,
        dice: str,
        modifier: int,
        difficulty: int,
        *,
        about: str,
        actor: str,
        ability: str = "",
    ) -> Roll:
        """A roll that passes at or above `difficulty`."""
        notation = read_dice(dice)
        modifier += notation.bonus
        return self._throw(purpose, notation, modifier, about, actor, difficulty=difficulty, ability=ability)

    def chance(self, purpose: str, chance: str, *, about: str = "", actor: str = "") -> bool:
        """Whether odds such as "2-in-6" come up. What is certain either way is not rolled."""
        odds = read_chance(chance)
        if odds.hits in (0, odds.sides):
            return odds.hits > 0
        if odds in _ON_TWO_DICE:
            dice, least = _ON_TWO_DICE[odds]
            return self._throw(purpose, dice, 0, about, actor, difficulty=least).passed
        die = DiceRoll(1, odds.sides)
        return self._throw(purpose, die, 0, about, actor, difficulty=odds.hits, at_most=True).passed

    def settled(self, dice: DiceRoll, about: str) -> int:
        """A total that is the same whenever it is asked for, such as the coins in a chest."""
        return settled_total(self._state.get(Setup).seed, dice, about)

    def pick(self, choices: Sequence[T], about: str) -> T:
        """A settled choice."""
        return choices[self.settled(DiceRoll(1, len(choices)), about) - 1]

    def _throw(
        self,
        purpose: str,
        dice: DiceRoll,
        modifier: int,
        about: str,
        actor: str,
        *,
        difficulty: int = 0,
        at_most: bool = False,
        ability: str = "",
        table: str = "",
    ) -> Roll:
        key = f"{purpose}:{actor}:{about}"
        counter: type[Rolled | Tossed] = Tossed if purpose in _IDLE else Rolled
        times = self._state.get(counter, key).times
        self._state.put(counter(times + 1), key)
        faces = self._fixed_faces(purpose, dice) or _faces(
            self._state.get(Setup).seed, dice, f"{key}:{times}"
        )
        natural = sum(faces)
        roll = Roll(
            purpose=purpose,
            dice=f"{dice.number}d{dice.sides}",
            natural=natural,
            modifier=modifier,
            passed=natural <= difficulty if at_most else not difficulty or natural + modifier >= difficulty,
            faces=faces,
            actor=actor,
            actor_name=self._state.get(Character, actor).name,
            ability=ability,
            difficulty=difficulty,
            at_most=at_most,
            table=table,
            hidden=purpose in BEHIND_THE_SCREEN,
            quiet=purpose in _QUIET,
        )
        self._emit(roll)
        return roll

    def _fixed_faces(self, purpose: str, dice: DiceRoll) -> tuple[int, ...]:
        """Faces that add up to what an author has fixed, if anything."""
        fixes = self._state.get(Fixes).rolls
        if purpose not in fixes:
            return ()
        natural, *later = fixes[purpose]
        if later:
            self._state.edit(Fixes, rolls={**fixes, purpose: tuple(later)})
        each, extra = divmod(natural, dice.number)
        return tuple(each + (die < extra) for die in range(dice.number))
