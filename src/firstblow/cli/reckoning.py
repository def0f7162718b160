"""`odds`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rich.progress import Progress

from firstblow.cli.output import print_json, remark
from firstblow.cli.screen import Screen
from firstblow.errors import Refusal
from firstblow.referee.bout import Bout, opening
from firstblow.referee.reckoning import Method, Odds, reckon
from firstblow.referee.sources import is_saved, open_source
from firstblow.referee.suggesting import suggest
from firstblow.views.cast import percent
from firstblow.views.sheets import sheet

MOST_DEATHS_SHOWN = 16
INTERPRETED = "the core is interpreted, and so slower; installing where there is a C compiler builds it"


def odds(source: str, rules: str | None, options: dict[str, Any], method: Method, as_json: bool) -> None:
    if is_saved(source):
        if rules or options:
            raise Refusal("a saved fight keeps its own rules, so it takes no --rules or --option")
        bout = Bout.read(Path(source))
        roster, history = bout.roster, bout.record.history
    else:
        roster, remarks = open_source(source, rules, options)
        history = opening(roster, 0)
        remark(remarks)
    with progress_bar() as progress:
        found = reckon(roster, history, method, progress)
    if as_json:
        print_json({"rules": roster.pack.name, **asdict(found)})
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
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    console = Screen(stderr=True).console
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Working out the odds", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def show_odds(screen: Screen, found: Odds) -> None:
    simulated = found.method == "simulated"
    places = 1 if simulated else 4
    method = f"Simulated: {found.trials:,} fights, seed {found.seed}" if simulated else "Exact"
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
