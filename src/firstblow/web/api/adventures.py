"""The campaign's adventures: keeping them, changing them, and playing their rooms."""

from dataclasses import dataclass
from pathlib import PurePath

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import Field

from firstblow.campaign import creature_library
from firstblow.campaign.adventures import editing, going_home, playing
from firstblow.campaign.adventures.corrections import Correction
from firstblow.campaign.adventures.editing import RoomChange
from firstblow.campaign.adventures.key import AdventureKey, key_of
from firstblow.campaign.adventures.records import as_file
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.fights.catalogue import FightListing
from firstblow.campaign.fights.setup import Surprise
from firstblow.campaign.party.rules.settlement import Spoils
from firstblow.prep.adventure_sources import read_adventure
from firstblow.store.adventure_records import KeptAdventure
from firstblow.web.api.bodies import Body
from firstblow.web.api.tidings import Tidings, tidings_of
from firstblow.web.auth import REFEREE_ONLY, InApp
from firstblow.web.rendering import download, file_stem

router = APIRouter(prefix="/api/adventures", tags=["Adventures"], dependencies=REFEREE_ONLY)


@dataclass
class AdventureListing:
    id: str
    title: str
    rules: str
    rooms: int


@dataclass
class NewRoom(RoomChange):
    after: str = ""  # a room's id; by default it comes last


@dataclass
class WanderingCheck:
    text: str


class AdventureChange(Body):
    title: str | None = None
    wandering_chance: int | None = Field(None, ge=1, le=6, description="In 6.")
    wandering_dice: str | None = Field(None, description="Those that are rolled on the table.")
    optional_rules: list[str] | None = Field(
        None, description="Those of its pack that its fights are to use."
    )


class Assault(Body):
    quick: bool = Field(False, description="With one roll, by quick combat.")
    surprise: Surprise = Field("nobody", description="Who is surprised, or that it is rolled for.")
    distance: int = Field(0, ge=0, le=10_000, description="In feet; at 0 they are close enough for melee.")


class Die(Body):
    die: int | None = Field(None, ge=1, le=6, description="A d6 that was rolled at the table.")


def _listing(adventure: KeptAdventure) -> AdventureListing:
    return AdventureListing(adventure.id, adventure.title, adventure.rules, len(adventure.rooms))


@router.get("")
async def list_adventures(app: InApp) -> list[AdventureListing]:
    """Every adventure, oldest first."""
    return [_listing(each) for each in app.campaign.adventures.kept.values()]


@router.post("/import")
async def import_adventure(
    request: Request, app: InApp, name: str = "module", rules: str = ""
) -> AdventureListing:
    """Read and keep a module, or an adventure file if `name` ends in .toml. The body is the file itself."""
    data = await request.body()

    def read(campaign: OpenCampaign) -> KeptAdventure:
        library = creature_library.all_blocks(campaign.rows)
        found, pack = read_adventure(PurePath(name).name, data, rules or None, campaign.pack, library)
        return editing.to_keep(campaign, found, pack)

    kept = await app.reading(read)
    await app.lock.holding(lambda: editing.keep(app.campaign, kept))
    return _listing(kept)


@router.get("/{id}")
async def adventure_key(app: InApp, id: str) -> AdventureKey:
    """Its rooms, as they are stocked and as play has left them."""
    return await app.lock.holding(lambda: key_of(app.campaign, id))


@router.patch("/{id}", status_code=204)
async def change_adventure(app: InApp, id: str, change: AdventureChange) -> None:
    """Change its title, how often monsters wander, or its optional rules."""
    editing.revise(app.campaign, id, **change.model_dump())


@router.delete("/{id}", status_code=204)
async def delete_adventure(app: InApp, id: str) -> None:
    """Delete it for good. The fights that were fought in it stay."""
    editing.discard(app.campaign, id)


@router.get("/{id}/file.toml", response_class=PlainTextResponse)
async def adventure_file(app: InApp, id: str) -> Response:
    """As an adventure file, with its rooms as they are stocked."""
    kept = app.campaign.adventures.get(id)
    name = file_stem(kept.title) or "adventure"
    return download(as_file(kept), f"{name}.toml", "application/toml")


@router.post("/{id}/rooms", status_code=204)
async def add_room(app: InApp, id: str, room: NewRoom) -> None:
    """Add a room."""
    await app.lock.holding(lambda: editing.add_room(app.campaign, id, room, room.after))


@router.patch("/{id}/rooms/{room}", status_code=204)
async def change_room(app: InApp, id: str, room: str, change: RoomChange) -> None:
    """Change a room, or add foes to it. The room `wandering` is the table of wandering monsters."""
    await app.lock.holding(lambda: editing.change_room(app.campaign, id, room, change))


@router.delete("/{id}/rooms/{room}", status_code=204)
async def delete_room(app: InApp, id: str, room: str) -> None:
    """Delete a room, or a band of wandering monsters, for good."""
    editing.remove_room(app.campaign, id, room)


@router.patch("/{id}/rooms/{room}/creatures/{creature}", status_code=204)
async def correct_creature(app: InApp, id: str, room: str, creature: str, change: Correction) -> None:
    """Correct its name, count or numbers, which ends its guesses."""
    await app.lock.holding(lambda: editing.correct(app.campaign, id, room, creature, change))


@router.delete("/{id}/rooms/{room}/creatures/{creature}", status_code=204)
async def remove_creature(app: InApp, id: str, room: str, creature: str) -> None:
    """Take it out of the room."""
    editing.correct(app.campaign, id, room, creature, None)


@router.post("/{id}/rooms/{room}/fight")
async def fight_room(app: InApp, id: str, room: str, assault: Assault) -> FightListing:
    """Start the room's fight, or go back to it. The fight that was open is paused."""
    app.danger_runner.work.stopping = True  # or it would hold up quick combat's table
    return await app.lock.holding(
        lambda: playing.fight_room(app.campaign, id, room, playing.Approach(**assault.model_dump()))
    )


@router.post("/{id}/rooms/{room}/cleared", status_code=204)
async def mark_cleared(app: InApp, id: str, room: str) -> None:
    """Say that it is cleared, with no fight."""
    playing.mark_cleared(app.campaign, id, room)


@router.delete("/{id}/rooms/{room}/cleared", status_code=204)
async def restock_room(app: InApp, id: str, room: str) -> None:
    """Take that back; or, after a fight, stock the room as it was at first."""
    playing.restock(app.campaign, id, room)


@router.post("/{id}/wander")
async def check_for_wanderers(app: InApp, id: str, check: Die) -> WanderingCheck:
    """Check for wandering monsters. A band that comes is among those `met`, and is fought as a room is."""
    return WanderingCheck(playing.check_for_wanderers(app.campaign, id, app.dice, check.die))


@router.post("/{id}/settle")
async def go_home(app: InApp, id: str, spoils: Spoils) -> Tidings:
    """Settle all its finished fights together."""
    return await app.lock.holding(
        lambda: tidings_of(app, lambda: going_home.go_home(app.campaign, id, spoils, app.dice))
    )
