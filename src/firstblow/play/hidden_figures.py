"""Ruling: the program answers what concerns only hidden figures, since a wait for it would give them away."""

from collections.abc import Callable

from firstblow.dice import parse_damage
from firstblow.engine.arbiters.live_dice import faces_for
from firstblow.engine.record import Record
from firstblow.model.entries import Answer, Choice, Faces, Orders
from firstblow.model.enums import Status, Why
from firstblow.model.questions import (
    ChoiceQuestion,
    OrdersQuestion,
    Question,
    RollQuestion,
    SealedQuestion,
    TargetQuestion,
    Terms,
)
from firstblow.views.seats.player_knowledge import Knowledge


def play_unseen(record: Record, hidden: list[int]) -> None:
    """With no foe in sight the players know that they wait for something, so the referee is asked as usual."""
    while hidden and (question := record.question) is not None:
        known = Knowledge(record.fight, hidden)
        if not known.a_foe_is_in_sight() or not _is_secret(known, record, question):
            return
        record.history.steps[-1].entries.append(_answer(known, record, question))
        record.run(answers_for=_answers_for(known))


def _answers_for(known: Knowledge) -> Callable[[int], bool]:
    """What is put to a hidden figure is answered in passing, or each answer would replay all those before it."""
    unseen = {each.id for each in known.fight.figures if each.status is not Status.ABSENT} - known.seen
    return lambda who: who in unseen and known.a_foe_is_in_sight()


def _is_secret(known: Knowledge, record: Record, question: Question) -> bool:
    so_far = record.history.steps[-1].events
    if isinstance(question, RollQuestion):
        unseen_chase = question.terms.why is Why.CHASE and not known.sees_the_flight(so_far)
        return unseen_chase or _is_secret_roll(known, question.terms)
    if isinstance(question, OrdersQuestion):
        return not any(known.sees(order.who) for order in question.orders)
    if isinstance(question, SealedQuestion):
        return False
    if isinstance(question, TargetQuestion | ChoiceQuestion):
        return not known.sees(question.who)
    unseen_flight = question.why is Why.PURSUE and not known.sees_the_flight(so_far)
    return unseen_flight or question.side not in known.sides


def _is_secret_roll(known: Knowledge, terms: Terms) -> bool:
    if terms.why is Why.MORALE and terms.detail:  # it lists the kinds that check
        kinds = {figure.creature.name for figure in known.figures if figure.standing()}
        if not any(f", {kind}, " in f", {terms.detail}, " for kind in kinds):
            return True
    is_foes = terms.side not in known.party
    return (
        terms.side not in known.sides or not known.sees(terms.who) or (is_foes and not known.sees(terms.whom))
    )


def _answer(known: Knowledge, record: Record, question: Question) -> Answer:
    """The party does not chase what it cannot see."""
    if isinstance(question, RollQuestion):
        faces = faces_for(record.history, question.key, parse_damage(question.terms.dice))
        return Faces(question.key, faces, "auto")
    if isinstance(question, OrdersQuestion):
        return Orders(question.key, question.orders, True, "auto")
    assert not isinstance(question, SealedQuestion)
    return Choice(question.key, 0 if question.side in known.party else int(question.default), "auto")
