"""`play` and `joust`: starting or resuming a fight, and where it is kept."""

import re
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import click
import tomli_w
from click import argument, option
from platformdirs import user_data_path

from firstblow.cli import completion
from firstblow.cli.flags import FILE, json_flag, option_flag, rules_flag, seed_flag
from firstblow.cli.output import command_line, note
from firstblow.cli.play.terminal import Terminal, at_keyboard
from firstblow.encounters.roster import Roster
from firstblow.errors import Refusal
from firstblow.lab.suggest_scale import suggest
from firstblow.model.enums import Scale
from firstblow.play.fight_state import FightState
from firstblow.play.hosts import FileHost, Host
from firstblow.play.live_fight import LiveFight
from firstblow.play.sources import is_saved, open_source

KNIGHT = {"hd": 1, "hp": 6, "man": True, "armour": "plate", "shield": True, "weapon": "lance"}


@click.command()
@argument("fight", required=False, shell_complete=completion.fights)
@option("--auto", is_flag=True, help="Every side rolls and decides for itself.")
@option("--auto-side", multiple=True, metavar="SIDE", help="This side rolls and decides for itself.")
@seed_flag
@rules_flag
@option_flag
@option("--save", type=FILE, metavar="FILE", help="Keep the fight in this file, not in your data folder.")
@option("--resume", is_flag=True, help="Go on with the last fight kept in your data folder.")
@json_flag
def play(
    fight: str | None,
    auto: bool,
    auto_side: tuple[str, ...],
    seed: int | None,
    rules: str | None,
    options: dict[str, Any],
    save: Path | None,
    resume: bool,
    as_json: bool,
) -> None:
    """Play a fight, with your dice or the program's.

    FIGHT is a fight file, a saved fight, or one that `firstblow example` lists. It is saved after every entry.
    To fight with a campaign's characters, use `firstblow party fight`.
    """
    saved = _saved_fight(fight, resume)
    if saved is None:
        state = _begin(fight or "", rules, options, seed, auto or auto_side)
    elif rules or options or seed is not None:
        raise Refusal(
            "a saved fight keeps its own rules and dice, so it takes no --rules, --option or --seed"
        )
    else:
        state = FightState.read(saved)
        if auto or auto_side:
            LiveFight(Host(state)).automate([] if auto else auto_side, True)
    _play(state, saved, save, auto, as_json)


@click.command()
@argument("knights", nargs=-1, metavar="[KNIGHT KNIGHT]")
@option("--auto", is_flag=True, help="Both knights pick by chance.")
@option("--auto-side", multiple=True, metavar="KNIGHT", help="This knight picks by chance.")
@seed_flag
@rules_flag
@json_flag
def joust(
    knights: tuple[str, ...],
    auto: bool,
    auto_side: tuple[str, ...],
    seed: int | None,
    rules: str | None,
    as_json: bool,
) -> None:
    """Run a joust: a secret aim and seat for each of three rides."""
    if len(knights) not in (0, 2):
        raise Refusal("name both knights, or neither")
    # Each is a side of the party's, and so picks by hand unless it is left to itself.
    sides = [
        {"name": name, "party": True, "members": [KNIGHT | {"name": name}]}
        for name in knights or ("Red knight", "Black knight")
    ]
    text = tomli_w.dumps({"title": "A joust", "scale": "joust", "side": sides})
    _play(_begin(text, rules, {}, seed, auto or auto_side), None, None, auto, as_json)


def _play(state: FightState, saved: Path | None, save: Path | None, auto: bool, as_json: bool) -> None:
    """Playing a saved fight out automatically is a look ahead, and leaves its file alone."""
    host = FileHost(state, None if auto else saved or _new_path(state), saved)
    if save is not None:
        host.save_as(save)
    terminal = Terminal(host, as_json, resumed=saved is not None)
    if auto:
        terminal.recount()
    else:
        terminal.play(partial(_parting, host))


def _parting(host: FileHost) -> str:
    if not host.is_kept or host.state.question is None:
        return ""
    if host.is_behind:
        return f"The last entries were not saved. The fight is kept as it was before them, in {host.path}"
    return f"The fight is kept. To go on:\n  {command_line('play', str(host.path))}"


def _fights_folder() -> Path:
    return user_data_path("firstblow", appauthor=False) / "fights"


def _new_path(state: FightState) -> Path:
    title = "-".join(re.findall(r"\w+", state.roster.blueprint.title.lower()))[:40]
    return _fights_folder() / f"{title}-{datetime.now():%Y%m%d-%H%M%S-%f}.json"


def _saved_fight(fight: str | None, resume: bool) -> Path | None:
    if fight is not None:
        if resume and not is_saved(fight):
            raise Refusal(f'"{fight}" is not a saved fight; --resume by itself goes on with the last one')
        return Path(fight) if is_saved(fight) else None
    if not resume:
        raise Refusal("name a fight file or an example (`firstblow example` lists them), or use --resume")
    kept = list(filter(is_saved, _fights_folder().glob("*.json")))
    if not kept:
        raise Refusal(f"there is no fight to resume in {_fights_folder()}")
    return max(kept, key=lambda each: each.stat().st_mtime_ns)


def _begin(
    source: str, rules: str | None, options: dict[str, Any], seed: int | None, auto: bool | tuple[str, ...]
) -> FightState:
    roster, notes = open_source(source, rules, options)
    if at_keyboard() and auto is not True:
        notes += _suggestion_for(Roster(roster.blueprint, roster.pack))
    note(notes)
    return FightState.begin(roster, seed, auto)


def _suggestion_for(roster: Roster) -> list[str]:
    """Only for a fight that names no scale of its own, and would suit another."""
    blueprint = roster.blueprint
    if blueprint.scale is not Scale.TACTICAL or blueprint.levies or blueprint.stages:
        return []
    found = suggest(roster)
    return [] if found.scale == Scale.TACTICAL else [f"{found.why}; type `scale {found.scale}` to play it so"]
