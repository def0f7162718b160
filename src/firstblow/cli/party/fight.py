"""`party fight`."""

import os
from contextlib import closing
from pathlib import Path
from typing import Any, get_args, get_type_hints

import click
from click import argument, option

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.fights.host import resume_on, start_on
from firstblow.campaign.fights.setup import Setup
from firstblow.cli import completion
from firstblow.cli.campaign_file import existing
from firstblow.cli.flags import (
    NUMBER,
    game_flag,
)
from firstblow.cli.output import note
from firstblow.cli.party.group import of_party, party_command_line
from firstblow.cli.play.terminal import Terminal
from firstblow.model.enums import Scale
from firstblow.packs.toml.document import read_text


@of_party(
    "fight",
    argument("foes", nargs=-1, shell_complete=completion.files),
    option("--with", "names", multiple=True, metavar="NAME", help="Field only these. Repeatable."),
    game_flag,
    option(
        "--scale",
        type=click.Choice([each.value for each in Scale]),
        default="tactical",
        help="By default tactical.",
    ),
    option("--mercy", is_flag=True, help="In quick combat, leave one who would die at 1 hit point."),
    option(
        "--surprise",
        type=click.Choice(get_args(get_type_hints(Setup)["surprise"])),
        default="nobody",
        help="Who is surprised.",
    ),
    option("--distance", type=NUMBER, metavar="FEET", default=0, help="By default they begin within reach."),
    option("--width", metavar="WIDTH", default="", help='Of a passage: "10 ft", or the figures abreast.'),
    option(
        "--allies",
        metavar="UNITS",
        default="",
        help='In a battle, the party\'s army: "20 heavy foot, 10 archers".',
    ),
    option(
        "--resume", is_flag=True, help="Go on with the last fight, or the one whose title is given for FOES."
    ),
)
def fight(
    path: Path | None,
    as_json: bool,
    foes: tuple[str, ...],
    names: tuple[str, ...],
    scale: str,
    resume: bool,
    rules: str | None,
    **terms: Any,
) -> None:
    """Fight with the party, and keep its wounds.

    FOES are names with counts ("3 orcs, an ogre"), stat blocks, or a file of them.
    """
    text = " ".join(foes)
    with closing(OpenCampaign(existing(path))) as campaign:
        if resume:
            host, notes = resume_on(campaign, text)
        else:
            text = read_text(Path(text)) if os.path.isfile(text) else text  # noqa: PTH113  (Path's raises on a long one)
            host, notes = start_on(
                campaign, Setup(text, rules=rules or "", scale=Scale(scale), **terms), names or None
            )
        note(notes)

        def parting() -> str:
            if host.state.question is not None:
                return f"The fight is kept. To go on:\n  {party_command_line(path, 'fight', '--resume')}"
            return f"To share out experience and treasure:\n  {party_command_line(path, 'settle', '--coin', '0')}"

        Terminal(host, as_json, resume).play(parting)
