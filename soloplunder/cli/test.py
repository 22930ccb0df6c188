"""`soloplunder test`: replay a module's transcripts, or record one."""

from argparse import ArgumentParser, Namespace
from difflib import unified_diff
from pathlib import Path
from textwrap import shorten

from rich.console import Console
from rich.text import Text

from soloplunder.authoring import transcripts
from soloplunder.cli import linear, options
from soloplunder.errors import UserError
from soloplunder.module.bundled import find_module
from soloplunder.module.cache import load_cached
from soloplunder.module.compiling.positions import locate
from soloplunder.module.diagnostics import KeyPath, Problem
from soloplunder.module.source import Source, read_source
from soloplunder.module.types.adventure import Module
from soloplunder.storage import names
from soloplunder.storage.disk import write_whole
from soloplunder.world.text import printable

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}
_QUOTED = 60
_LISTED_UNASKED = 30


def add_arguments(parser: ArgumentParser) -> None:
    options.add_module(parser)
    parser.add_argument("--record", metavar="NAME", help="play, and keep the game as a new transcript")
    parser.add_argument(
        "--seed", type=int, default=1, metavar="N", help="the seed to record with (default: 1)"
    )
    parser.add_argument("--update", action="store_true", help="accept what the game says now")
    parser.add_argument("--unreached", action="store_true", help="list the text that no transcript reaches")


def run(args: Namespace) -> int:
    source = read_source(find_module(args.module))
    module, folder = load_cached(source), transcripts.folder_of(Path(source.origin))
    if args.record:
        return _record(module, folder, args.record, args.seed)
    paths = sorted(path for path in folder.glob("*") if path.suffix.lower() == ".txt")
    if not paths:
        raise UserError(f"There are no transcripts in {folder}. Record one with --record NAME.")
    console, replayed, differing = Console(soft_wrap=True), [], 0
    for path in paths:
        kept = transcripts.read(path)
        replayed.append(transcripts.replay(module, kept))
        before, now = str(kept), str(replayed[-1])
        if before != now and args.update:
            write_whole(path, now.encode())
            console.print(Text(printable(f"Updated {path.name}")))
        elif before != now:
            _show_difference(console, path, before, now)
            differing += 1
    _report_coverage(console, source, module, replayed, listing=args.unreached)
    console.print(f"{len(paths) - differing} passed, {differing} failed", highlight=False)
    return 1 if differing else 0


def _record(module: Module, folder: Path, name: str, seed: int) -> int:
    path = folder / f"{names.checked(name.removesuffix('.txt'))}.txt"
    if path.exists():
        raise UserError(f"{path} already exists. Choose another name, or delete it first.")
    folder.mkdir(exist_ok=True)
    game = transcripts.RecordedGame(module, seed)
    try:
        linear.run_plain(game, game.opening())
    finally:
        write_whole(path, str(game.transcript).encode())
    print(printable(f"Recorded {path}"))
    return 0


def _show_difference(console: Console, path: Path, kept: str, now: str) -> None:
    for row in unified_diff(kept.splitlines(), now.splitlines(), path.name, "now", lineterm=""):
        console.print(Text(printable(row), _COLOURS.get(row[:1], "")))


def _report_coverage(
    console: Console, source: Source, module: Module, replayed: list[transcripts.Transcript], *, listing: bool
) -> None:
    # What a monster or item borrows from the catalogue is not the author's to test.
    written = "\n".join(source.files.values())
    prose = [
        (at, text)
        for at, text in transcripts.prose_of(module)
        if at[0] not in ("items", "monsters") or text in written
    ]
    first_places: dict[str, KeyPath] = {}
    for where, text in prose:
        first_places.setdefault(text, where)
    missed = transcripts.unreached([(where, text) for text, where in first_places.items()], replayed)
    problems = [
        Problem("unreached", where, shorten(text, _QUOTED, placeholder="..."), severity="warning")
        for where, text in missed
    ]
    few = len(missed) <= _LISTED_UNASKED
    for found in locate(problems, source) if listing or few else ():
        console.print(Text(printable(f"{found.file}:{found.line}: never reached: {found.problem.message}")))
    more = "" if listing or few else " --unreached lists the rest."
    console.print(
        Text(f"The transcripts reach {len(first_places) - len(missed)} of {len(first_places)} texts.{more}")
    )
