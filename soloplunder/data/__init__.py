"""The engine's own words, numbers and catalogues, kept as TOML."""

from pathlib import Path
from typing import Any

import tomli

_FOLDER = Path(__file__).parent


def read(name: str) -> dict[str, Any]:
    """The data file `name`, such as "gear" or "themes/crypt". Callers keep what they make of it."""
    return tomli.loads((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def names(folder: str) -> list[str]:
    """The names of the data files in `folder`, in order."""
    return sorted(path.stem for path in (_FOLDER / folder).glob("*.toml"))
