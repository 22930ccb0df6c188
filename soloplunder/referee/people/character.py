"""What a band is like: how it speaks, what it is doing and what it wants."""

from soloplunder.module import catalogue
from soloplunder.module.types.creatures import Monster
from soloplunder.module.types.people import Group
from soloplunder.referee import bands, stock
from soloplunder.referee.people import folk
from soloplunder.referee.table import Table
from soloplunder.world.events import Counted, Detail
from soloplunder.world.people_events import Speech

_UNWRITTEN = Group()


def written(table: Table, band_id: str) -> Group:
    """What the author says of it, which for a table's band is nothing."""
    return table.module.groups.get(band_id, _UNWRITTEN)


def members(table: Table, band_id: str) -> list[Monster]:
    return [table.monster(one.monster) for one in bands.standing(bands.get(table, band_id))]


def strength(table: Table, band_id: str) -> float:
    """The hit dice of those that stand, with a half for each of the smallest."""
    return sum(folk.hit_dice(monster) or 0.5 for monster in members(table, band_id))


def spokesman(table: Table, band_id: str) -> Monster:
    """The strongest that can speak or, if none can, the leader."""
    speakers = filter(folk.can_speak, members(table, band_id))
    return max(speakers, key=folk.hit_dice, default=None) or bands.leader(table, band_id)


def manner(table: Table, band_id: str) -> str:
    return written(table, band_id).manner or folk.nature(spokesman(table, band_id)).manner


def doing(table: Table, band_id: str) -> str:
    monster = spokesman(table, band_id)
    habits = monster.doing or folk.nature(monster).doing
    return bands.get(table, band_id).doing or table.dice.pick(habits, f"doing:{band_id}")


def wants(table: Table, band_id: str) -> tuple[str, ...]:
    return bands.wants(table, band_id) or folk.nature(spokesman(table, band_id)).wants


def is_wanted(table: Table, band_id: str, item_id: str) -> bool:
    kinds = {item_id, *table.item(item_id).tags, *(["treasure"] if stock.is_treasure(table, item_id) else [])}
    return not kinds.isdisjoint(wants(table, band_id))


def chief_want(table: Table, band_id: str) -> str | Counted:
    """The one that it talks about: the first that its author lists, or else any of its kind's."""
    wanted = wants(table, band_id) or ("coin",)
    want = wanted[0] if written(table, band_id).wants else table.dice.pick(wanted, f"want:{band_id}")
    is_item = want in table.module.items or (want in catalogue.gear() and want not in folk.folk().wanted)
    return stock.counted(table, want) if is_item else folk.folk().wanted.get(want, want.replace("-", " "))


def say(table: Table, band_id: str, line: str, /, *, memorable: bool = False, **details: Detail) -> None:
    everyone, speaker = members(table, band_id), spokesman(table, band_id)
    own_name = written(table, band_id).name if len(everyone) == 1 else ""
    table.emit(
        Speech(
            band=band_id,
            speaker=own_name or speaker.name,
            among_others=everyone.count(speaker) > 1,
            manner=manner(table, band_id),
            line=line,
            details=details,
            memorable=memorable,
        )
    )
