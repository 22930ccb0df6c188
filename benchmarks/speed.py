"""Measure soloplunder beside Tale and a bare prompt, and print a Markdown table. Linux only.

Usage: python benchmarks/speed.py TALE_PYTHON [SECTION ...]
"""

import os
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

import inputs
from driving import Piped, seconds_to_run, seconds_until

from soloplunder.authoring import transcripts
from soloplunder.module.bundled import bundled
from soloplunder.module.source import read_source

COMMAND = Path(sys.executable).with_name("soloplunder")
BARE_PROMPT = [sys.executable, "-c", "import prompt_toolkit; prompt_toolkit.prompt('> ')"]
PROMPT, TALE_QUESTION, TALE_PROMPT = b"\n> ", b"new game)? ", b">> "
TALE_LINES = ("look", "examine garfield", "take band", "i", "drop band", "closet", "look", "living room")
# prompt_toolkit turns on bracketed paste as it draws its prompt.
PROMPT_DRAWN = "\x1b[?2004h"
LAUNCHES = 21
LAPS = 80


class Bench:
    def __init__(self, tale_python, folder):
        self.tale = [tale_python, "-m", "tale.demo.story", "-d", "0"]
        self.folder = folder
        self.largest = max(
            bundled().values(), key=lambda path: sum(map(len, read_source(path).files.values()))
        )

    def command(self, *args):
        return [COMMAND, *map(str, args), "--saves", self.folder / "saves"]

    def file(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def launch(self):
        """Each is launched in turn, so that all meet the same machine."""
        play, title = self.command("play", self.largest), "Ways out"
        samples = []
        for _ in range(LAUNCHES):
            tale = Piped(self.tale, TALE_QUESTION)
            tale.kill()
            plain = Piped([*play, "--plain"], PROMPT)
            plain.kill()
            bare = seconds_until(BARE_PROMPT, PROMPT_DRAWN)
            samples.append((tale.launch, plain.launch, *bare, *seconds_until(play, title, PROMPT_DRAWN)))
        tale, plain, bare, opening, prompt = (median(column) * 1000 for column in zip(*samples, strict=True))
        row("Launch to first prompt, `--plain`", plain, "Tale", tale, 0.5)
        row("Launch to opening text, in a terminal", opening, "Tale", tale, 0.5)
        row("Launch to first prompt, in a terminal", prompt, "a bare prompt", bare, 1.25)

    def orders(self):
        """The largest adventure's own transcripts, against a loop of Tale's commands."""
        ours, theirs, memory = [], [], []
        for path in sorted(transcripts.folder_of(self.largest).glob("*.txt")) * 5:
            transcript = transcripts.read(path)
            lines = transcript.lines_typed
            game = Piped(self.command("play", self.largest, "--plain", "--seed", transcript.seed), PROMPT)
            ours += [game.ask(line, PROMPT) for line in lines]
            tale = Piped(self.tale, TALE_QUESTION)
            tale.ask("n", TALE_PROMPT)
            theirs += [tale.ask(line, TALE_PROMPT) for line in islice(cycle(TALE_LINES), len(lines))]
            memory.append((game.peak_megabytes(), tale.peak_megabytes()))
            game.kill()
            tale.kill()
        row("Median order, `--plain`, autosave on", median(ours) * 1000, "Tale", median(theirs) * 1000, 0.5)
        row("99th percentile order", quantiles(ours, n=100)[-1] * 1000, "the limit", 5, 1)
        peaks = [median(column) for column in zip(*memory, strict=True)]
        row("Peak memory, `--plain`", peaks[0], "Tale", peaks[1], 0.6, "MB")

    def scale(self):
        small, huge = (self.file(f"ring{rooms}.toml", inputs.ring(rooms)) for rooms in (100, 10_000))
        games = {
            name: Piped(self.command("play", module, "--plain", "--name", name, "--seed", 1), PROMPT)
            for name, module in (("small", small), ("huge", huge), ("long", huge))
        }
        for line in islice(cycle(inputs.LAP), 100_000 - len(inputs.LAP) * LAPS):
            games["long"].ask(line, PROMPT)
        times = {name: [] for name in games}
        for line in inputs.LAP * LAPS:
            for name, game in games.items():
                times[name].append(game.ask(line, PROMPT) * 1000)
        fresh = median(times["small"])
        row("An order in 10,000 rooms", median(times["huge"]), "100 rooms", fresh, 1.2)
        row("An order after 100,000 orders in them", median(times["long"]), "100 rooms", fresh, 1.2)
        for game in games.values():
            game.finish()
        for name, label in (("huge", "10,000 rooms"), ("long", "100,000 orders in them")):
            commands = (self.command("resume", name), BARE_PROMPT)
            samples = [[seconds_until(each, PROMPT_DRAWN)[0] * 1000 for each in commands] for _ in range(7)]
            resume, bare = (median(column) for column in zip(*samples, strict=True))
            row(f"Resume in a terminal, {label}", resume, "a bare prompt", bare, 2)

    def tools(self):
        times = {}
        for rooms in (200, 2000):
            module, export = (
                self.folder / f"made{rooms}.toml",
                self.file("in.json", inputs.watabou_export(rooms)),
            )
            commands = {
                "generate": ("dungeon", "--seed", 1, "--size", rooms, "--force", "-o", module),
                "import": (export, "--force", "-o", self.folder / "imported.toml"),
                "check": (module,),
                "map": (module, "-o", self.folder / "map.svg"),
            }
            for name, args in commands.items():
                times.setdefault(name, []).append(seconds_to_run([COMMAND, name, *map(str, args)]) * 1000)
        for name, (small, large) in times.items():
            row(f"`{name}`, 2,000 rooms", large, "200 rooms", small, 12)

    def playtest(self):
        seconds = seconds_to_run([COMMAND, "playtest", self.largest, "--runs", "1000", "--json"])
        row(
            f"`playtest`, 1,000 runs of the largest adventure, {os.cpu_count()} cores",
            seconds,
            "a minute",
            60,
            1,
            "s",
        )


def row(what, ours, against, theirs, target, unit="ms"):
    ratio = ours / theirs
    verdict = "met" if ratio <= target else "missed"
    figures = f"{ours:.4g} {unit} | {against}, {theirs:.3g} {unit} | {ratio:.2f}"
    print(f"| {what} | {figures} | {target:g}, {verdict} |", flush=True)


def main(tale_python, *sections):
    print("| | soloplunder | Against | Ratio | Target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SOLOPLUNDER_CACHE"] = str(Path(folder, "cache"))
        bench = Bench(tale_python, Path(folder))
        for section in sections or ("launch", "orders", "scale", "tools", "playtest"):
            getattr(bench, section)()


if __name__ == "__main__":
    main(*sys.argv[1:])
