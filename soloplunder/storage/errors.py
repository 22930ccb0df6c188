"""The ways in which a save cannot be used."""

from soloplunder.errors import UserError


class DamagedError(UserError):
    """A file is not as it was written."""


class NewerFormatError(UserError):
    """A file is sound, but this version cannot understand it."""

    def __init__(self, name: str) -> None:
        super().__init__(
            f"{name} was saved by a newer version of soloplunder, and has been left as it is."
            " Upgrade to open it."
        )


class TakenError(UserError):
    """Another expedition has the name, or another process has the save open."""


class UnsavableError(OSError):
    """A bug has put into the State what a save could not give back. It is ridden out like a full disk."""

    def __init__(self, error: Exception) -> None:
        super().__init__(None, f"an order has met a bug, which undo may cure; please report it ({error})")


def cause(error: OSError) -> str:
    """What went wrong, to go inside a sentence: "no space left on device"."""
    return (error.strerror or str(error)).lower()
