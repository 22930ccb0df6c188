"""The bundled gear, spells, classes and creatures hang together."""

import pytest

from soloplunder import data
from soloplunder.module import catalogue
from soloplunder.module.notation import read_dice, read_hit_dice, read_lot


@pytest.mark.parametrize("kind", catalogue.bestiary())
def test_a_creature_is_complete_and_names_only_what_exists(kind):
    monster, gear = catalogue.bestiary()[kind], catalogue.gear()
    wantable = {*gear, "treasure", *[tag for item in gear.values() for tag in item.tags]}
    assert monster.description
    assert (len(monster.doing), len(monster.traces)) == (3, 2)
    assert set(monster.tags) & set(data.names("themes"))
    assert read_hit_dice(monster.hd).number <= 9
    assert {read_lot(lot).id for lot in monster.items} <= gear.keys()
    assert set(monster.wants) <= wantable
    assert set(monster.spells) <= catalogue.spells().keys()
    for attack in (*monster.attacks, *filter(None, [monster.last_gasp])):
        assert attack.status in (None, *catalogue.statuses())
        assert attack.status or read_dice(attack.damage).most


def test_no_two_creatures_answer_to_one_name():
    names = [name for monster in catalogue.bestiary().values() for name in (monster.name, *monster.aliases)]
    assert len(names) == len(set(names))


def test_gear_spells_and_classes_name_only_what_exists():
    gear, spells, statuses = catalogue.gear(), catalogue.spells(), catalogue.statuses()
    assert {item.spell for item in gear.values()} <= {None, *spells}
    assert {item.needs for item in gear.values()} | {spell.makes or None for spell in spells.values()} <= {
        None,
        *gear,
    }
    assert {status for spell in spells.values() for status in (spell.status, *spell.cures)} <= {
        None,
        *statuses,
    }
    for calling in catalogue.classes().values():
        assert set(calling.spells_at(10)) <= spells.keys()
        assert {status for talent in calling.talents for status in talent.immune} <= statuses.keys()
