"""The kinds of string and number that a module holds.

The marks tell the loader how to tidy a spelling, and what an id must name. In a loaded Module every
notation is in its one spelling and every reference is whole: a secret or feature is `PLACE.ID`.
"""

from enum import Enum
from typing import Annotated, Literal

from msgspec import Meta, Struct


class Entity(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Anything that an author writes as a TOML table. A field's docstring is its manual entry."""


class Notation(Enum):
    DICE = "dice"
    CHANCE = "chance"
    RANGE = "range"
    HIT_DICE = "hit dice"
    FACT = "fact"
    KEYWORD = "keyword"
    ITEM_LOT = "item lot"
    MONSTER_LOT = "monster lot"


class Refers(Enum):
    PLACE = "place"
    FEATURE = "feature"
    SECRET = "secret"
    ITEM = "item"
    MONSTER = "monster"
    GROUP = "group"
    FACTION = "faction"
    TABLE = "table"
    ZONE = "zone"
    TRAP = "trap"
    OBSTACLE = "obstacle"
    ENDING = "ending"
    CLASS = "class"
    SPELL = "spell"
    THEME = "theme"
    STATUS = "status"


Dice = Annotated[str, Notation.DICE]
Chance = Annotated[str, Notation.CHANCE]
Range = Annotated[str, Notation.RANGE]
HitDice = Annotated[str, Notation.HIT_DICE]
Fact = Annotated[str, Notation.FACT]
Keyword = Annotated[str, Notation.KEYWORD]
ItemLot = Annotated[str, Notation.ITEM_LOT]
MonsterLot = Annotated[str, Notation.MONSTER_LOT]

PlaceId = Annotated[str, Refers.PLACE]
FeatureId = Annotated[str, Refers.FEATURE]
SecretId = Annotated[str, Refers.SECRET]
ItemId = Annotated[str, Refers.ITEM]
MonsterId = Annotated[str, Refers.MONSTER]
GroupId = Annotated[str, Refers.GROUP]
FactionId = Annotated[str, Refers.FACTION]
TableId = Annotated[str, Refers.TABLE]
ZoneId = Annotated[str, Refers.ZONE]
TrapId = Annotated[str, Refers.TRAP]
ObstacleId = Annotated[str, Refers.OBSTACLE]
EndingId = Annotated[str, Refers.ENDING]
ClassId = Annotated[str, Refers.CLASS]
SpellId = Annotated[str, Refers.SPELL]
ThemeId = Annotated[str, Refers.THEME]
StatusId = Annotated[str, Refers.STATUS]

Feet = Annotated[int, Meta(ge=1, le=10_000)]
Offset = Annotated[int, Meta(ge=0, le=10_000)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Turns = Annotated[int, Meta(ge=0, le=10_000)]
Watches = Annotated[int, Meta(ge=1, le=100)]
Difficulty = Annotated[int, Meta(ge=2, le=20)]
Modifier = Annotated[int, Meta(ge=-5, le=10)]
Stage = Annotated[int, Meta(ge=0, le=2)]

Ability = Literal["str", "dex", "wil"]
