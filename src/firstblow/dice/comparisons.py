"""Terms that compare others: the highest or lowest of several, and a total against a target."""

from contextlib import suppress
from typing import Final, final

from firstblow.dice.face_sources import FaceSource
from firstblow.dice.faces import holds
from firstblow.dice.limits import Budget
from firstblow.dice.stream import Stream
from firstblow.dice.term import Term, bracket
from firstblow.dice.weights import Weights, combine
from firstblow.errors import Refusal

NAMES: Final = {">": "more than", ">=": "at least", "<": "less than", "<=": "at most", "=": "exactly"}


@final
class Extreme(Term):
    """The highest or the lowest of several terms, which is how a total gets a floor or a ceiling."""

    def __init__(self, takes_highest: bool, parts: list[Term]) -> None:
        lows, highs = [part.lowest for part in parts], [part.highest for part in parts]
        lowest, highest = (max(lows), max(highs)) if takes_highest else (min(lows), min(highs))
        super().__init__(lowest, highest, parts)
        self._takes_highest = takes_highest
        self._name = "max" if takes_highest else "min"

    def _pick(self, first: int, second: int) -> int:
        return max(first, second) if self._takes_highest else min(first, second)

    def text(self) -> str:
        return f"{self._name}({','.join([part.text() for part in self.parts])})"

    def words(self) -> str:
        last = self.parts[-1]
        if len(self.parts) == 2 and last.lowest == last.highest:
            limit = "at least" if self._takes_highest else "at most"
            return f"{self.parts[0].phrase()}, but {limit} {last.phrase()}"
        parts = " and ".join([part.phrase() for part in self.parts])
        return f"{parts}, taking the {'highest' if self._takes_highest else 'lowest'}"

    def roll(self, stream: Stream) -> int:
        total = self.lowest if self._takes_highest else self.highest
        for part in self.parts:
            total = self._pick(total, part.roll(stream))
        return total

    def show(self, hand: FaceSource) -> tuple[int, str]:
        shown = [part.show(hand) for part in self.parts]
        total = (max(shown) if self._takes_highest else min(shown))[0]
        return total, f"{self._name}({', '.join([working for _, working in shown])})"

    def weights(self, budget: Budget) -> Weights:
        result = self.parts[0].weights(budget)
        for part in self.parts[1:]:
            result = combine(result, part.weights(budget), self._pick, budget)
        return result


def _answers(left: Term, sign: str, right: Term) -> list[int]:
    """The results that a comparison can give."""
    least, most = left.lowest - right.highest, left.highest - right.lowest
    margins = [least, most]
    if sign == "=" and least < 0 < most and _can_tie(left, right):
        margins.append(0)
    return [int(holds(margin, sign, 0)) for margin in margins]


def _can_tie(left: Term, right: Term) -> bool:
    """Whether two terms share a value: overlapping is not enough, since 2d6*2 is never 5."""
    budget = Budget("")
    with suppress(Refusal):
        return bool(set(left.weights(budget)) & set(right.weights(budget)))
    return True


@final
class Comparison(Term):
    """1 if a total meets its target, and 0 if not."""

    def __init__(self, left: Term, sign: str, right: Term) -> None:
        answers = _answers(left, sign, right)
        super().__init__(min(answers), max(answers), [left, right])
        self._left = left
        self._sign = sign
        self._right = right

    def text(self) -> str:
        left = self._left.text()
        # Unbracketed, 3d6!>10 would name the faces that explode.
        return bracket(left, left.endswith(("!", "xo"))) + self._sign + self._right.text()

    def words(self) -> str:
        target = f"{NAMES[self._sign]} {self._right.phrase()}"
        return f"{self._left.words()}: 1 if the total is {target}, otherwise 0"

    def _answer(self, left: int, right: int) -> int:
        return int(holds(left, self._sign, right))

    def roll(self, stream: Stream) -> int:
        return self._answer(self._left.roll(stream), self._right.roll(stream))

    def show(self, hand: FaceSource) -> tuple[int, str]:
        left, left_working = self._left.show(hand)
        right, right_working = self._right.show(hand)
        return self._answer(left, right), f"{left_working} {self._sign} {right_working}"

    def weights(self, budget: Budget) -> Weights:
        return combine(self._left.weights(budget), self._right.weights(budget), self._answer, budget)
