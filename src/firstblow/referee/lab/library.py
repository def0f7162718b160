"""The odds lab's part of the library's public face."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from itertools import islice
from os import PathLike
from typing import Any

from firstblow.errors import Refusal, expect
from firstblow.packs.documents import placed
from firstblow.packs.loader import load_pack
from firstblow.referee.bout import opening
from firstblow.referee.lab import balancing, comparing, grids, reporting, schemas, sweeping
from firstblow.referee.lab.axes import LONGEST_AXIS
from firstblow.referee.lab.subject import Subject
from firstblow.referee.library import checked_method
from firstblow.referee.sources import Source
from firstblow.referee.trials import Progress, unwatched
from firstblow.views.findings import Balance, Comparison, Grid, Report, Sweep

Options = Mapping[str, Any] | None
Vary = Mapping[str, Iterable[Any]]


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
    roster = _subject(source, rules, options).roster()
    method = checked_method(False, trials, seed, jobs, precision)
    return reporting.report(roster, opening(roster, 0), method, _watch(progress))


def replay(
    source: Source, seed: int, trial: int, *, rules: str | None = None, options: Options = None
) -> list[str]:
    """The log of one simulated fight, such as one of a report's `samples`."""
    expect(int, seed=seed, trial=trial)
    roster = _subject(source, rules, options).roster()
    return [line.text for line in reporting.replay(roster, opening(roster, 0), seed, trial)]


def compare(
    source: Source,
    vary: Vary,
    *,
    rules: str | None = None,
    options: Options = None,
    trials: int | None = None,
    precision: float | None = None,
    seed: int | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Comparison:
    """The odds under each setting, as in `{"rules": ["odd", "bx"]}`, and how they differ from the first."""
    method = checked_method(False, trials, seed, jobs, precision)
    return comparing.compare(_subject(source, rules, options), _axes(vary), method, _watch(progress))


def compare_rules(
    table: str, *rules: str, character_class: str | None = None, options: Options = None
) -> list[Grid]:
    """Exact chances under each pack, and their differences. The table is "hit", "saves" or "weapons"."""
    expect(str, table=table, **{f"pack {number}": each for number, each in enumerate(rules, 1)})
    expect(str | None, character_class=character_class)
    with placed([]):
        packs = [load_pack(name).with_options(_options(options)) for name in rules]
    return grids.grids(table, packs, character_class)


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
    expect(Executor | None, executor=executor)
    expect(bool, anyway=anyway)
    subject, method = _subject(source, rules, options), checked_method(False, trials, seed, jobs)
    return sweeping.sweep(subject, _axes(vary), method, _watch(progress), executor, anyway)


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
    expect(str | None, who=who)
    expect(int | float | None, win=win, death=death)
    subject, method = _subject(source, rules, options), checked_method(False, trials, seed, 1)
    return balancing.balance(subject, who, balancing.Aim(win, death), method, _watch(progress))


def schema(kind: str) -> dict[str, Any]:
    """The JSON Schema of a "pack" or a "fight" file."""
    expect(str, kind=kind)
    return schemas.schema(kind)


def _subject(source: Source, rules: str | None, options: Options) -> Subject:
    expect(str | PathLike, source=source)
    expect(str | None, rules=rules)
    return Subject.of(source, rules, _options(options))


def _options(options: Options) -> dict[str, Any]:
    expect(Mapping | None, options=options)
    return {str(name): value for name, value in (options or {}).items()}


def _axes(vary: Vary) -> dict[str, Sequence[Any]]:
    expect(Mapping, vary=vary)
    for name, values in vary.items():
        if not isinstance(values, Iterable) or isinstance(values, str):
            raise Refusal(f"{name} must be given a list or a range of values, not {values!r}")
    return {str(name): list(islice(values, LONGEST_AXIS + 1)) for name, values in vary.items()}


def _watch(progress: Progress | None) -> Progress:
    if progress is not None and not callable(progress):
        raise Refusal(f"progress must be a function, not {progress!r}")
    return progress or unwatched
