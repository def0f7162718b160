"""Movement rates, brought to inches."""

import re

from firstblow.importers.statblock.draft import Draft
from firstblow.importers.statblock.text import one_line, pattern
from firstblow.packs.schema.fields import FEET_PER_INCH

ROUND_FEET_PER_INCH = 10 / 3  # the bracketed rate is a third of the full one
DCC_FEET_PER_INCH = 2.5  # a man's 30' against a man's 12"
MOST_BARE_INCHES = 48
COMMON_FEET = 40

_MODE = r"(?:fl(?:y|ying|ight)?|sw(?:im|imming)?|climb(?:ing)?|burrow(?:ing)?|br|glid(?:e|ing)|web|wb|leap|jump)\b"
_FEET = r"(?:'| ?(?:ft|feet)\b\.?)"
RATE = pattern(
    rf"(?P<join>(?:[ ,;/*@]|or ){{0,5}})(?P<open>\()?(?:(?P<before>{_MODE}):? ?)?"
    rf"(?P<rate>\d{{1,3}})(?!\d|d\d|-\d|\.\d)(?:(?P<feet>{_FEET})|(?P<inches>\"))?"
    rf"(?P<round> ?\(\d{{1,3}}{_FEET}?\))?"
    rf"(?: ?(?P<aside>\()?(?:when |in )?(?P<after>{_MODE})(?!:? ?\d)(?(aside)\)))?(?(open)\))"
)
MODES = {"fl": "fly", "sw": "swim", "cl": "climb", "gl": "glide", "bu": "burrow", "br": "burrow", "wb": "web"}
BANDS = {"close": 2, "near": 12, "far": 48}  # Shadowdark's near is a man's move
TIMES = {"half": 0.5, "double": 2, "triple": 3}
BANDED = pattern(r"(?a:(?:(half|double|triple) )?(close|near|far))\b(?: \(([a-z, ]{1,40})\))?")
STILL = pattern(r"(?:nil|none)\b")


def read_move(text: str, draft: Draft) -> str:
    """The rates on foot and on the wing. Any others are noted."""
    if still := STILL.match(text):
        draft.move = draft.speeds["walk"] = 0
        return text[still.end() :]
    if banded := BANDED.match(text):
        _take_band(banded, draft)
        return text[banded.end() :]
    at = 0
    while (found := RATE.match(text, at)) and (at == 0 or _mode(found) or "/" in found["join"]):
        _take(found, draft)
        at = found.end()
    return text[at:]


def _take_band(found: re.Match[str], draft: Draft) -> None:
    draft.move = round(BANDS[found[2].lower()] * TIMES.get((found[1] or "").lower(), 1))
    draft.speeds["walk"] = draft.move * FEET_PER_INCH
    if "fly" in (found[3] or "").lower():
        draft.fly, draft.speeds["fly"] = draft.move, draft.speeds["walk"]
    draft.notes.append(f"MV {found[0]}")


def _mode(found: re.Match[str]) -> str:
    return (found["before"] or found["after"] or "").lower()


def _take(found: re.Match[str], draft: Draft) -> None:
    mode, printed = _mode(found), one_line(found[0])
    after_one_slash = not mode and found["join"].strip() == "/"
    way = MODES.get(mode[:2], mode) or ("walk" if found.start() == 0 else "fly" if after_one_slash else "")
    if way:
        draft.speeds.setdefault(way, _feet(found, draft))
    if found.start() == 0 and not mode:
        draft.move = _inches(found, draft)
    elif draft.fly is None and (mode.startswith("fl") or after_one_slash):
        draft.fly = _inches(found, draft)
        if after_one_slash:
            draft.remarks.append(f"the move after the slash, {printed.lstrip('/ ')}, is taken to be flying")
    else:
        draft.notes.append(f"MV {printed.removeprefix('or ')}")


def _feet(found: re.Match[str], draft: Draft) -> int:
    if draft.dialect == "dcc" and not found["inches"]:
        return int(found["rate"])
    return FEET_PER_INCH * _inches(found, Draft(by_the_round=draft.by_the_round))


def _inches(found: re.Match[str], draft: Draft) -> int:
    rate = int(found["rate"])
    if found["inches"]:
        return rate
    if found["feet"] and draft.dialect == "dcc":
        draft.remark_outside_dcc("DCC's speeds are scaled so that 30' is a move of 12")
        return round(rate / DCC_FEET_PER_INCH)
    if found["feet"] and (draft.by_the_round or (found["open"] and not _mode(found))):
        return round(rate / ROUND_FEET_PER_INCH)
    if found["feet"] or (found["round"] and rate % FEET_PER_INCH == 0):
        return round(rate / FEET_PER_INCH)
    if rate > MOST_BARE_INCHES or rate == COMMON_FEET:
        draft.remarks.append(f"a move of {rate} is taken to be in feet")
        return round(rate / FEET_PER_INCH)
    return rate
