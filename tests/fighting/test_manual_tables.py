"""The manual's tables of creatures, gear, spells and classes say what the data says."""

from pathlib import Path

import pytest

from soloplunder.module import catalogue
from soloplunder.module.notation import read_lot
from soloplunder.module.rulebook import rulebook
from soloplunder.narration import english

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def row(*cells):
    return "| " + " | ".join(map(str, cells)) + " |"


def joined(parts, separator=", "):
    return separator.join(str(part) for part in parts if part)


def labelled(label, values):
    return values and f"{label} {joined(values)}"


def sentence(text):
    return f"{text[0].upper()}{text[1:]}."


def attack(one):
    notes = joined([one.missile and "missile", one.area and f"area {one.area}", one.status, one.effect])
    return joined([one.name, one.damage, notes and f"({notes})"], " ")


def creatures():
    for key, monster in catalogue.bestiary().items():
        ways = [
            joined(monster.traits),
            monster.regenerates and f"regenerates {monster.regenerates}",
            labelled("resists", monster.resist),
            labelled("immune to", monster.immune),
            labelled("weak to", monster.weak),
            labelled("harmed only by", monster.harmed_only_by),
            labelled("fears", monster.fears),
            labelled("casts", monster.spells),
            monster.last_gasp and f"on dying, {attack(monster.last_gasp)}",
        ]
        attacks = joined(map(attack, monster.attacks))
        yield row(f"`{key}`", monster.hd, monster.ac, monster.morale, attacks, joined(ways, "; "))


def gear():
    for key, item in catalogue.gear().items():
        uses = [
            item.damage,
            item.armour and f"+{item.armour} armour",
            item.bonus and f"enchanted {item.bonus:+}",
            item.burns and f"burns {item.burns} Turns",
            item.needs and f"needs {item.needs}",
            item.container and "container",
            item.spell and catalogue.spells()[item.spell].name,
        ]
        yield row(f"`{key}`", f"{item.value:g}", item.weight, joined(uses), joined(item.tags))


def magic():
    for key, spell in catalogue.spells().items():
        learners = [
            f"{name} {min(level for level in range(1, 11) if key in calling.spells_at(level))}"
            for name, calling in catalogue.classes().items()
            if key in calling.spells_at(10)
        ]
        yield row(f"`{key}`", joined(learners) or "potion", sentence(spell.description))
    for key, status in catalogue.statuses().items():
        test = f"{status.shake.upper()} {status.difficulty}" if status.shake else ""
        yield row(f"`{key}`", status.lasts or "until cured", test, sentence(status.description))


def characters():
    for key, calling in catalogue.classes().items():
        scores = joined(f"{calling.abilities[ability]:+}" for ability in ("str", "dex", "wil"))
        bonuses = joined(f"{bonus:+}" for bonus in calling.attack[:5])
        yield row(
            f"`{key}`", f"d{calling.hit_die}", scores, bonuses, joined(calling.crafts), joined(calling.shuns)
        )
        yield f"Kit: {joined(map(kit_entry, calling.kit))}."
        for level in sorted({talent.level for talent in calling.talents}):
            yield row(level, gains(calling, level))


def kit_entry(text):
    lot = read_lot(text)
    item, count = catalogue.gear()[lot.id], lot.amount.bonus
    return item.name if count == 1 else english.counted(item.name, count, item.plural)


def gains(calling, level):
    talents = [f"**{t.name}**: {t.description}." for t in calling.talents if t.level == level and t.name]
    known = calling.spells_at(level - 1) if level > 1 else ()
    spells = joined(catalogue.spells()[key].name for key in calling.spells_at(level) if key not in known)
    return joined([*talents, spells and f"Spells: {spells}."], " ")


@pytest.mark.parametrize(
    ("name", "rows"), [("bestiary", creatures), ("gear", gear), ("magic", magic), ("characters", characters)]
)
def test_a_page_has_a_row_for_each_entry_and_no_other(name, rows):
    lines, expected = page(name).splitlines(), list(rows())
    assert [each for each in expected if each not in lines] == []
    assert [line for line in lines if line.startswith("| `") and line not in expected] == []


def test_the_experience_for_each_level():
    assert row("Experience", *[f"{points:,}" for points in rulebook({}).people.levels]) in page("people")
