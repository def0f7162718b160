"""One fight under several packs or settings, and which of the differences are more than chance."""

from collections.abc import Iterator
from dataclasses import replace

from firstblow.errors import Refusal
from firstblow.lab.subject import Axes, Subject, count_of, variations
from firstblow.model.fight import Fight
from firstblow.odds.chances import Chances
from firstblow.odds.intervals import z_for
from firstblow.odds.pairing import Measured, change_between, measured_chance, measured_rounds
from firstblow.play.fight_state import opening
from firstblow.play.odds import Method, reckon_with_chances
from firstblow.play.trials import Progress, part_of
from firstblow.play.workers import processes
from firstblow.views.lab_results import Comparison, Difference, Estimate
from firstblow.views.sheets.lab import label_of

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
    method, results, measured = replace(method, seed=method.drawn_seed()), [], []
    with processes(method.jobs):  # started once for all of them
        for number, roster in enumerate(rosters):
            watch = part_of(progress, number, len(rosters))
            odds, chances = reckon_with_chances(roster, opening(roster, 0), method, watch)
            results.append(odds)
            measured.append(_measures(roster.fight, chances))
            if odds.stopped:
                break
    first = rosters[0]
    as_it_stands = first.pack.name if list(axes) == ["rules"] else "as it stands"
    labels = [label_of(each) or as_it_stands for each in settings[: len(results)]]
    party = first.fight.party().name
    estimates = [{name: Estimate(of.value, *of.interval()) for name, of in each.items()} for each in measured]
    differences = list(_differences(labels, measured))
    return Comparison(first.blueprint.title, party, labels, results, differences, subject.remarks, estimates)


def _measures(fight: Fight, chances: Chances) -> dict[str, Measured]:
    first, party = chances.tally.outcomes, fight.party()
    outcomes = {
        **{f"Victory to {side.name}": first.wins + side.side for side in fight.sides},
        "Draw": first.draw,
        f"Any of {party.name} die": first.losses + party.side,
        **{f"Any of {side.name} break": first.routs + side.side for side in fight.sides},
    }
    found = {name: measured_chance(chances, outcome) for name, outcome in outcomes.items()}
    return found | {"Rounds": measured_rounds(chances.tally)}


def _differences(labels: list[str], measured: list[dict[str, Measured]]) -> Iterator[Difference]:
    first, *later = measured
    z = z_for(len(first) * len(later))
    for label, measures in zip(labels[1:], later, strict=True):
        for measure, before in first.items():
            change = Estimate(*change_between(before, measures[measure], z))
            is_real = change.low > NO_DIFFERENCE or change.high < -NO_DIFFERENCE
            yield Difference(label, measure, change, is_real)
