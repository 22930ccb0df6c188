"""The options that several subcommands share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from soloplunder.storage import shelf


def add_saves(parser: ArgumentParser) -> None:
    parser.add_argument("--saves", type=Path, metavar="DIR", help="the folder that expeditions are kept in")


def add_module(parser: ArgumentParser) -> None:
    parser.add_argument("module", metavar="MODULE", help="a file, or the name of a bundled adventure")


def add_save_name(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="a save's name or path (default: the latest)")


def add_front_end(parser: ArgumentParser) -> None:
    add_saves(parser)
    parser.add_argument("--author", action="store_true", help="allow the @ commands for testing a module")
    parser.add_argument("--plain", action="store_true", help="linear, uncoloured text, for a screen reader")
    parser.add_argument("--json", action="store_true", help="a JSON object for each reply, for programs")


def saves_folder(args: Namespace) -> Path:
    given: Path | None = args.saves
    return given.expanduser().absolute() if given else shelf.default_folder()
