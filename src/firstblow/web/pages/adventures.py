"""The Adventure page: the key, the reading to be checked, and the delve."""

from hashlib import sha256
from typing import Literal

from fastapi import APIRouter, Request, Response

from firstblow.campaign.adventures.going_home import haul_of, shares_on_going_home
from firstblow.campaign.adventures.key import key_of
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.party.rules.settlement import Spoils
from firstblow.prep.class_rules import customs
from firstblow.store.adventure_records import KeptRoom
from firstblow.views.text.wording import listed
from firstblow.web.api import delves
from firstblow.web.auth import REFEREE_ONLY, InApp
from firstblow.web.pages.frame import RefereesFrame
from firstblow.web.rendering import render

Tab = Literal["key", "check", "delve"]
router = APIRouter(dependencies=REFEREE_ONLY)


@router.get("/adventure")
async def adventure_page(frame: RefereesFrame, app: InApp, id: str = "", tab: Tab = "key") -> Response:
    def show() -> Response:
        campaign, kept = app.campaign, app.campaign.adventures.kept
        shown = id if id in kept else _in_hand(campaign)
        return frame.show(
            "adventure",
            "Adventure",
            key=shown and key_of(campaign, shown),
            stand=shown and _digest(campaign, shown),
            tab=tab,
            shelf=kept.values(),
            packs=campaign.packs.at_hand(),
            rules=campaign.game,
            money=customs(campaign.pack()).money,
        )

    return await app.lock.holding(show)


def _in_hand(campaign: OpenCampaign) -> str:
    """The one that was last fought in, or else the newest."""
    kept = campaign.adventures.kept
    fought = [each.adventure for each in campaign.cards.values() if each.adventure in kept]
    return ["", *kept, *fought][-1]


def _digest(campaign: OpenCampaign, id: str) -> str:
    """It changes when the rooms must be rated again."""
    kept = campaign.adventures.get(id)
    rooms = [(each.id, each.foes(), each.width, each.state()) for each in kept.places()]
    return sha256(repr((rooms, kept.options, campaign.characters)).encode()).hexdigest()[:16]


@router.get("/adventure/{id}/sheet")
async def adventure_sheet(app: InApp, id: str) -> Response:
    key = await app.lock.holding(lambda: key_of(app.campaign, id))
    return render("paper/adventure.html", key=key, money=customs(app.campaign.pack()).money)


@router.get("/part/adventure/{id}/room")
async def room_form(app: InApp, id: str, room: str = "") -> Response:
    kept = app.campaign.adventures.get(id)
    shown = app.campaign.adventures.room(id, room) if room else KeptRoom("")
    return render("dialogs/room.html", adventure=kept, room=shown)


@router.get("/part/adventure/{id}/settle")
async def going_home_form(app: InApp, id: str) -> Response:
    def show() -> Response:
        haul, rules = haul_of(app.campaign, id), customs(app.campaign.pack())
        return render(
            "dialogs/settle.html",
            heading="Going home",
            url=f"/api/adventures/{id}/settle",
            preview=f"/part/adventure/{id}/shares",
            about=f"This settles {listed(f'“{each.title}”' for each in haul.fights)}.",
            coin=haul.coin(),
            xp=haul.usual_award(rules),
            customs=rules,
            shares=shares_on_going_home(app.campaign, id, Spoils(haul.coin(), haul.usual_award(rules))),
        )

    return await app.lock.holding(show)


@router.post("/part/adventure/{id}/shares")
async def shares_at_home(app: InApp, id: str, spoils: Spoils) -> Response:
    shares = await app.lock.holding(lambda: shares_on_going_home(app.campaign, id, spoils))
    return render("parts/shares.html", shares=shares)


@router.post("/part/adventure/{id}/dangers")
async def room_dangers(request: Request, app: InApp, id: str, rating: delves.Rating) -> Response:
    return render("adventure/dangers.html", dangers=await delves.rate_rooms(request, app, id, rating))


@router.post("/part/adventure/{id}/delve")
async def delve_findings(request: Request, app: InApp, id: str, study: delves.Delving) -> Response:
    return render("adventure/delve.html", found=await delves.delve(request, app, id, study))


@router.post("/part/adventure/{id}/levels")
async def level_findings(request: Request, app: InApp, id: str, study: delves.LevelSweep) -> Response:
    return render("adventure/levels.html", found=await delves.delve_levels(request, app, id, study))


@router.post("/part/adventure/{id}/replay")
async def delve_story(app: InApp, id: str, study: delves.DelveReplay) -> Response:
    lines = await delves.read_delve(app, id, study)
    return render("dialogs/replay.html", lines=lines, trial=study.trial, what="Delve")
