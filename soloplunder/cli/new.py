"""Write a small commented module that plays at once."""

import argparse
from pathlib import Path

from soloplunder.authoring.templates import kinds, template
from soloplunder.errors import UserError

_USUAL_KIND = "dungeon"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", nargs="?", help=f"{' or '.join(kinds())} (default: {_USUAL_KIND})")
    parser.add_argument("file", nargs="?", help="the file to write (default: my-KIND.toml)")


def run(args: argparse.Namespace) -> int:
    kind, file = args.kind or _USUAL_KIND, args.file
    if kind.lower() not in kinds():
        if file:
            raise UserError(f"There is no kind of module {kind!r}. Choose {' or '.join(kinds())}.")
        kind, file = _USUAL_KIND, kind
    file = file or f"my-{kind.lower()}"
    path = Path(file if file.lower().endswith(".toml") else f"{file}.toml")
    _write(path, template(kind.lower(), path.stem))
    quoted = f'"{path}"' if " " in str(path) else path
    print(f"Wrote {path}. Open it in any text editor, and as you go:")
    print(f"  soloplunder check {quoted}\n  soloplunder play {quoted} --author")
    return 0


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError as error:
        raise UserError(
            f"{error.filename} already exists, and is left as it is. Choose another name."
        ) from None
