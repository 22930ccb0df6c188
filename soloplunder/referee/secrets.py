"""What is hidden, and the one way that any of it comes to be known."""

from soloplunder.module.types.places import Exit, Secret
from soloplunder.referee import stock, ways
from soloplunder.referee.table import Table
from soloplunder.world.events import Found
from soloplunder.world.records.places import Known
from soloplunder.world.terms import Depth

_DEPTHS = ("", "clue", "partial", "reveal")


def get(table: Table, secret_id: str) -> Secret:
    place_id, _, local_id = secret_id.partition(".")
    return table.module.place(place_id).secrets[local_id]


def in_place(table: Table, place_id: str) -> dict[str, Secret]:
    """By whole id, in the module's order."""
    if place_id in table.module.paths:
        return {}
    return {f"{place_id}.{key}": secret for key, secret in table.module.place(place_id).secrets.items()}


def depth(table: Table, secret_id: str) -> str:
    """How much is known of it: nothing (""), `clue`, `partial` or `reveal`."""
    return table.state.get(Known, secret_id).depth


def still_hidden(table: Table, place_id: str = "") -> dict[str, Secret]:
    """What a search here, or there, could add to. Not a door that was found from its other side."""
    place_id = place_id or table.here
    hidden = {
        key: secret for key, secret in in_place(table, place_id).items() if depth(table, key) != "reveal"
    }
    if hidden:
        for route in ways.visible(table, place_id):
            if (
                isinstance(route.spec, Exit)
                and route.spec.secret
                and not get(table, route.spec.secret).reveal
            ):
                hidden.pop(route.spec.secret, None)
    return hidden


def is_told_of(secret: Secret) -> bool:
    """The far side of a secret door is a secret too, but has no words of its own and is no second thing."""
    return bool(secret.reveal or secret.items or secret.trap)


def is_armed(table: Table, secret_id: str, secret: Secret) -> bool:
    known = table.state.get(Known, secret_id)
    return secret.trap is not None and not known.disarmed and (secret.trap.repeat or not known.sprung)


def told(secret: Secret, known: str) -> str:
    """The author's words for that much knowledge of it."""
    return {"clue": secret.clue, "partial": secret.partial}.get(known, secret.reveal)


def disclose(table: Table, secret_id: str, new_depth: Depth, finder: str = "") -> None:
    """`finder` is a name. Nothing is told twice, and what is revealed elsewhere is not told at all."""
    if _DEPTHS.index(new_depth) <= _DEPTHS.index(depth(table, secret_id)):
        return
    place_id, _, local_id = secret_id.partition(".")
    ways_before = ways.visible(table, place_id)
    table.state.edit(Known, secret_id, depth=new_depth)
    if place_id != table.here:
        return
    secret = get(table, secret_id)
    revealed = new_depth == "reveal"
    opened = [route for route in ways.visible(table, place_id) if route not in ways_before]
    table.emit(
        Found(
            depth=new_depth,
            secret=local_id,
            text=told(secret, new_depth),
            finder=finder,
            where=whereabouts(table, secret),
            is_trap=revealed and secret.trap is not None,
            items=stock.all_counted(table, stock.held(table, f"?{secret_id}")) if revealed else (),
            ways=tuple(
                route.direction if isinstance(route.spec, Exit) else ways.name(route) for route in opened
            ),
        )
    )


def whereabouts(table: Table, secret: Secret) -> str:
    """The name of the feature that hides it, or its compass side."""
    if secret.feature:
        place_id, _, feature_id = secret.feature.partition(".")
        return table.module.place(place_id).features[feature_id].name
    return secret.at if isinstance(secret.at, str) else ""
