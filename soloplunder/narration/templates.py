"""The phrasebook's templates: text with `{detail}` or `{detail:form}` in it.

| form | gives |
|---|---|
| none | a name as it is; a Counted as "a torch" or "3 torches"; a tuple listed with "and" |
| `the`, `a` | the same with an article, on each of a tuple |
| `words` | as `a`, with numbers in words: "three goblins" |
| `the-words` | likewise for `the`: "the three goblins" |
| `watches` | a number of them: "half a watch" |
| `place` | a place's heading in a sentence: "the landing" |
| `whose` | "Daro's", "the goblins'" |
| `or`, `the-or`, `a-or` | a tuple listed with "or" |
| `is/are` | whichever of any such pair agrees with the detail |

A detail is only ever inserted, so braces in a module's text stay as they are.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple, cast

from soloplunder.narration import english
from soloplunder.world.events import Counted, Detail

_One = str | int | float | Counted


class Slot(NamedTuple):
    before: str
    detail: str
    form: str
    starts_sentence: bool


def _plain(value: _One) -> str:
    if isinstance(value, Counted):
        return english.counted(value.name, value.count, value.plural)
    if isinstance(value, str):
        return value
    return f"{int(value):,}" if value == int(value) else f"{round(value, 2):,}"


def _the(value: _One) -> str:
    if isinstance(value, Counted):
        return english.the(value.name) if value.count == 1 else f"the {_plain(value)}"
    return english.the(_plain(value))


def _a(value: _One) -> str:
    return english.a(value) if isinstance(value, str) else _plain(value)


def _words(value: _One) -> str:
    if isinstance(value, Counted):
        return english.counted(value.name, value.count, value.plural, words=True)
    return english.number(value) if isinstance(value, int) else _a(value)


def _the_words(value: _One) -> str:
    return f"the {_words(value)}" if isinstance(value, Counted) and value.count != 1 else _the(value)


_FORMS: dict[str, Callable[[_One], str]] = {
    "": _plain,
    "the": _the,
    "a": _a,
    "words": _words,
    "the-words": _the_words,
    "watches": lambda value: english.amount(cast("float", value), "watch"),
    "place": lambda value: english.place(_plain(value)),
    "whose": lambda value: english.possessive(_the(value)),
}


def is_several(value: Detail) -> bool:
    """Whether a verb agrees with it in the plural."""
    if isinstance(value, tuple):
        return len(value) != 1 or is_several(value[0])
    if isinstance(value, Counted):
        return value.count != 1 or english.is_plural(value.name)
    return english.is_plural(value) if isinstance(value, str) else value != 1


def worded(value: Detail, form: str = "") -> str:
    """A detail in one of the forms above."""
    if "/" in form:
        return form.split("/")[is_several(value)]
    conjunction = "and"
    if form.endswith("or"):
        form, conjunction = form[:-3], "or"
    if isinstance(value, tuple):
        return english.listed([_FORMS[form](each) for each in value], conjunction)
    return _FORMS[form](value)


@cache
def parse(template: str) -> tuple[tuple[Slot, ...], str]:
    """Its slots, and the text after the last. Raises ValueError if it is ill formed."""
    pieces = re.split(r"\{(\w+)(?::([^{}]+))?\}", template)
    if any(brace in text for text in pieces[::3] for brace in "{}"):
        raise ValueError(f"a stray brace in {template!r}")
    slots = []
    for before, detail, form in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=False):
        form = form or ""
        if form.count("/") != 1 and form != "or" and form.removesuffix("-or") not in _FORMS:
            raise ValueError(f"no form called {form!r} in {template!r}")
        slots.append(Slot(before, detail, form, before.endswith((". ", "! ", "? ", '." ', "\n"))))
    return tuple(slots), pieces[-1]


def fill(template: str, details: Mapping[str, Detail]) -> str:
    """The template with its details in. Its first letter is left as it comes, so that it can be a clause."""
    slots, ending = parse(template)
    text = ""
    for before, detail, form, starts_sentence in slots:
        words = worded(details[detail], form)
        text += before + (english.capital(words) if starts_sentence else words)
    return text + ending
