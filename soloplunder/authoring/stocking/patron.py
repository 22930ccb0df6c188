"""Where the expedition starts, and the one who waits there to answer questions and hear how it went."""

from msgspec.structs import replace

from soloplunder.authoring.stocking.draft import Draft
from soloplunder.authoring.stocking.plots import Goal
from soloplunder.authoring.stocking.stock import Hook, stock
from soloplunder.authoring.stocking.survey import bearing
from soloplunder.authoring.stocking.wording import slug
from soloplunder.module.types.people import Group
from soloplunder.module.types.rules import Rule


def add_start(draft: Draft, hook: Hook) -> None:
    start = hook.start or draft.random.choice(stock().openings.starts)
    draft.start.name = start.name
    draft.start.prose.insert(0, start.description)


def add_patron(draft: Draft, hook: Hook, goal: Goal, win: Rule | None) -> None:
    wording = draft.wording
    rules = _ways_to_report(draft, hook, goal, win) if win else {}
    patron = Group(
        name=wording.known["patron"],
        aliases=("patron",),
        description=wording.line("patron"),
        doing=wording.fill("{waiting}"),
        reaction="friendly",
        sells=stock().balance.stores,
        rules=rules | _answers(draft, hook),
    )
    draft.add_group(patron.name, draft.start, patron)


def _answers(draft: Draft, hook: Hook) -> dict[str, Rule]:
    """The hook's own subjects, then those of its kind, then what any patron knows."""
    wording, heart = draft.wording, draft.goal_site
    values = {
        "room": f"the {heart.name}",
        "direction": bearing(draft.start.cell, heart.cell),
        "leads": " ".join(fact for kind in ("lead", "chief", "trace") for fact in draft.facts.get(kind, ())),
        "weakness": " ".join(draft.facts["bane"]),
        "target": hook.target,
        "parts": ", ".join(hook.parts),
        "look": hook.description,
    }
    rules: dict[str, Rule] = {}
    for subjects, answer in (hook.about | stock().plots[hook.kind].about | stock().openings.about).items():
        topics = tuple(topic.removeprefix("the ") for topic in wording.fill(subjects, **values).split(", "))
        text = wording.line("says", words=wording.fill(answer, **values))
        rules.setdefault(f"about-{slug(topics[0])}", Rule(topics=topics, text=text))
    return rules


def _ways_to_report(draft: Draft, hook: Hook, goal: Goal, win: Rule) -> dict[str, Rule]:
    """Once it is done, a word with the patron wins, and so does handing over what was asked for."""
    wording, names = draft.wording, [draft.items[item].name for item in goal.items]
    subjects = wording.fill(stock().plots[hook.kind].news, target=hook.target).split(", ")
    topics = (*wording.listed("news-topics"), *names, *(each.removeprefix("the ") for each in subjects))
    talking = wording.listed("report-words")
    report = replace(win, keywords=talking, topics=tuple(dict.fromkeys(topics)), text=wording.line("report"))
    rules = {"report": report}
    if names:
        keywords = tuple(words for name in names for words in wording.listed("hand-words", thing=name))
        refusal = wording.line("all-or-nothing") if len(names) > 1 else ""
        rules["hand-over"] = replace(win, keywords=keywords, otherwise=refusal, text=wording.line("handed"))
    return rules
