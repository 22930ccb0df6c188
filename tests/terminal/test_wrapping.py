"""Text is wrapped by the columns that it takes, and loses nothing."""

from hypothesis import given, settings
from hypothesis import strategies as st

from soloplunder.narration.wrapping import clip, columns, wrap, wrap_text
from soloplunder.terminal import screen
from soloplunder.world.text import Line, line


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.text("ab \n洞é\u0301🔥", max_size=40), min_size=1, max_size=3), st.integers(4, 30))
def test_rows_fit_and_keep_every_letter_in_its_style(texts, width):
    paragraph = Line(tuple(zip(("prose", "danger", "find"), texts, strict=False)))
    rows = wrap(paragraph, width)

    def letters(lines):
        return [
            (style, each) for row in lines for style, text in row.fragments for each in text if each.strip()
        ]

    assert max(columns(row.text) for row in rows) <= width
    assert letters(rows) == letters([paragraph])


def test_words_are_kept_whole_and_an_indent_is_kept():
    assert wrap_text("  a roll of two dice", 10) == ["  a roll", "  of two", "  dice"]


def test_wide_characters_count_twice():
    assert wrap_text("洞窟の入口です", 6) == ["洞窟の", "入口で", "す"]
    assert clip("洞窟の入口", 6) == "洞窟…"


def test_prose_keeps_a_comfortable_measure_but_a_map_may_use_the_whole_window():
    prose, row = (
        screen.render([line("word " * 60)], 200, {}),
        screen.render([line("─" * 150, fixed=True)], 200, {}),
    )
    assert screen.MEASURE - 5 <= max(map(len, prose.splitlines())) <= screen.MEASURE
    assert row == "─" * 150 + "\n"


def test_escape_codes_in_text_never_reach_the_terminal():
    assert screen.render([line("a\x1b[2Jb\x9b\x07")], 80, {}) == "a [2Jb  \n"
