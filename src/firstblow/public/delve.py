"""Rating an adventure."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path

from firstblow.campaign import creature_library
from firstblow.campaign.adventures.delvers import route_for
from firstblow.campaign.campaign import OpenCampaign
from firstblow.errors import Refusal
from firstblow.lab import delve_log
from firstblow.lab.delve import MOST_LEVELS, manner_of, run_delve, sweep_levels
from firstblow.lab.route import Route
from firstblow.packs.loader import DEFAULT_PACK, load_pack
from firstblow.packs.toml.document import placed
from firstblow.play.odds import Method
from firstblow.play.sources import Source
from firstblow.play.trials import Progress, unwatched
from firstblow.prep.adventure_sources import open_adventure
from firstblow.public.arguments import Options, checked
from firstblow.views.delve_results import Delve, DelveLevels

Rooms = Sequence[str | int] | None


def open_route(
    source: Source, campaign: Source | None, rooms: Rooms, rules: str | None, options: Options
) -> Route:
    if campaign is None:
        route = route_for(*open_adventure(source, rules, lambda name: load_pack(name or DEFAULT_PACK)))
    elif not Path(campaign).is_file():
        raise Refusal(f"there is no campaign at {campaign}")
    else:
        with closing(OpenCampaign(Path(campaign))) as own:
            adventure, pack = open_adventure(
                source,
                rules,
                lambda name: load_pack(name) if name and Path(name).is_file() else own.pack(name),
                creature_library.all_blocks(own.rows),
            )
            route = route_for(adventure, pack, own)
    with placed([]):
        route = replace(route, pack=route.pack.with_options(dict(options or {})))
    return route.through(None if rooms is None else map(str, rooms))


@checked
def delve(
    source: Source,
    *,
    campaign: Source | None = None,
    rooms: Rooms = None,
    turn_back: str = "sensible",
    rules: str | None = None,
    options: Options = None,
    trials: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Delve:
    """One party through a module or an adventure file, many times. `campaign` is the file of the party that goes."""
    route, method = open_route(source, campaign, rooms, rules, options), Method(False, trials, seed, jobs)
    return run_delve(route, method, turn_back, progress or unwatched, executor)


@checked
def delve_levels(
    source: Source,
    levels: Iterable[int] | None = None,
    *,
    campaign: Source | None = None,
    rooms: Rooms = None,
    turn_back: str = "sensible",
    rules: str | None = None,
    options: Options = None,
    trials: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> DelveLevels:
    """The delve with the party at each of those levels; by default from 1 until it is easy."""
    route, method = open_route(source, campaign, rooms, rules, options), Method(False, trials, seed, jobs)
    wanted = None if levels is None else list(islice(levels, MOST_LEVELS + 1))
    return sweep_levels(route, wanted, method, turn_back, progress or unwatched, executor)


@checked
def replay_delve(
    source: Source,
    *,
    seed: int,
    trial: int,
    campaign: Source | None = None,
    rooms: Rooms = None,
    turn_back: str = "sensible",
    rules: str | None = None,
    options: Options = None,
) -> list[str]:
    """The log of one delve, such as one of the `samples`."""
    route = open_route(source, campaign, rooms, rules, options)
    manner = manner_of(Method(seed=seed), turn_back)
    return [line.text for line in delve_log.replay_delve(route, manner, trial)]
