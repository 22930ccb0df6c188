"""What a newcomer guesses is either taken as meant, or answered with what to write instead."""

import pytest
from support.modules import codes, loaded, whole
from support.playing import Player

from soloplunder import data
from soloplunder.authoring.check import check
from soloplunder.module.compiling.guesses import guesses
from soloplunder.module.compiling.keys import records
from soloplunder.module.compiling.shapes import fields_of
from soloplunder.module.compiling.spelling import fold
from soloplunder.module.source import text_source

HALL = "[rooms.hall]\n"
GROUP = "[groups.g]\nat = 'hall'\n"
RULE = "[items.black-pin]\n[groups.night-watch]\n[rules.r]\n"
TABLE = "[tables.t]\n"
KINDS = {kind.__name__: kind for struct in records() for kind in struct.__mro__}


def reported(body):
    found = check(text_source(whole(body)))
    return [one for one in found if one.problem.code not in ("unused", "nothing-to-win", "winnable")]


@pytest.mark.parametrize(
    ("guess", "meant"),
    [
        (HALL + "desc = 'Bare.'\nloot = '50gp'", HALL + "description = 'Bare.'\nitems = ['50 gp']"),
        (HALL + "items = 'rope, 1,000 gold, torch x3'", HALL + "items = ['rope', '1000 gp', '3 torch']"),
        (HALL + "size = '30, 10'\nshape = 'circular'", HALL + "size = [30, 10]\nshape = 'round'"),
        (HALL + "ambience = 'Drip, drip.'", HALL + "ambience = ['Drip, drip.']"),
        ("theme = 'Swamp'", "theme = 'marsh'"),
        (GROUP + "attitude = 'neutral'\nsays = 'Hm.'", GROUP + "reaction = 'indifferent'\ngreeting = 'Hm.'"),
        (GROUP + "members = 'three orcs, 2-8 goblins'", GROUP + "members = ['3 orc', '2d4 goblin']"),
        ("[groups.ogre]", "[groups.ogre]\nmembers = 'ogre'"),
        (
            RULE + "keywords = 'pray, kneel'\nafter = '2 turns'",
            RULE + "keywords = ['pray', 'kneel']\nafter = 2",
        ),
        (
            RULE + "when = 'has black pin, not gate is open'",
            RULE + "when = ['has black-pin', 'not gate-is-open']",
        ),
        (RULE + "when = ['night watch are dead']", RULE + "when = ['night-watch is dead']"),
        (RULE + "when = ['black pin at the hall']", RULE + "when = ['black-pin at hall']"),
        (RULE + "on = 'exit'\nend = 'win'", RULE + "on = 'leave'\nend = 'won'"),
        (
            TABLE + "rows = ['1d4 wolves', 'Ogre', 'nothing', 'Wolves.']",
            TABLE
            + "rows = [{ monster = 'wolf', count = '1d4' }, { monster = 'ogre' }, {}, { text = 'Wolves.' }]",
        ),
        (TABLE + "rows = ['2 lizardmen']", TABLE + "rows = [{ monster = 'lizardfolk', count = 2 }]"),
        ("tables.t = ['orc']", TABLE + "rows = [{ monster = 'orc' }]"),
        (
            TABLE + "dice = '1d2'\nrows = ['A.', 'B.']",
            TABLE + "dice = '1d2'\nrows = [{ roll = 1, text = 'A.' }, { roll = 2, text = 'B.' }]",
        ),
    ],
)
def test_a_plain_guess_is_taken_as_meant(guess, meant):
    assert loaded(guess) == loaded(meant)


@pytest.mark.parametrize(
    ("guess", "code", "fix"),
    [
        ("level = 2", "unknown-key", "blurb"),
        ("[cellar]\nname = 'Cellar'", "unknown-key", "[rooms.cellar]"),
        (HALL + "dark = true", "unknown-key", "light = true"),
        (HALL + "monsters = ['orc']", "unknown-key", '[groups.ID] with at = "hall"'),
        ("[rooms.hall.traps.pit]\ndamage = 2", "unknown-key", "[rooms.hall.secrets.pit] with trap = {"),
        (HALL + "exits.up = { to = 'hall', secret = true }", "bad-value", "[rooms.hall.secrets.panel]"),
        (HALL + "exits.up = { to = 'hall', lock = 'hard' }", "bad-value", "difficulty"),
        (HALL + "items = 'dagger +1'", "unknown-id", 'name = "dagger +1", like = "dagger" and bonus = 1'),
        (HALL + "items = 'opals worth 50 gp'", "unknown-id", "[items.opals], with value = 50"),
        (HALL + "items = ['rope, torch']", "unknown-id", "its own entry"),
        (HALL + "items = { torch = 3 }", "bad-value", '"3 torch"'),
        ("[factions.f]\ngroups = ['g']", "unknown-key", 'faction = "f"'),
        ("[endings.e]\nwon = false\nwhen = 'x'", "unknown-key", 'end = "e"'),
        (GROUP + "state = 'hostile'", "bad-value", 'reaction = "hostile"'),
        (GROUP + "topics.ogre = 'Big.'", "unknown-key", "[groups.g.rules.ogre]"),
        (GROUP + "members = 'kobold chief'", "unknown-id", 'like = "kobold"'),
        (GROUP + "wants = 'the ogre dead'", "unknown-want", "deed"),
        (GROUP + "wants = 'food, treasure, rope, gems'", "unknown-want", '"gem"'),
        (GROUP + "doing = 'They are dicing.'", "wording", "playing dice"),
        ("[groups.goblins]", "stand-in", '"1d6 goblin"'),
        ("[monsters.m]\nac = 5", "descending-ac", "ac = 14"),
        ("[monsters.m]\nattacks = 2", "bad-value", '["1d4", "1d4"]'),
        (
            "[monsters.m]\nstats = 'HD 3; D 1-8; SA paralysis; SD nil'",
            "special-ability",
            '"1d8", status = "paralysed"',
        ),
        ("[monsters.m]\nstats = 'HD 3, Att 1 x bite (1d4 + poison)'", "special-ability", "poisoned"),
        (TABLE + "rows = ['1d4 moon calves']", "row-is-text", "[monsters.moon-calves]"),
        (TABLE + "rows = ['giant frog']", "stand-in", 'like = "giant-toad"'),
        (RULE + "keywords = 'pull red then blue'", "keyword-steps", "A puzzle in order"),
        (RULE + "keywords = ['pray, kneel']", "keyword-steps", "own quotation marks"),
        (RULE + "on = 'rest'\nwhen = 'night watch dead'", "flag-never-set", '"night-watch is dead"'),
        (RULE + "on = 'rest'\nwhen = 'night watch is angry'", "bad-notation", '"hostile"'),
        (RULE + "on = 'rest'\nwhen = 'night or light'", "bad-notation", "two rules"),
        (RULE + "on = 'rest'\nreveal = 'You see a door.'", "unknown-id", "text"),
        ("goal = 'Fetch the bell.'\n[items.bell]\n" + HALL + "items = 'gp'", "no-winning-rule", '"has bell"'),
        ("[endings.rich]", "no-winning-rule", 'end = "rich"'),
    ],
)
def test_another_guess_is_told_what_to_write(guess, code, fix):
    (found,) = reported(guess)
    assert found.problem.code == code
    assert fix in found.problem.fix


@pytest.mark.parametrize(
    "body",
    [
        "author = 'Pat'",
        "goal = 'Bring out some treasure.'\n" + HALL + "items = 'gp'",
        RULE + "keywords = ['build raft', 'say red, then blue']",
        "[monsters.m]\nstats = 'AAC 5, HD 3, SA regenerates'\nregenerates = 1",
        HALL + "items = 'dagger +1'\n[items.dagger-plus-1]\nname = 'dagger +1'\nlike = 'dagger'\nbonus = 1",
    ],
)
def test_what_is_sound_is_not_doubted(body):
    assert reported(body) == []


def test_a_door_that_is_only_called_locked_is_doubted():
    way = HALL + "exits.up = { to = 'loft', door = 'locked door'%s }\n[rooms.loft]"
    assert set(codes(reported(way % ""))) == {"wording"}
    assert reported(way % ", lock = true") == []


def test_a_fault_under_another_name_for_a_key_is_shown_there():
    (found,) = reported(HALL + "name = 'Hall'\nfeatures.urn.locked = true")
    assert (found.problem.code, found.line, found.column) == ("no-effect", 5, 14)


def test_the_players_own_tables_stay_words():
    rows = loaded(TABLE + "public = true\nrows = ['ghost', 'nothing']").tables["t"].rows
    assert [row.text for row in rows] == ["ghost", "nothing"]


@pytest.mark.parametrize(("key", "called"), [("tilly", "Tilly"), ("old-hermit", "an old hermit")])
def test_a_lone_person_is_called_by_their_id(key, called):
    body = f"{HALL}exits.north = 'cell'\n[rooms.cell]\n[groups.{key}]\nat = 'cell'\nreaction = 'friendly'"
    assert called.lower() in Player(whole(body)).say("north").text.lower()
    assert loaded(body).groups[key].name in called


@pytest.mark.parametrize(
    ("theme", "of_room", "of_region"),
    [("marsh", None, "marsh"), ("crypt", "crypt", None), ("cave", "cave", "cave")],
)
def test_a_modules_theme_reaches_the_places_that_it_suits(theme, of_room, of_region):
    module = loaded(f"theme = '{theme}'\n[regions.moor]")
    assert (module.rooms["hall"].theme, module.regions["moor"].theme) == (of_room, of_region)
    assert loaded(f"theme = '{theme}'").rooms["hall"].theme == theme


def test_every_theme_suits_some_kind_of_place():
    assert set().union(*guesses().themes.values()) == set(data.names("themes"))


def test_every_guessed_key_leads_to_a_key_and_is_not_one_itself():
    for kind, answers in (*guesses().same_keys.items(), *guesses().likely_keys.items()):
        keys = {key for struct in records() if issubclass(struct, KINDS[kind]) for key in fields_of(struct)}
        assert set(map(fold, answers.values())) <= keys
    for kind, answers in guesses().key_advice.items():
        assert fields_of(KINDS[kind]).keys().isdisjoint(answers)
