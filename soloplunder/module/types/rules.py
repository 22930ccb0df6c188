"""The one rule shape. Traps, obstacles, puzzles, alarms, dialogue, deadlines and endings all use it."""

from typing import Literal

from soloplunder.module.types.scalars import (
    Ability,
    Chance,
    Count,
    Dice,
    Difficulty,
    EndingId,
    Entity,
    Fact,
    ItemId,
    ItemLot,
    Keyword,
    SecretId,
    StatusId,
    Turns,
)
from soloplunder.world.terms import Reaction

Trigger = Literal["enter", "cross", "leave", "open", "take", "touch", "use", "fight", "turn", "rest", "fact"]

PARTY = "party"
NOWHERE = "nowhere"


class Effects(Entity, frozen=True, kw_only=True):
    """What happens when a rule takes effect, or when its test fails."""

    text: str = ""
    """Told to the player, word for word."""
    set: tuple[str, ...] = ()
    """Flags to raise."""
    clear: tuple[str, ...] = ()
    """Flags to lower."""
    move: dict[str, str] = {}
    """Sends each group, item or `party` to a place. A group or item may also go to `party` or `nowhere`."""
    gp: int = 0
    """Gold that the party gains. A negative sum is a price, and the rule is refused if it cannot be paid."""
    items: tuple[ItemLot, ...] = ()
    """Items that the party gains."""
    spend: tuple[ItemLot, ...] = ()
    """Items that the party loses. The rule is refused if it lacks them."""
    reveal: tuple[SecretId, ...] = ()
    """Secrets that come to light."""
    reaction: dict[str, Reaction] = {}
    """The new reaction of each group or faction named."""
    damage: Dice | None = None
    """Harm to whoever set the rule off."""
    heal: Dice | None = None
    """Hit points that they regain."""
    status: StatusId | None = None
    """A condition that they suffer or enjoy, such as `poisoned`."""
    cure: StatusId | None = None
    """A condition that ends for them."""
    lasts: Turns = 0
    """How many Turns `status` lasts. Left out: as long as that condition usually does."""
    everyone: bool = False
    """Harm, healing, conditions and saves apply to the whole party."""
    xp: Count = 0
    """Experience, shared out on reaching safety."""
    turns: Turns = 0
    """Turns that it takes."""
    end: EndingId | None = None
    """Ends the expedition: `won`, `lost`, or one of the module's endings."""


class Rule(Effects, frozen=True, kw_only=True):
    """A trigger, a gate, perhaps a roll, and effects."""

    keywords: tuple[Keyword, ...] = ()
    """Trigger: phrases as a player might type them, such as "pull lever"."""
    topics: tuple[str, ...] = ()
    """Trigger, on a group: what it answers when asked about."""
    on: Trigger | None = None
    """Trigger: something that happens. On the module itself, `leave` is leaving the adventure."""
    when: tuple[Fact, ...] = ()
    """Facts that must all hold."""
    otherwise: str = ""
    """The refusal when they do not, which is also the player's hint."""
    chance: Chance | None = None
    """The odds that it fires. Left out: always, or for a trap 2-in-6."""
    repeat: bool = False
    """It can take effect more than once."""
    after: Turns = 0
    """Turns between the trigger and the effects."""
    test: Ability | None = None
    """A test that earns the effects."""
    save: Ability | None = None
    """A test that avoids the effects, all but `text`, flags and `turns`."""
    difficulty: Difficulty | None = None
    """What the test or save must reach on 2d6."""
    gear: tuple[ItemId, ...] = ()
    """Items that the party must carry to try it."""
    fail: Effects | None = None
    """What happens when `test` fails."""


class Ending(Entity, frozen=True, kw_only=True):
    """One way for the expedition to end."""

    title: str = ""
    """Its heading."""
    text: str = ""
    """The closing words."""
    won: bool = True
    """Whether it counts as a win."""


class Obstacle(Entity, frozen=True, kw_only=True):
    """Something in the way, which stops the party until it is overcome."""

    name: str
    """What it is called, with no article."""
    description: str = ""
    """Told when the party meets it."""
    aliases: tuple[str, ...] = ()
    """Other names that it answers to."""
    tags: tuple[str, ...] = ()
    """What rulings go by when the player tries something else: climbable, water, gap, heavy, flammable..."""
    approaches: dict[str, Rule] = {}
    """Rules with `keywords`. When one takes effect, the party is past."""
