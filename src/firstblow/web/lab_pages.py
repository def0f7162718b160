"""The odds lab's page, its findings as HTML, and a house rule's sheet."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from firstblow.packs.documents import key_in
from firstblow.packs.loader import load_pack
from firstblow.referee.lab import cells, house_rules
from firstblow.referee.table.table import Missing
from firstblow.views.pack_tables import changed_tables
from firstblow.views.sheets import sheet
from firstblow.web import api_campaign, api_lab
from firstblow.web.guard import InRoom, Referee
from firstblow.web.pages import page, seated, usual_pack
from firstblow.web.rendering import render
from firstblow.web.room import Room

Tool = Literal["report", "compare", "sweep", "balance", "tables", "house-rules"]
router = APIRouter(include_in_schema=False)


@router.get("/lab")
async def lab_page(
    request: Request, room: InRoom, tool: Tool = "report", fight: str = "", foes: str = "", rules: str = ""
) -> Response:
    seated(request, room, "referee")
    base = load_pack(rules or usual_pack(room), room.table.folder) if tool == "house-rules" else None
    values = {
        "tool": tool,
        "chosen": {"fight": fight, "foes": foes, "rules": rules},
        "usual": usual_pack(room),
        "fights": [card for card in await api_campaign.list_fights(room) if card.state == "prepared"],
        "packs": await api_campaign.packs(room),
        "own": house_rules.own_packs(room.table.folder),
        "options": cells.option_cells(base) if base else [],
        "forms": cells.forms(base) if base else [],
    }
    return page(request, room, "referee", "lab/page.html", "The odds lab", **values)


@router.post("/part/lab/report")
async def report_part(request: Request, room: InRoom, _: Referee, study: api_lab.Precise) -> Response:
    return render("lab/report.html", found=await api_lab.lab_report(request, room, study))


@router.post("/part/lab/replay")
async def replay_part(room: InRoom, _: Referee, study: api_lab.Replay) -> Response:
    return render("lab/replay.html", lines=await api_lab.lab_replay(room, study), trial=study.trial)


@router.post("/part/lab/compare")
async def compare_part(request: Request, room: InRoom, _: Referee, study: api_lab.Compare) -> Response:
    return render("lab/compare.html", found=await api_lab.lab_compare(request, room, study))


@router.post("/part/lab/sweep")
async def sweep_part(request: Request, room: InRoom, _: Referee, study: api_lab.Vary) -> Response:
    return render("lab/sweep.html", found=await api_lab.lab_sweep(request, room, study), verdict="")


@router.post("/part/lab/balance")
async def balance_part(request: Request, room: InRoom, _: Referee, study: api_lab.Aim) -> Response:
    found = await api_lab.lab_balance(request, room, study)
    return render("lab/sweep.html", found=found.tried, verdict=found.verdict)


@router.post("/part/lab/tables")
async def tables_part(room: InRoom, _: Referee, wanted: api_lab.Tables) -> Response:
    return render("lab/tables.html", found=await api_lab.lab_tables(room, wanted))


@router.post("/part/lab/house-rules")
async def house_rules_part(request: Request, room: InRoom, _: Referee, study: api_lab.Changes) -> Response:
    return render("lab/changes.html", found=await api_lab.try_house_rules(request, room, study))


def _parent_of(room: Room, name: str) -> str:
    table = house_rules.own_packs(room.table.folder).get(name)
    if table is None:
        raise Missing("there is no such pack in the campaign's folder")
    return str(table[key_in(table, "parent")])


@router.get("/lab/packs/{name}")
async def pack_file(room: InRoom, _: Referee, name: str) -> Response:
    _parent_of(room, name)
    return FileResponse(room.table.folder / name, media_type="application/toml", filename=name)


@router.get("/lab/packs/{name}/sheet")
async def pack_sheet(room: InRoom, _: Referee, name: str) -> Response:
    parent, pack = (load_pack(each, room.table.folder) for each in (_parent_of(room, name), name))
    changes = sheet("Changes", ["What", "Was", "Is"], cells.changed_cells(pack, parent))
    return render("lab/sheet.html", pack=pack, parent=parent, tables=[changes, *changed_tables(pack, parent)])
