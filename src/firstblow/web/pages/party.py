"""The Party page, its forms, and a character's sheet."""

from typing import Literal, get_args

from fastapi import APIRouter, Response

from firstblow.packs.creature_schema import Ability
from firstblow.packs.fields import Modifier
from firstblow.packs.loader import load_pack, shipped_packs
from firstblow.referee.rolling_up import customs
from firstblow.referee.table import characters, converting, lone_feats, rulebooks, settling
from firstblow.referee.table.party import CharacterSheet, sheet_of
from firstblow.referee.table.seating import Forbidden
from firstblow.referee.table.settling import Spoils
from firstblow.web.api.bodies import Body, Name
from firstblow.web.guard import REFEREE_ONLY, InRoom, Playing
from firstblow.web.pages.frame import RefereesFrame
from firstblow.web.rendering import render

LINES_SHOWN = 12
FIGHTS_SHOWN = 3
Form = Literal["roll", "companions", "hire", "enlist", "pay", "lone_feat", "deity"]
router = APIRouter()


class LoneFeat(Body):
    what: str = ""
    rank: Name
    target: Modifier
    bonus: Modifier = 0
    dice: int | None = None


class Deity(Body):
    text: str
    title: Name


@router.get("/party")
async def party_page(frame: RefereesFrame, room: InRoom) -> Response:
    return frame.show(
        "party",
        "The party",
        party=characters.sheets(room.table),
        waiting=[card for card in room.table.cards.values() if card.awaits_settling()][-FIGHTS_SHOWN:],
        annals=room.table.campaign.latest_annals(LINES_SHOWN),
    )


@router.get("/party/{id}/sheet")
async def character_sheet(room: InRoom, seat: Playing, id: str) -> Response:
    """A player may have the sheets of the seat's own characters. No sheet shows loyalty."""
    character = room.table.characters.get(id)
    if seat.role != "referee" and (character is None or character.name not in seat.characters):
        raise Forbidden("that is not one of your characters")
    character = characters.character_named(room.table, id)
    return render(
        "paper/character.html", character=character, profile=characters.profile(room.table, character)
    )


@router.get("/part/character", dependencies=REFEREE_ONLY)
async def character_form(room: InRoom, id: str = "") -> Response:
    """A sheet that names no pack may have the class and the arms of any shipped one."""
    found = room.table.characters.get(id)
    rules = found.rules if found else ""
    packs = [
        load_pack(name, room.table.folder).data for name in ([rules] if rules else shipped_packs()[::-1])
    ]
    return render(
        "dialogs/character.html",
        sheet=CharacterSheet("", "fighting-man", 6) if found is None else sheet_of(found),
        names={
            section: list(dict.fromkeys(name for pack in packs for name in getattr(pack, section)))
            for section in ("classes", "armour", "weapons", "missiles", "patrons")
        },
        abilities=get_args(Ability),
        packs=rulebooks.at_hand(room.table.folder),
    )


@router.get("/part/party/{form}", dependencies=REFEREE_ONLY)
async def party_form(room: InRoom, form: Form) -> Response:
    people = list(room.table.characters.values())
    rules = next((each.rules for each in people[::-1] if each.rules), rulebooks.usual(room.table))
    pack = load_pack(rules, room.table.folder)
    return render(
        f"dialogs/{form}.html",
        employers=[each for each in people if each.hp and each.standing == "companion"],
        known=[each.name for each in people if each.hp and each.standing == "known"],
        customs=customs(pack),
        classes=list(pack.data.classes),
        packs=rulebooks.at_hand(room.table.folder),
        rules=rules,
    )


@router.post("/part/party/lone_feat", dependencies=REFEREE_ONLY, status_code=204)
async def lone_feat(room: InRoom, body: LoneFeat) -> None:
    lone_feats.try_feat(room.table, body.what, body.rank, body.target, body.bonus, body.dice)


@router.post("/part/party/deity", dependencies=REFEREE_ONLY, status_code=204)
async def deity(room: InRoom, body: Deity) -> None:
    converting.convert(room.table, body.text, body.title)


@router.get("/part/person/{id}", dependencies=REFEREE_ONLY)
async def person_form(room: InRoom, id: str) -> Response:
    person = characters.character_named(room.table, id)
    return render(
        "dialogs/person.html", person=person, customs=customs(characters.pack_of(room.table, person))
    )


@router.get("/part/settle/{id}", dependencies=REFEREE_ONLY)
async def settle_form(room: InRoom, id: str) -> Response:
    return render(
        "dialogs/settle.html", card=room.table.card(id), shares=settling.shares(room.table, id, Spoils())
    )


@router.post("/part/shares/{id}", dependencies=REFEREE_ONLY)
async def shares(room: InRoom, id: str, spoils: Spoils) -> Response:
    return render("parts/shares.html", shares=settling.shares(room.table, id, spoils))
