"""Gives the adventure its reason, its goal, the one who guards it, and its ending."""

from msgspec.structs import replace

from soloplunder.authoring.stocking import creatures, furnishing, inhabitants, treasure
from soloplunder.authoring.stocking.draft import Draft, Site
from soloplunder.authoring.stocking.stock import Quest, stock
from soloplunder.authoring.stocking.survey import bearing
from soloplunder.authoring.stocking.wording import mentions
from soloplunder.module.types.gear import Item
from soloplunder.module.types.people import Group
from soloplunder.module.types.rules import Ending, Rule

_ENDING = "success"
_PRIZE_WEIGHT = 10
_STORES = ("oil", "torch", "rations", "rope", "bandage", "healing-potion")


def for_export(draft: Draft, legend: str = "") -> Quest:
    """The quest for what an export's story names, or for the kind of hoard that it speaks of."""
    lines, quests = stock().lines, stock().quests
    if legend:
        prize = Quest(prize=legend, description=lines["legend"])
    else:
        hoards = [hoard for hoard in quests.hoards if mentions(draft.story, hoard.cues)]
        if not hoards:
            fetches = [quest for quest in quests.quests if quest.prize and "{owner}" not in quest.reason]
            return draft.random.choice(fetches)
        prize = hoards[0]
    return replace(prize, reason=lines["import-reason"], ending=lines["import-ending"])


def set_quest(draft: Draft, heart: Site) -> None:
    wording, known = draft.wording, draft.wording.known
    quest = draft.quest or draft.random.choice(stock().quests.quests)
    known.setdefault("place", _as_place(draft.title))
    known.update({role: wording.fill("{given}") for role in ("patron", "captive")})
    known["prize"] = wording.fill(quest.prize)
    guardian = None if heart.occupied else _add_guardian(draft, heart, is_wanted=quest.kind == "defeat")
    if quest.kind == "fetch":
        done = f"has {_add_prize(draft, heart, quest)}"
    elif quest.kind == "rescue":
        name = known["captive"]
        captive = Group(name=name, description=wording.line("captive"), reaction="friendly", state="captive")
        done = f"{draft.add_group(name, heart, captive)} at {draft.start.id}"
    else:
        done = f"{guardian} is beaten"
    if quest.kind != "fetch":
        furnishing.add_coffer(draft, heart, treasure.coins(treasure.gold(draft, "prize")))
    draft.goal = wording.line(f"goal-{quest.kind}")
    draft.rules["goal"] = Rule(on="leave", when=(done,), end=_ENDING, xp=treasure.gold(draft, "prize"))
    draft.endings[_ENDING] = Ending(
        title=wording.line(f"title-{quest.kind}"), text=wording.fill(quest.ending)
    )
    draft.story = f"{draft.story or _history(draft)}\n\n{wording.fill(quest.reason)}"
    draft.facts.append(draft.fact("prize", heart))
    _add_patron(draft, heart)


def _as_place(title: str) -> str:
    return f"the {title[4:] if title.lower().startswith('the ') else title}"


def _history(draft: Draft) -> str:
    quests, fill = stock().quests, draft.wording.fill
    foes = creatures.name_of(draft, draft.residents[0], plural=True)
    return fill(
        f"{draft.random.choice(quests.histories)} {draft.random.choice(quests.occupations)}", foes=foes
    )


def _add_guardian(draft: Draft, heart: Site, *, is_wanted: bool) -> str:
    """The story's monster, or one of the strongest that the theme has, with any followers that are fair."""
    kind = draft.boss or draft.random.choice(creatures.natives(draft, heart.theme or draft.theme, boss=True))
    boss = creatures.monster(draft, kind)
    members = [(kind, 1)]
    left = 1 - creatures.threat(boss) / creatures.allowance(draft, "group", boss=True)
    if draft.residents[0] != kind and left > 1 / 4:
        members.append(
            (draft.residents[0], creatures.number(draft, draft.residents[0], share=left, boss=True))
        )
    name = draft.wording.line("leader" if creatures.talks(boss) else "beast")
    draft.wording.known["boss"] = f"the {creatures.name_of(draft, kind)} called {name}"
    keys = {"description": draft.wording.line("wanted"), "reaction": "attacks"} if is_wanted else {}
    return inhabitants.add_band(draft, heart, members, **({"reaction": "hostile"} | keys))


def _add_prize(draft: Draft, heart: Site, quest: Quest) -> str:
    name, value = draft.wording.known["prize"], treasure.gold(draft, "prize")
    key = draft.add_item(Item(name=name, description=quest.description, value=value, weight=_PRIZE_WEIGHT))
    rest = draft.wording.draw("rests", stock().treasures.rests)
    heart.add_feature(replace(rest, at="centre" if heart.kind == "room" else None, items=(key,)))
    return key


def _add_patron(draft: Draft, heart: Site) -> None:
    wording = draft.wording
    way = wording.line("bearing", direction=bearing(draft.start.cell, heart.cell))
    patron = Group(
        name=wording.known["patron"],
        aliases=("patron",),
        description=wording.line("patron"),
        doing=wording.line("patron-doing"),
        reaction="friendly",
        knows=(way,),
        sells=_STORES,
    )
    draft.add_group(patron.name, draft.start, patron)
    draft.rumours.insert(0, way)
