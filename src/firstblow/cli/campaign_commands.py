"""The commands for life between fights, and their flags."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from click import argument, option

from firstblow.cli.flags import json_flag, seed_flag

FILE = click.Path(path_type=Path)
campaign_flag = option("--campaign", "path", type=FILE, help="The campaign's file.")
pack_flag = option("--rules", metavar="PACK", default="man-to-man", help="A pack's name or path.")
class_flag = option(
    "--class", "character_class", default="", help="By default, the one that its abilities suit."
)
anyway_flag = option("--anyway", is_flag=True, help="Overrule the rule that forbids it.")


@click.command()
@class_flag
@option("--level", type=int, default=1)
@option("--name", default="")
@pack_flag
@seed_flag
@campaign_flag
@json_flag
def character(
    character_class: str,
    level: int,
    name: str,
    rules: str,
    seed: int | None,
    path: Path | None,
    as_json: bool,
) -> None:
    """Roll a character. With --campaign it joins that party."""
    from firstblow.cli import campaigning

    campaigning.character(character_class, level, name, rules, seed, path, as_json)


@click.command()
@argument("table", nargs=-1)
@pack_flag
@option("--dice", metavar="3,4", help="Totals rolled at the table, one for each roll in turn.")
@seed_flag
@campaign_flag
@option("--unseen", is_flag=True, help="Skip what the campaign has had from such draws.")
@json_flag
def draw(
    table: tuple[str, ...],
    rules: str,
    dice: str | None,
    seed: int | None,
    path: Path | None,
    unseen: bool,
    as_json: bool,
) -> None:
    """Draw on a random table, or list a pack's."""
    from firstblow.cli import campaigning

    campaigning.draw(" ".join(table) or None, rules, dice, seed, path, unseen, as_json)


@click.command("map")
@option("--rules", metavar="PACK", default="dragonologists", help="A pack's name or path.")
@option("--seed", type=click.IntRange(0, 2**32), help="Which map. With --campaign it is kept.")
@option("--hunts", type=click.IntRange(0, 100), default=0, help="Deal so many from it.")
@campaign_flag
@json_flag
def map_(rules: str, seed: int | None, hunts: int, path: Path | None, as_json: bool) -> None:
    """Show a pack's map of territories, and deal hunts from it."""
    from firstblow.cli import campaigning

    campaigning.show_map(rules, seed, hunts, path, as_json)


form_flag = option(
    "--as", "form", type=click.Choice(["csv", "markdown", "toml"]), help="Print them in this form."
)


@click.command("import")
@argument("file")
@pack_flag
@option("--ac", type=click.Choice(["descending", "ascending"]), help="Where the format does not say which.")
@campaign_flag
@option("--party", is_flag=True, help="They join the campaign's party, and not its library.")
@form_flag
@json_flag
def import_(
    file: str, rules: str, ac: Any, path: Path | None, party: bool, form: str | None, as_json: bool
) -> None:
    """Read creatures from text, JSON, CSV or xlsx.

    FILE may be - for standard input. Nothing is kept without --campaign.
    """
    from firstblow.cli import importing

    importing.import_file(file, rules, ac, path, party, "json" if as_json else form)


@click.command()
@argument("words", nargs=-1)
@pack_flag
@campaign_flag
@form_flag
@json_flag
def library(words: tuple[str, ...], rules: str, path: Path | None, form: str | None, as_json: bool) -> None:
    """Search or export the campaign's library of creatures."""
    from firstblow.cli import importing

    importing.library(" ".join(words), rules, path, "json" if as_json else form)


@click.command()
@argument("file", type=FILE)
@json_flag
def convert(file: Path, as_json: bool) -> None:
    """Convert a DCC deity to a patron, and a cleric to its priest."""
    from firstblow.cli import campaigning

    campaigning.convert(file, as_json)


@click.command()
@argument("campaign", type=FILE)
@argument("file", type=FILE)
@json_flag
def export(campaign: Path, file: Path, as_json: bool) -> None:
    """Write a whole campaign to a new JSON file."""
    from firstblow.cli import campaigning

    campaigning.export(campaign, file, as_json)


@click.command()
@argument("file", type=FILE)
@argument("campaign", type=FILE)
@json_flag
def restore(file: Path, campaign: Path, as_json: bool) -> None:
    """Make a new campaign file from an exported one."""
    from firstblow.cli import campaigning

    campaigning.restore(file, campaign, as_json)


@click.group(invoke_without_command=True)
@campaign_flag
@json_flag
@click.pass_context
def party(context: click.Context, path: Path | None, as_json: bool) -> None:
    """Show the campaign's people, or hire, pay and settle up."""
    context.obj = path, as_json
    if context.invoked_subcommand is None:
        from firstblow.cli import campaigning

        campaigning.show_party(path, as_json)


def deed(name: str, method: str, words: str, *parameters: Callable[[Any], Any]) -> None:
    """A command of `party` whose parameters are those of that method of `Campaign`."""

    def run(path: Path | None, seed: int | None, as_json: bool, **given: Any) -> None:
        from firstblow.cli import campaigning

        outer_path, outer_json = click.get_current_context().obj
        campaigning.change(
            path or outer_path, seed, as_json or outer_json, lambda each: getattr(each, method)(**given)
        )

    command: Any = run
    for parameter in reversed([*parameters, campaign_flag, seed_flag, json_flag]):
        command = parameter(command)
    party.command(name, help=words)(command)


deed(
    "companions",
    "roll_companions",
    "Roll a new player's companions.",
    argument("player"),
    pack_flag,
    anyway_flag,
)
deed(
    "hire",
    "hire",
    "Make an offer of service, to somebody new or known.",
    argument("employer"),
    argument("name", default=""),
    class_flag,
    option("--fee", type=int),
    option("--gift", is_flag=True, help="A gift that suits the class goes with it."),
    option("--dice", type=int, help="The total of 2d6 rolled at the table."),
    anyway_flag,
)
deed(
    "treat",
    "treat",
    "Change a hireling's loyalty, as by `gift` or `unpaid`.",
    argument("hireling"),
    argument("treatment"),
)
deed("release", "release", "Let a hireling go.", argument("hireling"))
deed(
    "enlist",
    "enlist",
    "Take on men-at-arms.",
    argument("employer"),
    argument("men", type=int),
    argument("troops"),
    anyway_flag,
)
deed("pay", "pay_month", "Pay a month's upkeep.", anyway_flag)
deed(
    "settle",
    "settle",
    "Settle a finished fight: by default the last.",
    argument("fight", default=""),
    option("--coin", type=int, default=0, help="The treasure."),
    option("--xp", type=int, default=0, help="Your own award to each."),
    option("--level", type=int, help="The dungeon's."),
    option("--rest", type=int, default=0, help="Days of it."),
)
deed("heir", "name_heir", "Name a character's heir.", argument("who"), argument("heir"))
deed("inherit", "inherit", "Bring in the heir of one who has died.", argument("dead"), class_flag)
deed(
    "take-up",
    "take_up",
    "Give a hireling, or somebody known, to a player.",
    argument("who"),
    argument("player"),
)

COMMANDS = (character, draw, map_, party, import_, library, convert, export, restore)
