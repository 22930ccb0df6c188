"""Yes-or-no questions. They are answered from the View alone, so no answer can leak a secret."""

import re

from soloplunder.module.rulebook.rulings import RulingRules
from soloplunder.referee import conditions
from soloplunder.referee.oracle.vocabulary import vocabulary
from soloplunder.referee.sight.view import view
from soloplunder.referee.table import Table
from soloplunder.world.orders import Order
from soloplunder.world.records.oracle import Answer
from soloplunder.world.view import Thing, View


def ask(table: Table, order: Order) -> None:
    now, words = view(table), vocabulary()
    said = re.findall(r"[^\W_]+", order.text.lower())
    gist = set(table.stems(order.text)) - _stems(table, words.filler) - set(table.stems(order.verb))
    named = now.things.get(order.target)
    known = _from_the_world(table, now, said, gist, named)
    if known is not None:
        table.tell("oracle-known-yes" if known else "oracle-known-no")
    elif not gist.isdisjoint(_stems(table, words.hidden)) or not set(said).isdisjoint(words.hidden.split()):
        table.tell("oracle-withheld")
    elif _would_promise(table, said, gist, named):
        table.tell("oracle-unseen")
    else:
        _consult(table, " ".join([order.target, *sorted(gist)]), order.verb)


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
    if named and named.kind != "place":
        return _about_thing(table, now, said, gist, named)
    if any(gist and gist <= _about(table, thing) for thing in now.things.values()):
        return True
    facts = {
        "dark": now.scene.lighting == "dark",
        "night": conditions.is_night(table),
        "day": not conditions.is_night(table),
        "daytime": not conditions.is_night(table),
        "tired": now.fatigued,
        "hurt": any(hero.hp < hero.max_hp for hero in now.party),
        "wounded": any(hero.hp < hero.max_hp for hero in now.party),
        "hungry": any("hungry" in hero.statuses for hero in now.party),
    }
    return next((facts[word] for word in said if word in facts and len(gist) <= 2), None)


def _about_thing(table: Table, now: View, said: list[str], gist: set[str], thing: Thing) -> bool | None:
    for word in said:
        if rule := vocabulary().states.get(word):
            holds = any(state in thing.states for state in rule.split())
            return holds != rule.startswith("not ")
    if thing.kind == "hero" and not {"hurt", "wounded", "injured"}.isdisjoint(said):
        return any(hero.id == thing.key and hero.hp < hero.max_hp for hero in now.party)
    on_it = [each for each in now.things.values() if each.on == thing.id]
    if "trap" in gist and any("trap" in each.states for each in on_it):
        return True
    positional = not {"under", "behind", "inside", "beneath", "in"}.isdisjoint(said)
    return True if gist <= _about(table, thing) and not positional else None


def _would_promise(table: Table, said: list[str], gist: set[str], named: Thing | None) -> bool:
    """Whether a yes would put something in the world, or speak of the state of a thing that is not here."""
    words = vocabulary()
    if not gist.isdisjoint(_stems(table, words.atmosphere)):
        return False
    asks_what_it_holds = not {"have", "has", "hold", "holds", "carrying", "there", "here", "in"}.isdisjoint(
        said
    )
    asks_after_the_absent = named is None and not words.states.keys().isdisjoint(said)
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
