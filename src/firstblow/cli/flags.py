"""The arguments and flags that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from click import argument, option

from firstblow.cli import completion
from firstblow.cli.typed_dice import read_dice
from firstblow.errors import Refusal
from firstblow.values import LARGEST

FILE = click.Path(path_type=Path)


class WholeNumber(click.types.IntParamType):
    """As `IntRange`, but the help is not cluttered with a limit that nobody would come near."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if abs(number) > LARGEST:
            self.fail("it is too large", param, ctx)
        return number


NUMBER = WholeNumber()


def _dice(context: click.Context, _: click.Parameter, typed: str | None) -> list[int] | None:
    return None if typed is None or context.resilient_parsing else read_dice(typed)


def _options(context: click.Context, _: click.Parameter, settings: tuple[str, ...]) -> dict[str, Any]:
    """Each value is TOML, or else a bare word."""
    from firstblow.lab.axes import read_value

    options = {}
    for setting in () if context.resilient_parsing else settings:
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise Refusal(f'--option "{setting}" lacks a value; write it as {name}=true or the like')
        options[name] = read_value(value)
    return options


def dice_flag(words: str) -> Callable[[Any], Any]:
    return option("--dice", metavar="3,4", callback=_dice, help=words)


def pack_flag(default: str) -> Callable[[Any], Any]:
    words = f"A pack's name or path; by default {default}. `firstblow rules` lists them."
    return option("--rules", metavar="PACK", default=default, shell_complete=completion.packs, help=words)


game_flag = option(
    "--rules",
    metavar="PACK",
    shell_complete=completion.packs,
    help="A pack's name or path; by default the campaign's game, or else man-to-man. `firstblow rules` lists them.",
)
totals_flag = dice_flag("Totals rolled at the table, one for each roll in turn.")
fight_argument = argument("fight", shell_complete=completion.fights)
json_flag = option("--json", "as_json", is_flag=True, help="Print one JSON document.")
seed_flag = option("--seed", type=int, metavar="N", help="The same seed gives the same dice.")
rules_flag = option(
    "--rules",
    metavar="PACK",
    shell_complete=completion.packs,
    help="A pack to use in place of the file's: a name or a path.",
)
option_flag = option(
    "--option",
    "-o",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_options,
    help="Override an option, as morale=false. `firstblow rules options` lists them.",
)
campaign_flag = option("--campaign", "path", type=FILE, metavar="FILE", help="The campaign's file.")
class_flag = option(
    "--class",
    "character_class",
    metavar="CLASS",
    default="",
    help="By default, the one that its abilities suit.",
)
form_flag = option(
    "--as",
    "form",
    type=click.Choice(["csv", "markdown", "toml"]),
    help="Print them so; toml is a side of a fight file.",
)
