"""Bringing in a player's characters, each time as one transaction."""

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.party.characters import apply, character_named, everyone_in, own_rules, pack_of
from firstblow.campaign.party.claims import hand_to_seat, seat_playing
from firstblow.campaign.party.rules import newcomers, succession
from firstblow.dice import Stream
from firstblow.store.party_changes import TakenUp
from firstblow.store.records import Character


def roll_up(
    campaign: OpenCampaign, rules: str | None, stream: Stream, name: str, kind: str, level: int
) -> Character:
    with campaign.change():
        pack, rules = campaign.pack(rules), own_rules(campaign, rules)
        character = newcomers.newcomer(pack, rules, everyone_in(campaign), stream, name, kind, level)
        apply(campaign, "arrival", newcomers.join(character))
    return character


def roll_companions(
    campaign: OpenCampaign, player: str, rules: str | None, stream: Stream, anyway: bool
) -> list[str]:
    with campaign.change():
        pack, rules = campaign.pack(rules), own_rules(campaign, rules)
        dealt = newcomers.companions(pack, rules, everyone_in(campaign), player, stream, anyway)
        lines = apply(campaign, "arrival", dealt)
        for change in dealt.changes:
            hand_to_seat(campaign, campaign.characters[change.who])
    return lines


def take_up(campaign: OpenCampaign, who: str, player: str) -> list[str]:
    with campaign.change():
        known = character_named(campaign, who)
        lines = apply(campaign, "succession", succession.take_up(known, player))
        hand_to_seat(campaign, campaign.characters[known.id])
    return lines


def name_heir(campaign: OpenCampaign, who: str, heir: str) -> list[str]:
    with campaign.change():
        return apply(campaign, "succession", succession.name_heir(character_named(campaign, who), heir))


def inherit(campaign: OpenCampaign, who: str, stream: Stream, kind: str) -> list[str]:
    with campaign.change():
        dead = character_named(campaign, who)
        pack = pack_of(campaign, dead)
        outcome = succession.inherit(pack, everyone_in(campaign), dead, stream, kind)
        lines = apply(campaign, "succession", outcome)
        heir = next(change.who for change in outcome.changes if isinstance(change, TakenUp))
        hand_to_seat(campaign, campaign.characters[heir], seat_playing(campaign, dead.name))
    return lines
