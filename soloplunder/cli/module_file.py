"""The output file that `import` and `generate` share."""

import argparse
from pathlib import Path

from soloplunder.cli.output import write_new
from soloplunder.cli.streams import quoted
from soloplunder.world.text import printable


def add_output_arguments(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help=f"the module to write (default: {default})"
    )
    parser.add_argument("--force", action="store_true", help="replace that file if it exists")


def write_module(path: Path, text: str, *, force: bool) -> None:
    """Says where the module is and how to play it, and nothing of what is in it."""
    write_new(path, text, force=force)
    shown = printable(str(path))
    print(f"Wrote {shown}. Reading it would spoil it. To play:\n  soloplunder play {quoted(shown)}")
