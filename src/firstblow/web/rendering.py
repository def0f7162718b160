"""Templates. Everything is escaped, and a name that a template does not have is an error."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from firstblow.referee.rolling_up import profile_lines
from firstblow.referee.table.windows import View
from firstblow.views import bestiary, exports, lab_sheets, plots
from firstblow.views.cast import listed, percent
from firstblow.views.chart import odds_chart
from firstblow.views.field_map import field_map
from firstblow.views.scene import FigureView, OrderView, Scene
from firstblow.web.rosters import Rosters

LIVE_PARTS = {"referee": "parts/referee.html", "player": "parts/player.html", "screen": "parts/screen.html"}


def number_of(name: str) -> str:
    """The 4 of "Goblin 4", or nothing."""
    kind, _, number = name.rpartition(" ")
    return number if kind and number.isascii() and number.isdigit() and number[0] != "0" else ""


def by_kind(names: Iterable[str]) -> list[tuple[str, list[str]]]:
    """Numbered names under the name that they share. Any other stands alone."""
    kinds: dict[tuple[str, bool], list[str]] = {}
    for name in dict.fromkeys(names):
        number = number_of(name)
        kinds.setdefault((name.removesuffix(f" {number}"), bool(number)), []).append(name)
    return [(kind, alike) for (kind, _), alike in kinds.items()]


def briefly(names: Iterable[str]) -> str:
    """As in "Goblin 1–3, 10, Ogre"."""
    return ", ".join(
        f"{kind} {_runs(sorted(int(number_of(name)) for name in alike))}" if len(alike) > 1 else alike[0]
        for kind, alike in by_kind(names)
    )


def _runs(numbers: list[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def figures_in(scene: Scene) -> list[FigureView]:
    return [each for side in scene.sides for crowd in side.crowds for each in crowd.figures]


def like_orders(orders: Iterable[OrderView]) -> list[list[OrderView]]:
    """Like figures that are doing the same thing share a line."""
    lines: dict[tuple[str, str, bool], list[OrderView]] = {}
    for order in orders:
        lines.setdefault((order.crowd, order.text, order.ready), []).append(order)
    return list(lines.values())


templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters.update(percent=percent, listed=listed, odds_chart=odds_chart, figures=figures_in)
templates.filters.update(number_of=number_of, by_kind=by_kind, briefly=briefly, like_orders=like_orders)
templates.filters.update(profile_lines=profile_lines)
templates.filters.update(field_map=field_map, hit_dice=bestiary.hit_dice, attacks=bestiary.attacks)
templates.globals.update(lab=lab_sheets, plots=plots, as_csv=exports.as_csv)
rosters = Rosters(templates)
templates.filters.update(players_roster=rosters.for_players, drawn=rosters.crowd)


def render(template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    return HTMLResponse(templates.get_template(template).render(values), status)


def live_part(view: View, notes: list[str]) -> HTMLResponse:
    """The part of a seat's page that follows the fight."""
    return render("parts/live.html", view=view, notes=notes, content=LIVE_PARTS[view.role])
