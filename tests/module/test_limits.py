"""Past a stated limit a module is refused, and whatever it holds the loader gives a Module or a report."""

import re

import pytest
import tomli
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st
from support.modules import EXAMPLES, codes, errors, loaded

from soloplunder.authoring.check import check
from soloplunder.authoring.templates import kinds, template
from soloplunder.module import limits
from soloplunder.module.compiling.keys import records
from soloplunder.module.compiling.shapes import fields_of
from soloplunder.module.diagnostics import ModuleError
from soloplunder.module.loader import load
from soloplunder.module.source import Source, read_source, text_source

EXCESSES = {
    "lists": "intro = " + "[" * 5000,
    "tables": "intro = " + "{a=" * 100 + "1" + "}" * 100,
    "dotted key": "a" + ".a" * 900 + " = 1",
    "digits": "format = " + "9" * 9000,
    "entries": "rumours = [" + "1," * limits.MAX_VALUES + "]",
    "closed lists": "intro = " + "[" * 900 + "]" * 900,
    "key under a heading": "[a.a.a.a.a.a]\nb.b.b.b.b.b.b = 1",
    "headings": "[a]\n" * (limits.MAX_HEADINGS + 1),
    "dotted keys": 'a . "b".c.d.e = 1\n' * (limits.MAX_KEY_DOTS // 4 + 1),
    "blank lines": "\n" * limits.MAX_MARKS,
    "list in a string": f"items.a.tags = '{'a,' * (limits.MAX_LIST + 1)}'",
    "id": f"[items.{'a' * (limits.MAX_ID + 1)}]",
    "list": "rumours = [" + "'a'," * (limits.MAX_LIST + 1) + "]",
    "text": f"intro = '{'a' * (limits.MAX_TEXT + 1)}'",
    "party": "".join(f"[party.p{n}]\n" for n in range(limits.MAX_PARTY + 1)),
    "creatures": "[tables.t]\nrows = [{ monster = 'goblin', count = '100d100' }]",
}


@pytest.mark.parametrize("excess", EXCESSES)
def test_an_excess_is_refused(excess):
    assert codes(errors(EXCESSES[excess])) == ["limit"]


def test_prose_is_not_taken_for_a_long_key():
    assert loaded(f"intro = '{'Drip. ' * 50}'").intro.count("Drip") == 50


def test_marks_in_prose_are_not_counted():
    prose = "[.,={" * 3900
    assert len(loaded("rumours = [" + f'"{prose}",' * 110 + "]").rumours) == 110


def test_the_limits_are_on_all_files_together():
    half = "a = [" + "1," * (limits.MAX_VALUES // 2) + "]"
    with pytest.raises(ModuleError, match=r"b\.toml.*values at most"):
        load(Source({"a.toml": half, "b.toml": half}, "a.toml"))


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.toml").open("wb") as file:
        file.truncate(limits.MAX_BYTES + 1)
    with pytest.raises(ModuleError, match="MB at most"):
        read_source(tmp_path / "huge.toml")


def test_a_chain_of_tables_may_be_only_so_long():
    links = [f"t{n}.rows = [{{ table = 't{n + 1}' }}]" for n in range(limits.MAX_CHAIN + 1)]
    assert codes(errors("\n".join(["[tables]", *links, f"t{len(links)}.rows = ['end']"]))) == ["circle"]


def test_errors_stop_at_a_hundred():
    assert len(errors("".join(f"[rooms.r{n}]\nsize = 1\n" for n in range(500)))) == limits.MAX_ERRORS + 1


SEEDS = [(EXAMPLES / name).read_text(encoding="utf-8") for name in ("bedchamber.toml", "caves.toml")]
SEEDS += [template(kind, "fuzz") for kind in kinds()]
KEYS = st.sampled_from(sorted({field.key for struct in records() for field in fields_of(struct).values()}))
WORDS = st.sampled_from(
    ["", " ", "-", "landing", "cellar", "mouth", "party", "bed", "torch", "north", "2d6", "a.b"]
)
VALUES = st.recursive(
    WORDS | st.text(max_size=6) | st.integers() | st.floats() | st.booleans() | st.dates(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS | WORDS, inner, max_size=3),
    max_leaves=5,
)


def assert_reported(text):
    for found in check(text_source(text)):
        assert 1 <= found.line <= text.count("\n") + 1
        assert not re.search("[\0-\t\v-\x1f\x7f-\x9f]", str(found))


def tables_in(value):
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [value] * isinstance(value, dict) + [table for each in inner for table in tables_in(each)]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(SEEDS), st.data())
def test_any_value_under_any_key_is_reported_or_loaded(seed, data):
    document = tomli.loads(seed)
    tables = tables_in(document)
    for _ in range(3):
        table = tables[data.draw(st.integers(0, len(tables) - 1))]
        table[data.draw(KEYS | WORDS | st.sampled_from([*table, "name"]))] = data.draw(VALUES)
    assert_reported(tomli_w.dumps(document))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.sampled_from(SEEDS),
    st.randoms(use_true_random=False),
    st.text("\"'[]{}=,.#\\\n\r\t “”é\x00\x1bd1", max_size=3),
)
def test_any_damage_to_the_text_is_reported_or_loaded(seed, random, inserted):
    start = random.randrange(len(seed))
    assert_reported(seed[:start] + inserted + seed[start + random.choice([0, 1, 5, 9000]) :])
