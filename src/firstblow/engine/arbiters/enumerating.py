"""The arbiter of exact odds: it answers a step's questions in every possible way, one way to each replay."""

from typing import final

from firstblow.engine.tactics.tactician import Tactician
from firstblow.model.roll import EVERY, UNSEEN, Roll


@final
class Fork:
    """One question's possible answers with their chances, and the one being followed."""

    def __init__(self, answers: list[tuple[int, float]]) -> None:
        self.answers = answers
        self.taken = 0


@final
class Enumerating(Tactician):
    """Play a step, read `chance`, and play it again from the same position while `next_way()` is true."""

    def __init__(self) -> None:
        super().__init__(False)
        self.enumerates = True
        self.forks: list[Fork] = []
        self.depth = 0
        self.chance = 1.0

    def next_way(self) -> bool:
        self.depth = 0
        self.chance = 1.0
        while self.forks:
            fork = self.forks[-1]
            fork.taken += 1
            if fork.taken < len(fork.answers):
                return True
            self.forks.pop()
        return False

    def ways(self) -> float:
        """An estimate of the step's number of ways, as if every way forked like the one just followed."""
        ways = 1.0
        for fork in self.forks:
            ways *= float(len(fork.answers))
        return ways

    def is_new(self) -> bool:
        return self.depth == len(self.forks)

    def follow(self) -> int:
        fork = self.forks[self.depth]
        self.depth += 1
        answer, chance = fork.answers[fork.taken]
        self.chance *= chance
        return answer

    def roll(self, roll: Roll) -> int:
        if self.is_new():
            self.forks.append(Fork(roll.dice.outcomes()))
        return self.follow() + roll.bonus

    def roll_up_to(self, roll: Roll, enough: int) -> int:
        if self.is_new():
            outcomes = roll.dice.outcomes()
            short = [each for each in outcomes if each[0] + roll.bonus < enough]
            ample = [each for each in outcomes if each[0] + roll.bonus >= enough]
            self.forks.append(
                Fork(short + [(each[0], sum([chance for _, chance in ample])) for each in ample[:1]])
            )
        return self.follow() + roll.bonus

    def check(self, roll: Roll) -> bool:
        if self.is_new():
            self.forks.append(Fork(tellable(roll)))
        roll.natural = self.follow()
        return roll.passes(roll.natural)

    def weigh(self, chance: float) -> bool:
        if self.is_new():
            self.forks.append(Fork([each for each in [(1, chance), (0, 1.0 - chance)] if each[1] > 0]))
        return self.follow() == 1

    def lot(self, count: int) -> int:
        if count == 1:
            return 0
        if self.is_new():
            self.forks.append(Fork([(answer, 1.0 / count) for answer in range(count)]))
        return self.follow()


def tellable(roll: Roll) -> list[tuple[int, float]]:
    """One natural stands for all that the rule cannot tell apart: a pass, a failure, or the one it watches."""
    if roll.watch == EVERY:
        return roll.dice.outcomes()
    watched = passed = failed = 0.0
    passing = failing = UNSEEN
    for natural, chance in roll.dice.outcomes():
        if natural == roll.watch:
            watched = chance
        elif roll.passes(natural):
            passing, passed = natural, passed + chance
        else:
            failing, failed = natural, failed + chance
    return [each for each in [(passing, passed), (failing, failed), (roll.watch, watched)] if each[1] > 0]
