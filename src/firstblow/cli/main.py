"""The commands and their flags. Click, and not Typer, which loads pydantic and so doubles the time of a roll."""

import sys
from pathlib import Path

import click
from click import argument, option

from firstblow.cli import campaign_commands, lab_commands, output
from firstblow.cli.flags import json_flag, option_flag, rules_flag, seed_flag
from firstblow.errors import Refusal

dice_flag = option("--dice", metavar="3,4", help="Dice rolled at the table: each face, or their sum.")


def print_version(context: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        from firstblow.referee.trials import COMPILED

        print(f"firstblow {version('firstblow')} ({'compiled' if COMPILED else 'interpreted'})")
        context.exit()


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@option(
    "--version",
    is_flag=True,
    callback=print_version,
    expose_value=False,
    is_eager=True,
    help="Print the version.",
)
def app() -> None:
    """A referee's combat engine for old-school tabletop role-playing games."""


@app.command(context_settings={"ignore_unknown_options": True})
@argument("expression", nargs=-1, required=True, metavar="EXPR")
@dice_flag
@seed_flag
@option("--odds", is_flag=True, help="Show the exact chance of each total.")
@json_flag
def roll(expression: tuple[str, ...], dice: str | None, seed: int | None, odds: bool, as_json: bool) -> None:
    """Roll dice, or show their odds.

    EXPR is such as 2d6+1, 4d6kh3, d20+1d or 2-7.
    """
    from firstblow.cli import rolling

    rolling.roll(expression, dice, seed, odds, as_json)


@app.command()
@option("--rank", required=True, help='The rank and its modifier: "Hero-1", "Superhero+1", "Wizard".')
@option("--target", type=int, required=True, help="The referee's number: over it succeeds, equal is partial.")
@option("--bonus", type=int, default=0, help="Magic that applies.")
@dice_flag
@seed_flag
@json_flag
def strike(rank: str, target: int, bonus: int, dice: str | None, seed: int | None, as_json: bool) -> None:
    """Make one fantastic strike, and show its odds."""
    from firstblow.cli import rolling

    rolling.strike(rank, target, bonus, dice, seed, as_json)


@app.command()
@argument("fight", required=False)
@option("--auto", is_flag=True, help="Every side rolls and decides for itself.")
@option("--auto-side", multiple=True, metavar="SIDE", help="This side rolls and decides for itself.")
@seed_flag
@rules_flag
@option_flag
@option(
    "--save", type=click.Path(path_type=Path), help="Keep the fight in this file, not in your data folder."
)
@option("--resume", is_flag=True, help="Go on with the last fight kept in your data folder.")
@json_flag
def play(
    fight: str | None,
    auto: bool,
    auto_side: tuple[str, ...],
    seed: int | None,
    rules: str | None,
    settings: tuple[str, ...],
    save: Path | None,
    resume: bool,
    as_json: bool,
) -> None:
    """Play a fight, with your dice or the program's.

    FIGHT is a fight file, a saved fight, or the name of an example. It is saved after every entry.
    """
    from firstblow.cli import playing

    request = playing.Request(fight, resume, rules, output.read_options(settings), seed, save)
    playing.play(request, auto, list(auto_side), as_json)


@app.command()
@argument("knights", nargs=-1, metavar="[KNIGHT KNIGHT]")
@option("--auto", is_flag=True, help="Both knights pick by chance.")
@option("--auto-side", multiple=True, metavar="KNIGHT", help="This knight picks by chance.")
@seed_flag
@rules_flag
@json_flag
def joust(
    knights: tuple[str, ...],
    auto: bool,
    auto_side: tuple[str, ...],
    seed: int | None,
    rules: str | None,
    as_json: bool,
) -> None:
    """Run a joust: a secret aim and seat for each of three rides."""
    from firstblow.cli import playing

    request = playing.Request(playing.joust_file(knights), False, rules, {}, seed, None)
    playing.play(request, auto, list(auto_side), as_json)


@app.command()
@argument("fight")
@rules_flag
@option_flag
@json_flag
def suggest(fight: str, rules: str | None, settings: tuple[str, ...], as_json: bool) -> None:
    """Say which scale suits a fight, and why."""
    from firstblow.cli import reckoning

    reckoning.suggest_scale(fight, rules, output.read_options(settings), as_json)


@app.command()
@argument("name", required=False)
@json_flag
def example(name: str | None, as_json: bool) -> None:
    """List the shipped fights, or print one to copy and change."""
    from firstblow.cli import reference

    reference.examples(name, as_json)


@app.command()
@argument("pack", required=False)
@argument("topic", required=False)
@json_flag
def rules(pack: str | None, topic: str | None, as_json: bool) -> None:
    """List the rule packs, or show one's tables, options and rulings.

    PACK is a shipped pack's name or a path. TOPIC narrows it: options, rulings, weapons, or one entry such as ogre.
    """
    from firstblow.cli import reference

    reference.rules(pack, topic, as_json)


@app.command()
@argument("campaign", required=False, type=click.Path(path_type=Path))
@option(
    "--port", type=click.IntRange(0, 65535), default=1974, show_default=True, help="0 takes any free one."
)
@option("--lan", is_flag=True, help="Let phones on the room's network in.")
@option("--no-browser", is_flag=True, help="Only print the referee's link.")
@option(
    "--host-name", multiple=True, metavar="NAME", help="A name that this machine goes by, such as den.local."
)
def serve(campaign: Path | None, port: int, lan: bool, no_browser: bool, host_name: tuple[str, ...]) -> None:
    """Open the table in a browser.

    CAMPAIGN is one file, which is made if it is not there. By default it is in your data folder.
    """
    from firstblow.cli import serving

    serving.serve(campaign, port, lan, host_name, not no_browser)


@app.command()
@argument("campaign", required=False, type=click.Path(path_type=Path))
@argument("copy", required=False, type=click.Path(path_type=Path))
@json_flag
def backup(campaign: Path | None, copy: Path | None, as_json: bool) -> None:
    """Make a safe copy of a campaign, even while it is being served.

    COPY is a file or a folder. By default the copy is dated, and lies beside the campaign.
    """
    from firstblow.cli import serving

    serving.backup(campaign, copy, as_json)


for command in (*lab_commands.COMMANDS, *campaign_commands.COMMANDS):
    app.add_command(command)


def main() -> None:
    output.tolerate_any_text()
    try:
        app(prog_name="firstblow")
    except Refusal as refusal:
        output.complain(refusal)
        sys.exit(2)
    except OSError as error:  # such as a full disk under the output
        output.complain(Refusal(f"cannot go on: {error.strerror or error}"))
        sys.exit(2)
