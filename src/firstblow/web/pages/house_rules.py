"""House rules on the Lab page: trying them, keeping them as a pack, and that pack's sheet."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from firstblow.campaign import house_packs
from firstblow.campaign.packs import text_of
from firstblow.lab import compare, house_rule_fields, house_rules, rule_tables
from firstblow.lab.house_additions import Addition
from firstblow.packs.resolve.saves import saves_offered
from firstblow.play.requests import Name
from firstblow.play.trials import Progress
from firstblow.views.pack_tables import changed_tables
from firstblow.views.sheet import sheet
from firstblow.web.api.bodies import Body
from firstblow.web.api.lab import Study
from firstblow.web.auth import REFEREE_ONLY, InApp
from firstblow.web.rendering import download, render

router = APIRouter(dependencies=REFEREE_ONLY)


class Trying(Study):
    rules: str
    changes: dict[str, str]  # text by cell, as {"options.damage": "1d8"}


class Keeping(Body):
    title: Name
    rules: str
    changes: dict[str, str]
    addition: Addition | None = None


@router.post("/part/lab/house-rules")
async def before_and_after(request: Request, app: InApp, study: Trying) -> Response:
    base = app.campaign.pack(study.rules)
    subject = await study.subject(app) if study.fight or study.foes.strip() else None

    def weigh(progress: Progress) -> dict[str, object]:
        house = house_rules.house_rules(base, study.changes, "house rules")
        packs, comparison = [base, house.pack], None
        if subject is not None and house.changed:
            free = subject.without_options(house.changes.get("options", {}))
            comparison = compare.compare_fights(free, {"rules": packs}, study.method(), progress)
        return {"changed": house.changed, "grids": rule_tables.changed(packs), "comparison": comparison}

    return render("lab/changes.html", **await app.lab_runner.run(request, weigh))


@router.post("/part/lab/packs")
async def keep(app: InApp, pack: Keeping) -> dict[str, str]:
    return {"rules": house_packs.save(app.campaign, pack.rules, pack.changes, pack.title, pack.addition)}


@router.get("/part/lab/addition")
async def addition_form(app: InApp, what: Literal["spell", "item", "creature"], rules: str) -> Response:
    pack = app.campaign.pack(rules)
    return render(
        "dialogs/addition.html",
        what=what,
        pack=pack.data,
        creatures=pack.listed("creatures"),
        lists=sorted({each.spell_list for each in pack.data.classes.values() if each.spell_list}),
        saves=["fort", "ref", "will"] if pack.options.saves == "dcc" else saves_offered(pack),
    )


@router.get("/lab/packs/{name}")
async def pack_file(app: InApp, name: str) -> Response:
    own = app.campaign.packs.source(house_packs.own_pack(app.campaign, name).name)
    return download(text_of(own), own.id, "application/toml")


@router.get("/lab/packs/{name}/sheet")
async def pack_sheet(app: InApp, name: str) -> Response:
    own = house_packs.own_pack(app.campaign, name)
    pack, parent = app.campaign.pack(own.name), app.campaign.pack(own.parent)
    changes = sheet("Changes", ["What", "Was", "Is"], house_rule_fields.changed_cells(pack, parent))
    return render(
        "paper/house_rules.html", pack=pack, parent=parent, tables=[changes, *changed_tables(pack, parent)]
    )
