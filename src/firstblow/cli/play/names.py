"""Telling the names in a line from the words around them."""

from firstblow.cli.play.order_lines import names_in
from firstblow.errors import Refusal
from firstblow.model.enums import Status, Why
from firstblow.model.figure import Figure
from firstblow.model.questions import OrdersQuestion
from firstblow.play.fight_state import FightState
from firstblow.play.names import figures_named, matches


def all_names(state: FightState) -> list[str]:
    return list(state.names().figures.values())


def declaring(state: FightState) -> list[Figure]:
    question = state.question
    if not isinstance(question, OrdersQuestion) or question.why is Why.COMMAND:
        return []
    return [state.fight.figures[order.who] for order in question.orders]


def names_somebody(state: FightState, text: str) -> bool:
    try:
        figures_named(state.fight, text, declaring(state))
    except Refusal:
        return False
    return True


def may_name_somebody(state: FightState, text: str) -> bool:
    """It may also be short for more than one name."""
    return names_somebody(state, text) or bool(matches(text, all_names(state)))


def name_and_rest(state: FightState, text: str) -> tuple[str, str]:
    """Of two words or more: the longest start that names somebody, and what follows it."""
    words = text.split()
    cuts = (cut for cut in range(len(words) - 1, 0, -1) if names_somebody(state, " ".join(words[:cut])))
    cut = next(cuts, len(words) - 1)
    return " ".join(words[:cut]), " ".join(words[cut:])


def listed_names(state: FightState, text: str) -> list[str]:
    """Names and groups with commas between, unless the whole is one name."""
    return [text] if names_somebody(state, text) else names_in(text) or [text]


def everyone_in(state: FightState, text: str) -> list[Figure]:
    """A group leaves out its reserves, who are not there to be hurt."""
    figures = [figure for name in listed_names(state, text) for figure in figures_named(state.fight, name)]
    return [figure for figure in figures if figure.status is not Status.ABSENT] or figures
