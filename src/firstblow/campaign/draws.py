"""Draws that the campaign remembers."""

import json
from collections.abc import Sequence

from firstblow.campaign.campaign import OpenCampaign
from firstblow.dice import Stream
from firstblow.prep.random_tables import Draw, Drawn, draw
from firstblow.prep.region_map import FIRST_MAP
from firstblow.store.records import Annal, new_id


def _drawn(campaign: OpenCampaign, rules: str) -> Drawn:
    drawn: Drawn = json.loads(campaign.rows.setting(f"drawn from {rules}") or "{}")
    return drawn


def map_seed(campaign: OpenCampaign) -> int:
    return int(campaign.rows.setting("map") or FIRST_MAP)


def keep_map(campaign: OpenCampaign, seed: int) -> None:
    with campaign.change():
        campaign.rows.set("map", str(seed))


def draw_for(
    campaign: OpenCampaign, rules: str | None, name: str, stream: Stream, dice: Sequence[int], unseen: bool
) -> Draw:
    """Only a draw that skips what has come up adds to what has."""
    with campaign.change():
        pack = campaign.pack(rules)
        drawn = _drawn(campaign, pack.name) if unseen else None
        found = draw(pack, name, stream, dice, drawn, map_seed(campaign))
        if drawn is not None:
            campaign.rows.set(f"drawn from {pack.name}", json.dumps(drawn))
        campaign.rows.put(
            Annal(new_id(), f"{found.text} ({'; '.join(found.working)})", found.foes, rules or campaign.game)
        )
    return found


def forget_draws(campaign: OpenCampaign, rules: str | None) -> None:
    with campaign.change():
        campaign.rows.set(f"drawn from {campaign.pack(rules).name}", "{}")
