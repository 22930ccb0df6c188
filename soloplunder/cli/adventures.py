"""What a player hands to `play` and `resume`: a module or another tool's export, and house rules."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from soloplunder.errors import UserError
from soloplunder.game.game import Game
from soloplunder.module.bundled import bundled, find_module
from soloplunder.module.cache import load_cached
from soloplunder.module.diagnostics import ModuleError
from soloplunder.module.rulebook import overlay, rulebook
from soloplunder.module.source import Source, read_source
from soloplunder.module.types.adventure import Module
from soloplunder.storage.folder import SaveFolder
from soloplunder.storage.loading import load

HouseRules = dict[str, dict[str, Any]]


def source_of(name_or_path: str) -> Source:
    path = find_module(name_or_path)
    if not path.suffix and path.name == name_or_path and not path.exists():
        known = ", ".join(bundled())
        raise UserError(f"There is no file or bundled adventure called {name_or_path!r}. Bundled: {known}.")
    return read_source(path)


def bundled_source(name: str) -> Source:
    return read_source(bundled()[name])


def compiled(source: Source, house_rules: HouseRules) -> Module:
    """The module, with the player's house rules over its own."""
    module = load_cached(source)
    return replace(module, house_rules=overlay(module.house_rules, house_rules)) if house_rules else module


def read_house_rules(path: Path) -> HouseRules:
    """A file of sections as in the rules file, or as a module's `[house_rules]` has them."""
    from soloplunder.module.compiling.syntax import parse

    source = read_source(path)
    parsed = parse(source)
    if parsed.slips:
        raise ModuleError(parsed.slips)
    document = parsed.documents[source.main]
    house_rules: HouseRules = document.get("house_rules", document)
    try:
        rulebook(msgspec.convert(house_rules, HouseRules))
    except msgspec.ValidationError as error:
        raise UserError(f"{path}: these house rules will not do: {error}") from None
    return house_rules


def read_only(folder: SaveFolder) -> Game:
    """A saved expedition, to look at. It may be open elsewhere, and nothing done to it is saved."""
    loaded = load(folder)
    if loaded.source is None:
        raise UserError(f"{folder.name}'s copy of its adventure is damaged. Resume it to mend that.")
    return Game(compiled(loaded.source, loaded.header.house_rules), loaded.state)
