"""One fight under several packs or settings, and which of the differences are more than chance."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import hypot

from firstblow.errors import Refusal
from firstblow.lab.subject import Axes, Subject, count_of, variations
from firstblow.odds.intervals import z_for
from firstblow.play.fight_state import opening
from firstblow.play.odds import Method, reckon
from firstblow.play.trials import Progress
from firstblow.play.workers import processes
from firstblow.views.lab_results import Comparison, Difference, Estimate, Odds
from firstblow.views.sheets.lab import estimates_of, label_of

MOST_COMPARED = 12
NO_DIFFERENCE = 1e-9


def compare_fights(subject: Subject, axes: Axes, method: Method, progress: Progress) -> Comparison:
    """A lone variation is set against the fight as it stands."""
    method.check()
    count = count_of(axes)
    if not 1 <= count <= MOST_COMPARED:
        more = "sweep them instead" if count else "name a pack, or something to vary"
        raise Refusal(f"a comparison is of 2 to {MOST_COMPARED} fights, not {max(1, count)}; {more}")
    settings = [{}, *variations(axes)] if count == 1 else list(variations(axes))
    rosters = [subject.roster(each) for each in settings]
    method, results = replace(method, seed=method.drawn_seed()), []
    with processes(method.jobs):  # started once for all of them
        for number, roster in enumerate(rosters):
            results.append(
                reckon(roster, opening(roster, 0), method, partial(_of_all, progress, number, len(rosters)))
            )
            if results[-1].stopped:
                break
    first = rosters[0]
    as_it_stands = first.pack.name if list(axes) == ["rules"] else "as it stands"
    labels = [label_of(each) or as_it_stands for each in settings[: len(results)]]
    party = first.fight.party().name
    differences = list(_differences(party, labels, results))
    return Comparison(first.blueprint.title, party, labels, results, differences, subject.remarks)


def _of_all(progress: Progress, number: int, fights: int, done: int, total: int) -> object:
    return progress(number * total + done, fights * total)


def _differences(party: str, labels: list[str], results: list[Odds]) -> Iterator[Difference]:
    """Newcombe's intervals. They take the runs to be independent, so the shared seed only makes them cautious."""
    z = z_for(len(estimates_of(party, results[0])) * (len(results) - 1))
    first, *later = [estimates_of(party, odds, z) for odds in results]
    for label, estimates in zip(labels[1:], later, strict=True):
        for measure, before in first.items():
            after = estimates[measure]
            change = after.value - before.value
            low = change - hypot(after.value - after.low, before.high - before.value)
            high = change + hypot(after.high - after.value, before.value - before.low)
            real = low > NO_DIFFERENCE or high < -NO_DIFFERENCE
            yield Difference(label, measure, Estimate(change, low, high), real)
