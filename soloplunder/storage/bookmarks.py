"""The bookmark, which a save holds only between being put down and being taken up again."""

import msgspec
from msgspec import Struct

from soloplunder.storage.coding import UNREADABLE, to_json
from soloplunder.storage.disk import read_whole, write_whole
from soloplunder.storage.folder import SaveFolder
from soloplunder.world.view import View


class Bookmark(Struct, frozen=True):
    """How an expedition stands, so that it can be listed without being loaded."""

    place: str
    party: tuple[str, ...]
    """The names of the living."""
    turn: int
    ending: str = ""
    serial: int = 0
    """That of the last commit, which shows up a log that has lost whole lines."""

    @classmethod
    def of(cls, view: View) -> "Bookmark":
        living = tuple(hero.name for hero in view.party if hero.health != "dead")
        return cls(view.scene.name, living, view.turn, view.ending)


def write(folder: SaveFolder, bookmark: Bookmark) -> None:
    write_whole(folder.bookmark, to_json(bookmark))


def read(folder: SaveFolder) -> Bookmark | None:
    try:
        return msgspec.json.decode(read_whole(folder.bookmark), type=Bookmark)
    except (OSError, *UNREADABLE):
        return None
