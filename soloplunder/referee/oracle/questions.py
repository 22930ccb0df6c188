"""Yes-or-no questions. They are answered from the View alone, so no answer can leak a secret."""

import re

from soloplunder.module import catalogue
from soloplunder.module.rulebook.rulings import RulingRules
from soloplunder.referee import conditions
from soloplunder.referee.oracle.vocabulary import vocabulary
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.orders import Order
from soloplunder.world.records.expedition import Plan
from soloplunder.world.records.oracle import Answer
from soloplunder.world.terms import COMPASS
from soloplunder.world.view import Thing, View

_MODALS = frozenset({"will", "would", "could", "can", "might", "should", "going"})
_POSITIONS = frozenset({"under", "behind", "inside", "beneath", "in"})


def ask(table: Table, order: Order) -> None:
    now, words = view(table), vocabulary()
    said = re.findall(r"[^\W_]+", order.text.lower())
    gist = set(table.stems(order.text)) - _stems(table, words.filler) - set(table.stems(order.verb))
    named = now.things.get(order.target)
    named = None if named and named.kind == "place" else named
    known = _from_the_world(table, now, said, gist, named)
    if known is not None:
        table.tell("oracle-known-yes" if known else "oracle-known-no")
    elif _may_be_hidden(table, said, gist, named):
        table.tell("oracle-withheld")
    elif _would_promise(table, said, gist, named):
        table.tell("oracle-unseen")
    else:
        _consult(table, " ".join([named.id if named else "", *sorted(gist)]), order.verb)


def _from_the_world(
    table: Table, now: View, said: list[str], gist: set[str], named: Thing | None
) -> bool | None:
    """None if the party does not know."""
    words = vocabulary()
    if _opens_with(said, words.possession):
        carried = [thing for thing in now.things.values() if thing.id.startswith(("@", "/"))]
        if gist == _stems(table, "light"):
            return now.light.total_turns > 0
        if any(gist and gist <= _about(table, thing) for thing in carried):
            return True
        return False if "been" not in said and len(gist) <= 2 else None
    if named and (answer := _about_thing(table, now, said, gist, named)) is not None:
        return answer
    facts = _facts(table, now)
    if len(gist) <= 2 and (fact := next((word for word in said if word in facts), None)):
        return facts[fact]
    is_in_sight = not named and any(gist and gist <= _about(table, thing) for thing in now.things.values())
    return True if is_in_sight and _POSITIONS.isdisjoint(said) else None


def _facts(table: Table, now: View) -> dict[str, bool]:
    """What holds of the party and its surroundings, by the words for it."""
    facts = {
        "dark": now.scene.lighting == "dark",
        "lit burning alight": now.scene.lighting != "dark",
        "night nighttime": conditions.is_night(table),
        "day daytime": not conditions.is_night(table),
        "tired fatigued exhausted": now.fatigued,
        "lost": any(leg.doing == "lost" for leg in table.state.get(Plan).legs),
        "wounded injured": any(hero.hp < hero.max_hp for hero in now.party),
        "hungry": any("hungry" in hero.statuses for hero in now.party),
    }
    return {word: holds for words, holds in facts.items() for word in words.split()}


def _about_thing(table: Table, now: View, said: list[str], gist: set[str], thing: Thing) -> bool | None:
    """Only a plain question of what it is: "is the door open?", and not "does the lever open a door?"."""
    asked = gist - set(table.stems(thing.name))
    if _MODALS.isdisjoint(said) and "does" not in said and len(asked) == 1:
        word = next((word for word in reversed(said) if set(table.stems(word)) == asked), "")
        if rule := vocabulary().states.get(word):
            return any(state in thing.states for state in rule.split()) != rule.startswith("not ")
        if thing.kind == "hero" and word in ("hurt", "wounded", "injured"):
            return any(hero.id == thing.key and hero.hp < hero.max_hp for hero in now.party)
        if thing.kind == "hero" and word in catalogue.classes():
            return word in thing.aliases
    if thing.at and (sides := COMPASS.keys() & set(said)) and "leads" not in said:
        return thing.at in sides
    on_it = [each for each in now.things.values() if each.on == thing.id]
    if "trap" in gist and any("trap" in each.states for each in on_it):
        return True
    return True if gist <= _about(table, thing) and (_POSITIONS | _MODALS).isdisjoint(said) else None


def _may_be_hidden(table: Table, said: list[str], gist: set[str], named: Thing | None) -> bool:
    """What a fixture would do, or does to other things, is its author's to know."""
    hidden = vocabulary().hidden
    is_fixture = named is not None and named.kind in ("feature", "exit", "path", "item", "find", "obstacle")
    asks_what_it_does = not _MODALS.isdisjoint(said) or not vocabulary().states.keys().isdisjoint(said)
    names_a_secret = not (gist.isdisjoint(_stems(table, hidden)) and set(said).isdisjoint(hidden.split()))
    return names_a_secret or (is_fixture and asks_what_it_does)


def _would_promise(table: Table, said: list[str], gist: set[str], named: Thing | None) -> bool:
    """Whether a yes would put something in the world, or speak of the state of a thing that is not here."""
    words = vocabulary()
    if not gist.isdisjoint(_stems(table, words.atmosphere)):
        return False
    asks_what_it_holds = named is not None and not {"have", "has", "hold", "holds", "carrying"}.isdisjoint(
        said
    )
    asks_after_the_absent = named is None and said[:1] in (["is"], ["are"]) and said[-1] in words.states
    return _opens_with(said, words.existence) or asks_what_it_holds or asks_after_the_absent


def _consult(table: Table, question: str, odds: str) -> None:
    verdict = table.state.get(Answer, question).verdict
    if verdict:
        table.tell("oracle-as-before")
    else:
        rules = table.rules.rulings
        roll = table.dice.roll("oracle", f"1d{rules.oracle_sides}", about=question)
        verdict = verdict_of(roll, rules.oracle_odds.get(odds, rules.oracle_odds["even"]), rules)
        table.state.put(Answer(verdict), question)
    table.tell(f"oracle-{verdict}")


def verdict_of(roll: int, odds: int, rules: RulingRules) -> str:
    answer = "yes" if roll <= odds else "no"
    if odds - rules.oracle_twist < roll <= odds + rules.oracle_twist:
        return f"{answer}-but"
    return (
        f"{answer}-and"
        if not rules.oracle_twist < roll <= rules.oracle_sides - rules.oracle_twist
        else answer
    )


def _opens_with(said: list[str], openings: tuple[str, ...]) -> bool:
    text = f" {' '.join(said)} "
    return any(f" {opening} " in text for opening in openings)


def _about(table: Table, thing: Thing) -> set[str]:
    return set(table.stems(" ".join([thing.name, thing.description, *thing.aliases, *thing.parts])))


def _stems(table: Table, words: str) -> set[str]:
    return table.kept(words, None, lambda: set(table.stems(words)))
