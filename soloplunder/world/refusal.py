"""How an order is turned down."""

from soloplunder.world.events import Detail, Event, Prose, Report
from soloplunder.world.orders import Order


class RefusalError(Exception):
    """The order cannot be done. What it had changed is taken back, and the rest of the line is dropped."""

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


class QuestionError(RefusalError):
    """The order waits on a yes, which carries out `order`."""

    def __init__(self, order: Order, key: str, /, **details: Detail) -> None:
        super().__init__(key, **details)
        self.order = order
