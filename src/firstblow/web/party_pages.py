"""The pages and forms of life between fights."""

from typing import get_args

from fastapi import APIRouter, Request, Response

from firstblow.packs.creature_schema import Ability
from firstblow.packs.loader import DEFAULT_PACK, load_pack, shipped_packs
from firstblow.referee.drawing import dice_of
from firstblow.referee.mapping import map_of
from firstblow.referee.rolling_up import customs
from firstblow.referee.table import characters, draws, settling
from firstblow.referee.table.party import CharacterSheet, sheet_of
from firstblow.referee.table.seating import Forbidden
from firstblow.referee.table.settling import Spoils
from firstblow.referee.table.table import Missing
from firstblow.views import wedges
from firstblow.web import api_campaign
from firstblow.web.guard import InRoom, NoSeat, Referee, seat_of
from firstblow.web.pages import page, seated
from firstblow.web.rendering import render

CHRONICLE = 12
FORMS = ("roll", "companions", "hire", "enlist", "pay", "person")
router = APIRouter(include_in_schema=False)


@router.get("/party")
async def party_page(request: Request, room: InRoom) -> Response:
    seated(request, room, "referee")
    waiting = [card for card in room.table.cards.values() if card.awaits_settling()]
    values = {"party": await api_campaign.party(room), "annals": room.table.campaign.latest_annals(CHRONICLE)}
    return page(request, room, "referee", "parts/party.html", "The party", waiting=waiting[-3:], **values)


@router.get("/tables")
async def tables_page(request: Request, room: InRoom, rules: str = "as-written") -> Response:
    seated(request, room, "referee")
    pack = load_pack(rules, room.table.folder)
    tables = [
        (name, dice_of(each).text * (len(each.rows) > 1), each.text)
        for name, each in pack.data.random_tables.items()
        if not each.inner
    ]
    drawn = [each for each in room.table.campaign.latest_annals(CHRONICLE * 4) if each.rules][:CHRONICLE]
    values = {"tables": tables, "rules": rules, "packs": shipped_packs(), "annals": drawn}
    chart = pack.data.map and map_of(pack, draws.map_seed(room.table))
    mapped = {"map": chart, "hunts": pack.data.map and pack.data.map.hunts, "wedges": wedges}
    return page(request, room, "referee", "parts/tables.html", "Random tables", **values, **mapped)


@router.get("/party/{id}/sheet")
async def character_sheet(request: Request, room: InRoom, id: str) -> Response:
    """A player may have the sheets of the seat's own characters. No sheet shows loyalty."""
    try:
        seat = seat_of(request, room, "referee")
    except NoSeat:
        seat = seat_of(request, room, "player")
    character = room.table.characters.get(id)
    if seat.role != "referee" and (character is None or character.name not in seat.characters):
        raise Forbidden("that is not one of your characters")
    character = characters.character_named(room.table, id)
    return render("character.html", character=character, profile=characters.profile(room.table, character))


@router.get("/part/character")
async def character(room: InRoom, _: Referee, id: str = "") -> Response:
    found = room.table.characters.get(id)
    packs = [load_pack(name).data for name in shipped_packs()]
    names = {
        section: list(dict.fromkeys(name for pack in reversed(packs) for name in getattr(pack, section)))
        for section in ("classes", "armour", "weapons", "missiles", "patrons")
    }
    sheet = CharacterSheet("", "fighting-man", 6) if found is None else sheet_of(found)
    values = {"names": names, "abilities": get_args(Ability), "packs": shipped_packs()}
    return render("dialogs/character.html", sheet=sheet, **values)


@router.get("/part/party/{form}")
async def party_form(room: InRoom, _: Referee, form: str, id: str = "") -> Response:
    if form not in FORMS:
        raise Missing("there is no such form")
    people = list(room.table.characters.values())
    person = characters.character_named(room.table, id) if form == "person" else None
    usual = next(
        (each.rules for each in [*([person] if person else []), *people[::-1]] if each.rules), DEFAULT_PACK
    )
    pack = load_pack(usual, room.table.folder)
    values = {"people": people, "person": person, "usual": usual, "packs": shipped_packs()}
    return render(
        "dialogs/party.html", form=form, customs=customs(pack), classes=list(pack.data.classes), **values
    )


@router.get("/part/settle/{id}")
async def settle_form(room: InRoom, _: Referee, id: str) -> Response:
    return render(
        "dialogs/settle.html", card=room.table.card(id), shares=settling.shares(room.table, id, Spoils())
    )


@router.post("/part/shares/{id}")
async def shares_part(room: InRoom, _: Referee, id: str, spoils: Spoils) -> Response:
    return render("parts/shares.html", shares=settling.shares(room.table, id, spoils))
