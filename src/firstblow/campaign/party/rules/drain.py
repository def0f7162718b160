"""The experience that goes with drained levels."""

from firstblow.campaign.party.outcome import Outcome
from firstblow.packs.pack import Pack
from firstblow.prep.class_rules import class_of, xp_for
from firstblow.store.party_changes import Gain
from firstblow.store.records import Character


def drain(pack: Pack, character: Character, levels: int, halfway: bool) -> Outcome:
    """It falls to the start of the lower level, or with `halfway` to its middle."""
    if pack.find("classes", character.member["class"]) is None:
        return Outcome()
    kind, level = class_of(pack, character.member), max(1, character.level - levels)
    start = xp_for(pack, kind, level) or 0
    left = (start + (xp_for(pack, kind, level + 1) or start)) // 2 if halfway else start
    return Outcome([Gain(character.id, xp=min(0, left - character.xp))])
