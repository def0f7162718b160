"""One die with its own modifiers, which apply in this order: reroll, explode, floor, count."""

from typing import final

from firstblow.dice.face_sources import FaceSource
from firstblow.dice.faces import Faces
from firstblow.dice.limits import MOST_EXPLOSIONS, Budget
from firstblow.dice.weights import Weights, add, add_shifted


@final
class Landed:
    """What became of one die."""

    def __init__(self, rank: int, score: int, working: str) -> None:
        self.rank = rank
        self.score = score
        self.working = working


@final
class Die:
    """A kind of die. The modifiers are set while its notation is read, and never afterwards."""

    def __init__(self, sides: int) -> None:
        self.sides = sides
        self.reroll = ""  # "ro" once, "rr" until clear
        self.rerolled = Faces(sides, [])
        self.explode = ""  # "!" again and again, "!!" likewise but counting as one die, "xo" once
        self.exploding = Faces(sides, [])
        self.floor = 1
        self.hits = Faces(sides, [])

    def is_plain(self) -> bool:
        return not (self.calls_for_more() or self.floor > 1 or self.counts_hits())

    def calls_for_more(self) -> bool:
        return bool(self.reroll or self.explode)

    def counts_hits(self) -> bool:
        return bool(self.hits.tests)

    def most_explosions(self) -> int:
        return 0 if not self.explode else 1 if self.explode == "xo" else MOST_EXPLOSIONS

    def score(self, face: int) -> int:
        """What a face adds to the total."""
        value = max(face, self.floor)
        return int(value in self.hits.members) if self.counts_hits() else value

    def land(self, face: int, hand: FaceSource) -> Landed:
        """A die and its extra dice, as one."""
        run = self.run(face, hand)
        working = "+".join([each.working for each in run])
        return Landed(sum([each.rank for each in run]), sum([each.score for each in run]), working)

    def run(self, face: int, hand: FaceSource) -> list[Landed]:
        """Follow a die from its first face through its rerolls and explosions."""
        run: list[Landed] = []
        while True:
            face, working = self._stand(face, hand)
            score = self.score(face)
            explodes = len(run) < self.most_explosions() and face in self.exploding.members
            marks = ("*" if score and self.counts_hits() else "") + ("!" if explodes else "")
            run.append(Landed(max(face, self.floor), score, working + marks))
            if not explodes:
                return run
            face = hand.face(self.sides)

    def _stand(self, face: int, hand: FaceSource) -> tuple[int, str]:
        """Reroll a face as need be. Returns the one that stands, and the working."""
        working = ""
        while face in self.rerolled.members:
            working += f"{face}→"
            face = hand.face(self.sides)
            if self.reroll == "ro":
                break
        return face, working + (str(face) if face >= self.floor else f"{face} as {self.floor}")

    def standing(self) -> Weights:
        """The faces that can stand after any rerolls, lowest first."""
        faces, rerolled = range(1, self.sides + 1), self.rerolled.members
        if self.reroll != "ro":
            return {face: 1 for face in faces if face not in rerolled}
        return {face: len(rerolled) + (0 if face in rerolled else self.sides) for face in faces}

    def scores(self, explodes: bool) -> Weights:
        """The scores of the standing faces that explode, or of those that do not."""
        scores: Weights = {}
        for face, weight in self.standing().items():
            if (face in self.exploding.members) == explodes:
                score = self.score(face)
                scores[score] = scores.get(score, 0) + weight
        return scores

    def weights(self, budget: Budget) -> Weights:
        """The die's score, explosions included."""
        budget.spend(5 * self.sides)
        stopping, going_on = self.scores(False), self.scores(True)
        result = dict(stopping)
        add_shifted(result, going_on, 0, 1)
        for _ in range(self.most_explosions()):
            ways = sum(result.values())
            result = add(going_on, result, budget)
            add_shifted(result, stopping, 0, ways)
        return result

    def bounds(self) -> tuple[int, int]:
        """The least and greatest score."""
        if self.is_plain():
            return 1, self.sides
        stopping, going_on = list(self.scores(False)), list(self.scores(True))
        least, most = min(stopping + going_on), max(stopping + going_on)
        for _ in range(self.most_explosions() if going_on else 0):
            least, most = min([*stopping, min(going_on) + least]), max([*stopping, max(going_on) + most])
        return least, most

    def mean(self) -> float:
        """The average score. Each extra die scores as the first does, if it is thrown at all."""
        standing = self.standing()
        ways = sum(standing.values())
        first = sum([self.score(face) * weight for face, weight in standing.items()]) / ways
        again = sum([standing.get(face, 0) for face in self.exploding.members]) / ways
        mean = first
        for _ in range(self.most_explosions()):
            mean = first + again * mean
        return mean

    def text(self) -> str:
        """The rerolls, explosions and floor in canonical notation."""
        on_top_face = self.exploding.members == {self.sides}
        explode = self.explode if on_top_face else self.exploding.text(self.explode)
        return self.rerolled.text(self.reroll) + explode + (f"mi{self.floor}" if self.floor > 1 else "")

    def clauses(self) -> list[str]:
        """The same in words."""
        clauses: list[str] = []
        if self.reroll:
            clauses.append(
                f"rerolling {self.rerolled.words()} {'once' if self.reroll == 'ro' else 'until clear'}"
            )
        if self.explode:
            clauses.append(f"exploding {'once ' if self.explode == 'xo' else ''}on {self.exploding.words()}")
        if self.explode == "!!":
            clauses.append("adding extra dice to the die that exploded")
        if self.floor > 1:
            clauses.append(f"each die counting at least {self.floor}")
        return clauses
