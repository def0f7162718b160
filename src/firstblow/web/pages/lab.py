"""The Lab page, and the findings of each of its tools."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from firstblow.campaign.fights import catalogue
from firstblow.errors import plain
from firstblow.lab import house_rule_fields
from firstblow.packs.pack import singulars
from firstblow.views.pack_tables.new_entries import new_entries
from firstblow.web.api import lab
from firstblow.web.auth import REFEREE_ONLY, InApp
from firstblow.web.lab_runner import Work
from firstblow.web.pages.frame import RefereesFrame
from firstblow.web.rendering import render

Tool = Literal["report", "compare", "sweep", "balance", "tables", "house-rules"]
router = APIRouter(dependencies=REFEREE_ONLY)


@router.get("/lab")
async def lab_page(
    frame: RefereesFrame,
    app: InApp,
    tool: Tool = "report",
    fight: str = "",
    foes: str = "",
    rules: str = "",
) -> Response:
    usual = app.campaign.game
    base = app.campaign.pack(rules or usual) if tool == "house-rules" else None
    return frame.show(
        "lab",
        "The odds lab",
        tool=tool,
        chosen={"fight": fight, "foes": foes, "rules": rules or (usual if base else "")},
        usual=usual,
        fights=[card for card in catalogue.listings(app.campaign) if card.state == "prepared"],
        packs=app.campaign.packs.at_hand(),
        options=house_rule_fields.option_cells(base) if base else [],
        tables=house_rule_fields.forms(base) if base else [],
        added=new_entries(base, app.campaign.pack(app.campaign.packs.built_on(rules or usual)))
        if base
        else [],
    )


@router.post("/part/lab/report")
async def report(request: Request, app: InApp, study: lab.PreciseStudy) -> Response:
    return render(
        "lab/report.html", found=await lab.report(request, app, study), foes=study.foes, rules=study.rules
    )


@router.post("/part/lab/replay")
async def replay(app: InApp, study: lab.Replay) -> Response:
    return render("dialogs/replay.html", lines=await lab.replay(app, study), trial=study.trial)


@router.post("/part/lab/compare")
async def compare(request: Request, app: InApp, study: lab.Comparing) -> Response:
    return render("lab/compare.html", found=await lab.compare(request, app, study))


@router.post("/part/lab/sweep")
async def sweep(request: Request, app: InApp, study: lab.Sweeping) -> Response:
    return render("lab/sweep.html", found=await lab.sweep(request, app, study), verdict="")


@router.post("/part/lab/balance")
async def balance(request: Request, app: InApp, study: lab.Balancing) -> Response:
    found = await lab.balance(request, app, study)
    kind = study.foes.lstrip("0123456789").strip()
    is_a_name = found.count and plain(found.who) in singulars(plain(kind))
    # Of a mixed band, the referee types the number in.
    foes = f"{found.count} {found.who}" if is_a_name else ""
    return render("lab/sweep.html", found=found.tried, verdict=found.verdict, foes=foes, rules=study.rules)


@router.post("/part/lab/tables")
async def tables(app: InApp, wanted: lab.Tables) -> Response:
    return render("lab/tables.html", found=await lab.tables(app, wanted))


@router.get("/part/lab/progress")
async def progress(app: InApp) -> Work:
    return app.lab_runner.work


@router.post("/part/lab/stop", status_code=204)
async def stop(app: InApp) -> None:
    """The work that is running answers at once, with what it has."""
    app.lab_runner.work.stopping = True
