"""The Lab page, and the findings of each of its tools."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from firstblow.errors import plain
from firstblow.packs.loader import load_pack
from firstblow.packs.pack import singulars
from firstblow.referee.lab import cells
from firstblow.referee.table import fights, rulebooks
from firstblow.web.api import lab
from firstblow.web.bench import Work
from firstblow.web.guard import REFEREE_ONLY, InRoom
from firstblow.web.pages.frame import RefereesFrame
from firstblow.web.rendering import render

Tool = Literal["report", "compare", "sweep", "balance", "tables", "house-rules"]
router = APIRouter(dependencies=REFEREE_ONLY)


@router.get("/lab")
async def lab_page(
    frame: RefereesFrame,
    room: InRoom,
    tool: Tool = "report",
    fight: str = "",
    foes: str = "",
    rules: str = "",
) -> Response:
    usual = rulebooks.usual(room.table)
    base = load_pack(rules or usual, room.table.folder) if tool == "house-rules" else None
    return frame.show(
        "lab",
        "The odds lab",
        tool=tool,
        chosen={"fight": fight, "foes": foes, "rules": rules},
        usual=usual,
        fights=[card for card in fights.listings(room.table) if card.state == "prepared"],
        packs=rulebooks.at_hand(room.table.folder),
        options=cells.option_cells(base) if base else [],
        tables=cells.forms(base) if base else [],
    )


@router.post("/part/lab/report")
async def report(request: Request, room: InRoom, study: lab.PreciseStudy) -> Response:
    return render(
        "lab/report.html", found=await lab.report(request, room, study), foes=study.foes, rules=study.rules
    )


@router.post("/part/lab/replay")
async def replay(room: InRoom, study: lab.Replay) -> Response:
    return render("dialogs/replay.html", lines=await lab.replay(room, study), trial=study.trial)


@router.post("/part/lab/compare")
async def compare(request: Request, room: InRoom, study: lab.Comparing) -> Response:
    return render("lab/compare.html", found=await lab.compare(request, room, study))


@router.post("/part/lab/sweep")
async def sweep(request: Request, room: InRoom, study: lab.Sweeping) -> Response:
    return render("lab/sweep.html", found=await lab.sweep(request, room, study), verdict="")


@router.post("/part/lab/balance")
async def balance(request: Request, room: InRoom, study: lab.Balancing) -> Response:
    found = await lab.balance(request, room, study)
    kind = study.foes.lstrip("0123456789").strip()
    is_a_name = found.count and plain(found.who) in singulars(plain(kind))
    foes = (
        f"{found.count} {found.who}" if is_a_name else ""
    )  # of a mixed band, the referee types the number in
    return render("lab/sweep.html", found=found.tried, verdict=found.verdict, foes=foes, rules=study.rules)


@router.post("/part/lab/tables")
async def tables(room: InRoom, wanted: lab.Tables) -> Response:
    return render("lab/tables.html", found=await lab.tables(room, wanted))


@router.get("/part/lab/progress")
async def progress(room: InRoom) -> Work:
    return room.bench.work


@router.post("/part/lab/stop", status_code=204)
async def stop(room: InRoom) -> None:
    """The work that is running answers at once, with what it has."""
    room.bench.work.stopping = True
