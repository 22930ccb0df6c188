"""Completes items and monsters from their `stats` line and from what they are `like`."""

from collections.abc import Callable, Mapping

import msgspec

from soloplunder.module import catalogue
from soloplunder.module.compiling import Draft
from soloplunder.module.compiling.guesses import guesses
from soloplunder.module.compiling.problems import MisfitError, Problems
from soloplunder.module.compiling.stat_blocks import AC_PIVOT, UNARMOURED, read_stat_block, special_abilities
from soloplunder.module.limits import MAX_CHAIN

Stock = Callable[[], Mapping[str, msgspec.Struct]]

# Giving the first of a pair disowns an inherited second, which would otherwise override it.
_DISOWNS = (("damage", "attacks"), ("hd", "hp"), ("name", "plural"))
# With one of these, the author has seen to a monster's special abilities.
_SPECIAL_KEYS = frozenset(
    {"like", "attacks", "resist", "immune", "harmed_only_by", "regenerates", "spells", "traits", "last_gasp"}
)


def apply_likeness(draft: Draft, problems: Problems) -> None:
    monsters = draft.get("monsters", {})
    for key, monster in monsters.items():
        _doubt_armour(key, monster, problems)
        try:
            if monster.get("stats"):
                monsters[key] = _over(monster, read_stat_block(monster["stats"]))
                if _SPECIAL_KEYS.isdisjoint(monster):
                    _doubt_abilities(key, monsters[key], problems)
        except MisfitError as error:
            problems.misfit(error, ("monsters", key, "stats"))
    stocks: dict[str, Stock] = {"items": catalogue.gear, "monsters": catalogue.bestiary}
    for section, stock in stocks.items():
        stated = dict(draft.get(section, {}))
        for key in stated:
            try:
                draft[section][key] = _completed(key, stated, stock, MAX_CHAIN)
            except MisfitError as error:
                problems.misfit(error, (section, key, "like"))


def _doubt_armour(key: str, monster: Draft, problems: Problems) -> None:
    if (ac := monster.get("ac", UNARMOURED)) < UNARMOURED:
        message = f"ac ascends, so {ac} is easier to hit than someone with no armour, who has {UNARMOURED}"
        fix = f'for a descending AC {ac}, write ac = {AC_PIVOT - ac}; if you mean it, stats = "AAC {ac}"'
        problems.warn("descending-ac", ("monsters", key, "ac"), message, fix)


def _doubt_abilities(key: str, monster: Draft, problems: Problems) -> None:
    if special := special_abilities(monster["stats"]):
        known = (keys for start, keys in guesses().abilities.items() if start in special)
        keys = next(known, "attacks, immune or traits").replace("$damage", monster.get("damage", "1d6"))
        message = f'"{special}" is passed over: special abilities are not read from a stat block'
        problems.warn(
            "special-ability", ("monsters", key, "stats"), message, f"add {keys}, or take it out of the line"
        )


def _completed(key: str, stated: Draft, stock: Stock, links_left: int) -> Draft:
    own: Draft = stated[key]
    like = own.get("like")
    if like is None:
        return own
    if like != key and like in stated and links_left:
        base = _completed(like, stated, stock, links_left - 1)
    elif like in stock() and links_left:
        base = msgspec.to_builtins(stock()[like])
    else:
        message = f"following `like` leads in a circle, or through more than {MAX_CHAIN} others"
        raise MisfitError("circle", message, "make one of them stand on its own")
    # A thing with an id of its own is called by it, not by the name of what it is like.
    return _over(own, base if like == key else {k: v for k, v in base.items() if k not in ("name", "plural")})


def _over(own: Draft, base: Draft) -> Draft:
    disowned = {second for first, second in _DISOWNS if first in own}
    return {key: value for key, value in base.items() if key not in disowned} | own
