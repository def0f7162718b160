"""A PDF as lines, without its page numbers and running heads."""

import re
from collections import Counter
from dataclasses import dataclass

from firstblow.errors import Refusal
from firstblow.importers.pdf.pieces import WIDEST_SPACE, Page, Piece, read_pages
from firstblow.importers.pdf.reading_order import Row, in_reading_order

MARGIN = 0.08  # of the page's height, at the top and at the bottom
RUNNING = 3  # pages with the same words in their margins
HEADING_SIZE = 1.15  # times the body's
LONGEST_HEADING = 100
DEEPEST = 6
PARAGRAPH_GAP = 1.6  # ems between baselines
FIGURES = re.compile(r"\d+")


@dataclass(frozen=True)
class Line:
    """A tab parts the cells of a table's row."""

    page: int  # from 1
    text: str
    heading: int  # 1 for the largest type, and 0 for the body's
    bold: str  # the words in bold that it begins with
    opens_paragraph: bool  # there is more than the usual space above it


def read_pdf(data: bytes) -> list[Line]:
    pages = read_pages(data)
    sizes = Counter[int]()
    for page in pages:
        for piece in page.pieces:
            sizes[round(piece.size)] += len(piece.text)
    if not sizes:
        raise Refusal(
            "this PDF has no text, only pictures, as a scan has; put it through text recognition (OCR) first"
        )
    body = sizes.most_common(1)[0][0]
    larger = sorted((size for size in sizes if size >= body * HEADING_SIZE), reverse=True)
    levels = {size: min(level, DEEPEST) for level, size in enumerate(larger, 1)}
    running = Counter(words for page in pages for words in {_marginal(each, page) for each in page.pieces})
    lines = []
    for number, page in enumerate(pages, 1):
        rows = in_reading_order(
            [each for each in page.pieces if not _is_furniture(each, page, running, body)]
        )
        lines += [_line(number, row, above, levels) for above, row in zip([None, *rows], rows, strict=False)]
    return lines


def as_markdown(lines: list[Line]) -> str:
    return "\n".join(
        f"\n{'#' * each.heading} {each.text}\n" if each.heading else "\n" * each.opens_paragraph + each.text
        for each in lines
    )


def _marginal(piece: Piece, page: Page) -> str:
    """Its words with any figures made alike, if it stands in a margin."""
    return (
        "" if MARGIN * page.height < piece.base < (1 - MARGIN) * page.height else FIGURES.sub("0", piece.text)
    )


def _is_furniture(piece: Piece, page: Page, running: Counter[str], body: int) -> bool:
    """Text with several figures may be a creature's, and large text its name, however often they come."""
    words = _marginal(piece, page)
    is_plain = words.count("0") <= 2 and piece.size < body * HEADING_SIZE
    return words.strip("- ") == "0" or bool(
        words and is_plain and running[words] >= RUNNING and ":" not in words
    )


def _line(page: int, row: Row, above: Row | None, levels: dict[int, int]) -> Line:
    text = "".join(_space(last, each) + each.text for last, each in zip([None, *row], row, strict=False))
    size = min(each.size for each in row)
    heading = levels.get(round(size), 0) if 1 < len(text) <= LONGEST_HEADING else 0
    return Line(
        page,
        text,
        heading,
        row[0].bold,
        above is not None and row[0].base - above[0].base > PARAGRAPH_GAP * size,
    )


def _space(last: Piece | None, piece: Piece) -> str:
    if last is None:
        return ""
    gap = (piece.left - last.right) / piece.size
    return "\t" if gap >= 2 * WIDEST_SPACE else " " if gap > 0.1 else ""
