"""The order in which a page is read, from where its text stands and not from the order in which it was drawn."""

from collections import Counter
from statistics import median

from firstblow.importers.pdf.pieces import Piece

Row = list[Piece]

NARROWEST_COLUMN = 13  # ems from one column's edge to the next; a table's cells are closer
SHORTEST_PROSE = 7  # ems
FEWEST_LINES = 3
MOST_CELLS = 2.5  # in the average row of a column; a table has more
EDGES_TRIED = 12
MOST_CUTS = 3


def in_reading_order(pieces: list[Piece]) -> list[Row]:
    """Text that runs up or down the page comes last."""
    upright = [each for each in pieces if each.upright]
    return _ordered(upright, MOST_CUTS) + [[each] for each in pieces if not each.upright]


def _ordered(pieces: list[Piece], cuts: int) -> list[Row]:
    """A row that crosses the gutter, as a title does, ends the columns above it."""
    rows = _rows(pieces)
    gutter = _gutter(pieces) if cuts and pieces else None
    if gutter is None:
        return rows
    ordered: list[Row] = []
    band: list[Piece] = []
    for row in [*rows, []]:
        if row and not any(each.left < gutter < each.right for each in row):
            band += row
            continue
        ordered += _ordered([each for each in band if each.left < gutter], cuts - 1)
        ordered += _ordered([each for each in band if each.left >= gutter], cuts - 1)
        ordered += [row] if row else []
        band = []
    return ordered


def _rows(pieces: list[Piece]) -> list[Row]:
    rows: list[Row] = []
    for piece in sorted(pieces, key=lambda each: each.base):
        if rows and piece.base - rows[-1][0].base < min(piece.size, rows[-1][0].size) / 2:
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda each: each.left) for row in rows]


def _gutter(pieces: list[Piece]) -> float | None:
    """Just before an edge at which lines begin, with a column on each side. The fewer that cross it the better."""
    em, margin = median(each.size for each in pieces), min(each.left for each in pieces)
    edges = Counter(round(each.left) for each in pieces if each.left - margin >= NARROWEST_COLUMN * em)
    gutters = []
    for edge, _ in edges.most_common(EDGES_TRIED):
        at = edge - 1
        sides = [each for each in pieces if each.right <= at], [each for each in pieces if each.left >= at]
        if all(_is_a_column(side, em) for side in sides):
            gutters.append((len(pieces) - sum(map(len, sides)), at))
    return min(gutters)[1] if gutters else None


def _is_a_column(pieces: list[Piece], em: float) -> bool:
    rows = len(_rows(pieces))
    has_prose = any(each.right - each.left >= SHORTEST_PROSE * em for each in pieces)
    return has_prose and rows >= FEWEST_LINES and len(pieces) <= MOST_CELLS * rows
