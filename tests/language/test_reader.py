"""What a Reading carries besides its orders: actions, notes, failures, and the memory between lines."""

import msgspec
import pytest
import tomli
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st
from support.cellar import CELLAR, VIEWS, Talker, feature, item, view_of

from soloplunder.language.completion import complete
from soloplunder.language.keywords import matches
from soloplunder.language.lexicon import grammar, verb_phrases
from soloplunder.language.reader import LONGEST_LINE, heard
from soloplunder.world.conversation import Conversation
from soloplunder.world.events import Counted


def after(*lines, view=CELLAR):
    talker = Talker(view)
    for line in lines:
        talker.say(line)
    return talker


@pytest.mark.parametrize(
    ("line", "actions"),
    [
        ("take the stairs", ("go",)),
        ("search the piano", ("search",)),
        ("attack the dragon", ("attack",)),
        ("Brann keeps watch and Pip listens", ("guard", "listen")),
        ("go back", ("go", "back")),
        ("I swing my sword at the nearest one", ("attack",)),
        ("qwfp zxcv", ()),
    ],
)
def test_actions_are_given_even_for_what_cannot_be_done(line, actions):
    assert after(line).reading.actions == actions


def test_a_correction_is_shown():
    (note,) = after("look undr the matress").reading.notes
    assert (note.key, note.details) == ("corrected", {"words": "under mattress"})


def test_a_clause_that_is_passed_over_is_shown():
    (note,) = after("I loiter, and search the cot").reading.notes
    assert (note.key, note.details) == ("passed-over", {"words": "I loiter"})


def test_a_typo_is_not_corrected_toward_what_is_out_of_sight():
    assert after("search the wardrboe").misreading.report.details["noun"] == "wardrboe"


def test_a_guess_offers_nothing_to_keyword_rules():
    assert not matches("open crate", after("opne the crate").misreading.attempt, CELLAR)


def test_an_absent_thing_is_answered_with_what_is_present():
    report = after("x piano").misreading.report
    assert report.details["noun"] == "piano"
    assert Counted("cracked altar") in report.details["things"]


def test_an_unknown_verb_is_answered_with_what_was_understood():
    assert after("anoint the idol").misreading.report.details == {"word": "anoint", "thing": "squat idol"}


def test_twins_are_told_apart_by_their_side():
    view = view_of(feature("a", "statue", "north"), feature("b", "statue", "south"))
    assert after("x statue", view=view).misreading.report.details["choices"] == (
        "statue (north)",
        "statue (south)",
    )
    assert after("x statue", "south", view=view).orders[0].target == "cellar.b"


def test_one_gem_is_not_taken_for_another():
    talker = Talker(view_of(item("cellar", "ruby")))
    assert (talker.say("take the emerald"), talker.say("take the jewel")) == ("!not-here", "take ruby")


def test_it_follows_an_item_into_other_hands():
    talker = after("take the candle")
    talker.view = view_of(item("@pip", "candle"))
    assert talker.say("light it") == "light candle"


def test_an_items_exact_name_needs_no_question():
    view = view_of(item("@pip", "short-sword", "short sword"))
    assert after("wield the sword", view=view).orders[0].target == "@brann/sword"
    assert after("Pip, wield your sword", view=view).orders[0].target == "@pip/short-sword"


def test_the_narrators_nouns_can_be_named():
    talker = Talker()
    assert talker.say("x moths") == "!not-here"
    talker.say("wait")
    talker.conversation = heard("Pale moths blunder round the flame.", talker.conversation)
    assert talker.say("x moth") == "look place.moth"
    talker.say("north")
    assert talker.say("x moth") == "!not-here"


def test_the_players_own_words_are_not_heard():
    talker = after("note the button")
    talker.conversation = heard("Noted: the button.", talker.conversation)
    assert talker.say("x button") == "!not-here"


def test_what_is_heard_stays_small():
    text = " ".join(f"{a}{b}{c}word" for a in "abcdefgh" for b in "abcdefgh" for c in "abcdefgh")
    assert len(heard(text, Conversation()).heard) <= 320


def test_a_question_survives_a_save():
    talker = after("open the door")
    stored = tomli.loads(tomli_w.dumps(msgspec.to_builtins(talker.conversation)))
    talker.conversation = msgspec.convert(stored, Conversation)
    assert talker.say("iron") == "open >east"


def test_a_long_line_is_refused():
    assert after("n " * LONGEST_LINE).misreading.report.key == "line-too-long"


@pytest.mark.parametrize(
    "unit", ["x of ", "a's ", "n, ", "is it ", "cot and ", "buy a, ", "Pip, ", "give a b ", "zq", "cast and "]
)
def test_the_longest_line_is_read_whatever_it_repeats(unit):
    assert after((unit * LONGEST_LINE)[:LONGEST_LINE]).reading.conversation.last_line


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("sea", "search"),
        ("look under the matt", "mattress"),
        ("go to St", "Stable Yard"),
        ("cast mag", "magic missile"),
        ("x cot and lis", "listen"),
        ("Is", "Isolde Vane"),
    ],
)
def test_completion(typed, first):
    assert complete(typed, CELLAR, ["Stable Yard"])[0] == first


def test_completion_offers_nothing_unseen():
    assert complete("x wardr", CELLAR, []) == []


WORDS = st.sampled_from(
    [
        *sorted(verb_phrases().meanings)[::3],
        *sorted(grammar().roles.meanings),
        *sorted(grammar().openers.meanings),
    ]
)
NAMES = st.sampled_from(
    ["cot", "door", "gem", "Pip", "kobolds", "north", "3", "2d6", "my hand", "it", "all", '"hi"']
)
LINES = st.lists(WORDS | NAMES | st.text(max_size=4), max_size=8).map(" ".join)


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.sampled_from(sorted(VIEWS)), LINES, LINES)
def test_any_line_gives_orders_on_things_in_sight_or_a_reason(name, first, second):
    view = VIEWS[name]
    talker = after(first, second, view=view)
    assert talker.orders or talker.misreading
    for order in talker.orders:
        assert {order.target, order.tool, order.recipient} <= {"", *view.things}
        matches(first, order, view)
    complete(second, view, [])
