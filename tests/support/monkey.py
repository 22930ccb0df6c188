"""Types random, mostly meaningful lines, and knows what must stay true whatever is typed."""

import random

from soloplunder.language import keywords
from soloplunder.referee import bands
from soloplunder.referee.referee import Referee
from soloplunder.referee.rules import scope
from soloplunder.world.records.bands import Engagement
from soloplunder.world.records.expedition import Plan
from soloplunder.world.records.party import Character, Party, Stock

BARE = """\
look|i|status|spells|time|score|exits|map|search|search the floor|tap the walls|listen|wait|rest|sleep
explore|continue|continue|back|leave|bypass|go around|hide|flee|attack|fight|fight|defend|surrender
spare them|talk|threaten them|bribe them|hire|buy|buy 3 torches|sell|rumours|stay the night|yes|yes|no
undo|again|why|hint|recap|what can I do|keep watch|probe ahead|stop probing|rest when tired
douse the torch|light a torch|take all|drop rations and flee|tend|eat|shout|pray|turn undead|roll 2d6
inspire me|is it raining?|go to the start|new party|climb|swim|jump|disarm the trap|pick the lock"""
WITH_A_THING = """\
x {}|search {}|look under {}|look in {}|feel {}|pull {}|open {}|close {}|take {}|take {}|drop {}|read {}
use {}|unlock {}|force {}|listen at {}|attack {}|talk to {}|free {}|hire {}|dismiss {}|sell {}|equip {}
remove {}|smash {}|burn {}|climb {}|spike {}|throw {}|drink {}|smell {}|disarm {}|go to {}|ask about {}
is {} old?|light {}|lock {}|tie {}|put {} in {}|give {} to {}|use {} on {}|throw {} at {}|open {} with {}
pour {} on {}|{}, search {}|{}, attack {}|{}, keep watch and {}, listen|take {} then drop {}
ask {} about {}|bribe {} with {}"""
NOISE = "abcdefghijklmnopqrstuvwxyz    ,.?!'\"-{}[]@%0123456789é☃\x1b\x00\ud800"


class Monkey:
    def __init__(self, game, seed):
        self.game = game
        self.random = random.Random(seed)
        self.bare = BARE.replace("\n", "|").split("|")
        self.forms = WITH_A_THING.replace("\n", "|").split("|")

    def line(self):
        view, pick = self.game.view, self.random.choice
        if view.ending and self.random.random() < 0.3:
            return pick(["restart", "new party", "look behind the screen"])
        kinds = (self._bare, self._with_things, self._way, self._keyword, self._spell, self._noise)
        return self.random.choices(kinds, weights=(30, 35, 25, 5, 3, 2))[0]()

    def _bare(self):
        return self.random.choice(self.bare)

    def _with_things(self):
        view, form = self.game.view, self.random.choice(self.forms)
        pools = (view.scene.things or tuple(view.things.values()), tuple(view.things.values()))
        return form.format(
            *(self.random.choice(self.random.choice(pools)).name for _ in range(form.count("{}")))
        )

    def _way(self):
        ways = [thing for thing in self.game.view.scene.things if thing.way]
        if not ways:
            return "search"
        way = self.random.choice(ways)
        verb = self.random.choice(["go", "go", "go", "hurry"])
        return f"{verb} {way.way.direction}" if way.kind == "exit" else f"{verb} along the {way.name}"

    def _keyword(self):
        """The module's own words, so that its rules and secrets get their share."""
        table = self.game.session.referee.table
        secrets = table.place.secrets.values() if table.place else ()
        words = [
            word for each in (*secrets, *(p.rule for p in scope.in_scope(table))) for word in each.keywords
        ]
        return self.random.choice(words or ["search"])

    def _spell(self):
        spells = [spell for hero in self.game.view.party for spell in hero.spells] or ["nothing"]
        target = self.random.choice(list(self.game.view.things.values())).name
        return self.random.choice(["cast {}", "cast {} on {}"]).format(
            self.random.choice(spells).replace("-", " "), target
        )

    def _noise(self):
        return "".join(self.random.choices(NOISE, k=self.random.randrange(30)))


def check_invariants(game, reply):
    state, table = game.session.state, game.session.referee.table
    assert reply.text.replace("\n", "").isprintable()
    assert reply.text or reply.quit, "every line gets an answer"
    living = state.get(Party).order
    assert len(set(living)) == len(living)
    assert set(state.get(Party).guards) <= set(living)
    assert living or game.view.ending
    for hero in living:
        character = state.get(Character, hero)
        assert 0 <= character.hp <= character.max_hp
        assert character.health == ("up" if character.hp else "down")
        assert set(character.equipped) <= set(state.get(Stock, f"@{hero}").items)
    if band := state.get(Engagement).band:
        assert band in bands.present(table)
        assert bands.standing(bands.get(table, band))
    assert table.place is not None or game.view.ending or any(leg.toward for leg in state.get(Plan).legs)


def check_thoroughly(game):
    """Checks that cost too much for every line."""
    state = game.session.state
    assert all(count > 0 for stock in state.all(Stock).values() for count in (stock.items or {}).values())
    assert Referee(game.session.module, state, keywords.matches, keywords.stems).view() == game.view
