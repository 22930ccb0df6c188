"""How soon each aim could be met, if nothing ever went wrong."""

from collections import defaultdict, deque
from collections.abc import Iterable

from soloplunder.authoring.prove.deeds import Deed, carrying_there


def is_taken_on_trust(aim: str) -> bool:
    """These come and go, so hoping for the best means supposing that they hold."""
    return aim.startswith("not ") or aim in ("light", "night")


class Outlook:
    def __init__(self, deeds: Iterable[Deed]) -> None:
        every = list(deeds)
        every += filter(
            None, map(carrying_there, dict.fromkeys(need for deed in every for need in deed.needs))
        )
        self.every = every
        self.ways_to: dict[str, list[Deed]] = defaultdict(list)
        """For each aim that can be met, the deeds that meet it: the soonest first, and luck last."""
        unmet = [{need for need in deed.needs if not is_taken_on_trust(need)} for deed in every]
        waiting = defaultdict(list)
        for number, needs in enumerate(unmet):
            for need in needs:
                waiting[need].append(number)
        sure = deque(deed for deed, needs in zip(every, unmet, strict=True) if not needs)
        lucky: deque[Deed] = deque()
        while sure or lucky:
            deed = (sure or lucky).popleft()
            if deed.how == "luck" and sure:
                lucky.append(deed)
                continue
            for aim in deed.gives:
                self.ways_to[aim].append(deed)
                for number in waiting.pop(aim, ()):
                    unmet[number].discard(aim)
                    if not unmet[number]:
                        sure.append(every[number])

    def can_meet(self, aim: str) -> bool:
        return is_taken_on_trust(aim) or bool(self.ways_to.get(aim))

    def stages(self, aim: str) -> list[str]:
        """The aims that the soonest way to this one goes through, each after those that it needs."""
        ordered: dict[str, None] = {}
        stack, opened = [aim], set()
        while stack:
            top = stack[-1]
            if top in opened or not self.ways_to.get(top):
                ordered.setdefault(stack.pop())
            else:
                opened.add(top)
                stack += [need for need in reversed(self.ways_to[top][0].needs) if need not in opened]
        return list(ordered)
