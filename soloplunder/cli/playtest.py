"""`soloplunder playtest`: send bots through a module, and report how they fared."""

from argparse import ArgumentParser, Namespace

from rich.console import Console
from rich.progress import track

from soloplunder.authoring.playtest import runs
from soloplunder.authoring.playtest.charts import charts
from soloplunder.authoring.playtest.summary import Summary, summarise
from soloplunder.cli import adventures, options, streams
from soloplunder.errors import UserError
from soloplunder.module.types.adventure import Module

MAX_RUNS = 1_000_000


def add_arguments(parser: ArgumentParser) -> None:
    options.add_module(parser)
    parser.add_argument(
        "--runs", type=int, default=1000, metavar="N", help="expeditions in all (default: 1000)"
    )
    parser.add_argument("--bot", choices=runs.BOTS, help="use only this bot (default: each in turn)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the first run's seed (default: 0)")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(args: Namespace) -> int:
    module = adventures.compiled(adventures.source_of(args.module))
    summary = playtest(module, args.runs, (args.bot,) if args.bot else runs.BOTS, args.seed)
    if args.json:
        streams.write_json(summary)
    else:
        Console().print(*charts(summary), sep="\n")
    return 0


def playtest(module: Module, count: int, bots: tuple[str, ...] = runs.BOTS, seed: int = 0) -> Summary:
    """With a progress bar, if anyone is watching."""
    if not 1 <= count <= MAX_RUNS:
        raise UserError(f"The number of runs must be from 1 to {MAX_RUNS:,}.")
    progress = Console(stderr=True)
    played = runs.play_all(module, bots, count, seed)
    watched = track(
        played, "Playing", count, console=progress, transient=True, disable=not progress.is_terminal
    )
    return summarise(module, list(watched))
