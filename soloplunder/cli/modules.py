"""`soloplunder modules`: list the bundled adventures."""

from argparse import ArgumentParser, Namespace

import tomli
from msgspec.structs import asdict

from soloplunder.cli import streams
from soloplunder.module.bundled import bundled
from soloplunder.terminal.choices import Adventure


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="as a JSON list")


def run(args: Namespace) -> int:
    if args.json:
        paths = bundled()
        streams.write_json([asdict(each) | {"path": str(paths[each.name])} for each in listing()])
    else:
        for adventure in listing():
            print(f"{adventure.name}: {adventure.title}", f"  {adventure.blurb}".rstrip(), sep="\n")
    return 0


def listing() -> list[Adventure]:
    adventures = []
    for name, path in bundled().items():
        # The title and blurb come before the first table, which spares reading a whole dungeon.
        top = tomli.loads(path.read_text(encoding="utf-8-sig").partition("\n[")[0])
        adventures.append(Adventure(name, top["title"], top.get("blurb", "")))
    return adventures
