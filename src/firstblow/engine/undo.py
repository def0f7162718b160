"""Taking back all that a verb wrote in the history, and writing just that again."""

from dataclasses import replace

from firstblow.engine.steps import Stepping, in_common
from firstblow.errors import Refusal
from firstblow.model.entries import Entry, Faces, Pick
from firstblow.model.history import History, RedoPoint, Tail, UndoPoint


def is_pick(entry: Entry, key: str) -> bool:
    return isinstance(entry, Pick) and entry.key == key


def last_changed_step(history: History) -> int:
    """That of the last undo point, or else the first. No verb reaches further back."""
    number = len(history.steps) - 1
    while number and not history.steps[number].undo_points:
        number -= 1
    return number


def tail_of(history: History, number: int, place: int = 0) -> Tail:
    first, *later = history.steps[number:]
    return (tuple(first.entries[place:]), *[tuple(step.entries) for step in later])


class Snapshot:
    """All of the history that a verb may change."""

    def __init__(self, history: History) -> None:
        self.step = last_changed_step(history)
        self.tail = tail_of(history, self.step)
        self.kept = dict(history.kept)


class Undoing(Stepping):
    def rewrite(self, number: int, place: int, tail: Tail) -> None:
        """From that place in that step on, the history is the tail."""
        steps = self.history.steps
        del steps[number + 1 :]
        steps[number].entries[place:] = tail[0] if tail else ()
        self.run(tail[1:])

    def has_changed_since(self, before: Snapshot) -> bool:
        return tail_of(self.history, before.step) != before.tail

    def go_back_to(self, before: Snapshot) -> None:
        self.history.kept = before.kept
        self.rewrite(before.step, 0, before.tail)

    def mark_undo_point(self, before: Snapshot, extent: tuple[int, ...] | None) -> None:
        """After a verb, at the first entry that it has changed."""
        now = tail_of(self.history, before.step)
        same = min(in_common(before.tail, now), len(before.tail) - 1, len(now) - 1)
        place = in_common(before.tail[same], now[same])
        replaced = (before.tail[same][place:], *before.tail[same + 1 :])
        point = UndoPoint(place, replaced if any(replaced) else (), extent)
        self.history.steps[before.step + same].undo_points.append(point)

    def next_undo(self) -> UndoPoint:
        points = self.history.steps[last_changed_step(self.history)].undo_points
        if not points:
            raise Refusal("there is nothing to undo")
        return points[-1]

    def next_redo(self) -> RedoPoint:
        if not self.history.undone:
            raise Refusal("there is nothing to redo")
        return self.history.undone[-1]

    def undo(self) -> None:
        """Take back the last verb, with all that followed from it."""
        history, point = self.history, self.next_undo()
        number = last_changed_step(history)
        step = history.steps[number]
        tail, points = tail_of(history, number), list(step.undo_points)
        step.undo_points.pop()
        revealed = self.revealed_since(number, point)
        self.keep_dice([entry for entries in tail_of(history, number, point.place) for entry in entries])
        place = point.place
        if revealed is None:
            self.rewrite(number, place, point.replaced)
        else:
            place = next(at for at, entry in enumerate(step.entries) if is_pick(entry, revealed))
            self.unseal(number, point, revealed)
        place, left = min(place, point.place), in_common(points, step.undo_points)
        taken = (tail[0][place:], *tail[1:])
        history.undone.append(
            RedoPoint(taken, number, place, left, tuple(points[left:]), revealed is not None)
        )

    def revealed_since(self, number: int, point: UndoPoint) -> str | None:
        """The key of the sealed choice that was open at that point, if its picks have been shown since.

        Where the program made them all, nobody could gain by having seen one, and they are left alone.
        """
        entries = self.history.steps[number].entries
        picks = [entry for entry in entries[point.place :] if isinstance(entry, Pick)]
        if not picks or point.replaced or (self.question is not None and self.question.key == picks[0].key):
            return None
        key = picks[0].key
        return key if any(is_pick(entry, key) for entry in entries[: point.place + 1]) else None

    def unseal(self, number: int, point: UndoPoint, key: str) -> None:
        """All of those picks go: none may stand against one who has seen it. What came between them stays."""
        step = self.history.steps[number]
        entries = step.entries[: point.place]
        gone = [at for at, entry in enumerate(entries) if is_pick(entry, key)]
        by_hand = [at for at in gone if entries[at].by != "auto"]
        step.undo_points = [
            replace(each, place=each.place - len([at for at in gone if at < each.place]))
            for each in step.undo_points
            if each.place not in by_hand
        ]
        self.history.unsealings += 1
        self.rewrite(number, 0, (tuple([entry for entry in entries if not is_pick(entry, key)]),))

    def redo(self) -> None:
        """The program's own dice and picks come back as they were, and so do those that it has yet to make."""
        history, point = self.history, self.next_redo()
        history.undone.pop()
        if point.step is None:
            self.enter_anew(point.tail[0])
            return
        history.unsealings -= int(point.unsealed)
        history.steps[point.step].undo_points[point.points_left :] = point.points
        self.rewrite(point.step, point.place, point.tail)

    def enter_anew(self, entries: tuple[Entry, ...]) -> None:
        """Two entries are a reveal, and take the place of any pick that the program has made since."""
        step, first = self.history.steps[-1], entries[0]
        if isinstance(first, Pick) and len(entries) > 1:
            step.entries = [entry for entry in step.entries if not is_pick(entry, first.key)]
        before = Snapshot(self.history)
        for entry in entries:
            self.append(entry)
        self.run()
        self.mark_undo_point(before, None)

    def last_roll(self) -> Faces | None:
        """The last thing that a person entered, if it was dice."""
        for step in reversed(self.history.steps[last_changed_step(self.history) :]):
            for entry in reversed(step.entries):
                if entry.by != "auto":
                    return entry if isinstance(entry, Faces) else None
        return None

    def reopen(self, roll: Faces) -> None:
        """The last roll is asked for again, and keeps its dice."""
        steps = self.history.steps
        number = next(at for at in range(len(steps) - 1, -1, -1) if roll in steps[at].entries)
        self.keep_dice([roll])
        self.rewrite(number, steps[number].entries.index(roll), ())
