"""Write a small commented module that plays at once."""

import argparse
from pathlib import Path

from soloplunder.authoring.templates import kinds, template
from soloplunder.cli.output import write_new
from soloplunder.errors import UserError

_USUAL_KIND = "dungeon"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", nargs="?", help=f"{' or '.join(kinds())} (default: {_USUAL_KIND})")
    parser.add_argument("file", nargs="?", help="the file to write (default: my-KIND.toml)")
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")


def run(args: argparse.Namespace) -> int:
    kind, file = args.kind or _USUAL_KIND, args.file
    if kind.lower() not in kinds():
        if file:
            raise UserError(f"There is no kind of module {kind!r}. Choose {' or '.join(kinds())}.")
        kind, file = _USUAL_KIND, kind
    file = file or f"my-{kind.lower()}"
    path = Path(file if file.lower().endswith(".toml") else f"{file}.toml")
    write_new(path, template(kind.lower(), path.stem), force=args.force)
    quoted = f'"{path}"' if " " in str(path) else path
    print(f"Wrote {path}. Open it in any text editor, and as you go:")
    print(f"  soloplunder check {quoted}\n  soloplunder play {quoted} --author")
    return 0
