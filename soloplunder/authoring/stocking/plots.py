"""The kinds of quest. Each lays out its own people, things and rules, and says what counts as done."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from soloplunder.authoring.stocking import creatures, guardians, traps, treasure
from soloplunder.authoring.stocking.draft import Draft, Site
from soloplunder.authoring.stocking.guardians import UNGUARDED, Guardian
from soloplunder.authoring.stocking.stock import Hook, Kind, stock
from soloplunder.module.types.gear import Item
from soloplunder.module.types.people import Group
from soloplunder.module.types.places import Feature
from soloplunder.module.types.rules import NOWHERE, Ending, Rule

SUCCESS = "success"
_DONE = "deed-done"
_PRIZE_WEIGHT = 10


class Stage(NamedTuple):
    """What a plot has to work with. The hook's templates are filled."""

    hook: Hook
    guardian: Guardian
    early: Site
    late: Site
    heart: Site


class Goal(NamedTuple):
    facts: tuple[str, ...] = ()
    """What must hold for the party to go home and win."""
    items: tuple[str, ...] = ()
    """What it must bring the patron."""


def _fetch(draft: Draft, stage: Stage) -> Goal:
    prize = _item(draft, stage.hook, value=treasure.gold(draft, "prize"))
    _lay_out(draft, stage.heart, prize)
    return Goal(items=(prize,))


def _gather(draft: Draft, stage: Stage) -> Goal:
    hook, pieces = stage.hook, []
    for name, site in zip(hook.parts, (stage.early, stage.late, stage.heart), strict=True):
        pieces.append(_item(draft, replace(hook, prize=name)))
        _lay_out(draft, site, pieces[-1])
        draft.note("lead", site, thing=name)
    return Goal(items=tuple(pieces))


def _slay(draft: Draft, stage: Stage) -> Goal:
    """It is enough to drive it out, or to take it alive."""
    key = stage.guardian.key
    draft.groups[key] = replace(draft.groups[key], reaction="attacks")
    guardians.flag_when(draft, stage.guardian, ("beaten", "captive"))
    stage.heart.rules["finish"] = Rule(
        keywords=draft.wording.listed("finish-words"),
        when=(f"{key} is asleep", f"not {UNGUARDED}"),
        text=draft.wording.line("finish"),
        move={key: NOWHERE},
    )
    draft.rules["deed"] = Rule(on="fact", when=(UNGUARDED,), text=stage.hook.deed, set=(_DONE,))
    return Goal(facts=(_DONE,))


def _rescue(draft: Draft, stage: Stage) -> Goal:
    name = draft.wording.known["missing"]
    captive = Group(name=name, description=stage.hook.description, reaction="friendly", state="captive")
    key = draft.add_group(name, stage.heart, captive)
    alarm = guardians.objection(draft, stage.guardian.key, stage.heart)
    stage.heart.rules["alarm"] = replace(alarm, on="fact", when=(f"has {key}", *alarm.when), repeat=False)
    return Goal(facts=(f"{key} at {draft.start.id}",))


def _restore(draft: Draft, stage: Stage) -> Goal:
    hook, relic = stage.hook, _item(draft, stage.hook)
    draft.start.rules["entrust"] = Rule(on="enter", items=(relic,))
    keywords = draft.wording.listed("restore-words", target=hook.target)
    _add_deed(draft, stage, Rule(keywords=keywords, spend=(relic,), text=hook.deed, set=(_DONE,)))
    return Goal(facts=(_DONE,))


def _escape(draft: Draft, stage: Stage) -> Goal:
    """It ends at the far side, with no walk home."""
    hook = stage.hook
    keywords = tuple(f"{verb} {hook.target}" for verb in hook.verbs)
    _add_deed(draft, stage, Rule(keywords=keywords, text=hook.deed, end=SUCCESS))
    draft.rules["give-up"] = Rule(on="leave", end="stranded")
    line = draft.wording.line
    draft.endings["stranded"] = Ending(title=line("stranded-title"), text=line("stranded"), won=False)
    return Goal()


def _seal(draft: Draft, stage: Stage) -> Goal:
    """Three things to work in an order that is written down elsewhere. A slip hurts, and undoes the rest."""
    hook, line = stage.hook, draft.wording.line
    marks = draft.wording.fill("{marks}").split()
    order = draft.random.sample(marks, len(marks))
    flags = (*(f"{mark}-done" for mark in order[:-1]), _DONE)
    guardians.flag_when(draft, stage.guardian)
    for mark in marks:
        name, step = f"{mark} {hook.target}", order.index(mark)
        keywords = tuple(f"{verb} {name}" for verb in hook.verbs)
        right = Rule(keywords=keywords, when=(UNGUARDED, *flags[:step]), set=(flags[step],))
        if flags[step] == _DONE:
            right = replace(right, text=hook.deed)
        else:
            right = replace(right, text=line("step", thing=name), repeat=True)
        rules = {"right": right, "guarded": _not_yet(draft, keywords)}
        if step:
            rules["wrong"] = Rule(
                keywords=keywords,
                when=(UNGUARDED, f"not {flags[step - 1]}"),
                text=line("slip"),
                damage=traps.harm(draft),
                clear=flags[:-1],
                repeat=True,
            )
        stage.heart.add_feature(Feature(name=name, description=hook.description, rules=rules))
    verse = line("verse", first=order[0], second=order[1], third=order[2])
    tablet = Feature(name=line("tablet"), description=line("written", words=verse), inscription=verse)
    stage.late.add_feature(tablet)
    draft.note("lead", stage.late, thing=tablet.name)
    return Goal(facts=(_DONE,))


def _peace(draft: Draft, stage: Stage) -> Goal:
    """One chief has a pledge to send, and the other must be handed it."""
    hook, known, line = stage.hook, draft.wording.known, draft.wording.line
    pledge, subjects = _item(draft, hook), (*draft.wording.listed("peace-topics"), hook.prize)
    sending = Rule(topics=subjects, text=line("pledge-sent"), items=(pledge,))
    accepting = Rule(
        keywords=(f"give {hook.prize}", f"show {hook.prize}"),
        topics=subjects,
        when=(f"has {pledge}",),
        otherwise=line("pledge-wanted"),
        spend=(pledge,),
        text=hook.deed,
        set=(_DONE,),
    )
    chiefs = ((known["sender"], stage.early, sending), (known["receiver"], stage.heart, accepting))
    for (name, site, rule), kind in zip(chiefs, reversed(draft.residents[:2]), strict=True):
        chief = Group(
            name=name,
            aliases=("chief",),
            members=(kind if creatures.talks(creatures.monster(draft, kind)) else "bandit",),
            description=line("chief"),
            greeting=line("chief-greeting"),
            reaction="indifferent",
            steadfast=True,
            rules={"peace": rule},
        )
        draft.add_group(name, site, chief)
        draft.note("chief", site, name=name)
    return Goal(facts=(_DONE,))


def _fate(draft: Draft, stage: Stage) -> Goal:
    """Two traces on the way, and the answer at the end of it."""
    hook = stage.hook
    for site, account in zip((stage.early, stage.late), hook.parts, strict=True):
        trace = draft.wording.draw("traces", stock().openings.traces)
        description = draft.wording.line("written", words=account)
        site.add_feature(Feature(name=trace, description=description, inscription=account))
        draft.note("trace", site)
    proof = draft.add_item(Item(name=hook.prize, description=hook.deed, inscription=hook.deed))
    stage.heart.add_feature(Feature(name=hook.target, description=hook.description, items=(proof,)))
    return Goal(items=(proof,))


def _item(draft: Draft, hook: Hook, value: int = 0) -> str:
    return draft.add_item(
        Item(name=hook.prize, description=hook.description, value=value, weight=_PRIZE_WEIGHT)
    )


def _lay_out(draft: Draft, site: Site, item: str) -> None:
    rest = draft.wording.filled(draft.wording.draw("rests", stock().treasures.rests))
    site.add_feature(replace(rest, items=(item,)))


def _add_deed(draft: Draft, stage: Stage, deed: Rule) -> None:
    """The hook's target stands at the heart, and answers once the guardian is out of the way."""
    guardians.flag_when(draft, stage.guardian)
    rules = {"deed": replace(deed, when=(UNGUARDED,)), "guarded": _not_yet(draft, deed.keywords)}
    stage.heart.add_feature(Feature(name=stage.hook.target, description=stage.hook.sight, rules=rules))


def _not_yet(draft: Draft, keywords: tuple[str, ...]) -> Rule:
    return Rule(
        keywords=keywords, when=(f"not {UNGUARDED}",), text=draft.wording.line("not-yet"), repeat=True
    )


PLOTS: dict[Kind, Callable[[Draft, Stage], Goal]] = {
    "fetch": _fetch,
    "gather": _gather,
    "slay": _slay,
    "rescue": _rescue,
    "restore": _restore,
    "escape": _escape,
    "seal": _seal,
    "peace": _peace,
    "fate": _fate,
}
