"""What the guild's record hears of the fights that hunts lead to."""

from dataclasses import replace

from firstblow.engine.tactics.taking_alive import quarry_of
from firstblow.model.enums import Status
from firstblow.model.fight import Fight
from firstblow.store.campaign_rows import CampaignRows
from firstblow.store.hunt_records import Fate, keep_hunts, kept_hunts


def fate_of(fight: Fight) -> Fate:
    if fight.ending is None:
        return "under way"
    quarry = {each.status for each in quarry_of(fight)}
    if fight.winner is not fight.party():
        return "slain" if quarry == {Status.DEAD} else "failed"
    if quarry & {Status.HELPLESS, Status.SURRENDERED}:
        return "taken alive"
    return "slain" if quarry <= {Status.DEAD, Status.DYING} else "driven off"


def record_fate(rows: CampaignRows, id: str, fate: Fate) -> None:
    """After any change to its fight, an undo included."""
    hunts = kept_hunts(rows)
    if any(each.id == id and each.fate != fate for each in hunts):
        keep_hunts(rows, [replace(each, fate=fate) if each.id == id else each for each in hunts])
