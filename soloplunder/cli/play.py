"""`soloplunder play`: begin a new expedition."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from soloplunder.cli import adventures, options, sitting
from soloplunder.game.start import new_state
from soloplunder.module.source import Source
from soloplunder.storage.keeper import Keeper
from soloplunder.storage.snapshot import HouseRules
from soloplunder.world.records.expedition import Founder


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("module", metavar="MODULE", help="a module, a bundled one's name, or a JSON export")
    parser.add_argument("--name", help="what to call the save (default: after the adventure)")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed and orders give the same game")
    parser.add_argument("--no-undo", action="store_true", help="play without undo or checkpoints")
    parser.add_argument("--rules", type=Path, metavar="FILE", help="a TOML file of house rules")
    parser.add_argument("--party-from", metavar="SAVE", help="set out with that expedition's survivors")
    options.add_front_end(parser)


def run(args: Namespace) -> int:
    source = adventures.source_of(args.module)
    house_rules = adventures.read_house_rules(args.rules) if args.rules else None
    saves = options.saves_folder(args)
    founders = adventures.survivors_of(saves, args.party_from) if args.party_from else None
    return begin(
        source,
        args,
        name=args.name,
        seed=args.seed,
        founders=founders,
        house_rules=house_rules,
        undo_allowed=not args.no_undo,
    )


def begin(
    source: Source,
    args: Namespace,
    *,
    name: str | None = None,
    seed: int | None = None,
    founders: tuple[Founder, ...] | None = None,
    house_rules: HouseRules | None = None,
    undo_allowed: bool = True,
) -> int:
    """Play a new expedition, in the front end and the saves folder that `args` ask for."""
    module = adventures.compiled(source, house_rules)
    party = adventures.as_strangers(founders, module) if founders else None
    state = new_state(module, fresh_seed() if seed is None else seed, party, undo_allowed)
    saves = options.saves_folder(args)
    keeper = Keeper.begin(
        saves, source, module.title, name, house_rules, sync=sys.stdin.isatty(), unhurried=not args.json
    )
    return sitting.sit(module, state, keeper, args)


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(3))
