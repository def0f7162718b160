"""Templates. Everything is escaped, and a name that a template does not have is an error."""

import re
from pathlib import Path
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from firstblow.errors import capitalised
from firstblow.prep.profile import points_in_words, profile_heading, profile_lines, skill_in_words
from firstblow.views.charts import delve as delve_charts
from firstblow.views.charts import lab as lab_charts
from firstblow.views.charts.battlefield import field_map
from firstblow.views.charts.live_odds import odds_chart
from firstblow.views.roster import ac_in_words, with_time_left
from firstblow.views.sheets import bestiary, delve, exports, lab
from firstblow.views.text.wording import listed, percent
from firstblow.web import assets
from firstblow.web.figure_groups import (
    briefly,
    by_kind,
    figures_in,
    like_chances,
    like_orders,
    lucky,
    number_of,
)
from firstblow.web.roster_cache import RosterCache

templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters.update(
    percent=percent, listed=listed, odds_chart=odds_chart, figures=figures_in, lucky=lucky
)
templates.filters.update(number_of=number_of, by_kind=by_kind, briefly=briefly, like_orders=like_orders)
templates.filters.update(
    profile_heading=profile_heading,
    profile_lines=profile_lines,
    points_in_words=points_in_words,
    skill_in_words=skill_in_words,
)
templates.filters.update(field_map=field_map, hit_dice=bestiary.hit_dice, attacks=bestiary.attacks)
templates.filters.update(like_chances=like_chances)
templates.filters.update(
    ac_in_words=ac_in_words, with_time_left=with_time_left, sentence=capitalised, thousands="{:,}".format
)
templates.globals.update(lab=lab, plots=lab_charts, as_csv=exports.as_csv, static=assets.PREFIX)
templates.globals.update(delves=delve, delve_plots=delve_charts)
templates.globals.update(forms=templates.get_template("parts/forms.html").module)
rosters = RosterCache(templates)
templates.filters.update(for_players=rosters.for_players, drawn=rosters.crowd)


def render(template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    return HTMLResponse(templates.get_template(template).render(values), status)


def is_for_a_page(request: Request) -> bool:
    """A page's script wants its live part, and so needs no second request to show what a command did."""
    return "x-part" in request.headers


def download(text: str, name: str, media_type: str) -> Response:
    safe = quote(name, safe="")
    named = f'filename="{name}"' if safe == name else f"filename*=utf-8''{safe}"
    return Response(text, headers={"Content-Disposition": f"attachment; {named}"}, media_type=media_type)


def file_stem(title: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", title.lower()))[:60]
