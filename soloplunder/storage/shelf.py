"""The folder of saves: where it is, what is in it, and claiming a place there."""

from contextlib import suppress
from pathlib import Path

from soloplunder.errors import UserError
from soloplunder.storage import names, snapshot
from soloplunder.storage.errors import DamagedError, TakenError
from soloplunder.storage.folder import SaveFolder


def default_folder() -> Path:
    checkout = Path(__file__).parents[2]
    if (checkout / "pyproject.toml").is_file() and (checkout / "saves").is_dir():
        return checkout / "saves"
    import platformdirs

    return platformdirs.user_data_path("soloplunder", appauthor=False) / "saves"


def newest_first(saves: Path) -> list[SaveFolder]:
    """Raises OSError if the folder is there but cannot be read, which is not to be taken for empty."""
    folders = map(SaveFolder, saves.iterdir()) if saves.is_dir() else []
    return sorted(filter(_is_save, folders), key=last_played, reverse=True)


def last_played(folder: SaveFolder) -> float:
    """In seconds since the epoch."""
    times = [0.0]
    for path in [*folder.numbered(), folder.bookmark]:
        with suppress(FileNotFoundError):  # Another terminal may be compacting it.
            times.append(path.stat().st_mtime)
    return max(times)


def find(saves: Path, wanted: str | None) -> SaveFolder:
    """The save with that name, or at that path; or with neither, the one played last."""
    if wanted is not None:
        alike = [saves / name for name in _entries(saves) if names.folded(name) == names.folded(wanted)]
        alike.sort(key=lambda path: path.name != wanted)
        given = Path(wanted)
        for path in [*alike, given.parent if given.is_file() else given]:
            if _is_save(folder := SaveFolder(path.resolve())):
                return folder
    folders = newest_first(saves)
    if not folders:
        missing = "There is no saved expedition" + (f" called {wanted!r}" if wanted else "")
        raise UserError(f"{missing} in {saves}. `soloplunder play MODULE` starts one.")
    if wanted is not None:
        latest = ", ".join(folder.name for folder in folders[:8])
        raise UserError(f"There is no saved expedition called {wanted!r} in {saves}. The latest: {latest}.")
    return folders[0]


def claim(saves: Path, name: str) -> SaveFolder:
    """An empty folder of that name, locked; or if the disk refuses, one for the Keeper to try again."""
    name = names.checked(name)
    folder = SaveFolder(saves / name)
    with suppress(OSError):
        for other in _entries(saves):
            if names.folded(other) == names.folded(name) and not SaveFolder(saves / other).is_vacant():
                raise _in_use(other)
        folder.path.mkdir(parents=True, exist_ok=True)
        folder.lock()
        if not folder.is_vacant():
            folder.unlock()
            raise _in_use(name)
    return folder


def unclaimed_like(saves: Path, wish: str) -> SaveFolder:
    """A name that is like `wish` and free for now. The Keeper takes another if it does not stay so."""
    return SaveFolder(saves / next(names.unused(wish, _entries(saves))))


def claim_like(saves: Path, wish: str) -> SaveFolder:
    """Claim the first free name that is like `wish`."""
    candidates = names.unused(wish, _entries(saves))
    while True:
        with suppress(TakenError):
            return claim(saves, next(candidates))


def check_format(folder: SaveFolder) -> None:
    """Refuse a newer version's save before anything, even its lock, is touched."""
    for serial in folder.generations():
        with suppress(DamagedError, OSError):
            snapshot.read_header(folder.snapshot(serial), folder.name)


def title(folder: SaveFolder) -> str:
    """That of its adventure."""
    for serial in folder.generations():
        with suppress(DamagedError, OSError):
            return snapshot.read_header(folder.snapshot(serial), folder.name).title
    raise DamagedError(f"{folder.name} is damaged.")


def _entries(saves: Path) -> list[str]:
    try:
        return [path.name for path in saves.iterdir()]
    except OSError:
        return []


def _is_save(folder: SaveFolder) -> bool:
    try:
        return bool(folder.numbered()) and not folder.is_vacant()
    except OSError:
        return False


def _in_use(name: str) -> TakenError:
    return TakenError(f"The name {name!r} is in use. Resume that expedition, or choose another name.")
