"""A module's table of wandering monsters: its numbered rows, its dice, and how often it is used."""

import re
from dataclasses import replace
from itertools import pairwise

from firstblow.importers.modules.keys import WANDERING, Section
from firstblow.importers.modules.mentions import sentences_of
from firstblow.importers.statblock.text import pattern

ROW = re.compile(r"\|? ?(\d{1,3})(?: ?[-–—] ?(\d{1,3}))?(?:[.:)](?!\d)|\s|\|)[\s|]{0,40}(?=\S)")
A_TITLE = pattern(r"[^.]{0,40}\b(?:wandering|encounters?)\b[^.]{0,40}")
OF_MEETING = pattern(r"\b(?:wander|encounter)")
CLAUSE_END = re.compile(r"(?<=[:;,.]) (?=\d)")
LOWEST_ROLL = 3  # with which a table may begin, as one for 3d6 does
DICE = pattern(r"\b(\d?)d(\d{1,3}|%)(?!\w)")
CHANCE = pattern(
    r"\b(?:1(?: ?[-–] ?| or ))?(?P<times>[1-9])(?:[- ]in[- ](?:1?d)?| on (?:an? )?1?d)(?P<sides>[1-9]\d?)\b"
    r"|\b(?P<percent>\d{1,2}) ?%"
)


def is_wandering(section: Section) -> bool:
    return not section.key and bool(WANDERING.match(section.name))


def in_rows(sections: list[Section]) -> list[Section]:
    """Each row of a table becomes a section. A second table is numbered on from the first."""
    cut, highest = [], 0
    for section in sections:
        may_wander = is_wandering(section) or (not section.key and A_TITLE.fullmatch(section.name))
        lines, rows = _table(section.text) if may_wander else ([], [])
        section = replace(section, name="Wandering monsters") if rows else section
        cut.append(replace(section, text="\n".join(lines[: rows[0][0]])) if rows else section)
        offset = highest + 1 - rows[0][1].start if highest and rows else 0
        for (at, rolls), end in zip(rows, [*[at for at, _ in rows[1:]], len(lines)], strict=False):
            text = "\n".join([ROW.sub("", lines[at], 1), *lines[at + 1 : end]]).strip("| \n")
            lowest, highest = rolls[0] + offset, rolls[-1] + offset
            roll = str(lowest) if lowest == highest else f"{lowest}-{highest}"
            cut.append(replace(section, text=text, roll=roll))
    return cut


def _table(text: str) -> tuple[list[str], list[tuple[int, range]]]:
    """Its lines and its rows. Rows may run on in a sentence, if a range shows that their numbers are not counts."""
    lines, clauses = text.split("\n"), CLAUSE_END.split(text.replace("\n", " "))
    if rows := _rows(lines):
        return lines, rows
    rows = _rows(clauses)
    return clauses, rows if any(len(rolls) > 1 for _, rolls in rows) else []


def _rows(lines: list[str]) -> list[tuple[int, range]]:
    """Each takes up where the last left off, which tells its number from a count."""
    rows: list[tuple[int, range]] = []
    for at, line in enumerate(lines):
        if (found := ROW.match(line)) and not CHANCE.match(line):
            rolls = range(int(found[1]) or 100, (int(found[2] or found[1]) or 100) + 1)
            if rolls and (rolls.start == rows[-1][1].stop if rows else rolls.start <= LOWEST_ROLL):
                rows.append((at, rolls))
    return rows if len(rows) > 1 else []


def dice_of(sections: list[Section]) -> str:
    """Those that it names, if they fit its rows; or else those that give just such a range."""
    rolls = [int(number) for each in sections if each.roll for number in each.roll.split("-")]
    if not rolls:
        return ""
    lowest, highest = rolls[0], rolls[-1]
    named = [
        (int(count or 1), int(sides.replace("%", "100"))) for count, sides in DICE.findall(_heads(sections))
    ]
    fits = [(count, sides) for count, sides in named if count == lowest and count * sides == highest]
    count, sides = fits[0] if fits else (lowest, highest // lowest) if highest % lowest == 0 else (1, highest)
    return f"{count}d{sides}"


def chance_of(sections: list[Section], haunts: list[Section], notes: list[str]) -> int:
    """In 6. `haunts` are other sections in which wandering monsters are printed."""
    told = [each for section in haunts for each in sentences_of(section.text) if OF_MEETING.search(each)]
    found = CHANCE.search(" ".join([_heads(sections), *told]))
    if found is None:
        return 1
    times, sides = (
        (int(found["percent"]), 100) if found["percent"] else (int(found["times"]), int(found["sides"]))
    )
    chance = max(1, min(6, round(6 * times / sides)))
    if chance * sides != 6 * times:
        notes.append(f'wandering monsters: "{found[0]}" is taken as {chance} in 6')
    return chance


def count_of_tables(sections: list[Section]) -> int:
    return sum(bool(row.roll) and not head.roll for head, row in pairwise(sections))


def _heads(sections: list[Section]) -> str:
    return " ".join(each.text for each in sections if is_wandering(each) and not each.roll)
