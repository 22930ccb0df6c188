"""Makes a detail that invites an act, such as a bell cord, answer to it."""

from msgspec.structs import replace

from soloplunder.authoring.stocking.draft import Site
from soloplunder.authoring.stocking.stock import Lure, stock
from soloplunder.authoring.stocking.wording import slug
from soloplunder.module.types.rules import Rule


def answer_lures(site: Site) -> None:
    """A feature answers alike whether or not it hides something, so that its answer betrays nothing."""
    lures, prose = stock().lures, " ".join(site.prose)
    for words, lure in lures.prose.items():
        if words in prose:
            site.rules[f"try-{slug(words)}"] = _rule(lure)
    for key, feature in site.features.items():
        if not feature.rules and (answer := lures.features.get(feature.name.rpartition(" ")[2])):
            site.features[key] = replace(feature, rules={"try": _rule(answer)})


def _rule(lure: Lure) -> Rule:
    return Rule(keywords=tuple(lure.words.split(", ")), text=lure.text)
