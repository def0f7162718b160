"""The forms in which a figure or a unit is given its order."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from firstblow.errors import Refusal
from firstblow.model.enums import Action
from firstblow.model.fight import Fight
from firstblow.play.feat_odds import FeatOdds, haggle
from firstblow.play.live_fight import LiveFight
from firstblow.play.names import figure_named, unit_named
from firstblow.rules.mass.ground import gap
from firstblow.views.scene import OrderView
from firstblow.views.text.names import inches
from firstblow.web.api.bodies import Name
from firstblow.web.api.play import FeatTerms
from firstblow.web.auth import REFEREE_ONLY, InApp, Playing
from firstblow.web.figure_groups import figures_in, like_orders
from firstblow.web.rendering import render

router = APIRouter(prefix="/part")


@router.get("/order")
async def order_form(app: InApp, seat: Playing, who: str = "", whole_line: bool = False) -> Response:
    scene, live = app.seat_views.scene(seat), app.campaign.require_open_fight().live
    orders = [] if scene.prompt is None else scene.prompt.orders
    chosen = next((each for each in orders if who in ("", each.who)), None)
    if chosen is None:
        raise Refusal("orders are given while a side is declaring")
    if chosen.is_unit:
        return _units_form(live.fight, chosen, orders)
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
        feat=_feat_fields(live, chosen) if Action.FEAT in chosen.actions else None,
    )


def _units_form(fight: Fight, order: OrderView, orders: list[OrderView]) -> Response:
    battle, own = fight.battle, unit_named(fight, order.who)
    measured = [] if battle.miniatures else battle.units
    return render(
        "dialogs/unit_order.html",
        order=order,
        orders=orders,
        miniatures=battle.miniatures,
        away={each.name: inches(gap(battle, own, each)) for each in measured},
        lanes=[lane.name for index, lane in enumerate(battle.lanes) if index != own.lane],
    )


def _feat_fields(live: LiveFight, order: OrderView) -> dict[str, object]:
    """Only the foes that qualify are offered, and terms that were agreed come back."""
    data, hero = live.roster.pack.data, figure_named(live.fight, order.who)
    stakes = [each for feat in data.feats.values() for each in feat.stakes.values()]
    stakes += [name for name, effect in data.effects.items() if effect.draws_foe]
    return {
        "foes": [foe.name for foe in order.foes if figure_named(live.fight, foe.name).prowess.fantastic],
        "effects": list(data.feats),
        "stakes": list(dict.fromkeys(stakes)),
        "agreed": next(each.feat for each in live.record.declaration().orders if each.who == hero.id),
    }


class Haggle(FeatTerms):
    who: Name
    foe: Name


@router.get("/feat-odds", dependencies=REFEREE_ONLY)
async def feat_odds(app: InApp, terms: Annotated[Haggle, Query()]) -> FeatOdds:
    return haggle(app.campaign.require_open_fight().live, terms.who, terms.foe, terms.request())
