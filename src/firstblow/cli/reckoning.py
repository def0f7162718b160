"""`odds` and `suggest`, and what the lab's commands share with them."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import rich.progress

from firstblow.cli.output import print_json, read_options, remark
from firstblow.cli.screen import Screen
from firstblow.errors import Refusal
from firstblow.importers.roster import Roster
from firstblow.model.history import History
from firstblow.referee.bout import Bout, opening
from firstblow.referee.lab.axes import read_chance
from firstblow.referee.reckoning import Method, reckon
from firstblow.referee.sources import is_saved, open_source
from firstblow.referee.suggesting import suggest
from firstblow.referee.trials import Progress
from firstblow.views.cast import percent
from firstblow.views.findings import Odds
from firstblow.views.sheets import sheet

MOST_DEATHS_SHOWN = 16
INTERPRETED = "the core is interpreted, and so slower; installing where there is a C compiler builds it"


@dataclass(frozen=True)
class Request:
    """The flags, as they were typed."""

    fight: str | None
    settings: tuple[str, ...]
    trials: int | None
    seed: int | None
    as_json: bool
    rules: str | None = None
    exact: bool = False
    precision: str | None = None
    jobs: int = 1
    vary: tuple[str, ...] = ()
    chart: Path | None = None
    csv: Path | None = None

    def method(self) -> Method:
        precision = None if self.precision is None else read_chance(self.precision)
        return Method(self.exact, self.trials, self.seed, self.jobs, precision)

    def opened(self) -> tuple[Roster, History]:
        """A saved fight is taken from where it stands."""
        source = self.fight or ""
        if not is_saved(source):
            roster, remarks = open_source(source, self.rules, read_options(self.settings))
            remark(remarks)
            return roster, opening(roster, 0)
        if self.rules or self.settings:
            raise Refusal("a saved fight keeps its own rules, so it takes no --rules or --option")
        bout = Bout.read(Path(source))
        return bout.roster, bout.record.history


def odds(request: Request) -> None:
    roster, history = request.opened()
    with progress_bar() as progress:
        found = reckon(roster, history, request.method(), progress)
    if request.as_json:
        print_json(asdict(found))
        return
    screen = Screen()
    screen.say(f"{roster.blueprint.title} ({roster.pack.name})", "bold")
    show_odds(screen, found)
    remark([] if found.compiled else [INTERPRETED])


def suggest_scale(source: str, rules: str | None, options: dict[str, Any], as_json: bool) -> None:
    roster, remarks = open_source(source, rules, options)
    remark(remarks)
    found = suggest(roster)
    if as_json:
        print_json(asdict(found))
    else:
        Screen().say(f"{found.why[:1].upper()}{found.why[1:]}: {found.scale}.")


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Once there are trials to keep, Ctrl-C stops the work and keeps them. A second one gives up."""
    console, usual, stopped = Screen(stderr=True).console, signal.getsignal(signal.SIGINT), threading.Event()

    def stop(*_: object) -> None:
        stopped.set()
        signal.signal(signal.SIGINT, usual)

    def advance(done: int, total: int) -> bool:
        if bar.tasks[0].total is None:
            signal.signal(signal.SIGINT, stop)
        bar.update(task, completed=done, total=total)
        return stopped.is_set()

    with rich.progress.Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Working out the odds; Ctrl-C stops", total=None)
        try:
            yield advance
        finally:
            signal.signal(signal.SIGINT, usual)


def show_odds(screen: Screen, found: Odds) -> None:
    simulated = found.method == "simulated"
    places = 1 if simulated else 4
    early = ", stopped early" * found.stopped
    method = f"Simulated: {found.trials:,} fights{early}, seed {found.seed}" if simulated else "Exact"
    screen.say(f"{method}, in {found.seconds:.2f} s. It ends after {found.rounds:.1f} rounds on average.\n")
    rows = [
        [
            name,
            percent(chance, places),
            *([" to ".join(percent(end, 1) for end in found.intervals[name])] if simulated else []),
            percent(found.any_death[name], 1),
            percent(found.rout[name], 1),
        ]
        for name, chance in found.wins.items()
    ]
    rows += [["Draw", percent(found.draw, places)]] if found.draw else []
    screen.show(
        sheet("", ["Side", "Wins", *(["95% interval"] if simulated else []), "Any die", "Any break"], rows)
    )
    if found.men_lost:
        screen.say(
            f"Men lost, on average: {', '.join(f'{name} {men:,.0f}' for name, men in found.men_lost.items())}."
        )
    deaths = [f"{name} {percent(chance)}" for name, chance in found.deaths.items() if chance]
    more = " ..." if len(deaths) > MOST_DEATHS_SHOWN else "."
    if len(deaths) > len(found.wins):
        screen.say(f"Chance of dying: {', '.join(deaths[:MOST_DEATHS_SHOWN])}{more}")
    screen.say(f"To break is to flee or surrender. Assumed: {' '.join(found.assumptions)}", "dim")
