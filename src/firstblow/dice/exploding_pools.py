"""Keeping or dropping where an explosion adds a die to the handful, as in 4d6!kh3."""

from math import comb
from typing import Final, final

from firstblow.dice.face_sources import FaceSource, RolledFaces
from firstblow.dice.limits import Budget
from firstblow.dice.pool import Pool
from firstblow.dice.stream import Stream
from firstblow.dice.term import Term, bracket
from firstblow.dice.weights import Weights, add_shifted

# So many dice that show a face which explodes, and so many that show another.
Makeup = tuple[int, int]

WORDS: Final = {
    "kh": "keeping the highest",
    "kl": "keeping the lowest",
    "dh": "dropping the highest",
    "dl": "dropping the lowest",
}


@final
class ExplodingPool(Term):
    """Its size is not known beforehand, so keeping three of four is not the same as dropping one."""

    def __init__(self, pool: Pool, kind: str, number: int) -> None:
        self._count = pool.count
        self._die = pool.die
        self._kind = kind
        self._number = number
        self._from_the_top = kind.endswith("h")
        self._longest = pool.die.most_explosions() + 1  # run of dice from one
        totals = self._extreme_totals()
        super().__init__(min(totals), max(totals), [pool])

    def text(self) -> str:
        return f"{self.parts[0].text()}{self._kind}{self._number}"

    def words(self) -> str:
        return f"{self.parts[0].words()}, {WORDS[self._kind]} {self._number} of all the dice thrown"

    def _kept(self, before: int, more: int) -> int:
        """Of `more` dice that follow `before` others, counting from the end that the modifier names."""
        named = max(0, min(more, self._number - before))
        return named if self._kind.startswith("k") else more - named

    def roll(self, stream: Stream) -> int:
        return self.show(RolledFaces(stream))[0]

    def show(self, hand: FaceSource) -> tuple[int, str]:
        faces = [hand.face(self._die.sides) for _ in range(self._count)]
        dice = [each for face in faces for each in self._die.run(face, hand)]
        order = sorted([(-die.rank, place) for place, die in enumerate(dice)], reverse=not self._from_the_top)
        kept = {each[1] for before, each in enumerate(order) if self._kept(before, 1)}
        shown = [bracket(die.working, place not in kept) for place, die in enumerate(dice)]
        return sum([dice[place].score for place in kept]), f"[{', '.join(shown)}]"

    def _extreme_totals(self) -> list[int]:
        """One more die moves the total only one way, so the least and the greatest are among these."""
        exploding, stopping = list(self._die.scores(True)), list(self._die.scores(False))
        totals: list[int] = []
        for stopped in range(0 if exploding else self._count, (self._count if stopping else 0) + 1):
            fewest = (self._count - stopped) * self._longest
            for exploded in (fewest, fewest + (stopped * (self._longest - 1) if exploding else 0)):
                totals.append(
                    self._total([(min(exploding or [0]), exploded), (min(stopping or [0]), stopped)])
                )
                totals.append(
                    self._total([(max(exploding or [0]), exploded), (max(stopping or [0]), stopped)])
                )
        return totals

    def _total(self, heaps: list[tuple[int, int]]) -> int:
        first, second = sorted(heaps, reverse=self._from_the_top)
        return first[0] * self._kept(0, first[1]) + second[0] * self._kept(first[1], second[1])

    def weights(self, budget: Budget) -> Weights:
        """The faces are dealt out in order to every makeup, and each makeup then counts as often as it comes."""
        standing = self._die.standing()
        ways = sum(standing.values())
        length = self._count * self._longest * ways.bit_length()
        tables: dict[Makeup, Weights] = {(0, 0): {0: 1}}
        for face in sorted(standing, reverse=self._from_the_top):
            tables = self._deal(tables, face, standing[face], budget, length)
        result: Weights = {}
        for makeup, often in self._makeups(ways, budget, length).items():
            add_shifted(result, tables.get(makeup, {}), 0, often)
        return result

    def _deal(
        self, tables: dict[Makeup, Weights], face: int, weight: int, budget: Budget, length: int
    ) -> dict[Makeup, Weights]:
        explodes, score = face in self._die.exploding.members, self._die.score(face)
        dealt: dict[Makeup, Weights] = {}
        for makeup, table in tables.items():
            exploded, stopped = makeup
            alike = exploded if explodes else stopped
            room = self._count * (self._longest if explodes else 1) - alike
            budget.spend((room + 1) * (len(table) + 8), length)
            for more in range(room + 1):
                after = (exploded + more, stopped) if explodes else (exploded, stopped + more)
                ways: int = comb(alike + more, more) * weight**more
                add_shifted(
                    dealt.setdefault(after, {}), table, score * self._kept(exploded + stopped, more), ways
                )
        return dealt

    def _makeups(self, ways: int, budget: Budget, length: int) -> dict[Makeup, int]:
        """A die that is not thrown could have fallen any way, which keeps all the weights comparable."""
        runs: dict[Makeup, int] = {(self._longest, 0): 1}
        for exploded in range(self._longest):
            runs[exploded, 1] = ways ** (self._longest - 1 - exploded)
        makeups: dict[Makeup, int] = {(0, 0): 1}
        for _ in range(self._count):
            budget.spend(2 * len(makeups) * len(runs), length)
            grown: dict[Makeup, int] = {}
            for makeup, often in makeups.items():
                for run, weight in runs.items():
                    after = (makeup[0] + run[0], makeup[1] + run[1])
                    grown[after] = grown.get(after, 0) + often * weight
            makeups = grown
        return makeups
