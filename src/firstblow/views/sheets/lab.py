"""The lab's findings as tables and sentences, for any screen."""

import json
from collections.abc import Mapping
from math import ceil
from typing import Any

from firstblow.errors import capitalised
from firstblow.packs.pack import Pack
from firstblow.views.lab_results import (
    Comparison,
    Difference,
    Estimate,
    Grid,
    Outlook,
    Report,
    Spread,
    Sweep,
    share_of,
)
from firstblow.views.sheet import Sheet, sheet
from firstblow.views.text.wording import percent

OTHER_PLAY = {"careless": "Carelessly", "retreating": "Runs if losing"}
MOST_BARS = 12
MOST_FIGURES = 16  # of a side but the party, whose chances of dying are shown
TAIL = 0.005  # of the fights, which share the last bar


def value_text(value: Any) -> str:
    if isinstance(value, Pack):
        return value.name
    return value if isinstance(value, str) else json.dumps(value, default=str)


def label_of(settings: Mapping[str, Any]) -> str:
    return ", ".join(
        value_text(value) if name == "rules" else f"{name}={value_text(value)}"
        for name, value in settings.items()
    )


def chance(estimate: Estimate) -> str:
    """As "63.5% (62.8–64.2)"."""
    interval = f" ({estimate.low * 100:.1f}–{estimate.high * 100:.1f})" * (estimate.high > estimate.low)
    return percent(estimate.value, 1) + interval


def amount(estimate: Estimate, places: int = 1) -> str:
    value, low, high = (f"{each:,.{places}f}" for each in (estimate.value, estimate.low, estimate.high))
    return value if low == high else f"{value} ({low}–{high})"


def basis(report: Report) -> str:
    early = ", stopped early" * report.stopped
    return (
        f"{report.trials:,} fights{early}, seed {report.seed}, in {report.seconds:.2f} s. "
        f"Brackets hold 95% intervals; no chance is looser than ±{report.margin * 100:.2f} points."
    )


def outcomes(report: Report) -> Sheet:
    rows = [
        [name, *map(chance, (side.win, side.any_death, side.wipe_out, side.rout))]
        for name, side in report.sides.items()
    ]
    rows += [["Draw", chance(report.draw), "", "", ""]] * (report.draw.value > 0)
    note = "Wiped out: all die, as the helpless do on a lost field. To break is to flee or surrender."
    return sheet("Who wins", ["Side", "Wins", "Any die", "Wiped out", "Any break"], rows, note)


def other_play(report: Report) -> Sheet:
    party = report.sides[report.party]
    usual = Outlook(party.win, party.any_death, party.wipe_out, party.rout, report.trials)
    ways = {"As assumed": usual} | {OTHER_PLAY[name]: each for name, each in report.other_play.items()}
    rows = [
        [name, *map(chance, (each.win, each.any_death, each.wipe_out, each.rout))]
        for name, each in ways.items()
        if report.other_play
    ]
    trials = max((each.trials for each in report.other_play.values()), default=0)
    note = "A careless party strikes at random, and neither parries nor spends anything. "
    note += f"The other ways of playing had {trials:,} fights each."
    return sheet(
        f"{report.party}, played otherwise",
        ["Play", "Wins", "Any die", "Wiped out", "Any break"],
        rows,
        note,
    )


def spending(report: Report) -> Sheet:
    rows = [
        (
            capitalised(name),
            chance(share_of(report.trials - each.counts.get(0, 0), report.trials)),
            amount(each.mean, 2),
            max(each.counts),
        )
        for name, each in report.spent.items()
    ]
    return sheet(f"Spent by {report.party}", ["What", "Any spent", "Mean", "Most seen"], rows)


def deaths(report: Report) -> Sheet:
    rows = [
        (name, side, chance(each))
        for side, figures in report.deaths.items()
        if side == report.party or len(figures) <= MOST_FIGURES
        for name, each in figures.items()
    ]
    return sheet("The chance of dying", ["Figure", "Side", "Dies"], rows)


def spreads(report: Report, of_all: bool = True) -> dict[str, Spread]:
    found = {"Rounds": report.rounds}
    for name, side in report.sides.items():
        own = {"hit points lost": side.hp_lost, "dead": side.dead, "men lost": side.men_lost}
        if of_all or name == report.party:
            found |= {f"{name}: {measure}": spread for measure, spread in own.items() if spread is not None}
    return found


def costs(report: Report) -> Sheet:
    rows = [
        (
            name,
            amount(each.mean, 2),
            amount(each.median, 0),
            amount(each.ninetieth, 0),
            f"{max(each.counts):,}",
        )
        for name, each in spreads(report).items()
    ]
    return sheet("What it takes", ["", "Mean", "Median", "9 in 10 within", "Most seen"], rows)


def bars(spread: Spread) -> list[tuple[str, Estimate]]:
    """Equal ranges of values, of which the last also holds any long tail."""
    trials, least, top = sum(spread.counts.values()), min(spread.counts), max(spread.counts)
    end, beyond = top, 0
    for value in sorted(spread.counts, reverse=True):
        if top - least < MOST_BARS or beyond > trials * TAIL:
            break
        end, beyond = value, beyond + spread.counts[value]
    width = ceil((end - least + 1) / MOST_BARS)
    found = []
    for first in range(least, end + 1, width):
        last = top if first + width > end else first + width - 1
        label = f"{first}+" if last >= first + width else f"{first}–{last}" if last > first else str(first)
        count = sum(each for value, each in spread.counts.items() if first <= value <= last)
        found.append((label, share_of(count, trials)))
    return found


def side_by_side(found: Comparison) -> Sheet:
    columns = found.estimates
    rows = [
        [name, *[amount(each[name], 2) if name == "Rounds" else chance(each[name]) for each in columns]]
        for name in columns[0]
        if any(each[name].value for each in columns)
    ]
    rows.append(
        [
            "Fights",
            *[
                f"{odds.trials:,}" + " (stopped)" * odds.stopped if odds.trials else "exact"
                for odds in found.results
            ],
        ]
    )
    seeds = [
        f"Seed {odds.seed}. Brackets hold 95% intervals." for odds in found.results if odds.seed is not None
    ]
    return sheet("Side by side", ["", *found.labels], rows, "".join(seeds[:1]))


def comparison_numbers(found: Comparison) -> Sheet:
    """For a spreadsheet."""
    changes = {(each.label, each.measure): each for each in found.differences}
    rows = []
    for label, odds, estimates in zip(found.labels, found.results, found.estimates, strict=True):
        for name, each in estimates.items():
            change = changes.get((label, name))
            against = [""] * 4 if change is None else [*_numbers(change.change), str(change.real).lower()]
            rows.append([label, name, *_numbers(each), *against, odds.trials])
    return sheet(
        "",
        ["under", "measure", "value", "low", "high", "change", "change_low", "change_high", "real", "trials"],
        rows,
    )


def _numbers(estimate: Estimate) -> list[str]:
    return [f"{each:.5f}" for each in (estimate.value, estimate.low, estimate.high)]


def differences(found: Comparison) -> Sheet:
    shown = {row[0] for row in side_by_side(found).rows}
    rows = [
        (each.label, each.measure, _change(each.change, each.measure == "Rounds"), _reality(each))
        for each in found.differences
        if each.measure in shown
    ]
    note = (
        "The intervals are widened so that chance alone makes any of these seem real only one time in twenty."
    )
    simulated = any(odds.trials for odds in found.results)
    return sheet(f"Against {found.labels[0]}", ["Under", "", "Change", "Is it real?"], rows, note * simulated)


def _change(change: Estimate, of_rounds: bool = False) -> str:
    scale, places, unit = (1, 2, "") if of_rounds else (100, 1, " points")
    value, low, high = (
        f"{round(each * scale, places) + 0.0:+.{places}f}" for each in (change.value, change.low, change.high)
    )
    return f"{value}{unit}" + f" ({low} to {high})" * (low != high)


def _reality(difference: Difference) -> str:
    if difference.real:
        return "real"
    return "no change" if difference.change.low == difference.change.high else "could be chance"


def _headings(found: Sweep) -> list[str]:
    return ["Wins", "Any die", "Wiped out", "Rounds", "Men lost" if found.losses_in == "men" else "HP lost"]


def sweep_table(found: Sweep) -> Sheet:
    rows = [
        [
            *map(value_text, point.settings.values()),
            *map(chance, (point.win, point.any_death, point.wipe_out)),
            *map(amount, (point.rounds, point.losses)),
            f"{point.trials:,}",
            "" if point.change is None else _change(point.change).replace(" points", ""),
        ]
        for point in found.points
    ]
    note = (
        f"Seed {found.seed}. Brackets hold 95% intervals. A gain is in points of winning, over the row above."
    )
    headings = [*axes_of(found), *_headings(found), "Fights", "Gain"]
    return sheet(
        f"The fate of {found.party}", headings, rows, note + " It was stopped early." * found.stopped
    )


def sweep_numbers(found: Sweep) -> Sheet:
    """For a spreadsheet."""
    measures = ["win", "any_death", "wipe_out", "rounds", f"{found.losses_in}_lost"]
    headings = [f"{measure}{end}" for measure in measures for end in ("", "_low", "_high")]
    rows = [
        [
            *map(value_text, point.settings.values()),
            *[
                number
                for each in (point.win, point.any_death, point.wipe_out, point.rounds, point.losses)
                for number in _numbers(each)
            ],
            point.trials,
            *([""] * 3 if point.change is None else _numbers(point.change)),
        ]
        for point in found.points
    ]
    return sheet("", [*axes_of(found), *headings, "trials", "change", "change_low", "change_high"], rows)


def axes_of(found: Sweep) -> list[str]:
    return list(found.points[0].settings) if found.points else []


def grid_table(grid: Grid) -> Sheet:
    rows = [
        [label, *[grid_cell(grid, each) for each in row]]
        for label, row in zip(grid.rows, grid.cells, strict=True)
    ]
    return sheet(grid.title, [grid.corner, *grid.columns], rows, grid.note)


def grid_numbers(found: list[Grid]) -> Sheet:
    """For a spreadsheet."""
    rows = [
        [grid.title, label, *[f"{each:.6f}" for each in cells]]
        for grid in found
        for label, cells in zip(grid.rows, grid.cells, strict=True)
    ]
    return sheet("", ["Table", found[0].corner, *found[0].columns], rows)


def grid_cell(grid: Grid, cell: float) -> str:
    return (f"{cell * 100:+.1f}" if cell else "0") if grid.difference else percent(cell, 1)


def heat(grid: Grid, cell: float) -> int:
    """From 0 to 5, and below 0 for a loss. A difference of 25 points is as hot as any."""
    steps = ceil(min(5, abs(cell) * 20)) if grid.difference else round(cell * 5)
    return -steps if cell < 0 else steps
