"""The odds lab's commands and their flags."""

from pathlib import Path
from typing import Any

import click
from click import argument, option

from firstblow.cli.flags import json_flag, option_flag, rules_flag, seed_flag

A_FILE = click.Path(path_type=Path)
exact_flag = option("--exact", is_flag=True, help="Enumerate every way that it can go, or refuse.")
trials_flag = option("--trials", type=int, help="Simulate this many fights.")
precision_flag = option("--precision", metavar="0.5%", help="Simulate until every chance is good to this.")
jobs_flag = option(
    "--jobs", type=int, default=1, help="Processes to simulate in. The result is the same for any number."
)
vary_flag = option(
    "--vary",
    multiple=True,
    metavar="WHAT=VALUES",
    help="Such as Orc.count=2..10, Osric.weapon=sword,mace or morale=true,false. Repeatable.",
)
chart_flag = option("--chart", type=A_FILE, metavar="FILE.svg", help="Also draw its charts in this file.")
csv_flag = option(
    "--csv", type=A_FILE, metavar="FILE.csv", help="Also write its table here; - is standard output."
)


@click.command()
@argument("fight")
@exact_flag
@trials_flag
@precision_flag
@seed_flag
@jobs_flag
@rules_flag
@option_flag
@json_flag
def odds(**flags: Any) -> None:
    """Give the odds of a fight.

    They are exact where that is cheap, and otherwise simulated. FIGHT is a fight file, a saved fight, or the
    name of an example.
    """
    from firstblow.cli import reckoning

    reckoning.odds(reckoning.Request(**flags))


@click.command()
@argument("fight")
@trials_flag
@precision_flag
@seed_flag
@jobs_flag
@option(
    "--show", metavar="WHICH", help="Print one of its fights blow by blow: worst, typical, best or a number."
)
@chart_flag
@rules_flag
@option_flag
@json_flag
def report(show: str | None, **flags: Any) -> None:
    """Say how deadly a fight is: deaths, wipe-outs, rounds and wounds.

    Ctrl-C stops it, and reports on the fights so far.
    """
    from firstblow.cli import lab

    lab.report(lab.Request(**flags), show)


@click.command()
@argument("fight", required=False)
@option(
    "--rules", "packs", multiple=True, metavar="PACK", help="A pack to try: a name or a path. Repeatable."
)
@vary_flag
@option(
    "--table", metavar="TABLE", help="With no fight, compare the rules themselves: hit, saves or weapons."
)
@option("--class", "character_class", metavar="CLASS", help="Keep that table to one class, or to monsters.")
@exact_flag
@trials_flag
@precision_flag
@seed_flag
@jobs_flag
@chart_flag
@csv_flag
@option_flag
@json_flag
def compare(packs: tuple[str, ...], table: str | None, character_class: str | None, **flags: Any) -> None:
    """Set one fight under several packs or options side by side, or rule against rule."""
    from firstblow.cli import lab

    lab.compare(lab.Request(**flags), packs, table, character_class)


@click.command()
@argument("fight")
@vary_flag
@trials_flag
@seed_flag
@jobs_flag
@option(
    "--dask",
    metavar="ADDRESS",
    help="Run it on that Dask scheduler, or on a `local` cluster of --jobs workers.",
)
@option("--anyway", is_flag=True, help="Run it even if it will take over ten minutes.")
@chart_flag
@csv_flag
@rules_flag
@option_flag
@json_flag
def sweep(dask: str | None, anyway: bool, **flags: Any) -> None:
    """Vary counts, levels, weapons or options over a grid.

    Ctrl-C stops it, and keeps the fights so far.
    """
    from firstblow.cli import lab

    lab.sweep(lab.Request(**flags), dask, anyway)


@click.command()
@argument("fight")
@argument("who", required=False)
@option("--win", metavar="90%", help="Leave the party at least this chance of winning.")
@option("--death", metavar="10%", help="Leave it at most this chance of a death.")
@trials_flag
@seed_flag
@chart_flag
@csv_flag
@rules_flag
@option_flag
@json_flag
def balance(who: str | None, win: str | None, death: str | None, **flags: Any) -> None:
    """Find how many of a foe make a fair fight, or a safe one.

    WHO is a member or a unit; by default the most numerous of the foes.
    """
    from firstblow.cli import lab

    lab.balance(lab.Request(**flags), who, win, death)


@click.command()
@argument("kind", metavar="pack|fight")
@json_flag
def schema(kind: str, as_json: bool) -> None:
    """Print the JSON Schema of a pack or of a fight file, for an editor."""
    from firstblow.cli.output import print_json
    from firstblow.referee.lab import schemas

    print_json(schemas.schema(kind))


COMMANDS = (odds, report, compare, sweep, balance, schema)
