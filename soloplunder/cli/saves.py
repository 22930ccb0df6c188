"""`soloplunder saves`: list the saved expeditions."""

import time
from argparse import ArgumentParser, Namespace
from typing import Any

import msgspec

from soloplunder.cli import options, streams
from soloplunder.errors import UserError
from soloplunder.storage import bookmarks, shelf
from soloplunder.storage.errors import NewerFormatError
from soloplunder.storage.folder import SaveFolder
from soloplunder.terminal.choices import SavedGame


def add_arguments(parser: ArgumentParser) -> None:
    options.add_saves(parser)
    parser.add_argument("--json", action="store_true", help="as a JSON list")


def run(args: Namespace) -> int:
    saves = options.saves_folder(args)
    listed = [_facts(folder) for folder in shelf.newest_first(saves)]
    if args.json:
        streams.write_json(listed)
    elif listed:
        streams.write_table([("Name", "Played", "Adventure", "Where"), *map(_row, listed)])
    else:
        print(streams.harmless(f"There are no saved expeditions in {saves}."))
    return 0


def summary(folder: SaveFolder) -> SavedGame:
    """Raises UserError if the save cannot be read."""
    title, mark = shelf.title(folder), bookmarks.read(folder)
    if mark is None:
        from soloplunder.cli.adventures import read_only

        mark = bookmarks.Bookmark.of(read_only(folder).view)
    return SavedGame(folder.name, title, mark.place, mark.party, mark.turn, mark.ending)


def _facts(folder: SaveFolder) -> dict[str, Any]:
    played = time.strftime("%Y-%m-%d %H:%M", time.localtime(shelf.last_played(folder)))
    facts = {"name": folder.name, "path": str(folder.path), "played": played}
    try:
        return facts | msgspec.structs.asdict(summary(folder))
    except NewerFormatError:
        return facts | {"problem": "saved by a newer version"}
    except (UserError, OSError):
        return facts | {"problem": "cannot be read: resume it to see why"}


def _row(facts: dict[str, Any]) -> tuple[str, ...]:
    if "problem" in facts:
        return facts["name"], facts["played"], "", facts["problem"]
    ending = {"": "", "wiped": " (wiped out)"}.get(facts["ending"], f" ({facts['ending']})")
    return facts["name"], facts["played"], facts["title"], f"{facts['place']}, Turn {facts['turn']}{ending}"
