"""Telling the names in a line from the words around them."""

from firstblow.cli.play.order_lines import names_in
from firstblow.errors import Refusal
from firstblow.model.enums import Status, Why
from firstblow.model.figure import Figure
from firstblow.model.questions import OrdersQuestion
from firstblow.play.live_fight import LiveFight
from firstblow.play.names import figures_named, matches


def all_names(live: LiveFight) -> list[str]:
    return list(live.names().figures.values())


def declaring(live: LiveFight) -> list[Figure]:
    question = live.record.question
    if not isinstance(question, OrdersQuestion) or question.why is Why.COMMAND:
        return []
    return [live.fight.figures[order.who] for order in question.orders]


def names_somebody(live: LiveFight, text: str) -> bool:
    try:
        figures_named(live.fight, text, declaring(live))
    except Refusal:
        return False
    return True


def may_name_somebody(live: LiveFight, text: str) -> bool:
    """It may also be short for more than one name."""
    return names_somebody(live, text) or bool(matches(text, all_names(live)))


def name_and_rest(live: LiveFight, text: str) -> tuple[str, str]:
    """Of two words or more: the longest start that names somebody, and what follows it."""
    words = text.split()
    cuts = (cut for cut in range(len(words) - 1, 0, -1) if names_somebody(live, " ".join(words[:cut])))
    cut = next(cuts, len(words) - 1)
    return " ".join(words[:cut]), " ".join(words[cut:])


def everyone_in(live: LiveFight, text: str) -> list[Figure]:
    """Names and groups with commas between. A group leaves out its reserves, who are not there to be hurt."""
    names = [text] if names_somebody(live, text) else names_in(text) or [text]
    figures = [figure for name in names for figure in figures_named(live.fight, name)]
    return [figure for figure in figures if figure.status is not Status.ABSENT] or figures
