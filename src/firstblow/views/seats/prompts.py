"""The open question, laid out for a page."""

from collections.abc import Collection
from dataclasses import replace

from firstblow.dice import parse_damage
from firstblow.model.enums import Sense, Why
from firstblow.model.fight import Fight
from firstblow.model.orders import Order
from firstblow.model.questions import (
    ChoiceQuestion,
    LegalOrders,
    OrdersQuestion,
    Picker,
    Question,
    RollQuestion,
    SealedQuestion,
    TargetQuestion,
    Terms,
)
from firstblow.model.unit import FIRST_UNIT
from firstblow.views.scene import BarView, FoeView, ModifierView, OrderView, PickerView, PromptView, RollView
from firstblow.views.text.line import catch_in_words
from firstblow.views.text.names import Names
from firstblow.views.text.orders import DECLARATIONS, YES_OR_NO, ask, proposal
from firstblow.views.text.rolls import HANDFUL, edge, heading, long_shot, needs, reasons, verdicts


def prompt(fight: Fight, names: Names, question: Question, ready: Collection[int]) -> PromptView:
    if isinstance(question, SealedQuestion):
        return _sealed(names, question)
    text = ask(names, question)
    if isinstance(question, RollQuestion):
        return PromptView("roll", heading(names, question.terms), text, _roll(question.terms))
    if isinstance(question, OrdersQuestion):
        title = f"{names.sides[question.side]}: {DECLARATIONS.get(question.why, 'orders')}"
        pairs = zip(question.orders, question.legal, strict=True)
        return PromptView(
            "orders", title, text, orders=[_order(fight, names, question.why, *pair, ready) for pair in pairs]
        )
    if isinstance(question, TargetQuestion):
        choices = [names.figures[foe] for foe in question.foes]
        title = f"{names.figures[question.who]} needs a new target"
        return PromptView("target", title, text, choices=choices, default=names.figures[question.default])
    if isinstance(question, ChoiceQuestion):
        options = list(question.options)
        return PromptView(
            "choice", text.rpartition(": ")[0], text, choices=options, default=options[question.default]
        )
    choices = list(YES_OR_NO[question.why][1:3])
    return PromptView("yes or no", text, text, choices=choices, default=choices[0 if question.default else 1])


def _sealed(names: Names, question: SealedQuestion) -> PromptView:
    pickers = [_picker(names, each) for each in question.pickers]
    waiting = [each.who for each in pickers if not each.ready]
    if not waiting:
        return PromptView("sealed", "Waiting for the other", "Waiting for the other", pickers=pickers)
    title = f"{waiting[0]}: {'aim and seat' if question.why is Why.TILT else 'pick a tactic'}"
    return PromptView("sealed", title, ask(names, question), pickers=pickers)


def _picker(names: Names, picker: Picker) -> PickerView:
    bars = [BarView(list(pick), reason) for pick, reason in picker.bars]
    return PickerView(names.figures[picker.who], picker.ready, [list(menu) for menu in picker.menus], bars)


def without_its_number(question: RollQuestion) -> RollQuestion:
    return replace(question, terms=replace(question.terms, number=None, chance=None, modifiers=()))


def _roll(terms: Terms) -> RollView:
    return replace(_terms(terms), first_of_several=parse_damage(terms.dice).first_of_several())


def _terms(terms: Terms) -> RollView:
    least, most = parse_damage(terms.dice).typed_range() or (None, None)
    sign = -1 if terms.sense is Sense.AT_MOST else 1
    modifiers = [ModifierView(label, amount * sign) for label, amount in terms.modifiers]
    if terms.number is None:
        handful = HANDFUL.fullmatch(terms.dice)
        dice, hits_on = (f"{handful[1]}d6", int(handful[2])) if handful else (terms.dice, None)
        return RollView(
            dice, least, most, False, modifiers=modifiers, hits_on=hits_on, reasons=reasons(terms)
        )
    worst, remark = edge(terms), long_shot(terms)
    or_better = "−" if terms.sense is Sense.AT_MOST else "" if remark else "+"
    on_the_dice = None if worst is None else f"{worst}{or_better}"
    return RollView(
        terms.dice,
        least,
        most,
        check=True,
        needs=needs(terms),
        on_the_dice=on_the_dice,
        modifiers=modifiers,
        chance=terms.chance,
        verdicts=list(verdicts(terms)),
        reasons=reasons(terms) + [remark] * bool(remark),
    )


def _unparried(fight: Fight, names: Names, why: Why, order: Order, legal: LegalOrders) -> str:
    """Whose declared blows it could parry, and does not."""
    if why is not Why.PARRY:
        return ""
    figure, others = fight.figures[order.who], [who for who in legal.parries if who not in order.parries]
    foes = [who for who in others if fight.figures[who].plan.strikes(figure)]
    return f"does not parry {names.listed(foes)}; " if foes else ""


def _order(
    fight: Fight, names: Names, why: Why, order: Order, legal: LegalOrders, ready: Collection[int]
) -> OrderView:
    is_unit, parries = order.who >= FIRST_UNIT, set(legal.parries)
    return OrderView(
        who=names.figures[order.who],
        text=_unparried(fight, names, why, order, legal)
        + proposal(names, why, order)
        + catch_in_words(names, legal),
        action=order.action,
        targets=[names.figures[foe] for foe in order.targets],
        parries=[names.figures[foe] for foe in order.parries],
        facing=order.facing,
        ready=order.who in ready,
        actions=list(legal.actions),
        foes=[FoeView(names.figures[foe], blows, foe in parries) for foe, blows in legal.foes],
        weapons=[] if is_unit else names.weapons[order.who],
        crowd=names.figures[order.who] if is_unit else fight.figures[order.who].creature.name,
        spell="" if order.cast is None else order.cast.spell,
        spells=[name for name, _ in legal.spells],
        burnable=dict(legal.burnable),
        deed=order.deed,
        deeds=list(legal.deeds),
        manners=list(legal.manners),
        openings=list(legal.openings),
        is_unit=is_unit,
        items=list(legal.items),
        beyond=[names.figures[each] for each in legal.beyond],
        friends=[names.figures[each] for each in legal.friends],
        foes_caught=[names.figures[each] for each in legal.foes_caught],
        friends_caught=[names.figures[each] for each in legal.friends_caught],
    )
