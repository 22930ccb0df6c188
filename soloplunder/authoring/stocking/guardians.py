"""Sets a guardian over the goal, gives it a weakness, and makes every band defend its goods."""

from typing import NamedTuple

from msgspec.structs import replace

from soloplunder.authoring.stocking import creatures, furnishing, inhabitants
from soloplunder.authoring.stocking.draft import Draft, Site
from soloplunder.authoring.stocking.stock import stock
from soloplunder.module.types.gear import Item
from soloplunder.module.types.people import Group
from soloplunder.module.types.rules import NOWHERE, PARTY, Rule

UNGUARDED = "guardian-out-of-the-way"
_HARMLESS = ("beaten", "asleep", "captive", "friendly")
# A guardian that leaves less than this share of a fair fight has no followers.
_SHARE_FOR_FOLLOWERS = 1 / 4


class Guardian(NamedTuple):
    key: str
    site: Site


def add_guardian(draft: Draft, site: Site, bane_site: Site, *, steadfast: bool) -> Guardian:
    """The story's monster, or one of the strongest that the theme has. It is of no faction."""
    wording = draft.wording
    kind = draft.boss or draft.random.choice(creatures.natives(draft, site.theme or draft.theme, boss=True))
    talks = creatures.talks(creatures.monster(draft, kind))
    name = wording.line("leader" if talks else "beast")
    wording.known["guard"] = f"the {creatures.name_of(draft, kind)}"
    wording.known["boss"] = wording.line("boss", name=name)
    group = Group(
        aliases=(name,),
        description=wording.line("guardian"),
        reaction="hostile",
        steadfast=steadfast,
    )
    key = inhabitants.add_band(draft, site, _members(draft, kind), group)
    rules = {"bane": _bane(draft, key, bane_site)}
    if talks:
        terms = wording.line("no-terms" if steadfast else "terms")
        rules["terms"] = Rule(topics=wording.listed("terms-topics"), text=terms)
    draft.groups[key] = replace(draft.groups[key], faction=None, rules=rules)
    draft.note("guardian", site)
    _note_weaknesses(draft, site, kind)
    return Guardian(key, site)


def flag_when(draft: Draft, guardian: Guardian, fates: tuple[str, ...] = _HARMLESS) -> None:
    """Raises UNGUARDED when the party finds it gone from its post, or it meets one of these fates."""
    key, post = guardian.key, guardian.site.id
    causes = {"gone": (f"{PARTY} at {post}", f"not {key} at {post}")}
    for name, facts in (causes | {fate: (f"{key} is {fate}",) for fate in fates}).items():
        draft.rules[f"guardian-{name}"] = Rule(on="fact", when=facts, set=(UNGUARDED,))


def objection(draft: Draft, band: str, site: Site) -> Rule:
    """A rule, with no trigger yet, by which a band that is able to turns on the party."""
    watching = (f"{band} at {site.id}", *(f"not {band} is {fate}" for fate in _HARMLESS))
    return Rule(when=watching, text=draft.wording.line("caught"), reaction={band: "attacks"}, repeat=True)


def guard_goods(draft: Draft) -> None:
    """Whatever is kept in or on a fixture of a band's lair is the band's."""
    for band, site in draft.lairs.items():
        for key, feature in site.features.items():
            if feature.items:
                rule = replace(objection(draft, band, site), on="take")
                site.features[key] = replace(feature, rules=feature.rules | {f"guarded-by-{band}": rule})


def _members(draft: Draft, kind: str) -> list[tuple[str, int]]:
    followers = draft.residents[0]
    left = 1 - creatures.threat(creatures.monster(draft, kind)) / creatures.allowance(
        draft, "group", boss=True
    )
    if left <= _SHARE_FOR_FOLLOWERS:
        return [(kind, 1)]
    number = creatures.number(draft, followers, share=left, boss=True)
    return [(kind, number + 1)] if followers == kind else [(kind, 1), (followers, number)]


def _bane(draft: Draft, guardian: str, site: Site) -> Rule:
    """Hides the one thing that it cannot face, and gives the rule for showing it."""
    bane = draft.wording.filled(draft.random.choice(stock().openings.banes))
    item = draft.add_item(Item(name=bane.name, description=bane.description, tags=("gear",)))
    furnishing.hide(draft, site, [item])
    draft.wording.known["bane"] = bane.name
    draft.note("bane", site)
    return Rule(
        keywords=tuple(f"{verb} {bane.name}" for verb in bane.verbs),
        when=(f"has {item}",),
        text=bane.text,
        move={guardian: NOWHERE},
    )


def _note_weaknesses(draft: Draft, site: Site, kind: str) -> None:
    monster = creatures.monster(draft, kind)
    for harm in dict.fromkeys((*monster.fears, *monster.weak)):
        draft.note("weakness", site, harm=harm)
