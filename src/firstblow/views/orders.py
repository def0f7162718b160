"""Declarations and questions in words."""

from collections import Counter

from firstblow.model.orders import Feat, Order
from firstblow.model.questions import (
    ChoiceQuestion,
    OrdersQuestion,
    Question,
    RollQuestion,
    SealedQuestion,
    TargetQuestion,
)
from firstblow.model.words import Action, Facing, Why
from firstblow.views.cast import Cast, listed
from firstblow.views.rolls import announce

PLAIN = {
    Action.FLEE: "flees",
    Action.SURRENDER: "surrenders",
    Action.MOUNT: "mounts",
    Action.DISMOUNT: "dismounts",
    Action.STAND: "stands up",
    Action.WAIT: "waits",
}
CHOICES = {
    Why.TIMING: " is the slower, and attacks in exchanges",
    Why.DEED: " may name a Mighty Deed",
    Why.GROUND: " has the upper hand, and may move both",
}
YES_OR_NO = {  # the question, its two answers, and each as the log has it
    Why.MOVE_FIRST: ("won initiative. Move first?", "Move first", "Move last", "", "chose to move last"),
    Why.PURSUE: ("may give chase. Pursue?", "Pursue", "Let them go", "gave chase", "let them go"),
    Why.ACCEPT_DUEL: (
        "is challenged. Accept the duel?",
        "Accept",
        "Decline",
        "accepted",
        "declined, so all may fight",
    ),
    Why.ACCEPT_YIELD: (
        "is offered a yield. Accept it?",
        "Accept",
        "Fight on",
        "accepted the yield",
        "refused it",
    ),
}


def tallied(cast: Cast, figures: tuple[int, ...]) -> str:
    times = Counter(figures)
    return listed(cast.figures[each] + (f" x{count}" if count > 1 else "") for each, count in times.items())


def feat_terms(feat: Feat) -> str:
    return f"{feat.effect}, target {feat.target}, stakes: {feat.stakes}"


def blows(cast: Cast, order: Order) -> str:
    parts = [f"parries {tallied(cast, order.parries)}"] if order.parries else []
    if order.targets:
        facing = "" if order.facing is Facing.FRONT else f" from the {order.facing.value}"
        verb = "tries to unhorse" if order.unhorse else "charges" if order.charge else "strikes"
        parts.append(f"{verb} {tallied(cast, order.targets)}{facing}{' to subdue' * order.subdue}")
    return "; ".join(parts + [f"deed: {order.deed}"] * bool(order.deed))


def intent(cast: Cast, order: Order) -> str:
    """What follows the figure's name: "strikes Orc 2"."""
    action, targets = order.action, tallied(cast, order.targets)
    where = "" if order.zone is None else f" to {cast.zones[order.zone]}"
    if action is Action.STRIKE:
        return blows(cast, order)
    if action is Action.FEAT and order.feat is not None:
        return f"tries a fantastic strike at {targets} ({feat_terms(order.feat)})"
    if action is Action.CAST and order.cast is not None:
        burn = listed(f"{points} {ability.title()}" for ability, points in order.cast.burn)
        return f"casts {order.cast.spell}{f' at {targets}' * bool(targets)}{f', burning {burn}' * bool(burn)}"
    if action is Action.DRAW:
        return f"takes up the {cast.weapons[order.who][order.weapon or 0]}"
    return {
        Action.SHOOT: f"shoots at {targets}",
        Action.GRAPPLE: f"grapples {targets}",
        Action.BREATHE: f"breathes at {targets}",
        Action.MOVE: f"moves{where}",
        Action.BREAK_OFF: f"breaks off{where}",
        **PLAIN,
    }[action]


def declaration(cast: Cast, order: Order) -> str:
    return f"{cast.figures[order.who]} {intent(cast, order)}"


def ask(cast: Cast, question: Question) -> str:
    if isinstance(question, RollQuestion):
        return announce(cast, question.terms)
    if isinstance(question, OrdersQuestion):
        title = f"{cast.sides[question.side]}, {'parries' if question.why is Why.PARRY else 'orders'}:"
        return "\n".join([title, *[f"  {declaration(cast, order)}" for order in question.orders]])
    if isinstance(question, TargetQuestion):
        foes = ", ".join(cast.figures[foe] for foe in question.foes)
        return f"{cast.figures[question.who]} needs a new target: {foes}"
    if isinstance(question, ChoiceQuestion):
        return f"{cast.figures[question.who]}{CHOICES[question.why]}: {' / '.join(question.options)}"
    if isinstance(question, SealedQuestion):
        waiting = [each for each in question.pickers if not each.ready]
        menus = "; and ".join(", ".join(menu) for menu in waiting[0].menus)
        return f"{cast.names(each.who for each in waiting)} to pick in secret: {menus}"
    return f"{cast.sides[question.side]} {YES_OR_NO[question.why][0]}"
