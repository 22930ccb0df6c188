"""Running the `soloplunder` command, in this process where that will do, or in another."""

import gc
import io
import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from soloplunder.cli.main import main

COMMAND = [sys.executable, "-m", "soloplunder"]
MODULES = Path(__file__).parents[1] / "modules"


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def replies(self):
        return [json.loads(line) for line in self.out.splitlines()]


def run(*args, stdin=b"", encoding="utf-8"):
    """In this process, with `stdin` (bytes, or a list of lines) as a pipe."""
    if not isinstance(stdin, bytes):
        stdin = "".join(line + "\n" for line in stdin).encode()
    given = io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin)), encoding)
    out, err = (
        io.TextIOWrapper(io.BytesIO(), encoding, "backslashreplace", write_through=True) for _ in "12"
    )
    thresholds = gc.get_threshold()
    with mock.patch.multiple(sys, stdin=given, stdout=out, stderr=err):
        try:
            status = main([str(arg) for arg in args])
        except SystemExit as stop:
            status = stop.code
    gc.unfreeze()
    gc.set_threshold(*thresholds)
    return Done(status, out.buffer.getvalue().decode(encoding), err.buffer.getvalue().decode(encoding))


def start(*args, **options):
    """In another process, with pipes."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*COMMAND, *map(str, args)], **pipes | options)
