"""The running heads and page numbers of a text that was copied out of a book."""

import re
from collections import Counter
from itertools import pairwise

PAGE_NUMBER = re.compile(r"[- ]{0,9}\d{1,3}[- ]{0,9}")
HEAD = re.compile(r"[A-Z][^\d:|]{1,80}(?<![.,;])")  # with figures or a label, it may be a creature's
RUNNING = 3  # pages
SHORTEST_PAGE = 15  # lines

Words = tuple[str, ...]


def without_running_heads(text: str) -> str:
    """A head is a line that comes again and again where a page turns. Facing pages may swap its halves."""
    lines = text.split("\n")
    numbers = _page_numbers(lines)
    turns = numbers | {at for at, line in enumerate(lines) if line.startswith("\f")}
    beside = {at: words for turn in turns for at in _around(lines, turn) if (words := _words(lines[at]))}
    running = {words for words, pages in Counter(beside.values()).items() if pages >= RUNNING}
    heads = {at for at, words in beside.items() if words in running}
    if not heads:
        return text
    gone = heads | {at for at in numbers if heads.intersection(_around(lines, at))}
    if _words(lines[0]) in running and _words(lines[1]) and lines[1].strip() in lines[0]:
        gone.add(0)  # or else the head is the title itself
    return "\n".join(line for at, line in enumerate(lines) if at not in gone)


def _page_numbers(lines: list[str]) -> set[int]:
    """Numbers that stand close together are a table's."""
    found = [at for at, line in enumerate(lines) if PAGE_NUMBER.fullmatch(line.strip())]
    return set(found) - {at for pair in pairwise(found) if pair[1] - pair[0] < SHORTEST_PAGE for at in pair}


def _around(lines: list[str], turn: int) -> list[int]:
    """That line, and the nearest on each side that is not blank."""
    sides = (range(turn - 1, max(-1, turn - 4), -1), range(turn + 1, min(len(lines), turn + 4)))
    nearest = [next((at for at in side if lines[at].strip()), turn) for side in sides]
    return [turn] if _words(lines[turn]) else nearest


def _words(line: str) -> Words:
    return tuple(sorted(line.split())) if HEAD.fullmatch(line.strip()) else ()
