"""A feat outside combat, which goes in the chronicle."""

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.party.characters import chronicle
from firstblow.play import lone_feat
from firstblow.values import one_line


def try_feat(campaign: OpenCampaign, what: str, rank: str, target: int, bonus: int, dice: int | None) -> None:
    made = lone_feat.strike(rank, target, bonus=bonus, dice=None if dice is None else [dice])
    terms, result = lone_feat.in_words(made)
    with campaign.change():
        chronicle(
            campaign, f"{one_line(what, 300) or 'A feat'}: {terms}. {result}", *filter(None, [made.warning])
        )
