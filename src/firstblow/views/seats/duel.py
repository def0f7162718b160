"""A duel or a joust as every seat sees it: the scores, who is ready, and the last picks that were shown."""

from firstblow.model.enums import Scale
from firstblow.model.events import Revealed
from firstblow.model.fight import Fight
from firstblow.model.figure import NOBODY
from firstblow.model.history import Step
from firstblow.model.questions import Question, SealedQuestion
from firstblow.views.scene import DuellistView, DuelView


def duel_view(
    fight: Fight, names: dict[int, str], steps: list[Step], question: Question | None
) -> DuelView | None:
    """Picks come only from the event of their reveal, so one that is still sealed cannot be here."""
    pair = [figure for figure in fight.figures if figure.rival != NOBODY]
    if not pair or not all(names[figure.id] for figure in pair):
        return None
    number, reveal = _last_reveal(steps)
    ready = (
        {each.who: each.ready for each in question.pickers} if isinstance(question, SealedQuestion) else {}
    )
    duellists = [
        DuellistView(
            names[figure.id],
            figure.momentum,
            ready.get(figure.id),
            dict(reveal.picks).get(figure.id),
            reveal.winner == figure.id,
        )
        for figure in pair
    ]
    return DuelView("points" if fight.scale is Scale.JOUST else "momentum", duellists, number)


def _last_reveal(steps: list[Step]) -> tuple[str, Revealed]:
    for number in range(len(steps) - 1, max(0, len(steps) - 3), -1):
        reveals = [event for event in steps[number].events if isinstance(event, Revealed)]
        if reveals:
            return f"{number}-{len(reveals)}", reveals[-1]
    return "", Revealed(())
