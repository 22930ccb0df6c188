"""Tells character sheets and lists of spells, in lines that wrap and that read well aloud."""

from soloplunder.narration import english
from soloplunder.narration.story import Story
from soloplunder.world.fight_events import Note, Sheet, Spellbook


def tell_sheet(sheet: Sheet, story: Story) -> None:
    story.paragraph()
    story.say(sheet.name + ",", "heading")
    story.say(
        story.word(
            "sheet.retainer" if sheet.retainer else "sheet.member", calling=sheet.calling, level=sheet.level
        )
    )
    story.say(
        story.word("sheet.vitals", hp=sheet.hp, most=sheet.max_hp, ac=sheet.armour_class, speed=sheet.speed)
    )
    troubles = [
        story.word(f"sheet.{key}") for key, holds in (("down", sheet.down), ("hungry", sheet.hungry)) if holds
    ]
    if sheet.alone:
        _tell_in_full(sheet, story, troubles)
    else:
        _tell_in_brief(sheet, story, troubles)
    story.paragraph()


def tell_spellbook(book: Spellbook, story: Story) -> None:
    story.paragraph()
    story.say(book.caster, "heading")
    _tell_notes(book.spells, story)


def _tell_in_brief(sheet: Sheet, story: Story, troubles: list[str]) -> None:
    story.tell("sheet.arms", weapons=tuple(weapon.name for weapon in sheet.weapons))
    if ready := tuple(spell.name for spell in sheet.spells if not spell.spent):
        story.tell("sheet.ready", spells=ready)
    if troubles := troubles + [condition.name for condition in sheet.conditions]:
        story.say(english.capital(english.listed(troubles)) + ".", "danger")


def _tell_in_full(sheet: Sheet, story: Story, troubles: list[str]) -> None:
    if troubles:
        story.say(english.capital(english.listed(troubles)) + ".", "danger")
    story.paragraph()
    story.say(", ".join(f"{ability.upper()} {score:+}" for ability, score in sheet.abilities.items()) + ".")
    key = "sheet.progress" if sheet.next_level_at else "sheet.summit"
    story.tell(key, xp=sheet.xp, next=sheet.next_level_at, load=sheet.load)
    story.paragraph()
    for weapon in sheet.weapons:
        story.tell("sheet.weapon", name=weapon.name, to_hit=f"{weapon.to_hit:+}", damage=weapon.damage)
    if sheet.worn:
        story.tell("sheet.worn", things=sheet.worn)
    story.tell(f"tactic-{sheet.tactic}", who=sheet.name)
    if sheet.crafts:
        story.tell("sheet.crafts", crafts=tuple(story.word(f"craft.{craft}") for craft in sheet.crafts))
    _tell_notes((*sheet.talents, *sheet.spells, *sheet.conditions), story)


def _tell_notes(notes: tuple[Note, ...], story: Story) -> None:
    for note in notes:
        story.paragraph()
        story.tell("sheet.spent" if note.spent else "sheet.note", name=note.name, text=note.text)
    story.paragraph()
