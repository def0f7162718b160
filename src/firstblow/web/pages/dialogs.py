"""The forms that open over a fight. They are fetched when they are wanted, to keep each update small."""

from typing import Literal

from fastapi import APIRouter, Response

from firstblow.packs.saves import SAVE_KINDS
from firstblow.referee.names import figure_named, unit_named
from firstblow.referee.table.luck import rolls_for_luck
from firstblow.views.troop_tables import troops_sheet
from firstblow.web.crowds import figures_in, lucky
from firstblow.web.guard import InRoom, Playing, Referee
from firstblow.web.rendering import render

router = APIRouter(prefix="/part")


@router.get("/fight/{form}")
async def fight_form(room: InRoom, seat: Referee, form: Literal["add", "more", "keys", "scale"]) -> Response:
    return render(f"dialogs/{form}.html", fight=room.windows.scene(seat))


@router.get("/saving-throw")
async def saving_throw_form(room: InRoom, seat: Referee) -> Response:
    checks = room.table.open_sitting().bout.abilities()
    saves = ["fortitude", "reflex", "will"] if checks else [*SAVE_KINDS, "paralysis"]
    return render("dialogs/saving_throw.html", fight=room.windows.scene(seat), saves=saves, checks=checks)


@router.get("/luck")
async def luck_form(room: InRoom, seat: Playing) -> Response:
    own = lucky(room.windows.scene(seat), None if seat.role == "referee" else seat.characters)
    return render("dialogs/luck.html", lucky=own, rolls=rolls_for_luck(room.windows.outlook(), seat))


@router.get("/figure")
async def figure_form(room: InRoom, seat: Referee, who: str) -> Response:
    scene, bout = room.windows.scene(seat), room.table.open_sitting().bout
    chosen, everyone = figure_named(bout.fight, who), figures_in(scene)
    return render(
        "dialogs/figure.html",
        figure=next(each for each in everyone if each.name == chosen.name),
        everyone=everyone,
        zones=scene.zones,
        party=bout.fight.side_of(chosen).party,
        data=bout.roster.data_of(chosen),
        creature=chosen.creature,
        level=chosen.prowess.level,
        pack=bout.roster.pack.data,
        is_mount=chosen.rider is not None,
        scores=bout.abilities() if chosen.creature.character else [],
    )


@router.get("/unit")
async def unit_form(room: InRoom, seat: Referee, who: str) -> Response:
    battle, chosen = room.windows.scene(seat).battle, unit_named(room.table.open_sitting().bout.fight, who)
    assert battle is not None
    numbers = troops_sheet("", [("", chosen.troops)])
    cells = zip(numbers.headings, numbers.rows[0], strict=True)
    return render(
        "dialogs/unit.html",
        unit=next(each for each in battle.armies[chosen.army].units if each.name == chosen.name),
        numbers=[f"{heading}: {cell}" for heading, cell in cells if cell],
        lanes=[lane.name for lane in battle.lanes],
        first_army=battle.armies[0].name,
        foes=[each.name for each in battle.armies[1 - chosen.army].units if each.status == "fighting"],
    )
