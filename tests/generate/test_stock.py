"""Every entry of the stock makes something that `check` accepts, whether or not a seed has drawn it."""

from support.exports import sound

from soloplunder.authoring.stocking import barriers, furnishing, traps
from soloplunder.authoring.stocking.draft import Curio, Door, Draft, Link, Site
from soloplunder.authoring.stocking.naming import name_sites
from soloplunder.authoring.stocking.stock import stock
from soloplunder.authoring.stocking.stocker import stock_module
from soloplunder.module.types.places import Feature


def corridor_of(rooms):
    draft = Draft(title="Stock", source="test", seed="", theme="dungeon", level=1)
    for _ in range(rooms):
        draft.sites.append(Site(keyed=True))
        draft.links.append(Link(*draft.sites[-2:], "east"))
    name_sites(draft)
    return draft


def test_every_piece_of_furniture_can_hide_something():
    draft = corridor_of(len(stock().furniture))
    for site, key in zip(draft.sites[1:], stock().furniture, strict=True):
        site.furniture = [key]
        furnishing.hide(draft, site, ["garnet"])
    rooms = sound(stock_module(draft)).rooms.values()
    assert (
        sum("a garnet" in secret.reveal for room in rooms for secret in room.secrets.values())
        == len(rooms) - 1
    )


def test_every_theme_names_only_furniture_that_exists():
    named = {key for theme in stock().themes.values() for place in theme.places for key in place.furniture}
    assert named == stock().furniture.keys()


def test_every_hazard_is_sound():
    hazards = stock().hazards
    draft = corridor_of(len(hazards.ways) + len(hazards.obstacles))
    for link in draft.links:
        link.door = Door(hidden=True, obstacle=barriers.add_obstacle(draft))
        traps.on_floor(draft, link.far)
        traps.on_lid(draft, link.far, furnishing.add_coffer(draft, link.far, []))
    module = sound(stock_module(draft))
    assert len({obstacle.name for obstacle in module.obstacles.values()}) == len(hazards.obstacles)
    assert all(
        secret.clue for room in module.rooms.values() for secret in room.secrets.values() if secret.trap
    )


def test_every_way_of_meddling_is_sound():
    triggers = "dying coin sacrifice pray sat lit drank struck lever shake inhale open solve speaks view poke"
    draft = corridor_of(len(stock().curios.triggers))
    for site, trigger in zip(draft.sites[1:], triggers.split(), strict=True):
        draft.curios.append(Curio(site, site.add_feature(Feature(name="odd statue")), trigger, "swears"))
    rooms = sound(stock_module(draft)).rooms.values()
    statues = [room.features["odd-statue"] for room in rooms if "odd-statue" in room.features]
    assert len({statue.rules["meddle"].keywords for statue in statues}) == len(stock().curios.triggers)


def test_every_lure_is_in_the_stock_and_sound():
    everywhere = [place for theme in stock().themes.values() for place in theme.places]
    prose = [place.description for place in (*everywhere, *stock().openings.starts)]
    prose += [sign for motif in stock().motifs.values() for sign in motif.signs]
    draft = corridor_of(len(stock().lures.prose))
    for site, words in zip(draft.sites[1:], stock().lures.prose, strict=True):
        site.prose.append(next(text for text in prose if words in text))
    module = sound(stock_module(draft))
    assert all(any(key.startswith("try-") for key in module.rooms[site.id].rules) for site in draft.sites[1:])
