"""How an order is turned down."""

from soloplunder.world.events import Detail, Event, Prose, Report


class RefusalError(Exception):
    """The order cannot be done. Whatever it had changed is taken back, and the rest of the line is dropped."""

    def __init__(self, key: str, /, **details: Detail) -> None:
        super().__init__(key)
        self.event: Event = Report(key=key, details=details)

    @classmethod
    def worded(cls, text: str, key: str, /, **details: Detail) -> "RefusalError":
        """A refusal in the author's words, if there are any."""
        refusal = cls(key, **details)
        if text:
            refusal.event = Prose(text=text)
        return refusal
