"""Changing the party between fights."""

from dataclasses import replace

from firstblow.campaign.ability_points import member_now, scores_now
from firstblow.campaign.campaign import Missing, OpenCampaign
from firstblow.campaign.character_sheet import CharacterSheet, character_from, pack_for, sheet_of
from firstblow.campaign.party.changes import Outcome, changed
from firstblow.campaign.party.rules import rest, service
from firstblow.errors import Refusal
from firstblow.packs.pack import Pack
from firstblow.play.names import one_of
from firstblow.prep.new_character import Profile, profile_of
from firstblow.store.records import Annal, Character, new_id


def character_named(campaign: OpenCampaign, text: str) -> Character:
    """By its id, or by as much of its name as is clear."""
    if text in campaign.characters:
        return campaign.characters[text]
    everyone = everyone_in(campaign)
    try:
        return everyone[one_of("character", text, [each.name for each in everyone])]
    except Refusal as refusal:
        raise Missing(str(refusal)) from None


def everyone_in(campaign: OpenCampaign) -> list[Character]:
    return list(campaign.characters.values())


def sheets(campaign: OpenCampaign) -> list[CharacterSheet]:
    return [sheet_of(each) for each in campaign.characters.values()]


def pack_of(campaign: OpenCampaign, character: Character) -> Pack:
    return pack_for(character.rules, character.member, campaign.folder)


def profile(campaign: OpenCampaign, character: Character) -> Profile:
    made = profile_of(pack_of(campaign, character), member_now(character), character.coin, character.xp)
    return replace(
        made, abilities=scores_now(character), spent=dict(character.spent), lost=dict(character.lost)
    )


def keep(campaign: OpenCampaign, *characters: Character) -> None:
    for character in characters:
        campaign.characters[character.id] = character
        campaign.rows.put(character)


def chronicle(campaign: OpenCampaign, *lines: str) -> list[str]:
    for line in lines:
        campaign.rows.put(Annal(new_id(), line))
    return list(lines)


def apply(campaign: OpenCampaign, outcome: Outcome) -> list[str]:
    """Keep what a rule says has happened, within the caller's transaction."""
    keep(campaign, *changed(campaign.characters, outcome.changes).values())
    return chronicle(campaign, *outcome.lines)


def write_up(campaign: OpenCampaign, sheet: CharacterSheet, id: str | None = None) -> CharacterSheet:
    """Add a character, or rewrite one. A fight that has started keeps the figure that it has."""
    with campaign.change():
        old = None if id is None else character_named(campaign, id)
        old_name, others = (
            old and old.name,
            [each for each in campaign.characters.values() if each is not old],
        )
        character = character_from(sheet, others, old, campaign.folder)
        keep(campaign, character)
        for seat in campaign.seats.values():
            if old_name in seat.characters:
                renamed = [character.name if name == old_name else name for name in seat.characters]
                seat.characters = list(dict.fromkeys(renamed))
                campaign.rows.put(seat)
    return sheet_of(character)


def dismiss(campaign: OpenCampaign, id: str) -> None:
    with campaign.change():
        character = character_named(campaign, id)
        apply(campaign, service.masterless(everyone_in(campaign), character))
        campaign.rows.drop(campaign.characters.pop(character.id))


def heal_all(campaign: OpenCampaign) -> list[str]:
    with campaign.change():
        return apply(campaign, rest.heal_all(everyone_in(campaign)))
