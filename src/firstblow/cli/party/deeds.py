"""The commands of `party` that each call one method of `Campaign`."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from click import argument, option

from firstblow.cli import completion
from firstblow.cli.campaign_file import existing
from firstblow.cli.flags import (
    NUMBER,
    class_flag,
    dice_flag,
    game_flag,
    seed_flag,
    totals_flag,
)
from firstblow.cli.output import print_json, say
from firstblow.cli.party.group import Parameter, of_party, party_command_line
from firstblow.public.campaign import Campaign

LATER = "later"

anyway_flag = option("--anyway", is_flag=True, help="Overrule the rule that forbids it.")


def deed(name: str, method: Callable[..., list[str]], words: str, *parameters: Parameter) -> None:
    """A command whose parameters are those of that method of `Campaign`."""

    def run(path: Path | None, as_json: bool, seed: int | None = None, **given: Any) -> None:
        with Campaign(existing(path), seed=seed) as campaign:
            lines = method(campaign, **given)
            if as_json:
                print_json({"lines": lines})
                return
            say("\n".join(lines))
            if method is Campaign.settle:
                _ask_for_classes(campaign, path)

    run.__doc__ = words
    of_party(name, *parameters)(run)


def _commas(_: click.Context, __: click.Parameter, typed: str | None) -> list[str] | None:
    return None if typed is None else [each.strip() for each in typed.split(",") if each.strip()]


def _ask_for_classes(campaign: Campaign, path: Path | None) -> None:
    """An answer can be put off. Where nobody is at the keys, the commands are given instead."""
    for each in [each for each in campaign.people.values() if each.class_choices]:
        answers = click.Choice([*each.class_choices, LATER], case_sensitive=False)
        chosen = click.prompt(f"{each.name}'s class", LATER, type=answers) if sys.stdin.isatty() else LATER
        if chosen == LATER:
            say(f"To choose for {each.name}:\n  {party_command_line(path, 'class', each.name, 'CLASS')}")
        else:
            say("\n".join(campaign.choose_class(each.name, chosen)))


def number_flag(name: str, words: str, default: int | None = None) -> Parameter:
    return option(name, type=NUMBER, metavar="N", default=default, help=words)


deed(
    "companions",
    Campaign.roll_companions,
    "Roll a new player's characters, or a DCC funnel's peasants.",
    argument("player"),
    game_flag,
    anyway_flag,
    seed_flag,
)
deed(
    "class",
    Campaign.choose_class,
    "Give a class to one of level 0 who has earned a level.",
    argument("who"),
    argument("character_class", metavar="CLASS"),
    seed_flag,
)
deed(
    "convert",
    Campaign.convert_cleric,
    "Make a priest of a DCC cleric. DEITY is a patron's name, or a deity's TOML file.",
    argument("who"),
    argument("deity"),
)
deed(
    "march",
    Campaign.march,
    "Show or arrange the marching order.",
    option(
        "--front",
        metavar="NAMES",
        default="",
        callback=_commas,
        help="Those who head it, with commas between.",
    ),
    option("--rear", metavar="NAMES", default="", callback=_commas, help="Likewise."),
)
deed(
    "revise",
    Campaign.revise,
    "Change a character's sheet.",
    argument("who"),
    option("--name", metavar="NAME", help="A new name."),
    number_flag("--level", "Its level. Hit points are not rolled again."),
    number_flag("--hp", "Hit points left; 0 is dead."),
    number_flag("--max-hp", "Full hit points. Given alone, it also heals."),
    number_flag("--xp", "Experience."),
    number_flag("--coin", "Its purse."),
    option("--armour", metavar="NAME", help="Such as chain, or none."),
    option("--shield/--no-shield", default=None, help="Whether it carries one."),
    option("--weapon", metavar="NAME", help='Such as mace or "sword +1".'),
    option("--missile", metavar="NAME", help="Such as longbow."),
    option("--prepared", metavar="SPELLS", callback=_commas, help="One for each slot, with commas between."),
    option("--items", metavar="ITEMS", help='All that it carries: "20 arrows, scroll of web".'),
    anyway_flag,
)
deed(
    "game",
    Campaign.change_rules,
    "Change the campaign's game, and name whatever does not fit it.",
    argument("rules", metavar="PACK", shell_complete=completion.packs),
)
deed(
    "cast",
    Campaign.cast,
    "Cast a spell between fights.",
    argument("who"),
    argument("spell"),
    argument("at", default=""),
    number_flag("--level", "Of a spell that the pack lacks.", 1),
    totals_flag,
    anyway_flag,
    seed_flag,
)
deed(
    "use",
    Campaign.use,
    "Use an item between fights.",
    argument("who"),
    argument("item"),
    argument("on", default=""),
    totals_flag,
    anyway_flag,
    seed_flag,
)
deed(
    "give",
    Campaign.give,
    'Hand something over, as `give Hild "10 arrows" Osric`.',
    argument("who"),
    argument("item"),
    argument("to"),
)
deed(
    "skill",
    Campaign.roll_skill,
    "Roll one of the skills on a character's sheet.",
    argument("who"),
    argument("skill"),
    number_flag("--dc", "For a skill that is a check; by default 10."),
    number_flag("--bonus", "Your own bonus or penalty.", 0),
    dice_flag("The die rolled at the table."),
    seed_flag,
)
deed("cure", Campaign.cure, "Take away something that lasts.", argument("who"), argument("what"))
deed("afflict", Campaign.afflict, "Lay on a lasting condition.", argument("who"), argument("condition"))
deed("dismiss", Campaign.dismiss, "Strike somebody from the campaign for good.", argument("who"))
deed(
    "hire",
    Campaign.hire,
    "Make an offer of service, to somebody new or known.",
    argument("employer"),
    argument("name", default=""),
    class_flag,
    number_flag("--fee", "The coins offered; by default the pack's usual fee."),
    option("--gift", is_flag=True, help="A gift that suits the class goes with it."),
    number_flag("--modifier", "Yours, for the terms and the employer's name.", 0),
    dice_flag("The 2d6 rolled at the table: each face, or their sum."),
    anyway_flag,
    seed_flag,
)
deed(
    "treat",
    Campaign.treat,
    "Change a hireling's loyalty, as by `gift` or `unpaid`.",
    argument("hireling"),
    argument("treatment"),
)
deed(
    "loyalty",
    Campaign.check_loyalty,
    "Check a B/X retainer's loyalty, after an adventure.",
    argument("hireling"),
    option("--peril", is_flag=True, help="In a great danger instead."),
    dice_flag("The 2d6 rolled at the table: each face, or their sum."),
    seed_flag,
)
deed("release", Campaign.release, "Let a hireling go.", argument("hireling"))
deed(
    "enlist",
    Campaign.enlist,
    "Take on men-at-arms, as `enlist Osric 20 archers`.",
    argument("employer"),
    argument("men", type=NUMBER),
    argument("troops"),
    anyway_flag,
)
deed("pay", Campaign.pay_month, "Pay a month's upkeep.", anyway_flag)
deed(
    "rest",
    Campaign.rest,
    "Let days pass in safety, and heal as the game's book says.",
    argument("days", type=NUMBER),
    option("--nights-only", is_flag=True, help="The days are spent on the move."),
    seed_flag,
)
deed(
    "turns",
    Campaign.pass_turns,
    "Let turns of ten minutes pass, for spells and potions.",
    argument("turns", type=NUMBER),
)
deed(
    "settle",
    Campaign.settle,
    "Share out a finished fight's spoils: by default the last.",
    argument("title", default=""),
    number_flag("--coin", "The treasure.", 0),
    number_flag("--xp", "Your own award of experience to each; under DCC, 0 to 4.", 0),
    number_flag("--level", "The dungeon's level; by default the greatest beaten foe's."),
    number_flag("--rest", "Days of rest afterwards.", 0),
    option("--items", metavar="ITEMS", default="", help="What is found, with commas between."),
    option(
        "--finder", metavar="NAME", default="", help="Who takes it; by default the first who came through."
    ),
    seed_flag,
)
deed(
    "unsettle",
    Campaign.unsettle,
    "Take a settlement back whole: by default the last.",
    argument("title", default=""),
)
deed("heir", Campaign.name_heir, "Name a character's heir.", argument("who"), argument("heir"))
deed(
    "inherit",
    Campaign.inherit,
    "Bring in the heir of one who has died.",
    argument("dead"),
    class_flag,
    seed_flag,
)
deed("disinherit", Campaign.disinherit, "Take back what was inherited from somebody.", argument("dead"))
deed(
    "take-up",
    Campaign.take_up,
    "Give a hireling, or somebody known, to a player.",
    argument("who"),
    argument("player"),
)
