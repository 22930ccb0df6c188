"""Shares out the true things that the stocker has noted, as rumours and as what inhabitants know."""

from itertools import chain, islice, zip_longest

from msgspec.structs import replace

from soloplunder.authoring.stocking import creatures
from soloplunder.authoring.stocking.draft import Draft

_MOST_RUMOURS = 10


def rumours(draft: Draft) -> tuple[str, ...]:
    """One of each kind before a second of any, and the kinds in no fixed order."""
    kinds = draft.random.sample(list(draft.facts.values()), len(draft.facts))
    return tuple(islice(filter(None, chain.from_iterable(zip_longest(*kinds))), _MOST_RUMOURS))


def all_facts(draft: Draft) -> list[str]:
    return list(chain.from_iterable(draft.facts.values()))


def tell_inhabitants(draft: Draft) -> None:
    """All who talk get something to tell."""
    facts = all_facts(draft)
    for key, group in draft.groups.items():
        leader = group.members[0].rpartition(" ")[2]
        if creatures.talks(creatures.monster(draft, leader)):
            draft.groups[key] = replace(group, knows=(draft.wording.draw("facts", facts),))
