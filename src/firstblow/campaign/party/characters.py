"""Changing the party between fights."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from firstblow.campaign.ability_points import member_now, scores_now
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.character_sheet import (
    CharacterSheet,
    character_from,
    check_fortune,
    sheet_of,
)
from firstblow.campaign.fitting import first_to_field
from firstblow.campaign.party.claims import release_claims, rename_claims
from firstblow.campaign.party.outcome import Outcome
from firstblow.campaign.party.rules import rest, service
from firstblow.campaign.party.rules.edits import edit
from firstblow.dice import Stream
from firstblow.errors import Missing, Refusal
from firstblow.packs.loader import shipped_packs
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.item_lists import printed
from firstblow.play.names import one_of
from firstblow.prep.profile import Profile, profile_of
from firstblow.store.party_changes import Act, Arrival, Cause, Dismissed, make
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
    return first_to_field(character.member, packs_for(campaign, character.rules, any_shipped=True))


def packs_for(campaign: OpenCampaign, rules: str, any_shipped: bool) -> Iterator[Pack]:
    """Those that a sheet may be of, in order. One that was written before a game was chosen may be of any."""
    yield campaign.pack(rules)
    if any_shipped and not rules:
        yield from map(campaign.pack, shipped_packs())


def own_rules(campaign: OpenCampaign, rules: str | None) -> str:
    """What a sheet says of its pack. It says nothing of the campaign's game, and so follows a change of that."""
    if not rules or campaign.pack(rules) is campaign.pack():
        return ""
    campaign.packs.keep(rules)
    return rules


def profile(campaign: OpenCampaign, character: Character, for_player: bool = False) -> Profile:
    pack = pack_of(campaign, character)
    made = profile_of(pack, member_now(character), character.coin, character.xp)
    return replace(
        made,
        abilities=made.abilities | scores_now(character),
        spent=dict(character.spent),
        lost=dict(character.lost),
        occupation=character.occupation,
        belongings=character.gear,
        items=printed(character.lasting, with_charges=not (for_player and pack.options.secret_charges)),
    )


def chronicle(campaign: OpenCampaign, *lines: str) -> list[str]:
    _annals(campaign, lines)
    return list(lines)


def _annals(campaign: OpenCampaign, lines: Sequence[str]) -> list[str]:
    annals = [Annal(new_id(), line) for line in lines]
    for annal in annals:
        campaign.rows.put(annal)
    return [annal.id for annal in annals]


def apply(campaign: OpenCampaign, cause: Cause, outcome: Outcome, fight: str = "") -> list[str]:
    """Keep what a rule says has happened, within the caller's transaction."""
    after = dict(campaign.characters)
    for change in outcome.changes:
        make(change, after)
    for id in after.keys() & {change.who for change in outcome.changes}:
        check_fortune(campaign.characters.get(id), after[id])
    annals = _annals(campaign, outcome.lines)
    if outcome.changes or fight:
        campaign.party.add(Act(campaign.party.next_id(), cause, outcome.changes, annals, fight))
    return outcome.lines


def write_up(campaign: OpenCampaign, sheet: CharacterSheet, id: str | None = None) -> CharacterSheet:
    """Add a character, or rewrite one."""
    with campaign.change():
        old = None if id is None else character_named(campaign, id)
        others = [each for each in campaign.characters.values() if each is not old]
        sheet = replace(sheet, rules=own_rules(campaign, sheet.rules.strip()))
        is_known = old is not None and old.member["class"] == sheet.character_class
        packs = packs_for(campaign, sheet.rules, any_shipped=is_known or not campaign.chosen_game)
        character = character_from(sheet, others, old, packs)
        if old is None:
            apply(campaign, "arrival", Outcome([Arrival(character)]))
        else:
            apply(campaign, "edit", edit(old, character))
            rename_claims(campaign, old.name, character.name)
    return sheet_of(campaign.characters[character.id])


def dismiss(campaign: OpenCampaign, id: str) -> None:
    with campaign.change():
        character = character_named(campaign, id)
        outcome = service.masterless(everyone_in(campaign), character)
        apply(campaign, "edit", Outcome([*outcome.changes, Dismissed(character.id)]))
        release_claims(campaign, character.name)


def heal_all(campaign: OpenCampaign) -> list[str]:
    with campaign.change():
        return apply(campaign, "rest", rest.heal_all(campaign.pack(), everyone_in(campaign)))


def take_rest(campaign: OpenCampaign, time: rest.Rest, stream: Stream) -> list[str]:
    with campaign.change():
        everyone = everyone_in(campaign)
        packs = {each.id: pack_of(campaign, each) for each in everyone if not each.dead}
        return apply(campaign, "rest", rest.rest_all(packs, everyone, time, stream))
