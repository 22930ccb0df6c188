"""One sitting of an expedition: choosing the front end, playing, and putting the save away."""

import gc
import os
import sys
from argparse import Namespace
from functools import partial

from soloplunder.cli import adventures, linear, streams
from soloplunder.errors import UserError
from soloplunder.game.game import Game
from soloplunder.game.reply import Reply
from soloplunder.module.types.adventure import Module
from soloplunder.storage.bookmarks import Bookmark
from soloplunder.storage.keeper import Keeper
from soloplunder.storage.shelf import default_folder
from soloplunder.terminal import screen
from soloplunder.world.state import State

_OBJECTS_A_COLLECTION = 50_000


def is_plain(args: Namespace) -> bool:
    return args.plain or args.json or not streams.is_terminal() or os.environ.get("TERM") == "dumb"


def sit(module: Module, state: State, keeper: Keeper, args: Namespace) -> int:
    """Play until the player leaves or input ends."""
    bookmark = None
    try:
        game = Game(module, state, keeper, author=args.author)
        game.session.plain = is_plain(args)
        if sys.stdout.isatty() and not args.json:
            game.session.width, game.session.height = screen.size()
        if args.author:
            _follow_edits(game, keeper)
        opening = game.opening()
        gc.freeze()  # A large module is never garbage, and looking through it would stall an order.
        gc.set_threshold(_OBJECTS_A_COLLECTION)
        _run_front_end(game, opening, keeper, args)
        bookmark = Bookmark.of(game.view)
    finally:
        keeper.close(state, bookmark)
    if keeper.trouble:
        raise UserError(f"The expedition is not saved in {keeper.folder.path.parent}: {keeper.trouble}.")
    if not args.json:
        print(streams.harmless(f"Saved as {keeper.name}. To carry on: {_resume_command(keeper, args)}"))
    return 0


def _follow_edits(game: Game, keeper: Keeper) -> None:
    if keeper.source and keeper.source.origin:
        from soloplunder.game.live_edits import LiveEdits

        compile_source = partial(adventures.compiled, house_rules=keeper.header.house_rules)
        game.before_each_line.append(LiveEdits(keeper.source, compile_source))


def _run_front_end(game: Game, opening: Reply, keeper: Keeper, args: Namespace) -> None:
    if args.json:
        linear.run_json(game, opening, author=args.author)
    elif is_plain(args):
        linear.run_plain(game, opening)
    else:
        screen.show(opening.lines + opening.asides)
        from soloplunder.terminal import prompt  # Slow to import: the player reads the opening meanwhile.

        prompt.run(game, opening, keeper.folder.path.parent / ".history")


def _resume_command(keeper: Keeper, args: Namespace) -> str:
    usual = not args.saves and keeper.folder.path.parent == default_folder().resolve()
    target = keeper.name if usual else str(keeper.folder.path)
    return f"soloplunder resume {streams.quoted(target)}"
