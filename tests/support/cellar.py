"""A hand-built View for testing the parser, and a short notation for what a line comes to."""

from msgspec.structs import replace

from soloplunder.language.binder import bind
from soloplunder.language.reader import read
from soloplunder.world.conversation import Conversation
from soloplunder.world.view import Hero, LightLeft, Meeting, Scene, Thing, View, Way


def feature(key, name, at="", **fields):
    return Thing(f"cellar.{key}", "feature", name, key, at=at, **fields)


def item(holder, key, name="", **fields):
    return Thing(f"{holder}/{key}", "item", name or key, key, on=holder, **fields)


def way(direction, name, states=(), **fields):
    return Thing(f"cellar>{direction}", "exit", name, direction, states=states, way=Way(direction, **fields))


PARTY = (
    Hero("brann", "Brann", "fighter", 1, 8, 8, "up", 90),
    Hero(
        "isolde", "Isolde Vane", "magic-user", 1, 4, 4, "up", 120, spells=("sleep", "magic-missile", "light")
    ),
    Hero("pip", "Pip", "thief", 1, 4, 4, "up", 120),
)
KIT = (
    item("@brann", "sword", states=("equipped",)),
    item("@brann", "torch", count=3),
    item("@brann", "rope", "coil of rope"),
    item("@brann", "pole", "ten-foot pole"),
    item("@brann", "spikes", "iron spike", count=6),
    item("@isolde", "potion", "potion of healing"),
    item("@isolde", "rations", "ration", count=4),
    item("@isolde", "oil", "flask of oil"),
    item("@isolde", "gem", "green gem"),
    item("@pip", "bow", "short bow"),
    item("@pip", "dagger"),
    item("@pip", "torch"),
    item("@pip", "key", "brass key"),
    item("@pip", "chalk"),
)
FURNITURE = (
    feature("altar", "cracked altar", "north", description="Black basalt, with a channel cut for blood."),
    feature("idol", "squat idol", on="cellar.altar", parts=("socket",)),
    feature("banner", "rotted banner", "east", description="A heron on a field of blue."),
    feature("cot", "narrow cot", "west", parts=("mattress",)),
    feature("crate", "pine crate", "south", states=("shut",)),
    feature("urn", "clay urn", "south"),
    feature("forge", "cold forge", "west", parts=("chimney",)),
    feature("mat", "rush mat", "centre"),
    feature("lever", "rusty lever", "east"),
    feature("gong", "bronze gong", "north"),
    feature("well", "dry well", "centre"),
    feature("shelves", "sagging shelves", "east", parts=("jars",)),
    Thing("cellar~cobwebs", "dressing", "cobwebs", sentence="Cobwebs hang in swags from a hook."),
    Thing("?cellar.deed", "find", "", "deed", "A tag of ribbon shows below the crate.", on="cellar.crate"),
    item("cellar", "candle", "tallow candle"),
    item("cellar", "book", "red book"),
    item("cellar", "coins", "silver coin", count=30),
    way("north", "oak door", ("shut", "locked")),
    way("east", "iron door", ("shut",)),
    way("up", "stairs", to="yard", to_name="Stable Yard", came_by=True),
)
KOBOLDS = Thing("&kobolds", "band", "kobold", "kobolds", count=4)
FERRYMAN = Thing("&ferryman", "band", "ferryman", "ferryman", sentence="bailing his punt")
CHASM = Thing("!chasm", "obstacle", "yawning chasm", "chasm")


def view_of(*things, party=PARTY, **fields):
    place = Thing(
        "cellar", "place", "Smugglers' Cellar", description="Brine has left a tidemark on the bricks."
    )
    heroes = [Thing(f"@{hero.id}", "hero", hero.name, hero.id) for hero in party]
    named = {thing.id: thing for thing in (place, *things, *heroes, *KIT)}
    scene = Scene("cellar", "room", place.name, things=things)
    return View("Test", 1, 0, 1, 540, scene, party, named, LightLeft(), **fields)


def set_in(view, **fields):
    return replace(view, scene=replace(view.scene, **fields))


CELLAR = view_of(*FURNITURE)
NAMESAKES = tuple(replace(PARTY[0], id=name.lower(), name=name) for name in ("Will", "Mark", "Jack"))
VIEWS = {
    "cellar": CELLAR,
    "asking": replace(CELLAR, asking=True),
    "meeting": view_of(*FURNITURE, KOBOLDS, meeting=Meeting(KOBOLDS.id, "hostile", "alerted", 30)),
    "ferry": view_of(
        FERRYMAN,
        feature("bell", "ship's bell"),
        Thing("cellar~slabs", "dressing", "slick floor", sentence="Rope lies about on the slick floor."),
        Thing("cellar~tow", "dressing", "frayed rope"),
        Thing("stair", "path", "winding stair", way=Way("")),
    ),
    "quay": set_in(
        view_of(FERRYMAN, way("west", "shop door"), way("east", "arch", hint="Someone is singing.")),
        safe=True,
    ),
    "region": set_in(view_of(Thing("ledge", "path", "narrow ledge", way=Way(""))), kind="region"),
    "namesakes": view_of(*FURNITURE, party=(*PARTY, *NAMESAKES)),
    "chasm": view_of(
        CHASM,
        feature("stalagmite", "stout stalagmite"),
        Thing("ledge", "path", "narrow ledge", way=Way("")),
        Thing("crawl", "path", "wet crawl", way=Way("", "mouth", "Sea Mouth", came_by=True)),
        obstacle=CHASM.id,
    ),
}


class Talker:
    """Reads and binds lines as the Game does, against a View that never changes."""

    def __init__(self, view=CELLAR):
        self.view = view
        self.conversation = Conversation()

    def say(self, line):
        """Such as "search cot under feel + listen; go >north": `+` shares a Turn."""
        self.reading = reading = read(line, self.view, self.conversation)
        self.conversation, self.misreading, self.orders = reading.conversation, reading.misreading, []
        batches = []
        for batch in reading.batches:
            batches.append([])
            for clause in batch:
                binding = bind(clause, self.view, self.conversation)
                self.conversation, self.misreading = binding.conversation, binding.misreading
                self.orders += binding.orders
                batches[-1] += map(brief, binding.orders)
                if self.misreading:
                    break
            if self.misreading:
                break
        told = [" + ".join(batch) for batch in batches if batch]
        return "; ".join([*told, f"!{self.misreading.error}"] if self.misreading else told)


def _short(thing):
    return (
        thing.rpartition("/")[2].replace("cellar.", "").removeprefix("cellar").replace("?", "find:")
        or "place"
    )


def brief(order):
    telling_verb = order.act in ("improvise", "gesture", "ask") or order.verb in (
        "pick",
        "sleep",
        "shoot",
        "throw",
    )
    fields = [
        f"{','.join(order.actors)}:" if order.actors else "",
        order.act.value,
        f"({order.verb})" if telling_verb else "",
        _short(order.target) if order.target else "",
        f".{order.part}" if order.part else "",
        order.side,
        order.position,
        order.manner if order.manner != "look" else "",
        f"with {_short(order.tool)}" if order.tool else "",
        f"to {_short(order.recipient)}" if order.recipient else "",
        f"x{order.count}" if order.count else "",
        f"'{order.text}'" if order.text else "",
        "hurry" if order.hurry else "",
        "off" if order.off else "",
    ]
    return " ".join(filter(None, fields)).replace(" .", ".").replace(" (", "(")
