"""Orders: what a line was taken to mean, bound to things in the View."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct

from soloplunder.world.view import View

Position = Literal["", "around", "under", "behind", "inside", "top"]
Manner = Literal["look", "feel", "tap", "move", "press", "dig"]


class Act(StrEnum):
    """Where a comment is missing, the act takes at most a `target`."""

    # Free looks
    LOOK = auto()  # no target: the whole place
    READ = auto()
    SMELL = auto()
    EXITS = auto()
    INVENTORY = auto()  # target: one character's
    STATUS = auto()  # target: that character's sheet
    SPELLS = auto()
    TIME = auto()
    SCORE = auto()
    GESTURE = auto()  # verb: a harmless free act, such as sing, sit, wave or kiss

    # The Turn
    SEARCH = auto()  # target, part, position, manner; or side; or nothing for the whole place
    LISTEN = auto()
    UNLOCK = auto()  # verb "pick" if picking was asked for; tool: a key
    FORCE = auto()
    DISARM = auto()
    TEND = auto()
    WAIT = auto()  # count: Turns
    REST = auto()  # count: watches; verb "sleep" for the night

    # Standing orders; `off` ends one
    GUARD = auto()
    PROBE = auto()
    REST_WHEN_TIRED = auto()
    MARCH = auto()  # actors: the front of the marching order, or with `off` its rear; none: show it
    TACTIC = auto()  # text: melee, missile, defend or hold

    # Moving; each takes `hurry`
    GO = auto()  # target: a thing with a `way`; or text: a direction that has none
    GO_TO = auto()  # text and words: a place that is not in sight; bots give its id as text
    BACK = auto()
    ONWARD = auto()  # take up what was interrupted, or take the only way on
    LEAVE = auto()  # the adventure, at its start; elsewhere the room
    EXPLORE = auto()
    BYPASS = auto()  # target: the path to leave by, if one is named

    # Things
    OPEN = auto()
    CLOSE = auto()
    LOCK = auto()
    TAKE = auto()  # count
    DROP = auto()  # count
    PUT = auto()  # count, recipient: a container or feature
    GIVE = auto()  # count, recipient: a character or band, if one is named
    EQUIP = auto()
    UNEQUIP = auto()
    USE = auto()  # target: the thing used; recipient: what it is used on
    CONSUME = auto()  # eat or drink
    LIGHT = auto()  # a torch or lantern; setting fire to things is IMPROVISE "burn"
    DOUSE = auto()
    IMPROVISE = auto()  # verb, target, part, tool: any other physical act, which gets a ruling

    # Encounters
    HIDE = auto()
    FLEE = auto()  # tool: the distraction dropped; target: a way
    ATTACK = auto()  # one round; tool: a weapon; verb "shoot" or "throw" for missiles
    FIGHT = auto()
    DEFEND = auto()
    CAST = auto()  # text: the spell's id, or its words if nobody knows it; target
    TURN_UNDEAD = auto()
    SURRENDER = auto()
    SPARE = auto()

    # People and towns
    TALK = auto()  # text and words: what is said, if anything
    ASK_ABOUT = auto()  # target: who is asked; text and words: the topic
    BRIBE = auto()  # count: gold; tool: an item offered instead
    THREATEN = auto()
    HIRE = auto()
    DISMISS = auto()
    FREE = auto()
    BUY = auto()  # count, text and words: the goods; with no text, list them
    SELL = auto()  # count; with no target, all treasure
    LODGE = auto()
    RUMOURS = auto()
    NEW_PARTY = auto()

    # The oracle
    ASK = auto()  # text and words: the question; verb: the odds; target: a thing in sight that it names
    ROLL = auto()  # text: dice, or "on TABLE"
    INSPIRE = auto()  # text: the kind of prompt, if named
    WHY = auto()
    HINT = auto()
    BEHIND_SCREEN = auto()

    # Answers to the referee's questions
    YES = auto()
    NO = auto()

    # About the game, not in it
    MAP = auto()  # text: "all" for the whole of it
    JOURNAL = auto()  # text: "export" to write it out
    NOTE = auto()  # text, as typed
    RECAP = auto()
    HELP = auto()  # text: the topic
    OPTIONS = auto()  # "what can I do"
    BRIEF = auto()
    VERBOSE = auto()
    UNDO = auto()
    SAVE = auto()  # text: a checkpoint's name
    RESTORE = auto()  # text: a checkpoint's name
    RESTART = auto()
    QUIT = auto()


# Neighbouring clauses with these acts share one Turn, or one round, unless `then` parts them.
SHARE_A_TURN = frozenset({Act.SEARCH, Act.LISTEN, Act.UNLOCK, Act.FORCE, Act.DISARM, Act.TEND, Act.GUARD})
SHARE_A_ROUND = frozenset({Act.ATTACK, Act.FIGHT, Act.DEFEND, Act.CAST, Act.TURN_UNDEAD})


class Order(Struct, frozen=True, omit_defaults=True):
    """One act on at most one target. Lists and `all` become an Order for each thing."""

    act: Act
    target: str = ""
    """The id of a Thing in the View. Floor, walls, ceiling and nouns of the place's prose are its parts."""
    actors: tuple[str, ...] = ()
    """Ids of the characters named; none if the order names nobody."""
    part: str = ""
    """The part of the target that was named, in the singular: "mattress", "floor", "wall"."""
    position: Position = ""
    manner: Manner = "look"
    side: str = ""
    """A compass side of the place, or of the wall named."""
    tool: str = ""
    recipient: str = ""
    count: int = 0
    hurry: bool = False
    off: bool = False
    verb: str = ""
    """The lexicon's head word for the verb used: "pull", "climb", "burn"."""
    text: str = ""
    words: tuple[str, ...] = ()
    """The stems of the clause's meaningful words."""
    in_passing: bool = False
    """A search that comes of another act, and so is told only if it finds something."""
    sure: bool = False
    """The player has answered yes to the referee's question about this order."""


Matcher = Callable[[str, Order, View], bool]
"""Whether an order says what an author's keyword says."""

Stemmer = Callable[[str], tuple[str, ...]]
"""The stems of a text's meaningful words, as in `Order.words`."""
