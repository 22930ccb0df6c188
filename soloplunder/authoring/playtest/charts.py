"""A playtest's figures as bar charts in the terminal."""

from collections.abc import Iterator, Mapping

from rich.bar import Bar
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from soloplunder.authoring.playtest.summary import Summary, Tally

_BAR_WIDTH = 30
_ROWS_SHOWN = 12
_OUTCOMES = {"won": "won", "home": "went home", "lost": "lost", "wiped": "wiped out", "stuck": "stuck"}


def charts(summary: Summary) -> Iterator[RenderableType]:
    for bot, tally in summary.bots.items():
        yield from _bot(bot, tally)
    if summary.killers:
        yield from _chart("What kills (deaths)", summary.killers, sum(summary.killers.values()))
    if summary.secrets:
        rarest_first = dict(sorted(summary.secrets.items(), key=lambda pair: pair[1]))
        yield from _chart("Secrets found (runs)", rarest_first, summary.runs, most=len(rarest_first))
    yield Text(f"Never reached: {', '.join(summary.never_reached) or 'nothing'}.")
    for run in summary.stuck_runs:
        yield Text(f"Stuck: the {run.bot} bot with seed {run.seed}, at {run.place}.")


def _bot(bot: str, tally: Tally) -> Iterator[RenderableType]:
    outcomes = {label: getattr(tally, result) for result, label in _OUTCOMES.items()}
    note = (
        f"Median: {tally.median_commands:g} orders, {tally.median_turns:g} Turns,"
        f" {tally.median_treasure:g} gp, level {tally.median_level:g}."
        f"\n  Needed hints: {tally.needed_hints}. Gave up for want of light: {tally.short_of_light}."
    )
    yield from _chart(f"The {bot} bot (runs: {tally.runs})", outcomes, tally.runs, note=note)


def _chart(
    title: str, counts: Mapping[str, int], total: int, most: int = _ROWS_SHOWN, note: str = ""
) -> Iterator[RenderableType]:
    grid = Table.grid(padding=(0, 2))
    for justify in ("left", "left", "right", "right"):
        grid.add_column(justify=justify)
    for label, count in list(counts.items())[:most]:
        grid.add_row(
            Text(f"  {label}"), Bar(total, 0, count, width=_BAR_WIDTH), str(count), f"{count / total:.0%}"
        )
    yield Text(title, "bold")
    yield grid
    yield Text(f"  {note}\n" if note else "")
