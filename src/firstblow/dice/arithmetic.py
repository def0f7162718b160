"""Numbers, and the four operations on terms."""

import re
from typing import Final, final

from firstblow.dice.face_sources import FaceSource
from firstblow.dice.limits import LARGEST_TOTAL, Budget
from firstblow.dice.stream import Stream
from firstblow.dice.term import ATOM, PRODUCT, SUM, Term, bracket
from firstblow.dice.weights import Weights, add, combine
from firstblow.errors import Refusal

NAMES: Final = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
LEADING_NUMBER: Final = re.compile(r"[0-9]+(?![0-9d])")


def _check_total(total: int) -> None:
    if abs(total) > LARGEST_TOTAL:
        raise Refusal(f"no number or total may pass {LARGEST_TOTAL:,}")


def _apply(left: int, sign: str, right: int) -> int:
    if sign == "+":
        return left + right
    if sign == "-":
        return left - right
    return left * right if sign == "*" else left // right


def _reads_as_shorthand(left: str, sign: str, right: str) -> bool:
    """Whether, without brackets, a subtraction would pass for a range (2-7) or a division for 1/2d4."""
    if sign == "/":
        return left.endswith("1") and right.startswith("2d")
    number = LEADING_NUMBER.match(right)
    return sign == "-" and left.isdigit() and number is not None and int(left) < int(number.group())


@final
class Number(Term):
    """A constant."""

    def __init__(self, value: int) -> None:
        _check_total(value)
        super().__init__(value, value, [])

    def text(self) -> str:
        return str(self.lowest)

    def words(self) -> str:
        return self.text()

    def roll(self, stream: Stream) -> int:
        return self.lowest

    def show(self, hand: FaceSource) -> tuple[int, str]:
        return self.lowest, self.text()

    def weights(self, budget: Budget) -> Weights:
        return {self.lowest: 1}

    def as_plain(self) -> tuple[int, int, int] | None:
        return 0, 0, self.lowest


@final
class Arithmetic(Term):
    """Two terms added, subtracted, multiplied, or divided and rounded down."""

    def __init__(self, left: Term, sign: str, right: Term) -> None:
        if sign == "/" and right.lowest <= 0 <= right.highest:
            raise Refusal(f"cannot divide by {right.text()}, which reaches 0")
        corners = [
            _apply(first, sign, second)
            for first in (left.lowest, left.highest)
            for second in (right.lowest, right.highest)
        ]
        _check_total(max([abs(corner) for corner in corners]))
        super().__init__(min(corners), max(corners), [left, right], SUM if sign in "+-" else PRODUCT)
        self._left = left
        self._sign = sign
        self._right = right

    def _join(self, left: str, sign: str, right: str) -> str:
        loose_right = self._right.binding <= self.binding or right.startswith("-")
        return bracket(left, self._left.binding < self.binding) + sign + bracket(right, loose_right)

    def text(self) -> str:
        left, right = self._left.text(), self._right.text()
        return self._join(left, self._sign, bracket(right, _reads_as_shorthand(left, self._sign, right)))

    def words(self) -> str:
        words = self._join(self._left.phrase(), f" {NAMES[self._sign]} ", self._right.phrase())
        return f"{words} (rounded down)" if self._sign == "/" else words

    def roll(self, stream: Stream) -> int:
        return _apply(self._left.roll(stream), self._sign, self._right.roll(stream))

    def show(self, hand: FaceSource) -> tuple[int, str]:
        left, left_working = self._left.show(hand)
        right, right_working = self._right.show(hand)
        return _apply(left, self._sign, right), self._join(left_working, f" {self._sign} ", right_working)

    def weights(self, budget: Budget) -> Weights:
        left, right = self._left.weights(budget), self._right.weights(budget)
        if self._sign == "+":
            return add(left, right, budget)
        if self._sign == "-":
            return add(left, {-total: weight for total, weight in right.items()}, budget)
        return combine(left, right, lambda first, second: _apply(first, self._sign, second), budget)

    def mean(self, budget: Budget) -> float:
        if self._sign == "/":
            return super().mean(budget)
        left, right = self._left.mean(budget), self._right.mean(budget)
        return left + right if self._sign == "+" else left - right if self._sign == "-" else left * right

    def as_plain(self) -> tuple[int, int, int] | None:
        left, right = self._left.as_plain(), self._right.as_plain()
        if left is None or right is None or self.binding != SUM:
            return None
        if right[0] == 0:
            return left[0], left[1], _apply(left[2], self._sign, right[2])
        if left[0] == 0 and self._sign == "+":
            return right[0], right[1], left[2] + right[2]
        return None


def plus(term: Term, amount: int) -> Term:
    """A term with a modifier, written as people write it: 1d6, 1d6+1, 1d6-1."""
    return Arithmetic(term, "+" if amount > 0 else "-", Number(abs(amount))) if amount else term


def negated(term: Term) -> Term:
    return Number(-term.lowest) if isinstance(term, Number) else Arithmetic(Number(0), "-", term)


@final
class Labelled(Term):
    """A term with a note on what it is for, as in 1d6[fire]."""

    def __init__(self, term: Term, label: str) -> None:
        super().__init__(term.lowest, term.highest, [term])
        self._term = term
        self._label = label

    def _enclose(self, text: str) -> str:
        return bracket(text, self._term.binding < ATOM or text.startswith("-"))

    def text(self) -> str:
        return f"{self._enclose(self._term.text())}[{self._label}]"

    def words(self) -> str:
        return f"{self._enclose(self._term.words())} ({self._label})"

    def roll(self, stream: Stream) -> int:
        return self._term.roll(stream)

    def show(self, hand: FaceSource) -> tuple[int, str]:
        total, working = self._term.show(hand)
        return total, f"{self._enclose(working)} {self._label}"

    def weights(self, budget: Budget) -> Weights:
        return self._term.weights(budget)

    def mean(self, budget: Budget) -> float:
        return self._term.mean(budget)

    def as_plain(self) -> tuple[int, int, int] | None:
        return self._term.as_plain()
