"""Turns another tool's export into an adventure. The format is recognised by what the file holds."""

from pathlib import Path

from soloplunder.authoring.importers import donjon, watabou
from soloplunder.authoring.importers.reading import ExportError, read_json
from soloplunder.authoring.stocking.stocker import stock_module
from soloplunder.errors import UserError
from soloplunder.module.diagnostics import ModuleError
from soloplunder.module.loader import load
from soloplunder.module.source import text_source


def import_export(path: Path | str) -> str:
    """The TOML of the adventure. The same export always gives the same module."""
    try:
        text = _convert(Path(path))
        load(text_source(text))
    except ExportError as error:
        raise UserError(f"Cannot import {str(path)!r}: {error}.") from error
    except ModuleError as error:
        raise UserError(f"Cannot import {str(path)!r}: it holds more than a module can.\n{error}") from error
    return text


def _convert(path: Path) -> str:
    export = read_json(path)
    keys = export.keys() if isinstance(export, dict) else set()
    if "rects" in keys:
        return stock_module(watabou.draft_of(export))
    if "cells" in keys and ("rooms" in keys or "cell_bit" in keys):
        return stock_module(donjon.draft_of(export))
    raise ExportError(
        'it is JSON, but neither a One Page Dungeon export (which has "rects") '
        'nor a donjon export (which has "cells" and "rooms")'
    )
