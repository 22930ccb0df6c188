"""Sets traps, each with something in plain sight that foreshadows it."""

from collections.abc import Callable

from msgspec.structs import replace

from soloplunder.authoring.stocking.draft import Draft, Site
from soloplunder.authoring.stocking.stock import Trap, stock
from soloplunder.authoring.stocking.wording import mentions
from soloplunder.module.types.places import Secret
from soloplunder.module.types.rules import Rule, Trigger
from soloplunder.narration import english
from soloplunder.world.terms import Side

_SAVE = 7
_FLOOR_KEYWORDS = ("tap floor", "feel floor")


def harm(draft: Draft, sides: int = 4) -> str:
    """Damage that hurts a character of the level, and seldom kills one."""
    return f"{(draft.level + 1) // 2}d{sides}"


def on_floor(draft: Draft, site: Site, named: str = "") -> None:
    """`named` is an export's name for the trap. Without one, the trap is drawn."""
    kind = _kind(draft, "floor", named, lambda trap: trap.floor)
    if kind.tell not in site.prose:
        site.prose.append(kind.tell)
    middle = max(site.size) // 20 * 10
    secret = _secret(draft, kind, "cross", named)
    searches = (f"search {spot}" for spot in (*kind.spots, kind.sign) if spot)
    keywords = (*_FLOOR_KEYWORDS, *searches, f"look for {english.noun(secret.name.removesuffix(' trap'))}")
    key = site.add_secret(kind.name, replace(secret, at=middle, keywords=keywords))
    if kind.sign:
        look, unfound = (f"look at {kind.sign}",), (f"not found {site.id}.{key}",)
        site.rules[f"notice-{key}"] = Rule(keywords=look, when=unfound, text=kind.clue, reveal=(key,))
    draft.note("trap", site, trap=secret.name)


def on_lid(draft: Draft, site: Site, feature_id: str, named: str = "") -> None:
    kind = _kind(draft, "lid", named, lambda trap: trap.lid)
    feature = site.features[feature_id]
    description = f"{feature.description} {draft.wording.line('trapped-lid')}".strip()
    site.features[feature_id] = replace(feature, description=description, parts=("lid", "catch"))
    keywords = (f"feel {english.noun(feature.name)}", "lid", "catch")
    site.add_secret(
        kind.name, replace(_secret(draft, kind, "open", named), feature=feature_id, keywords=keywords)
    )


def on_door(draft: Draft, site: Site, side: Side, named: str, *, door: str) -> None:
    """`door` is what the door is called, or empty if it cannot be seen."""
    kind = _kind(draft, "door", named, lambda _: True)
    keywords = (f"feel {english.noun(door)}", *_FLOOR_KEYWORDS) if door else _FLOOR_KEYWORDS
    site.add_secret(kind.name, replace(_secret(draft, kind, "open", named), at=side, keywords=keywords))


def for_table(draft: Draft) -> str:
    """The id of a trap that a table can put in the party's way."""
    kind = _kind(draft, "wild", "", lambda trap: trap.wild)
    key = draft.ids.new(kind.name)
    draft.traps[key] = _secret(draft, kind, "cross", "")
    return key


def _kind(draft: Draft, deck: str, named: str, suits: Callable[[Trap], bool]) -> Trap:
    kinds = [trap for trap in stock().hazards.traps if suits(trap)]
    if named:
        return next((trap for trap in kinds if mentions(named, trap.cues)), kinds[-1])
    return draft.wording.draw(f"{deck} traps", kinds)


def _secret(draft: Draft, kind: Trap, trigger: Trigger, named: str) -> Secret:
    rule = Rule(
        on=trigger,
        chance="4-in-6" if trigger == "open" else None,
        save=kind.save,
        difficulty=_SAVE,
        damage=harm(draft, kind.dice) if kind.dice else None,
        status=kind.status,
        turns=kind.turns,
        text=kind.text,
    )
    clue = (kind.latch or kind.clue) if trigger == "open" else kind.clue
    return Secret(name=named or kind.name, clue=clue, reveal=kind.reveal, trap=rule)
