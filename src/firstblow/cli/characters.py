"""`character` and `convert`."""

from dataclasses import asdict
from pathlib import Path

import click
import tomli_w
from click import option

from firstblow.cli.campaign_file import existing
from firstblow.cli.flags import FILE, NUMBER, class_flag, game_flag, json_flag, seed_flag
from firstblow.cli.output import note, print_file, print_json
from firstblow.cli.screen import Screen
from firstblow.packs.loader import DEFAULT_PACK
from firstblow.prep.profile import Profile, profile_heading, profile_lines
from firstblow.public import prep
from firstblow.public.campaign import Campaign
from firstblow.views.sheet import sheet


@click.command()
@class_flag
@option("--level", type=NUMBER, metavar="N", default=1, help="By default 1.")
@option("--name", metavar="NAME", default="", help="By default one is drawn.")
@game_flag
@seed_flag
@option("--campaign", "path", type=FILE, metavar="FILE", help="It joins that campaign's party.")
@json_flag
def character(
    character_class: str,
    level: int,
    name: str,
    rules: str | None,
    seed: int | None,
    path: Path | None,
    as_json: bool,
) -> None:
    """Roll a character.

    It is kept only with --campaign.
    """
    if path is None:
        rolled = prep.roll_character(
            character_class, level, name=name, rules=rules or DEFAULT_PACK, seed=seed
        )
    else:
        with Campaign(existing(path), seed=seed) as campaign:
            rolled = campaign.roll_character(character_class, level, name=name, rules=rules)
    show_profile(rolled, as_json)


def show_profile(profile: Profile, as_json: bool) -> None:
    if as_json:
        print_json(asdict(profile))
    else:
        heading = f"{profile.name}: {profile_heading(profile)}"
        Screen().show(sheet(heading, ["", profile.title], profile_lines(profile), profile.notes))


@click.command()
@click.argument("file", type=FILE)
@json_flag
def convert(file: Path, as_json: bool) -> None:
    """Convert a DCC deity to a patron, and a cleric to its priest.

    FILE is TOML, with a [deity], a [cleric] or both. What is printed can be saved as a pack.
    """
    done = prep.convert(file)
    if as_json:
        print_json(asdict(done))
        return
    text = "" if done.pack is None else tomli_w.dumps(done.pack)
    if done.member is not None:
        member = tomli_w.dumps(done.member)
        # Beside a pack it is a comment, so that the output can be saved as that pack.
        text += "".join(f"\n# {line}" for line in ["The priest:", *member.splitlines()]) if text else member
    print_file(f"{text}\n")
    note(done.notes)
