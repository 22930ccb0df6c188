"""Records as JSON, which the log and the snapshot share."""

import operator
from functools import cache, reduce
from typing import Any

import msgspec

from soloplunder.world.records import KINDS

UNREADABLE = (ValueError, RecursionError, msgspec.MsgspecError)
"""What decoding raises, whether JSON or TOML."""

_ENCODER = msgspec.json.Encoder()


@cache
def any_record() -> Any:
    """The type of a record of any kind, for msgspec to decode by its tag."""
    return reduce(operator.or_, KINDS.values())


def is_unknown_kind(error: Exception) -> bool:
    """Whether decoding stopped at a kind of record that only a later version can have written."""
    return str(error).startswith("Invalid value") and str(error).endswith(".kind`")


def to_json(value: object) -> bytes:
    try:
        return _ENCODER.encode(value)
    except UnicodeEncodeError:  # Half a surrogate pair must not stop the expedition from being saved.
        import json

        return json.dumps(msgspec.to_builtins(value), ensure_ascii=False).encode(errors="replace")
