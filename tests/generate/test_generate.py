"""Generated adventures are sound, varied and the same every time."""

import pytest
from support.exports import sound

from soloplunder.authoring.generate import KINDS, generate, themes
from soloplunder.errors import UserError
from soloplunder.module import catalogue
from soloplunder.module.notation import read_lot

EVERY_THEME = [(kind, theme) for kind in KINDS for theme in themes(kind)]


@pytest.mark.parametrize(("kind", "theme"), EVERY_THEME)
def test_every_theme_passes_check_at_any_size_and_level(kind, theme):
    for seed, size, level in ((1, 3, 1), (2, 14, 4), (3, 30, 10)):
        text = generate(kind, seed, size, theme, level)
        module = sound(text)
        places = [*module.rooms.values(), *module.regions.values()]
        assert len({place.name for place in places}) == size
        assert {member.level for member in module.party.values()} == {level}
        assert "{loot}" not in text


@pytest.mark.parametrize("kind", KINDS)
def test_a_seed_decides_it_and_seeds_differ(kind):
    assert generate(kind, 5, 12) == generate(kind, 5, 12)
    modules = [sound(generate(kind, seed, 12)) for seed in range(6)]
    assert len({module.title for module in modules}) == len({module.goal for module in modules}) == 6


def test_a_dungeon_has_loops_locks_factions_and_fair_secrets():
    module = sound(generate("dungeon", 1, 40, "fortress"))
    ways = [way for room in module.rooms.values() for way in room.exits.values()]
    assert len(ways) // 2 > len(module.rooms)
    assert any(way.key for way in ways) and any(way.secret for way in ways)
    assert len(module.factions) == 2
    assert all(faction.enemies for faction in module.factions.values())
    hidden = [secret for room in module.rooms.values() for secret in room.secrets.values() if secret.reveal]
    assert len(hidden) > 10
    assert all(secret.keywords and secret.clue for secret in hidden)


def test_caves_have_loops_obstacles_and_challenges():
    module = sound(generate("caves", 1, 20))
    assert len(module.paths) > len(module.regions)
    assert any(path.obstacle for path in module.paths.values())
    assert all(region.challenges for region in module.regions.values())
    for obstacle in module.obstacles.values():
        assert len(obstacle.approaches) > 1
        assert any(not (way.gear or way.spend or way.when) for way in obstacle.approaches.values())


@pytest.mark.parametrize("kind", KINDS)
def test_the_party_is_supplied_and_not_slowed(kind):
    party = sound(generate(kind, 1, 60)).party.values()
    kits = [[read_lot(lot) for lot in member.items] for member in party]
    assert all(sum(lot.amount.most * catalogue.gear()[lot.id].weight for lot in kit) <= 600 for kit in kits)
    for supply in ("oil", "rations"):
        assert sum(lot.amount.most for kit in kits for lot in kit if lot.id == supply) >= 15


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("tower", 1, 9), "dungeon or caves"),
        (("caves", 1, 2), "from 3 to 10,000"),
        (("caves", 1, 10**9), "from 3 to 10,000"),
        (("caves", 1, 9, "crypt"), "sea-caves"),
        (("dungeon", 1, 9, None, 0), "level must be from 1 to 10"),
    ],
)
def test_a_bad_request_is_explained(arguments, cause):
    with pytest.raises(UserError, match=cause):
        generate(*arguments)


@pytest.mark.parametrize("kind", KINDS)
def test_ids_stay_distinct_when_the_stock_runs_out(kind):
    module = sound(generate(kind, 1, 200))
    assert len(module.rooms) + len(module.regions) == 200
