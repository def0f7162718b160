"""A stat block's figures, other than its attacks, as a DCC pack takes them."""

import re

from firstblow.dice import parse_damage
from firstblow.errors import Refusal
from firstblow.importers.adapting.draft import Member
from firstblow.importers.statblock.block import StatBlock
from firstblow.importers.statblock.movement import DCC_FEET_PER_INCH
from firstblow.packs.schema.fields import FEET_PER_INCH

THREATS = range(2, 31)
PART_OF_A_DIE = re.compile(r"1/(\d)d(\d+)")
ONE_DIE = re.compile(r"\b1(?=d)")


def give_dcc_figures(block: StatBlock, member: Member) -> None:
    """Hit dice, initiative, action dice, crit, saves, speeds and alignment."""
    member.remarks += block.dcc_remarks
    _hit_dice(block, member)
    _crit(block, member)
    figures = {
        "initiative": block.initiative,
        "actions": block.actions and ONE_DIE.sub("", block.actions),
        "saves": dict(block.save_bonuses) or None,
        "move": _speed(block, "walk"),
        "fly": _speed(block, "fly"),
        "alignment": block.alignment,
    }
    member.keys |= {key: value for key, value in figures.items() if value is not None}
    if block.saves or block.saves_as:
        member.remarks.append("its saving throws are not DCC's, and are not used")


def _speed(block: StatBlock, way: str) -> int | None:
    """In tens of feet a round. An old-school move is scaled so that a man's 12" is a man's 30'."""
    feet = block.speeds.get(way)
    if not feet:
        return feet
    scaled = feet if block.dialect != "old-school" else feet / FEET_PER_INCH * DCC_FEET_PER_INCH
    return max(1, int(scaled / FEET_PER_INCH + 0.5))


def _hit_dice(block: StatBlock, member: Member) -> None:
    if block.hd is None:
        if block.level is not None and "class" not in member.keys:
            member.keys["hd"] = str(max(1, block.level))
        return
    member.keys["hd"] = "1/2" if 0 < block.hd < 1 else str(int(block.hd))
    give_hp_dice(block, member)


def give_hp_dice(block: StatBlock, member: Member) -> None:
    dice = _dice(block.hp_dice, block.hd or 0, block.hd_bonus)
    try:
        member.keys["hp_dice"] = parse_damage(dice).text
    except Refusal:
        member.remarks.append(f"hit dice of {dice} cannot be rolled, and are not used")


def _dice(printed: str | None, hd: float, bonus: int) -> str:
    """Half a d4 is a d2. Dice of no printed size are d8s."""
    if printed is None:
        return "1d4" if hd < 1 else f"{int(hd)}d8" + (f"{bonus:+}" if bonus else "")
    if part := PART_OF_A_DIE.fullmatch(printed):
        sides = int(part[2]) // int(part[1])
        return f"1d{sides}" if sides > 1 else "1"
    return printed


def _crit(block: StatBlock, member: Member) -> None:
    if block.crit is None:
        return
    member.keys["crit"] = f"{ONE_DIE.sub('', block.crit.die)}/{block.crit.table}"
    if block.crit.threat in THREATS:
        member.keys["threat"] = block.crit.threat
    elif block.crit.threat is not None:
        member.remarks.append(f"a threat of {block.crit.threat} is not from 2 to 30, and is not used")
