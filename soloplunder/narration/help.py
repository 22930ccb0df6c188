"""The pages of `help`, from data/help.toml."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache

import msgspec

from soloplunder import data
from soloplunder.narration.page import sentence, table
from soloplunder.world.text import Line, line

_CLOSE_ENOUGH = 0.8
_FILLER = frozenset({"a", "about", "an", "can", "do", "for", "how", "me", "my", "on", "the", "to", "with"})


class Topic(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    examples: tuple[tuple[str, str], ...]
    aliases: tuple[str, ...] = ()


class Manual(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    overview: Topic
    topics: dict[str, Topic]


@cache
def manual() -> Manual:
    return msgspec.convert(data.read("help"), Manual)


def help_page(asked: str, width: int, *, plain: bool) -> list[Line]:
    """The page that best answers `asked`; or the overview, if nothing is asked or nothing answers it."""
    if name := find_topic(asked):
        topic = manual().topics[name]
        return [
            line(name.capitalize(), "heading"),
            line(topic.text),
            *table(topic.examples, width, plain=plain),
        ]
    topics = sentence("help.topics", topics=", ".join(manual().topics))
    if _significant(asked):
        return [sentence("help.unknown"), topics]
    overview = manual().overview
    return [line(overview.text), *table(overview.examples, width, plain=plain), topics]


def find_topic(asked: str) -> str:
    index, wanted = _index(), _significant(asked)
    for word in (" ".join(wanted), *reversed(wanted)):
        if word in index:
            return index[word]
    near = (match for word in wanted for match in _near(word, list(index)))
    return index.get(next(near, ""), "")


def _significant(asked: str) -> list[str]:
    found = [word for word in re.findall(r"\w+", asked.casefold()[:100]) if word not in _FILLER]
    return [word for word in found if word != "i"] or found


def _near(word: str, known: Sequence[str]) -> list[str]:
    """Another form of the word, or what it may be a slip for."""
    forms = [other for other in known if min(len(word), len(other)) > 3 and _share_a_stem(word, other)]
    return forms or get_close_matches(word, known, 1, _CLOSE_ENOUGH)


def _share_a_stem(one: str, other: str) -> bool:
    return one.startswith(other.rstrip("e")) or other.startswith(one)


@cache
def _index() -> dict[str, str]:
    """The topic for each word. A topic's name outranks an alias, and an alias an example."""
    topics = manual().topics
    index = {name: name for name in topics}
    for name, topic in topics.items():
        index = dict.fromkeys(topic.aliases, name) | index
    for name, topic in topics.items():
        index = {order.split()[0].rstrip(","): name for order, _ in topic.examples} | index
    return index
