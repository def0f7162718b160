"""Finding a campaign's file; and `backup`, `export` and `restore`."""

import os
from contextlib import closing
from datetime import datetime
from pathlib import Path

import click

from firstblow.campaign.campaign import OpenCampaign
from firstblow.cli.flags import FILE, json_flag
from firstblow.cli.output import print_json, say
from firstblow.errors import Refusal
from firstblow.packs.loader import DEFAULT_PACK, load_pack
from firstblow.packs.pack import Pack
from firstblow.public.campaign import Campaign
from firstblow.store.database import back_up, default_campaign, explained


def own_campaign() -> Path:
    """The one in the data folder, which is made when it is first opened."""
    path = default_campaign()
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    return path


def pack_for(rules: str | None, path: Path | None) -> Pack:
    """A file is sought from here, and then in the campaign. With no name it is the campaign's game."""
    if path is None or not path.is_file() or (rules and os.path.isfile(rules)):  # noqa: PTH113
        return load_pack(rules or DEFAULT_PACK)
    with closing(OpenCampaign(path)) as campaign:
        return campaign.pack(rules)


def existing(path: Path | None) -> Path:
    """A slip in a name must not quietly begin a new campaign."""
    if path is not None and not path.is_file():
        raise Refusal(f"there is no campaign at {path}; `firstblow party begin --campaign FILE` makes one")
    return path or own_campaign()


@click.command()
@click.argument("campaign", required=False, type=FILE)
@click.argument("copy", required=False, type=FILE)
@json_flag
def backup(campaign: Path | None, copy: Path | None, as_json: bool) -> None:
    """Copy a campaign safely, even while it is being served.

    COPY is a file or a folder. By default the copy is dated, and lies beside the campaign.
    """
    source = campaign or default_campaign()
    name = f"{source.stem}-{datetime.now():%Y%m%d-%H%M%S}{source.suffix}"
    target = source.parent / name if copy is None else copy / name if copy.is_dir() else copy
    back_up(source, target)
    _say_written(target, as_json)


@click.command()
@click.argument("campaign", type=FILE)
@click.argument("file", type=FILE)
@json_flag
def export(campaign: Path, file: Path, as_json: bool) -> None:
    """Write a whole campaign to a new JSON file."""
    with Campaign(existing(campaign)) as opened:
        opened.export(file)
    _say_written(file, as_json)


@click.command()
@click.argument("file", type=FILE)
@click.argument("campaign", type=FILE)
@json_flag
def restore(file: Path, campaign: Path, as_json: bool) -> None:
    """Make a new campaign file from an exported one."""
    Campaign.restore(file, campaign).close()
    _say_written(campaign, as_json)


def _say_written(path: Path, as_json: bool) -> None:
    if as_json:
        print_json({"written": path})
    else:
        say(f"Wrote {path}")
