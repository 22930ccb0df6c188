"""What a player hands to `play` and `resume`: a module or another tool's export, and house rules."""

from typing import Any

from msgspec.structs import replace

from soloplunder.errors import UserError
from soloplunder.module.bundled import bundled, find_module
from soloplunder.module.cache import load_cached
from soloplunder.module.source import Source, read_source
from soloplunder.module.types.adventure import Module

HouseRules = dict[str, dict[str, Any]]


def source_of(name_or_path: str) -> Source:
    path = find_module(name_or_path)
    if not path.suffix and path.name == name_or_path and not path.exists():
        known = ", ".join(bundled())
        raise UserError(f"There is no file or bundled adventure called {name_or_path!r}. Bundled: {known}.")
    return read_source(path)


def compiled(source: Source, house_rules: HouseRules) -> Module:
    """The module, with the player's house rules over its own."""
    module = load_cached(source)
    if not house_rules:
        return module
    merged = {name: module.house_rules.get(name, {}) | numbers for name, numbers in house_rules.items()}
    return replace(module, house_rules=module.house_rules | merged)
