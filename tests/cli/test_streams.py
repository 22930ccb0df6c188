"""The pipe, `--plain` and `--json` front ends take any bytes, and write to anything."""

import os
import sys

import pexpect
import pytest
from support.commands import COMMAND, start

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal or POSIX limits")
LINES = "north\nnote café\nx chest\n"


def play(desk, *options, **streams):
    return desk.run("play", desk.module, "--seed", 1, *options, **streams)


@pytest.mark.parametrize(
    "typed",
    [
        LINES.encode("utf-8-sig"),
        LINES.encode("utf-16"),
        LINES.replace("\n", "\r\n").encode(),
        LINES.rstrip().encode(),
    ],
    ids=["bom", "utf-16", "crlf", "no last newline"],
)
def test_input_as_people_save_it_plays_the_same(desk, typed):
    assert play(desk, "--json", stdin=typed).replies == play(desk, "--json", stdin=LINES.encode()).replies


def test_json_gives_one_line_for_each_line_whatever_is_in_it(desk):
    lines = [
        b"",
        b"  ",
        b"\xff\xfe\xed\xa0\x80",
        b"\x00\x1b[2J",
        b"a\rb",
        "note a\u2028b\x85c".encode(),
        b"journal",
    ]
    done = play(desk, "--json", stdin=b"\n".join(lines) + b"\n", encoding="latin-1")
    text = done.out.encode("latin-1").decode()
    assert (done.status, len(text.splitlines())) == (0, 1 + len(lines))


@pytest.mark.parametrize("length", [99_999, 100_000, 250_000])
def test_an_overlong_line_is_refused_whole(desk, length):
    _, refusal, look = play(desk, "--json", stdin=["north".ljust(length - 1) + "x", "look"]).replies
    assert (bool(refusal["error"]), look["error"], look["place"]) == (True, None, "landing")


def test_plain_text_is_the_json_text_between_prompts(desk):
    texts = [reply["text"] for reply in play(desk, "--json", stdin=LINES.encode()).replies]
    *shown, farewell = play(desk, "--plain", stdin=LINES.encode()).out.split("\n\n> \n")
    assert shown == texts
    assert "soloplunder resume" in farewell


def test_a_locale_that_lacks_a_letter_shows_the_rest(desk):
    done = play(desk, stdin=["note café 探検 done", "journal"], encoding="ascii")
    assert (done.status, done.err) == (0, "")
    assert "caf? ?? done" in done.out


def test_quitting_ends_the_game_without_reading_on(desk):
    replies = desk.play("quit", "north")
    assert [reply["place"] for reply in replies] == ["landing", "landing"]


@pytest.mark.parametrize("front_end", ["--plain", "--json"])
def test_a_closed_pipe_ends_the_game_quietly_and_saved(desk, front_end):
    with start("play", desk.module, "--name", "trip", "--saves", desk.saves, front_end) as game:
        game.stdout.readline()
        game.stdout.close()
        game.stdin.write(b"north\n")
        game.stdin.close()
        assert (game.stderr.read(), game.wait()) == (b"", 141)
    assert desk.resume()[0]["place"] == "bedchamber"


def test_a_saves_folder_that_cannot_be_made_is_reported_and_play_goes_on(desk):
    desk.saves.write_text("a file")
    done = play(desk, "--json", stdin=["north", "quit", "quit"])
    opening, north, warning, leaving = done.replies
    assert "cannot be saved" in opening["text"]
    assert (north["place"], "saved" in north["text"]) == ("bedchamber", False)
    assert (warning["error"], leaving["error"]) == ("refused", None)
    assert (done.status, "not saved" in done.err) == (1, True)


@posix_only
def test_a_disk_that_really_fills_keeps_what_it_took(desk):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (12_000, 12_000))

    notes = "".join(f"note {number} {'so ' * 60}\n" for number in range(100)).encode()
    with start("play", desk.module, "--name", "trip", "--saves", desk.saves, preexec_fn=limit) as game:
        out, err = game.communicate(notes)
    assert (out.count(b"cannot be saved"), b"file too large" in err) == (1, True)
    opening, journal = desk.resume("journal all")
    assert "damaged" not in opening["text"]
    assert "5 so so" in journal["text"]


@posix_only
def test_plain_in_a_terminal_wraps_and_heeds_ctrl_c_and_ctrl_d(desk):
    args = [*COMMAND[1:], "play", str(desk.module), "--plain", "--name", "trip", "--saves", str(desk.saves)]
    with pexpect.spawn(sys.executable, args, dimensions=(24, 40), encoding="utf-8", timeout=20) as game:
        game.expect_exact("\n> ")
        assert "\x1b" not in game.before
        assert 30 < max(map(len, game.before.splitlines())) <= 40
        game.send("eas")
        game.sendintr()
        game.expect_exact("\n> ")
        game.sendline("north")
        game.expect_exact("Bedchamber")
        game.expect_exact("\n> ")
        game.sendeof()
        game.expect_exact("Saved as trip")
        assert game.wait() == 0


@posix_only
def test_the_start_screen_leads_to_the_prompt_and_back_to_the_save(desk):
    desk.play("north")
    args, terminal = (
        [*COMMAND[1:], "--saves", str(desk.saves)],
        {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"},
    )
    with pexpect.spawn(sys.executable, args, env=os.environ | terminal, encoding="utf-8", timeout=20) as game:
        game.expect_exact("The Steward's Rooms")
        game.sendline("1")
        game.expect_exact("mouldering")
        game.expect_exact("\x1b[?2004h")  # The prompt has taken over the terminal.
        game.send("south\r")
        game.expect_exact("Landing")
        game.expect_exact("\x1b[?2004h")
        game.sendeof()
        game.expect_exact("Saved as trip")
    assert desk.resume()[0]["place"] == "landing"
