"""The commands and their flags."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from firstblow.cli import output
from firstblow.errors import Refusal

app = typer.Typer(
    help="A referee's combat engine for old-school tabletop role-playing games.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Json = Annotated[bool, Option("--json", help="Print one JSON document.")]
Seed = Annotated[int | None, Option(help="The same seed gives the same dice.")]
TypedDice = Annotated[
    str | None, Option("--dice", help="Dice rolled at the table: each face (3,4) or their sum.")
]
Rules = Annotated[str | None, Option(help="A pack to use in place of the file's: a name or a path.")]
Options = Annotated[list[str] | None, Option("--option", "-o", help="Override an option: morale=false.")]
FIGHT_HELP = "A fight file, a saved fight, or the name of an example."


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        from firstblow.referee.reckoning import COMPILED

        print(f"firstblow {version('firstblow')} ({'compiled' if COMPILED else 'interpreted'})")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


@app.command(context_settings={"ignore_unknown_options": True})
def roll(
    expression: Annotated[list[str], Argument(metavar="EXPR", help="Such as 2d6+1, 4d6kh3, d20+1d or 2-7.")],
    dice: TypedDice = None,
    seed: Seed = None,
    odds: Annotated[bool, Option("--odds", help="Show the exact chance of each total.")] = False,
    json: Json = False,
) -> None:
    """Roll dice, work out dice rolled at the table, or show their odds."""
    from firstblow.cli import rolling

    rolling.roll(expression, dice, seed, odds, json)


@app.command()
def strike(
    rank: Annotated[str, Option(help='The rank and its modifier: "Hero-1", "Superhero+1", "Wizard".')],
    target: Annotated[int, Option(help="The referee's number: over it succeeds, equal is partial.")],
    bonus: Annotated[int, Option(help="Magic that applies.")] = 0,
    dice: TypedDice = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Make one fantastic strike, and show its odds."""
    from firstblow.cli import rolling

    rolling.strike(rank, target, bonus, dice, seed, json)


@app.command()
def play(
    fight: Annotated[str | None, Argument(help=FIGHT_HELP)] = None,
    auto: Annotated[bool, Option("--auto", help="Every side rolls and decides for itself.")] = False,
    auto_side: Annotated[list[str] | None, Option(help="This side rolls and decides for itself.")] = None,
    seed: Seed = None,
    rules: Rules = None,
    option: Options = None,
    save: Annotated[
        Path | None, Option(help="Keep the fight in this file, and not in your data folder.")
    ] = None,
    resume: Annotated[
        bool, Option("--resume", help="Go on with the last fight kept in your data folder.")
    ] = False,
    json: Json = False,
) -> None:
    """Play a fight, with your dice or the program's. It is saved after every entry."""
    from firstblow.cli import playing

    request = playing.Request(fight, resume, rules, output.read_options(option), seed, save)
    playing.play(request, auto, auto_side or [], json)


@app.command()
def odds(
    fight: Annotated[str, Argument(help=FIGHT_HELP)],
    exact: Annotated[bool, Option("--exact", help="Enumerate every way that it can go, or refuse.")] = False,
    trials: Annotated[int | None, Option(help="Simulate this many fights.")] = None,
    seed: Seed = None,
    jobs: Annotated[int, Option(help="Processes to simulate in. The result is the same for any number.")] = 1,
    rules: Rules = None,
    option: Options = None,
    json: Json = False,
) -> None:
    """Give the odds of a fight: exact where that is cheap, and otherwise simulated."""
    from firstblow.cli import reckoning
    from firstblow.referee.reckoning import Method

    reckoning.odds(fight, rules, output.read_options(option), Method(exact, trials, seed, jobs), json)


@app.command()
def example(
    name: Annotated[str | None, Argument(help="Print this fight's file, to copy and change.")] = None,
    json: Json = False,
) -> None:
    """List the shipped fights, or print one."""
    from firstblow.cli import reference

    reference.examples(name, json)


@app.command()
def rules(
    pack: Annotated[str | None, Argument(help="A shipped pack's name or a pack's path.")] = None,
    topic: Annotated[str | None, Argument(help="Only this: options, rulings, weapons, creatures ...")] = None,
    json: Json = False,
) -> None:
    """List the rule packs, or show one's tables, options and rulings."""
    from firstblow.cli import reference

    reference.rules(pack, topic, json)


def main() -> None:
    output.tolerate_any_text()
    try:
        app(prog_name="firstblow")
    except Refusal as refusal:
        output.complain(refusal)
        sys.exit(2)
