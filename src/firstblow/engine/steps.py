"""Playing a fight's steps from its history, up to the open question."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from firstblow.engine.arbiters.live import Live
from firstblow.engine.arbiters.live_battle import Untabled
from firstblow.engine.arbiters.replay import Astray, Open, replay_step, stream_for
from firstblow.engine.orders.unasked import is_initiative_die, is_unasked
from firstblow.model.entries import (
    AT_THE_START,
    Automate,
    Entry,
    Faces,
    Modify,
    Ruling,
    Tabulated,
)
from firstblow.model.enums import Scale, Why
from firstblow.model.events import Elapsed, Event
from firstblow.model.fight import Fight
from firstblow.model.history import Closing, History, RedoPoint, Step, Tail, UndoPoint
from firstblow.model.questions import (
    Question,
)
from firstblow.model.quick_table import QuickTable

PRELIMINARIES = (Why.INTENTION.value, Why.INITIATIVE.value, Why.MOVE_FIRST.value, Why.COMMIT.value)


class Stepping:
    def __init__(self, fight: Fight, history: History, tabulate: Callable[[Fight, int], QuickTable]) -> None:
        """`tabulate` builds quick combat's table from a seed. It may leave the fight in any state."""
        self.fight = fight
        self.tabulate = tabulate
        self.history = history
        self.question: Question | None = None
        self.auto: set[int] = set()
        self.hidden: set[int] = set()
        self.pauses = 0
        self.entered = 0  # it counts what people enter, and so tells whether a verb has anything to undo
        if history.closing is None:
            self.run_after(None)
        else:
            self.recall(history.closing)

    def run_after(self, entry: Entry | None) -> None:
        """Outside any verb. Entries that no longer fit, as under a corrected rule, cannot be undone or redone.

        Those that only the new entry has displaced come back with the next redo.
        """
        number, step = len(self.history.steps) - 1, self.history.steps[-1]
        entered = list(step.entries)
        if entry is not None:
            self.append(entry)
        self.run()
        fitting = in_common(entered, step.entries)
        if fitting < len(entered):
            points, undone = step.undo_points, self.history.undone
            step.undo_points = [point for point in points if point.place < fitting]
            if entry is None or any(each.step is None for each in undone):
                undone.clear()
            elif undone and undone[-1].step == number:
                undone[-1] = reaching_back(undone[-1], entered, fitting, points)

    def recall(self, closing: Closing) -> None:
        fight = self.fight
        fight.restore(closing.position, closing.rounds)
        fight.ending = closing.ending
        fight.winner = None if closing.winner is None else fight.sides[closing.winner]
        self.auto, self.hidden, self.pauses = set(closing.auto), set(closing.hidden), closing.pauses

    def closing(self) -> Closing | None:
        fight = self.fight
        ending, winner = fight.ending, fight.winner
        if ending is None:
            return None
        auto, hidden = tuple(sorted(self.auto)), tuple(sorted(self.hidden))
        side = None if winner is None else winner.side
        return Closing(fight.position(), fight.round, ending, side, self.pauses, auto, hidden)

    def events(self) -> list[Event]:
        return [event for step in self.history.steps for event in step.events]

    def run(self, later: Tail = (), answers_for: Callable[[int], bool] | None = None) -> None:
        """Replay the open step, and go on until a question is open or the fight is over.

        `later` has what is entered already in the steps that follow. On the way the program answers for the
        figures that `answers_for` picks out.
        """
        to_come = iter(later)
        while True:
            step = self.history.steps[-1]
            live = Live(self.fight, self.history)
            live.answers_for = answers_for
            self.question = None
            try:
                replay_step(live, self.fight, step)
            except Open as stop:
                self.question = stop.question
                self.fight.ending = self.fight.winner = None  # the fallen may still be being rolled over
            except Untabled as wanted:
                seed = stream_for(self.history.seed, wanted.key).below(1 << 30)
                step.entries = [
                    *live.entries[: live.read],
                    Tabulated(wanted.key, self.tabulate(self.fight, seed)),
                ]
                continue
            except Astray:
                self.take_back(step, min(live.read, len(step.entries) - 1))
                continue
            step.entries, step.events = live.entries[: live.read], live.events
            self.auto, self.hidden, self.pauses = live.auto, live.hidden, live.pauses
            self.history.closing = self.closing()
            if self.question is not None or self.fight.ending is not None:
                return
            self.history.steps.append(live.next_step())
            self.history.steps[-1].entries += next(to_come, ())

    def append(self, entry: Entry) -> None:
        """A ruling for the start of the step goes before all that the program has entered by itself since."""
        step = self.history.steps[-1]
        if isinstance(entry, Ruling) and entry.at == AT_THE_START:
            kept = [each for each in step.entries if isinstance(each, Ruling)]
            step.entries = [replace(each, at=AT_THE_START) for each in kept]
        elif (
            isinstance(entry, Ruling)
            and self.awaits_quick_roll()
            and not isinstance(entry.override, Modify | Automate)
        ):
            self.discard_table(step)
        elif is_unasked(entry):
            # It goes before the program's own initiative dice, which come up the same again.
            step.entries = [each for each in step.entries if not is_initiative_die(each)]
        step.entries.append(entry)

    def awaits_quick_roll(self) -> bool:
        return self.question is not None and self.fight.playing is Scale.QUICK

    def discard_table(self, step: Step) -> None:
        """The table is of the fight as it stood, so a change calls for another, and for the party to commit again."""
        places = [place for place, each in enumerate(step.entries) if isinstance(each, Tabulated)]
        if places and not any(isinstance(event, Elapsed) for event in step.events):
            later = step.entries[places[0] :]
            step.entries[places[0] :] = [each for each in later if isinstance(each, Ruling)]

    def is_between_rounds(self) -> bool:
        """Nobody has answered anything in this step, and nothing has come of what the program has."""
        answers = [entry for entry in self.history.steps[-1].entries if not isinstance(entry, Ruling)]
        return (
            self.fight.begun
            and self.question is not None
            and all(entry.by == "auto" and entry.key.split("/")[1] in PRELIMINARIES for entry in answers)
        )

    def take_back(self, step: Step, first: int) -> None:
        self.keep_dice(step.entries[first:])
        del step.entries[first:]

    def keep_dice(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if isinstance(entry, Faces) and entry.by != "auto":
                self.history.kept[entry.key] = entry


def reaching_back(redo: RedoPoint, entered: list[Entry], place: int, points: list[UndoPoint]) -> RedoPoint:
    """The same redo, but it also writes again its step's entries and undo points from that place on."""
    if redo.place <= place:
        return redo
    lost = [point for point in points[: redo.points_left] if point.place >= place]
    return replace(
        redo,
        tail=((*entered[place : redo.place], *redo.tail[0]), *redo.tail[1:]),
        place=place,
        points_left=redo.points_left - len(lost),
        points=(*lost, *redo.points),
    )


def in_common(one: Sequence[object], other: Sequence[object]) -> int:
    """How many they begin with that are the same."""
    most = min(len(one), len(other))
    return next((at for at in range(most) if one[at] is not other[at] and one[at] != other[at]), most)
