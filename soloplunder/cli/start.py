"""`soloplunder` with no command: the start screen, or the tutorial when there is nobody to ask."""

from argparse import ArgumentParser, Namespace

from soloplunder.cli import options


def add_arguments(parser: ArgumentParser) -> None:
    options.add_front_end(parser)


def run(args: Namespace) -> int:
    from soloplunder.cli import adventures, play

    return play.begin(adventures.source_of("tutorial"), args)
