"""Completion, the grey suggestion, and the history that is kept from run to run."""

from prompt_toolkit.document import Document

from soloplunder.terminal.history import KEPT, TypedLines
from soloplunder.terminal.suggesting import Suggester


def completed(typed, name):
    [completion] = Suggester(lambda _: [name]).get_completions(Document(typed), None)
    return typed[: len(typed) + completion.start_position] + completion.text


def suggested(suggester, typed):
    suggestion = suggester.get_suggestion(None, Document(typed))
    return suggestion and suggestion.text


def test_a_completion_replaces_as_much_of_the_name_as_is_typed():
    assert completed("open the la", "large chest") == "open the large chest"
    assert completed("open the Large ch", "large chest") == "open the large chest"
    assert completed("open the ", "large chest") == "open the large chest"
    assert completed("tell ha", "Halla") == "tell Halla"


def test_a_word_is_suggested_only_if_it_can_be_one_thing():
    assert suggested(Suggester(lambda _: ["fireplace"]), "x fir") == "eplace"
    assert suggested(Suggester(lambda _: ["fireplace", "firewood"]), "x fir") is None


def test_lines_of_this_sitting_are_suggested():
    suggester = Suggester(lambda _: [])
    suggester.remember("listen at the door")
    assert suggested(suggester, "listen") == " at the door"


def test_history_comes_back_newest_first_and_does_not_grow_for_ever(tmp_path):
    path = tmp_path / "history"
    path.write_text("".join(f"line {number}\r\n" for number in range(3 * KEPT)))
    TypedLines(path).store_string("x café \ud800")
    lines = TypedLines(path).load_history_strings()
    assert lines[:2] == ["x café ?", f"line {3 * KEPT - 1}"]
    assert len(lines) == len(path.read_bytes().splitlines()) == KEPT


def test_a_history_that_cannot_be_kept_does_not_stop_play(tmp_path):
    history = TypedLines(tmp_path / "missing" / "history")
    history.append_string("look")
    assert history.get_strings() == ["look"]
    assert history.load_history_strings() == []
