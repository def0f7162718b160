"""Telling what a typed line is: dice, an answer, a command or an order."""

import re
from contextlib import nullcontext

from firstblow.cli.output import note
from firstblow.cli.play.asides import ASIDES
from firstblow.cli.play.dice_lines import DICE_LINE, enter_dice
from firstblow.cli.play.directions import DIRECTIONS
from firstblow.cli.play.naming import all_names, declaring, may_name_somebody, name_and_rest, names_somebody
from firstblow.cli.play.order_lines import VERB, VERBS, names_in, read_order
from firstblow.cli.play.phrasebook import NO, SHORT, YES, Line, command, help_sheet
from firstblow.cli.play.rulings import RULINGS
from firstblow.cli.screen import Screen
from firstblow.errors import Refusal, nearest
from firstblow.model.questions import ChoiceQuestion, OrdersQuestion, SealedQuestion, TargetQuestion
from firstblow.model.words import Action, Why
from firstblow.referee.bout import Bout
from firstblow.referee.keeping import Keeper
from firstblow.referee.names import figures_named
from firstblow.referee.ordering import Wish

COMMANDS = RULINGS | DIRECTIONS | ASIDES
LONGEST_LINE = 2000


@command(COMMANDS, "help [WORD]", "This list, or its lines on one word.", is_entry=False)
def show_help(line: Line) -> None:
    line.screen.show(help_sheet(COMMANDS, line.text))


def obey(typed: str, keeper: Keeper, screen: Screen) -> None:
    if len(typed) > LONGEST_LINE:
        raise Refusal(f"a line can have at most {LONGEST_LINE:,} characters")
    text = re.sub(r"\s", " ", typed).strip()
    first, _, rest = text.partition(" ")
    known = COMMANDS.get(SHORT.get(first.lower(), first.lower()))
    if known is None or _is_order_for(keeper.bout, first, rest.strip()):
        with keeper.change():
            _answer(keeper.bout, text)
        return
    with keeper.change() if known.is_entry else nullcontext():
        known.obey(Line(rest.strip(), known.form, keeper, screen))


def _is_order_for(bout: Bout, first: str, rest: str) -> bool:
    """A figure may be called Mark, and "s strike" may be short for the Spearman."""
    return VERB.match(rest) is not None and first.lower() != "help" and names_somebody(bout, first)


def _answer(bout: Bout, text: str) -> None:
    question = bout.record.question
    if not text:
        bout.record.accept()
    elif isinstance(question, SealedQuestion):  # the next picker's, unless a name and a colon come first
        who, _, pick = text.rpartition(":")
        bout.pick(who or None, pick)
    elif isinstance(question, ChoiceQuestion):
        bout.choose(text)
    elif DICE_LINE.fullmatch(text) and not isinstance(question, TargetQuestion):
        enter_dice(bout, text)
    elif text.lower() in YES + NO:
        bout.record.say(text.lower() in YES)
    else:
        _declare(bout, text)


def _declare(bout: Bout, text: str) -> None:
    order = read_order(text, all_names(bout))
    if isinstance(bout.record.question, TargetQuestion):
        bout.aim(order[1].targets[0] if order and order[1].targets else text)
        return
    who, wish = order or _new_aim(bout, text)
    note(bout.order([who] if who else [], wish))


def _new_aim(bout: Bout, text: str) -> tuple[str, Wish]:
    """With no verb, as in "gwen o2", a figure turns its shots, or else its blows, on those foes."""
    question, words = bout.record.question, text.split()
    if isinstance(question, OrdersQuestion) and question.why is Why.COMMAND:
        raise Refusal(f'unknown command "{words[0]}"; give an order as `UNIT charge FOE`, or type `?`')
    if not isinstance(question, OrdersQuestion) or len(words) < 2 or not may_name_somebody(bout, words[0]):
        guess = nearest(words[0], [*COMMANDS, *VERBS, *YES, *NO])
        hint = f'did you mean "{guess}"? ' if guess else ""
        raise Refusal(f'unknown command "{words[0]}"; {hint}`?` lists what can be typed')
    who, rest = name_and_rest(bout, text)
    guess = nearest(rest.split()[0], VERBS)
    if guess and not may_name_somebody(bout, names_in(f"{rest}, ?")[0]):
        raise Refusal(f'unknown order "{rest.split()[0]}"; did you mean "{guess}"?')
    ordered = [figure.id for figure in figures_named(bout.fight, who, declaring(bout))]
    shoots = all(order.action is Action.SHOOT for order in question.orders if order.who in ordered)
    return who, Wish(Action.SHOOT if shoots else Action.STRIKE, names_in(rest))
