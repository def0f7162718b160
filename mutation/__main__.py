"""The command. Each mutant that gets away is a line on standard output, and the totals go to standard error."""

import gc
import os
import sys
from collections import Counter
from pathlib import Path
from random import Random

import click
import pytest

import firstblow
from firstblow.packs.loader import load_pack, shipped_packs
from mutation.mutant import ROOT, Mutant
from mutation.of_code import code_mutants
from mutation.of_tables import forget_packs, table_mutants
from mutation.trial import Trials, Verdict

# Not the golden transcripts, which come from the code's own output.
KILLERS = [f"tests/{each}" for each in ("rules", "packs", "engine")]
# It has both figures and units, so that all of a fight file's schema is built.
FIGHT = """
[[side]]
name = "Blue"
members = ["1 orc"]
units = ["10 heavy foot"]
[[side]]
name = "Red"
members = ["1 orc"]
units = ["10 heavy foot"]
"""


def warm_up() -> None:
    """Load once what every fork would otherwise load, and would take out of its time for tests."""
    firstblow.load(FIGHT, seed=1)
    forget_packs()  # what has been resolved from them was made by rules that had no mutant
    for pack in shipped_packs():
        load_pack(pack)
    gc.freeze()  # so that no fork pays for looking through all this


class Run:
    """A pytest plugin that takes over once the tests are collected."""

    def __init__(self, mutants: list[Mutant], seconds: float) -> None:
        self.mutants, self.seconds = mutants, seconds
        self.verdicts: Counter[Verdict] = Counter()

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise session.Interrupted("the tests could not be collected")
        warm_up()
        trials = Trials(session.items, self.seconds)
        gc.freeze()
        for mutant in self.mutants:
            verdict = trials.judge(mutant)
            self.verdicts[verdict] += 1
            if verdict not in (Verdict.KILLED, Verdict.HUNG):
                print(verdict, mutant, flush=True)
        return True


@click.command()
@click.argument("paths", nargs=-1)
@click.option("--sample", type=click.IntRange(0), help="Try only so many, picked at random.")
@click.option("--seed", default=0, help="For the sample.")
@click.option("--seconds", default=1.0, help="Of tests, for each mutant.")
@click.option(
    "--again", type=click.Path(exists=True, path_type=Path), help="Only those of an earlier report."
)
def main(paths: tuple[str, ...], sample: int | None, seed: int, seconds: float, again: Path | None) -> None:
    """Mutate the files whose paths begin with one of PATHS, such as rules/mass or packs/data/odd."""
    possible = [each for each in [*code_mutants(), *table_mutants()] if each.file.startswith(paths or "")]
    if again is not None:
        named = {line.partition(" ")[2] for line in again.read_text(encoding="utf-8").splitlines()}
        possible = [each for each in possible if str(each) in named]
    if not possible:
        raise click.UsageError("nothing there to mutate; a path begins with rules or packs/data")
    count = len(possible) if sample is None else min(sample, len(possible))
    run = Run([possible[n] for n in sorted(Random(seed).sample(range(len(possible)), count))], seconds)
    os.chdir(ROOT)
    status = pytest.main(
        [*KILLERS, "-qq", "--tb=no", "--capture=no", "-p", "no:cacheprovider"], plugins=[run]
    )
    totals = ", ".join(f"{run.verdicts[verdict]} {verdict}" for verdict in Verdict)
    print(f"{run.verdicts.total()} tried of {len(possible)}: {totals}", file=sys.stderr)
    sys.exit(status)


main(prog_name="scripts/mutate")
