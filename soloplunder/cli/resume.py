"""`soloplunder resume`: carry on with a saved expedition, in an edited module if the player likes."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from soloplunder.cli import adventures, options, sitting, streams
from soloplunder.errors import UserError
from soloplunder.module.source import Source, read_source
from soloplunder.module.types.adventure import Module
from soloplunder.storage import copies, shelf
from soloplunder.storage.folder import SaveFolder
from soloplunder.storage.keeper import Keeper
from soloplunder.storage.loading import Loaded
from soloplunder.world.events import Report

_QUESTION = "{} has been edited since this expedition began. Take up the new version? [y/N] "


def add_arguments(parser: ArgumentParser) -> None:
    options.add_save_name(parser)
    parser.add_argument("--update-module", action="store_true", help="take up edits to the adventure's file")
    parser.add_argument("--module", metavar="FILE", help="take up the version of the adventure in this file")
    options.add_front_end(parser)


def run(args: Namespace) -> int:
    folder = shelf.find(options.saves_folder(args), args.name)
    return carry_on(folder, args, update=args.update_module, file=args.module)


def carry_on(folder: SaveFolder, args: Namespace, *, update: bool = False, file: str | None = None) -> int:
    """Play a saved expedition, in the front end that `args` ask for."""
    keeper, loaded = Keeper.resume(folder, sync=sys.stdin.isatty())
    try:
        if file or update or loaded.source is None:
            module = _take_up(adventures.source_of(file) if file else _original(loaded), keeper, loaded)
        else:
            may_ask = streams.is_terminal() and not args.json
            module = _offer_edits(loaded.source, keeper, loaded, may_ask=may_ask)
        return sitting.sit(module, loaded.state, keeper, args)
    finally:
        keeper.release()


def _original(loaded: Loaded) -> Source:
    origin = loaded.header.origin
    if origin and Path(origin).is_file():
        return read_source(origin)
    damage = "" if loaded.source else "The save's copy of its adventure is damaged. "
    missing = f"{origin} is not there" if origin else "The adventure did not come from a module file"
    raise UserError(f"{damage}{missing}. Name the module to go on with: --module FILE.")


def _offer_edits(kept: Source, keeper: Keeper, loaded: Loaded, *, may_ask: bool) -> Module:
    try:
        edited = _original(loaded)
    except (UserError, OSError):
        edited = kept
    if edited.files != kept.files:
        if not may_ask:
            keeper.notify(Report(key="module-edited"))
        elif streams.confirm(_QUESTION.format(edited.main)):
            try:
                return _take_up(edited, keeper, loaded)
            except UserError as error:
                streams.complain(str(error))
                keeper.notify(Report(key="module-kept"))
    return adventures.compiled(kept, loaded.header.house_rules)


def _take_up(source: Source, keeper: Keeper, loaded: Loaded) -> Module:
    from soloplunder.game.refit import refit_for_good

    module = adventures.compiled(source, loaded.header.house_rules)
    if loaded.source:
        is_edited = source.files != loaded.source.files
    else:
        is_edited = copies.encode(source)[0] != loaded.header.module
    if is_edited:
        keeper.notify(Report(key="module-taken-up"), *refit_for_good(loaded.state, module))
    keeper.take_up(source, module.title)
    return module
