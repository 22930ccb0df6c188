"""What lies about in a place, what has been found there, and what has happened there."""

from collections.abc import Sequence

from soloplunder.narration import english
from soloplunder.narration.searching import whereabouts
from soloplunder.narration.story import Story
from soloplunder.world import themes
from soloplunder.world.events import Counted
from soloplunder.world.view import Mark, Scene, Thing

_EXPLORED = 2
_MOST_MARKS_TOLD = 3


def items_on(holder_id: str, things: Sequence[Thing]) -> tuple[Counted, ...]:
    held = [thing for thing in things if thing.kind == "item" and thing.on == holder_id]
    return tuple([Counted(item.name, item.count, item.plural) for item in held])


def tell_items(scene: Scene, story: Story) -> None:
    holders = {thing.on for thing in scene.things if thing.kind == "item"}
    if scene.id in holders:
        indoors = scene.kind == "room" and not themes.load(scene.theme, scene.kind).open_air
        story.tell("items.floor" if indoors else "items.ground", what=items_on(scene.id, scene.things))
    for holder in scene.things:
        if holder.id in holders:
            _tell_items_of(holder, items_on(holder.id, scene.things), story)


def _tell_items_of(holder: Thing, items: tuple[Counted, ...], story: Story) -> None:
    if holder.kind == "find":
        story.tell("items.found", what=items)
    elif holder.kind == "band":
        story.tell("items.carried", what=items, thing=Counted(holder.name, holder.count, holder.plural))
    elif "open" in holder.states or holder.kind == "item":
        story.tell("items.inside", what=items, thing=holder.name)
    else:
        story.tell("items.on", what=items, thing=holder.name)


def tell_held(holder: Thing, holds: Sequence[Thing], story: Story) -> None:
    """What a look at one thing shows to be on it, in it, or known about it."""
    features = tuple([Counted(thing.name) for thing in holds if thing.kind == "feature"])
    items = items_on(holder.id, holds)
    if features and items and "open" not in holder.states:
        features, items = (), features + items
    if features:
        story.tell("items.on", what=features, thing=holder.name)
    if items:
        _tell_items_of(holder, items, story)
    for find in holds:
        if find.kind == "find":
            tell_find(find, story)
            if found := items_on(find.id, story.view.scene.things):
                _tell_items_of(find, found, story)


def tell_find(find: Thing, story: Story, *, closely: bool = False) -> None:
    """An open clue is repeated and a trap is pointed out. The rest is old news, unless asked about."""
    host = story.view.things.get(find.on)
    if find.description and (closely or "reveal" not in find.states):
        story.say(find.description, "find")
    elif "reveal" not in find.states:
        story.tell("find.open", where=whereabouts(host.name if host else find.at))
    elif closely and "trap" not in find.states:
        story.tell("examine.plain", what=find.name or "spot")
    if "trap" in find.states:
        state = next((state for state in ("disarmed", "sprung") if state in find.states), "armed")
        name = story.word("find.trap-on", trap=find.name, host=host.name) if host else english.the(find.name)
        story.tell(f"find.{state}", trap=name)


def tell_history(scene: Scene, story: Story) -> None:
    """Marks, and then finds that no mark has told of."""
    deaths = {(mark.who, mark.what) for mark in scene.marks if mark.kind == "death"}
    traps = {(mark.who, mark.what) for mark in scene.marks if mark.kind == "trap"}
    marks = [mark for mark in scene.marks if not (mark.kind == "death" and (mark.who, mark.what) in traps)]
    told = list(dict.fromkeys(marks))[-_MOST_MARKS_TOLD:]
    fallen = tuple([mark.who for mark in told if mark.kind == "death"])
    if len(fallen) > 1:
        story.tell("mark.death", who=fallen)
    for mark in told:
        if mark.kind != "death" or len(fallen) == 1:
            _tell_mark(mark, (mark.who, mark.what) in deaths, story)
    remembered = {mark.what for mark in told if mark.kind == "trap"}
    for thing in scene.things:
        if thing.kind == "find" and not ("sprung" in thing.states and thing.name in remembered):
            tell_find(thing, story)


def _tell_mark(mark: Mark, was_fatal: bool, story: Story) -> None:
    kind: str = mark.kind
    if kind == "trap" and was_fatal:
        kind = "fatal-trap"
    elif kind in ("death", "fight", "fire") and mark.what:
        kind += "-named"
    story.tell(f"mark.{kind}", who=mark.who, what=mark.what)


def tell_progress(scene: Scene, story: Story) -> None:
    """How much of the place has been gone over."""
    if scene.kind == "region":
        story.tell(f"progress.stage-{min(scene.stage, _EXPLORED)}")
    elif scene.searched:
        story.tell("progress.searched" if scene.searched >= 1 else "progress.part-searched")
