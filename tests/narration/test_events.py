"""How searches, rolls, meetings and journeys are told, and what the journal makes of them."""

import tomllib
from itertools import pairwise

import msgspec
import pytest
import tomli_w
from support.playing import BEDCHAMBER, CAVES, Player

from soloplunder.narration import journal
from soloplunder.narration.narrator import narrate, teller_of
from soloplunder.world.events import (
    Counted,
    Described,
    Encounter,
    Event,
    Found,
    Journeyed,
    Prose,
    Report,
    Roll,
    Searched,
    Spot,
)
from soloplunder.world.telling import Telling

SURPRISE = Roll(
    purpose="surprise", dice="2d6", natural=8, modifier=0, passed=True, faces=(5, 3),
    actor_name="Halla", ability="wil", difficulty=6,
)  # fmt: skip
SECRET_ROLL = Roll(purpose="search", dice="2d6", natural=12, modifier=0, passed=True, hidden=True)
WATCH = Journeyed(doing="path", place="wet crawl", theme="", turns=12, watches=1)


@pytest.fixture(scope="module")
def view():
    return Player(BEDCHAMBER).view


def told(view, *events):
    return "\n".join(line.text for line in narrate(events, view, Telling())[0])


def fruitless(actor, *spots):
    return Searched(actor=actor, spots=spots or (Spot(),), fruitless=True)


def test_every_kind_of_event_has_a_teller():
    assert all(callable(teller_of(kind)) for kind in Event.__subclasses__())


def test_a_roll_shows_its_arithmetic(view):
    assert told(view, SURPRISE) == "  Halla, WIL: 2d6 (5, 3) + 0 = 8 against 6, not surprised"
    worse = msgspec.structs.replace(SURPRISE, modifier=-3, passed=False)
    assert told(view, worse) == "  Halla, WIL: 2d6 (5, 3) - 3 = 5 against 6, surprised"
    chance = Roll(purpose="avoid", dice="1d6", natural=4, modifier=0, passed=True, difficulty=5, at_most=True)
    assert told(view, chance) == "  Hiding: 1d6 = 4, needing 5 or less, unseen"


def test_hidden_rolls_change_no_word(view):
    events = [fruitless("Elys"), fruitless("Daro"), WATCH, WATCH]
    mixed = [each for event in events for each in (SECRET_ROLL, event)]
    assert narrate(mixed, view, Telling()) == narrate(events, view, Telling())


def test_a_divided_search_is_one_sentence_and_one_result(view):
    text = told(view, fruitless("Elys"), fruitless("Daro"), fruitless("Halla"))
    assert text.startswith("Elys, Daro and Halla ")
    assert text.count(".") == 2


@pytest.mark.parametrize("manner", ["look", "feel", "tap", "move", "press", "dig"])
@pytest.mark.parametrize("position", ["", "around", "under", "behind", "inside", "top"])
def test_a_search_names_its_spot(view, manner, position):
    assert "the lid of the chest" in told(view, fruitless("Elys", Spot("chest", "lid", position, manner)))


def test_a_find_adds_only_what_its_text_leaves_out(view):
    scrolls = Found(
        depth="reveal", secret="s", text="Here is a bundle.", items=(Counted("bundle of scrolls"),)
    )
    assert told(view, scrolls) == "Here is a bundle."
    wordless = Found(
        depth="reveal", secret="s", text="", where="bed", items=(Counted("ruby", 2),), ways=("up",)
    )
    assert told(view, wordless) == "Hidden at the bed are two rubies. There is a way up."


def test_an_encounter_reads_in_order_and_ends_with_the_options(view):
    meeting = Encounter(
        monster="goblin", distance=50, surprised=False, who=(Counted("goblin", 3),), reaction="uncertain",
        awareness="alerted", doing="dragging a cheese", lookout="Halla",
    )  # fmt: skip
    sighting, roll, manner = told(view, SURPRISE, meeting).split("\n")
    assert sighting.startswith("Halla ")
    assert sighting.endswith("Three goblins, 50 feet off, are dragging a cheese.")
    assert roll.endswith("not surprised")
    assert manner.startswith("They ")
    assert manner.endswith("You could talk, hide, flee or attack.")


def test_quiet_watches_merge(view):
    drip = Prose(text="Drip.", scenery=True)
    text = told(view, WATCH, drip, WATCH, drip)
    assert (text.count("wet crawl"), text.count("two watches"), text.count("Drip.")) == (1, 1, 1)


def test_nothing_in_a_journey_comes_twice_running():
    player = Player(CAVES)
    player.do("@fix challenge 1", "take the wet crawl")
    replies = [set(player.do("rest").text.split(". ")[:-1]) for _ in range(8)]
    assert all(earlier.isdisjoint(later) for earlier, later in pairwise(replies))


def test_harm_done_twice_is_told_twice(view):
    hurt = Report(key="hurt", details={"who": "Daro", "damage": 1, "hp": 0, "max_hp": 8})
    assert told(view, hurt, hurt).count("Daro") == 2


def test_paths_are_listed_with_their_cost():
    text = Player(CAVES).do("@fix challenge 1", "take the wet crawl").text
    assert "Ways out: a narrow ledge (2 watches); the wet crawl, to the Sea Mouth (1 watch)." in text


def test_a_saved_telling_words_things_as_an_unbroken_one(view):
    events = [Described(scene=view.scene, occasion="first"), fruitless("Elys"), WATCH]
    telling = Telling()
    for _ in range(300):
        _, telling = narrate(events, view, telling)
    saved = tomli_w.dumps(msgspec.to_builtins(telling))
    assert len(saved) < 1100
    assert narrate(events, view, msgspec.convert(tomllib.loads(saved), Telling)) == narrate(
        events, view, telling
    )


def test_the_journal_keeps_first_visits_and_finds_in_the_past_tense(view):
    found = Found(depth="reveal", secret="s", text="Snap.", finder="Daro", where="chest", is_trap=True)
    events = [
        Described(scene=view.scene, occasion="first"),
        Described(scene=view.scene, occasion="look"),
        fruitless("Elys"),
        found,
    ]
    assert journal.entries(events, view) == [
        "We set out from the landing.",
        "Daro found a trap at the chest.",
    ]
