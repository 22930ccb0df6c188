"""Report every problem in a module, and whether it can be won."""

import argparse
from collections import Counter

from rich.console import Console
from rich.text import Text

from soloplunder.authoring.check import check_file
from soloplunder.module.bundled import find_module
from soloplunder.module.compiling.spelling import clean

_COLOURS = {"error": "bold red", "warning": "bold yellow"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("module", metavar="MODULE", help="a path, or the name of a bundled module")
    parser.add_argument("--route", action="store_true", help="print a way to win (this spoils the adventure)")


def run(args: argparse.Namespace) -> int:
    diagnostics = check_file(find_module(args.module), route=args.route)
    console = Console(soft_wrap=True)
    for found in diagnostics:
        if colour := _COLOURS.get(found.problem.severity):
            console.print(Text.assemble((found.heading, colour), " ", found.body, "\n"))
    for found in diagnostics:
        if found.problem.severity == "note":
            console.print(Text(clean(found.problem.message)))
    counts = Counter(found.problem.severity for found in diagnostics)
    console.print(
        Text(f"{_counted(counts['error'], 'error').capitalize()}, {_counted(counts['warning'], 'warning')}.")
    )
    return 1 if counts["error"] else 0


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"
