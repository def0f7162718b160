"""House rules on the Lab page: trying them, keeping them as a pack, and that pack's sheet."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from firstblow.packs.loader import load_pack
from firstblow.referee.lab import cells, comparing, grids, house_rules
from firstblow.referee.table import rulebooks
from firstblow.referee.trials import Progress
from firstblow.views.pack_tables import changed_tables
from firstblow.views.sheets import sheet
from firstblow.web.api.bodies import Body, Name
from firstblow.web.api.lab import Study
from firstblow.web.guard import REFEREE_ONLY, InRoom
from firstblow.web.rendering import render

router = APIRouter(dependencies=REFEREE_ONLY)


class Trying(Study):
    rules: str
    changes: dict[str, str]  # text by cell, as {"options.damage": "1d8"}


class Keeping(Body):
    title: Name
    rules: str
    changes: dict[str, str]


@router.post("/part/lab/house-rules")
async def before_and_after(request: Request, room: InRoom, study: Trying) -> Response:
    base = load_pack(study.rules, room.table.folder)
    subject = study.subject(room) if study.fight or study.foes.strip() else None

    def weigh(progress: Progress) -> dict[str, object]:
        house = house_rules.house_rules(base, study.changes, "house rules")
        packs, comparison = [base, house.pack], None
        if subject is not None and house.changed:
            free = subject.without_options(house.changes.get("options", {}))
            comparison = comparing.compare(free, {"rules": packs}, study.method(), progress)
        return {"changed": house.changed, "grids": grids.changed(packs), "comparison": comparison}

    return render("lab/changes.html", **await room.bench.run(request, weigh))


@router.post("/part/lab/packs")
async def keep(room: InRoom, pack: Keeping) -> dict[str, str]:
    return {"rules": house_rules.save(room.table.folder, pack.rules, pack.changes, pack.title)}


@router.get("/lab/packs/{name}")
async def pack_file(room: InRoom, name: str) -> Response:
    own = rulebooks.own(room.table.folder, name)
    return FileResponse(room.table.folder / own.name, media_type="application/toml", filename=own.name)


@router.get("/lab/packs/{name}/sheet")
async def pack_sheet(room: InRoom, name: str) -> Response:
    folder = room.table.folder
    parent, pack = load_pack(rulebooks.own(folder, name).parent, folder), load_pack(name, folder)
    changes = sheet("Changes", ["What", "Was", "Is"], cells.changed_cells(pack, parent))
    return render(
        "paper/house_rules.html", pack=pack, parent=parent, tables=[changes, *changed_tables(pack, parent)]
    )
