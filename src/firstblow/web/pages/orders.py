"""The forms in which a figure or a unit is given its order."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from firstblow.errors import Refusal
from firstblow.model.enums import Action, Why
from firstblow.model.fight import Fight
from firstblow.model.questions import OrdersQuestion
from firstblow.play.advice import open_declaration
from firstblow.play.feat_odds import FeatOdds, feat_odds
from firstblow.play.fight_state import FightState
from firstblow.play.names import figure_named, unit_named
from firstblow.play.order_requests import request_for
from firstblow.play.requests import FeatRequest, Name, OrderRequest
from firstblow.play.unit_orders import yards_from
from firstblow.views.scene import OrderView
from firstblow.views.text import advice as words
from firstblow.views.text.names import inches
from firstblow.web.api.advice import Who, advice
from firstblow.web.auth import REFEREE_ONLY, InApp, Playing
from firstblow.web.figure_groups import figures_in, like_orders
from firstblow.web.rendering import render

router = APIRouter(prefix="/part")


@router.get("/order")
async def order_form(app: InApp, seat: Playing, who: str = "", whole_line: bool = False) -> Response:
    scenes, state = app.seat_views.scenes(), app.campaign.require_open_fight().state
    scene, asked = scenes.seen_by(seat)
    orders = [] if scene.prompt is None else scene.prompt.orders
    chosen = next((each for each in orders if who in ("", each.who)), None)
    if chosen is None or not isinstance(asked, OrdersQuestion):
        raise Refusal("orders are given while a side is declaring")
    referee = seat.role == "referee"
    names = state.names() if referee else scenes.known.names
    given = request_for(state.fight, names, asked.orders[orders.index(chosen)])
    if chosen.is_unit:
        return _units_form(state.fight, chosen, given, orders)
    line = next(line for line in like_orders(orders) if chosen in line)
    everyone = figures_in(scene)
    here = next(each.zone for each in everyone if each.name == chosen.who)
    return render(
        "dialogs/order.html",
        referee=referee,
        order=chosen,
        given=asdict(given),
        orders=orders,
        alike=[each.who for each in orders if each.crowd == chosen.crowd and each is not chosen],
        same=[each.who for each in line if each is not chosen],
        whole_line=whole_line,
        runners=[each.who for each in orders if each is not chosen and Action.FLEE in each.actions],
        carries=next(each.carries for each in everyone if each.name == chosen.who),
        before_initiative=asked.why is Why.INTENTION,
        zones=[zone for zone in scene.zones if zone != here],
        standing=[each.name for each in everyone if each.status not in ("fled", "removed", "reserve")],
        riders=[each.name for each in everyone if each.mounted],
        feat=_feat_fields(state, chosen) if referee else None,
        bosses=scene.bosses,
    )


def _units_form(fight: Fight, order: OrderView, given: OrderRequest, orders: list[OrderView]) -> Response:
    battle, own = fight.battle, unit_named(fight, order.who)
    return render(
        "dialogs/unit_order.html",
        order=order,
        given=asdict(given),
        orders=orders,
        miniatures=battle.miniatures,
        among=own.host.name if own.host is not None and own.is_guest() else None,
        away={name: inches(yards) for name, yards in yards_from(fight, own).items()},
        lanes=[lane.name for index, lane in enumerate(battle.lanes) if index != own.lane],
    )


def _feat_fields(state: FightState, order: OrderView) -> dict[str, object] | None:
    """Only the foes that qualify are offered. The terms at a boss are agreed in its own form."""
    foes = [figure_named(state.fight, foe.name) for foe in order.foes]
    names = [foe.name for foe in foes if foe.prowess.fantastic and not foe.warded]
    return {"foes": names, **feat_words(state)} if names and Action.FEAT in order.actions else None


def feat_words(state: FightState) -> dict[str, list[str]]:
    """The effects and the stakes that the pack suggests."""
    data = state.roster.pack.data
    stakes = [each for feat in data.feats.values() for each in feat.stakes.values()]
    stakes += [name for name, effect in data.effects.items() if effect.draws_foe]
    return {"effects": list(data.feats), "stakes": list(dict.fromkeys(stakes))}


@router.get("/feat-odds", dependencies=REFEREE_ONLY)
async def odds_of_a_feat(
    app: InApp, who: Name, foe: Name, terms: Annotated[FeatRequest, Depends()]
) -> FeatOdds:
    await app.ready()  # again, since `terms` was made in a thread
    return feat_odds(app.campaign.require_open_fight().state, who, foe, terms)


@router.get("/advice", dependencies=REFEREE_ONLY)
async def advice_list(request: Request, app: InApp, who: Who = "") -> Response:
    state = app.campaign.require_open_fight().state
    declaring = [state.fight.roller(each.who).name for each in open_declaration(state).orders]
    found = await advice(request, app, who)
    return render("dialogs/advice.html", advice=found, declaring=declaring, words=words)
