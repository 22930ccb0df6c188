"""The look behind the screen: what the party missed, on request."""

from soloplunder.module.types.places import Secret
from soloplunder.referee import secrets, stock
from soloplunder.referee.table import Table
from soloplunder.world.orders import Order
from soloplunder.world.records.expedition import Outcome
from soloplunder.world.records.places import Known, Visit
from soloplunder.world.refusal import QuestionError

_MOST_SECRETS = 8
_MOST_NAMES = 6


def look_behind(table: Table, order: Order) -> None:
    if not (table.ended or order.sure):
        raise QuestionError(order, "screen-spoils")
    places = [*table.module.rooms, *table.module.regions]
    unseen = [place for place in places if not table.state.get(Visit, place).number]
    table.tell("screen-lifted")
    _missed_secrets(table, places)
    if unseen:
        names = tuple(dict.fromkeys(map(table.place_name, unseen[:_MOST_NAMES])))
        more = len(unseen) - len(names)
        table.tell("screen-places-more" if more else "screen-places", places=names, more=more)
    reached = table.state.get(Outcome).ending
    others = [each.title for key, each in table.module.endings.items() if each.title and key != reached]
    if others:
        table.tell("screen-endings", endings=tuple(f'"{title}"' for title in others[:_MOST_NAMES]))


def _missed_secrets(table: Table, places: list[str]) -> None:
    """Those that the party walked past come first, and the richest of them."""
    hidden = {key: each for place in places for key, each in secrets.in_place(table, place).items()}
    hidden = {key: each for key, each in hidden.items() if secrets.is_told_of(each)}
    missed = [key for key in hidden if table.state.get(Known, key).depth != "reveal"]
    if hidden:
        table.tell("screen-secrets", found=len(hidden) - len(missed), total=len(hidden))
    missed.sort(
        key=lambda key: (not table.state.get(Visit, key.partition(".")[0]).number, -_worth(table, key))
    )
    for key in missed[:_MOST_SECRETS]:
        _show(table, key, hidden[key])
    if missed[_MOST_SECRETS:]:
        table.tell("screen-more-secrets", more=len(missed) - _MOST_SECRETS)


def _show(table: Table, secret_id: str, secret: Secret) -> None:
    place, spot = table.place_name(secret_id.partition(".")[0]), secrets.whereabouts(table, secret)
    where = f"{place}, {spot}" if spot else place
    if secret.reveal:
        table.tell("screen-secret", where=where, text=secret.reveal)
    elif secret.trap:
        table.tell("screen-trap", where=where)
    else:
        table.tell(
            "screen-cache", where=where, what=stock.all_counted(table, stock.held(table, f"?{secret_id}"))
        )


def _worth(table: Table, secret_id: str) -> float:
    return stock.treasure_value(table, stock.held(table, f"?{secret_id}"))
