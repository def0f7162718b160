"""The files that each released format stored."""

import gzip
import shutil
from pathlib import Path

import firstblow

from web.desk import Desk

RELEASED = [1, 2]  # the formats that users have


def unpacked(format, folder):
    for path in Path(__file__).with_name(f"format-{format}").iterdir():
        if path.suffix == ".gz":
            (folder / path.stem).write_bytes(gzip.decompress(path.read_bytes()))
        else:
            shutil.copy(path, folder)
    return folder


def opened(campaign, export, kind):
    """The campaign itself, or one that is restored from its export."""
    if kind == "export":
        campaign.unlink()
        firstblow.Campaign.restore(export, campaign).close()
    return Desk(campaign)
