"""Declaring before initiative when nobody was asked to.

Only a side with a spell to cast is stopped for that declaration. Any other may still make one while the round's
initiative waits for its first die, and it is entered as a final word with a key of its own.
"""

from firstblow.model.entries import Entry, Orders, Ruling
from firstblow.model.enums import Action, Why
from firstblow.model.fight import Fight
from firstblow.model.history import History
from firstblow.model.orders import Order
from firstblow.model.questions import OrdersQuestion, Question, RollQuestion
from firstblow.rules.tactical.intentions import must_declare_a_move
from firstblow.rules.tactical.legal_orders import legal_orders


def is_unasked(entry: Entry) -> bool:
    return isinstance(entry, Orders) and entry.key.endswith(f"/{Why.INTENTION.value}/unasked")


def is_initiative_die(entry: Entry) -> bool:
    return not isinstance(entry, Ruling) and entry.key.split("/")[1] == Why.INITIATIVE.value


def unasked_declaration(fight: Fight, history: History, question: Question | None) -> OrdersQuestion | None:
    """Of those who are in melee, if there is still time for it."""
    if not (fight.rules.declare_first and isinstance(question, RollQuestion)):
        return None
    rolled = any(is_initiative_die(each) and each.by != "auto" for each in history.steps[-1].entries)
    if question.terms.why is not Why.INITIATIVE or rolled:
        return None
    figures = [figure for figure in fight.figures if must_declare_a_move(fight, figure)]
    if not figures:
        return None
    return OrdersQuestion(
        f"{len(history.steps) - 1}/{Why.INTENTION.value}/unasked",
        Why.INTENTION,
        figures[0].side,
        tuple([Order(figure.id, Action.WAIT) for figure in figures]),
        tuple([legal_orders(fight, figure, True) for figure in figures]),
    )
