"""The campaign's characters, and their life between fights."""

import json
from dataclasses import fields
from typing import Any

from fastapi import APIRouter, Response
from fastapi.exceptions import RequestValidationError
from pydantic import Field, TypeAdapter, ValidationError, create_model

from firstblow.campaign import patrons
from firstblow.campaign.character_sheet import CharacterSheet, amended, sheet_of
from firstblow.campaign.fights.spoils import settle_fight, shares_of
from firstblow.campaign.party import characters, heirs, hirelings, taking_back
from firstblow.campaign.party.rules.rest import Rest
from firstblow.campaign.party.rules.service import Offer
from firstblow.campaign.party.rules.settlement import Share, Spoils
from firstblow.play.requests import Name
from firstblow.prep.profile import Profile
from firstblow.store.export import exported
from firstblow.store.records import Annal
from firstblow.web.api.bodies import Body, Overruling, PackOrGame
from firstblow.web.api.tidings import Tidings, tidings_of
from firstblow.web.auth import REFEREE_ONLY, InApp
from firstblow.web.rendering import download

LATEST = 200
SHEET = TypeAdapter(CharacterSheet)
router = APIRouter(prefix="/api", tags=["The party"], dependencies=REFEREE_ONLY)


SHEET_KEYS: dict[str, Any] = {each.name: (Any, None) for each in fields(CharacterSheet)}


class SheetChanges(create_model("SheetKeys", __base__=Body, **SHEET_KEYS)):  # type: ignore[misc]
    """Any of a CharacterSheet's keys. The sheet that they make is what is checked."""


class Newcomer(Body):
    name: str = ""
    character_class: str = ""
    level: int = 1
    rules: PackOrGame = ""


class Player(Body):
    player: Name


class Companions(Overruling, Player):
    rules: PackOrGame = ""


class Treatment(Body):
    treatment: Name


class MenAtArms(Overruling):
    employer: Name
    troops: Name
    men: int = Field(description="Fewer than none pays some off.")


class LoyaltyCheck(Body):
    peril: bool = Field(False, description="In a great danger, and not after an adventure.")
    dice: int | None = None


class Conversion(Body):
    who: str = Field("", description="A cleric of the party. With none, only the deity is converted.")
    god: str = Field("", description="A patron's name.")
    deity: str = Field("", description="Or else TOML, with a [deity].")
    title: str = Field("", description="Of the new pack; by default the deity's name.")


class Days(Body):
    days: int
    nights_only: bool = Field(False, description="The days are spent on the move.")


class Heir(Body):
    character_class: str = ""


@router.get("/party")
async def list_party(app: InApp) -> list[CharacterSheet]:
    """The campaign's characters, with the hit points that they have now."""
    return characters.sheets(app.campaign)


@router.post("/party")
async def add_character(app: InApp, sheet: CharacterSheet) -> CharacterSheet:
    """Add a character."""
    return characters.write_up(app.campaign, sheet)


@router.post("/party/roll")
async def roll_character(app: InApp, body: Newcomer) -> CharacterSheet:
    """Roll a character, who joins the party."""
    return sheet_of(
        heirs.roll_up(app.campaign, body.rules, app.dice, body.name, body.character_class, body.level)
    )


@router.put("/party/{id}")
async def change_character(app: InApp, id: str, sheet: CharacterSheet) -> CharacterSheet:
    """Rewrite a character. Its fights that are not over are brought up to date."""
    return characters.write_up(app.campaign, sheet, id)


@router.patch("/party/{id}")
async def amend_character(app: InApp, id: str, changes: SheetChanges) -> CharacterSheet:
    """Change only those keys of a character's sheet. A null empties one."""
    old = characters.character_named(app.campaign, id)
    try:
        sheet = SHEET.validate_python(amended(sheet_of(old), changes.model_dump(exclude_unset=True)))
    except ValidationError as error:
        raise RequestValidationError(
            [each | {"loc": ("body", *each["loc"])} for each in error.errors()]
        ) from None
    return characters.write_up(app.campaign, sheet, old.id)


@router.delete("/party/{id}", status_code=204)
async def delete_character(app: InApp, id: str) -> None:
    """Delete a character for good."""
    characters.dismiss(app.campaign, id)


@router.get("/party/{id}/profile")
async def profile(app: InApp, id: str) -> Profile:
    """What a character's class and level make of it."""
    return characters.profile(app.campaign, characters.character_named(app.campaign, id))


@router.post("/party/companions")
async def roll_companions(app: InApp, body: Companions) -> Tidings:
    """Roll a new player's companions."""
    return tidings_of(
        app, lambda: heirs.roll_companions(app.campaign, body.player, body.rules, app.dice, body.anyway)
    )


@router.post("/party/hire")
async def hire(app: InApp, offer: Offer) -> Tidings:
    """Make an offer of service."""
    return tidings_of(app, lambda: hirelings.make_offer(app.campaign, offer, app.dice))


@router.post("/party/enlist")
async def enlist(app: InApp, body: MenAtArms) -> Tidings:
    """Take on men-at-arms."""
    return tidings_of(
        app, lambda: hirelings.enlist(app.campaign, body.employer, body.troops, body.men, body.anyway)
    )


@router.post("/party/pay")
async def pay_month(app: InApp, body: Overruling) -> Tidings:
    """Pay a month's upkeep."""
    return tidings_of(app, lambda: hirelings.pay_month(app.campaign, body.anyway))


@router.post("/party/rest")
async def rest(app: InApp, body: Days) -> Tidings:
    """Let days pass in safety."""
    time = Rest(body.days, body.nights_only)
    return tidings_of(app, lambda: characters.take_rest(app.campaign, time, app.dice))


@router.post("/party/heal")
async def heal_all(app: InApp) -> Tidings:
    """Bring every living character back to full hit points, with the ability points that rest restores."""
    return tidings_of(app, lambda: characters.heal_all(app.campaign))


@router.post("/party/{id}/treat")
async def treat(app: InApp, id: str, body: Treatment) -> Tidings:
    """Change a hireling's loyalty."""
    return tidings_of(app, lambda: hirelings.treat(app.campaign, id, body.treatment))


@router.post("/party/{id}/loyalty")
async def check_loyalty(app: InApp, id: str, body: LoyaltyCheck) -> Tidings:
    """Check a retainer's loyalty."""
    return tidings_of(app, lambda: hirelings.check_loyalty(app.campaign, id, body.peril, body.dice, app.dice))


@router.post("/party/convert")
async def convert(app: InApp, body: Conversion) -> Tidings:
    """Make a priest of a DCC cleric, and a patron of a deity."""
    return tidings_of(app, lambda: patrons.convert(app.campaign, body.who, body.god, body.deity, body.title))


@router.post("/party/{id}/release")
async def release(app: InApp, id: str) -> Tidings:
    """Let a hireling go."""
    return tidings_of(app, lambda: hirelings.release(app.campaign, id))


@router.post("/party/{id}/take-up")
async def take_up(app: InApp, id: str, body: Player) -> Tidings:
    """Give a hireling, or somebody known, to a player."""
    return tidings_of(app, lambda: heirs.take_up(app.campaign, id, body.player))


@router.post("/party/{id}/inherit")
async def inherit(app: InApp, id: str, body: Heir) -> Tidings:
    """Bring in the heir of one who has died."""
    return tidings_of(app, lambda: heirs.inherit(app.campaign, id, app.dice, body.character_class))


@router.delete("/party/{id}/inherit")
async def disinherit(app: InApp, id: str) -> Tidings:
    """Take back what was inherited from one who has died."""
    return tidings_of(app, lambda: taking_back.disinherit(app.campaign, id))


@router.post("/fights/{id}/shares")
async def shares(app: InApp, id: str, spoils: Spoils) -> list[Share]:
    """What settling would give each. Nothing is kept."""
    return shares_of(app.campaign, id, spoils)


@router.post("/fights/{id}/settle")
async def settle(app: InApp, id: str, spoils: Spoils) -> Tidings:
    """Settle a finished fight, once."""
    return tidings_of(app, lambda: settle_fight(app.campaign, id, spoils, app.dice))


@router.delete("/fights/{id}/settle")
async def unsettle(app: InApp, id: str) -> Tidings:
    """Take a settlement back whole, with what has been inherited from those whom it buried."""
    return tidings_of(app, lambda: taking_back.unsettle(app.campaign, id))


@router.get("/chronicle")
async def chronicle(app: InApp) -> list[Annal]:
    """Its latest 200 lines, newest first."""
    return app.campaign.rows.latest_annals(LATEST)


@router.get("/export")
async def export(app: InApp) -> Response:
    """The whole campaign, for `firstblow restore`."""
    app.campaign.keep_packs()
    return download(json.dumps(exported(app.campaign.database)), "campaign.json", "application/json")
