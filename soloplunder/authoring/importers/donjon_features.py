"""Makes the sentences that donjon dresses a room with into features, curiosities and prose."""

import re
from typing import cast

from soloplunder.authoring.stocking.draft import Curio, Draft, Site
from soloplunder.authoring.stocking.wording import bare, sentence
from soloplunder.module.types.places import Feature
from soloplunder.world.terms import Side

_QUOTED_OR_BRACKETED = r'"[^"]*"|\([^()]*\)'
_SCRAWL = re.compile(
    r'Someone has scrawled (?:"(?P<words>.*)"|'
    r"(?P<drawing>.+?)(?= (?:on the|here|in \w+ on)\b|$))"
)
_MAGIC = re.compile(
    r"(?P<thing>An? (?:magical|enchanted) .+?) "
    r"(?:in|on) the (?:[\w-]+ (?:wall|(?:side |corner )?of the room)) "
    r"(?P<effect>.+?)(?: (?:to serve |of |to )?whomever (?P<trigger>.+))?"
)
_FIXTURE = re.compile(
    r"(?P<thing>.+?) (?:lies?|sits?|stands?|hangs?|rests?|covers?|lines?|grows?|runs?|flows?|descends"
    r"|ascends|falls|cuts|(?:is|are) (?:scattered|cut)|ha(?:s|ve) been carved)\b.*"
)
_QUALIFIER = re.compile(r" (?:with|filled|covered|lined|decorated|engraved)\b.*| of (?:an? |vile|ghoulish).*")
_SIDE = re.compile(r"\b(north|south)-(east|west)\b|\b(north|south|east|west|center)\b")


def add_features(draft: Draft, site: Site, text: str) -> None:
    for clause in _clauses(text):
        told = sentence(
            re.sub(r'("[^"]*")| ?\([^()]*\)', lambda match: match[1] or "", clause).strip() or clause
        )
        if told != sentence(clause):
            draft.remarks.append(f"{site.id}: the rule in brackets is not applied: {clause}")
        _add(draft, site, told, is_terrain=clause.endswith(")"))


def _clauses(text: str) -> list[str]:
    """Split at ", and" or at a comma before a capital, but never within quotation marks or brackets."""
    clauses, start = [], 0
    for match in re.finditer(rf"{_QUOTED_OR_BRACKETED}|(?P<comma>, (?:and |(?=[A-Z])))", text):
        if match["comma"]:
            clauses.append(text[start : match.start()])
            start = match.end()
    return [clause for clause in (*clauses, text[start:]) if clause.strip()]


def _add(draft: Draft, site: Site, told: str, *, is_terrain: bool) -> None:
    at = _side(re.sub(r'"[^"]*"', "", told))
    if scrawl := _SCRAWL.match(told):
        name = bare(scrawl["drawing"].rstrip(".")) if scrawl["drawing"] else "scrawl"
        aliases = ("writing", "graffiti")
        site.add_feature(
            Feature(name=name, at=at, aliases=aliases, description=told, inscription=scrawl["words"] or "")
        )
    elif magic := _MAGIC.fullmatch(told.removesuffix(".")):
        name = re.sub(r"^(?:magical|enchanted) ", "", _name(magic["thing"]))
        key = site.add_feature(Feature(name=name, at=at, description=sentence(magic["thing"])))
        draft.curios.append(Curio(site, key, magic["trigger"] or magic["effect"], magic["effect"]))
    elif (fixture := _FIXTURE.fullmatch(told)) and not told.startswith("The "):
        # "A forge and anvil" are two things.
        for thing in re.split(r"(?<!faded) and ", _name(fixture["thing"])):
            site.add_feature(Feature(name=bare(thing), at=at, description=told))
    elif is_terrain and told.count(" ") < 3:
        site.add_feature(Feature(name=_name(told.removesuffix("."))))
    elif told not in site.prose:
        site.prose.append(told)


def _name(subject: str) -> str:
    return bare(_QUALIFIER.sub("", subject))


def _side(text: str) -> Side | None:
    match = _SIDE.search(text)
    return cast(Side, "".join(match.groups("")).replace("center", "centre")) if match else None
