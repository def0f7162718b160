"""Keeping an adventure, and changing its rooms."""

from dataclasses import dataclass, replace

from pydantic import ConfigDict, with_config

from firstblow.campaign.adventures.corrections import Correction, corrected
from firstblow.campaign.adventures.delvers import pack_of_adventure, stop_of
from firstblow.campaign.adventures.records import kept_from
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.character_sheet import MOST_COIN
from firstblow.campaign.fights.mustering import STAND_IN
from firstblow.dice import parse
from firstblow.encounters.field_types import OPEN, read_width
from firstblow.errors import Missing, Refusal
from firstblow.importers.modules.keys import check_room_count
from firstblow.lab.route import Route
from firstblow.packs.pack import Pack
from firstblow.packs.toml.document import TomlTable
from firstblow.play.foes import Foes
from firstblow.prep.adventures import Adventure
from firstblow.prep.wandering import in_words, read_roll
from firstblow.store.adventure_records import KeptAdventure, KeptRoom, Resident
from firstblow.store.records import new_id
from firstblow.values import one_line

MOST_ADVENTURES = 200


@with_config(ConfigDict(extra="forbid"))
@dataclass
class RoomChange:
    """What is left out stays as it is. `foes` are added, and are written as in setting up a fight."""

    key: str | None = None
    name: str | None = None
    text: str | None = None
    width: int | str | None = None
    treasure: int | None = None
    foes: str | None = None
    checked: bool = False  # the referee has read its guesses and notes


def to_keep(campaign: OpenCampaign, read: Adventure, pack: Pack) -> KeptAdventure:
    """A house pack is known in a campaign by its file, and not by its own name."""
    return replace(kept_from(read, pack), rules=campaign.game if pack is campaign.pack() else read.rules)


def keep(campaign: OpenCampaign, adventure: KeptAdventure) -> None:
    with campaign.change():
        if len(campaign.adventures.kept) >= MOST_ADVENTURES:
            raise Refusal(f"a campaign may keep {MOST_ADVENTURES} adventures; delete one first")
        campaign.packs.keep(adventure.rules)
        campaign.adventures.put(adventure)


def discard(campaign: OpenCampaign, id: str) -> None:
    """The fights that were fought in it stay."""
    with campaign.change():
        campaign.adventures.drop(id)


def revise(
    campaign: OpenCampaign,
    id: str,
    title: str | None,
    wandering_chance: int | None,
    wandering_dice: str | None,
    optional_rules: list[str] | None,
) -> None:
    with campaign.change():
        old = campaign.adventures.get(id)
        title, chance = one_line(title or "", 200) or old.title, wandering_chance or old.wandering_chance
        dice = old.wandering_dice if wandering_dice is None else wandering_dice.strip()
        new = replace(old, title=title, wandering_chance=chance, wandering_dice=dice and parse(dice).text)
        if optional_rules is not None:
            new = replace(new, options=_with_only(campaign.pack(old.rules), old.options, optional_rules))
        campaign.adventures.put(replace(new, shipped=False))


def _with_only(pack: Pack, options: TomlTable, optional_rules: list[str]) -> TomlTable:
    """Options that are no optional rule stay as the adventure's file gave them."""
    others = {name: value for name, value in options.items() if not pack.find("optional_rules", name)}
    return others | {pack.key("optional_rules", each): True for each in optional_rules}


def add_room(campaign: OpenCampaign, id: str, change: RoomChange, after: str = "") -> None:
    """By default it comes last."""
    with campaign.change():
        old = campaign.adventures.get(id)
        check_room_count(len(old.rooms) + 1)
        ids = [each.id for each in old.rooms]
        if after and after not in ids:
            raise Missing("there is no such room")
        at = ids.index(after) + 1 if after else len(ids)
        room = _changed(campaign, old, KeptRoom(new_id(), str(len(ids) + 1)), change)
        campaign.adventures.put(replace(old, rooms=[*old.rooms[:at], room, *old.rooms[at:]], shipped=False))


def change_room(campaign: OpenCampaign, id: str, room: str, change: RoomChange) -> None:
    with campaign.change():
        shelf = campaign.adventures
        _put(campaign, id, _changed(campaign, shelf.get(id), shelf.room(id, room), change))


def remove_room(campaign: OpenCampaign, id: str, room: str) -> None:
    with campaign.change():
        old, gone = campaign.adventures.get(id), campaign.adventures.room(id, room)
        rooms, met = ([each for each in places if each is not gone] for places in (old.rooms, old.met))
        campaign.adventures.put(replace(old, rooms=rooms, met=met, shipped=False))


def correct(campaign: OpenCampaign, id: str, room: str, creature: str, change: Correction | None) -> None:
    """With no change it is taken out."""
    with campaign.change():
        adventure, old = campaign.adventures.get(id), campaign.adventures.room(id, room)
        one = next((each for each in old.residents if each.id == creature), None)
        if one is None:
            raise Missing("there is no such creature in that room")
        new = []
        if change is not None:
            foes = Foes(pack_of_adventure(campaign, adventure), campaign.rows, [])
            roll = one.roll if change.roll is None else str(change.roll).strip()
            roll = roll and in_words(read_roll(roll))
            new = [replace(one, member=corrected(one.member, change, foes), guesses=[], roll=roll)]
            _try_out(campaign, adventure, replace(old, residents=new))
        residents = [kept for each in old.residents for kept in (new if each is one else [each])]
        _put(campaign, id, replace(old, residents=residents))


def _put(campaign: OpenCampaign, id: str, room: KeptRoom) -> None:
    """Once the shipped one is edited it is the referee's own, and no change of game takes it away."""
    campaign.adventures.put(replace(campaign.adventures.get(id), shipped=False))
    campaign.adventures.put_rooms(id, room)


def _changed(campaign: OpenCampaign, adventure: KeptAdventure, old: KeptRoom, change: RoomChange) -> KeptRoom:
    if not 0 <= (change.treasure or 0) <= MOST_COIN:
        raise Refusal(f"treasure is from 0 to {MOST_COIN:,}")
    width = old.width if change.width is None else read_width(change.width)
    room = replace(
        old,
        key=one_line(change.key or "", 20) or old.key,
        name=old.name if change.name is None else one_line(change.name, 150),
        text=old.text if change.text is None else change.text,
        width=None if width == OPEN else width,
        treasure=old.treasure if change.treasure is None else change.treasure or None,
    )
    if change.checked:
        room = replace(room, notes=[], residents=[replace(each, guesses=[]) for each in room.residents])
    if change.foes and change.foes.strip():
        guesses: list[str] = []
        members = Foes(pack_of_adventure(campaign, adventure), campaign.rows, guesses).read(change.foes)
        added = [Resident(new_id(), each, since=len(room.visits)) for each in members]
        _try_out(campaign, adventure, replace(room, residents=added))
        room = replace(room, residents=room.residents + added, notes=room.notes + guesses)
    return room


def _try_out(campaign: OpenCampaign, adventure: KeptAdventure, room: KeptRoom) -> None:
    """So that a slip is refused now, and not on the night."""
    stop = stop_of(room, [each.member for each in room.residents])
    Route("", pack_of_adventure(campaign, adventure), {"members": [STAND_IN]}, [stop]).fights()
