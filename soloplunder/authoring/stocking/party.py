"""Brings a party of the adventure's level, with light and food for the round trip."""

from math import ceil

from soloplunder.authoring.stocking.draft import Draft
from soloplunder.authoring.stocking.stock import stock
from soloplunder.authoring.stocking.wording import slug
from soloplunder.module import catalogue
from soloplunder.module.notation import read_lot
from soloplunder.module.types.characters import Member

_TURNS_A_DAY = 144
_SPARE_DAYS = 2
_SHARED = ("torch", "oil", "rations")
# The spare lantern is for when the first goes down with its bearer.
_ALWAYS = {"lantern": 1, "gp": 20, "torch": 4, "healing-potion": 2, "oil": 2}


def party(draft: Draft) -> dict[str, Member]:
    """Each keeps their class's kit, but light and food are reckoned for all and go to the least laden."""
    callings = stock().balance.party
    kits = [
        [lot for lot in catalogue.classes()[calling].kit if read_lot(lot).id not in _SHARED]
        for calling in callings
    ]
    members = {}
    for calling, kit, share in zip(callings, kits, _share_out(_needs(draft), kits), strict=True):
        name = draft.wording.fill("{given}")
        items = (*kit, *(f"{number} {key}" if number > 1 else key for key, number in share.items()))
        members[slug(name)] = Member(name=name, calling=calling, level=draft.level, items=items)
    return members


def _needs(draft: Draft) -> list[str]:
    """One id for each thing wanted, ordered so that light and food keep in step if some are left behind."""
    balance = stock().balance
    turns = len(draft.sites) * balance.supplies[f"turns_a_{draft.style.scale}"]
    flasks_a_day = 1 if draft.style.daylight else ceil(_TURNS_A_DAY / catalogue.gear()["oil"].burns)
    a_day = ["rations"] * len(balance.party) + ["oil"] * flasks_a_day
    always = [key for key, number in _ALWAYS.items() for _ in range(number)]
    return always + a_day * (turns // _TURNS_A_DAY + _SPARE_DAYS)


def _share_out(needs: list[str], kits: list[list[str]]) -> list[dict[str, int]]:
    gear = catalogue.gear()
    loads = [sum(lot.amount.most * gear[lot.id].weight for lot in map(read_lot, kit)) for kit in kits]
    shares: list[dict[str, int]] = [{} for _ in kits]
    for key in needs:
        # A spare is no use on the back of whoever has the first.
        bearer = min(range(len(kits)), key=lambda n: (key in kits[n], loads[n]))
        loads[bearer] += gear[key].weight
        if loads[bearer] > stock().balance.supplies["load"]:
            break
        shares[bearer][key] = shares[bearer].get(key, 0) + 1
    return shares
