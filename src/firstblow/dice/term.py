"""What every part of a dice expression can do."""

from typing import Final

from firstblow.dice.face_sources import FaceSource
from firstblow.dice.limits import Budget
from firstblow.dice.stream import Stream
from firstblow.dice.weights import Weights

# How tightly a term holds together, which decides where brackets are needed.
SUM: Final = 1
PRODUCT: Final = 2
ATOM: Final = 3


class Term:
    """A part of an expression, with the exact least and greatest values that it can take."""

    def __init__(self, lowest: int, highest: int, parts: "list[Term]", binding: int = ATOM) -> None:
        self.lowest = lowest
        self.highest = highest
        self.parts = parts
        self.binding = binding

    def text(self) -> str:
        """Canonical notation."""
        raise NotImplementedError

    def words(self) -> str:
        """How the notation was read."""
        raise NotImplementedError

    def roll(self, stream: Stream) -> int:
        """A value, from the same draws as `show` would make."""
        raise NotImplementedError

    def show(self, hand: FaceSource) -> tuple[int, str]:
        """A value and its working."""
        raise NotImplementedError

    def weights(self, budget: Budget) -> Weights:
        """The exact distribution, with no zero weights."""
        raise NotImplementedError

    def mean(self, budget: Budget) -> float:
        """The average. Terms that can tell it without their distribution override this."""
        weights = self.weights(budget)
        return sum([total * weight for total, weight in weights.items()]) / sum(weights.values())

    def as_plain(self) -> tuple[int, int, int] | None:
        """The count, sides and modifier, if this is no more than NdS+k. A number has no dice."""
        return None

    def phrase(self) -> str:
        """The words, bracketed if their clauses would run on into what follows."""
        words = self.words()
        return f"({words})" if ", " in words and self.binding == ATOM else words


def bracket(text: str, needed: bool) -> str:
    return f"({text})" if needed else text
