"""Flags that are asked about but never set, or set but never asked about."""

from collections.abc import Iterator

from soloplunder.authoring.check.walking import Contents
from soloplunder.module.compiling.spelling import closest, suggestion
from soloplunder.module.diagnostics import Problem, Severity
from soloplunder.module.limits import MAX_ERRORS
from soloplunder.module.notation import GROUP_FATES
from soloplunder.module.types.adventure import Module
from soloplunder.module.types.rules import Effects
from soloplunder.world.terms import REACTIONS


def problems(contents: Contents) -> Iterator[Problem]:
    effects = list(contents.tables(Effects))
    raised = {flag: (*where, "set", n) for where, effect in effects for n, flag in enumerate(effect.set)}
    asked = [(where, fact) for where, fact in contents.facts() if fact.kind == "flag"]
    # Only a flag that something waits for is an error: `not` one that is never set simply holds.
    uses = [(where, fact.subject, not fact.negated) for where, fact in asked]
    uses += [
        ((*where, "clear", n), flag, False) for where, one in effects for n, flag in enumerate(one.clear)
    ]
    accounted = {fact.subject for _, fact in asked}
    for where, flag, awaited in [use for use in uses if use[1] not in raised][:MAX_ERRORS]:
        guess = closest(flag, raised)
        accounted.add(guess or flag)
        severity: Severity = "error" if awaited else "warning"
        fix = (
            suggestion(_fact_meant(flag, contents.module) or guess, ()) or f'give some rule set = ["{flag}"]'
        )
        yield Problem("flag-never-set", where, f'no rule sets the flag "{flag}"', fix, severity)
    for flag, where in raised.items():
        if flag not in accounted:
            fix = f'give something when = ["{flag}"], or do not set it'
            yield Problem("unused", where, f'nothing asks about the flag "{flag}"', fix, "warning")


def _fact_meant(flag: str, module: Module) -> str | None:
    """The fact that "ogre-dead" or "has-idol" was written for."""
    first, _, rest = flag.partition("-")
    subject, _, last = flag.rpartition("-")
    if last in (*REACTIONS, *GROUP_FATES) and (subject in module.groups or subject in module.factions):
        return f"{subject} is {last}"
    if flag.startswith("!"):
        return f"not {flag[1:]}"
    if first in ("in", "at") and (rest in module.rooms or rest in module.regions):
        return f"party at {rest}"
    if first == "has" and rest in module.items:
        return f"has {rest}"
    return f"has {flag}" if flag in module.items else None
