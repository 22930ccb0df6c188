"""Playing many seeded expeditions, on all cores."""

import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from soloplunder.authoring.playtest.bot import Bot
from soloplunder.authoring.playtest.seat import GameOverError, Seat
from soloplunder.game.game import Game
from soloplunder.game.start import new_state
from soloplunder.module.types.adventure import Module
from soloplunder.referee import stock

Result = Literal["won", "home", "lost", "wiped", "stuck"]
BOTS = ("careful", "reckless")

_RESULTS: dict[str, Result] = {"won": "won", "left": "home", "lost": "lost", "wiped": "wiped", "": "stuck"}
_COMMANDS_A_PLACE = 150
_COMMANDS_AT_LEAST = 2000
_RUNS_A_BATCH = 10


class Run(Struct, frozen=True):
    bot: str
    seed: int
    result: Result
    commands: int
    turns: int
    hints: int
    short_of_light: bool
    treasure: float
    level: int
    ended_at: str
    visited: tuple[str, ...]
    found: tuple[str, ...]
    deaths: tuple[tuple[str, str], ...]


def play(module: Module, bot: str, seed: int) -> Run:
    game = Game(module, new_state(module, seed, undo_allowed=False))
    places = len(module.rooms) + len(module.regions)
    seat = Seat(game, max(_COMMANDS_AT_LEAST, _COMMANDS_A_PLACE * places))
    with suppress(GameOverError):
        Bot(seat, seed, careful=bot == "careful").play()
    view, table = game.view, game.session.referee.table
    return Run(
        bot,
        seed,
        _RESULTS[view.ending],
        seat.commands,
        view.turn,
        seat.hints,
        seat.ran_short_of_light,
        stock.treasure_value(table, stock.carried(table)),
        max((hero.level for hero in view.party), default=0),
        seat.here,
        tuple(seat.visited),
        tuple(sorted(seat.found)),
        tuple(seat.deaths),
    )


def play_all(module: Module, bots: tuple[str, ...], runs: int, first_seed: int = 0) -> Iterator[Run]:
    """The bots take turns. The same arguments give the same runs, in the same order."""
    plan = [(bots[number % len(bots)], first_seed + number) for number in range(runs)]
    workers = min(os.cpu_count() or 1, runs // _RUNS_A_BATCH)
    if workers < 2:
        yield from (play(module, bot, seed) for bot, seed in plan)
        return
    pool = ProcessPoolExecutor(workers, initializer=_Worker.take_up, initargs=(module,))
    try:
        yield from pool.map(_Worker.play, plan, chunksize=_RUNS_A_BATCH)
    finally:
        pool.shutdown(cancel_futures=True)


class _Worker:
    """Each process is sent the module once."""

    module: Module

    @classmethod
    def take_up(cls, module: Module) -> None:
        cls.module = module

    @classmethod
    def play(cls, job: tuple[str, int]) -> Run:
        return play(cls.module, *job)
