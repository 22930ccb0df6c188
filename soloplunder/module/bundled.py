"""The adventures that come with the engine."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def bundled() -> dict[str, Path]:
    """The main file of each, by name: modules/NAME.toml or modules/NAME/NAME.toml."""
    # A wheel carries the folder inside the package; a checkout keeps it alongside.
    folder = _PACKAGE / "modules" if (_PACKAGE / "modules").is_dir() else _PACKAGE.parent / "modules"
    files = [entry / f"{entry.name}.toml" if entry.is_dir() else entry for entry in sorted(folder.glob("*"))]
    return {file.stem: file for file in files if file.suffix == ".toml" and file.is_file()}


def find_module(name_or_path: str) -> Path:
    """What a user means by MODULE: a file if there is one, else a bundled module, else the path as typed."""
    path = Path(name_or_path)
    return path if path.is_file() else bundled().get(name_or_path.lower(), path)
