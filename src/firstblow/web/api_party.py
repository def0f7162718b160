"""The API of life between fights. All of it is the referee's, and each change answers with its chronicle's lines."""

from typing import Any

from fastapi import APIRouter, Depends
from fastapi.responses import JSONResponse
from pydantic import Field

from firstblow.dice import Stream
from firstblow.packs.loader import DEFAULT_PACK, load_pack
from firstblow.referee.dice_cup import fresh_seed
from firstblow.referee.drawing import Draw
from firstblow.referee.mapping import Map, map_of
from firstblow.referee.rolling_up import Profile
from firstblow.referee.table import characters, draws, hiring, lineage, settling
from firstblow.referee.table.hiring import Offer
from firstblow.referee.table.settling import Share, Spoils
from firstblow.store import portable
from firstblow.store.records import Annal
from firstblow.web.bodies import Body, Name
from firstblow.web.guard import InRoom, referee_seat

LATEST = 200
router = APIRouter(prefix="/api", tags=["Between fights"], dependencies=[Depends(referee_seat)])


class Overruling(Body):
    anyway: bool = Field(False, description="Overrule the rule that forbids it.")


class Rules(Body):
    rules: str = DEFAULT_PACK


class Rolled(Rules):
    name: str = ""
    character_class: str = ""
    level: int = 1


class Companions(Rules, Overruling):
    player: Name


class Treatment(Body):
    treatment: Name


class MenAtArms(Overruling):
    employer: Name
    troops: Name
    men: int = Field(description="Fewer than none pays some off.")


class Player(Body):
    player: Name


class Heir(Body):
    character_class: str = ""


class Drawing(Rules):
    table: Name
    dice: list[int] = Field([], description="Totals rolled at the table, one for each roll in turn.")
    unseen: bool = Field(False, description="Skip what such draws have had before.")


class Mapping(Body):
    rules: str = "dragonologists"
    seed: int | None = Field(None, ge=0, le=2**32)


def fresh_dice() -> Stream:
    return Stream(fresh_seed())


@router.get("/party/{id}/profile")
async def profile(room: InRoom, id: str) -> Profile:
    """What a character's class and level make of it."""
    return characters.profile(room.table, characters.character_named(room.table, id))


@router.post("/party/roll")
async def roll_character(room: InRoom, body: Rolled) -> Profile:
    """Roll a character, who joins the party."""
    rolled = lineage.roll_up(
        room.table, body.rules, fresh_dice(), body.name, body.character_class, body.level
    )
    return characters.profile(room.table, rolled)


@router.post("/party/companions")
async def roll_companions(room: InRoom, body: Companions) -> list[str]:
    """Roll a new player's companions."""
    return lineage.roll_companions(room.table, body.player, body.rules, fresh_dice(), body.anyway)


@router.post("/party/hire")
async def hire(room: InRoom, offer: Offer) -> list[str]:
    """Make an offer of service."""
    return hiring.make_offer(room.table, offer, fresh_dice())


@router.post("/party/enlist")
async def enlist(room: InRoom, body: MenAtArms) -> list[str]:
    """Take on men-at-arms."""
    return hiring.enlist(room.table, body.employer, body.troops, body.men, body.anyway)


@router.post("/party/pay")
async def pay_month(room: InRoom, body: Overruling) -> list[str]:
    """Pay a month's upkeep."""
    return hiring.pay_month(room.table, body.anyway)


@router.post("/party/{id}/treat")
async def treat(room: InRoom, id: str, body: Treatment) -> list[str]:
    """Change a hireling's loyalty."""
    return hiring.treat(room.table, id, body.treatment)


@router.post("/party/{id}/release")
async def release(room: InRoom, id: str) -> list[str]:
    """Let a hireling go."""
    return hiring.release(room.table, id)


@router.post("/party/{id}/take-up")
async def take_up(room: InRoom, id: str, body: Player) -> list[str]:
    """Give a hireling, or somebody known, to a player."""
    return lineage.take_up(room.table, id, body.player)


@router.post("/party/{id}/inherit")
async def inherit(room: InRoom, id: str, body: Heir) -> list[str]:
    """Bring in the heir of one who has died."""
    return lineage.inherit(room.table, id, fresh_dice(), body.character_class)


@router.post("/fights/{id}/shares")
async def shares(room: InRoom, id: str, spoils: Spoils) -> list[Share]:
    """What settling would give each. Nothing is kept."""
    return settling.shares(room.table, id, spoils)


@router.post("/fights/{id}/settle")
async def settle(room: InRoom, id: str, spoils: Spoils) -> list[str]:
    """Settle a finished fight, once."""
    return settling.settle(room.table, id, spoils, fresh_dice())


@router.post("/draws")
async def draw(room: InRoom, body: Drawing) -> Draw:
    """Draw on a random table."""
    return draws.draw_for(room.table, body.rules, body.table, fresh_dice(), body.dice, body.unseen)


@router.post("/draws/forget", status_code=204)
async def forget_draws(room: InRoom, body: Rules) -> None:
    """Let a pack's tables start afresh."""
    draws.forget_draws(room.table, body.rules)


@router.get("/map")
async def campaign_map(room: InRoom, rules: str = "dragonologists") -> Map:
    """The campaign's map under that pack."""
    return map_of(load_pack(rules, room.table.folder), draws.map_seed(room.table))


@router.post("/map")
async def new_map(room: InRoom, body: Mapping) -> Map:
    """Draw another map, and keep it."""
    seed = fresh_dice().below(1_000_000) if body.seed is None else body.seed
    chart = map_of(load_pack(body.rules, room.table.folder), seed)
    draws.keep_map(room.table, seed)
    return chart


@router.get("/chronicle")
async def chronicle(room: InRoom) -> list[Annal]:
    """Its latest lines, newest first."""
    return room.table.campaign.latest_annals(LATEST)


@router.get("/export")
async def export(room: InRoom) -> Any:
    """The whole campaign, for `firstblow restore`."""
    headers = {"Content-Disposition": 'attachment; filename="campaign.json"'}
    return JSONResponse(portable.exported(room.table.database), headers=headers)
