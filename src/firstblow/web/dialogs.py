"""The forms that open over a page. They are fetched when they are wanted, to keep each update small."""

from fastapi import APIRouter, Response

from firstblow.errors import Refusal
from firstblow.model.fight import Fight
from firstblow.model.unit import Unit
from firstblow.model.words import Action, Scale
from firstblow.packs.saves import SAVE_KINDS
from firstblow.referee.bout import Bout
from firstblow.referee.commanding import unit_named
from firstblow.referee.names import figure_named
from firstblow.referee.table import fights
from firstblow.referee.table.preparing import FIGHT_FILE, Setup
from firstblow.referee.table.table import Missing
from firstblow.rules.mass.ground import gap
from firstblow.store.records import Seat
from firstblow.views.cast import inches
from firstblow.views.scene import BattleView, OrderView, Scene
from firstblow.views.troop_tables import troops_sheet
from firstblow.web import api_campaign
from firstblow.web.guard import InRoom, Playing, Referee
from firstblow.web.rendering import figures_in, like_orders, render
from firstblow.web.room import Room

router = APIRouter(prefix="/part", include_in_schema=False)
FIGHT_DIALOGS = ("save", "add", "more", "keys", "scale")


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


@router.post("/suggestion")
async def suggestion(room: InRoom, _: Referee, setup: Setup) -> Response:
    """A battle of figures that were typed one by one is not offered, since its units would have to be typed anew."""
    try:
        found = await api_campaign.suggestion(room, setup)
    except Refusal:
        return render("parts/suggestion.html", found=None)
    offered = found.scale not in (setup.scale, Scale.MASS) and not FIGHT_FILE.search(setup.foes)
    return render("parts/suggestion.html", found=found, offered=offered)


@router.get("/unit")
async def unit(room: InRoom, seat: Referee, who: str) -> Response:
    battle, chosen = scene_of(room, seat).battle, unit_named(room.table.open_sitting().bout.fight, who)
    assert battle is not None
    numbers = troops_sheet("", [("", chosen.troops)])
    return render(
        "dialogs/unit.html",
        unit=next(each for each in battle.armies[chosen.army].units if each.name == chosen.name),
        numbers=[
            f"{heading}: {cell}"
            for heading, cell in zip(numbers.headings, numbers.rows[0], strict=True)
            if cell
        ],
        lanes=[lane.name for lane in battle.lanes],
        first_army=battle.armies[0].name,
        foes=[
            each.name
            for army in battle.armies
            for each in army.units
            if each.side != army_of(battle, chosen) and each.status == "fighting"
        ],
    )


def army_of(battle: BattleView, unit: Unit) -> str:
    return battle.armies[unit.army].name


def command_form(fight: Fight, order: OrderView, orders: list[OrderView]) -> Response:
    battle, own = fight.battle, unit_named(fight, order.who)
    return render(
        "dialogs/command.html",
        order=order,
        orders=orders,
        miniatures=battle.miniatures,
        away={}
        if battle.miniatures
        else {each.name: inches(gap(battle, own, each)) for each in battle.units},
        lanes=[lane.name for index, lane in enumerate(battle.lanes) if index != own.lane],
    )


@router.get("/order")
async def order(room: InRoom, seat: Playing, who: str = "", whole_line: bool = False) -> Response:
    scene = scene_of(room, seat)
    orders = [] if scene.prompt is None else scene.prompt.orders
    chosen = next((each for each in orders if who in ("", each.who)), None)
    if chosen is None:
        raise Refusal("orders are given while a side is declaring")
    if chosen.is_unit:
        return command_form(room.table.open_sitting().bout.fight, chosen, orders)
    line = next(line for line in like_orders(orders) if chosen in line)
    everyone = figures_in(scene)
    here = next(each.zone for each in everyone if each.name == chosen.who)
    return render(
        "dialogs/order.html",
        referee=seat.role == "referee",
        order=chosen,
        orders=orders,
        alike=[each.who for each in orders if each.crowd == chosen.crowd and each is not chosen],
        same=[each.who for each in line if each is not chosen],
        whole_line=whole_line,
        zones=[zone for zone in scene.zones if zone != here],
        standing=[each.name for each in everyone if each.status not in ("fled", "removed", "reserve")],
        riders=[each.name for each in everyone if each.mounted],
        feat=feat_form(room.table.open_sitting().bout, chosen) if Action.FEAT in chosen.actions else None,
    )


def feat_form(bout: Bout, order: OrderView) -> dict[str, object]:
    """Only the foes that qualify are offered, and terms that were agreed come back."""
    data, hero = bout.roster.pack.data, figure_named(bout.fight, order.who)
    stakes = [each for feat in data.feats.values() for each in feat.stakes.values()]
    stakes += [name for name, effect in data.effects.items() if effect.draws_foe]
    return {
        "foes": [foe.name for foe in order.foes if figure_named(bout.fight, foe.name).prowess.fantastic],
        "effects": list(data.feats),
        "stakes": list(dict.fromkeys(stakes)),
        "agreed": next(each.feat for each in bout.record.declaration().orders if each.who == hero.id),
    }


@router.get("/figure")
async def figure(room: InRoom, seat: Referee, who: str) -> Response:
    scene, bout = scene_of(room, seat), room.table.open_sitting().bout
    chosen = figure_named(bout.fight, who)
    everyone = figures_in(scene)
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
        scores=bout.abilities() if chosen.creature.character else [],
    )


@router.get("/claim")
async def claim(room: InRoom, seat: Playing) -> Response:
    own = [each for each in room.table.characters.values() if each.name in seat.characters]
    return render("dialogs/claim.html", view=room.windows.window(seat).view, own=own)


@router.get("/luck")
async def luck(room: InRoom, seat: Playing) -> Response:
    view, scene = room.windows.window(seat).view, scene_of(room, seat)
    figures = [each for each in figures_in(scene) if seat.role == "referee" or each.name in view.characters]
    return render("dialogs/luck.html", lucky=[each for each in figures if each.luck])


@router.get("/{name}")
async def fight_dialog(room: InRoom, seat: Referee, name: str) -> Response:
    if name not in FIGHT_DIALOGS:
        raise Missing("there is no such form")
    scene = scene_of(room, seat)
    checks = room.table.open_sitting().bout.abilities()
    saves = ["fortitude", "reflex", "will"] if checks else [*SAVE_KINDS, "paralysis"]
    return render(f"dialogs/{name}.html", fight=scene, saves=saves, checks=checks)
