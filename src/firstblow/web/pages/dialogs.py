"""The forms that open over a fight. They are fetched when they are wanted, to keep each update small."""

from typing import Literal

from fastapi import APIRouter, Response

from firstblow.model.line import marches_in_the_rear
from firstblow.packs.resolve.saves import saves_offered
from firstblow.play.names import figure_named, unit_named
from firstblow.play.skill_calls import skills_now
from firstblow.seats.luck import rolls_for_luck
from firstblow.views.pack_tables.troops import troops_sheet
from firstblow.views.text.nature import nature_of
from firstblow.web.auth import InApp, Playing, Referee
from firstblow.web.figure_groups import figures_in, lucky
from firstblow.web.rendering import render

router = APIRouter(prefix="/part")


@router.get("/fight/{form}")
async def fight_form(app: InApp, seat: Referee, form: Literal["add", "more", "keys", "scale"]) -> Response:
    return render(f"dialogs/{form}.html", fight=app.seat_views.scene(seat))


@router.get("/saving-throw")
async def saving_throw_form(app: InApp, seat: Referee) -> Response:
    state = app.campaign.require_open_fight().state
    saves, checks = saves_offered(state.roster.pack), state.abilities()
    return render("dialogs/saving_throw.html", fight=app.seat_views.scene(seat), saves=saves, checks=checks)


@router.get("/luck")
async def luck_form(app: InApp, seat: Playing) -> Response:
    own = lucky(app.seat_views.scene(seat), None if seat.role == "referee" else seat.characters)
    return render("dialogs/luck.html", lucky=own, rolls=rolls_for_luck(app.seat_views.scenes(), seat))


@router.get("/figure")
async def figure_form(app: InApp, seat: Referee, who: str) -> Response:
    scene, state = app.seat_views.scene(seat), app.campaign.require_open_fight().state
    chosen, everyone = figure_named(state.fight, who), figures_in(scene)
    shown = next(each for each in everyone if each.name == chosen.name)
    return render(
        "dialogs/figure.html",
        figure=shown,
        everyone=everyone,
        crowd=next(each.figures for side in scene.sides for each in side.crowds if shown in each.figures),
        zones=scene.zones,
        party=state.fight.side_of(chosen).party,
        data=state.roster.data_of(chosen),
        creature=chosen.creature,
        nature=nature_of(state.roster.pack, chosen.creature, state.roster.data_of(chosen)),
        level=chosen.prowess.level,
        pack=state.roster.pack.data,
        skills=skills_now(state.roster, chosen),
        is_mount=chosen.rider is not None,
        in_the_rear=marches_in_the_rear(chosen),
        scores=state.abilities() if chosen.creature.character else [],
    )


@router.get("/unit")
async def unit_form(app: InApp, seat: Referee, who: str) -> Response:
    battle = app.seat_views.scene(seat).battle
    chosen = unit_named(app.campaign.require_open_fight().state.fight, who)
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
