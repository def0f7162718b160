"""Taking entries back, and entering them again."""

from firstblow.engine.steps import Stepping
from firstblow.errors import Refusal
from firstblow.model.entries import (
    Entry,
    Faces,
    Pick,
)
from firstblow.model.history import Step


def is_pick(entry: Entry, key: str) -> bool:
    return isinstance(entry, Pick) and entry.key == key


class Undoing(Stepping):
    def undo(self) -> None:
        """Take back the last thing that a person entered, with all that followed from it."""
        steps = self.history.steps
        for number in range(len(steps) - 1, -1, -1):
            by_hand = [index for index, entry in enumerate(steps[number].entries) if entry.by != "auto"]
            if by_hand:
                gone = steps[number].entries[by_hand[-1] :]
                self.history.undone.append(gone[0])
                del steps[number + 1 :]
                self.take_back(steps[number], by_hand[-1])
                picks = [entry for entry in gone if isinstance(entry, Pick)]
                if picks and (self.question is None or self.question.key != picks[0].key):
                    self.unseal(steps[number], picks[0].key, gone[0] is picks[0])
                self.run()
                return
        raise Refusal("there is nothing to undo")

    def unseal(self, step: Step, key: str, by_a_pick: bool) -> None:
        """The picks have been shown, so all of them go: none may stand against one who has seen it.

        Where the program made them all, nobody could gain by having seen one, and they are left alone.
        """
        picks = [entry for entry in step.entries if isinstance(entry, Pick) and entry.key == key]
        if picks or by_a_pick:
            step.entries = [entry for entry in step.entries if entry not in picks]
            self.history.undone += picks[::-1]
            self.history.unsealings += 1

    def redo(self) -> None:
        """A reveal comes back whole, with the pick that the program had made then."""
        undone, step = self.history.undone, self.history.steps[-1]
        if not undone:
            raise Refusal("there is nothing to redo")
        first = undone.pop()
        back = [first]
        if isinstance(first, Pick) and undone and (first.by == "auto" or is_pick(undone[-1], first.key)):
            back.append(undone.pop())
            step.entries = [entry for entry in step.entries if not is_pick(entry, first.key)]
        for entry in back:
            self.append(entry)
        self.run()

    def last_roll(self) -> Faces | None:
        """The last thing that a person entered, if it was dice."""
        for step in reversed(self.history.steps):
            for entry in reversed(step.entries):
                if entry.by != "auto":
                    return entry if isinstance(entry, Faces) else None
        return None
