"""`odds` and `suggest`."""

from dataclasses import asdict
from typing import Any

import click

from firstblow.cli.flags import fight_argument, json_flag, option_flag, rules_flag
from firstblow.cli.lab_flags import Study, exact_flag, jobs_flag, precision_flag, study_flags
from firstblow.cli.output import note, print_json
from firstblow.cli.progress import progress_bar
from firstblow.cli.screen import Screen
from firstblow.errors import capitalised
from firstblow.lab.suggest_scale import suggest
from firstblow.play.odds import reckon
from firstblow.play.sources import open_source
from firstblow.views.lab_results import Odds
from firstblow.views.sheet import sheet
from firstblow.views.text.wording import percent

MOST_DEATHS_SHOWN = 16


@click.command()
@fight_argument
@exact_flag
@precision_flag
@jobs_flag
@rules_flag
@study_flags
def odds(**flags: Any) -> None:
    """Give the odds of a fight.

    They are exact where that is cheap, and otherwise simulated. FIGHT is a fight file, a saved fight, or the
    name of an example.
    """
    study = Study(**flags)
    roster, history = study.opened()
    with progress_bar() as progress:
        found = reckon(roster, history, study.method(), progress)
    if study.as_json:
        print_json(asdict(found))
        return
    screen = Screen()
    screen.say(f"{roster.blueprint.title} ({roster.pack.name})", "bold")
    show_odds(screen, found)


@click.command("suggest")
@fight_argument
@rules_flag
@option_flag
@json_flag
def suggest_scale(fight: str, rules: str | None, options: dict[str, Any], as_json: bool) -> None:
    """Say which of the five scales suits a fight, and why."""
    roster, notes = open_source(fight, rules, options)
    note(notes)
    found = suggest(roster)
    if as_json:
        print_json(asdict(found))
    else:
        Screen().say(f"{capitalised(found.why)}: {found.scale}.")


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
