"""Each kind of quest can be played to its ending in plain words, and stories seldom repeat."""

import pytest
from support.exports import imported, sound, watabou
from support.playing import Player

from soloplunder.authoring.generate import generate
from soloplunder.authoring.stocking.draft import Draft, Link, Site
from soloplunder.authoring.stocking.naming import name_sites
from soloplunder.authoring.stocking.stock import stock
from soloplunder.authoring.stocking.stocker import stock_module

HOOKS = {hook.title: hook for hook in stock().hooks.hooks}


def module_text(title):
    """Five rooms in a row, with nobody in them but those whom the quest puts there."""
    draft = Draft(title="The Cellar", source="test", seed=title, theme="dungeon", level=1)
    for _ in range(5):
        draft.sites.append(Site(keyed=True))
        draft.links.append(Link(*draft.sites[-2:], "east"))
    name_sites(draft)
    draft.hook, draft.populated, draft.boss = HOOKS[title], True, "bandit"
    return stock_module(draft)


class Quest(Player):
    def __init__(self, title, guardian="friendly"):
        text = module_text(title).replace('reaction = "hostile"', f'reaction = "{guardian}"')
        super().__init__(text)
        self.module = self.game.session.module
        self.heart = list(self.module.rooms)[-1]
        self.patron = self.who_is_at("camp")
        self.do("@fix wandering 6")

    def who_is_at(self, place):
        return next(group.name for group in self.module.groups.values() if group.at == place and group.name)

    def where_is(self, item):
        rooms = self.module.rooms.items()
        return next(key for key, room in rooms for each in room.features.values() if item in each.items)

    def collect(self):
        for fact in self.module.rules["goal"].when:
            item = fact.removeprefix("has ")
            self.do(f"@goto {self.where_is(item)}", f"take the {self.module.items[item].name}")
        self.do("@goto camp")


@pytest.mark.parametrize("title", HOOKS)
def test_every_hook_is_proven_winnable(title):
    module = sound(module_text(title))
    assert "{" not in module.intro + module.goal + module.endings["success"].text


@pytest.mark.parametrize(
    "lines",
    [
        ["hand PATRON the ledger"],
        ["give the ledger to PATRON"],
        ["PATRON, we have your ledger"],
        ["sell the ledger to PATRON"],
        ["drop the ledger", "leave"],
        ["leave"],
    ],
)
def test_any_way_of_delivering_the_prize_wins(lines):
    quest = Quest("Paid in Full")
    quest.collect()
    quest.do(*(line.replace("PATRON", quest.patron) for line in lines))
    assert quest.view.ending == "won"


def test_a_patron_knows_their_own_story_and_is_not_fooled():
    quest = Quest("Paid in Full")
    assert "last penny" in quest.do(f"ask {quest.patron} about the moneylender").text
    assert quest.module.rooms[quest.heart].name in quest.do(f"ask {quest.patron} about the ledger").text
    assert not quest.view.ending


def test_a_guardian_that_is_no_friend_attacks_whoever_takes_the_prize():
    quest = Quest("Paid in Full", guardian="indifferent")
    quest.do(f"@goto {quest.heart}", "take the ledger")
    assert quest.view.meeting.reaction == "attacks"


@pytest.mark.parametrize(("title", "proof"), [("The Muster", "ox horn"), ("The Last Page", "journal")])
def test_pieces_and_proofs_are_handed_over(title, proof):
    quest = Quest(title)
    quest.collect()
    quest.do(f"give the {proof} to {quest.patron}")
    assert quest.view.ending == "won"


@pytest.mark.parametrize("line", ["place the mask on the effigy", "put the mask back"])
def test_a_relic_is_put_back_but_not_under_the_guardians_nose(line):
    guarded = Quest("A Night's Sleep", guardian="indifferent")
    assert "Not while" in guarded.do(f"@goto {guarded.heart}", "put the mask on the effigy").text
    quest = Quest("A Night's Sleep")
    quest.do(f"@goto {quest.heart}", line, "@goto camp")
    quest.do(f"tell {quest.patron} it is done")
    assert quest.view.ending == "won"


def test_a_seal_takes_the_order_on_its_tablet():
    quest = Quest("The Dead Lie Down")
    features = [each for room in quest.module.rooms.values() for each in room.features.values()]
    verse = next(each.inscription for each in features if "tablet" in each.name)
    bells = [each.name for each in features if "right" in each.rules]
    first, last, second = sorted(bells, key=lambda name: verse.index(f"he {name.split()[0]}"))
    assert "out of turn" in quest.do(f"@goto {quest.heart}", f"ring the {first}", f"ring the {last}").text
    quest.do(*(f"ring the {bell}" for bell in (first, second, last)), "@goto camp", "leave")
    assert quest.view.ending == "won"


def test_peace_is_carried_from_one_chief_to_the_other():
    quest = Quest("Bread and Salt")
    sender, receiver = (group for group in quest.module.groups.values() if "peace" in group.rules)
    quest.do(f"@goto {sender.at}", f"ask {sender.name} about peace")
    quest.do(f"@goto {receiver.at}", f"give {receiver.name} the loaf", "@goto camp", "leave")
    assert quest.view.ending == "won"


def test_an_escape_ends_at_the_far_side_and_leaving_is_giving_up():
    quest = Quest("Daylight")
    quest.do(f"@goto {quest.heart}", "climb up the shaft")
    assert quest.view.ending == "won"
    quitter = Quest("Daylight")
    quitter.say("leave")
    quitter.do("yes")
    assert quitter.view.ending == "lost"


def test_a_bane_drives_the_quarry_out():
    quest = Quest("Back on the Hill")
    bane = next(group.rules["bane"] for group in quest.module.groups.values() if "bane" in group.rules)
    item = bane.when[0].removeprefix("has ")
    quest.do(f"@give {item}", "@fix surprise 6", f"@goto {quest.heart}")
    quest.do(f"use the {quest.module.items[item].name}", "@goto camp", "leave")
    assert quest.view.ending == "won"


def test_stories_starts_and_rumours_vary():
    texts = [generate("dungeon", seed, 8).split("\n") for seed in range(30)]
    assert len({lines[lines.index("[endings.success]") + 1] for lines in texts}) >= 18
    assert len({lines[lines.index("[rooms.camp]") + 1] for lines in texts}) >= 12
    assert len({lines[lines.index("rumours = [") + 1][:20] for lines in texts}) >= 15


def test_a_story_gives_the_place_its_motif():
    module = imported(watabou(story="It was built by a cult of elemental air."))
    assert any("standing-whirlwind" in room.features for room in module.rooms.values())
    assert (
        sum(
            sign in room.description for room in module.rooms.values() for sign in stock().motifs["air"].signs
        )
        > 2
    )
