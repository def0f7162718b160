"""Settling all the rooms of a trip together."""

from dataclasses import dataclass, replace

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.fights.spoils import aftermath_of, settle_together
from firstblow.campaign.party.rules.settlement import Aftermath, Share, Spoils, shares
from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.packs.schema.campaign import CampaignData
from firstblow.store.adventure_records import KeptRoom
from firstblow.store.records import FightCard


@dataclass(frozen=True)
class Haul:
    fights: list[FightCard]  # that are over, and not settled
    rooms: list[KeptRoom]  # that are cleared, and whose treasure has not come home

    def coin(self) -> int:
        return sum(each.treasure or 0 for each in self.rooms)

    def usual_award(self, rules: CampaignData) -> int:
        """The referee awards it for each encounter."""
        return rules.usual_award * len(self.fights)


def haul_of(campaign: OpenCampaign, id: str) -> Haul:
    fights = [each for each in campaign.cards.values() if each.adventure == id and each.awaits_settling()]
    places = campaign.adventures.get(id).places()
    return Haul(fights, [each for each in places if _awaits_carrying(campaign, each)])


def _awaits_carrying(campaign: OpenCampaign, room: KeptRoom) -> bool:
    """It goes by the party's record, so that a settlement which is taken back puts the treasure back."""
    fights = [room.emptied_by, *[each.fight for each in room.visits if each.state == "cleared"]]
    is_home = any(campaign.party.acts("settlement", each) for each in fights if each)
    return bool(room.treasure) and room.state() == "cleared" and not is_home


def treasure_won(campaign: OpenCampaign, card: FightCard) -> int:
    """For a fight that is settled by itself."""
    room = campaign.adventures.room_of(card)
    is_won = room and any(each.fight == card.id and each.state == "cleared" for each in room.visits)
    return room.treasure or 0 if room and is_won and _awaits_carrying(campaign, room) else 0


def shares_on_going_home(campaign: OpenCampaign, id: str, spoils: Spoils) -> list[Share]:
    """Nothing is kept."""
    return shares(_aftermath(campaign, haul_of(campaign, id)), spoils)


def go_home(campaign: OpenCampaign, id: str, spoils: Spoils, stream: Stream) -> list[str]:
    with campaign.change():
        haul = haul_of(campaign, id)
        ids = [each.id for each in haul.fights]
        lines = settle_together(campaign, ids, _aftermath(campaign, haul), spoils, stream)
        campaign.adventures.put_rooms(id, *[replace(each, emptied_by=ids[-1]) for each in haul.rooms])
    return lines


def _aftermath(campaign: OpenCampaign, haul: Haul) -> Aftermath:
    if not haul.fights:
        raise Refusal("no fight of this adventure is waiting to be settled")
    return aftermath_of(campaign, [each.id for each in haul.fights])
