"""What the referee's scene and the players' have in common."""

from collections.abc import Callable, Iterable

from firstblow.model.events import Ended
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.questions import ChoiceQuestion, Question, RollQuestion, TargetQuestion
from firstblow.views.scene import CrowdView, FigureView
from firstblow.views.text.events import sentence
from firstblow.views.text.names import Names


def in_question(question: Question | None) -> tuple[int | None, int | None]:
    """The figure that the open question is put to, and the one that it is aimed at."""
    if isinstance(question, RollQuestion):
        return question.terms.who, question.terms.whom
    if isinstance(question, ChoiceQuestion):
        return question.who, question.whom
    return (question.who if isinstance(question, TargetQuestion) else None), None


def crowds(figures: Iterable[Figure], view: Callable[[Figure], FigureView]) -> list[CrowdView]:
    """Figures go by their kind's name, so that latecomers join their like. Those who have changed sides stand apart."""
    rows: dict[tuple[str, int], CrowdView] = {}
    for figure in figures:
        name = figure.creature.name
        rows.setdefault((name, figure.allegiance), CrowdView(name, [])).figures.append(view(figure))
    return list(rows.values())


def outcome(fight: Fight, names: Names) -> str:
    if fight.ending is None:
        return ""
    return sentence(names, Ended(fight.ending, None if fight.winner is None else fight.winner.side))
