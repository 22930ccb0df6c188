"""Gives the adventure its story: a hook, the plot that goes with it, and the ways of winning."""

from msgspec.structs import replace

from soloplunder.authoring.stocking import creatures, furnishing, guardians, patron, steering, treasure
from soloplunder.authoring.stocking.draft import Draft, Site
from soloplunder.authoring.stocking.plots import PLOTS, SUCCESS, Goal, Stage
from soloplunder.authoring.stocking.stock import Hook, stock
from soloplunder.authoring.stocking.survey import Survey, concealed
from soloplunder.module.types.rules import Ending, Rule
from soloplunder.narration import english

_ROLES = ("patron", "missing", "sender", "receiver")


def set_quest(draft: Draft, reached: Survey) -> None:
    wording, hook = draft.wording, draft.hook or steering.choose_hook(draft)
    kind, heart = stock().plots[hook.kind], draft.goal_site
    _cast(draft, hook)
    early, middle, late = _waypoints(draft, reached)
    lair = _last_before(draft, reached) if kind.guarded_on_the_way else heart
    guardian = guardians.add_guardian(draft, lair, middle, steadfast=kind.steadfast)
    hook = wording.filled(replace(hook, prize="{prize}"))
    goal = PLOTS[hook.kind](draft, Stage(hook, guardian, early, late, heart))
    if hook.kind != "fetch":
        furnishing.add_coffer(draft, lair, treasure.coins(treasure.gold(draft, "prize")))
    draft.goal = wording.fill(
        kind.goal, target=hook.target, parts=english.listed([f"the {part}" for part in hook.parts])
    )
    draft.story = f"{draft.story or _history(draft)}\n\n{hook.reason}"
    draft.endings[SUCCESS] = Ending(title=hook.title, text=hook.ending)
    win = _add_wins(draft, goal)
    patron.add_start(draft, hook)
    patron.add_patron(draft, hook, goal, win)


def _cast(draft: Draft, hook: Hook) -> None:
    """Settles the names that every template of the story shares."""
    wording, known = draft.wording, draft.wording.known
    known.setdefault("place", f"the {draft.title.removeprefix('The ').partition(' of ')[0]}")
    known.update({role: wording.fill("{given}") for role in _ROLES})
    known["town"] = wording.fill("{locality}")
    known["foes"] = creatures.name_of(draft, draft.residents[0], plural=True)
    motif = steering.motif_of(draft)
    known["fine"] = draft.random.choice(motif.materials) if motif else wording.fill("{precious}")
    known["prize"] = draft.legend or wording.fill(hook.prize)


def _waypoints(draft: Draft, reached: Survey) -> list[Site]:
    """Three places spread along the way in, which need no secret to reach and are empty if they can be."""
    before, hidden = draft.sites[1 : draft.sites.index(draft.goal_site)], concealed(reached)
    plain = [site for site in before if site.kind != "passage" and site not in hidden]
    sites = [site for site in plain if not site.occupied] or plain or [draft.goal_site]
    return [sites[len(sites) * quarter // 4] for quarter in (1, 2, 3)]


def _last_before(draft: Draft, reached: Survey) -> Site:
    """The place that the goal is entered from, unless that is the start."""
    way_in = reached[draft.goal_site]
    return way_in.near if way_in and way_in.near is not draft.start else draft.goal_site


def _history(draft: Draft) -> str:
    openings, choose = stock().openings, draft.random.choice
    return draft.wording.fill(f"{choose(openings.histories)} {choose(openings.occupations)}")


def _add_wins(draft: Draft, goal: Goal) -> Rule | None:
    """Leaving wins with the goods in hand or lying at the start. Gives the winning rule, with no trigger."""
    if not any(goal):
        return None
    xp = treasure.gold(draft, "prize")
    held = (*goal.facts, *(f"has {item}" for item in goal.items))
    draft.rules["goal"] = Rule(on="leave", when=held, end=SUCCESS, xp=xp)
    if goal.items:
        left = tuple(f"{item} at {draft.start.id}" for item in goal.items)
        draft.rules["goal-delivered"] = Rule(on="leave", when=left, end=SUCCESS, xp=xp)
    return Rule(when=held, end=SUCCESS, xp=xp)
