"""On the night: fighting a room, saying that it is cleared, and checking for wandering monsters."""

from dataclasses import dataclass, replace

from firstblow.campaign.adventures.delvers import stop_of
from firstblow.campaign.adventures.survivors import charmed_followers
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.fights import catalogue
from firstblow.campaign.fights.catalogue import FightListing
from firstblow.campaign.fights.setup import NEAR, Surprise, set_apart, summary
from firstblow.campaign.party.camp import run_down
from firstblow.dice import Stream, parse_damage
from firstblow.errors import Refusal
from firstblow.lab.route import fight_file, title_of
from firstblow.model.enums import Scale
from firstblow.prep.wandering import numbered, table_dice
from firstblow.store.adventure_records import WANDERING, KeptAdventure, KeptRoom, Resident, Visit
from firstblow.store.records import FightCard, Recipe, new_id

MOST_MET = 50  # bands of wandering monsters that are remembered


@dataclass(frozen=True)
class Approach:
    """How a room's fight begins."""

    quick: bool = False
    surprise: Surprise = "nobody"
    distance: int = 0  # in feet


def fight_room(campaign: OpenCampaign, id: str, room: str, approach: Approach) -> FightListing:
    """A fight that is under way there is taken up again. The one that was open is paused."""
    with campaign.change():
        adventure, place = campaign.adventures.get(id), _place(campaign, id, room)
        card = fight_under_way(campaign, place)
        if card is None:
            return catalogue.listing(campaign, _start(campaign, adventure, place, approach))
    return catalogue.resume_fight(campaign, card.id)[0]


def fight_under_way(campaign: OpenCampaign, room: KeptRoom) -> FightCard | None:
    return campaign.cards.get(room.visits[-1].fight) if room.state() == "under way" else None


def _place(campaign: OpenCampaign, id: str, room: str) -> KeptRoom:
    if room == WANDERING:
        raise Refusal("that is the table of wandering monsters; make a wandering check")
    return campaign.adventures.room(id, room)


def _start(campaign: OpenCampaign, adventure: KeptAdventure, room: KeptRoom, approach: Approach) -> FightCard:
    quick, surprise = approach.quick, approach.surprise
    foes = room.foes() or (room.visits[-1].survivors if room.visits else [])
    if not foes:
        raise Refusal("there is nobody to fight in that room")
    place = {"zone": NEAR} if approach.distance else {}
    stop = stop_of(room, foes + [each | place for each in charmed_followers(adventure, campaign.cards)])
    file = set_apart(fight_file(adventure.party | {"members": []}, stop), approach.distance)
    if surprise in ("party", "foes"):
        file["side"][surprise == "foes"]["surprised"] = True
    options = adventure.options | ({"surprise": True} if surprise == "roll" else {})
    file |= {"rules": adventure.rules, "options": options} | ({"scale": Scale.QUICK.value} if quick else {})
    recipe = Recipe(file, everyone=True, foes_roll_themselves=_foes_rolled_themselves(campaign))
    title, rules = title_of(room.key, room.name), campaign.pack(adventure.rules).name
    card = FightCard(new_id(), title, rules, summary(foes), adventure=adventure.id)
    visit = Visit(card.id, "under way", foes)
    campaign.adventures.put_rooms(adventure.id, replace(room, visits=[*room.visits, visit]))
    return catalogue.start_prepared(campaign, card, recipe)


def _foes_rolled_themselves(campaign: OpenCampaign) -> bool:
    """In the fight before, unless that was left wholly to the program."""
    if campaign.open_fight is None:
        return False
    state = campaign.open_fight.state
    return bool(state.auto) and state.auto == {side.side for side in state.fight.sides if not side.party}


def mark_cleared(campaign: OpenCampaign, id: str, room: str) -> None:
    """By the referee's word, as after a parley or a search."""
    with campaign.change():
        place = _at_peace(campaign, id, room)
        if place.state() != "cleared":
            campaign.adventures.put_rooms(id, replace(place, visits=[*place.visits, Visit("", "cleared")]))


def restock(campaign: OpenCampaign, id: str, room: str) -> None:
    """The referee's word that it is cleared is taken back. Otherwise it is as it was before anybody came."""
    with campaign.change():
        place = _at_peace(campaign, id, room)
        visits = place.visits[:-1] if place.visits and not place.visits[-1].fight else []
        residents = [replace(each, since=min(each.since, len(visits))) for each in place.residents]
        campaign.adventures.put_rooms(id, replace(place, visits=visits, residents=residents, emptied_by=""))


def _at_peace(campaign: OpenCampaign, id: str, room: str) -> KeptRoom:
    place = _place(campaign, id, room)
    if fight_under_way(campaign, place):
        raise Refusal("a fight is under way in that room; finish it, or delete it on the Fights page")
    return place


def check_for_wanderers(campaign: OpenCampaign, id: str, stream: Stream, die: int | None) -> str:
    """A band that comes is kept as a room of its own. `die` is a d6 that was rolled at the table."""
    with campaign.change():
        old = campaign.adventures.get(id)
        table, shown = old.wandering.residents, die or stream.below(6) + 1
        said, met = f"Rolled {shown}, and monsters come on {old.wandering_chance} in 6: ", old.met
        if shown > old.wandering_chance:
            said += "nothing comes."
        elif not table:
            said += "something comes, but this adventure has no table. Draw one, on the Draw page."
        else:
            rows = numbered([each.roll for each in table])
            dice = table_dice(rows, old.wandering_dice)
            roll = dice.roll(stream)
            comers = [_comer(each, stream) for each, row in zip(table, rows, strict=True) if roll in row]
            band = KeptRoom(new_id(), name="Wandering monsters", residents=comers)
            said += f"{roll} on {dice} gives {summary(band.foes()) if comers else 'a row with no monsters'}."
            met = [band, *met[: MOST_MET - 1]] if comers else met
        customs = campaign.pack(old.rules).data.campaign
        if customs is not None and customs.turns_between_checks:
            said = " ".join([said, *run_down(campaign, customs.turns_between_checks, stream)])
        campaign.adventures.put(replace(old, met=met, last_check=said))
    return said


def _comer(row: Resident, stream: Stream) -> Resident:
    member = dict(row.member)
    if "count" in member:
        member["count"] = max(1, parse_damage(str(member["count"])).roll(stream))
        if isinstance(member.get("hp"), list):
            member["hp"] = member["hp"][: member["count"]]
    return Resident(new_id(), member)
