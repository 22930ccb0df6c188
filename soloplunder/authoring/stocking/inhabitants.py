"""Moves people and monsters in: rival factions, beasts, strangers, and what wanders."""

from math import ceil

from msgspec.structs import replace

from soloplunder.authoring.stocking import creatures, treasure
from soloplunder.authoring.stocking.draft import Draft, Site
from soloplunder.authoring.stocking.stock import Stranger, stock
from soloplunder.module.types.characters import Member
from soloplunder.module.types.people import Faction, Group
from soloplunder.module.types.tables import RandomTable, Row

WANDERERS = "wanderers"
_KINDS_THAT_WANDER = 4


def choose_residents(draft: Draft) -> None:
    """Makes up the story's residents to two kinds, which talk if the theme has any that do."""
    natives = [key for key in creatures.natives(draft, draft.theme) if key not in draft.residents]
    draft.random.shuffle(natives)
    natives.sort(key=lambda key: not creatures.talks(creatures.monster(draft, key)))
    draft.residents += natives[: max(0, 2 - len(draft.residents))]


def populate(draft: Draft, sites: list[Site]) -> None:
    """The first residents hold the depths, and their rivals the part nearest the way in."""
    holders, rivals = draft.residents[0], draft.residents[-1]
    empty = [site for site in sites if site.kind != "passage" and not site.occupied]
    lairs = round(len(empty) * stock().balance.shares["lair"])
    # The first place is left quiet, for the party to find its feet.
    chosen = sorted(draft.random.sample(range(1, len(empty)), min(lairs, max(0, len(empty) - 1))))
    for turn, index in enumerate(chosen):
        site, theme = empty[index], empty[index].theme or draft.theme
        if turn % 3 == 2:
            kind = draft.wording.draw(f"{theme} natives", creatures.natives(draft, theme))
        else:
            kind = rivals if turn < len(chosen) // 2 else holders
        most = creatures.number(draft, kind)
        number = draft.random.randint(ceil(most / 2), most)
        # Beasts defend their lairs; those who talk take the party as their faction does.
        talks = creatures.talks(creatures.monster(draft, kind))
        add_band(draft, site, [(kind, number)], Group(reaction=None if talks else "hostile"))
    for site in empty:
        if not site.occupied and draft.happens("stranger"):
            add_stranger(draft, site, draft.wording.draw("strangers", stock().people.strangers))


def add_band(draft: Draft, site: Site, members: list[tuple[str, int]], group: Group) -> str:
    """Places `group` with so many of each kind. Those that talk have business, wants and a purse."""
    wording, people, leading = draft.wording, stock().people, members[0][0]
    leader, name = creatures.monster(draft, leading), creatures.name_of(draft, leading, plural=True)
    group = replace(group, members=tuple(f"{n} {kind}" if n > 1 else kind for kind, n in members))
    if creatures.talks(leader) and sum(number for _, number in members) > 1:
        group = replace(group, doing=wording.draw("doing", people.doing))
    elif leader.doing:
        group = replace(group, doing=wording.draw(f"{leading} doing", leader.doing))
    if creatures.talks(leader):
        want = wording.draw("wants", list(people.wants))
        purse = [] if draft.populated else treasure.coins(treasure.gold(draft, "trinket"))
        group = replace(group, wants=(want,), items=tuple(purse), faction=_faction(draft, leading))
        if not group.steadfast:
            draft.note("want", site, name=creatures.name_of(draft, leading), want=people.wants[want])
    key = draft.add_group(f"{site.id} {name}", site, group)
    draft.lairs[key] = site
    return key


def add_stranger(draft: Draft, site: Site, who: Stranger) -> str:
    recruit = None
    if who.calling:
        recruit = Member(
            name=draft.wording.fill("{given}"), calling=who.calling, level=max(1, draft.level - 1)
        )
    group = Group(
        name=who.name,
        description=who.description,
        doing=who.doing,
        reaction="friendly" if recruit else "indifferent",
        sells=who.sells,
        recruit=recruit,
    )
    return draft.add_group(who.name, site, group)


def wandering_rows(draft: Draft, theme: str) -> list[Row]:
    natives = creatures.natives(draft, theme)
    others = draft.random.sample(natives, min(len(natives), _KINDS_THAT_WANDER))
    kinds = list(dict.fromkeys([*draft.residents, *others]))[:_KINDS_THAT_WANDER]
    return [wandering_row(draft, kind) for kind in kinds]


def add_wanderers(draft: Draft) -> None:
    if WANDERERS not in draft.tables:
        draft.tables[WANDERERS] = RandomTable(rows=tuple(wandering_rows(draft, draft.theme)))


def wandering_row(draft: Draft, kind: str) -> Row:
    most = creatures.number(draft, kind, share=stock().balance.threat[f"wandering_{draft.style.scale}"])
    return Row(monster=kind, count=f"1d{most}" if most > 1 else "1")


def set_factions_at_odds(draft: Draft) -> None:
    """Also drops any that is left with no members."""
    manned = {group.faction for group in draft.groups.values()}
    draft.factions = {key: faction for key, faction in draft.factions.items() if key in manned}
    for key, faction in draft.factions.items():
        draft.factions[key] = replace(
            faction, enemies=tuple(other for other in draft.factions if other != key)
        )


def _faction(draft: Draft, kind: str) -> str | None:
    if kind not in draft.residents:
        return None
    key = f"{kind}-faction"
    if key not in draft.factions:
        name = draft.wording.fill(draft.wording.draw("factions", stock().people.faction_names))
        holds_the_place = kind == draft.residents[0]
        draft.factions[key] = Faction(name=name, reaction="hostile" if holds_the_place else "uncertain")
    return key
