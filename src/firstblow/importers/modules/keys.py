"""Cutting a module into keyed rooms. A key is one of a rising run of numbers that are all set alike."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from firstblow.errors import Refusal
from firstblow.importers.modules.running_heads import without_running_heads
from firstblow.importers.modules.tables import as_blocks
from firstblow.importers.pdf import read_pdf
from firstblow.importers.statblock.markup import plain_text
from firstblow.importers.statblock.text import BOXES, pattern
from firstblow.packs.toml.document import decoded, evened

MOST_ROOMS = 2_000
MOST_CHARACTERS = 3_000_000
LONGEST_NAME = 6  # words
WIDEST_SKIP = 3
OPEN_RUNS = 4
KEY = re.compile(
    r"(?P<word>(?i:room|area|location|cave|hex) #?)?"
    r"(?P<key>(?(word)(?:[A-Z\d]\d?-)?)[A-Z]?(?P<number>\d{1,3})[a-z]?"  # as DCC's "Area 1-2a"
    r"(?:[-–](?P<last>\d{1,3}))?|[A-Z])"  # as "4-6", for several rooms that are alike
    r"(?P<mark>[.:)](?!\d)| ?[-–—|] |(?= |$))"
)
NAME_END = re.compile(r"[.:!\n]| [-–—] ")
WANDERING = pattern(r"\b(?:wandering|random (?:encounters?|happenings|monsters))\b")
A_TABLE = pattern(r"\b(?:wandering|random|rumou?rs?|contents|legend|roll)\b")
ATTRIBUTES = re.compile(r"(?m)^\{:[^\n]{0,200}")
# Hit points that run on.
MORE_BOXES = re.compile(rf"(?<=[{BOXES}]) {{0,9}}\n(?= {{0,20}}(?:\d{{1,3}} )?[{BOXES}])")
PLAIN, CAPITALS, LABELLED, HEADING = range(4)


@dataclass(frozen=True)
class Line:
    text: str
    heading: int = 0
    bold: bool = False


@dataclass(frozen=True)
class Mark:
    at: int
    key: str
    number: int  # 0 for a letter
    style: int
    rest: str
    last: int  # of its numbers


@dataclass(frozen=True)
class Section:
    """With no key it is text outside the rooms. A region is a lettered title over numbered rooms."""

    key: str
    name: str
    text: str
    is_region: bool = False
    roll: str = ""  # for a row of the wandering monsters' table, as "1-4"


def lines_of(data: bytes) -> list[Line]:
    if data.startswith(b"%PDF"):
        return [
            line
            for each in read_pdf(data)
            for line in [Line("")] * each.opens_paragraph + [Line(each.text, each.heading, bool(each.bold))]
        ]
    text = evened(decoded(data, "the file"))
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"a module may have up to {MOST_CHARACTERS:,} characters")
    text = without_running_heads(text)
    return [_line(each) for each in as_blocks(MORE_BOXES.sub(" ", ATTRIBUTES.sub("", text)).splitlines())]


def _line(raw: str) -> Line:
    text = plain_text(raw).strip()
    bare = text.lstrip("#")
    if bare != text and bare.startswith(" "):
        return Line(bare.strip(), len(text) - len(bare))
    return Line(text, 0, raw.lstrip().startswith(("**", "__")))


def check_room_count(rooms: int) -> None:
    if rooms > MOST_ROOMS:
        raise Refusal(f"an adventure may have up to {MOST_ROOMS:,} rooms")


def sections_of(lines: list[Line]) -> list[Section]:
    keys = {each.at: each for each in _keys(lines)}
    check_room_count(len(keys))
    starts, depth = [0], 0
    for at, line in enumerate(lines):
        closes = line.heading and (not depth or line.heading <= depth)
        if at in keys or closes or WANDERING.match(line.text):
            starts.append(at)
            depth = line.heading if at in keys else 0
    ends = [*starts[1:], len(lines)]
    return [_section(keys.get(a), lines[a:b]) for a, b in zip(starts, ends, strict=True) if a < b]


def places_of(keys: Iterable[str]) -> list[str]:
    """As notes name them. Where keys begin again, as on a new level, the second room 1 is "room 1 (2)"."""
    seen, places = Counter[str](), []
    for key in keys:
        seen[key] += 1
        places.append(f"room {key}" + f" ({seen[key]})" * (seen[key] > 1) if key else "outside the rooms")
    return places


def _section(mark: Mark | None, lines: list[Line]) -> Section:
    body = "\n".join(each.text for each in lines[1:])
    if mark is None:
        return Section("", lines[0].text, f"{lines[0].text}\n{body}".strip())
    name = mark.rest if lines[0].heading else NAME_END.split(mark.rest, maxsplit=1)[0]
    if len(name.split()) > LONGEST_NAME and not lines[0].heading:
        name = ""
    rest = mark.rest[len(name) :].lstrip(".:!-–— ")
    return Section(mark.key, name.strip(), f"{rest}\n{body}".strip(), not mark.number and not rest)


def _mark(at: int, line: Line) -> Mark | None:
    found = KEY.match(line.text)
    if found is None:
        return None
    rest, digits = line.text[found.end() :].strip(" .:"), found["number"]
    rest += "." * bool(rest and line.text.endswith(".") and not line.heading)
    is_set_off = found["mark"] or (digits and (line.heading or (found["word"] and line.bold)))
    if not is_set_off or rest[:1].islower() or not (rest or line.heading or found["word"]):
        return None
    plain = CAPITALS if NAME_END.split(rest, maxsplit=1)[0].isupper() else PLAIN
    style = HEADING if line.heading else LABELLED if line.bold or found["word"] else plain
    if found["last"] and style == PLAIN:  # it is more likely damage, at the start of a line
        return None
    return Mark(at, found["key"], int(digits or 0), style, rest, int(found["last"] or digits or 0))


def _keys(lines: list[Line]) -> list[Mark]:
    """The most prominent style wins, unless it is rare, as the titles of a few chapters are."""
    marks = [mark for at, line in enumerate(lines) if (mark := _mark(at, line))]
    styles = [[each for each in marks if each.style == style] for style in range(HEADING + 1)]
    numbered = [_in_runs([each for each in alike if each.number], lines) for alike in styles]
    most = max(map(len, numbered))
    style = max(n for n, each in enumerate(numbered) if len(each) * 3 >= most)
    if not most:
        return max(styles, key=len)
    return numbered[style] + [each for each in styles[style] if not each.number and style != PLAIN]


def _in_runs(marks: list[Mark], lines: list[Line]) -> list[Mark]:
    """A run inside another is a list in a room, and one that is announced as a table is a table."""
    runs: list[list[Mark]] = []
    for mark in marks:
        steps = [(mark.number - run[-1].last, run) for run in reversed(runs[-OPEN_RUNS:])]
        fits = [run for step, run in steps if step == 1]
        fits += [
            run for step, run in steps[:1] if 0 <= step <= WIDEST_SKIP and run[-1].key != mark.key != "1"
        ]
        if fits:
            fits[0].append(mark)
        else:
            runs.append([mark])
    kept: list[Mark] = []
    for run in runs:
        is_inside = kept and run[0].at < kept[-1].at
        if run[0].style >= LABELLED or not (is_inside or _is_a_list(run, lines, len(runs) > 1)):
            kept += run
    return kept


def _is_a_list(run: list[Mark], lines: list[Line], has_rivals: bool) -> bool:
    above = [each.text for each in lines[max(0, run[0].at - 2) : run[0].at] if each.text]
    is_announced = bool(above and A_TABLE.search(above[-1]) and not above[-1].endswith("."))
    is_bare = run[-1].at - run[0].at < len(run) and all(
        len(each.rest.split()) <= LONGEST_NAME and not each.rest.endswith(".") for each in run
    )
    return is_announced or (has_rivals and is_bare and (len(run) > 1 or run[0].style == PLAIN))
