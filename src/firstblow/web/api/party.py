"""The campaign's characters, and their life between fights."""

import json
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass

from fastapi import APIRouter, Response
from pydantic import Field

from firstblow.packs.loader import DEFAULT_PACK
from firstblow.referee.rolling_up import Profile
from firstblow.referee.table import characters, hiring, lineage, settling
from firstblow.referee.table.hiring import Offer
from firstblow.referee.table.party import CharacterSheet, sheet_of
from firstblow.referee.table.settling import Share, Spoils
from firstblow.store import portable
from firstblow.store.records import Annal
from firstblow.web.api.bodies import Body, Name
from firstblow.web.guard import REFEREE_ONLY, InRoom
from firstblow.web.rendering import download
from firstblow.web.room import Room

LATEST = 200
router = APIRouter(prefix="/api", tags=["The party"], dependencies=REFEREE_ONLY)


@dataclass
class Tidings:
    """The chronicle's new lines, and the characters who are new or changed."""

    chronicle: list[str]
    characters: list[CharacterSheet]


def tidings_of(room: Room, change: Callable[[], list[str]]) -> Tidings:
    before = deepcopy(room.table.characters)
    lines = change()
    return Tidings(
        lines, [sheet_of(each) for id, each in room.table.characters.items() if each != before.get(id)]
    )


class Overruling(Body):
    anyway: bool = Field(False, description="Overrule the rule that forbids it.")


class Newcomer(Body):
    name: str = ""
    character_class: str = ""
    level: int = 1
    rules: str = DEFAULT_PACK


class Player(Body):
    player: Name


class Companions(Overruling, Player):
    rules: str = DEFAULT_PACK


class Treatment(Body):
    treatment: Name


class MenAtArms(Overruling):
    employer: Name
    troops: Name
    men: int = Field(description="Fewer than none pays some off.")


class Heir(Body):
    character_class: str = ""


@router.get("/party")
async def list_party(room: InRoom) -> list[CharacterSheet]:
    """The campaign's characters, with the hit points that they have now."""
    return characters.sheets(room.table)


@router.post("/party")
async def add_character(room: InRoom, sheet: CharacterSheet) -> CharacterSheet:
    """Add a character."""
    return characters.write_up(room.table, sheet)


@router.post("/party/roll")
async def roll_character(room: InRoom, body: Newcomer) -> CharacterSheet:
    """Roll a character, who joins the party."""
    return sheet_of(
        lineage.roll_up(room.table, body.rules, room.dice, body.name, body.character_class, body.level)
    )


@router.put("/party/{id}")
async def change_character(room: InRoom, id: str, sheet: CharacterSheet) -> CharacterSheet:
    """Rewrite a character. A fight that has started keeps the figure that it has."""
    return characters.write_up(room.table, sheet, id)


@router.delete("/party/{id}", status_code=204)
async def delete_character(room: InRoom, id: str) -> None:
    """Delete a character for good."""
    characters.dismiss(room.table, id)


@router.get("/party/{id}/profile")
async def profile(room: InRoom, id: str) -> Profile:
    """What a character's class and level make of it."""
    return characters.profile(room.table, characters.character_named(room.table, id))


@router.post("/party/companions")
async def roll_companions(room: InRoom, body: Companions) -> Tidings:
    """Roll a new player's companions."""
    return tidings_of(
        room, lambda: lineage.roll_companions(room.table, body.player, body.rules, room.dice, body.anyway)
    )


@router.post("/party/hire")
async def hire(room: InRoom, offer: Offer) -> Tidings:
    """Make an offer of service."""
    return tidings_of(room, lambda: hiring.make_offer(room.table, offer, room.dice))


@router.post("/party/enlist")
async def enlist(room: InRoom, body: MenAtArms) -> Tidings:
    """Take on men-at-arms."""
    return tidings_of(
        room, lambda: hiring.enlist(room.table, body.employer, body.troops, body.men, body.anyway)
    )


@router.post("/party/pay")
async def pay_month(room: InRoom, body: Overruling) -> Tidings:
    """Pay a month's upkeep."""
    return tidings_of(room, lambda: hiring.pay_month(room.table, body.anyway))


@router.post("/party/heal")
async def heal_all(room: InRoom) -> Tidings:
    """Bring every living character back to full hit points, with the ability points that rest restores."""
    return tidings_of(room, lambda: characters.heal_all(room.table))


@router.post("/party/{id}/treat")
async def treat(room: InRoom, id: str, body: Treatment) -> Tidings:
    """Change a hireling's loyalty."""
    return tidings_of(room, lambda: hiring.treat(room.table, id, body.treatment))


@router.post("/party/{id}/release")
async def release(room: InRoom, id: str) -> Tidings:
    """Let a hireling go."""
    return tidings_of(room, lambda: hiring.release(room.table, id))


@router.post("/party/{id}/take-up")
async def take_up(room: InRoom, id: str, body: Player) -> Tidings:
    """Give a hireling, or somebody known, to a player."""
    return tidings_of(room, lambda: lineage.take_up(room.table, id, body.player))


@router.post("/party/{id}/inherit")
async def inherit(room: InRoom, id: str, body: Heir) -> Tidings:
    """Bring in the heir of one who has died."""
    return tidings_of(room, lambda: lineage.inherit(room.table, id, room.dice, body.character_class))


@router.post("/fights/{id}/shares")
async def shares(room: InRoom, id: str, spoils: Spoils) -> list[Share]:
    """What settling would give each. Nothing is kept."""
    return settling.shares(room.table, id, spoils)


@router.post("/fights/{id}/settle")
async def settle(room: InRoom, id: str, spoils: Spoils) -> Tidings:
    """Settle a finished fight, once."""
    return tidings_of(room, lambda: settling.settle(room.table, id, spoils, room.dice))


@router.get("/chronicle")
async def chronicle(room: InRoom) -> list[Annal]:
    """Its latest 200 lines, newest first."""
    return room.table.campaign.latest_annals(LATEST)


@router.get("/export")
async def export(room: InRoom) -> Response:
    """The whole campaign, for `firstblow restore`."""
    return download(json.dumps(portable.exported(room.table.database)), "campaign.json", "application/json")
