"""Curiosities: features that do something when they are meddled with in the right way."""

import re

from msgspec.structs import replace

from soloplunder.authoring.stocking import knowledge, traps
from soloplunder.authoring.stocking.draft import Curio, Draft, Site
from soloplunder.authoring.stocking.stock import stock
from soloplunder.module.types.places import Feature
from soloplunder.narration import english


def add_drawn(draft: Draft, site: Site) -> None:
    thing = draft.wording.draw("oddities", stock().curios.things)
    if not site.has_like(thing.name):
        key = site.add_feature(Feature(name=thing.name, description=thing.description))
        draft.curios.append(Curio(site, key, thing.trigger))


def bring_to_life(draft: Draft) -> None:
    """Gives each its rule. This comes last, as some tell of what has been hidden elsewhere."""
    curios, wording, facts = stock().curios, draft.wording, knowledge.all_facts(draft)
    for curio in draft.curios:
        feature = curio.site.features[curio.feature]
        meddling = next(way for way in curios.triggers if re.search(way.cues, curio.trigger))
        if curio.effect:
            outcome = next(effect for effect in curios.effects if re.search(effect.cues, curio.effect))
        else:
            outcome = wording.draw("effects", [effect for effect in curios.effects if effect.own])
        rule = wording.filled(
            replace(outcome.rule, keywords=meddling.keywords, gp=outcome.rule.gp + meddling.gp),
            thing=english.noun(feature.name),
            fact=wording.draw("facts", facts),
            harm=traps.harm(draft),
            said=curio.effect,
            start=draft.start.id,
        )
        tell = meddling.tell if curio.effect else ""  # a drawn thing's own description has one
        curio.site.features[curio.feature] = replace(
            feature,
            description=f"{feature.description} {tell}".strip(),
            parts=(*feature.parts, *meddling.parts),
            rules={"meddle": rule},
        )
