"""The Party page, its forms, and a character's sheet."""

from typing import Literal

from fastapi import APIRouter, Response

from firstblow.campaign import feats, patrons
from firstblow.campaign.adventures.going_home import treasure_won
from firstblow.campaign.character_sheet import CharacterSheet, sheet_of
from firstblow.campaign.fights.spoils import shares_of
from firstblow.campaign.fitting import misfits
from firstblow.campaign.party import characters, funnel
from firstblow.campaign.party.camp import days_of
from firstblow.campaign.party.marching_order import marching_order
from firstblow.campaign.party.rules.conditions import has_turns_left
from firstblow.campaign.party.rules.service import can_employ
from firstblow.campaign.party.rules.settlement import Spoils
from firstblow.campaign.party.taking_back import last_deed, settled_fights, take_back_deed
from firstblow.model.belongings import carried
from firstblow.packs.schema.fields import Modifier
from firstblow.play.requests import Name
from firstblow.prep.class_rules import class_names, customs, is_classless
from firstblow.seats.permissions import own_character
from firstblow.web.api.bodies import Body
from firstblow.web.auth import REFEREE_ONLY, InApp, Playing
from firstblow.web.pages.frame import RefereesFrame
from firstblow.web.rendering import render

LINES_SHOWN = 12
FIGHTS_SHOWN = 3
Form = Literal["roll", "companions", "hire", "enlist", "pay", "rest", "lone_feat", "deity", "game"]
router = APIRouter()


class LoneFeat(Body):
    what: str = ""
    rank: Name
    target: Modifier
    bonus: Modifier = 0
    dice: int | None = None


@router.get("/party")
async def party_page(frame: RefereesFrame, app: InApp) -> Response:
    return frame.show(
        "party",
        "The party",
        party=characters.sheets(app.campaign),
        waiting=[card for card in app.campaign.cards.values() if card.awaits_settling()][-FIGHTS_SHOWN:],
        game=app.campaign.pack(),
        days=days_of(
            app.campaign,
            [each for each in app.campaign.characters.values() if each.hp or carried(each.lasting)],
        ),
        to_choose=funnel.to_choose(app.campaign, app.campaign.characters.values()),
        has_priests=patrons.has_priests(app.campaign.pack()),
        misfits=misfits(app.campaign.pack(), app.campaign.characters.values()),
        settled=settled_fights(app.campaign)[-1:],
        counts_turns=any(map(has_turns_left, app.campaign.characters.values())),
        deed=last_deed(app.campaign),
        succeeded=[each.id for each in app.campaign.characters.values() if each.succeeded],
        annals=app.campaign.rows.latest_annals(LINES_SHOWN),
        marching=marching_order(app.campaign),
    )


@router.get("/party/{id}/sheet")
async def character_sheet(app: InApp, seat: Playing, id: str) -> Response:
    """A player may have the sheets of the seat's own characters. No sheet shows loyalty."""
    character = own_character(app.campaign, seat, id)
    return render(
        "paper/character.html",
        character=character,
        profile=characters.profile(app.campaign, character, seat.role != "referee"),
    )


@router.get("/part/character", dependencies=REFEREE_ONLY)
async def character_form(app: InApp, id: str = "") -> Response:
    found = app.campaign.characters.get(id)
    pack = app.campaign.pack() if found is None else characters.pack_of(app.campaign, found)
    return render(
        "dialogs/character.html",
        sheet=CharacterSheet("", next(iter(class_names(pack)), ""), 6) if found is None else sheet_of(found),
        names={
            section: list(getattr(pack.data, section))
            for section in ("classes", "armour", "weapons", "missiles", "patrons")
        },
        classless=[key for key, kind in pack.data.classes.items() if is_classless(kind)],
        employers=[
            each for each in app.campaign.characters.values() if can_employ(each) and each is not found
        ],
        game=pack,
        customs=customs(pack),
        packs=app.campaign.packs.at_hand(),
    )


@router.get("/part/party/{form}", dependencies=REFEREE_ONLY)
async def party_form(app: InApp, form: Form) -> Response:
    people = list(app.campaign.characters.values())
    rules = app.campaign.game
    pack = app.campaign.pack(rules)
    return render(
        f"dialogs/{form}.html",
        employers=[each for each in people if can_employ(each)],
        known=[each.name for each in people if each.hp and each.standing == "known"],
        customs=customs(pack),
        classes=class_names(pack)
        + [key for key, kind in pack.data.classes.items() if is_classless(kind) and not kind.becomes],
        clerics=patrons.clerics(app.campaign) if form == "deity" else [],
        gods=patrons.gods(app.campaign) if form == "deity" else [],
        packs=app.campaign.packs.at_hand(),
        rules=rules,
    )


@router.post("/part/party/lone_feat", dependencies=REFEREE_ONLY, status_code=204)
async def lone_feat(app: InApp, body: LoneFeat) -> None:
    feats.try_feat(app.campaign, body.what, body.rank, body.target, body.bonus, body.dice)


@router.delete("/part/party/deeds/{id}", dependencies=REFEREE_ONLY, status_code=204)
async def undo_deed(app: InApp, id: str) -> None:
    take_back_deed(app.campaign, id)


@router.get("/part/person/{id}", dependencies=REFEREE_ONLY)
async def person_form(app: InApp, id: str) -> Response:
    person = characters.character_named(app.campaign, id)
    return render(
        "dialogs/person.html", person=person, customs=customs(characters.pack_of(app.campaign, person))
    )


@router.get("/part/settle/{id}", dependencies=REFEREE_ONLY)
async def settle_form(app: InApp, id: str) -> Response:
    card, rules = app.campaign.card(id), customs(app.campaign.pack())
    coin = treasure_won(app.campaign, card)
    return render(
        "dialogs/settle.html",
        heading=f"After “{card.title}”",
        url=f"/api/fights/{card.id}/settle",
        preview=f"/part/shares/{card.id}",
        about="",
        coin=coin,
        xp=rules.usual_award,
        customs=rules,
        shares=shares_of(app.campaign, id, Spoils(coin, rules.usual_award)),
    )


@router.post("/part/shares/{id}", dependencies=REFEREE_ONLY)
async def shares(app: InApp, id: str, spoils: Spoils) -> Response:
    return render("parts/shares.html", shares=shares_of(app.campaign, id, spoils))
