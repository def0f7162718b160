"""Templates. Everything is escaped, and a name that a template does not have is an error."""

from pathlib import Path

from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from firstblow.referee.table.windows import View
from firstblow.views.cast import listed, percent
from firstblow.views.chart import odds_chart

LIVE_PARTS = {"referee": "parts/referee.html", "player": "parts/player.html", "screen": "parts/screen.html"}

templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters.update(percent=percent, listed=listed, odds_chart=odds_chart)


def render(template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    return HTMLResponse(templates.get_template(template).render(values), status)


def live_part(view: View, notes: list[str]) -> HTMLResponse:
    """The part of a seat's page that follows the fight."""
    return render("parts/live.html", view=view, notes=notes, content=LIVE_PARTS[view.role])
