"""A table as a file, in which a user's text stays text."""

import csv
import io
import re

from firstblow.views.log import markdown_table
from firstblow.views.sheets import Sheet

FORMULA = re.compile(r"\s*[=+@-](?!\d+(\.\d+)?$)|[\t\r']")


def as_csv(table: Sheet) -> str:
    """With a mark for Excel. A cell that would be taken for a formula is led by an apostrophe."""
    out = io.StringIO()
    rows = [
        [f"'{cell}" if FORMULA.match(cell) else cell for cell in row] for row in [table.headings, *table.rows]
    ]
    csv.writer(out).writerows(rows)
    return f"\ufeff{out.getvalue()}"


def as_markdown(table: Sheet) -> str:
    return "\n".join([*markdown_table(table), ""])
