"""Making the characters that an expedition sets out with."""

from soloplunder.module import catalogue
from soloplunder.module.notation import DiceRoll, read_lot
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.characters import Member
from soloplunder.referee import abilities
from soloplunder.referee.dice import settled_total
from soloplunder.world.records.expedition import Founder
from soloplunder.world.records.party import Character

_USUAL_PARTY = {"brannoc": "fighter", "ysolde": "cleric", "pim": "thief", "oriel": "magic-user"}
# The modifier that each total of 3d6 gives, from 3 to 18.
_MODIFIERS = (-1, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3)


def ready_made(module: Module, seed: int) -> tuple[Founder, ...]:
    """The module's own party, or else the usual four."""
    members = module.party or {hero: Member(calling=calling) for hero, calling in _USUAL_PARTY.items()}
    return tuple(founder(module, hero, member, seed) for hero, member in members.items())


def founder(
    module: Module | None, hero: str, member: Member, seed: int, *, penniless: bool = False
) -> Founder:
    """Whatever the member leaves out comes from their class. The `penniless` get its kit without the coin."""
    calling = catalogue.classes()[member.calling]
    stated = {"str": member.strength, "dex": member.dex, "wil": member.wil}
    scores = {key: calling.abilities.get(key, 0) if score is None else score for key, score in stated.items()}
    kit = [lot for lot in calling.kit if not (penniless and read_lot(lot).id == "gp")]
    items: dict[str, int] = {}
    for lot in map(read_lot, kit if member.items is None else member.items):
        items[lot.id] = items.get(lot.id, 0) + max(1, settled_total(seed, lot.amount, f"kit:{hero}:{lot.id}"))
    own_items = module.items if module else {}
    hp = member.hp or calling.hit_die + (member.level - 1) * (calling.hit_die // 2 + 1)
    character = Character(
        name=member.name or hero.title(),
        calling=member.calling,
        level=member.level,
        abilities=scores,
        hp=hp,
        max_hp=hp,
        speed=member.speed or calling.speed,
        equipped=abilities.first_equipment(
            member.calling, items, lambda item: own_items.get(item) or catalogue.gear()[item]
        ),
        spells=calling.spells_at(member.level) if member.spells is None else member.spells,
    )
    return Founder(hero, character, items)


def roll_founder(module: Module | None, name: str, class_id: str, seed: int) -> Founder:
    """A first-level character with rolled abilities, the best roll going where the class needs it most."""
    rolls = [settled_total(seed, DiceRoll(3, 6), f"ability:{name}:{number}") for number in range(3)]
    usual = catalogue.classes()[class_id].abilities
    by_need = sorted(("str", "dex", "wil"), key=lambda ability: -usual.get(ability, 0))
    scores = dict(zip(by_need, (_MODIFIERS[roll - 3] for roll in sorted(rolls, reverse=True)), strict=True))
    member = Member(name=name, calling=class_id, strength=scores["str"], dex=scores["dex"], wil=scores["wil"])
    hero = "-".join("".join(letter if letter.isalnum() else " " for letter in name.lower()).split())
    return founder(module, hero or class_id, member, seed)
