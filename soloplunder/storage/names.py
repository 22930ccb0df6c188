"""Names of saves and checkpoints, which must be the same safe file name on Linux, macOS and Windows."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count

from soloplunder.errors import UserError

MAX_LENGTH = 48
_DEVICE = r"(?i)(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\..*)?"


def flaw(name: str) -> str:
    """Why `name` will not do, to follow "it"; empty if it will."""
    if not name or not name[0].isalnum():
        return "must start with a letter or a digit"
    if len(name) > MAX_LENGTH:
        return f"is longer than {MAX_LENGTH} characters"
    if not all(unicodedata.category(letter)[0] in "LMN" or letter in " -_.'" for letter in name):
        return "may have only letters, digits, spaces, hyphens, underscores, apostrophes and full stops"
    if name[-1] in " .":
        return "cannot end with a space or a full stop"
    if re.fullmatch(_DEVICE, name):
        return "is the name of a device on Windows"
    return ""


def checked(name: str) -> str:
    if reason := flaw(name):
        raise UserError(f"{name[: 2 * MAX_LENGTH]!r} cannot name a save: it {reason}.")
    return unicodedata.normalize("NFC", name)


def folded(name: str) -> str:
    """The same for any two names that some file system would take for one."""
    return unicodedata.normalize("NFC", name).casefold()


def unused(wish: str, taken: Iterable[str]) -> Iterator[str]:
    """Good names like `wish`, which may be any text: "old-mine", "old-mine-2" and so on."""
    words = re.findall(r"[^\W_]+", re.sub("^the |['’]", "", folded(wish)))
    stem = "-".join(words)[: MAX_LENGTH - 8].rstrip("-")
    stem = "expedition" if flaw(stem) else stem
    in_use = {folded(name) for name in taken}
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return (name for name in names if name not in in_use)
