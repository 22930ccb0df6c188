"""`soloplunder map`: draw a whole module as SVG, for its author."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from soloplunder.authoring.drawing import Heat, draw
from soloplunder.cli import adventures, options, output
from soloplunder.game.session import Session
from soloplunder.module.bundled import find_module
from soloplunder.world.state import State
from soloplunder.world.text import printable


def add_arguments(parser: ArgumentParser) -> None:
    options.add_module(parser)
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="the SVG to write (default: MODULE.svg)"
    )
    parser.add_argument("--force", action="store_true", help="replace that file even if it is no earlier map")
    parser.add_argument("--runs", type=int, metavar="N", help="shade it by where N bots went and died")


def run(args: Namespace) -> int:
    module = adventures.compiled(adventures.source_of(args.module))
    heat = None
    if args.runs is not None:
        from soloplunder.cli.playtest import playtest

        summary = playtest(module, args.runs)
        heat = Heat(summary.runs, summary.visits, summary.deaths)
    path = args.output or Path(find_module(args.module).stem + ".svg")
    svg = draw(Session(module, State(), None).referee.table, heat)
    output.write_new(path, svg, force=args.force or _is_earlier_map(path, svg))
    print(printable(f"Wrote {path}. It shows every secret."))
    return 0


def _is_earlier_map(path: Path, svg: str) -> bool:
    style = svg[svg.index("<style>") : svg.index("</style>")]
    return path.is_file() and style.encode() in path.read_bytes()
