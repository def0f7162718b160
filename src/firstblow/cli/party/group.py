"""`party` itself, which shows the campaign's people, and how a command is added to it."""

from collections.abc import Callable
from dataclasses import asdict
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click import argument, option

from firstblow.campaign.party.people import Person
from firstblow.cli.as_flag import print_as
from firstblow.cli.campaign_file import existing, own_campaign
from firstblow.cli.characters import show_profile
from firstblow.cli.flags import (
    FILE,
    form_flag,
    game_flag,
    json_flag,
)
from firstblow.cli.output import command_line, print_json
from firstblow.cli.screen import Screen
from firstblow.public.campaign import Campaign
from firstblow.store.files import check_unused
from firstblow.views.sheet import Sheet, sheet, trimmed

Parameter = Callable[[Any], Any]

campaign_flag = option(
    "--campaign", "path", type=FILE, metavar="FILE", help="By default, the one that `firstblow serve` opens."
)


@click.group(invoke_without_command=True)
@campaign_flag
@form_flag
@json_flag
@click.pass_context
def party(context: click.Context, path: Path | None, form: str | None, as_json: bool) -> None:
    """Show the campaign's people; or hire, fight and settle up.

    A new campaign has a ready party, whom you can revise or dismiss.
    """
    context.obj = path, as_json
    if context.invoked_subcommand is None:
        _show_people(path, form, as_json)


def _show_people(path: Path | None, form: str | None, as_json: bool) -> None:
    with Campaign(existing(path)) as campaign:
        people = list(campaign.people.values())
        fit = [each for each in people if each.hp and each.standing != "known" and form == "toml"]
        members = [campaign.character(each.name).member | {"wounds": each.max_hp - each.hp} for each in fit]
    if as_json:
        print_json({"people": [asdict(each) for each in people]})
    elif form is not None:
        print_as(form, _people_sheet(people), "Party", members)
    else:
        Screen().show(_people_sheet(people))


def _people_sheet(people: list[Person]) -> Sheet:
    rows = [
        (
            each.name,
            f"{each.occupation if each.occupation and not each.level else each.character_class} {each.level}"
            + ", has won" * each.won
            + ", to choose a class" * bool(each.class_choices),
            f"{each.hp}/{each.max_hp}" if each.hp else "dead",
            f"{each.xp:,}",
            f"{each.coin:,}",
            f"hired by {each.employer}" if each.employer else each.player or each.standing,
            each.loyalty,
            ", ".join(f"{men} {kind}" for kind, men in each.men.items()),
            "/".join(map(str, each.spells_left.values())),
            ", ".join(each.conditions),
            ", ".join(name + f" ({count})" * (count != 1) for name, count in each.items.items()),
        )
        for each in people
    ]
    headings = ["Name", "Class", "HP", "XP", "Coin", "Is", "Loyalty", "Men-at-arms", "Spells", "Conditions"]
    return trimmed(sheet("", [*headings, "Items"], rows, "`firstblow party --help` says what they can do."))


def party_command_line(path: Path | None, *words: str) -> str:
    """To be copied, for the same campaign."""
    return command_line("party", *words, *([] if path is None else ["--campaign", str(path)]))


def of_party(name: str, *parameters: Parameter) -> Callable[[Callable[..., None]], None]:
    """A command of `party`, whose --campaign and --json may stand before its name or after it."""

    def register(function: Callable[..., None]) -> None:
        @wraps(function)
        def run(path: Path | None, as_json: bool, **given: Any) -> None:
            outer_path, outer_json = click.get_current_context().obj
            function(path or outer_path, as_json or outer_json, **given)

        for parameter in reversed([*parameters, campaign_flag, json_flag]):
            parameter(run)
        party.command(name)(run)

    return register


@of_party("begin", game_flag)
def begin(path: Path | None, as_json: bool, rules: str | None) -> None:
    """Make a new campaign file, with a ready party of its game."""
    check_unused(path or own_campaign())
    Campaign(path or own_campaign(), rules=rules).close()
    _show_people(path, None, as_json)


@of_party("show", argument("who"))
def show(path: Path | None, as_json: bool, who: str) -> None:
    """Show a character's sheet."""
    with Campaign(existing(path)) as campaign:
        show_profile(campaign.character(who), as_json)
