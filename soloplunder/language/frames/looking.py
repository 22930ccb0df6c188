"""Looking, searching and handling: whether it takes a Turn, how it is done, and with what."""

from soloplunder.language.context import Context
from soloplunder.language.frames.spots import side_with, spots
from soloplunder.language.scope import Referent
from soloplunder.world.orders import Act, Manner, Order


def examine(context: Context) -> list[Order]:
    """LOOK is free and finds nothing; it becomes SEARCH once it says where, or for what."""
    tool = _instrument(context)
    manner = _manner(context)
    return [_order(context, spot, manner, tool) for spot in spots(context)]


def _order(context: Context, spot: Referent, manner: Manner, tool: str) -> Order:
    target = spot.target
    if context.verb.act == Act.LOOK and manner == "look" and _is_glance(context, spot):
        return context.order(Act.LOOK, target=target, part=spot.part, side=spot.side)
    position = spot.position or next(iter(context.verb.shows), "")
    if not target or (spot.thing.kind == "place" and position in ("top", "around")):
        position = ""
    return context.order(
        Act.SEARCH, target=target, part=spot.part, side=spot.side, position=position, manner=manner, tool=tool
    )


def _is_glance(context: Context, spot: Referent) -> bool:
    if "thorough" in context.clause.flags or any(mention.link == "for" for mention in context.mentions):
        return False
    if not spot.target:
        return not (spot.side and spot.position)
    if (
        "wh" in context.verb.traits and spot.position and not spot.thing.way
    ):  # What is on a table, or in a chest, is plain to see.
        is_container = not {"open", "shut"}.isdisjoint(spot.thing.states) or spot.thing.kind != "feature"
        return bool(context.linked("on", "about") or (context.linked("in") and is_container))
    if spot.thing.kind == "hero" or (spot.thing.kind == "item" and not spot.part):
        return spot.position not in ("under", "behind")
    if spot.thing.way:
        return spot.position in ("", "inside") and not (spot.position and spot.part)
    return not spot.position and not context.linked("over", "along", "between")


def _manner(context: Context) -> Manner:
    by_hand = (mention := context.linked("with")) and context.body_part(mention) == "feel"
    if context.verb.manner == "look" and (by_hand or "by-touch" in context.clause.flags):
        return "feel"
    return context.verb.manner


def _instrument(context: Context) -> str:
    """The tool, which may come as the object: "poke my pole up the flue"."""
    mentions = context.mentions
    if len(mentions) > 1 and not mentions[0].link and mentions[1].link not in ("", "for", "with", "from"):
        held = context.maybe(mentions[0], "carried")
        if held and context.scope.holder(held.thing) and "reach" in context.verb.traits:
            context.mentions = mentions[1:]
            return held.thing.id
    return "" if side_with(context) else context.tool()
