"""Plays a module in this process, with replies shaped as `--json --author` gives them."""

from functools import cache
from pathlib import Path

import msgspec

from soloplunder.game.game import Game
from soloplunder.game.start import new_state
from soloplunder.module.loader import load
from soloplunder.module.source import read_source, text_source

MODULES = Path(__file__).parents[1] / "modules"
BEDCHAMBER = MODULES / "bedchamber.toml"
CAVES = MODULES / "caves.toml"


@cache
def module_of(text_or_path):
    return load(read_source(text_or_path) if isinstance(text_or_path, Path) else text_source(text_or_path))


class Said(dict):
    """One reply."""

    @property
    def text(self):
        return self["text"]

    def events(self, kind):
        return [event for event in self["events"] if event["type"] == kind]

    def types(self):
        return [event["type"] for event in self["events"]]

    def rolls(self, purpose):
        return [roll for roll in self.events("roll") if roll["purpose"] == purpose]

    def finds(self):
        """Such as ["clue scrolls", "reveal ward"]."""
        depths = ("clue", "partial", "reveal")
        return [f"{event['type']} {event['secret']}" for event in self["events"] if event["type"] in depths]


class Player:
    def __init__(self, text_or_path, seed=1, founders=None):
        module = module_of(text_or_path)
        self.game = Game(module, new_state(module, seed, founders), author=True)
        self.last = self._heard(self.game.opening())

    @property
    def view(self):
        return self.game.view

    @property
    def table(self):
        return self.game.session.referee.table

    def hero(self, hero_id):
        return next(hero for hero in self.view.party if hero.id == hero_id)

    def carried(self, item):
        things = self.view.things.values()
        return sum(thing.count for thing in things if thing.key == item and thing.id.startswith(("@", "/")))

    def say(self, line):
        self.last = self._heard(self.game.play(line))
        return self.last

    def do(self, *lines):
        """Say lines that must be accepted, and return the last reply."""
        for line in lines:
            assert self.say(line)["error"] is None, f"{line!r}: {self.last.text}"
        return self.last

    def turns(self, line):
        """How many Turns a line takes."""
        before = self.last["turn"]
        return self.do(line)["turn"] - before

    @staticmethod
    def _heard(reply):
        return Said(msgspec.json.decode(msgspec.json.encode(reply.as_json(author=True))))
