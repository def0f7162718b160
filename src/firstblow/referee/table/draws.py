"""Draws that the campaign remembers."""

import json
from collections.abc import Sequence

from firstblow.dice import Stream
from firstblow.packs.loader import load_pack
from firstblow.referee.drawing import Draw, Drawn, draw
from firstblow.referee.mapping import FIRST_MAP
from firstblow.referee.table.table import Table
from firstblow.store.records import Annal, new_id


def _drawn(table: Table, rules: str) -> Drawn:
    drawn: Drawn = json.loads(table.campaign.setting(f"drawn from {rules}") or "{}")
    return drawn


def map_seed(table: Table) -> int:
    return int(table.campaign.setting("map") or FIRST_MAP)


def keep_map(table: Table, seed: int) -> None:
    with table.change():
        table.campaign.set("map", str(seed))


def draw_for(table: Table, rules: str, name: str, stream: Stream, dice: Sequence[int], unseen: bool) -> Draw:
    """Only a draw that skips what has come up adds to what has."""
    with table.change():
        pack = load_pack(rules, table.folder)
        drawn = _drawn(table, pack.name) if unseen else None
        found = draw(pack, name, stream, dice, drawn, map_seed(table))
        if drawn is not None:
            table.campaign.set(f"drawn from {pack.name}", json.dumps(drawn))
        table.campaign.put(Annal(new_id(), f"{found.text} ({'; '.join(found.working)})", found.foes, rules))
    return found


def forget_draws(table: Table, rules: str) -> None:
    with table.change():
        table.campaign.set(f"drawn from {load_pack(rules, table.folder).name}", "{}")
