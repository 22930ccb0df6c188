"""The figures of a playtest. `--json` prints a Summary as it is."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from msgspec import Struct
from msgspec.structs import asdict

from soloplunder.authoring.playtest.runs import Run
from soloplunder.module.types.adventure import Module

_STUCK_RUNS_LISTED = 10


class Tally(Struct, frozen=True):
    runs: int
    won: int
    home: int
    lost: int
    wiped: int
    stuck: int
    commands: int
    """In all the runs together."""
    median_commands: float
    median_turns: float
    median_treasure: float
    """In gold pieces, as carried at the end."""
    median_level: float
    needed_hints: int
    """Runs in which the bot ran out of ideas and asked."""
    short_of_light: int
    """Runs that it gave up for want of light."""


class StuckRun(Struct, frozen=True):
    bot: str
    seed: int
    place: str


class Summary(Tally, frozen=True):
    bots: dict[str, Tally]
    killers: dict[str, int]
    """Deaths by cause."""
    deaths: dict[str, int]
    """Deaths by place."""
    visits: dict[str, int]
    """Runs that reached each place."""
    secrets: dict[str, int]
    """Runs that revealed each secret."""
    never_reached: tuple[str, ...]
    stuck_runs: tuple[StuckRun, ...]


def summarise(module: Module, runs: Sequence[Run]) -> Summary:
    places = module.rooms | module.regions
    visits = Counter(place for run in runs for place in run.visited)
    found = Counter(secret for run in runs for secret in run.found)
    # The far side of a secret door has no words of its own, and is not the author's to count.
    secrets = [
        f"{at}.{key}" for at, place in places.items() for key, each in place.secrets.items() if each.reveal
    ]
    stuck = [StuckRun(run.bot, run.seed, run.ended_at) for run in runs if run.result == "stuck"]
    bots = dict.fromkeys(run.bot for run in runs)
    return Summary(
        **asdict(_tally(runs)),
        bots={bot: _tally([run for run in runs if run.bot == bot]) for bot in bots},
        killers=dict(Counter(cause for run in runs for _, cause in run.deaths).most_common()),
        deaths=dict(Counter(place for run in runs for place, _ in run.deaths).most_common()),
        visits={place: visits[place] for place in places},
        secrets={secret: found[secret] for secret in secrets},
        never_reached=tuple(place for place in places if not visits[place]),
        stuck_runs=tuple(stuck[:_STUCK_RUNS_LISTED]),
    )


def _tally(runs: Sequence[Run]) -> Tally:
    results = Counter(run.result for run in runs)
    return Tally(
        runs=len(runs),
        won=results["won"],
        home=results["home"],
        lost=results["lost"],
        wiped=results["wiped"],
        stuck=results["stuck"],
        commands=sum(run.commands for run in runs),
        median_commands=median(run.commands for run in runs),
        median_turns=median(run.turns for run in runs),
        median_treasure=round(median(run.treasure for run in runs)),
        median_level=median(run.level for run in runs),
        short_of_light=sum(run.short_of_light for run in runs),
        needed_hints=sum(run.hints > 0 for run in runs),
    )
