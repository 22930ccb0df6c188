"""Makes a new adventure from a seed. The same arguments always give the same module."""

from random import Random

from soloplunder.authoring.generate import caves, dungeon
from soloplunder.authoring.stocking.draft import Draft
from soloplunder.authoring.stocking.stock import stock
from soloplunder.authoring.stocking.stocker import stock_module
from soloplunder.errors import UserError
from soloplunder.narration import english

SIZES = range(3, 10_001)
LEVELS = range(1, 11)
KINDS = {"dungeon": "room", "caves": "region"}
"""The scale of each kind's places."""


def themes(kind: str) -> list[str]:
    return [key for key, theme in stock().themes.items() if theme.scale == KINDS[kind]]


def generate(kind: str, seed: int, size: int, theme: str | None = None, level: int = 1) -> str:
    """The TOML of an adventure with `size` places, counting the camp where it starts."""
    if kind not in KINDS:
        raise UserError(
            f"There is no kind of adventure {kind!r}. Choose {english.listed(list(KINDS), 'or')}."
        )
    for name, number, allowed in (("size", size, SIZES), ("level", level, LEVELS)):
        if number not in allowed:
            raise UserError(f"The {name} must be from {allowed[0]} to {allowed[-1]:,}, not {number}.")
    theme = theme.strip().lower() if theme else _drawn_theme(kind, seed)
    if theme not in themes(kind):
        raise UserError(
            f"There is no theme {theme!r} for {kind}. Choose {english.listed(themes(kind), 'or')}."
        )
    recipe = f"generate {kind} --seed {seed} --size {size} --theme {theme} --level {level}"
    draft = Draft(title="", source=recipe, seed=recipe, theme=theme, level=level)
    wording = draft.wording
    wording.known["place"] = f"the {wording.fill(draft.style.title)}"
    draft.title = english.capital(wording.line("title"))
    (dungeon if kind == "dungeon" else caves).lay_out(draft, size)
    return stock_module(draft)


def _drawn_theme(kind: str, seed: int) -> str:
    """Those under the open sky are had only by asking."""
    indoors = [key for key in themes(kind) if not stock().themes[key].daylight and key != "village"]
    return Random(f"{kind} {seed}").choice(indoors)
