"""Removing a secret that is neither found nor sprung changes nothing that the player sees."""

import copy

import tomli_w
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from support.playing import Player

FURNITURE = ("bed", "chest", "statue", "rug")
SIDES = ("north", "east", "south", "west")
DISCLOSURES = ("clue", "partial", "reveal", "sprung", "sprung-from-afar")

NOUNS = (*FURNITURE, "floor", "north wall", "door", "trap", "opal", "opals", "hatch", "thread", "nook", "all")
FORMS = (
    *(
        "x {}",
        "search {}",
        "look under {}",
        "look in {}",
        "feel {}",
        "tap {}",
        "move {}",
        "open {}",
        "take {}",
    ),
    *("disarm {}", "smash {}", "burn {}", "listen at {}", "go to {}", "spike {}", "poke {} with the pole"),
    *("is {} trapped?", "is there a {}?", "is {} old?", "throw a torch at {}", "open {} with the pole"),
)
BARE = (
    *SIDES,
    *SIDES,
    *("search", "search the west side", "look", "exits", "map", "journal", "i", "wait", "undo", "yes", "why"),
    *(
        "probe ahead",
        "continue",
        "back",
        "listen",
        "hide",
        "flee",
        "what can I do",
        "recap",
        "leave",
        "score",
    ),
    *("explore", "bypass", "take the track", "hurry along the track", "douse the torch", "light a torch"),
)
lines = st.sampled_from(BARE) | st.builds(str.format, st.sampled_from(FORMS), st.sampled_from(NOUNS))


@st.composite
def secrets(draw, features):
    secret = {"clue": "A loose thread.", "reveal": "A hatch.", "name": "hatch"}
    if features and draw(st.booleans()):
        secret["feature"] = draw(st.sampled_from(features))
        secret["keywords"] = [
            draw(st.sampled_from(["under {}", "feel {}", "inside {}"])).format(secret["feature"])
        ]
    else:
        secret["at"] = draw(st.sampled_from([*SIDES, 0, 20]))
    if draw(st.booleans()):
        trigger = draw(st.sampled_from(["cross", "open", "touch", "take", "enter"]))
        secret["trap"] = {"on": trigger, "chance": "1-in-6", "save": "dex", "damage": "1d4"}
    if draw(st.booleans()):
        secret["items"] = ["1d4 opal"]
    return secret


@st.composite
def places(draw):
    features = draw(st.lists(st.sampled_from(FURNITURE), unique=True, max_size=3))
    return {
        "features": {
            name: {"name": f"old {name}", "at": draw(st.sampled_from(SIDES)), "container": name == "chest"}
            for name in features
        },
        "secrets": {
            f"s{n}": secret for n, secret in enumerate(draw(st.lists(secrets(features), max_size=3)))
        },
    }


@st.composite
def modules(draw):
    """Three rooms in an L, with a secret way that closes the loop, a secret nook, and a region beyond."""
    sizes = st.lists(st.sampled_from([10, 30, 60]), min_size=2, max_size=2)
    rooms = {name: draw(places()) | {"size": draw(sizes)} for name in ("hall", "gallery", "cellar")}
    rooms["hall"]["exits"] = {"east": "gallery", "south": {"to": "nook", "secret": "way"}}
    rooms["gallery"]["exits"] = {"north": {"to": "cellar", "door": True}}
    rooms["cellar"]["exits"] = {"west": {"to": "hall", "back": "north", "secret": "way"}}
    for name in ("hall", "cellar"):
        rooms[name]["secrets"]["way"] = draw(secrets(list(rooms[name]["features"])))
    return {
        "title": "Secrets",
        "start": draw(st.sampled_from(["hall", "gallery", "moor"])),
        "wandering": {"chance": "1-in-6", "table": "prowlers"},
        "tables": {"prowlers": {"rows": [{"monster": "goblin"}, {"text": "A drip."}]}},
        "items": {"opal": {"value": 50}},
        "rooms": rooms | {"nook": {}},
        "regions": {"moor": draw(places()) | {"challenges": "prowlers"}},
        "paths": {"track": {"between": ["moor", "gallery"]}},
    }


def without_secrets(module):
    module = copy.deepcopy(module)
    for place in (*module["rooms"].values(), *module["regions"].values()):
        place.pop("secrets", None)
        exits = place.get("exits", {})
        place["exits"] = {way: to for way, to in exits.items() if isinstance(to, str) or "secret" not in to}
    del module["rooms"]["nook"], module["items"]
    return module


def seen(reply):
    events = [event for event in reply["events"] if not event.get("hidden")]
    return {**reply, "events": events}


@settings(
    max_examples=120,
    deadline=None,
    derandomize=True,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(modules(), st.integers(0, 1000), st.lists(lines, min_size=15, max_size=30))
def test_unfound_secrets_change_nothing(module, seed, typed):
    keyed, bare = (Player(tomli_w.dumps(each), seed) for each in (module, without_secrets(module)))
    for line in ("look", *typed):
        if any(keyed.last.events(kind) for kind in DISCLOSURES):
            return
        assert seen(keyed.last) == seen(bare.last)
        keyed.say(line)
        bare.say(line)
