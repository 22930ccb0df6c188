"""`soloplunder journal`: an expedition's story, as Markdown."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from soloplunder.cli import adventures, options, output, streams
from soloplunder.game.desk import story
from soloplunder.storage import shelf


def add_arguments(parser: ArgumentParser) -> None:
    options.add_save_name(parser)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write it to a file")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")
    options.add_saves(parser)


def run(args: Namespace) -> int:
    game = adventures.read_only(shelf.find(options.saves_folder(args), args.name))
    markdown = streams.harmless(story(game.session))
    if args.output is None:
        if sys.stdout.isatty():
            sys.stdout.write(markdown)
        else:  # It is bound for a file, and Markdown is UTF-8 whatever the locale.
            sys.stdout.buffer.write(markdown.encode(errors="replace"))
        return 0
    output.write_new(args.output, markdown, force=args.force)
    print(streams.harmless(f"Wrote {args.output}."))
    return 0
