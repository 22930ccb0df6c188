"""What the stocker makes can be played in plain words."""

import pytest
from support.exports import donjon, imported_text, watabou
from support.playing import Player

from soloplunder.authoring.generate import generate

_POSITIONS = ("under", "behind", "inside", "on")
_MANNERS = ("feel", "tap", "move", "press")


def as_typed(keyword):
    first = keyword.split()[0]
    return keyword if first in _MANNERS else f"{'look' if first in _POSITIONS else 'search'} {keyword}"


def test_every_keyword_finds_its_secret_on_the_worst_roll():
    player = Player(generate("dungeon", 2, 40, "manor"))
    module = player.game.session.module
    lairs = {group.at for group in module.groups.values()}
    tried = [
        (room_id, key, keyword)
        for room_id, room in module.rooms.items()
        for key, secret in room.secrets.items()
        for keyword in secret.keywords
        if secret.feature and room_id not in lairs
    ]
    assert len(tried) > 10
    for room_id, key, keyword in tried:
        player.do("@restart 1", "@fix wandering 6", "@fix search 2", f"@goto {room_id}")
        said = player.say(as_typed(keyword))
        assert f"reveal {key}" in (player.say("yes") if player.view.asking else said).finds(), keyword


def test_an_import_is_won_with_a_hidden_key_which_need_not_be_kept():
    notes = [
        ("A", "A gate with two keyholes to the east."),
        ("A", "A tin key hidden in a crack of the wall."),
    ]
    notes.append(("A", "A horn key on a pedestal."))
    story = "Word is that Ulm, a legendary lamp, is hidden here."
    text = imported_text(watabou(" AA ZZ\n3AA5ZZ", notes, story=story))
    player = Player(text.replace('"hostile"', '"friendly"'))
    player.do("@fix wandering 6", "@fix notice 2", "@fix trap 6", "east")
    assert player.say("east")["error"] == "refused"
    player.do("look inside the crack", "take tin key", "take horn key", "east", "take the lamp of Ulm")
    player.do("drop tin key", "drop horn key", "west", "west", "leave")
    assert player.view.ending == "won"


@pytest.mark.parametrize(
    ("trap", "line", "found"),
    [
        ("Scythe Blade", "look for the swinging blade", "curved blade"),
        ("Scythe Blade", "check the ceiling", "curved blade"),
        ("Dart Trap", "look at the chips in the wall", "row of darts"),
        ("Falling Cage Trap", "examine the dents", "iron bars"),
    ],
)
def test_a_trap_answers_to_the_search_that_its_warning_invites(trap, line, found):
    details = {1: {"room_features": "A cold draught blows", "trap": [trap]}}
    player = Player(imported_text(donjon("<.+11+22+33\n   11 22 33", details)))
    rooms = player.game.session.module.rooms.items()
    room = next(key for key, room in rooms if any(secret.trap for secret in room.secrets.values()))
    player.do("@fix wandering 6", "@fix search 2", "@fix notice 2", f"@goto {room}")
    assert found not in player.say("look at the draught").text
    assert found in player.say(line).text


def test_a_cave_system_ends_in_a_keyed_site():
    module = Player(generate("caves", 1, 12)).game.session.module
    (way_in,) = [
        each.leads_to for at in module.regions.values() for each in at.features.values() if each.leads_to
    ]
    assert way_in in module.rooms
    assert len(module.rooms) == 3
