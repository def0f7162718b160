"""Rosters and bestiaries with a creature in each row: CSV, a pasted table or a workbook."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable
from datetime import date
from itertools import islice
from typing import Any

from firstblow.errors import Refusal
from firstblow.importers.spreadsheet_dates import undated
from firstblow.importers.statblock import Found
from firstblow.importers.statblock.html_text import without_html
from firstblow.importers.statblock.markup import plain_text
from firstblow.importers.statblock.parted_fields import Card, key_of, read_card
from firstblow.importers.statblock.sentences import LONGEST_NAME
from firstblow.importers.statblock.text import flat
from firstblow.importers.statblock.unused import remark_on, with_remarks
from firstblow.packs.toml.document import evened

Rows = list[list[str]]
SEPARATORS = ",;\t|"
HEADER_WITHIN = 30  # rows
MOST_ROWS = 100_000
MOST_COLUMNS = 200
MOST_UNPACKED = 200_000_000
DATED = ("hd", "damage", "count", "attacks", "hp")  # the columns in which a spreadsheet sees dates
TOTAL = re.compile(r"(?i)(?:grand )?totals?:?|sum")
SAMPLED = 50  # cells of a column, to tell what it holds
HTML = re.compile(r"(?i)</[a-z]|<(?:br|img)\b|&#?\w{2,8};")  # a lone "<b>" may be meant
NOT_NAMES = re.compile(r"(?i)note|comment|remark|descr|detail|tactic|source|page")
WORD = re.compile(r"[^\W\d_]{2}")
ACCOUNTANTS_MINUS = re.compile(r"\((\d+)\)|(\d+)-")


def read_table(text: str) -> list[Found]:
    """Nothing, unless some separator gives it a row of headings."""
    lines = text.split("\n", HEADER_WITHIN)[:HEADER_WITHIN]
    known = {each: max(map(_headings, _parted(lines, each)), default=0) for each in SEPARATORS}
    separator = max(known, key=lambda each: known[each])
    if not known[separator]:
        return []
    return _read_rows(_parted(io.StringIO(text, newline=""), separator)) or [
        Refusal("no row is under the headings")
    ]


def _parted(lines: Iterable[str], separator: str) -> Rows:
    try:
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=separator != "\t"))
    except csv.Error:
        return []


def read_workbook(data: bytes) -> list[Found]:
    from openpyxl import load_workbook

    try:
        if sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MOST_UNPACKED:
            raise Refusal(f"this workbook unpacks to more than the limit of {MOST_UNPACKED:,} bytes")
        sheets = [
            _rows_of(each)
            for each in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
        ]
    except Refusal:
        raise
    except Exception as error:  # a damaged archive fails in whichever of several libraries meets it
        raise Refusal(f"this is not a workbook that can be read; save it as .xlsx or CSV ({error})") from None
    found = [each for rows in sheets for each in _read_sheet(rows)]
    if not found:
        raise Refusal('no sheet has a row of headings such as "Name", "AC" and "HD", with creatures under it')
    return found


def _rows_of(sheet: Any) -> Rows:
    sheet.reset_dimensions()  # some programs store a size that leaves rows out
    rows = islice(sheet.iter_rows(), MOST_ROWS + 1)
    return [[_cell(each) for each in (*row[:MOST_COLUMNS], *_last_past_the_limit(row))] for row in rows]


def _last_past_the_limit(row: tuple[Any, ...]) -> tuple[Any, ...]:
    return row[-1:] if len(row) > MOST_COLUMNS else ()


def _read_sheet(rows: Rows) -> list[Found]:
    is_cut = any(any(row[MOST_COLUMNS:]) for row in rows)
    remarks = [f"columns past the {MOST_COLUMNS}th are not read"] * is_cut
    return with_remarks(_read_rows([row[:MOST_COLUMNS] for row in rows]), remarks)


def _cell(cell: Any) -> str:
    value = cell.value
    if isinstance(value, date):
        has_day = "d" in cell.number_format.lower()
        return f"{value:%Y-%m-%d}" if has_day else f"{value:%b-%y}"
    return "" if value is None else str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _key(heading: str) -> str | None:
    """ "Dmg long" and "MVturn" are known by how they begin."""
    heading = plain_text(heading).strip()
    first = re.match(r"[A-Z]{2,}(?=[a-z]{2})|[^\W\d_]+(?= ?\(| (?:long|short|score)$)", heading)
    return key_of(heading) or (key_of(first[0]) if first else None)


def _headings(row: list[str]) -> int:
    keys = {_key(cell) for cell in row[:MOST_COLUMNS] if len(cell) < 40} - {None}
    enough = keys & {"hd", "hp", "level"} and keys & {"ac", "aac", "armour", "class"}
    return len(keys) if enough else 0


def _read_rows(rows: Rows) -> list[Found]:
    if len(rows) > MOST_ROWS:
        raise Refusal(f"a table may have up to {MOST_ROWS:,} rows")
    start = next((at for at, row in enumerate(rows[:HEADER_WITHIN]) if _headings(row)), None)
    if start is None:
        return []
    columns, found = _columns(rows[start], rows[start + 1 :]), []
    for number, row in enumerate(rows[start + 1 :], start + 2):
        filled = [cell for cell in row if cell.strip(" :-")]
        if len(filled) < 2 or _headings(row) or TOTAL.fullmatch(filled[0].strip()):  # no creature's row
            continue
        for each in read_card(_card(columns, row)):
            found.append(each.at(f"row {number}") if isinstance(each, Refusal) else each)
    return with_remarks(found, _unused_columns(columns, rows[start + 1 :]))


def _sample(rows: Rows, at: int) -> list[str]:
    return [row[at].strip() for row in rows[:SAMPLED] if at < len(row) and row[at].strip()]


def _unused_columns(columns: list[tuple[str, str]], rows: Rows) -> list[str]:
    remarks = [] if any(key == "name" for key, _ in columns) else ['no column has names; head one "Name"']
    return remarks + [
        f'the column "{label}" looks like attacks or figures, and is not used'
        for at, (key, label) in enumerate(columns)
        if key == "aside" and not key_of(label) and any(remark_on(each) for each in _sample(rows, at))
    ]


def _has_names(heading: str, cells: list[str]) -> bool:
    """Whether a column that is not headed as the names holds them: a few words each, and no sentences."""
    names = [
        each
        for each in cells
        if len(each.split()) <= LONGEST_NAME and not each.endswith(".") and not remark_on(each)
    ]
    is_other = NOT_NAMES.search(heading) or (
        key_of(heading) and heading.strip().lower() not in ("type", "player")
    )
    return not is_other and 2 * sum(bool(WORD.search(each)) for each in names) > len(cells)


def _columns(headings: list[str], rows: Rows) -> list[tuple[str, str]]:
    """Each one's key and label. Of two that list attacks or damage the fuller is read, and of others the first."""
    keys = [_key(each) or "aside" for each in headings]
    for at, heading in enumerate(headings):
        if "name" not in keys and keys[at] == "aside" and _has_names(heading, _sample(rows, at)):
            keys[at] = "name"
    columns = []
    for at, (key, heading) in enumerate(zip(keys, headings, strict=True)):
        alike = [place for place, other in enumerate(keys) if other == key]
        if key in ("attacks", "damage"):
            alike.sort(key=lambda place: -sum(len(row[place]) for row in rows if place < len(row)))
        heading = plain_text(heading).strip()
        label = heading if key_of(heading) == key else {"aside": heading, "move": "Move"}.get(key, key)
        columns.append(
            (key, label)
            if at == alike[0] or key in ("special", "other")
            else ("aside", f"({heading})" if key != "aside" else heading)
        )
    return columns


def _card(columns: list[tuple[str, str]], row: list[str]) -> Card:
    card = Card("", [])
    for (key, label), cell in zip(columns, row, strict=False):
        value = flat(evened(cell)).removeprefix("'")
        value = value if key in ("name", "aside") else plain_text(re.sub(r'^="(.*)"$', r"\1", value))
        if key in DATED and (meant := undated(key, value)):
            card.remarks.append(f'{label} "{value}" was made a date by a spreadsheet, and is read as {meant}')
            value = meant
        if key == "ac" and (negative := ACCOUNTANTS_MINUS.fullmatch(value)):
            value = f"-{negative[1] or negative[2]}"
        if key == "name":
            card.name = flat(without_html(value)) if HTML.search(value) else value
        else:
            card.fields.append((label, re.sub(r"^(-?\d+)[.,]0+$", r"\1", value.replace("0,5", "0.5"))))
    return card
