"""Every version opens the saves of format 1 that are kept in format-1/.

Until that format is released they can be remade: `REMAKE_SAVES=1 pytest tests/storage/test_format_1.py`.
"""

import json
import os
import shutil
import tomllib
from pathlib import Path

import msgspec
import pytest
from support.commands import run

from soloplunder.game.game import Game
from soloplunder.game.start import new_state
from soloplunder.module.loader import load
from soloplunder.module.source import text_source
from soloplunder.storage.keeper import Keeper
from soloplunder.world.records import KINDS

KEPT = Path(__file__).parent / "format-1"
QUIET = ["@fix challenge 1", "@fix notice 2", "@fix attack 1"]
# For each: the orders, where they end, and an order that makes sense only there.
SAVES = {
    "mid-fight": (
        [*QUIET, "@goto lamproom", "save lamps", "search under the chest", "take nugget", "pull lever",
         "Oda, keep watch", "note mind the water", "is it raining?", "north", "attack"],
        "gallery",
        "attack",
    ),
    "mid-journey": ([*QUIET, "save lamps", "take the cart road"], "track", "dig rock"),
    "mid-question": ([*QUIET, "@goto lamproom", "save lamps", "look inside the chest"], "lamproom", "yes"),
}  # fmt: skip


@pytest.fixture(scope="module", autouse=True)
def _remade_on_request():
    if not os.environ.get("REMAKE_SAVES"):
        return
    shutil.rmtree(KEPT, ignore_errors=True)
    source = text_source((KEPT.parent / "mine.toml").read_text(encoding="utf-8"))
    module = load(source)
    for name, (orders, _, _) in SAVES.items():
        keeper, state = Keeper.begin(KEPT, source, module.title, name), new_state(module, 1)
        game = Game(module, state, keeper, author=True)
        game.opening()
        for order in orders:
            if order == orders[-1]:
                keeper.take_up(source, module.title)  # So that most is in a snapshot, and the rest in a log.
                game.play("look")
            assert game.play(order).error in (None, "question")
        keeper.close(state)
        (keeper.folder.path / "lock").unlink(missing_ok=True)


@pytest.mark.parametrize("name", SAVES)
def test_it_resumes_with_its_undo_history_and_checkpoint(tmp_path, name):
    _, place, order = SAVES[name]
    save = shutil.copytree(KEPT / name, tmp_path / name)
    replies = run("resume", save, "--json", stdin=[order, "undo", "undo", "restore lamps"]).replies
    assert replies[0]["place"] == place
    assert [reply["error"] for reply in replies] == [None] * 5
    assert not (save / "damaged").exists()


@pytest.mark.parametrize("name", SAVES)
def test_no_field_of_it_has_been_renamed_and_so_ignored(name):
    for path in (KEPT / name).glob("snapshot-*.toml"):
        document = tomllib.loads(path.read_text(encoding="utf-8"))
        document |= json.loads(document["packed"]["json"])
        tables = {kind: table for kind, table in document.items() if kind in KINDS}
        assert "character" in tables
        for kind, table in tables.items():
            for fields in table.values():
                again = msgspec.to_builtins(msgspec.convert(fields, KINDS[kind]))
                assert fields.keys() <= again.keys()
