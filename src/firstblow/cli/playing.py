"""`play`: starting or resuming a fight, and where it is kept."""

import json
import re
import sys
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from firstblow.cli.output import print_json, remark
from firstblow.cli.screen import Screen
from firstblow.cli.terminal import Terminal, at_keyboard
from firstblow.errors import Refusal
from firstblow.importers.roster import Roster
from firstblow.model.words import Scale
from firstblow.referee.bout import Bout
from firstblow.referee.sources import is_saved, open_source
from firstblow.referee.suggesting import suggest

KNIGHT = 'hd = 1, hp = 6, man = true, armour = "plate", shield = true, weapon = "lance"'


@dataclass(frozen=True)
class Request:
    source: str | None
    resume: bool
    rules: str | None
    options: dict[str, Any]
    seed: int | None
    save: Path | None


def play(request: Request, auto: bool, auto_sides: list[str], as_json: bool) -> None:
    saved = _saved_fight(request)
    if saved is None:
        bout = _begin(request, auto or auto_sides)
        path = request.save or (None if auto else _new_path(bout))
    else:
        bout = Bout.read(saved)
        # Playing a saved fight out automatically is a look ahead, and leaves its file alone.
        path = request.save or (None if auto else saved)
        if auto or auto_sides:
            bout.automate([] if auto else auto_sides, True)
    terminal = Terminal(bout, Screen(stderr=as_json), path, saved)
    if request.save is not None:
        terminal.save_as(request.save)
    if not (auto and as_json):
        terminal.run(interactive=not auto)
    if as_json:
        print_json(bout.report())
    if terminal.refused and not at_keyboard():
        sys.exit(2)


def joust_file(knights: tuple[str, ...]) -> str:
    """Each knight is a side, and picks by hand unless the side is left to itself."""
    if len(knights) not in (0, 2):
        raise Refusal("name both knights, or neither")
    names = [json.dumps(name, ensure_ascii=False) for name in knights or ("Red knight", "Black knight")]
    sides = [
        f"[[side]]\nname = {name}\nparty = true\nmembers = [{{ name = {name}, {KNIGHT} }}]" for name in names
    ]
    return "\n".join(['title = "A joust"', 'scale = "joust"', *sides])


def fights_folder() -> Path:
    return user_data_path("firstblow", appauthor=False) / "fights"


def _saved_fight(request: Request) -> Path | None:
    if request.source is None:
        if not request.resume:
            raise Refusal("name a fight file or an example (`firstblow example` lists them), or use --resume")
        kept = filter(is_saved, fights_folder().glob("*.json"))
        path = max(kept, key=lambda each: each.stat().st_mtime_ns, default=None)
        if path is None:
            raise Refusal(f"there is no fight to resume in {fights_folder()}")
    elif is_saved(request.source):
        path = Path(request.source)
    elif request.resume:
        raise Refusal(
            f'"{request.source}" is not a saved fight; --resume by itself goes on with the last one'
        )
    else:
        return None
    if request.rules or request.options or request.seed is not None:
        raise Refusal(
            "a saved fight keeps its own rules and dice, so it takes no --rules, --option or --seed"
        )
    return path


def _begin(request: Request, auto: bool | list[str]) -> Bout:
    roster, remarks = open_source(request.source or "", request.rules, request.options)
    if at_keyboard() and auto is not True:
        remarks += suggestion_for(Roster(roster.blueprint, roster.pack))
    remark(remarks)
    return Bout.begin(roster, request.seed, auto)


def suggestion_for(roster: Roster) -> list[str]:
    """Only for a fight that names no scale of its own, and would suit another."""
    blueprint = roster.blueprint
    if blueprint.scale is not Scale.TACTICAL or blueprint.levies or blueprint.stages:
        return []
    found = suggest(roster)
    return [] if found.scale == Scale.TACTICAL else [f"{found.why}; type `scale {found.scale}` to play it so"]


def _new_path(bout: Bout) -> Path:
    title = "-".join(re.findall(r"\w+", bout.roster.blueprint.title.lower()))[:40]
    return fights_folder() / f"{title}-{datetime.now():%Y%m%d-%H%M%S-%f}.json"
