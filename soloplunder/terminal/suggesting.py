"""Tab completion and the grey suggestion, both drawn only from what this expedition has shown."""

from collections import deque
from collections.abc import Callable, Iterator

from prompt_toolkit.auto_suggest import AutoSuggest, Suggestion
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

_REMEMBERED = 200
_LETTERS_TO_GUESS_FROM = 3


class Suggester(Completer, AutoSuggest):
    """The saved history is never used: a line typed in another expedition could give a secret away."""

    def __init__(self, complete: Callable[[str], list[str]]) -> None:
        self._complete = complete
        self._understood: deque[str] = deque(maxlen=_REMEMBERED)

    def remember(self, line: str) -> None:
        self._understood.appendleft(line)

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for name in self._complete(typed):
            yield Completion(name, -_overlap(typed, name))

    def get_suggestion(self, buffer: Buffer, document: Document) -> Suggestion | None:
        """The rest of the last word, if it can be only one thing; else of an earlier line of this sitting."""
        typed = document.text
        if len(typed.strip()) < _LETTERS_TO_GUESS_FROM:
            return None
        if (
            len(typed.rpartition(" ")[2]) >= _LETTERS_TO_GUESS_FROM
            and len(names := self._complete(typed)) == 1
        ):
            overlap = _overlap(typed, names[0])
            if typed[-overlap:].lower() == names[0][:overlap].lower() and (rest := names[0][overlap:]):
                return Suggestion(rest)
        earlier = next((line for line in self._understood if line.startswith(typed)), None)
        return Suggestion(earlier[len(typed) :]) if earlier else None


def _overlap(typed: str, name: str) -> int:
    """How much of the end of the line a name replaces: the last word, or more if it has been begun."""
    for length in range(min(len(name), len(typed)), 0, -1):
        starts_word = length == len(typed) or not typed[-length - 1].isalnum()
        if starts_word and typed[-length:].lower() == name[:length].lower():
            return length
    return len(typed.rpartition(" ")[2])
