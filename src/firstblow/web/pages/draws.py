"""The Draw page: a pack's random tables, and its map."""

from fastapi import APIRouter, Response

from firstblow.packs.loader import load_pack
from firstblow.referee.drawing import dice_of
from firstblow.referee.mapping import map_of
from firstblow.referee.table import draws, rulebooks
from firstblow.views import wedges
from firstblow.web.guard import InRoom
from firstblow.web.pages.frame import RefereesFrame

LINES_READ, DRAWS_SHOWN = 48, 12
router = APIRouter()


@router.get("/draws")
async def draws_page(frame: RefereesFrame, room: InRoom, rules: str = "as-written") -> Response:
    pack = load_pack(rules, room.table.folder)
    return frame.show(
        "draws",
        "Random tables",
        rules=rules,
        packs=rulebooks.at_hand(room.table.folder),
        tables=[
            (name, dice_of(each).text * (len(each.rows) > 1), each.text)
            for name, each in pack.data.random_tables.items()
            if not each.inner
        ],
        annals=[each for each in room.table.campaign.latest_annals(LINES_READ) if each.rules][:DRAWS_SHOWN],
        map=pack.data.map and map_of(pack, draws.map_seed(room.table)),
        hunts=pack.data.map and pack.data.map.hunts,
        wedges=wedges,
    )
