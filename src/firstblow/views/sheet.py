"""A table of text, for any screen to draw."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Sheet:
    title: str
    headings: list[str]
    rows: list[list[str]]
    note: str = ""


def sheet(title: str, headings: list[str], rows: Iterable[Iterable[object]], note: str = "") -> Sheet:
    return Sheet(title, headings, [["" if cell is None else str(cell) for cell in row] for row in rows], note)


def trimmed(whole: Sheet) -> Sheet:
    """Without the columns that are empty."""
    kept = [place for place in range(len(whole.headings)) if any(row[place] for row in whole.rows)]
    rows = [[row[place] for place in kept] for row in whole.rows]
    return Sheet(whole.title, [whole.headings[place] for place in kept], rows, whole.note)
