"""Telling what a typed line is: dice, an answer, a command or an order."""

from contextlib import nullcontext

from firstblow.cli.output import note
from firstblow.cli.play.advice import ADVISING
from firstblow.cli.play.command_table import Line, command
from firstblow.cli.play.dice_lines import DICE_LINE, enter_dice
from firstblow.cli.play.help import NO, SHORT, YES, help_sheet
from firstblow.cli.play.names import all_names, declaring, may_name_somebody, name_and_rest, names_somebody
from firstblow.cli.play.order_lines import VERB, VERBS, names_in, read_order
from firstblow.cli.play.override_commands import RULINGS
from firstblow.cli.play.queries import ASIDES
from firstblow.cli.play.scale_commands import DIRECTIONS
from firstblow.cli.screen import Screen
from firstblow.errors import Refusal, nearest
from firstblow.model.enums import Action, Why
from firstblow.model.questions import ChoiceQuestion, OrdersQuestion, SealedQuestion, TargetQuestion
from firstblow.play.fight_state import FightState
from firstblow.play.live_fight import LiveFight
from firstblow.play.names import figures_named
from firstblow.play.requests import OrderRequest

COMMANDS = RULINGS | DIRECTIONS | ADVISING | ASIDES
LONGEST_LINE = 2000


@command(COMMANDS, "help [WORD]", "This list, or its lines on one word.", is_entry=False)
def show_help(line: Line) -> None:
    line.screen.show(help_sheet(COMMANDS, line.text))


def obey(typed: str, live: LiveFight, screen: Screen) -> None:
    if len(typed) > LONGEST_LINE:
        raise Refusal(f"a line can have at most {LONGEST_LINE:,} characters")
    text = " ".join(typed.split())
    first, _, rest = text.partition(" ")
    known = COMMANDS.get(SHORT.get(first.lower(), first.lower()))
    if known is None or _is_order_for(live.state, first, rest.strip()):
        with live.change():
            _answer(live, text)
        return
    with live.change() if known.is_entry else nullcontext():
        known.obey(Line(rest.strip(), known.form, live, screen))


def _is_order_for(state: FightState, first: str, rest: str) -> bool:
    """A figure may be called Mark, and "s strike" may be short for the Spearman."""
    return VERB.match(rest) is not None and first.lower() != "help" and names_somebody(state, first)


def _answer(live: LiveFight, text: str) -> None:
    question = live.state.question
    if not text:
        live.answer()
    elif isinstance(question, SealedQuestion):  # the next picker's, unless a name and a colon come first
        who, _, pick = text.rpartition(":")
        live.pick(who or None, pick)
    elif isinstance(question, ChoiceQuestion):
        live.answer(text)
    elif DICE_LINE.fullmatch(text) and not isinstance(question, TargetQuestion):
        enter_dice(live, text)
    elif text.lower() in YES + NO:
        live.answer(text.lower() in YES)
    else:
        _declare(live, text)


def _declare(live: LiveFight, text: str) -> None:
    order = read_order(text, all_names(live.state))
    if isinstance(live.state.question, TargetQuestion):
        live.answer(order[1].targets[0] if order and order[1].targets else text)
        return
    who, request = order or _new_aim(live.state, text)
    note(live.order([who] if who else [], request))


def _new_aim(state: FightState, text: str) -> tuple[str, OrderRequest]:
    """With no verb, as in "gwen o2", a figure turns its shots, or else its blows, on those foes."""
    question, words = state.question, text.split()
    if isinstance(question, OrdersQuestion) and question.why is Why.COMMAND:
        raise Refusal(f'unknown command "{words[0]}"; give an order as `UNIT charge FOE`, or type `?`')
    if not isinstance(question, OrdersQuestion) or len(words) < 2 or not may_name_somebody(state, words[0]):
        guess = nearest(words[0], [*COMMANDS, *VERBS, *YES, *NO])
        hint = f'did you mean "{guess}"? ' if guess else ""
        raise Refusal(f'unknown command "{words[0]}"; {hint}`?` lists what can be typed')
    who, rest = name_and_rest(state, text)
    guess = nearest(rest.split()[0], VERBS)
    if guess and not may_name_somebody(state, names_in(f"{rest}, ?")[0]):
        raise Refusal(f'unknown order "{rest.split()[0]}"; did you mean "{guess}"?')
    ordered = [figure.id for figure in figures_named(state.fight, who, declaring(state))]
    shoots = all(order.action is Action.SHOOT for order in question.orders if order.who in ordered)
    return who, OrderRequest(Action.SHOOT if shoots else Action.STRIKE, names_in(rest))
