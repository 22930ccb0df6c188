"""Tells talk and trade."""

from collections.abc import Mapping
from itertools import groupby

from soloplunder.narration import phrasebook
from soloplunder.narration.english import capital
from soloplunder.narration.story import Chronicler, Story, Teller
from soloplunder.world.events import Detail, Event
from soloplunder.world.people_events import Priced, Rumour, Speech, Wares
from soloplunder.world.view import View

_USUAL_MANNER = "plain"
_QUOTES = '"“”'


def _speech(event: Speech, story: Story) -> None:
    """All that a band says without a break is one quotation, told with the last of it."""

    def is_theirs(other: Event | None) -> bool:
        return isinstance(other, Speech) and other.band == event.band

    if is_theirs(story.neighbour(1)):
        return
    said = [*story.run_before(is_theirs), event]
    speaker = story.word("voice.one-of" if event.among_others else "voice.the-one", name=event.speaker)
    verb = story.word(_key(event.manner, "says"))
    parts = [capital(story.word(_key(each.manner, each.line), **each.details)) for each in said]
    words = " ".join(_quoted(" ".join(run)) for _, run in groupby(parts, _has_quotes))
    story.say(f"{capital(speaker)} {verb}: {words}", "speech")


def _rumour(event: Rumour, story: Story) -> None:
    words = capital(story.word(_key(_USUAL_MANNER, event.line), **event.details))
    story.say(f"{story.word('voice.gossip')} {_quoted(words)}", "speech")


def _wares(event: Wares, story: Story) -> None:
    story.tell("wares", goods=", ".join(_priced(each, story) for each in event.goods))
    story.tell("wares-purse", gold=event.gold)


def _priced(ware: Priced, story: Story) -> str:
    key = "ware" if ware.left is None else "ware-scarce"
    return story.word(key, name=ware.name, price=ware.price, left=ware.left or 0)


def _key(manner: str, line: str) -> str:
    own = f"voice.{manner}.{line}"
    return own if phrasebook.has(own) else f"voice.{_USUAL_MANNER}.{line}"


def _quoted(words: str) -> str:
    """An author's words that come with quotation marks of their own are left as they are."""
    return words if _has_quotes(words) else f'"{words}"'


def _has_quotes(words: str) -> bool:
    return any(mark in words for mark in _QUOTES)


def _noted(key: str, line: str, details: Mapping[str, Detail], speaker: str = "") -> str:
    words = capital(phrasebook.words(_key(_USUAL_MANNER, line), **details))
    return capital(phrasebook.words(key, speaker=speaker, words=_quoted(words)))


def _speech_entry(event: Speech, view: View) -> str:
    return _noted("voice.told-us", event.line, event.details, event.speaker) if event.memorable else ""


def _rumour_entry(event: Rumour, view: View) -> str:
    return "" if event.repeated else _noted("voice.we-heard", event.line, event.details)


TELLERS: dict[type[Event], Teller] = {Speech: _speech, Rumour: _rumour, Wares: _wares}
ENTRIES: dict[type[Event], Chronicler] = {Speech: _speech_entry, Rumour: _rumour_entry}
