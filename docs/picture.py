"""Play a little of an adventure in a real terminal, and draw the screen as docs/play.svg."""

import os
import sys
import tempfile
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

import pexpect
import pyte

MODULE = Path(__file__).parents[1] / "tests" / "modules" / "bedchamber.toml"
SEED = 107
LINES = (
    "north",
    "Halla keeps watch, I'll look around the bed and Daro runs his hands over the chest",
    "pull the parchmnet",
)
COLUMNS, ROWS = 90, 24
LETTER, ROW, MARGIN = 8.4, 19, 16
PAPER, INK = "#1d1f21", "#d8d8d8"
COLOURS = {"default": INK, "red": "#f2777a", "green": "#99cc99", "cyan": "#66cccc", "brightblack": "#888"}


def play():
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    with tempfile.TemporaryDirectory() as saves:
        arguments = ["-m", "soloplunder", "play", str(MODULE), "--seed", str(SEED), "--saves", saves]
        environment = {**os.environ, "TERM": "xterm-256color"}
        game = pexpect.spawn(sys.executable, arguments, env=environment, dimensions=(ROWS, COLUMNS))
        screen.write_process_input = game.send
        for line in (*LINES, None):
            try:
                while True:
                    stream.feed(game.read_nonblocking(65536, timeout=1))
            except pexpect.TIMEOUT:
                game.send(f"{line}\r" if line else "")
        game.close(force=True)
    return screen


def draw(screen):
    width, height = COLUMNS * LETTER + 2 * MARGIN, ROWS * ROW + 2 * MARGIN
    font = {"font-family": "Menlo, Consolas, 'DejaVu Sans Mono', monospace", "font-size": "14"}
    svg = Element("svg", font, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width:g} {height}")
    SubElement(svg, "rect", width="100%", height="100%", rx="8", fill=PAPER)
    for row in range(ROWS):
        column, top = 0, MARGIN + row * ROW
        cells = [screen.buffer[row][at] for at in range(COLUMNS)]
        for (colour, bold, reverse), run in groupby(cells, lambda cell: (cell.fg, cell.bold, cell.reverse)):
            words = "".join(cell.data for cell in run)
            left, fill = f"{MARGIN + column * LETTER:g}", COLOURS.get(colour, f"#{colour}")
            if reverse:
                SubElement(
                    svg,
                    "rect",
                    x=left,
                    y=str(top),
                    width=f"{len(words) * LETTER:g}",
                    height=str(ROW),
                    fill=fill,
                )
            if words.strip():
                indent = len(words) - len(words.lstrip())
                left = f"{MARGIN + (column + indent) * LETTER:g}"
                text = SubElement(svg, "text", x=left, y=str(top + 14), fill=PAPER if reverse else fill)
                text.set("font-weight", "bold" if bold else "normal")
                text.text = words.strip().replace(" ", "\N{NO-BREAK SPACE}")
            column += len(words)
    return tostring(svg, encoding="unicode") + "\n"


if __name__ == "__main__":
    Path(__file__).with_name("play.svg").write_text(draw(play()), encoding="utf-8")
