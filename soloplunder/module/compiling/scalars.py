"""Reads text, numbers, truths and choices, in the spellings that people use."""

import re
from typing import Any

from soloplunder.module.compiling.problems import MisfitError
from soloplunder.module.compiling.shapes import Boolean, Choice, Number, Shape, describe
from soloplunder.module.compiling.spelling import as_direction, clean, closest, fold, suggestion

TRUTHS = {"true": True, "yes": True, "false": False, "no": False}

_NUMBER = re.compile(
    r"([+-]?(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.\d{1,2})?) ?(?:'|ft|feet|gp|turns?|watch(?:es)?)?",
    re.ASCII,
)


def misfit(value: Any, shape: Shape, key: str, fix: str = "", guess: str | None = None) -> MisfitError:
    kinds: dict[type, str] = {dict: "a table", list: "a list"}
    shown = f'"{value[:60]}"' if isinstance(value, str) else kinds.get(type(value)) or _shown_number(value)
    return MisfitError("bad-value", f"{key} must be {describe(shape)}, not {shown}", fix, guess)


def _shown_number(value: Any) -> str:
    return "so large a number" if isinstance(value, int) and abs(value) > 10**18 else str(value).lower()


def read_text(value: Any, shape: Shape, key: str) -> str:
    if type(value) in (int, float) and abs(value) < 10**18:
        return str(value).removesuffix(".0")
    if not isinstance(value, str):
        raise misfit(value, shape, key)
    return clean(value)


def read_number(value: Any, shape: Number, key: str) -> float:
    number = value
    if isinstance(value, str) and (written := _NUMBER.fullmatch(clean(value).lower().replace("−", "-"))):
        number = float(written[1].replace(",", ""))
    if type(number) not in (int, float):
        raise misfit(value, shape, key, "write it in figures")
    if not shape.least <= number <= shape.most:
        raise misfit(value, shape, key, "make it larger" if number < shape.least else "make it smaller")
    if shape.whole and number != int(number):
        raise misfit(value, shape, key, f"write {round(number)}")
    return int(number) if shape.whole else float(number)


def read_boolean(value: Any, shape: Boolean, key: str) -> bool:
    truth = TRUTHS.get(fold(value)) if isinstance(value, str) else value
    if not isinstance(truth, bool) or truth not in shape.values:
        raise misfit(value, shape, key)
    return truth


def read_choice(value: Any, shape: Choice, key: str) -> str | int:
    written = read_text(value, shape, key)
    spellings = (fold(written), as_direction(written))
    for choice in shape.values:
        if fold(str(choice)) in spellings:
            return choice
    words = [choice for choice in shape.values if isinstance(choice, str)]
    # "dexterity" is for "dex", and "opened" for "open".
    longer = next((word for word in words if spellings[0].startswith(word)), None)
    guess = closest(written, words) or longer
    raise misfit(value, shape, key, suggestion(guess, ()), guess)
