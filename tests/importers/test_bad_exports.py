"""Whatever the file holds, the result is a module that loads or a message that names the cause."""

import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.exports import donjon, imported_text, watabou

from soloplunder.authoring.importers import import_export
from soloplunder.errors import UserError

SHRINE = watabou(
    notes=[
        ("A", "A chest holds a key."),
        ("B", "A gate with a keyhole to the east."),
        ("C", "A monk, hiding."),
    ]
)
PIT = donjon(
    "<..'11+22\n    11$22",
    {
        1: {"monster": ["2 x Orc", "--", "Treasure: 5 gp"], "room_features": "A well lies in the room"},
        2: {"trap": ["Net Trap"], "hidden_treasure": ["Iron Chest", "--", "Jade (8 gp)"]},
    },
    {"+": {"desc": "Trapped Door", "trap": "Fire"}, "$": {"desc": "Secret Door", "secret": "A statue"}},
    wandering_monsters={"1": "1 x Ooze"},
    corridor_features={"a": {"detail": "Moss grows here", "marks": [{"row": 0, "col": 1}]}},
) | {"details": {"history": "Old.", "walls": "Mud"}}

WORDS = (
    "a an the and with in on of key door gate keyholes hides hidden under when if dying body hands lies "
    "whomever x 0 2 999999 gp cp Treasure: Trap Secret Locked overrun legendary has made monk chest é 龍"
)
TEXT = st.one_of(
    st.text(max_size=12),
    st.lists(
        st.sampled_from([*WORDS.split(), *',.;:(){}|"\\', "{loot}", "\x1b[2J", "\ud800"]), max_size=9
    ).map(" ".join),
)
JUNK = st.one_of(TEXT, st.integers(-3, 12), st.sampled_from([None, True, 0.5, 10**30, [], {}, [[]], 1 << 17]))
FUZZ = settings(max_examples=120, derandomize=True, deadline=None, database=None)


def refusal(export):
    with pytest.raises(UserError) as caught:
        imported_text(export)
    return str(caught.value)


def slots(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from slots(inner)


def assert_handled(export):
    try:
        text = imported_text(export)
    except UserError as error:
        assert "more than a module can" not in str(error)
        text = str(error)
    assert "\x1b" not in text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "a picture"),
        (b"  <svg/>", "SVG"),
        (b'title = "A module"', "not a JSON export"),
        (b'{"rects": [1,, 2]}', "damaged at line 1, column 14"),
        (b'{"title": "caf\xe9 noir"}', "not text in UTF-8"),
        (b"[" * 100_000, "nested"),
        (b"[1, 2]", "neither"),
        (b'{"rects": [], "doors": []}', "no rooms"),
        (b'{"rects": [{"x": 0, "y": 0, "w": 2}], "doors": []}', "`h`"),
        (b'{"rects": [{"x": 0, "y": 0, "w": 9000, "h": 9000}], "doors": []}', "250,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_cause_is_named(content, cause):
    assert cause in refusal(content)


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path, cause in ((tmp_path / "none.json", "no such file"), (tmp_path, "not an ordinary file")):
        with pytest.raises(UserError, match=cause):
            import_export(path)


def test_a_file_cut_off_anywhere_is_said_to_be():
    content = '{"title": "Caf\\u00e9 é", "x": [-1.5e3, true, null, {"a": "\\""}]}'.encode()
    assert all("cut off" in refusal(content[:length]) for length in range(1, len(content)))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_how_it_was_saved_makes_no_difference(encoding):
    saved = json.dumps(SHRINE, indent=2, sort_keys=True).replace("\n", "\r\n").encode(encoding)
    assert imported_text(saved) == imported_text(SHRINE)


@FUZZ
@given(st.sampled_from([SHRINE, PIT]), st.data())
def test_any_damage_is_handled(original, data):
    export = copy.deepcopy(original)
    for _ in range(data.draw(st.integers(1, 3))):
        holder, key = data.draw(st.sampled_from(list(slots(export))))
        holder[key] = copy.deepcopy(data.draw(JUNK))
    assert_handled(export)


@FUZZ
@given(st.sampled_from([SHRINE, PIT]), st.data())
def test_any_words_are_handled(original, data):
    export = copy.deepcopy(original)
    for holder, key in slots(export):
        if isinstance(holder[key], str) and key not in ("id", "dir", "key") and data.draw(st.booleans()):
            holder[key] = data.draw(TEXT)
    assert_handled(export)


@FUZZ
@given(st.lists(st.text("112233....  +$#'<", min_size=6, max_size=6), min_size=1, max_size=6))
def test_any_map_is_handled(rows):
    assert_handled(donjon("\n".join([*rows, "."])))
