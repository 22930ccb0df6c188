"""`soloplunder` with no command: the start screen, or the tutorial when there is nobody to ask."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from soloplunder.cli import adventures, modules, options, play, resume, sitting, streams
from soloplunder.cli.saves import summary
from soloplunder.errors import UserError
from soloplunder.storage import shelf
from soloplunder.terminal.choices import TUTORIAL, SavedGame
from soloplunder.terminal.start import choose

_SAVES_OFFERED = 20


def add_arguments(parser: ArgumentParser) -> None:
    options.add_front_end(parser)


def run(args: Namespace) -> int:
    if args.json or not streams.is_terminal():
        return play.begin(adventures.bundled_source(TUTORIAL), args)

    saves = options.saves_folder(args)
    choice = choose(_readable_saves(saves), modules.listing(), sitting.is_plain(args))
    if choice is None:
        return 0
    if choice.kind == "resume":
        return resume.carry_on(shelf.find(saves, choice.name), args)
    if choice.kind == "adventure":
        source = adventures.bundled_source(choice.name)
    else:
        source = adventures.generated_source(choice.kind, play.fresh_seed())
    founders = adventures.survivors_of(saves, choice.survivors_of) if choice.survivors_of else choice.founders
    return play.begin(source, args, founders=founders)


def _readable_saves(saves: Path) -> list[SavedGame]:
    summaries = []
    with suppress(OSError):
        for folder in shelf.newest_first(saves)[:_SAVES_OFFERED]:
            with suppress(UserError, OSError):
                summaries.append(summary(folder))
    return summaries
