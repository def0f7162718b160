"""Like dice thrown together, some of which may be dropped."""

from typing import final

from firstblow.dice.die import Die
from firstblow.dice.face_sources import FaceSource, RolledFaces
from firstblow.dice.limits import Budget
from firstblow.dice.stream import Stream
from firstblow.dice.term import Term, bracket
from firstblow.dice.weights import Weights, kept_sum, plain_sum, repeated_sum


@final
class Pool(Term):
    """So many of one die, less the `drop_low` lowest and the `drop_high` highest."""

    def __init__(self, count: int, die: Die, drop_low: int = 0, drop_high: int = 0) -> None:
        kept = count - drop_low - drop_high
        least, most = die.bounds()
        super().__init__(kept * least, kept * most, [])
        self.count = count
        self.die = die
        self.plain = kept == count and die.is_plain()
        self.tallies = kept == count and die.counts_hits() and not die.calls_for_more()
        self._scores = [die.score(face) for face in range(1, die.sides + 1)] if self.tallies else []
        self._kept = kept
        self._drop_low = drop_low
        self._drop_high = drop_high

    def text(self) -> str:
        return f"{self.count}d{self.die.sides}{self.die.text()}{self._keeping()[0]}{self.die.hits.text('cs')}"

    def words(self) -> str:
        clauses = [f"{self.count}d{self.die.sides}", *self.die.clauses()]
        if self._kept < self.count:
            clauses.append(self._keeping()[1])
        if self.die.counts_hits():
            clauses.append(f"counting dice that show {self.die.hits.words()}")
        return ", ".join(clauses)

    def _keeping(self) -> tuple[str, str]:
        """Which dice are kept, in notation and in words."""
        low, high, kept = self._drop_low, self._drop_high, self._kept
        if low and high:
            return f"dl{low}dh{high}", f"dropping the lowest {low} and the highest {high}"
        if low:
            return f"kh{kept}", f"keeping the highest {kept}"
        return (f"kl{kept}", f"keeping the lowest {kept}") if high else ("", "")

    def roll(self, stream: Stream) -> int:
        if self.plain:
            return stream.total(self.count, self.die.sides)
        if self.tallies:
            hits, scores, sides = 0, self._scores, self.die.sides
            for _ in range(self.count):
                hits += scores[stream.below(sides)]
            return hits
        if self.die.is_plain():
            faces = sorted([stream.below(self.die.sides) + 1 for _ in range(self.count)])
            return sum(faces[self._drop_low : self.count - self._drop_high])
        return self.show(RolledFaces(stream))[0]

    def show(self, hand: FaceSource) -> tuple[int, str]:
        if self.plain:
            faces = hand.plain_faces(self.count, self.die.sides)
            return sum(faces), str(faces)
        hits = hand.hits(self.count) if self.tallies else None
        if hits is not None:
            return hits, f"[{hits} of {self.count}]"
        # As at a table, the whole handful lands before any die is rerolled or explodes.
        faces = [hand.face(self.die.sides) for _ in range(self.count)]
        dice = [self.die.land(face, hand) for face in faces]
        order = sorted([(-die.rank, place) for place, die in enumerate(dice)])
        kept = {place for _, place in order[self._drop_high : self.count - self._drop_low]}
        shown = [bracket(die.working, place not in kept) for place, die in enumerate(dice)]
        return sum([dice[place].score for place in kept]), f"[{', '.join(shown)}]"

    def weights(self, budget: Budget) -> Weights:
        if self.plain:
            return plain_sum(self.count, self.die.sides, budget)
        if self._kept == self.count:
            return repeated_sum(self.count, self.die.weights(budget), budget)
        if self.die.counts_hits():
            ranked = [(self.die.score(face), weight) for face, weight in self.die.standing().items()]
        else:
            ranked = sorted(self.die.weights(budget).items())
        # Dealing from the end with fewer dice to skip is cheaper.
        if self._drop_high < self._drop_low:
            ranked.reverse()
        return kept_sum(self.count, ranked, min(self._drop_low, self._drop_high), self._kept, budget)

    def mean(self, budget: Budget) -> float:
        if self.plain:
            return (self.lowest + self.highest) / 2
        return self.count * self.die.mean() if self._kept == self.count else super().mean(budget)

    def as_plain(self) -> tuple[int, int, int] | None:
        return (self.count, self.die.sides, 0) if self.plain else None


def pools_in(term: Term) -> list[Pool]:
    """The pools of an expression, in the order in which they are thrown."""
    if isinstance(term, Pool):
        return [term]
    return [pool for part in term.parts for pool in pools_in(part)]
