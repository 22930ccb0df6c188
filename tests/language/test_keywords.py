"""An author's short keyword answers to the ways that players say it, and to nothing else."""

import pytest
from msgspec.structs import replace
from support.cellar import CELLAR, FURNITURE, VIEWS, Talker

from soloplunder.language.keywords import explain, matches, stems, unknown_nouns

# A keyword, the lines that answer to it, and the lines that do not.
CASES = {
    "ferry": [
        (
            "give gem to ferryman",
            "hand over the gem | give him the gem | show him the gem",
            "give Pip the gem | drop the gem | give him the rope",
        ),
        ("persuade ferryman", "convince the ferryman", "talk to the ferryman"),
    ],
    "cellar": [
        (
            "under cot",
            "peek beneath the bed | lift the cot | drag the cot aside | feel the cot's underside",
            "search the cot | look around the cot | x cot | lift the mattress | look under the mat",
        ),
        (
            "mattress",
            "search the mattress | lift the mattress | look under the mattress | prod the mattress",
            "search the cot | x mattress | look under the cot | is the mattress damp?",
        ),
        (
            "under mattress",
            "lift the mattress | flip the mattress over",
            "search the mattress | look under the cot",
        ),
        ("behind banner", "lift the banner | look under the flag | pull the banner aside", "feel the banner"),
        (
            "top of shelves",
            "look on the shelves | run a hand along the top of the shelves",
            "search the shelves",
        ),
        (
            "inside urn",
            "reach into the urn | shake the urn | rummage in the urn | upend the urn",
            "move the urn",
        ),
        ("up chimney", "look up the flue | look up the forge | reach into the chimney", "search the forge"),
        (
            "feel altar",
            "run my hands over the altar | search the altar by touch | touch the channel",
            "look around the altar | search the altar | tap the altar | feel the idol",
        ),
        (
            "tap floor",
            "knock on the flagstones | prod the ground with the pole",
            "search the floor | tap the walls",
        ),
        ("tap north wall", "knock on the north wall | tap the walls", "knock on the south wall"),
        ("turn idol", "twist the idol | see if the idol turns", "pull the idol | lift the idol"),
        ("anoint idol", "anoint the idol | anoint the statue", "anoint the altar"),
        ("use urn", "use the urn", "open the urn"),
        ("move idol", "push the idol | pull the idol | twist the statue | lift the idol", "feel the idol"),
        ("lift mat", "look under the mat | roll back the rug", "search the mat | tap the mat"),
        ("examine altar", "x altar | search the altar", "x idol"),
        (
            "pull lever",
            "yank the lever | give the lever a tug | move the lever | use the lever",
            "push the lever | turn the lever | x lever | feel the lever | search the lever",
        ),
        ("pull iron lever", "pull lever", "push lever"),
        (
            "ring gong",
            "hit the gong | strike the gong with my sword | bang the gong",
            "search the gong | x gong",
        ),
        ("pray", "pray | kneel and pray at the altar | say a prayer", "kneel | shout"),
        (
            "say swordfish",
            'say swordfish | whisper "Swordfish" | shout swordfish',
            "say herring | note swordfish",
        ),
        ("swordfish", "swordfish | say swordfish", "x swordfish | ask about swordfish | is it swordfish?"),
        (
            "put gem in socket",
            "insert the gem into the socket | use the gem on the idol | press the jewel into the slot",
            "put the gem in the urn | put the key in the socket | drop the gem",
        ),
        (
            "use rope",
            "tie the rope to the altar | throw the rope | climb down the well with the rope",
            "drop rope",
        ),
        ("anoint idol", "anoint the idol | I anoint the idol with oil", "anoint the altar | feel the idol"),
        ("open crate", "open the box | lift the lid of the crate and open the crate", "look in the crate"),
        ("open oak door", "open the north door", "open the iron door | open the glass door"),
        ("take idol", "grab the statue | pick up the idol", "push the idol"),
    ],
    "meeting": [
        (
            "give rations",
            "offer them food | throw them a ration | bribe them with rations",
            "eat a ration | give gem",
        ),
        ("bribe", "pay them 5 gold | bribe the kobolds", "threaten them"),
    ],
    "chasm": [
        ("run", "run | dash across", "continue"),
        ("hold breath", "we hold our breath", "jump the chasm"),
        ("jump", "leap across | jump the chasm | vault over the gap", "climb down | x chasm"),
        ("jump chasm", "jump", "use the rope"),
        ("climb chasm", "clamber down | climb", "jump"),
        ("rope", "use the rope | tie the rope to the stalagmite", "use the pole | x rope"),
    ],
}


def cases():
    for view, rows in CASES.items():
        for keyword, *groups in rows:
            for expected, lines in zip((True, False), groups, strict=True):
                yield from ((view, keyword, line, expected) for line in lines.split(" | "))


def offered(line, view):
    """The Orders that the referee would try a keyword on."""
    talker = Talker(view)
    talker.say(line)
    failed = talker.misreading and talker.misreading.error != "question"
    return [*talker.orders, talker.misreading.attempt] if failed else talker.orders


@pytest.mark.parametrize(("view", "keyword", "line", "expected"), list(cases()))
def test_keyword(view, keyword, line, expected):
    assert any(matches(keyword, order, VIEWS[view]) for order in offered(line, VIEWS[view])) is expected


def test_a_modules_synonyms_serve_both_the_player_and_the_keyword():
    view = replace(CELLAR, words={"gong": ("tam tam",), "ring": ("bong",)})
    (order,) = offered("bong the tam-tam", view)
    assert matches("ring gong", order, view)
    assert matches("bong tam tam", order, view)


def test_one_order_is_never_a_whole_sequence():
    (order,) = offered("pull the lever", CELLAR)
    assert not matches("pull lever then ring gong", order, CELLAR)


def test_explain_says_what_was_wanted():
    (order,) = offered("search the cot", CELLAR)
    assert explain("under cot", order, CELLAR) == '"under cot" does not match: it wants a search under it'
    assert explain("cot", order, CELLAR) == '"cot" matches: the order names it'


@pytest.mark.parametrize(
    ("keyword", "unknown"),
    [
        ("under bed", []),
        ("tap north wall", []),
        ("say swordfish", []),
        ("swordfish", []),
        ("anoint idol", []),
        ("climb", []),
        ("top of wardrobe", ["wardrobe"]),
        ("behind wardrobe", ["wardrobe"]),
        ("piano", ["piano"]),
        ("put candle in sconce", ["sconce"]),
    ],
)
def test_unknown_nouns(keyword, unknown):
    assert unknown_nouns(keyword, FURNITURE, {}) == unknown


def test_stems_keep_only_meaningful_words():
    assert stems("The keys of the Drowned King") == stems("key, drowning kings")
