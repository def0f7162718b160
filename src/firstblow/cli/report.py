"""`report`."""

from dataclasses import asdict
from typing import Any

import click
from click import option

from firstblow.cli.flags import fight_argument, rules_flag
from firstblow.cli.lab_flags import Study, chart_flag, jobs_flag, precision_flag, study_flags
from firstblow.cli.output import command_line, print_json
from firstblow.cli.progress import progress_bar
from firstblow.cli.screen import Screen
from firstblow.encounters.roster import Roster
from firstblow.errors import Refusal, plain, unknown
from firstblow.lab.report import make_report, replay_trial
from firstblow.model.history import History
from firstblow.play.single_roll import boss_views
from firstblow.views.charts.lab import report_charts
from firstblow.views.lab_results import Report, Spread
from firstblow.views.seats.scales import fight_sheets
from firstblow.views.sheet import Sheet, sheet
from firstblow.views.sheets import lab
from firstblow.views.text.names import Names

SAMPLES = ("worst", "typical", "best")
LONGEST_BAR = 36


@click.command()
@fight_argument
@option(
    "--show", metavar="WHICH", help="Print one of its fights blow by blow: worst, typical, best or a number."
)
@precision_flag
@jobs_flag
@chart_flag
@rules_flag
@study_flags
def report(show: str | None, **flags: Any) -> None:
    """Say how deadly a fight is: deaths, wounds and rounds.

    Ctrl-C stops it, and reports on the fights so far.
    """
    study = Study(**flags)
    roster, history = study.opened()
    if show is not None and show.isdecimal():
        if study.seed is None:
            raise Refusal("a fight's number goes with the --seed that its report printed")
        if study.chart is not None:
            raise Refusal("--chart is of a whole report, and not of one fight")
        _show_trial(roster, history, study.seed, int(show), study.as_json)
        return
    if show is not None and plain(show) not in SAMPLES:
        raise unknown("fight to show", show, [*SAMPLES, "a number"])
    with progress_bar() as progress:
        found = make_report(roster, history, study.method(), progress)
    study.draw(lambda: report_charts(found))
    if show is not None:
        _show_trial(roster, history, found.seed, found.samples[plain(show)], study.as_json)
    elif study.as_json:
        print_json(asdict(found))
    else:
        _show_report(study, found)


def _show_trial(roster: Roster, history: History, seed: int, trial: int, as_json: bool) -> None:
    lines = [line.text for line in replay_trial(roster, history, seed, trial)]
    if as_json:
        print_json({"seed": seed, "trial": trial, "log": lines})
        return
    screen = Screen()
    screen.say(f"{roster.blueprint.title} ({roster.pack.name}), fight {trial} of seed {seed}", "bold")
    screen.say("\n".join([*lines, ""]))
    screen.show_all(fight_sheets(roster.fight, boss_views(roster.fight, Names.of(roster.fight), True)))


def _show_report(study: Study, found: Report) -> None:
    screen = Screen()
    screen.say(f"{found.title} ({found.rules})", "bold")
    screen.say(f"{lab.basis(found)}\n")
    sheets = [
        lab.outcomes(found),
        lab.other_play(found),
        lab.deaths(found),
        lab.costs(found),
        lab.spending(found),
    ]
    sheets += [_histogram(name, each) for name, each in lab.spreads(found, of_all=False).items()]
    screen.show_all(each for each in sheets if each.rows)
    screen.say(f"Assumed: {' '.join(found.assumptions)}\n", "dim")
    again = ["report", study.fight or "", *([] if study.rules is None else ["--rules", study.rules])]
    again += [
        word for name, value in study.options.items() for word in ("-o", f"{name}={lab.value_text(value)}")
    ]
    trials = dict.fromkeys(found.samples[name] for name in SAMPLES[:2])
    typical = "and a typical one" if len(trials) > 1 else "which is also typical"
    screen.say(f"To read the worst fight for {found.party}, {typical}:")
    for trial in trials:
        screen.write(f"  {command_line(*again, '--seed', str(found.seed), '--show', str(trial))}")


def _histogram(name: str, spread: Spread) -> Sheet:
    bars = lab.bars(spread)
    tallest = max(each.value for _, each in bars)
    rows = [
        (label, lab.chance(each), "█" * round(each.value / tallest * LONGEST_BAR)) for label, each in bars
    ]
    return sheet("", [name, "Chance", ""], rows)
