"""The real program on a real pseudo-terminal, read through a terminal emulator."""

import os
import sys
import time

import pytest
from support.commands import COMMAND
from support.playing import BEDCHAMBER

from soloplunder.narration.help import manual

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals for pexpect")

import pexpect  # noqa: E402
import pyte  # noqa: E402

ROWS = 40
PATIENCE = 60
CTRL_C, CTRL_D, UP = "\x03", "\x04", "\x1b[A"


class Window:
    def __init__(self, args, width, **variables):
        environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        environment |= {"TERM": "xterm-256color", "PYTHONUTF8": "1"} | variables
        self.child = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], *map(str, args)],
            env=environment,
            dimensions=(ROWS, width),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None
        self.screen = pyte.Screen(width, ROWS)
        self.screen.write_process_input = self.child.send  # so that it answers "where is the cursor?"
        self._stream = pyte.Stream(self.screen)
        self.raw = ""

    @property
    def rows(self):
        return [row.rstrip() for row in self.screen.display]

    @property
    def text(self):
        return " ".join(" ".join(self.rows).split())

    @property
    def typed(self):
        return self.rows[self.screen.cursor.y]

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < deadline, "\n".join(self.rows)
            try:
                chunk = self.child.read_nonblocking(65536, 0.1)
            except pexpect.TIMEOUT:
                continue
            except pexpect.EOF:
                pytest.fail("\n".join(self.rows))
            self.raw += chunk
            self._stream.feed(chunk)

    def until_prompt(self, status=""):
        self.until(lambda: self.typed == ">" and " | " in self.rows[-1] and status in self.rows[-1])

    def say(self, line, *, shows):
        self.child.send(f"{line}\r")
        self.until(lambda: shows in self.text.rpartition(f"> {line}")[2] and f"> {line}" in self.text)
        self.until_prompt()

    def press(self, keys, *, leaving):
        self.child.send(keys)
        self.until(lambda: self.typed == leaving)

    def resize(self, width):
        self.screen.resize(ROWS, width)
        self.child.setwinsize(ROWS, width)

    def finish(self, keys=CTRL_D):
        self.child.send(keys)
        self.until(lambda: "Saved as" in self.text)
        self.child.expect(pexpect.EOF)
        return self.child.wait()

    def colours(self):
        return {cell.fg for row in self.screen.buffer.values() for cell in row.values()} - {"default"}


@pytest.fixture
def launch(tmp_path):
    windows = []

    def launching(*args, width=80, **variables):
        args = args or ("play", BEDCHAMBER, "--seed", 1, "--author")
        windows.append(Window([*args, "--saves", tmp_path], width, **variables))
        return windows[-1]

    yield launching
    for window in windows:
        window.child.close(force=True)


@pytest.mark.parametrize("width", [40, 80, 200])
def test_text_the_map_and_the_status_bar_fit_the_window(launch, width):
    window = launch(width=width)
    window.until_prompt("Landing | ")
    window.say("@goto bedchamber", shows="mouldering bed")
    assert window.rows[-1].startswith(" Bedchamber | ")
    assert ("Halla 6/6" if width > 40 else "H6") in window.rows[-1]
    window.say("map", shows="═ you")
    assert any("║ Bedchamber ║" in row for row in window.rows)
    # The rows are joined with spaces, so this shows only if no word was left to the terminal to break.
    window.say("help searching", shows=manual().topics["searching"].text)
    assert min(width, 88) - 12 <= max(map(len, window.rows[:-1])) <= min(width, 100)
    assert window.colours()
    assert window.finish() == 0


def test_the_status_bar_and_the_wrapping_follow_a_resize(launch):
    window = launch(width=120)
    window.until_prompt("spare")
    window.resize(40)
    window.until_prompt("H6")
    window.say("help moving", shows="any trap in its floor")
    window.resize(120)
    window.until_prompt("spare")
    assert sum(" | " in row for row in window.rows) == 1


def test_keys_history_and_resuming(launch):
    window = launch()
    window.until_prompt()
    window.press("open the ch", leaving="> open the ch")
    window.press(CTRL_C, leaving=">")
    window.child.send(CTRL_C)
    window.until(lambda: "Ctrl-D" in window.rows[-1])
    window.say("@goto bedchamber", shows="mouldering bed")
    window.child.send("x the mou\t")
    window.until(lambda: window.typed.startswith("> x the mouldering") and window.screen.cursor.x > 17)
    window.press(CTRL_C, leaving=">")
    window.say("note the bed hides scrolls", shows="Noted")
    assert window.finish() == 0

    window = launch("resume")
    window.until_prompt("Bedchamber")
    assert "come as far as the bedchamber" in window.text
    window.press(UP, leaving="> note the bed hides scrolls")
    window.press(CTRL_C, leaving=">")
    # What was typed in another sitting might have been typed in another expedition, so it is not offered.
    window.press("note the bed h", leaving="> note the bed h")
    window.child.send("\r")
    window.until(lambda: "Noted" in window.text)
    assert window.raw.count("ides scrolls") == 1
    window.until_prompt()
    assert window.finish("quit\r") == 0


def test_a_paste_of_several_orders_plays_each(launch):
    window = launch()
    window.until_prompt()
    window.child.send("\x1b[200~note one\nnote two\x1b[201~\r")
    window.until(lambda: window.text.count("Noted") == 2)


def test_no_color_is_honoured(launch):
    window = launch(NO_COLOR="1")
    window.until_prompt()
    window.say("help", shows="For more")
    assert window.colours() == set()


def test_a_dumb_terminal_gets_no_escape_codes_and_the_map_in_words(launch):
    window = launch(TERM="dumb")
    window.until(lambda: window.typed == ">")
    window.child.send("map\r")
    window.until(lambda: "you are here" in window.text and window.typed == ">")
    assert window.finish() == 0
    assert "\x1b" not in window.raw
