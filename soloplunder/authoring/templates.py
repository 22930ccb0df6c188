"""The small commented modules that `new` starts an author with."""

import re
from pathlib import Path

import tomli_w

from soloplunder import data
from soloplunder.module.compiling.spelling import as_heading, one_line

_FOLDER = Path(data.__file__).parent / "templates"


def kinds() -> list[str]:
    return data.names("templates")


def template(kind: str, name: str) -> str:
    """Its text, with a title made from `name`."""
    title = tomli_w.dumps({"title": as_heading(one_line(name) or kind)})
    text = (_FOLDER / f"{kind}.toml").read_text(encoding="utf-8")
    return re.sub(r"(?m)^title = .*\n", lambda _: title, text, count=1)
