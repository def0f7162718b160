"""Hiring, treating and paying, each as one transaction."""

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.party.characters import apply, character_named, everyone_in, pack_of
from firstblow.campaign.party.rules import service
from firstblow.dice import Stream
from firstblow.prep.class_rules import customs


def make_offer(campaign: OpenCampaign, offer: service.Offer, stream: Stream) -> list[str]:
    with campaign.change():
        employer = character_named(campaign, offer.employer)
        pack = pack_of(campaign, employer)
        return apply(
            campaign, "service", service.make_offer(pack, everyone_in(campaign), employer, offer, stream)
        )


def treat(campaign: OpenCampaign, who: str, treatment: str) -> list[str]:
    with campaign.change():
        hireling = character_named(campaign, who)
        return apply(
            campaign, "service", service.treat(customs(pack_of(campaign, hireling)), hireling, treatment)
        )


def check_loyalty(
    campaign: OpenCampaign, who: str, peril: bool, dice: int | None, stream: Stream
) -> list[str]:
    with campaign.change():
        hireling = character_named(campaign, who)
        rules = customs(pack_of(campaign, hireling))
        return apply(campaign, "service", service.check_loyalty(rules, hireling, peril, dice, stream))


def release(campaign: OpenCampaign, who: str) -> list[str]:
    with campaign.change():
        return apply(campaign, "service", service.release(character_named(campaign, who)))


def enlist(campaign: OpenCampaign, who: str, troops: str, men: int, anyway: bool) -> list[str]:
    with campaign.change():
        employer = character_named(campaign, who)
        return apply(
            campaign, "service", service.enlist(pack_of(campaign, employer), employer, troops, men, anyway)
        )


def pay_month(campaign: OpenCampaign, anyway: bool) -> list[str]:
    with campaign.change():
        everyone = everyone_in(campaign)
        packs = {each.id: pack_of(campaign, each) for each in everyone if service.can_employ(each)}
        return apply(campaign, "service", service.pay_month(packs, everyone, anyway))
