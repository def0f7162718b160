"""The fight as the players' side knows it, and the questions that are theirs to answer."""

from collections.abc import Collection
from dataclasses import replace

from firstblow.model.enums import Action, Why
from firstblow.model.figure import Figure
from firstblow.model.history import History
from firstblow.model.questions import (
    ChoiceQuestion,
    LegalOrders,
    OrdersQuestion,
    Question,
    RollQuestion,
    SealedQuestion,
    TargetQuestion,
    YesNoQuestion,
)
from firstblow.model.unit import FIRST_UNIT
from firstblow.packs.resolve.item_lists import printed
from firstblow.views.battlefield import battle_view
from firstblow.views.roster import combatant, fights_for, line_of, luck_of, spells_of, status_of, time_left
from firstblow.views.scene import FigureView, Scene, SideView
from firstblow.views.seats import scales
from firstblow.views.seats.player_knowledge import AGAINST_ARMOUR, Knowledge
from firstblow.views.seats.prompts import without_its_number
from firstblow.views.seats.shared import crowds, in_question, outcome
from firstblow.views.text import log
from firstblow.views.text.line import ground_in_words

LOG_LINES = 30


def player_scene(known: Knowledge, history: History, question: Question | None) -> Scene:
    """`question` is the one that `party_question` allows."""
    fight, names = known.fight, known.names.figures
    acting, targeted = in_question(question)

    def view(figure: Figure) -> FigureView:
        conditions = [mark.condition.name for mark in figure.marks]
        seen = FigureView(
            name=names[figure.id],
            status=status_of(figure),
            conditions=[name for name in conditions if known.shows_condition(figure, name)],
            engaged=[names[foe.id] for foe in fight.among(figure.engaged) if foe.id in known.seen],
            zone=fight.zones[figure.zone],
            mounted=figure.mounted,
            acting=figure.id == acting,
            targeted=figure.id == targeted,
            line=line_of(fight, figure),
            fights_for=fights_for(figure, known.names.sides),
        )
        if figure.side in known.party:
            own = combatant(fight, figure)
            seen.hp, seen.max_hp, seen.ac, seen.weapon = own.hp, own.max_hp, own.ac, own.weapon
            seen.missile_ac = own.missile_ac
            seen.luck, seen.spells = luck_of(figure), spells_of(figure) or None
            seen.time_left = time_left(figure, names)
            seen.carries = printed(figure.ledger, with_charges=not fight.rules.secret_charges)
        return seen

    sides = [
        SideView(side.name, side.party, crowds((f for f in known.figures if f.side == side.side), view))
        for side in fight.sides
        if side.side in known.sides
    ]
    unseen_victor = fight.winner is not None and fight.winner.side not in known.sides
    ending = "The fight is over." if unseen_victor else outcome(fight, known.names)
    lines = log.lines(history.steps, known.tell, LOG_LINES, known.sift)
    scene = Scene(fight.round, fight.ending is not None, ending, fight.zones, sides, lines)
    scene.ground = ground_in_words(fight)
    scene.scales = scales.running_scales(fight, history.steps, known)
    scene.stages = [
        each for n, each in enumerate(scales.stages_of(fight)) if each.done and known.knows_stage(n)
    ]
    scene.objectives = [
        each for n, each in enumerate(scales.objectives_of(fight)) if each.done and known.knows_objective(n)
    ]
    scene.battle = battle_view(fight, history.steps, (acting, targeted), known.seen)
    return scene


def party_question(known: Knowledge, question: Question | None) -> Question | None:
    """The open question as the players may hear it. Every other one looks alike to them, so none shows a gap."""
    if isinstance(question, RollQuestion):
        if not known.may_roll(question.terms):
            return None
        if question.terms.why in AGAINST_ARMOUR:
            return without_its_number(question)
        return replace(question, terms=known.unnamed(question.terms))
    if isinstance(question, SealedQuestion):
        return pickers_of(question, {who for who in known.seen if known.is_ours(who)})
    if question is None or question.side not in known.party or is_the_referees(question):
        return None
    if isinstance(question, OrdersQuestion):
        return orders_of(known, question, known.seen)
    if isinstance(question, TargetQuestion):
        return question if known.sees(question.who, *question.foes) else None
    if isinstance(question, ChoiceQuestion):
        seen = tuple(each for each in question.aimed_at if known.sees(each))
        return replace(question, aimed_at=seen) if known.sees(question.who, question.whom) else None
    is_open = question.why is Why.MOVE_FIRST or known.a_foe_is_in_sight() or known.is_among_friends()
    return question if is_open else None


def is_the_referees(question: Question) -> bool:
    """An army's orders are given aloud, and the party commits to one roll on hearing its table read out."""
    return isinstance(question, OrdersQuestion | YesNoQuestion) and question.why in (Why.COMMAND, Why.COMMIT)


def pickers_of(question: SealedQuestion, figures: Collection[int]) -> SealedQuestion | None:
    pickers = tuple(each for each in question.pickers if each.who in figures)
    return replace(question, pickers=pickers) if pickers else None


def orders_of(known: Knowledge, question: OrdersQuestion, figures: Collection[int]) -> OrdersQuestion | None:
    pairs = [
        (order, _players_legal_orders(known, legal))
        for order, legal in zip(question.orders, question.legal, strict=True)
        if order.who in figures and known.obeys(order.who) and known.sees(*order.targets, *order.parries)
    ]
    orders, all_legal = tuple(pair[0] for pair in pairs), tuple(pair[1] for pair in pairs)
    return replace(question, orders=orders, legal=all_legal) if pairs else None


def _players_legal_orders(known: Knowledge, legal: LegalOrders) -> LegalOrders:
    """The terms of a fantastic strike are the referee's to enter, and so are a charmed foe's spells and items."""
    withheld = [Action.FEAT]
    if not known.is_ours(legal.who):
        withheld += [Action.CAST, Action.USE, Action.DRAW]
        legal = replace(legal, spells=(), items=(), burnable=())
    return replace(
        legal,
        actions=tuple(action for action in legal.actions if action not in withheld),
        foes=tuple(each for each in legal.foes if each[0] in known.seen),
        parries=tuple(foe for foe in legal.parries if foe in known.seen),
        beyond=tuple(foe for foe in legal.beyond if foe in known.seen),
        foes_caught=tuple(foe for foe in legal.foes_caught if foe in known.seen),
    )


def own_question(known: Knowledge, question: Question | None, figures: Collection[int]) -> Question | None:
    """The part of the party's question that is for the player of these figures. Any may speak for their side."""
    if question is None or not figures:
        return None
    if isinstance(question, OrdersQuestion):
        return orders_of(known, question, figures)
    if isinstance(question, SealedQuestion):
        return pickers_of(question, figures)
    who = in_question(question)[0]
    if who is not None and who < FIRST_UNIT:
        return question if who in figures else None
    side = question.terms.side if isinstance(question, RollQuestion) else question.side
    return question if any(known.fight.figures[each].side == side for each in figures) else None
