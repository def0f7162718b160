"""`compare`."""

from dataclasses import asdict, replace
from typing import Any

import click
from click import argument, option

from firstblow.cli import completion
from firstblow.cli.lab_flags import (
    Study,
    chart_flag,
    csv_flag,
    exact_flag,
    jobs_flag,
    precision_flag,
    study_flags,
    vary_flag,
)
from firstblow.cli.output import note
from firstblow.cli.progress import progress_bar
from firstblow.cli.screen import Screen
from firstblow.errors import Refusal
from firstblow.lab import rule_tables
from firstblow.lab.axes import read_axes
from firstblow.lab.compare import compare_fights
from firstblow.packs.loader import DEFAULT_PACK
from firstblow.views.charts.lab import comparison_charts, heat_map
from firstblow.views.sheets import lab


@click.command()
@argument("fight", required=False, shell_complete=completion.fights)
@option(
    "--rules",
    "packs",
    multiple=True,
    metavar="PACK",
    shell_complete=completion.packs,
    help="A pack to try: a name or a path. Repeatable.",
)
@vary_flag
@option(
    "--table",
    type=click.Choice(list(rule_tables.TITLES), case_sensitive=False),
    help="With no fight, compare the rules themselves.",
)
@option("--class", "character_class", metavar="CLASS", help="Keep that table to one class, or to monsters.")
@exact_flag
@precision_flag
@jobs_flag
@chart_flag
@csv_flag
@study_flags
def compare(packs: tuple[str, ...], table: str | None, character_class: str | None, **flags: Any) -> None:
    """Set a fight under several packs or options side by side.

    To try a house rule, give `--vary damage=1d6,1d8`, or its pack as `--rules house.toml`.
    """
    study = Study(**flags)
    if (study.fight is None) == (table is None):
        raise Refusal("name a fight to compare, or else a --table: hit, saves or weapons")
    if table is not None:
        _compare_rules(study, packs or (DEFAULT_PACK,), table, character_class)
    elif character_class is not None:
        raise Refusal("--class goes with --table; in a fight, use --vary NAME.class=fighter,cleric")
    else:
        _compare_fights(study, packs)


def _compare_fights(study: Study, packs: tuple[str, ...]) -> None:
    axes = read_axes(study.vary, packs)
    if len(packs) == 1 and study.vary:
        study = replace(study, rules=axes.pop("rules")[0])
    with progress_bar() as progress:
        found = compare_fights(study.subject(), axes, study.method(), progress)
    note(found.notes)
    study.draw(lambda: comparison_charts(found))
    if study.give(asdict(found), lambda: lab.comparison_numbers(found)):
        return
    screen = Screen()
    screen.say(found.title, "bold")
    screen.show(lab.side_by_side(found))
    if found.differences:
        screen.show(lab.differences(found))
    screen.say(f"Assumed under {found.labels[0]}: {' '.join(found.results[0].assumptions)}", "dim")


def _compare_rules(study: Study, packs: tuple[str, ...], table: str, character_class: str | None) -> None:
    if study.vary or study.trials or study.precision:
        raise Refusal("a --table is exact and compares packs, so it takes no --vary, --trials or --precision")
    found = rule_tables.grids(table, rule_tables.packs_named(packs, study.options), character_class)
    study.draw(lambda: [heat_map(grid) for grid in found])
    if study.give({"grids": [asdict(grid) for grid in found]}, lambda: lab.grid_numbers(found)):
        return
    for grid in found:
        Screen().show(lab.grid_table(grid), [[lab.heat(grid, each) for each in row] for row in grid.cells])
