"""Make a new dungeon or cave system."""

import argparse
import random
from pathlib import Path

from soloplunder.authoring.generate import KINDS, generate, themes
from soloplunder.cli.module_file import add_output_arguments, write_module

_USUAL_SIZE = 15
_SEEDS = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    listed = "; ".join(f"for {kind}: {', '.join(themes(kind))}" for kind in KINDS)
    parser.add_argument("kind", choices=KINDS, help="rooms played in Turns, or regions played in watches")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same adventure")
    parser.add_argument(
        "--size", type=int, metavar="N", default=_USUAL_SIZE, help="places (default: %(default)s)"
    )
    parser.add_argument("--theme", help=f"{listed} (default: by the seed)")
    parser.add_argument(
        "--level", type=int, metavar="N", default=1, help="of the party and its foes (default: 1)"
    )
    add_output_arguments(parser, "KIND-SEED.toml")


def run(args: argparse.Namespace) -> int:
    seed = random.randrange(_SEEDS) if args.seed is None else args.seed
    text = generate(args.kind, seed, args.size, args.theme, args.level)
    write_module(args.output or Path(f"{args.kind}-{seed}.toml"), text, force=args.force)
    return 0
