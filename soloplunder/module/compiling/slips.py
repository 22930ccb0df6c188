"""Says in an author's terms why a line is not TOML, and mends it where the meaning is plain."""

import re
from collections.abc import Callable
from typing import NamedTuple

import tomli

from soloplunder.module.compiling.scalars import TRUTHS
from soloplunder.module.diagnostics import Problem

_STRAIGHT = str.maketrans("“”„«»‘’", '"""""\'\'')
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200b\u202f\u3000\ufeff]")
_ASSIGNMENT = re.compile(r"""(\s*[\w."' -]+?\s*=\s*)(.*)""")
_LONGEST_LINE = 4000
_ENDED_EARLY = "a quotation mark ends this text early"
_ESCAPE_IT = 'write \\" for each one inside, or put """ at both ends'


class Slip(NamedTuple):
    problem: Problem
    line: int
    column: int
    mended: str | None
    """What to put in place of the line so as to parse on; None if there is no going on."""
    faithful: bool
    """The mended line is what the author meant."""


class _Fault(NamedTuple):
    reason: str
    lines: list[str]
    line: int
    column: int

    @property
    def text(self) -> str:
        return self.lines[self.line - 1]

    @property
    def rest(self) -> str:
        return self.text[self.column - 1 :]

    def slip(self, code: str, message: str, fix: str, mended: str | None, *, faithful: bool = True) -> Slip:
        faithful = faithful and mended is not None
        return Slip(Problem(code, (), message, fix), self.line, self.column, mended, faithful)


def explain(error: tomli.TOMLDecodeError, lines: list[str]) -> Slip:
    fault = _Fault(error.msg, lines, error.lineno, error.colno)
    diagnoses = _DIAGNOSES if len(fault.text) <= _LONGEST_LINE else ()
    return next(filter(None, (diagnose(fault) for diagnose in diagnoses)), None) or _any_other(fault)


def _parses(line: str) -> bool:
    try:
        tomli.loads(line)
    except (ValueError, RecursionError):
        return False
    return True


def _curly_quotes(fault: _Fault) -> Slip | None:
    opens_curly = fault.rest[:1] != fault.rest[:1].translate(_STRAIGHT)
    closes_curly = "Illegal character '\\n'" in fault.reason and "”" in fault.text
    if not (opens_curly or closes_curly):
        return None
    fix = 'use straight quotes ("), and turn off "smart quotes" in your editor'
    mended = fault.text.translate(_STRAIGHT)
    return fault.slip("curly-quotes", "curly quotation marks cannot enclose text", fix, mended)


def _not_a_module(fault: _Fault) -> Slip | None:
    if fault.text.startswith("```"):
        return fault.slip("syntax", "this is the fence of a Markdown code block", "delete the line", "")
    if fault.line == 1 and fault.text.lstrip().startswith("{"):
        fix = "if it is a map from Watabou or donjon, `soloplunder import` makes a module of it"
        return fault.slip("syntax", "this file is JSON, and a module is TOML", fix, None)
    return None


def _odd_space(fault: _Fault) -> Slip | None:
    if not _ODD_SPACE.match(fault.rest):
        return None
    message = "this is a no-break or invisible space, as pasted from a web page or word processor"
    return fault.slip("syntax", message, "retype it as an ordinary space", _ODD_SPACE.sub(" ", fault.text))


def _repeated(fault: _Fault) -> Slip | None:
    if not re.match("Cannot (declare|overwrite|mutate|redefine)|Duplicate", fault.reason):
        return None
    text = fault.text.strip()
    fault = fault._replace(column=fault.text.index(text) + 1)
    if not text.startswith("["):
        fix = "keep one of them; if it belongs to another thing, a [heading] is missing above it"
        return fault.slip("repeated", "this key already has a value in this table", fix, "", faithful=False)
    earlier = next((n for n, line in enumerate(fault.lines[: fault.line - 1], 1) if line.strip() == text), 0)
    message = f"this table was already begun {f'on line {earlier}' if earlier else 'above'}"
    fix = "give this one an id of its own, or move its keys up to the first"
    return fault.slip("repeated", message, fix, f"[repeated-{fault.line}]", faithful=False)


def _unclosed(fault: _Fault) -> Slip | None:
    if "Illegal character '\\n'" in fault.reason or (
        fault.reason == "Unterminated string" and fault.text.count('"') % 2 and '"""' not in fault.text
    ):
        fix = 'end it with ", or put """ at both ends of text that runs over several lines'
        mended = fault.text + '"'
        closed = mended if _parses(mended) and _next_is_toml(fault) else None
        return fault.slip("unclosed", "this text has no closing quotation mark", fix, closed)
    if fault.reason == "Unterminated string":
        opened = max((n for n, line in enumerate(fault.lines, 1) if '"""' in line), default=fault.line)
        fault = fault._replace(line=opened, column=fault.lines[opened - 1].find('"""') + 1 or 1)
        return fault.slip("unclosed", "this text is never closed", 'end it with """', None)
    if fault.reason.startswith("Unclosed"):
        return _unclosed_bracket(fault)
    return None


def _next_is_toml(fault: _Fault) -> bool:
    return _parses("".join(fault.lines[fault.line : fault.line + 1]))


def _unclosed_bracket(fault: _Fault) -> Slip:
    kind, closer = ("list", "]") if "array" in fault.reason else ("table", "}")
    if not fault.text[: fault.column - 1].strip():  # noticed only on a later line
        before = max((n for n in range(1, fault.line) if fault.lines[n - 1].strip()), default=fault.line)
        fault = fault._replace(line=before, column=len(fault.lines[before - 1]) + 1)
    head = fault.text[: fault.column - 1]
    mended = next(filter(_parses, (f"{head},{fault.rest}", fault.text + closer)), None)
    message = f"a comma or the {kind}'s closing {closer} is missing here"
    return fault.slip("unclosed", message, f"put commas between entries, and {closer} after the last", mended)


def _inner_quotes(fault: _Fault) -> Slip | None:
    """Text that seems to end where words follow, in a list or a table as well as on its own."""
    head = fault.text[: fault.column - 1]
    quote = head[-1:]
    if (
        quote not in ('"', "'")
        or not re.match(r"[\w;.]", fault.rest)
        or quote not in fault.rest
        or "=" in fault.reason
    ):
        return None
    end = re.search(rf"""{quote}(?= *(?:, *(?:["'{{]|[\w.-]+ *=|$)|[\]}}]|#|$))""", fault.rest)
    inner = fault.rest[: end.start()] if end else ""
    mended = head[:-1] + inner.replace(quote, "") + fault.rest[len(inner) :] if end else None
    fault = fault._replace(column=len(head))
    if quote == "'":
        return fault.slip(
            "syntax", "an apostrophe ends this text early", 'put " at both ends instead', mended
        )
    return fault.slip("syntax", _ENDED_EARLY, _ESCAPE_IT, mended)


def _backslash(fault: _Fault) -> Slip | None:
    if not re.match("Unescaped|Invalid hex|Escaped character", fault.reason):
        return None
    message = "a backslash in text starts an escape, and this is not a valid one"
    mended = fault.text.replace("\\", "/")
    return fault.slip("syntax", message, "write \\\\ for a backslash, or / in a file name", mended)


def _misquoted(fault: _Fault) -> Slip | None:
    assignment = _ASSIGNMENT.fullmatch(fault.text)
    if not assignment or fault.column <= len(assignment[1]):
        return None
    key, value = assignment[1], assignment[2].strip()
    bare = value.partition(" #")[0].strip()
    if not bare:
        return fault.slip(
            "syntax", "there is no value after =", "give one, or delete the line", "", faithful=False
        )
    if re.fullmatch(r'"[^"]*"(\s*,\s*"[^"]*")+', bare):
        return fault.slip("syntax", "a list needs square brackets", f"write [{bare}]", f"{key}[{bare}]")
    if bare.startswith('"') and bare.endswith('"') and bare.count('"') > 2:
        return fault.slip("syntax", _ENDED_EARLY, _ESCAPE_IT, f"{key}'''{bare[1:-1]} '''")
    if bare[0] not in "\"'[{":
        return _bare_value(fault, len(key), bare)
    return None


def _bare_entry(fault: _Fault) -> Slip | None:
    """Within brackets. Dice and chances start as numbers do, so the parser stops part way through them."""
    head = fault.text[: fault.column - 1]
    number = re.search(r"(?<![\w.])\d+ ?$", head)
    if not (re.search(r"= *[\[{]", head) and (number or fault.reason == "Invalid value")):
        return None
    start = number.start() if number else len(head)
    entry = re.match(r"""[^,\]}"'=#]*[^\s,\]}"'=#](?= *[,\]}])""", fault.text[start:])
    if not entry or entry[0].replace(" ", "").isdigit():
        return None
    return _bare_value(fault, start, entry[0])


def _bare_value(fault: _Fault, start: int, value: str) -> Slip:
    truth = TRUTHS.get(value.lower())
    meant = f'"{value}"' if truth is None else str(truth).lower()
    fault = fault._replace(column=start + 1)
    mended = fault.text[:start] + meant + fault.rest[len(value) :]
    if truth is None:
        return fault.slip("missing-quotes", "text needs quotation marks", f"write {meant}", mended)
    return fault.slip("syntax", f"{value} is not a value", f"write {meant}, in small letters", mended)


def _bad_key(fault: _Fault) -> Slip | None:
    if fault.reason.startswith("Expected ']"):
        fix = "write it like [rooms.great-hall]: no spaces or accents unless the id is in quotation marks"
        return fault.slip(
            "syntax", "this heading is not well formed", fix, f"[heading-{fault.line}]", faithful=False
        )
    if fault.reason.startswith("Expected '='") and fault.rest.startswith(":"):
        mended = f"{fault.text[: fault.column - 1]} ={fault.rest[1:]}"
        return fault.slip("syntax", "a key is followed by =, not by a colon", "write = here", mended)
    if fault.reason.startswith(("Expected '='", "Invalid statement")):
        fix = 'write key = "value", with no spaces in the key; start a comment with #'
        blank = "" if _next_is_toml(fault) else None
        return fault.slip(
            "syntax", "this line is not a key, a [heading] or a comment", fix, blank, faithful=False
        )
    return None


def _any_other(fault: _Fault) -> Slip:
    return fault.slip("syntax", f"this is not TOML: {fault.reason[0].lower()}{fault.reason[1:]}", "", None)


_DIAGNOSES: tuple[Callable[[_Fault], Slip | None], ...] = (
    _curly_quotes,
    _not_a_module,
    _odd_space,
    _repeated,
    _inner_quotes,
    _bare_entry,
    _unclosed,
    _backslash,
    _misquoted,
    _bad_key,
)
