"""Every exit has its way back."""

from hypothesis import given, settings
from hypothesis import strategies as st
from support.modules import codes, errors, loaded, whole

from soloplunder.module.loader import compile_module
from soloplunder.module.source import text_source


def ways(module, room):
    return {direction: (way.to, way.back) for direction, way in module.rooms[room].exits.items()}


def test_the_way_back_is_opposite_or_of_the_same_name_or_as_stated():
    module = loaded("""
        [rooms.hall]
        exits.north = "a"
        exits.ladder = "b"
        exits.east = { to = "c", back = "U" }
        exits.down = { to = "d", one_way = true }
        [rooms.a]
        [rooms.b]
        [rooms.c]
        [rooms.d]
    """)
    assert [ways(module, room) for room in "abcd"] == [
        {"south": ("hall", "north")},
        {"ladder": ("hall", "ladder")},
        {"up": ("hall", "east")},
        {},
    ]


def test_a_stated_exit_is_the_way_back_even_round_a_bend():
    module = loaded(
        '[rooms.hall]\nexits = { e = "a", n = "a" }\n[rooms.a]\nexits = { s = "hall", up = "hall" }'
    )
    assert ways(module, "hall") == {"east": ("a", "up"), "north": ("a", "south")}
    assert len(module.rooms["a"].exits) == 2


def test_both_sides_share_a_door_but_not_a_hint_or_rules():
    module = loaded("""
        [rooms.hall]
        exits.north = { to = "a", key = "chalk", hint = "Snoring.", rules.r.on = "open" }
        exits.east = { to = "b", door = true }
        [rooms.a]
        [rooms.b]
        exits.west = { to = "hall", door = "grille", stuck = 10 }
    """)
    back, east = module.rooms["a"].exits["south"], module.rooms["hall"].exits["east"]
    assert (back.key, back.door, back.hint, back.rules) == ("chalk", True, "", {})
    assert (east.door, east.stuck) == ("grille", 10)


def test_a_clash_moves_the_way_back_unless_it_was_named():
    rooms = '[rooms.hall]\nexits.north = "a"\n[rooms.a]\n[rooms.b]\nexits.north = '
    assert ways(loaded(rooms + '"a"'), "a") == {"south": ("hall", "north"), "southeast": ("b", "north")}
    assert codes(errors(rooms + '{ to = "a", back = "south" }')) == ["exit-clash"]


def test_a_secret_exit_is_hidden_from_both_sides():
    module = loaded(
        '[rooms.hall]\nexits.north = { to = "a", secret = "panel" }\nsecrets.panel = {}\n[rooms.a]'
    )
    ((key, secret),) = module.rooms["a"].secrets.items()
    assert module.rooms["a"].exits["south"].secret == f"a.{key}"
    assert (secret.at, secret.reveal, secret.keywords[0]) == ("south", "", "tap south wall")
    assert module.rooms["hall"].secrets["panel"].at == "north"


def test_a_site_is_left_by_out_or_by_its_own_exit():
    module = loaded("""
        [rooms.hall]
        features = { hut.leads_to = "a", well.leads_to = "b" }
        [rooms.a]
        [rooms.b]
        exits.up = "hall"
    """)
    assert [ways(module, room) for room in ("hall", "a", "b")] == [
        {},
        {"out": ("hall", "")},
        {"up": ("hall", "")},
    ]


ROOMS = st.sampled_from(["hall", "a", "b"])
DIRECTIONS = st.sampled_from(["north", "south", "east", "up", "down", "ladder"])


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.dictionaries(st.tuples(ROOMS, DIRECTIONS), st.tuples(ROOMS, st.booleans(), st.none() | DIRECTIONS)))
def test_going_back_always_returns(exits):
    lines = ["[rooms]", "hall.size = [10, 10]", "a.size = [10, 10]", "b.size = [10, 10]"]
    for (room, direction), (to, one_way, back) in exits.items():
        named = f', back = "{back}"' if back else ""
        lines.append(f'{room}.exits.{direction} = {{ to = "{to}", one_way = {str(one_way).lower()}{named} }}')
    rooms = compile_module(text_source(whole("\n".join([*lines, "# [rooms.hall]"])))).module.rooms
    for room_id, room in rooms.items():
        for direction, way in room.exits.items():
            if not way.one_way:
                back = rooms[way.to].exits[way.back]
                assert (back.to, back.back) == (room_id, direction)
