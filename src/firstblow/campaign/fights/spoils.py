"""Settling a finished fight of the campaign."""

from collections import Counter
from dataclasses import replace

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.fights.battles import retinue_name
from firstblow.campaign.fights.beaten import beaten
from firstblow.campaign.party.characters import apply, character_named, everyone_in, pack_of
from firstblow.campaign.party.rules.belongings import find
from firstblow.campaign.party.rules.conditions import out_of_action
from firstblow.campaign.party.rules.settlement import Aftermath, Share, Spoils, settle, shares
from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.model.enums import Status
from firstblow.play.fight_state import FightState
from firstblow.store.records import Character


def shares_of(campaign: OpenCampaign, id: str, spoils: Spoils) -> list[Share]:
    """What settling would give each who was in the fight. Nothing is kept."""
    return shares(aftermath_of(campaign, [id]), spoils)


def settle_fight(campaign: OpenCampaign, id: str, spoils: Spoils, stream: Stream) -> list[str]:
    with campaign.change():
        return settle_together(campaign, [id], aftermath_of(campaign, [id]), spoils, stream)


def settle_together(
    campaign: OpenCampaign, ids: list[str], aftermath: Aftermath, spoils: Spoils, stream: Stream
) -> list[str]:
    """Within the caller's transaction. It is one act, which is the last fight's."""
    outcome = settle(aftermath, everyone_in(campaign), spoils, stream)
    if any(each.strip() for each in spoils.items):
        finder = _finder(campaign, aftermath, spoils.finder)
        outcome.extend(find(pack_of(campaign, finder), finder, spoils.items))
    lines = apply(campaign, "settlement", outcome, ids[-1])
    for card in map(campaign.card, ids):
        card.settled, card.settled_with = True, "" if card.id == ids[-1] else ids[-1]
        campaign.rows.put(card)
    return lines


def aftermath_of(campaign: OpenCampaign, ids: list[str]) -> Aftermath:
    """Several fights are as one, in which all took part who were in any. Those who fell in one have no share."""
    states = [campaign.started_fight(id).state for id in ids]
    fights = [_aftermath(campaign, state, id) for state, id in zip(states, ids, strict=True)]
    if len(fights) == 1:
        return fights[0]
    party = list({each.id: each for fight in fights for each in fight.party}.values())
    elsewhere = {each.id for each in party if each.dead and each.died_in not in ("", *ids)}
    later = elsewhere & {who for fight in fights for who in fight.died_later}
    packs = {each.id: pack_of(campaign, each) for each in party if each.hp or each.id in later}
    foes = {
        pack: [replace(foe, fight=at) for at, each in enumerate(states) for foe in beaten(each, pack)]
        for pack in set(packs.values())
    }
    out = {who: name for fight in fights for who, name in fight.out.items()}
    fell_in = {each.id: campaign.card(each.died_in).title for each in party if each.died_in in ids}
    return Aftermath(fights[-1].title, party, packs, foes, {}, later, elsewhere, out, fell_in)


def _finder(campaign: OpenCampaign, fight: Aftermath, named: str) -> Character:
    able = [each for each in fight.party if each.hp and fight.has_share(each)]
    if not named and not able:
        raise Refusal("nobody came through to carry anything away; name who takes the items")
    return character_named(campaign, named) if named else able[0]


def _aftermath(campaign: OpenCampaign, state: FightState, id: str) -> Aftermath:
    card = campaign.card(id)
    party = [campaign.characters[each] for each in card.party if each in campaign.characters]
    if not card.outcome:
        raise Refusal(f'"{card.title}" is not over')
    if card.settled or not party:
        raise Refusal(f'"{card.title}" {"is settled" if card.settled else "had none of the party in it"}')
    elsewhere = {each.id for each in party if each.dead and each.died_in not in ("", id)}
    later = {who for who in elsewhere if state.fight.figures[card.party[who]].status is not Status.DEAD}
    packs = {each.id: pack_of(campaign, each) for each in party if each.hp or each.id in later}
    men_lost = {each.id: _men_lost(state, each) for each in party}
    helpless = [
        each
        for each in party
        if each.hp and state.fight.figures[card.party[each.id]].status is Status.HELPLESS
    ]
    out = {each.id: name for each in helpless if (name := out_of_action(packs[each.id], each))}
    foes = {pack: beaten(state, pack) for pack in set(packs.values())}
    return Aftermath(card.title, party, packs, foes, men_lost, later, elsewhere, out)


def _men_lost(state: FightState, employer: Character) -> dict[str, int]:
    """Men-at-arms who fled come back, and those who were taken do not."""
    gone = Counter(
        each.creature.name
        for each in state.fight.party().figures
        if each.status in (Status.DEAD, Status.SURRENDERED)
    )
    afoot = {kind: lost for kind in employer.men if (lost := gone[retinue_name(employer, kind)])}
    return afoot | {
        kind: unit.first_men if unit.status in (Status.DEAD, Status.SURRENDERED) else unit.men_lost()
        for kind in employer.men
        for unit in state.fight.battle.units
        if unit.name == retinue_name(employer, kind)
    }
