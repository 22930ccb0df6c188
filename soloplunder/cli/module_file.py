"""The output file that `import` and `generate` share."""

import argparse
from pathlib import Path

from soloplunder.errors import UserError
from soloplunder.storage.disk import write_whole


def add_output_arguments(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help=f"the module to write (default: {default})"
    )
    parser.add_argument("--force", action="store_true", help="replace that file if it exists")


def write_module(path: Path, text: str, *, force: bool) -> None:
    """Says where the module is and how to play it, and nothing of what is in it."""
    if path.is_dir():
        raise UserError(f"{str(path)!r} is a folder. Name the file to write.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not force:
            path.touch(exist_ok=False)
        write_whole(path, text.encode())
    except FileExistsError as error:
        advice = "Choose another name with -o, or add --force."
        raise UserError(f"{error.filename!r} already exists, and is left as it is. {advice}") from error
    except OSError as error:
        raise UserError(f"Cannot write {str(path)!r}: {(error.strerror or '').lower()}.") from error
    shown = "".join(letter if letter.isprintable() else "?" for letter in str(path))
    quoted = f'"{shown}"' if " " in shown else shown
    print(f"Wrote {shown}. Reading it would spoil it. To play:\n  soloplunder play {quoted}")
