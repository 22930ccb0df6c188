"""Keeps compiled modules in the user's cache folder, so that a module is compiled once.

A file is named for its source and for the engine that compiled it, and ends with a checksum. One that is
missing, damaged or cannot be written costs only a compilation.
"""

import contextlib
import hashlib
import os
import zlib
from pathlib import Path

import msgspec

from soloplunder.module.collector import uncollected
from soloplunder.module.source import Source
from soloplunder.module.types.adventure import Module

FOLDER_VARIABLE = "SOLOPLUNDER_CACHE"
FILES_KEPT = 40

_PACKAGE = Path(__file__).parents[1]
_CHECKSUM_BYTES = 4


def load_cached(source: Source) -> Module:
    """The same as `loader.load(source)`."""
    path = _folder() / f"{_key(source)}.module"
    with contextlib.suppress(OSError, msgspec.DecodeError):
        return _read(path)

    from soloplunder.module.loader import load

    module = load(source)
    with contextlib.suppress(OSError):
        _write(path, module)
    return module


def _folder() -> Path:
    if chosen := os.environ.get(FOLDER_VARIABLE):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("soloplunder", appauthor=False)


def _key(source: Source) -> str:
    digest = hashlib.sha256(repr(_engine_stamp()).encode())
    for text in (source.main, *source.files, *source.files.values()):
        digest.update(f"\0{len(text)}\0".encode())
        digest.update(text.encode(errors="surrogatepass"))
    return digest.hexdigest()[:40]


def _engine_stamp() -> list[tuple[str, int, int]]:
    """The size and age of the types, the compiler and the catalogues: a change in any is a new engine."""
    stamps = []
    for folder in ("module", "module/types", "module/compiling", "module/rulebook", "data"):
        with os.scandir(_PACKAGE / folder) as entries:
            stamps += [(e.name, e.stat().st_size, e.stat().st_mtime_ns) for e in entries if e.is_file()]
    return sorted(stamps)


def _checksum(payload: bytes | memoryview) -> bytes:
    return zlib.crc32(payload).to_bytes(_CHECKSUM_BYTES)


def _read(path: Path) -> Module:
    content = memoryview(path.read_bytes())
    payload = content[:-_CHECKSUM_BYTES]
    if _checksum(payload) != content[-_CHECKSUM_BYTES:]:
        raise msgspec.DecodeError("damaged")
    with uncollected():
        return msgspec.msgpack.decode(payload, type=Module)


def _write(path: Path, module: Module) -> None:
    """A write that is cut short fails its checksum, so it need not be atomic."""
    payload = msgspec.msgpack.encode(module)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(payload + _checksum(payload))
    by_age = sorted(path.parent.glob("*.module"), key=lambda file: file.stat().st_mtime_ns)
    for stale in by_age[:-FILES_KEPT]:
        stale.unlink()
