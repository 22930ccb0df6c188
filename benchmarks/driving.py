"""Running a game as its player would: through a pipe or a terminal, a line at a time."""

import os
import re
import subprocess
import time
from pathlib import Path

import pexpect


class Piped:
    """A game that is sent a line only once it has prompted for one."""

    def __init__(self, command, prompt):
        started = time.perf_counter()
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self._await(prompt)
        self.launch = time.perf_counter() - started

    def ask(self, line, prompt):
        """Returns the seconds until the next prompt."""
        started = time.perf_counter()
        self._process.stdin.write(line.encode() + b"\n")
        self._await(prompt)
        return time.perf_counter() - started

    def peak_megabytes(self):
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024

    def finish(self):
        """End the input, as a player who leaves does."""
        self._process.communicate()

    def kill(self):
        self._process.kill()
        self._process.communicate()

    def _await(self, prompt):
        heard = b""
        while not heard.endswith(prompt):
            more = os.read(self._process.stdout.fileno(), 65536)
            if not more:
                raise RuntimeError(f"the game ended without prompting: {heard[-300:]!r}")
            heard += more


def seconds_until(command, *texts):
    """In a terminal: the seconds from launch until each text in turn is on the screen."""
    environment = {**os.environ, "TERM": "xterm-256color"}
    started = time.perf_counter()
    child = pexpect.spawn(str(command[0]), list(map(str, command[1:])), env=environment, dimensions=(40, 100))
    child.delayafterread = None
    times = []
    for text in texts:
        child.expect_exact(text)
        times.append(time.perf_counter() - started)
    child.close(force=True)
    return times


def seconds_to_run(command):
    started = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started
