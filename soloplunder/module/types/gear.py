"""Things that can be carried."""

from typing import Annotated

from msgspec import Meta

from soloplunder.module.types.rules import Rule
from soloplunder.module.types.scalars import Count, Dice, Entity, ItemId, Modifier, SpellId, Turns


class Item(Entity, frozen=True, kw_only=True):
    """Treasure, gear, a weapon or a key. The bundled gear can be named without being defined."""

    name: str = ""
    """What one is called, with no article. Left out: made from its id."""
    plural: str = ""
    """What several are called, if adding an s will not do."""
    like: ItemId | None = None
    """Another item, which supplies every key left out here."""
    aliases: tuple[str, ...] = ()
    """Other names that it answers to."""
    description: str = ""
    """What a look at it shows."""
    inscription: str = ""
    """What `read` gives."""
    value: Annotated[float, Meta(ge=0, le=1_000_000)] = 0
    """Its worth in gold pieces. It counts as treasure unless it is tagged `gear`."""
    weight: Count = 1
    """Its load in coins, ten to the pound."""
    tags: tuple[str, ...] = ()
    """What rules and rulings go by: gear, coin, food, lockpicks, flammable, cursed, two-handed, missile..."""
    container: bool = False
    """Other things can be put in it."""
    burns: Turns = 0
    """Turns of light that one gives."""
    needs: ItemId | None = None
    """What it is useless without, as oil needs a lantern and a bow needs arrows."""
    damage: Dice | None = None
    """The harm that it does as a weapon."""
    range: Count = 0
    """How many feet it can be shot or thrown. Left out: 100 if it is tagged `missile`, 30 if `thrown`."""
    armour: Count = 0
    """What it adds to armour class when worn."""
    bonus: Modifier = 0
    """Its enchantment, added to attack and damage or to armour class."""
    spell: SpellId | None = None
    """The spell in a scroll or potion, which is used up with it."""
    rules: dict[str, Rule] = {}
    """Rules that apply while it is in sight or carried."""
