"""A table or a log as a file, in which a user's text stays text."""

import csv
import io
import re

from firstblow.values import harmless
from firstblow.views.scene import LogLine
from firstblow.views.sheet import Sheet

FORMULA = re.compile(r"\s*[=+@-](?!\d+(\.\d+)?$)|[\t\r']")
MARKUP = re.compile(r"([\\`*_\[\]<>|~&#$!@]|(?<=:)/|(?<=www)\.)")
LIST_MARK = re.compile(r"^(\d*)([-+=.)])")


def as_csv(table: Sheet) -> str:
    """With a mark for Excel. A cell that would be taken for a formula is led by an apostrophe."""
    out = io.StringIO()
    rows = [[_as_cell(cell) for cell in row] for row in [table.headings, *table.rows]]
    csv.writer(out).writerows(rows)
    return f"\ufeff{out.getvalue()}"


def _as_cell(text: str) -> str:
    return "'" * bool(FORMULA.match(text) or FORMULA.match(harmless(text))) + harmless(text)


def as_markdown(table: Sheet) -> str:
    return "\n".join([*_markdown_table(table), ""])


def _as_text(text: str) -> str:
    """So that a name stays a name, and never becomes a link, a tag or a heading."""
    return LIST_MARK.sub(r"\1\\\2", MARKUP.sub(r"\\\1", " ".join(harmless(text).split())))


def _markdown_table(table: Sheet) -> list[str]:
    rows = [f"| {' | '.join(_as_text(cell) for cell in row)} |" for row in [table.headings, *table.rows]]
    return [rows[0], "|" + " --- |" * len(table.headings), *rows[1:]]


def log_as_markdown(title: str, rules: str, log: list[LogLine], rosters: list[Sheet]) -> str:
    parts = [f"# {_as_text(title)}", "", f"Rules: {_as_text(rules)}", ""]
    for line in log:
        parts += (
            ["", f"## {_as_text(line.text)}", ""] if line.tone == "round" else [f"- {_as_text(line.text)}"]
        )
    parts += ["", "## The roster"]
    for roster in [each for each in rosters if each.rows]:
        parts += ["", *_markdown_table(roster)]
    return re.sub(r"\n{3,}", "\n\n", "\n".join([*parts, ""]))
