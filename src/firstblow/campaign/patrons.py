"""Making a patron of a deity, at the table."""

from firstblow.campaign import house_packs
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.party.characters import chronicle
from firstblow.errors import Refusal
from firstblow.lab.house_rules import file_name
from firstblow.packs.toml.document import Document
from firstblow.prep import deities


def convert(campaign: OpenCampaign, text: str, title: str) -> None:
    """The pack goes in the campaign, and the chronicle has the priest and what is left for the judge."""
    done, name = deities.convert(Document.parse("the deity", text)), file_name(title)
    if done.pack is None:
        raise Refusal("give the [deity] too, since a priest needs a patron")
    lines = [f"The patron is in the pack {name}.", *done.left]
    if (priest := done.member) is not None:
        lines.append(
            f"On the priest's sheet, choose those rules, the class {priest['class']} and the patron {priest['patron']}."
        )
    with campaign.change():
        house_packs.add(campaign, name, done.pack)
        chronicle(campaign, " ".join(lines))
