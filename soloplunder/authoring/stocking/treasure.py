"""Makes treasure to suit the level, and items for the goods that an export names."""

import re
from functools import cache

from soloplunder.authoring.stocking.draft import Draft
from soloplunder.authoring.stocking.stock import stock
from soloplunder.authoring.stocking.wording import LONGEST_NAME, mentions, words_of
from soloplunder.module import catalogue
from soloplunder.module.notation import read_lot
from soloplunder.module.types.gear import Item
from soloplunder.narration import english

_MOST_COINS = 200
_MOST_VALUE = 100_000
_MAGIC_GOLD_A_LEVEL = 120
# Dearer gear is never what a plain word such as "ring" means.
_PLAIN_GEAR = 50
# "A comb engraved with runes" is called a comb.
_ORNAMENT = re.compile(r" (?:\w+ed|set|sewn|inlaid|woven) (?:with|in) .*")


def gold(draft: Draft, kind: str) -> int:
    """About as much as balance.toml gives for this kind of find, in fives."""
    usual = stock().balance.gold[kind] * draft.level
    return max(5, round(usual * draft.random.uniform(0.5, 1.5) / 5) * 5)


def loot(draft: Draft) -> list[str]:
    """The lots of one find."""
    if draft.happens("magic"):
        return [draft.wording.draw("magic", _magic(draft.level))]
    if draft.random.randrange(3) == 0:
        return coins(gold(draft, "cache"))
    item = draft.wording.filled(draft.wording.draw("valuables", stock().treasures.valuables))
    valuable = Item(
        name=item.name, description=item.description, weight=item.weight, value=gold(draft, "cache")
    )
    return [draft.add_item(valuable)]


def supplies(draft: Draft) -> list[str]:
    return [draft.wording.draw("supplies", stock().treasures.supplies)]


def coins(worth: float) -> list[str]:
    """So many gold pieces' worth, in coin that can be carried."""
    coin = "gp" if worth <= _MOST_COINS else "pp"
    return [f"{max(1, round(min(worth, _MOST_VALUE) / catalogue.gear()[coin].value))} {coin}"]


def purse(counts: dict[str, int]) -> list[str]:
    """These numbers of each coin or, if they are too many to carry, their worth in better coin."""
    if sum(counts.values()) <= _MOST_COINS:
        return [f"{number} {coin}" for coin, number in counts.items() if number]
    return coins(sum(number * catalogue.gear()[coin].value for coin, number in counts.items()))


def goods(draft: Draft, name: str, *, value: float = 0, description: str = "") -> str:
    """The id of an item by this name: bundled gear, something that works like it, or else a valuable."""
    short = _ORNAMENT.sub("", name)[:LONGEST_NAME].strip() or "trinket"
    if short != name and not description:
        description = f"It is {english.a(name)}."
    known = _gear_by_name()
    plain = " ".join(words_of(short))
    same = known.get(plain) or known.get(plain.removesuffix("s"))
    if same and not description and not value:
        return same
    like = same or _works_like(short)
    item = Item(
        name=short,
        like=like,
        description=description,
        value=min(value, _MOST_VALUE) or (0 if like else gold(draft, "trinket")),
    )
    return draft.add_item(item)


def _works_like(name: str) -> str | None:
    """A rusty axe cuts as an axe does, but an ivory mirror is not for looking round corners."""
    key = _gear_by_name().get(english.noun(name))
    if key and (catalogue.gear()[key].damage or catalogue.gear()[key].armour):
        return key
    return next((key for key, cues in stock().treasures.likes.items() if mentions(name, cues)), None)


def told(draft: Draft, lots: list[str]) -> str:
    """What a reveal calls them. The narrator itself lists a find that has several of anything."""
    read = [read_lot(lot) for lot in lots]
    if not read or any(lot.amount.most > 1 for lot in read):
        return draft.wording.line("bundle" if read else "no-loot")
    return english.listed(
        [english.a((draft.items.get(lot.id) or catalogue.gear()[lot.id]).name) for lot in read]
    )


@cache
def _magic(level: int) -> list[str]:
    most = _MAGIC_GOLD_A_LEVEL * level
    return [
        key for key, item in catalogue.gear().items() if (item.spell or item.bonus) and item.value <= most
    ]


@cache
def _gear_by_name() -> dict[str, str]:
    """Where several kinds of gear share an alias, it means the first."""
    gear = list(catalogue.gear().items())[::-1]
    aliases = {alias: key for key, item in gear for alias in item.aliases if item.value <= _PLAIN_GEAR}
    return aliases | {name: key for key, item in gear for name in (item.name, key.replace("-", " "))}
