"""Rating an adventure: each room alone, the delve through them, and the level that it is for."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import replace

from firstblow.encounters.roster import Roster
from firstblow.errors import Refusal, plain, unknown
from firstblow.lab.delve_run import DelveRun, Manner
from firstblow.lab.report import samples_of
from firstblow.lab.route import Route, Stop
from firstblow.lab.sweep import CLUSTER_AHEAD, USUAL_TRIALS
from firstblow.odds import delve_tally as column
from firstblow.odds.intervals import margin_of
from firstblow.play.odds import Method
from firstblow.play.trials import Progress, for_seconds, part_of, unwatched
from firstblow.play.workers import processes
from firstblow.views.delve_results import Danger, Delve, DelveLevels, DelveRoom
from firstblow.views.sheets.delve import danger_word
from firstblow.views.text.assumptions import assumptions
from firstblow.views.text.wording import listed, percent

TURNING_BACK = ("sensible", "never")
PILOT_TRIALS, PILOT_SECONDS = 100, 0.3
WORTH_A_PROCESS = 2.0  # seconds of work
LEVEL_TRIALS = 600  # good to four points
USUAL_LEVELS = range(1, 11)
MOST_LEVELS = 40
SAFE_ROOM, FAIR_TRIP = 0.9, 0.5
HEALING = (
    "Between rooms the party heals, with spells before items, whoever has lost half of their hit points "
    "or as many as a cure gives on average."
)
TURNS = {
    True: "It turns back after a death, or with less than half of its hit points.",
    False: "It never turns back.",
}


def manner_of(method: Method, turn_back: str) -> Manner:
    method.check()
    if plain(turn_back) not in TURNING_BACK:
        raise unknown("way of turning back", turn_back, TURNING_BACK)
    return Manner(method.drawn_seed(), plain(turn_back) != "never")


def run_delve(
    route: Route,
    method: Method,
    turn_back: str,
    progress: Progress,
    executor: Executor | None = None,
    glimpse: Callable[[Delve], object] | None = None,
) -> Delve:
    """`glimpse` is given the first figures, long before the rest."""
    started, trials = time.perf_counter(), method.trials or USUAL_TRIALS
    run = DelveRun(route, manner_of(method, turn_back))
    _pilot(run, trials)
    if glimpse is not None and run.trials < trials:
        glimpse(_found(run, started))
    _finish(run, trials, progress, executor, method.jobs)
    return _found(run, started)


def _pilot(run: DelveRun, trials: int) -> None:
    run.extend(min(trials, PILOT_TRIALS), for_seconds(PILOT_SECONDS))
    run.stopped = False


def _finish(run: DelveRun, trials: int, progress: Progress, executor: Executor | None, jobs: int) -> None:
    """Work that is over before a process could start is done here."""
    run.stopped = bool(progress(run.trials, trials)) and run.trials < trials
    is_short = (trials - run.trials) / run.pace < WORTH_A_PROCESS
    with processes(1 if executor or is_short else jobs) as pool:
        run.extend(trials, progress, executor or pool, CLUSTER_AHEAD if executor else 2 * jobs)


def dangers(route: Route, method: Method, progress: Progress = unwatched) -> list[Danger]:
    """Of each room that has foes, for the party as it stands."""
    run = DelveRun(route, replace(manner_of(method, "never"), delves=False))
    trials = method.trials or USUAL_TRIALS
    _pilot(run, trials)
    _finish(run, trials, progress, None, method.jobs)
    alone = (column.WON_ALONE, column.DEATH_ALONE, column.HP_LOST_ALONE)
    means = [[counts[each] / run.trials for each in alone] for counts in run.tally.rooms]
    return [Danger(win, death, hp, danger_word(win, death)) for win, death, hp in means]


def _found(run: DelveRun, started: float) -> Delve:
    tally, trials, rooms = run.tally, run.trials, _rooms(run)
    turned_back, deaths = (
        sum(counts[each] for counts in tally.rooms) for each in (column.TURNED_BACK, column.FIRST_DEATH)
    )
    cleared, wiped = tally.rooms[-1][column.CLEARED] if tally.rooms else trials, tally.whole[column.WIPED_OUT]
    ends = [each / trials for each in (cleared, turned_back, trials - cleared - turned_back - wiped, wiped)]
    chances = {share for each in rooms for share in (each.fresh_win, each.fresh_death, each.cleared)}
    return Delve(
        title=run.route.title,
        rules=run.route.pack.name,
        rooms=rooms,
        cleared=ends[0],
        turned_back=ends[1],
        driven_off=ends[2],
        wipe_out=ends[3],
        any_death=deaths / trials,
        hp=tally.whole[column.HP_FULL] / trials,
        spells=tally.whole[column.SPELLS_AT_FIRST] / trials,
        samples=samples_of(tally.costs, tally.firsts),
        trials=trials,
        margin=margin_of([*chances, *ends, deaths / trials], trials),
        stopped=run.stopped,
        seed=run.manner.seed,
        seconds=time.perf_counter() - started,
        assumptions=_assumptions(run),
        notes=list(run.route.notes),
    )


def _rooms(run: DelveRun) -> list[DelveRoom]:
    """A room with nobody in it is passed by all who go on from the last fight."""
    fights, trials = iter(zip(run.rosters[2:], run.tally.rooms, strict=True)), run.trials
    found, going_on = [], trials
    for stop in run.route.stops:
        if stop.has_foes():
            roster, counts = next(fights)
            found.append(_room(stop, roster, counts, trials))
            going_on = counts[column.CLEARED] - counts[column.TURNED_BACK]
        else:
            left = (found[-1].hp_left, found[-1].spells_left) if found else (None, None)
            share = going_on / trials
            found.append(DelveRoom(stop.key, stop.name, "", 1.0, 0.0, 0.0, share, share, 0.0, 0.0, *left))
    return found


def _room(stop: Stop, roster: Roster, counts: list[int], trials: int) -> DelveRoom:
    cleared = counts[column.CLEARED]
    foes = [each.member for each in roster.blueprint.enlistments if each.side]
    return DelveRoom(
        key=stop.key,
        name=stop.name,
        foes=listed(f"{each.get('count', 1)} × {each['name']}" for each in foes),
        fresh_win=counts[column.WON_ALONE] / trials,
        fresh_death=counts[column.DEATH_ALONE] / trials,
        fresh_hp_lost=counts[column.HP_LOST_ALONE] / trials,
        reached=counts[column.ENTERED] / trials,
        cleared=cleared / trials,
        first_death=counts[column.FIRST_DEATH] / trials,
        turned_back=counts[column.TURNED_BACK] / trials,
        hp_left=counts[column.HP_LEFT] / cleared if cleared else None,
        spells_left=counts[column.SPELLS_LEFT] / cleared if cleared else None,
    )


def _assumptions(run: DelveRun) -> list[str]:
    """One that does not hold in every room names those where it does."""
    keys = [each.key for each in run.route.stops if each.has_foes()]
    rooms_of: dict[str, list[str]] = {}
    for key, room in zip(keys, run.expedition.rooms, strict=True):
        room.fight.restore(room.outset.position, 0)
        for figure, given in zip(room.fight.sides[0].figures, run.rosters[0].fight.figures, strict=False):
            figure.given_lasting = given.given_lasting  # and not what the last trial had left
        for text in assumptions(room.fight):
            rooms_of.setdefault(text, []).append(key)
    said = [
        text if len(rooms) == len(keys) else f"{text.removesuffix('.')} (in {listed(rooms)})."
        for text, rooms in rooms_of.items()
    ]
    return [HEALING, TURNS[run.manner.turns_back], "No wandering monster is met.", *said]


def sweep_levels(
    route: Route,
    levels: Sequence[int] | None,
    method: Method,
    turn_back: str,
    progress: Progress,
    executor: Executor | None = None,
) -> DelveLevels:
    """With no levels named it goes up from 1, until the party clears it in one trip 9 times in 10."""
    manner, trials = manner_of(method, turn_back), method.trials or LEVEL_TRIALS
    wanted = list(dict.fromkeys(USUAL_LEVELS if levels is None else levels))
    if not 1 <= len(wanted) <= MOST_LEVELS:
        raise Refusal(f"name from 1 to {MOST_LEVELS} levels, as 1..6")
    delves: dict[int, Delve] = {}
    notes, stopped = list[str](), False
    route.fights()  # so that a fault in a room is not laid to each level
    with processes(1 if executor else method.jobs):
        for nth, level in enumerate(wanted):
            started = time.perf_counter()
            try:
                run = DelveRun(route.at_level(level), manner)
            except Refusal as refusal:
                notes.append(f"left out level {level}: {refusal}")
                continue
            _pilot(run, trials)
            among_all = part_of(progress, nth, len(wanted))
            _finish(run, trials, among_all, executor, method.jobs)
            found = delves[level] = _found(run, started)
            stopped = run.stopped or (nth + 1 < len(wanted) and bool(among_all(run.trials, trials)))
            if stopped or (levels is None and found.cleared >= SAFE_ROOM):
                break
    if not delves:
        raise Refusal(notes[0])
    suited = min((level for level, each in delves.items() if _suits(each)), default=None)
    return DelveLevels(route.title, delves, suited, _verdict(delves, suited), stopped, route.notes + notes)


def _suits(found: Delve) -> bool:
    return all(each.fresh_win >= SAFE_ROOM for each in found.rooms)


def _verdict(delves: dict[int, Delve], suited: int | None) -> str:
    top = max(delves)
    if suited is None:
        worst = min(delves[top].rooms, key=lambda each: each.fresh_win)
        return f"Even at level {top}, a fresh party wins room {worst.key} only {percent(worst.fresh_win)} of the time."
    trip = min((level for level, each in delves.items() if each.cleared >= FAIR_TRIP), default=None)
    whole = (
        f"At no level up to {top} is it likely to clear them all in one trip."
        if trip is None
        else f"From level {trip} it is likely to clear them all in one trip."
    )
    return f"Level {suited} is the lowest tried at which a fresh party wins each room 9 times in 10. {whole}"
