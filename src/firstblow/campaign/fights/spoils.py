"""Settling a finished fight of the campaign."""

from collections import Counter
from collections.abc import Iterable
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
from firstblow.model.figure import Figure
from firstblow.play.fight_state import FightState
from firstblow.store.records import Character, FightCard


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
    states = {id: campaign.started_fight(id).state for id in ids}
    fielded = [pair for id, state in states.items() for pair in _fielded(campaign, campaign.card(id), state)]
    party = list({each.id: each for each, _ in fielded}.values())
    elsewhere = {each.id for each in party if each.dead and each.died_in not in ("", *ids)}
    later = elsewhere & {each.id for each, figure in fielded if figure.status is not Status.DEAD}
    packs = {each.id: pack_of(campaign, each) for each in party if each.hp or each.id in later}
    foes = {
        pack: [
            replace(foe, fight=at) for at, each in enumerate(states.values()) for foe in beaten(each, pack)
        ]
        for pack in set(packs.values())
    }
    helpless = [each for each, figure in fielded if each.hp and figure.status is Status.HELPLESS]
    return Aftermath(
        title=campaign.card(ids[-1]).title,
        party=party,
        packs=packs,
        beaten=foes,
        men_lost={each.id: _men_lost(states.values(), each) for each in party},
        died_later=later,
        died_elsewhere=elsewhere,
        out={each.id: name for each in helpless if (name := out_of_action(packs[each.id], each))},
        fell_in={each.id: campaign.card(each.died_in).title for each in party if each.died_in in ids},
    )


def _fielded(campaign: OpenCampaign, card: FightCard, state: FightState) -> list[tuple[Character, Figure]]:
    """Those of the party who were in a fight that can be settled, each with its figure."""
    party = [campaign.characters[each] for each in card.party if each in campaign.characters]
    if not card.outcome:
        raise Refusal(f'"{card.title}" is not over')
    if card.settled or not party:
        raise Refusal(f'"{card.title}" {"is settled" if card.settled else "had none of the party in it"}')
    return [(each, state.fight.figures[card.party[each.id]]) for each in party]


def _finder(campaign: OpenCampaign, fight: Aftermath, named: str) -> Character:
    able = [each for each in fight.party if each.hp and fight.has_share(each)]
    if not named and not able:
        raise Refusal("nobody came through to carry anything away; name who takes the items")
    return character_named(campaign, named) if named else able[0]


def _men_lost(states: Iterable[FightState], employer: Character) -> dict[str, int]:
    return sum((Counter(_men_lost_in(state, employer)) for state in states), Counter[str]())


def _men_lost_in(state: FightState, employer: Character) -> dict[str, int]:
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
