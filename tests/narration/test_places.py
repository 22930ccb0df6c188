"""How rooms are described."""

import random

import pytest
from support.playing import BEDCHAMBER, Player

from soloplunder import data
from soloplunder.narration import english

HEAD = 'format = 1\ntitle = "Test"\nstart = "r0"\n'
SIZES = [[10, 10], [20, 20], [30, 20], [40, 30], [60, 10], [40, 10], [50, 50]]


def rooms(*bodies):
    """A module of rooms in a row, from west to east."""
    onward = [f'exits.east = "r{n + 1}"\n' for n in range(len(bodies) - 1)] + [""]
    return HEAD + "".join(f"[rooms.r{n}]\n{onward[n]}{body}\n" for n, body in enumerate(bodies))


def body(reply):
    """What comes between a place's heading and its ways out."""
    lines = reply.text.split("\n")
    end = next(index for index, line in enumerate(lines) if line.startswith("Ways out"))
    return " ".join(lines[1:end])


def share_repeated(theme, sizes, seed):
    plan = random.Random(seed)
    player = Player(
        rooms(
            *[
                f'name = "Room {n}"\ntheme = "{theme}"\nlight = true\nsize = {plan.choice(sizes)}'
                for n in range(51)
            ]
        ),
        seed,
    )
    told = [sentence for _ in range(50) for sentence in english.sentences(body(player.do("east")))]
    assert len(told) >= 100
    return 1 - len(set(told)) / len(told)


@pytest.mark.parametrize("theme", data.names("themes"))
def test_a_walk_through_fifty_bare_rooms_hardly_repeats(theme):
    assert share_repeated(theme, SIZES, seed=1) < 0.1


@pytest.mark.parametrize("size", [[20, 20], [10, 10], [40, 10]])
def test_even_if_they_are_all_one_size(size):
    assert share_repeated("dungeon", [size], seed=2) < 0.1


def test_features_are_placed_and_related():
    text = Player(BEDCHAMBER).do("north").text
    assert "mouldering bed slumps against the west wall" in text
    assert "facing a large chest" in text or "across from a large chest" in text
    assert "fireplace is set in the north wall, with ivory figurines on it" in text
    assert text.endswith("Ways out: south, to the landing.")


@pytest.mark.parametrize(
    ("size", "words"),
    [
        ([20, 20], "four times the size of the porch"),
        ([10, 5], "half the size of the porch"),
        ([60, 10], "sixty feet"),
    ],
)
def test_size_is_told_against_the_room_before(size, words):
    player = Player(rooms('name = "Porch"\nsize = [10, 10]', f"size = {size}"))
    assert words in player.do("east").text.lower()


def test_a_room_is_not_measured_against_its_namesake_by_name():
    player = Player(rooms('name = "Chamber"\nsize = [10, 10]', 'name = "Round Chamber"\nsize = [20, 20]'))
    assert "four times the size of the last" in player.do("east").text


def test_an_exit_keyed_by_a_kind_of_way_is_listed_by_that():
    player = Player('title = "T"\nstart = "a"\nrooms.a.exits."ragged way" = "b"\nrooms.b = {}')
    assert player.do("exits").text.endswith("Ways out: ragged way.")


def test_a_name_outweighs_a_size_that_was_never_stated():
    text = Player(rooms('name = "Long Corridor"')).do("look").text
    assert "twenty feet" not in text
    assert "a passage" in text or "a corridor" in text


def test_authored_prose_is_verbatim_and_not_told_twice():
    prose = "an {odd} room. a loom, {0.x} and all, fills it."
    player = Player(
        rooms("", f'description = "{prose}"\nfeatures.a.name = "oak loom"\nfeatures.b.name = "urn"')
    )
    text = body(player.do("east"))
    assert text.startswith(prose)
    assert "oak loom" not in text
    assert "an urn" in text


def test_a_return_is_brief_and_a_look_gives_it_all():
    player = Player(BEDCHAMBER)
    first = body(player.do("@fix wandering 6", "north"))
    assert len(english.sentences(body(player.do("south", "north")))) == 1
    look = body(player.do("look"))
    dressing = [thing.sentence for thing in player.view.scene.things if thing.kind == "dressing"]
    assert any(sentence in first for sentence in dressing[1:])
    assert all(sentence in look for sentence in dressing)


def test_verbose_and_brief():
    player = Player(BEDCHAMBER)
    assert "west wall" in player.do("@fix wandering 6", "verbose", "north", "south", "north").text
    assert "west wall" not in player.do("brief", "south", "north").text


def test_a_return_leads_with_what_was_left_open():
    player = Player(BEDCHAMBER)
    player.do("@fix wandering 6", "north", "@fix search 10", "search the bed", "south")
    assert body(player.do("north")) == "A corner of parchment pokes out below the bed."


def test_every_piece_of_dressing_can_be_examined():
    player = Player(rooms("size = [60, 60]"))
    for thing in player.view.scene.things:
        assert thing.description in player.do(f"examine {thing.name}").text


def test_items_lie_about_in_good_english():
    text = (
        Player(rooms('items = ["3 torch"]\nfeatures.t = { name = "table", items = ["dagger"] }'))
        .do("look")
        .text
    )
    assert "On the floor lie three torches." in text or "Three torches lie on the floor." in text
    assert "On the table is a dagger." in text


def test_features_that_share_a_name_are_counted():
    statues = "".join(f'features.s{n} = {{ name = "statue", at = "west" }}\n' for n in range(2))
    player = Player(rooms(statues))
    assert "two statues" in player.do("look").text.lower()
    assert "two statues" in player.do("journal").text


def test_a_description_is_given_once_for_several_of_a_thing():
    player = Player(rooms('items = ["3 rations"]'))
    description = next(thing.description for thing in player.view.scene.things if thing.kind == "item")
    assert player.do("examine all rations").text.count(description) == 1


def test_exits_show_doors_and_hints():
    module = rooms(
        'exits.north = { to = "r1", door = "oak door", lock = true }\n'
        'exits.up = { to = "r1", hint = "a smell of baking" }',
        "",
    )
    text = Player(module).do("look").text
    assert "north, an oak door (locked)" in text
    assert "From above: a smell of baking." in text


def test_the_pit_that_took_someone_is_remembered():
    pit = 'secrets.s = { name = "pit", at = 10, trap = { chance = "always", damage = "99", text = "Down." } }'
    player = Player(rooms("", pit, ""))
    victim = player.view.party[0].name
    player.do("@fix notice 2", "@fix death 2", "east", "east")
    assert f"the pit that took {victim}" in player.do("look").text


def test_darkness_shows_nothing_that_needs_light():
    player = Player(BEDCHAMBER)
    player.do("@fix wandering 6", "north")
    sights = [thing.sentence for thing in player.view.scene.things if "sight" in thing.tags]
    text = player.do("douse the light", "look").text
    assert "mouldering bed" in text
    assert not any(seen in text for seen in (*sights, "west wall", "feet"))


def test_a_band_is_introduced_once():
    module = (
        rooms("", "")
        + '[groups.g]\nat = "r1"\nmembers = ["2 goblin"]\nreaction = "indifferent"\ndoing = "playing dice"\n'
    )
    player = Player(module)
    assert player.do("@fix surprise 12", "east").text.count("goblins") == 1
    assert "Two goblins are here, playing dice." in player.do("look").text


def test_rooms_passed_through_share_a_sentence():
    player = Player(
        rooms(*[f'name = "{name}"\nsize = [10, 10]' for name in ("Porch", "Hall", "Stair", "Attic")])
    )
    text = player.do("@fix notice 2", "east", "east", "east", "go to the porch").text
    assert "the stair and the hall." in text
    assert text.count("Ways out") == 1
