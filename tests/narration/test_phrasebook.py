"""Templates, and that the phrase files and the source agree."""

import ast
from collections import Counter, defaultdict
from pathlib import Path
from typing import get_args

import pytest

import soloplunder
from soloplunder import data
from soloplunder.narration import phrasebook
from soloplunder.narration.templates import fill, parse
from soloplunder.world.events import Counted
from soloplunder.world.text import Style

TORCHES = Counted("torch", 3)
# What takes a phrase's key, and as which argument.
TAKES_A_KEY = {
    "tell": 0,
    "tell_of": 0,
    "RefusalError": 0,
    "QuestionError": 0,
    "worded": 1,
    "word": 0,
    "sentence": 0,
}
ONLY_OF = {"worded": "RefusalError", "word": "story"}


@pytest.mark.parametrize(
    ("template", "detail", "text"),
    [
        ("{x}", "Daro", "Daro"),
        ("{x}", TORCHES, "3 torches"),
        ("{x}", Counted("torch"), "a torch"),
        ("{x:the}", TORCHES, "the 3 torches"),
        ("{x:the-words}", TORCHES, "the three torches"),
        ("{x:words}", (TORCHES, Counted("axe")), "three torches and an axe"),
        ("{x:a}", ("axe", "oil", "Daro"), "an axe, oil and Daro"),
        ("{x:or}", ("north", "south"), "north or south"),
        ("{x:the-or}", ("bed", "chest"), "the bed or the chest"),
        ("{x:whose}", Counted("goblins"), "the goblins'"),
        ("{x:place}", "Landing", "the landing"),
        ("{x:watches}", 0.5, "half a watch"),
        ("{x}", 2.0, "2"),
        ("{x:is/are}", "ivory figurines", "are"),
        ("{x:is/are}", ("Elys",), "is"),
        ("{x:is/are}", ("Elys", "Daro"), "are"),
        ("{x:is/are}", Counted("rations"), "are"),
        ("{x:door/doors}", 1, "door"),
        ("It falls. {x:the} breaks.", "jar", "It falls. The jar breaks."),
        ("{x}", "{x.__class__} {0}", "{x.__class__} {0}"),
    ],
)
def test_forms(template, detail, text):
    assert fill(template, {"x": detail}) == text


@pytest.mark.parametrize("template", ["{x", "x}", "{x:teh}", "{x:a/b/c}", "{x.y}", "{}"])
def test_an_ill_formed_template_is_refused(template):
    with pytest.raises(ValueError, match=r"stray brace|no form"):
        parse(template)


def test_every_template_is_well_formed():
    for table, key, variants in phrasebook.listing():
        assert table in (*get_args(Style), phrasebook.JOURNAL), key
        assert variants, key
        for template in variants:
            parse(template)


def test_no_key_is_defined_twice():
    keys = Counter((table == phrasebook.JOURNAL, key) for table, key, _ in phrasebook.listing())
    assert [key for key, times in keys.items() if times > 1] == []


def literals(node):
    """The strings that an expression can be, as far as can be seen without running it."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def key_and_details(call):
    """The expression for a call's key, and the names of its details if they are all spelt out."""
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    if name == "Report":
        return keywords.get("key"), None
    receiver = ast.unparse(call.func.value).rpartition(".")[2] if isinstance(call.func, ast.Attribute) else ""
    index = TAKES_A_KEY.get(name, len(call.args))
    if index >= len(call.args) or ONLY_OF.get(name, receiver) != receiver:
        return None, None
    adds_details = name == "tell_of"
    return call.args[index], None if None in keywords or adds_details else set(keywords)


@pytest.fixture(scope="module")
def uses():
    found = []
    for path in Path(soloplunder.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                key, details = key_and_details(node)
                found += [(f"{path.name}:{node.lineno}", each, details) for each in literals(key)]
    return found


def test_every_key_in_the_source_has_a_phrase(uses):
    assert len(uses) > 200
    assert [(where, key) for where, key, _ in uses if not phrasebook.has(key)] == []


def test_every_phrase_is_given_the_details_that_it_uses(uses):
    missing = [
        (where, key, slot.detail)
        for where, key, details in uses
        if details is not None and phrasebook.has(key)
        for template in (*phrasebook.phrase(key).variants, *phrasebook.journal_line(key))
        for slot in parse(template)[0]
        if slot.detail not in details
    ]
    assert missing == []


def test_a_keys_phrase_and_journal_line_share_a_file():
    files = defaultdict(set)
    for name in data.names("phrases"):
        for entries in data.read(f"phrases/{name}").values():
            for key in (key for key, value in entries.items() if not isinstance(value, dict)):
                files[key].add(name)
    assert {key: names for key, names in files.items() if len(names) > 1} == {}
