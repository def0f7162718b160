"""Turning back the figures that a spreadsheet has made into dates, such as 1-1 and 2-12."""

import re
from datetime import date, timedelta

from firstblow.errors import plain

MONTH_NAMES = (
    "jan ene gen, feb fev fév, mar mär mrz, apr abr avr, may mai mag mei, jun juin giu, jul juil lug, aug ago aoû, "
    "sep set, oct okt ott out, nov, dec dez dic déc"
)
MONTHS = {name: number for number, names in enumerate(MONTH_NAMES.split(","), 1) for name in names.split()}
NAMED_MONTH = re.compile(r"(?:(\d{1,2})[-/. ]{1,2})?([^\W\d]{3,9})\.?(?:[-/. ](\d{1,2}))?(?:,?[-/ ]\d{2,4})?")
ISO_DATE = re.compile(r"(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[ T]00:00(?::00)?)?")
LOCAL_DATE = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4})(?: 0?0:00(?::00)?)?")
SERIALS = range(36_526, 73_051)  # the days of this century, as spreadsheets count them


def undated(key: str, value: str) -> str | None:
    """A day and a month come in either order, but a range runs upwards, and hit dice are 1/2 or have 1 taken off."""
    figures = _figures_of_date(value)
    if figures is None:
        return None
    low, high = sorted(figures)
    if key == "attacks":
        return f"{high}/{low}" if (low, high) == (2, 3) else None
    if key == "hd":
        return f"1/{high}" if low == 1 and high in (2, 4) else f"{high}-{low}"
    return f"{low}-{high}"


def _figures_of_date(value: str) -> tuple[int, int] | None:
    if value.isdecimal() and len(value) == 5 and int(value) in SERIALS:
        value = str(date(1899, 12, 30) + timedelta(int(value)))
    if (found := NAMED_MONTH.fullmatch(value)) and (found[1] or found[3]):
        name = found[2].lower()
        month = MONTHS.get(name[:4]) or MONTHS.get(name[:3])
        is_month = len(name) <= 4 or plain(name) == f"{date(2000, month or 1, 1):%B}".lower()
        return (int(found[1] or found[3]), month) if month and is_month else None
    if found := ISO_DATE.fullmatch(value):
        return int(found[2]), int(found[3])
    found = LOCAL_DATE.fullmatch(value)
    return (int(found[1]), int(found[2])) if found else None
