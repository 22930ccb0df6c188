"""`soloplunder resume`: carry on with a saved expedition."""

from argparse import ArgumentParser, Namespace

from soloplunder.cli import adventures, options, sitting, streams
from soloplunder.storage import shelf
from soloplunder.storage.keeper import Keeper


def add_arguments(parser: ArgumentParser) -> None:
    options.add_save_name(parser)
    options.add_front_end(parser)


def run(args: Namespace) -> int:
    folder = shelf.find(options.saves_folder(args), args.name)
    keeper, loaded = Keeper.resume(folder, sync=streams.is_terminal())
    assert loaded.source
    module = adventures.compiled(loaded.source, loaded.header.house_rules)
    return sitting.sit(module, loaded.state, keeper, args)
