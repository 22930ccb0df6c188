"""What an expedition is made from: a module or another tool's export, house rules, and earlier saves."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from soloplunder.errors import UserError
from soloplunder.game.game import Game
from soloplunder.module.bundled import bundled, find_module
from soloplunder.module.cache import load_cached
from soloplunder.module.diagnostics import ModuleError
from soloplunder.module.rulebook import overlay, rulebook
from soloplunder.module.source import Source, read_source, text_source
from soloplunder.module.types.adventure import Module
from soloplunder.storage import names, shelf
from soloplunder.storage.folder import SaveFolder
from soloplunder.storage.loading import load
from soloplunder.storage.snapshot import HouseRules
from soloplunder.world.records.expedition import Founder

_GENERATED_SIZES = {"dungeon": 14, "caves": 8}


def source_of(name_or_path: str) -> Source:
    path = find_module(name_or_path)
    if not path.suffix and path.name == name_or_path and not path.exists():
        known = ", ".join(bundled())
        raise UserError(f"There is no file or bundled adventure called {name_or_path!r}. Bundled: {known}.")
    if _is_json(path):
        from soloplunder.authoring.importers import import_export

        return text_source(import_export(path))
    return read_source(path)


def _is_json(path: Path) -> bool:
    """No TOML file can open with a brace. Byte order marks and the zeros of UTF-16 are passed over."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(1024).lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n")
    return start.startswith(b"{") or path.suffix.lower() == ".json"


def generated_source(kind: str, seed: int) -> Source:
    """A fresh dungeon or cave system, of a size for an evening."""
    from soloplunder.authoring.generate import generate

    return text_source(generate(kind, seed, _GENERATED_SIZES[kind]))


def bundled_source(name: str) -> Source:
    return read_source(bundled()[name])


def compiled(source: Source, house_rules: HouseRules | None = None) -> Module:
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


def as_strangers(founders: tuple[Founder, ...], module: Module) -> tuple[Founder, ...]:
    """With ids that no group has, or a rule that waits for that group to join would take them for it."""
    taken = [*module.groups, *(founder.id for founder in founders)]
    return tuple(
        replace(founder, id=next(names.unused(founder.id, taken))) if founder.id in module.groups else founder
        for founder in founders
    )


def survivors_of(saves: Path, name: str) -> tuple[Founder, ...]:
    from soloplunder.referee.town.roster import survivors

    folder = shelf.find(saves, name)
    session = read_only(folder).session
    if founders := survivors(session.module, session.state):
        return founders
    raise UserError(f"Nobody survives from {folder.name}.")
