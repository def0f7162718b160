"""The forms that open over a page. They are fetched when they are wanted, to keep each update small."""

from fastapi import APIRouter, Response

from firstblow.errors import Refusal
from firstblow.packs.loader import load_pack, shipped_packs
from firstblow.packs.prowess import SAVE_KINDS
from firstblow.referee.names import figure_named
from firstblow.referee.table import fights
from firstblow.referee.table.party import CharacterSheet, sheet_of
from firstblow.referee.table.preparing import Setup
from firstblow.referee.table.table import Missing
from firstblow.store.records import Seat
from firstblow.views.scene import Scene
from firstblow.web.guard import InRoom, Playing, Referee
from firstblow.web.rendering import render
from firstblow.web.room import Room

router = APIRouter(prefix="/part", include_in_schema=False)
FIGHT_DIALOGS = ("save", "add", "more", "keys")


def scene_of(room: Room, seat: Seat) -> Scene:
    scene = room.windows.window(seat).view.fight
    if scene is None:
        raise Refusal("no fight is open")
    return scene


@router.post("/preview")
async def preview(room: InRoom, _: Referee, setup: Setup) -> Response:
    try:
        return render(
            "parts/preview.html", preview=fights.preview(room.table, setup), hidden=setup.hidden, error=""
        )
    except Refusal as refusal:
        return render("parts/preview.html", error=str(refusal))


@router.get("/order")
async def order(room: InRoom, seat: Playing, who: str = "") -> Response:
    scene = scene_of(room, seat)
    orders = [] if scene.prompt is None else scene.prompt.orders
    chosen = next((each for each in orders if who in ("", each.who)), None)
    if chosen is None:
        raise Refusal("orders are given while a side is declaring")
    data = room.table.open_sitting().bout.roster.pack.data
    alike = [each.who for each in orders if each.crowd == chosen.crowd and each is not chosen]
    riders = [
        each.name for side in scene.sides for crowd in side.crowds for each in crowd.figures if each.mounted
    ]
    values = {"order": chosen, "orders": orders, "alike": alike, "zones": scene.zones, "riders": riders}
    stakes = list(dict.fromkeys(each for feat in data.feats.values() for each in feat.stakes.values()))
    stakes += [name for name, effect in data.effects.items() if effect.draws_foe and name not in stakes]
    return render(
        "dialogs/order.html", referee=seat.role == "referee", feats=list(data.feats), stakes=stakes, **values
    )


@router.get("/figure")
async def figure(room: InRoom, seat: Referee, who: str) -> Response:
    scene, bout = scene_of(room, seat), room.table.open_sitting().bout
    chosen = figure_named(bout.fight, who)
    everyone = [each for side in scene.sides for crowd in side.crowds for each in crowd.figures]
    return render(
        "dialogs/figure.html",
        figure=next(each for each in everyone if each.name == chosen.name),
        everyone=everyone,
        zones=scene.zones,
        party=bout.fight.side_of(chosen).party,
        data=bout.roster.data_of(chosen),
        creature=chosen.creature,
        pack=bout.roster.pack.data,
        is_mount=chosen.rider is not None,
    )


@router.get("/character")
async def character(room: InRoom, _: Referee, id: str = "") -> Response:
    found = room.table.characters.get(id)
    packs = [load_pack(name).data for name in shipped_packs()]
    names = {
        section: list(dict.fromkeys(name for pack in reversed(packs) for name in getattr(pack, section)))
        for section in ("classes", "armour", "weapons", "missiles")
    }
    sheet = CharacterSheet("", "fighting-man", 6) if found is None else sheet_of(found)
    return render("dialogs/character.html", sheet=sheet, names=names)


@router.get("/claim")
async def claim(room: InRoom, seat: Playing) -> Response:
    return render("dialogs/claim.html", view=room.windows.window(seat).view)


@router.get("/{name}")
async def fight_dialog(room: InRoom, seat: Referee, name: str) -> Response:
    if name not in FIGHT_DIALOGS:
        raise Missing("there is no such form")
    return render(f"dialogs/{name}.html", fight=scene_of(room, seat), saves=[*SAVE_KINDS, "paralysis"])
