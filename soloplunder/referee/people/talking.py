"""Talking to a band, and asking it about things."""

from soloplunder.referee import bands, party
from soloplunder.referee.people import (
    audience,
    belongings,
    character,
    factions,
    folk,
    lore,
    regard,
    services,
    topics,
)
from soloplunder.referee.table import Table
from soloplunder.world.orders import Act, Order
from soloplunder.world.records.people import Dealing
from soloplunder.world.refusal import RefusalError

# Subjects that are answered by the line of the same name.
_COURTESIES = ("parting", "sympathy", "thanked", "assent")


def talk(table: Table, order: Order) -> list[Order] | None:
    if order.target.startswith("@"):
        raise RefusalError("companion-listens", who=party.name(table, order.target[1:]))
    if not order.target and not audience.at_hand(table):
        if table.safe and (order.act is Act.ASK_ABOUT or not order.text):
            return [Order(Act.RUMOURS, text=order.text)]
        raise RefusalError("nobody-answers")
    words = table.stems(order.text)
    knowing = [each for each in audience.at_hand(table) if topics.raised(table, each, words)]
    band_id = knowing[0] if knowing and not order.target else audience.addressed(table, order.target)
    if not audience.get_attention(table, band_id):
        return None
    if not audience.is_attacking(table, band_id) and topics.answer(table, order, band_id, words):
        return None
    if not bands.speaks(table, band_id):
        raise RefusalError("beast-has-no-words", who=bands.called(table, band_id))
    if not audience.is_peaceable(table, band_id):
        _parley(table, order, band_id)
    elif order.act is Act.ASK_ABOUT and (item := belongings.asked_for(table, band_id, words)):
        belongings.ask_for(table, order, band_id, item)
    elif not order.tool and (sequel := services.answer(table, band_id, words)) is not None:
        return sequel
    elif order.text:
        _answer(table, order, band_id)
    else:
        _chat(table, band_id)
    return None


def repay(table: Table, band_id: str) -> None:
    """The band is in the party's debt, and tells something if it is at peace and has anything left."""
    table.state.edit(Dealing, band_id, obliged=True)
    if (
        bands.speaks(table, band_id)
        and audience.is_peaceable(table, band_id)
        and lore.has_more(table, band_id)
    ):
        lore.confide(table, band_id)


def repay_mercy(table: Table, band_id: str) -> None:
    if not bands.speaks(table, band_id):
        return
    character.say(table, band_id, "spared")
    if lore.has_more(table, band_id):
        lore.confide(table, band_id)
    side = bands.faction(table, band_id)
    if side and bands.reaction(table, side) in bands.UNFRIENDLY and factions.shift(table, side, 1):
        table.tell("faction-softened", faction=table.module.factions[side].name)


def _parley(table: Table, order: Order, band_id: str) -> None:
    """Words get one chance. More of them wear on a band that means harm."""
    dealing, attacking = table.state.get(Dealing, band_id), audience.is_attacking(table, band_id)
    if dealing.parleyed or not regard.is_moved_by_dealings(table, band_id):
        if attacking:
            character.say(table, band_id, "attacks")
            regard.offend(table, band_id)
        else:
            _stand_off(table, band_id, "heard-enough" if dealing.greeted else regard.of(table, band_id))
        return
    table.state.edit(Dealing, band_id, parleyed=True)
    roll = regard.plead(table, order, band_id)
    if not roll.passed:
        character.say(
            table, band_id, "attacks" if regard.of(table, band_id) in bands.UNFRIENDLY else "hostile"
        )
        regard.offend(table, band_id)
        return
    regard.improve(table, band_id, 2 if party.margin(roll) >= table.rules.people.rousing_margin else 1)
    if audience.is_peaceable(table, band_id):
        _chat(table, band_id)
    else:
        _stand_off(table, band_id, regard.of(table, band_id))


def _stand_off(table: Table, band_id: str, line: str) -> None:
    """It is not won over, and says what would help."""
    character.say(table, band_id, line)
    table.state.edit(Dealing, band_id, greeted=True)
    if regard.is_moved_by_dealings(table, band_id):
        character.say(table, band_id, "demands", want=character.chief_want(table, band_id))
    _air_grudge(table, band_id)
    topics.offer(table, band_id)


def _chat(table: Table, band_id: str) -> None:
    written, state = character.written(table, band_id), bands.get(table, band_id).state
    first, told = not table.state.get(Dealing, band_id).greeted, len(table.events)
    table.state.edit(Dealing, band_id, greeted=True)
    if first and written.greeting:
        table.prose(written.greeting)
    elif first or state == "captive":
        character.say(table, band_id, state if state in audience.HELPLESS else regard.of(table, band_id))
    # An author's greeting is in the group's own voice, which stock lines on its heels would spoil.
    in_own_voice = first and written.greeting
    if first and state == "awake" and not in_own_voice:
        _air_grudge(table, band_id)
    if lore.has_more(table, band_id) and not in_own_voice:
        _share_or_bargain(table, band_id)
    if len(table.events) == told:
        character.say(table, band_id, "small-talk")
    topics.offer(table, band_id)
    if services.sells(table, band_id):
        table.tell("could-buy", who=bands.called(table, band_id))
    if state == "awake" and written.recruit:
        table.tell("could-hire", who=bands.called(table, band_id))


def _answer(table: Table, order: Order, band_id: str) -> None:
    """Words that the author did not foresee."""
    written, words = character.written(table, band_id), table.stems(order.text)
    asked, subject = set(words), folk.subject(table.stems, words)
    overlaps = [len(asked.intersection(table.stems(text))) for text in written.knows]
    about_enemies = any(asked & set(table.stems(name)) for name in factions.enemy_names(table, band_id))
    is_question, is_first = order.act is Act.ASK_ABOUT, not table.state.get(Dealing, band_id).greeted
    if subject in _COURTESIES and not is_question:
        character.say(table, band_id, subject)
    elif subject == "greeting" or (is_first and (written.greeting or not is_question)):
        _chat(table, band_id)
    elif any(overlaps) and _is_forthcoming(table, band_id):
        lore.confide(table, band_id, overlaps.index(max(overlaps)))
    elif about_enemies:
        _air_grudge(table, band_id)
    elif is_question:
        _answer_question(table, band_id, asked, subject)
    elif _greeting_names(table, band_id, asked):
        _greet_again(table, band_id)
    else:
        _have_no_answer(table, band_id, "noted")


def _answer_question(table: Table, band_id: str, asked: set[str], subject: str) -> None:
    written = character.written(table, band_id)
    greeting_tells_want = subject == "want" and written.greeting and not written.wants
    if way := lore.directions(table, asked):
        character.say(table, band_id, way.line, memorable=True, **way.details)
    elif greeting_tells_want or _greeting_names(table, band_id, asked):
        _greet_again(table, band_id)
    elif subject == "want":
        character.say(table, band_id, "wants", want=character.chief_want(table, band_id))
    elif (subject == "self" or not asked) and not audience.is_helpless(table, band_id):
        table.tell("is-doing", who=bands.called(table, band_id), doing=character.doing(table, band_id))
        character.say(table, band_id, "about-self")
    elif subject == "place" and _might_tell(table, band_id):
        _share_or_bargain(table, band_id)
        topics.offer(table, band_id)
    else:
        _have_no_answer(table, band_id, "does-not-know")


def _greeting_names(table: Table, band_id: str, asked: set[str]) -> bool:
    """Whether the author's greeting speaks of a person or place that the words name."""
    greeting = character.written(table, band_id).greeting
    return not asked.isdisjoint(table.stems(" ".join(filter(str.istitle, greeting.split()))))


def _greet_again(table: Table, band_id: str) -> None:
    table.prose(character.written(table, band_id).greeting)
    topics.offer(table, band_id)


def _have_no_answer(table: Table, band_id: str, line: str) -> None:
    """What it does know is kept back, or that would pass for the answer."""
    character.say(table, band_id, line)
    if _might_tell(table, band_id):
        table.tell("has-news")
    topics.offer(table, band_id)


def _might_tell(table: Table, band_id: str) -> bool:
    is_willing = _is_forthcoming(table, band_id) or regard.is_moved_by_dealings(table, band_id)
    return is_willing and lore.has_more(table, band_id)


def _share_or_bargain(table: Table, band_id: str) -> None:
    if _is_forthcoming(table, band_id):
        lore.confide(table, band_id)
    elif bands.get(table, band_id).state == "captive":
        character.say(table, band_id, "free-me-first")
    elif regard.is_moved_by_dealings(table, band_id):
        character.say(table, band_id, "bargains", want=character.chief_want(table, band_id))


def _is_forthcoming(table: Table, band_id: str) -> bool:
    state = bands.get(table, band_id).state
    is_friend = state == "awake" and regard.of(table, band_id) == "friendly"
    return is_friend or state == "yielded" or table.state.get(Dealing, band_id).obliged


def _air_grudge(table: Table, band_id: str) -> None:
    if enemies := factions.enemy_names(table, band_id):
        character.say(table, band_id, "grudge", enemies=enemies)
