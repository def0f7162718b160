"""Making a patron of a deity, at the table."""

import tomli_w

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.party.characters import chronicle
from firstblow.errors import Refusal
from firstblow.lab.house_rules import file_name
from firstblow.packs.toml.document import Document
from firstblow.prep import deities
from firstblow.store import files


def convert(campaign: OpenCampaign, text: str, title: str) -> None:
    """The pack goes beside the campaign, and the chronicle has the priest and what is left for the judge."""
    done, path = deities.convert(Document.parse("the deity", text)), campaign.folder / file_name(title)
    if done.pack is None:
        raise Refusal("give the [deity] too, since a priest needs a patron")
    if path.exists():
        raise Refusal(f"there is already a file {path.name}; choose another name")
    files.write(path, tomli_w.dumps(done.pack))
    lines = [f"The patron is in the pack {path.name}.", *done.left]
    if (priest := done.member) is not None:
        lines.append(
            f"On the priest's sheet, choose those rules, the class {priest['class']} and the patron {priest['patron']}."
        )
    with campaign.change():
        chronicle(campaign, " ".join(lines))
