"""`report`, `compare`, `sweep` and `balance`."""

import shlex
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, replace
from importlib import import_module

from firstblow.cli.lab_files import check_files, write_files
from firstblow.cli.output import print_json, read_options, remark
from firstblow.cli.reckoning import Request as Request
from firstblow.cli.reckoning import progress_bar
from firstblow.cli.screen import Screen
from firstblow.errors import Refusal, plain, unknown
from firstblow.packs.documents import placed
from firstblow.packs.loader import DEFAULT_PACK, load_pack
from firstblow.referee.lab import balancing, comparing, grids, reporting, sweeping
from firstblow.referee.lab.axes import read_axes, read_chance
from firstblow.referee.lab.subject import Subject
from firstblow.views import lab_sheets, plots
from firstblow.views.findings import Grid, Report, Spread, Sweep
from firstblow.views.scales import fight_sheets
from firstblow.views.sheets import Sheet, sheet

SAMPLES = ("worst", "typical", "best")
LONGEST_BAR = 36
MOST_ROWS = 200


def report(request: Request, show: str | None) -> None:
    check_files(request)
    roster, history = request.opened()
    seed, trial = request.seed, int(show) if show is not None and show.isdecimal() else None
    if trial is None:
        if show is not None and plain(show) not in SAMPLES:
            raise unknown("fight to show", show, [*SAMPLES, "a number"])
        with progress_bar() as progress:
            found = reporting.report(roster, history, request.method(), progress)
        write_files(request, None, plots.report_charts(found))
        if show is None:
            return print_json(asdict(found)) if request.as_json else _show_report(request, found)
        seed, trial = found.seed, found.samples[plain(show)]
    if seed is None:
        raise Refusal("a fight's number goes with the --seed that its report printed")
    if request.chart is not None and show == str(trial):
        raise Refusal("--chart is of a whole report, and not of one fight")
    lines = [line.text for line in reporting.replay(roster, history, seed, trial)]
    if request.as_json:
        return print_json({"seed": seed, "trial": trial, "log": lines})
    screen = Screen()
    screen.say(f"{roster.blueprint.title} ({roster.pack.name}), fight {trial} of seed {seed}", "bold")
    screen.say("\n".join([*lines, ""]))
    for each in fight_sheets(roster.fight):
        screen.show(each)
    return None


def _show_report(request: Request, found: Report) -> None:
    screen = Screen()
    screen.say(f"{found.title} ({found.rules})", "bold")
    screen.say(f"{lab_sheets.basis(found)}\n")
    histograms = [_histogram(name, each) for name, each in lab_sheets.spreads(found, of_all=False).items()]
    for each in [lab_sheets.outcomes(found), lab_sheets.deaths(found), lab_sheets.costs(found), *histograms]:
        if each.rows:
            screen.show(each)
    screen.say(f"Assumed: {' '.join(found.assumptions)}\n", "dim")
    rules = [] if request.rules is None else ["--rules", request.rules]
    options = [word for each in request.settings for word in ("-o", each)]
    again = shlex.join(
        ["firstblow", "report", request.fight or "", *rules, *options, "--seed", str(found.seed)]
    )
    screen.say(f"To read the worst fight for {found.party}, and a typical one:")
    for name in SAMPLES[:2]:
        screen.write(f"  {again} --show {found.samples[name]}")


def _histogram(name: str, spread: Spread) -> Sheet:
    bars = lab_sheets.bars(spread)
    tallest = max(each.value for _, each in bars)
    rows = [
        (label, lab_sheets.chance(each), "█" * round(each.value / tallest * LONGEST_BAR))
        for label, each in bars
    ]
    return sheet("", [name, "Chance", ""], rows)


def compare(request: Request, packs: tuple[str, ...], table: str | None, character_class: str | None) -> None:
    check_files(request)
    if (request.fight is None) == (table is None):
        raise Refusal("name a fight to compare, or else a --table: hit, saves or weapons")
    if table is not None:
        return _compare_rules(request, packs or (DEFAULT_PACK,), plain(table), character_class)
    if character_class is not None:
        raise Refusal("--class goes with --table; in a fight, use --vary NAME.class=fighter,cleric")
    axes = read_axes(request.vary, packs)
    if len(packs) == 1 and request.vary:
        request = replace(request, rules=axes.pop("rules")[0])
    with progress_bar() as progress:
        found = comparing.compare(_subject(request), axes, request.method(), progress)
    remark(found.remarks)
    if write_files(request, lab_sheets.comparison_numbers(found), plots.comparison_charts(found)):
        return None
    if request.as_json:
        return print_json(asdict(found))
    screen = Screen()
    screen.say(found.title, "bold")
    screen.show(lab_sheets.side_by_side(found))
    if found.differences:
        screen.show(lab_sheets.differences(found))
    return screen.say(f"Assumed under {found.labels[0]}: {' '.join(found.results[0].assumptions)}", "dim")


def _compare_rules(request: Request, names: tuple[str, ...], table: str, character_class: str | None) -> None:
    if request.vary or request.trials or request.precision:
        raise Refusal("a --table is exact and compares packs, so it takes no --vary, --trials or --precision")
    with placed([]):
        packs = [load_pack(name).with_options(read_options(request.settings)) for name in names]
    found = grids.grids(table, packs, character_class)
    if write_files(request, _grid_numbers(found), [plots.heat_map(grid) for grid in found]):
        return
    if request.as_json:
        print_json({"grids": [asdict(grid) for grid in found]})
        return
    screen = Screen()
    for grid in found:
        screen.show(
            lab_sheets.grid_table(grid), [[lab_sheets.heat(grid, each) for each in row] for row in grid.cells]
        )


def _grid_numbers(found: list[Grid]) -> Sheet:
    rows = [
        [grid.title, label, *[f"{each:.6f}" for each in cells]]
        for grid in found
        for label, cells in zip(grid.rows, grid.cells, strict=True)
    ]
    return sheet("", ["Table", found[0].corner, *found[0].columns], rows)


def sweep(request: Request, dask: str | None, anyway: bool) -> None:
    check_files(request)
    subject, axes, method = _subject(request), read_axes(request.vary), request.method()
    with _cluster(dask, method.jobs) as executor, progress_bar() as progress:
        found = sweeping.sweep(subject, axes, method, progress, executor, anyway)
    _show_sweep(request, found, asdict(found), "")


@contextmanager
def _cluster(address: str | None, workers: int) -> Iterator[Executor | None]:
    if address is None:
        yield None
        return
    try:
        dask = import_module("distributed")
    except ImportError:
        raise Refusal("--dask needs Dask: pip install 'firstblow[dask]'") from None
    with ExitStack() as stack:
        local = {
            "n_workers": workers,
            "threads_per_worker": 1,
            "dashboard_address": None,
            "host": "127.0.0.1",
        }
        try:
            cluster = stack.enter_context(dask.LocalCluster(**local)) if address == "local" else address
            client = stack.enter_context(dask.Client(cluster, timeout=10))
        except (OSError, ValueError) as error:
            raise Refusal(f"cannot reach Dask at {address}: {error}") from None
        yield client.get_executor(pure=False)


def balance(request: Request, who: str | None, win: str | None, death: str | None) -> None:
    check_files(request)
    aim = balancing.Aim(*[None if each is None else read_chance(each) for each in (win, death)])
    with progress_bar() as progress:
        found = balancing.balance(_subject(request), who, aim, request.method(), progress)
    _show_sweep(request, found.tried, asdict(found), found.verdict)


def _show_sweep(request: Request, found: Sweep, document: object, verdict: str) -> None:
    remark(found.remarks)
    if write_files(request, lab_sheets.sweep_numbers(found), plots.sweep_charts(found)):
        return
    if request.as_json:
        print_json(document)
        return
    screen, table = Screen(), lab_sheets.sweep_table(found)
    screen.say(found.title, "bold")
    if request.csv is not None and len(table.rows) > MOST_ROWS:
        screen.say(f"Its {len(table.rows):,} rows are in {request.csv}. {table.note}")
    else:
        screen.show(table)
    if verdict:
        screen.say(verdict, "bold")


def _subject(request: Request) -> Subject:
    return Subject.of(request.fight or "", request.rules, read_options(request.settings))
