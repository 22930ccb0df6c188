"""Everything that a module can name: its own ids, gathered before it is read, and the catalogues'."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from typing import Any

from msgspec import Struct

from soloplunder import data
from soloplunder.module import catalogue
from soloplunder.module.compiling.keys import likeliest_field
from soloplunder.module.compiling.spelling import as_id, fold, singulars
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.places import Place
from soloplunder.module.types.scalars import Refers

_CATALOGUES: dict[Refers, Callable[[], Iterable[str]]] = {
    Refers.ITEM: catalogue.gear,
    Refers.MONSTER: catalogue.bestiary,
    Refers.CLASS: catalogue.classes,
    Refers.SPELL: catalogue.spells,
    Refers.STATUS: catalogue.statuses,
    Refers.THEME: lambda: data.names("themes"),
    Refers.ENDING: lambda: ("won", "lost"),
}


def sections_of(kind: Refers) -> tuple[str, ...]:
    """The keys under which things of this kind are defined."""
    irregular = {Refers.PLACE: ("rooms", "regions"), Refers.CLASS: ("classes",), Refers.STATUS: ("statuses",)}
    return irregular.get(kind, (f"{kind.value}s",))


def stock_of(kind: Refers) -> Iterable[str]:
    """The ids of this kind that come with the engine."""
    return _CATALOGUES.get(kind, tuple)()


class Directory:
    """It reads the document as parsed, passing over whatever the reader will report."""

    def __init__(self, document: dict[str, Any]) -> None:
        self._sections = _sections(document, Module)
        self._spellings: dict[Refers, dict[str, str]] = {}

    def own(self, kind: Refers) -> dict[str, Any]:
        """The tables that the module defines, by id."""
        return {as_id(key): table for name in sections_of(kind) for key, table in self._section(name).items()}

    def spellings(self, kind: Refers) -> dict[str, str]:
        """Ids, by each folded id or name that stands for one. Ids outrank names, and the module's own win."""
        if kind not in self._spellings:
            own, stock = self.own(kind), stock_of(kind)
            stock_tables = stock if isinstance(stock, dict) else {}
            self._spellings[kind] = {
                **dict(_names({key: table for key, table in stock_tables.items() if key not in own})),
                **dict(_names(own)),
                **{fold(key): key for key in (*stock, *own)},
            }
        return self._spellings[kind]

    def find(self, kind: Refers, text: str) -> str | None:
        spellings, folded = self.spellings(kind), fold(text)
        if folded in spellings or kind not in (Refers.ITEM, Refers.MONSTER):
            return spellings.get(folded) or spellings.get(folded.removeprefix("the-"))
        return _in_any_number(folded, spellings) or (_coin(folded) if kind is Refers.ITEM else None)

    def nearest_stock(self, kind: Refers, text: str) -> str | None:
        """The bundled item or monster that answers to this, as the giant toad does to "giant frogs"."""
        return _in_any_number(fold(text), _stock_aliases(kind))

    @cached_property
    def paths(self) -> dict[str, str]:
        return {fold(key): as_id(key) for key in self._section("paths")}

    @cached_property
    def local(self) -> dict[Refers, dict[str, dict[str, str]]]:
        """For features and secrets: by folded id, then by place, the whole id."""
        found: dict[Refers, dict[str, dict[str, str]]] = {Refers.FEATURE: {}, Refers.SECRET: {}}
        for place, table in self.own(Refers.PLACE).items():
            sections = _sections(table, Place)
            for kind, by_id in found.items():
                for key in sections.get(sections_of(kind)[0], ()):
                    by_id.setdefault(fold(key), {})[place] = f"{place}.{as_id(key)}"
        return found

    def _section(self, name: str) -> dict[str, Any]:
        return self._sections.get(name, {})


def _in_any_number(folded: str, ids: dict[str, str]) -> str | None:
    bare = folded.removeprefix("a-").removeprefix("an-").removeprefix("the-")
    return next((ids[form] for form in (*singulars(bare), f"{bare}s") if form in ids), None)


def _coin(folded: str) -> str | None:
    """The coin that "gold" or "silver coins" means."""
    key = _in_any_number(folded.removesuffix("-coins"), _stock_aliases(Refers.ITEM))
    return key if key and "coin" in catalogue.gear()[key].tags else None


@cache
def _stock_aliases(kind: Refers) -> dict[str, str]:
    stock = stock_of(kind)
    tables = stock.items() if isinstance(stock, dict) else ()
    return {fold(alias): key for key, table in reversed([*tables]) for alias in getattr(table, "aliases", ())}


def _sections(table: Any, struct: type[Struct]) -> dict[str, dict[str, Any]]:
    """The tables within a table, by the field that each is for."""
    sections: dict[str, dict[str, Any]] = {}
    for key, value in table.items() if isinstance(table, dict) else ():
        if isinstance(value, dict) and (field := likeliest_field(key, struct)):
            sections.setdefault(field.key, {}).update({k: v for k, v in value.items() if as_id(k)})
    return sections


def _names(tables: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each name or plural that belongs to one thing only, with its id."""
    owners: dict[str, set[str]] = {}
    for key, table in tables.items():
        for field in ("name", "plural"):
            name = table.get(field) if isinstance(table, dict) else getattr(table, field, None)
            if name and isinstance(name, str):
                owners.setdefault(fold(name), set()).add(key)
    return ((name, keys.pop()) for name, keys in owners.items() if len(keys) == 1)
