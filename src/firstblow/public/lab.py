"""The odds, and the lab."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from itertools import islice
from typing import Any

from firstblow.errors import Refusal
from firstblow.lab import report, rule_tables
from firstblow.lab.axes import LONGEST_AXIS, axis_name
from firstblow.lab.balance import Aim, find_balance
from firstblow.lab.compare import compare_fights
from firstblow.lab.subject import Subject
from firstblow.lab.sweep import run_sweep
from firstblow.play.fight_state import opening
from firstblow.play.odds import Method, reckon
from firstblow.play.sources import Source, open_source
from firstblow.play.trials import Progress, unwatched
from firstblow.prep import json_schemas
from firstblow.public.arguments import Options, checked
from firstblow.views.lab_results import Balance, Comparison, Grid, Odds, Report, Sweep

Vary = Mapping[str, Iterable[Any]]


@checked
def fight_odds(
    source: Source,
    *,
    rules: str | None = None,
    options: Options = None,
    exact: bool = False,
    trials: int | None = None,
    precision: float | None = None,
    seed: int | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Odds:
    """The odds of a fight before it starts: exact where that is cheap, and otherwise simulated."""
    roster = open_source(source, rules, options)[0]
    return reckon(
        roster, opening(roster, 0), Method(exact, trials, seed, jobs, precision), progress or unwatched
    )


@checked
def fight_report(
    source: Source,
    *,
    rules: str | None = None,
    options: Options = None,
    trials: int | None = None,
    precision: float | None = None,
    seed: int | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Report:
    """All that simulating a fight shows. `progress(done, total)` stops it early by returning true."""
    roster = open_source(source, rules, options)[0]
    method = Method(False, trials, seed, jobs, precision)
    return report.make_report(roster, opening(roster, 0), method, progress or unwatched)


@checked
def replay(
    source: Source, *, seed: int, trial: int, rules: str | None = None, options: Options = None
) -> list[str]:
    """The log of one simulated fight, such as one of a report's `samples`."""
    roster = open_source(source, rules, options)[0]
    return [line.text for line in report.replay_trial(roster, opening(roster, 0), seed, trial)]


@checked
def compare(
    source: Source,
    vary: Vary,
    *,
    rules: str | None = None,
    options: Options = None,
    exact: bool = False,
    trials: int | None = None,
    precision: float | None = None,
    seed: int | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Comparison:
    """The odds under each setting, as in `{"rules": ["odd", "bx"]}`, and how they differ from the first."""
    method = Method(exact, trials, seed, jobs, precision)
    return compare_fights(Subject.of(source, rules, options), _axes(vary), method, progress or unwatched)


@checked
def compare_rules(
    table: str, *rules: str, character_class: str | None = None, options: Options = None
) -> list[Grid]:
    """Exact chances under each pack, and their differences. The table is "hit", "saves" or "weapons"."""
    return rule_tables.grids(table, rule_tables.packs_named(rules, dict(options or {})), character_class)


@checked
def sweep(
    source: Source,
    vary: Vary,
    *,
    rules: str | None = None,
    options: Options = None,
    trials: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    anyway: bool = False,
    progress: Progress | None = None,
) -> Sweep:
    """The party's fate over a grid, as in `{"Orc.count": range(2, 11)}`. Any executor gives the same numbers."""
    subject, method = Subject.of(source, rules, options), Method(trials=trials, seed=seed, jobs=jobs)
    return run_sweep(subject, _axes(vary), method, progress or unwatched, executor, anyway)


@checked
def balance(
    source: Source,
    who: str | None = None,
    *,
    win: float | None = None,
    death: float | None = None,
    rules: str | None = None,
    options: Options = None,
    trials: int | None = None,
    seed: int | None = None,
    progress: Progress | None = None,
) -> Balance:
    """How many of them make a fair fight; or leave at least that chance to `win`, or at most that of a `death`."""
    subject, method = Subject.of(source, rules, options), Method(trials=trials, seed=seed)
    return find_balance(subject, who, Aim(win, death), method, progress or unwatched)


@checked
def schema(kind: str) -> dict[str, Any]:
    """The JSON Schema of a "pack" or a "fight" file."""
    return json_schemas.schema(kind)


def _axes(vary: Vary) -> dict[str, Sequence[Any]]:
    for name, values in vary.items():
        if isinstance(values, str):
            raise Refusal(f"{name} must be given a list or a range of values, not {values!r}")
    return {axis_name(name): list(islice(values, LONGEST_AXIS + 1)) for name, values in vary.items()}
