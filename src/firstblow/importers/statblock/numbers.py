"""Readers of the fields that are figures. Each fills in the draft and returns the text it left over."""

import re
from fractions import Fraction

from firstblow.errors import Refusal
from firstblow.importers.statblock.block import AVERAGE_DIE, MOST_HP, THAC0_AT_NO_BONUS, WORST_DESCENDING_AC
from firstblow.importers.statblock.draft import Draft
from firstblow.importers.statblock.labels import FIVE_SAVES
from firstblow.importers.statblock.ranks import RANK, Rank, read_rank
from firstblow.importers.statblock.rolls import ROLL
from firstblow.importers.statblock.text import pattern, quote
from firstblow.packs.resolve.saves import SAVE_KINDS

BOTH_SCALES_SUM = (19, 20)  # 19 in Old-School Essentials and Swords & Wizardry, 20 in OSRIC
HALF_DIE_HP = 4

_SIGNED = r"([-+]? ?\d{1,2})(?!\d|\.\d|d\d)"
SIGNED = pattern(_SIGNED)
AC = pattern(rf"(\[)?{_SIGNED}\]?(?: ?([\[(/]) ?(?:aac )?{_SIGNED}[\])]?)?")
ALTERNATIVE = pattern(r" ?(?:[/(\[-]|or |to |, (?=\d+(?:,| or))) ?-?\d+(?!\d| ?hp|d\d{1,2} ?hp|/2 [a-z])")
HP_FOR_HD = pattern(rf"({ROLL}|\d{{1,5}}) ?(?:hps?|hit points?)\b")
PART = r"(?:1/(?:10|[2-9])|2/3|3/4)(?![\d+]|\*{0,3}/)"  # of a die, where "4/5" and "1/2/3" are variants
FRACTION = pattern(rf"(?:(\d) )?(?:({PART})|0?(\.\d{{1,3}})(?!\d)|< ?1)(?: ?d\d+)?(\*{{0,4}})")
HD = pattern(
    r"(?:(\d{1,3})(?!\d|\.\d)|(?=d))(d\d{1,2})?(\*{0,4})"
    r"(?: ?([-+]) ?(\d{1,3})(?!\d)(?:([-d])(\d{1,2}))?(?: ?hp\b)?)?(\*{0,4})"
)
SIZED_DICE = pattern(r"(?:1/[248]|\d*)d\d+(?:[-+]\d+)?")
OTHER_DICE = pattern(r"(?:, \d+d\d+(?:\+\d+)?){0,9},? or \d+d\d+(?:\+\d+)?")
_ONE_HP = r"(?:\d{1,2} ?x ?)?\d{1,6}(?![\d'\"%]|[-d]\d|\.\d)"
_MORE_HP = rf"(?:(?:,? and |, ?| ?[/&] ?| ){_ONE_HP}(?! ?(?!each|ea\b|and |hps?\)|resp)[a-z]))*+"
HP = pattern(rf"{_ONE_HP}{_MORE_HP}(?: ?(?:each|ea|apiece)\b)?")
HP_ASIDE = pattern(r" ?\((?:hp:? ?([\d, /]{1,200})|([\d, /]{1,200})hps?)(?: each)?\)")
HP_TIMES = pattern(r"(?:(\d+) ?x ?)?(\d+)")
HP_ROLL = pattern(ROLL)
MORALE = pattern(r"(\d{1,2})(?![\d%])")
THAC0 = pattern(rf"{_SIGNED}(?: ?\[[-+]?\d{{1,2}}\])?")
SAVES = pattern(rf"{FIVE_SAVES}(?: ?\((?:(\d{{1,2}})|({RANK}))\))?")
SAVES_AS = pattern(rf"(?:as:? (?:an? )?)?({RANK})")
LISTED_SAVES = pattern("[/,] ?".join([r"(\d{1,2})"] * 5))
ONE_SAVE = pattern(r"\d{1,2}(?![\d/])")


def _signed(text: str) -> int:
    return int(text.replace(" ", ""))


def _match(shape: re.Pattern[str], text: str, what: str) -> re.Match[str]:
    found = shape.match(text)
    if found is None:
        raise Refusal(f"cannot read {quote(text)} as {what}")
    return found


def _rest(label: str, text: str, end: int, draft: Draft) -> str:
    if ALTERNATIVE.match(text, end):
        draft.remarks.append(f"{label} has more than one value; {text[:end].strip()} is used")
    return text[end:]


def read_ac(text: str, draft: Draft) -> str:
    """One armour class, or the same one on both scales."""
    found = _match(AC, text, "an armour class")
    ac = _signed(found[2])
    ascends = draft.dialect == "dcc" or (draft.ac_scale, draft.ac_basis) == ("ascending", "stated")
    draft.ac, draft.ac_scale = ac, "descending"
    if found[4] and (found[3] == "[" or ac + _signed(found[4]) in BOTH_SCALES_SUM):
        draft.ac_basis = "stated"
        draft.ac = ac if ac <= WORST_DESCENDING_AC else min(ac, _signed(found[4]))
        if ac + _signed(found[4]) not in BOTH_SCALES_SUM:
            draft.remarks.append(f"the two scales of AC {found[0]} disagree; {draft.ac} is used")
        return _rest("AC", text, found.end(), draft)
    if found[1] or ascends:
        draft.ac_scale, draft.ac_basis = "ascending", "stated"
    elif ac > WORST_DESCENDING_AC:
        draft.ac_scale = "ascending"
    elif ac > 0:
        draft.ac_basis = "bare"
    return _rest("AC", text, found.start(3) if found[3] else found.end(), draft)


def read_ascending_ac(text: str, draft: Draft) -> str:
    """An AAC, which gives way to a descending AC."""
    found = _match(SIGNED, text, "an armour class")
    if draft.ac != _signed(found[1]):
        draft.ac_basis = "stated"
    if draft.ac is None:
        draft.ac, draft.ac_scale = _signed(found[1]), "ascending"
    return text[found.end() :]


def read_hd(text: str, draft: Draft) -> str:
    """Hit dice, with any hit points in brackets after them."""
    if found := HP_FOR_HD.match(text):
        _hp_for_hd(found[1], draft)
    elif found := FRACTION.match(text):
        draft.hd = int(found[1] or 0) + float(Fraction(found[2] or found[3] or "1/2"))
        if found[2] and not found[2].startswith("1"):
            draft.remarks.append(f"HD {found[2]} is read as part of a die, and not as two variants")
    else:
        found = _match(HD, text, "hit dice")
        _whole_dice(found, draft)
    if SIZED_DICE.fullmatch(dice := found[0].replace(" ", "").lower()):
        draft.hp_dice = dice
    if "*" in found[0]:
        draft.notes.append(f"HD {found[0]} (stars mark special abilities)")
    if draft.hp_dice and (others := OTHER_DICE.match(text, found.end())):  # "8d8, 12d8, or 16d8"
        draft.remarks.append(f"HD has more than one value; {found[0]} is used")
        draft.notes.append(f"HD {text[: others.end()]}")
        return text[others.end() :]
    rest = _rest("HD", text, found.end(), draft)
    aside = HP_ASIDE.match(rest)
    if aside and not draft.hp and HP.fullmatch(points := (aside[1] or aside[2]).strip()):
        read_hp(points, draft)
        return rest[aside.end() :]
    return rest


def _whole_dice(found: re.Match[str], draft: Draft) -> None:
    dice, plus = int(found[1] or 1), int(found[5] or 0)
    draft.hd, draft.hd_bonus = dice, -plus if found[4] == "-" else plus
    if found[7]:
        most = int(found[7]) * (plus if found[6] != "-" else 1)
        draft.hd_bonus = min((plus + most) // 2, 999) * (-1 if found[4] == "-" else 1)
        draft.remarks.append(f"HD {found[0]} is read as {dice}{draft.hd_bonus:+}, the average")
    elif found[2] and found[2].lower() not in ("d6", "d8"):
        draft.remark_outside_dcc(f"HD {found[0]} is counted by its number of dice, whatever their size")
    elif not found[2] and draft.hd_bonus < -dice:
        draft.hd, draft.hd_bonus = 0.5 if (dice, plus) == (1, HALF_DIE_HP) else dice, 0
        draft.remarks.append(f"HD {found[0]} is taken to be a range, and read as HD {draft.hd:g}")


def _hp_for_hd(points: str, draft: Draft) -> None:
    """Hit points printed in place of hit dice: "1 hp", "1-4 hp", "2d8"."""
    figures = [int(each) for each in re.findall(r"\d+", points)]
    if len(figures) == 1 and points.isdecimal():
        draft.hp = draft.hp or _checked(figures)
        if figures[0] > HALF_DIE_HP:
            return
    if "d" in points.lower():
        dice = figures[0] if points[0].isdecimal() else 1
    else:
        dice = round(sum(figures[:2]) / 2 / AVERAGE_DIE)
    draft.hd = 0.5 if dice <= 1 and max(figures) <= HALF_DIE_HP else max(1, min(dice, 999))
    draft.remarks.append(f"{points} hp is read as HD {draft.hd:g}")


def _checked(points: list[int]) -> tuple[int, ...]:
    if not all(1 <= each <= MOST_HP for each in points):
        raise Refusal(f"hit points must be from 1 to {MOST_HP:,}")
    return tuple(points)


def read_hp(text: str, draft: Draft) -> str:
    """Hit points: one number, one for each figure, or dice."""
    if roll := HP_ROLL.match(text):
        if draft.hd is None:
            _hp_for_hd(roll[0], draft)
        draft.notes.append(f"hp {roll[0]}")
        return text[roll.end() :]
    found = _match(HP, text, "hit points")
    listed = HP_TIMES.findall(found[0])
    draft.hp = _checked([int(points) for times, points in listed for _ in range(int(times or 1))])
    draft.several = "ea" in found[0].lower()
    if "/" in found[0]:
        draft.remarks.append(f"hp {found[0]} is read as one number for each figure")
    if any(times for times, _ in listed):
        draft.remarks.append(f"in hp {found[0]}, the number before an x is read as how many have them")
    return _rest("hp", text, found.end(), draft)


def read_morale(text: str, draft: Draft) -> str:
    """A morale score. Percentages and ratings in words are left over."""
    found = MORALE.match(text)
    if found is None:
        return text
    draft.morale = int(found[1])
    return _rest("ML", text, found.end(), draft)


def read_thac0(text: str, draft: Draft) -> str:
    """A THAC0, with the same as an attack bonus in square brackets."""
    found = THAC0.match(text)
    if found is None:
        return text
    draft.thac0 = _signed(found[1])
    return _rest("THAC0", text, found.end(), draft)


def read_attack_bonus(text: str, draft: Draft) -> str:
    """An attack bonus, which gives way to a THAC0."""
    found = SIGNED.match(text)
    if found is None or draft.thac0 is not None:
        return text
    draft.thac0 = THAC0_AT_NO_BONUS - _signed(found[1])
    draft.remark_outside_dcc(f"attack bonus {found[1]} is read as THAC0 {draft.thac0}")
    return text[found.end() :]


def read_saves(text: str, draft: Draft) -> str:
    """Five saving throws, a single one for everything, or a class to save as."""
    if found := SAVES.match(text) or LISTED_SAVES.match(text):
        draft.saves = dict(zip(SAVE_KINDS, map(int, found.groups()[:5]), strict=True))
        if found.re is LISTED_SAVES:
            draft.remarks.append(f"saves {found[0]} are taken in the order {', '.join(SAVE_KINDS)}")
        elif found[6] or found[7]:  # a bare number is a monster's hit dice, and monsters save as fighters
            draft.saves_as = str(
                Rank(None, int(found[6])) if found[6] else read_rank(found[7], draft.remarks)
            )
    elif found := SAVES_AS.match(text):
        draft.saves_as = str(read_rank(found[1], draft.remarks))
    elif found := ONE_SAVE.match(text):
        if int(found[0]):
            draft.saves = dict.fromkeys(SAVE_KINDS, int(found[0]))
        else:
            draft.saves_as = str(Rank(None, 0))
    return text[found.end() :] if found else text
