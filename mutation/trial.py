"""Trying one mutant against the tests that are likeliest to notice it."""

import re
import time
from collections import Counter, defaultdict
from enum import StrEnum
from functools import cache, partial
from pathlib import Path

import pytest

from mutation.forking import Overdue, forked, passes
from mutation.mutant import Mutant, Spot
from mutation.survey import SLOWEST, survey


class Verdict(StrEnum):
    KILLED = "killed"
    HUNG = "hung"
    SURVIVED = "survived"  # every test that reaches it
    OUTLASTED = "outlasted"  # those for which there was time
    UNREACHED = "unreached"


@cache
def words_of(name: str) -> frozenset[str]:
    """A trace cannot tell which cell of a table a test reads, but its name often does."""
    return frozenset(re.findall(r"[a-z]{4,}", name))


class Trials:
    def __init__(self, tests: list[pytest.Item], seconds: float) -> None:
        self.tests = {test.nodeid: test for test in tests}
        self.seconds = seconds
        self.reaches = {name: reach for name, reach in survey(tests).items() if name in self.tests}
        self.reached_by: dict[Spot, list[str]] = defaultdict(list)
        for name, reach in self.reaches.items():
            for spot in reach.spots:
                self.reached_by[spot].append(name)
        self.kills: dict[str, Counter[str]] = defaultdict(Counter)  # by file and place
        self.affinities: dict[str, dict[str, float]] = {}

    def judge(self, mutant: Mutant) -> Verdict:
        names = self.likeliest(mutant)
        if not names:
            return Verdict.UNREACHED
        verdict, killer = forked(partial(self.run, mutant, names))
        if verdict is Verdict.KILLED:
            self.kills[mutant.file + mutant.place][killer] += 1
        return verdict

    def likeliest(self, mutant: Mutant) -> list[str]:
        """Those that have killed in this place, and then those that are most about this file for their time."""
        affinity, killers = self.affinity(mutant.file), self.kills[mutant.file + mutant.place]
        readers = set(self.reached_by.get(mutant.entry, []) if mutant.entry else [])
        names = sorted({name for spot in mutant.spots for name in self.reached_by.get(spot, [])})
        about = (
            words_of(f"{Path(mutant.file).stem} {mutant.place} {mutant.change}")
            if mutant.entry
            else frozenset()
        )
        worth = {
            name: (affinity[name] + (name in readers) / 10 + len(about & words_of(name)) + 0.01)
            / (self.reaches[name].seconds + 0.002)
            for name in names
        }
        cases: Counter[str] = Counter()
        for name in sorted(names, key=worth.__getitem__, reverse=True):
            test = name.partition("[")[0]
            cases[test] += 1
            worth[name] /= cases[test] ** 2  # another case of the same test is likely to fare the same
        return sorted(names, key=lambda name: (killers[name], worth[name]), reverse=True)

    def affinity(self, file: str) -> dict[str, float]:
        """A line counts for more, the fewer tests reach it."""
        if file not in self.affinities:
            shares: dict[str, float] = defaultdict(float)
            for spot, names in self.reached_by.items():
                for name in names if spot[0] == file else []:
                    shares[name] += 1 / len(names)
            self.affinities[file] = shares
        return self.affinities[file]

    def run(self, mutant: Mutant, names: list[str]) -> tuple[Verdict, str]:
        mutant.apply()
        began = time.process_time()
        for name in names:
            if time.process_time() - began > self.seconds:
                return Verdict.OUTLASTED, ""
            try:
                if not passes(self.tests[name], 2 * SLOWEST):
                    return Verdict.KILLED, name
            except Overdue:
                return Verdict.HUNG, name
        return Verdict.SURVIVED, ""
