"""An order as it would be asked for. A form shows this record, and giving it again gives the same order."""

from firstblow.model.enums import Action, Facing
from firstblow.model.fight import Fight
from firstblow.model.orders import Cast, Feat, Order
from firstblow.model.troops import INCH
from firstblow.model.unit import FIRST_UNIT
from firstblow.play.requests import FeatRequest, OrderRequest
from firstblow.rules.tactical.extra_actions import blows_of_one_die
from firstblow.rules.tactical.legal_orders import manners
from firstblow.views.text.names import Names


def request_for(fight: Fight, names: Names, order: Order) -> OrderRequest:
    """In one seat's names. A foe is named once for each blow."""
    is_unit, cast = order.who >= FIRST_UNIT, order.cast
    return OrderRequest(
        action=order.action,
        targets=[names.figures[each] for each in order.targets],
        parries=[names.figures[each] for each in order.parries],
        facing=None if order.facing is Facing.FRONT else order.facing,
        zone=None if order.zone is None else (names.lanes if is_unit else names.zones)[order.zone],
        weapon=None if order.weapon is None else names.weapons[order.who][order.weapon],
        feat=None if order.feat is None else _terms(order.feat),
        spell=None if cast is None else cast.spell,
        spell_level=1 if cast is None else _level_asked(fight, cast),
        burn={} if cast is None else dict(cast.burn),
        item=order.item or None,
        words=order.words or None,
        deed=order.deed or None,
        once=not is_unit and _keeps_a_die(fight, order),
        opening=None if order.opening is None else names.openings[order.opening[0]][order.opening[1]],
        inches=None if order.yards is None else order.yards / INCH,
        **order.manner(),
    )


def _level_asked(fight: Fight, cast: Cast) -> int:
    """A spell's own level is left unsaid, lest it raise the slot of another that is typed in its place."""
    spell = fight.rules.spells.get(cast.spell)
    return 1 if spell is not None and spell.higher and cast.level == spell.level else cast.level


def _terms(feat: Feat) -> FeatRequest:
    return FeatRequest(feat.effect, feat.target, feat.stakes, feat.realm, feat.bonus)


def _keeps_a_die(fight: Fight, order: Order) -> bool:
    figure = fight.figures[order.who]
    of_one_die = {Action.STRIKE: blows_of_one_die(figure), Action.SHOOT: 1}.get(order.action)
    return "once" in manners(figure) and len(order.targets) == of_one_die
