"""Chooses monsters from the bestiary, makes stand-ins for those it lacks, and scales both to the party."""

from functools import cache

from soloplunder.authoring.stocking.draft import Draft
from soloplunder.authoring.stocking.stock import stock
from soloplunder.authoring.stocking.wording import LONGEST_NAME, mentions, slug, words_of
from soloplunder.module import catalogue
from soloplunder.module.compiling.spelling import singulars
from soloplunder.module.notation import read_hit_dice
from soloplunder.module.types.creatures import Monster
from soloplunder.narration import english

_HP_A_DIE = 4.5
_MOST_IN_A_GROUP = 10
_DAMAGE_BY_HD = ("1d4", "1d6", "1d6", "1d8", "1d8", "1d10")
_MOST_WORDS = 6


def monster(draft: Draft, key: str) -> Monster:
    """For one that is `like` another, the other."""
    own = draft.monsters.get(key)
    if own is None:
        return catalogue.bestiary()[key]
    return catalogue.bestiary()[own.like] if own.like else own


def name_of(draft: Draft, key: str, *, plural: bool = False) -> str:
    kind = draft.monsters.get(key) or catalogue.bestiary()[key]
    return (kind.plural or english.plural(kind.name)) if plural else kind.name


def talks(kind: Monster) -> bool:
    return "person" in kind.tags or "humanoid" in kind.tags


def threat(kind: Monster) -> float:
    """Its hit dice, and more if it has worse than blows to give."""
    dice = read_hit_dice(kind.hd)
    tricks = (kind.spells, kind.regenerates, kind.harmed_only_by, "weapon" in kind.resist)
    is_special = any(tricks) or any(attack.status or attack.area or attack.effect for attack in kind.attacks)
    factor = stock().balance.threat["special_factor"] if is_special else 1
    return max(0.5, (dice.least + dice.most) / 2 / _HP_A_DIE) * factor


def allowance(draft: Draft, of: str, *, boss: bool = False) -> float:
    """The most threat that a "single" monster or a "group" may have."""
    numbers = stock().balance.threat
    usual = numbers[f"{of}_base"] + numbers[f"{of}_per_level"] * draft.level
    usual *= numbers["populated_factor"] if draft.populated else 1
    usual *= numbers["pointcrawl_factor"] if draft.style.scale == "region" else 1
    return usual * numbers["boss_factor"] if boss else usual


def number(draft: Draft, key: str, *, share: float = 1, boss: bool = False) -> int:
    """How many of a kind make up this share of a fair encounter."""
    fair = allowance(draft, "group", boss=boss) * share / threat(monster(draft, key))
    return max(1, min(_MOST_IN_A_GROUP, int(fair)))


def natives(draft: Draft, theme: str, *, boss: bool = False) -> list[str]:
    """The bestiary's kinds that suit a theme and the level, weakest first. If those are few, any theme's."""
    most = allowance(draft, "single", boss=boss)
    least = most / 2 if boss else most / 5
    fair = [
        (threat(kind), key, theme in kind.tags)
        for key, kind in catalogue.bestiary().items()
        if least <= threat(kind) <= most and not kind.harmed_only_by and key != "commoner"
    ]
    local = [key for _, key, is_local in sorted(fair) if is_local]
    enough = 1 if boss else 2
    return local if len(local) >= enough else [key for _, key, _ in sorted(fair)]


def named(draft: Draft, name: str, *, boss: bool = False) -> str:
    """The id of a monster by this name: the bestiary's, or a stand-in that the party can face."""
    name = " ".join(name.lower().split()[-_MOST_WORDS:])[-LONGEST_NAME:] or "creature"
    most = allowance(draft, "single", boss=boss)
    key = _nearest(name)
    model = catalogue.bestiary()[key] if key else None
    is_fair = model is not None and threat(model) <= most and not model.harmed_only_by
    if key and model and is_fair and model.name == name:
        return key
    own = slug(name)
    if boss:
        own = f"great-{own}"
    elif own in catalogue.bestiary():
        own = f"local-{own}"
    if own not in draft.monsters:
        hit_dice = int(most) if model or boss else max(1, int(most / 2))
        draft.monsters[own] = Monster(name=name, like=key) if is_fair else _stand_in(name, model, hit_dice)
    return own


def singular(name: str) -> str:
    """Such as "wolf" for "wolves"."""
    before, space, last = name.lower().rpartition(" ")
    guesses = [*singulars(last)][1:]
    known = [guess for guess in guesses if guess in _by_name()]
    fitting = known or [guess for guess in guesses if english.plural(guess) == last]
    return before + space + (fitting[0] if fitting else last)


def _stand_in(name: str, model: Monster | None, hit_dice: int) -> Monster:
    natures = stock().people.natures
    nature = next((nature for nature in natures if mentions(name, nature.cues)), natures[-1])
    is_undead = "undead" in nature.tags
    return Monster(
        name=name,
        description=model.description if model and model.name == name else nature.description,
        hd=str(hit_dice),
        ac=11 + min(hit_dice, 8) // 2,
        damage=_DAMAGE_BY_HD[min(hit_dice, len(_DAMAGE_BY_HD)) - 1],
        morale=model.morale if model else 7,
        tags=model.tags if model and not is_undead else nature.tags,
        doing=model.doing if model else nature.doing,
    )


def _nearest(name: str) -> str | None:
    """The kind that has the longest run of the name's words as its name, or failing that as an alias."""
    words = words_of(name)
    for length in range(len(words), 0, -1):
        runs = [" ".join(words[start : start + length]) for start in range(len(words) - length + 1)]
        if known := [run for run in reversed(runs) if run in _by_name()]:
            return _by_name()[min(known, key=lambda run: slug(run) not in catalogue.bestiary())]
    return None


@cache
def _by_name() -> dict[str, str]:
    kinds = catalogue.bestiary().items()
    aliases = {" ".join(words_of(alias)): key for key, kind in kinds for alias in kind.aliases}
    return aliases | {" ".join(words_of(kind.name)): key for key, kind in kinds}
