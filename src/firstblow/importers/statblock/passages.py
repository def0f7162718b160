"""Cutting a paste into one passage for each creature."""

import re
from dataclasses import dataclass
from enum import IntEnum
from itertools import dropwhile, pairwise
from typing import NamedTuple

from firstblow.importers.statblock.labels import Mark, find_marks
from firstblow.importers.statblock.ranks import A_RANK
from firstblow.importers.statblock.sentences import describes, is_title, runs_on
from firstblow.importers.statblock.text import SENTENCE_END, flat, masked, one_line, pattern

ESSENTIAL = {"ac", "hd", "hp"}
SIZES = {"hd", "hp", "rank"}
WORDS_IN_A_NAME = 6
FULL_STOP = pattern(rf"\n\n|\)|{SENTENCE_END}")
LIST_NUMBER = pattern(r"(?<=\n)\d{1,3}[.)](?= \S)")
WORD = pattern(r"[^\W\d_]{2}")
# With nothing else to go by, a name starts after the last figure of the field before it.
LAST_FIGURE = pattern(r"[;,]|\d[\"'*~]*(?= )|^\S+(?= )")
# A line that opens the next room, "17. Stores" or "CELLAR STAIRS:", is no part of the value before it.
NEXT_ROOM = re.compile(r"(?<=[\w)\]'\"%])(?<!\band)\n\n?(?=\d{1,3}[a-z]?[.):] [A-Z]|[A-Z][A-Z' ]{3,40}:)")
AFTER_HP = re.compile(r"(?<=\d)\n\n?(?=[A-Z])(?!(?i:each|and)\b)")


class Seam(IntEnum):
    """How plainly a creature starts at a label."""

    NONE = 0
    LINE = 1
    NAME = 2
    HEADING = 3


class Start(NamedTuple):
    """Where a creature would start. A name that is a `title` has a line to itself, with prose under it."""

    seam: Seam
    at: int
    title: str = ""


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    value: str


@dataclass(frozen=True)
class Passage:
    text: str
    preamble: str
    heading: str
    fields: list[Field]


def passages(text: str) -> list[Passage]:
    """The creatures of a tidied text, in order; none if it has no labels."""
    # A class before any other label may be part of the name: "Hild, F4, AC 2".
    marks = list(dropwhile(lambda mark: mark.key == "rank", find_marks(text)))
    if not marks:
        return []
    marks = marks[_after_the_prose(text, marks) :]
    starts = [_start(text, marks, index) for index in range(len(marks))]
    firsts = _first_marks(marks, [each.seam for each in starts])
    ends = [*(starts[first].at for first in firsts[1:]), len(text)]
    return [
        _passage(text, marks[first:last], start, starts[first], end)
        for first, last, start, end in zip(firsts, [*firsts[1:], None], [0, *ends], ends, strict=False)
    ]


def _after_the_prose(text: str, marks: list[Mark]) -> int:
    """Words that are spelt like labels, in the sentences before the first name, are no fields."""
    first = 0
    for index, (mark, following) in enumerate(pairwise(marks), 1):
        if mark.key in ESSENTIAL or not (mark.wordy or mark.free):
            break
        gap = masked(text[mark.value : following.start])
        is_field = ":" in text[mark.start : mark.value] or not text[mark.start].islower()
        if not is_field and (FULL_STOP.search(gap) or gap.rstrip().endswith((":", "("))):
            first = index
    return first


def _passage(text: str, marks: list[Mark], start: int, named: Start, end: int) -> Passage:
    stops = [*(mark.start for mark in marks[1:]), end]
    fields = [
        Field(mark.key, one_line(text[mark.start : mark.value]), _value(mark.key, text[mark.value : stop]))
        for mark, stop in zip(marks, stops, strict=True)
    ]
    preamble, heading = text[start : named.at], text[named.at : marks[0].start]
    if named.title:
        preamble, heading = preamble + heading.removeprefix(named.title), named.title
    return Passage(text[named.at : end], preamble, flat(heading), fields)


def _value(key: str, text: str) -> str:
    text = NEXT_ROOM.sub(". ", text)
    return flat(AFTER_HP.sub(". ", text) if key == "hp" else text)


def _start(text: str, marks: list[Mark], index: int) -> Start:
    """A block that opens a line under a sentence is named by the last title above it."""
    start = marks[index - 1].value if index else 0
    gap = text[start : marks[index].start]
    if gap.endswith("\n") and gap.strip() and describes(gap.rstrip().rpartition("\n")[2]):
        end = marks[index].start
        for line in reversed(gap.split("\n")[bool(index) :]):
            end -= len(line)
            if is_title(line):
                return Start(Seam.HEADING, end, line)
            end -= 1
    return Start(*_seam(text, marks, index))


def _seam(text: str, marks: list[Mark], index: int) -> tuple[Seam, int]:
    """How likely a creature is to start at this label, and where its name would begin."""
    start = marks[index - 1].value if index else 0
    gap = text[start : marks[index].start]
    body = LIST_NUMBER.sub(lambda number: " " * len(number[0]), masked(gap)).rstrip()
    announced = body.endswith((":", "("))
    at = _name_start(body, opening=not index)
    if at == len(body) and body.endswith("."):  # "Orc guards. AC 6"
        earlier = _name_start(body[:-1], opening=not index)
        if earlier is not None and (
            len(body[earlier:].split()) <= WORDS_IN_A_NAME or not describes(body[earlier:])
        ):
            at = earlier
    if at is None:
        figures = [
            found.end()
            for found in LAST_FIGURE.finditer(body)
            if WORD.search(body, found.end(), found.end() + 40)
        ]
        if announced and figures:
            return Seam.NAME, start + _after_the_value(body, figures)
        return (Seam.LINE if gap.endswith("\n") else Seam.NONE), marks[index].start
    if not WORD.search(body, at):
        return Seam.LINE, start + at
    # As in "Ola (Thief 4) AC 6".
    announced = announced or (marks[index].key == "ac" and bool(A_RANK.search(gap, at)))
    return (Seam.HEADING if announced or body[:at].endswith("\n\n") else Seam.NAME), start + at


def _after_the_value(body: str, figures: list[int]) -> int:
    """A separator is a surer end to the field before than a figure, which may be the next count."""
    return next((at for at in reversed(figures) if body[at - 1] in ";,"), figures[0])


def _name_start(body: str, opening: bool) -> int | None:
    """Just after the last full stop or line break, unless that break is inside the name."""
    stop = max((found.end() for found in FULL_STOP.finditer(body)), default=0 if opening else None)
    line = body.rstrip(" \n~:(").rfind("\n") + 1
    if stop is None:
        return line or None
    if line <= stop or runs_on(body[stop:line], body[line:]):
        return stop
    wrapped = len(body[stop:].split()) <= WORDS_IN_A_NAME and (opening or ":" not in body[stop:line])
    return stop if wrapped or (opening and ":" in body[stop:line] and not body.endswith(":")) else line


def _first_marks(marks: list[Mark], seams: list[Seam]) -> list[int]:
    """Fields come in any order, so only a second AC, HD or hp shows that the next creature has begun."""
    firsts = [0]
    seen: dict[str, int] = {}
    for index, mark in enumerate(marks):
        if mark.key in ESSENTIAL and (first := _next_creature(marks, seams, seen, index)) is not None:
            firsts.append(first)
            seen = {marks[each].key: each for each in range(first, index)}
        seen[mark.key] = index
    return firsts


def _next_creature(marks: list[Mark], seams: list[Seam], seen: dict[str, int], index: int) -> int | None:
    key = marks[index].key
    if key not in seen and not ("ac" in seen and SIZES & seen.keys()):
        return None
    since = seen[key] if key in seen else max(seen[each] for each in ESSENTIAL & seen.keys())
    first = max(range(since + 1, index + 1), key=lambda each: (seams[each], each))
    if seams[first] == Seam.HEADING:
        return first
    if key not in seen:
        return None
    # With no heading it might be an aside, such as "AC 9 in human form": a creature has a size too.
    keys = {mark.key for mark in marks[first : index + 1]}
    for each in range(index + 1, len(marks)):
        if marks[each].key == key or seams[each] == Seam.HEADING:
            break
        keys.add(marks[each].key)
    return first if "ac" in keys and SIZES & keys else None
