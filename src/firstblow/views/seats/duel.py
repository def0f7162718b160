"""A duel, a joust or a spell duel as every seat sees it: the scores, who is ready, and the last picks shown."""

from firstblow.model.enums import Scale
from firstblow.model.events import Revealed, SpellsMet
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


def spell_duel_view(fight: Fight, names: dict[int, str], steps: list[Step]) -> DuelView | None:
    """The last exchange of this round, or of the round before while both its casters are in the fight."""
    for step in reversed(steps[-2:]):
        exchanges = [event for event in step.events if isinstance(event, SpellsMet)]
        if not exchanges:
            continue
        last = exchanges[-1]
        pair = sorted([last.attack, last.counter], key=lambda each: fight.figures[each.who].side)
        is_over = step is not steps[-1] and not all(fight.figures[each.who].standing() for each in pair)
        if is_over or not all(names[each.who] for each in pair):
            return None
        duellists = [
            DuellistView(
                names[each.who],
                each.momentum,
                None,
                each.spell,
                last.winner == each.who,
                _check_in_words(each.check) if last.checked else "",
            )
            for each in pair
        ]
        declared = len([each for each in exchanges if not each.checked])
        return DuelView("momentum", duellists, f"{step.rounds_before}-{declared}")
    return None


def _check_in_words(check: int | None) -> str:
    return "comes to nothing" if check is None else f"check {check}"


def _last_reveal(steps: list[Step]) -> tuple[str, Revealed]:
    for number in range(len(steps) - 1, max(0, len(steps) - 3), -1):
        reveals = [event for event in steps[number].events if isinstance(event, Revealed)]
        if reveals:
            return f"{number}-{len(reveals)}", reveals[-1]
    return "", Revealed(())
