"""What a stat block says that its creature is worth."""

import re

from firstblow.importers.adapting.draft import Member
from firstblow.importers.statblock.block import StatBlock

PRINTED = re.compile(
    r"(?:XP|XPV|EXP|XP Value|Experience):? ?(\d{1,3}(?:,\d{3})+|\d{1,7})(?![\d,/])", re.IGNORECASE
)
EARNED = "Experience earned"  # a character's own, where a monster's XP is what it is worth
STARRED = re.compile(r"HD [^*]{1,20}(\*{1,4})[^*]{0,20}")


def experience_in(notes: str) -> int:
    """What a character's sheet says that it has."""
    printed = (PRINTED.match(each.replace(EARNED, "XP")) for each in notes.split("; "))
    return next((int(found[1].replace(",", "")) for found in printed if found), 0)


def give_experience(block: StatBlock, member: Member) -> None:
    """Its printed figure; or with none, the asterisks that mark its special abilities."""
    clauses = block.notes.split("; ")
    printed = [int(found[1].replace(",", "")) for each in clauses if (found := PRINTED.match(each))]
    stars = [found[1] for each in clauses if (found := STARRED.match(each))]
    if printed and printed[0]:
        member.keys["xp"] = printed[0]
    elif stars and "hd" in member.keys:
        member.keys["hd"] = f"{member.keys['hd']}{stars[0]}"
