"""Every transcript is true, played straight through and again with a save and load between its lines.

After a deliberate change of wording: `soloplunder test MODULE --update`.
"""

import pytest
from support.playing import MODULES, Player

from soloplunder.authoring import transcripts
from soloplunder.game.game import Game
from soloplunder.game.start import new_state
from soloplunder.module.bundled import bundled
from soloplunder.module.loader import load
from soloplunder.module.source import read_source
from soloplunder.storage import shelf
from soloplunder.storage.keeper import Keeper

CASES = [
    pytest.param(main, path, id=f"{main.stem}-{path.stem}")
    for main in (*bundled().values(), *sorted(MODULES.glob("*.toml")))
    for path in sorted(transcripts.folder_of(main).glob("*.txt"))
]


@pytest.mark.parametrize(("main", "path"), CASES)
def test_straight_through(main, path):
    kept = transcripts.read(path)
    assert str(transcripts.replay(load(read_source(main)), kept)) == str(kept)


@pytest.mark.parametrize(("main", "path"), CASES)
def test_through_a_save_and_load(main, path, tmp_path):
    source, kept = read_source(main), transcripts.read(path)
    module = load(source)
    keeper, state = Keeper.begin(tmp_path, source, module.title, "trip"), new_state(module, kept.seed)
    exchanges = [transcripts.Exchange(None, Game(module, state, keeper).opening().text)]
    for line in kept.lines_typed:
        keeper.close(state)
        keeper, loaded = Keeper.resume(shelf.find(tmp_path, "trip"))
        state = loaded.state
        game = Game(module, state, keeper, author=True)
        game.session.plain = True
        exchanges.append(transcripts.Exchange(line, game.play(line).text))
    keeper.close(state)
    assert str(transcripts.Transcript(kept.seed, exchanges)) == str(kept)


@pytest.mark.parametrize("name", bundled())
def test_each_bundled_adventure_has_a_transcript_that_wins_with_honest_dice(name):
    kept = transcripts.read(transcripts.folder_of(bundled()[name]) / "win.txt")
    player = Player(bundled()[name], kept.seed)
    for line in kept.lines_typed:
        assert not line.startswith("@")
        player.say(line)
    assert player.view.ending == "won"
