"""Finding blocks that have a field on each line, or in each row of a table, and the text that goes with them."""

import re
from dataclasses import dataclass, field

from firstblow.importers.statblock.columns import count_columns, parted
from firstblow.importers.statblock.labels import LABELS, TELLING, candidates
from firstblow.importers.statblock.parted_fields import KEYS, Card, key_of
from firstblow.importers.statblock.rolls import ROLL
from firstblow.importers.statblock.text import flat, pattern

LONGEST_LABEL = 4  # words
LONGEST_NAME = 7
MOST_GAP = 2  # lines of a wrapped value
CELLS = re.compile(r"(?:(?<!\s)\s+)?[|\t]\s*")
WIDE = re.compile(r" {2,}")
RULE = re.compile(r"[-|:=_*\s]*")
HEADING = re.compile(r"(#{1,6}) +(.+)")
BULLET = re.compile(r"[-*•] +")
CONTENTS = re.compile(r"[-*•] +\d")
TRAIT = re.compile(r"([^\W\d][^:.|]{0,40}): +(\S.*)")
LED_BY_A_NAME = pattern(r"([^\W\d][^:.]{0,40})[:.] ")
MORE_ATTACKS = pattern(
    rf"\s{{0,9}}(?:[^.:()]{{1,40}}\({ROLL}[^()]{{0,40}}\)|(?:or |and |/)?{ROLL})[^.:]{{0,60}}"
)
PLAIN_WORDS = {each for label in LABELS for each in label.words.lower().split("|") if each} | {
    "level",
    "shield",
}


@dataclass
class Run:
    """Labelled lines that follow each other. Each has a cell for every creature."""

    start: int
    end: int
    rows: list[tuple[str, list[str]]] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def values(self, *keys: str) -> list[list[str]]:
        return [cells for label, cells in self.rows if key_of(label) in keys]

    def columns(self) -> int:
        return max(len(cells) for cells in self.values("ac", "aac", "hd"))


@dataclass
class Placed:
    cards: list[Card]
    after: str  # the text that follows, up to the next block


def labelled(line: str) -> tuple[str, list[str]] | None:
    """A label in plain English must be set off by a colon, a cell or capitals, or be followed by a figure."""
    line = BULLET.sub("", line.strip(), 1) if BULLET.match(line.strip()) else line.strip()
    label, *cells = CELLS.split(line.strip("| "))
    if cells and key_of(label):
        return label, cells
    label, colon, value = line.partition(":")
    if colon and len(label) < 30 and key_of(label):
        return label, [value.strip()]
    words = line.split(" ", LONGEST_LABEL)
    for length in range(min(LONGEST_LABEL, len(words)), 0, -1):
        label, value = " ".join(words[:length]), " ".join(words[length:]).strip()
        if (
            key_of(label)
            and len(label + value) > 1
            and (len(value) < 60 or label.isupper() or value[:1].isdigit())
        ):
            return label, [value]
    return None


def _is_inline(text: str) -> bool:
    marks = candidates(re.sub(r"\([^()]*\)", "", text))
    return any(mark.key != "rank" and (not mark.wordy or mark.key in TELLING) for mark in marks)


def runs(lines: list[str]) -> list[Run]:
    found: list[Run] = []
    run, gap = None, 0
    for number, line in enumerate(lines):
        if RULE.fullmatch(line):
            continue
        row = None if HEADING.match(line) else labelled(line)
        if row is None:
            gap += 1
            run = None if gap > MOST_GAP or HEADING.match(line) else run
            continue
        if (
            run is None
            or _repeats(run, row[0])
            or (gap and _is_whole(run) and _parts(run, lines[run.end : number]))
        ):
            if _may_be_a_name(line):
                run = None
                continue
            if run is not None and not gap and len(run.rows) > 1 and _may_be_a_name(lines[run.end - 1]):
                run.rows.pop()
                run.end -= 1
            run = Run(number, number)
            found.append(run)
        elif gap:
            run.rows[-1][1][-1] = flat(" ".join([run.rows[-1][1][-1], *lines[run.end : number]]))
        run.rows.append(row)
        run.end, gap = number + 1, 0
    return [_closed(each, lines) for each in found if _is_a_block(each, lines)]


def _repeats(run: Run, label: str) -> bool:
    """Several labels share some keys, so for those only the same label shows that the next block has begun."""
    key = key_of(label) or ""
    if key in ("aside", "other", "special"):
        return key != "special" and _is_whole(run) and label == run.rows[0][0]
    return bool(run.values(key))


def _may_be_a_name(line: str) -> bool:
    """As "Attack Dog" and "CLASS II DEMON" may: a plain word, with no colon, cell or figure to mark it as a label."""
    row = labelled(line)
    if row is None or row[0].lower() not in PLAIN_WORDS or not row[1][0] or re.search(r"[:|\t\d]", line):
        return False
    return not any(
        mark.start == 0 and mark.key in ("alignment", "saves", "move") for mark in candidates(line)
    )


def _goes_on(run: Run, line: str) -> bool:
    """Whether the line has more of the attacks or damage that the run ends with."""
    return key_of(run.rows[-1][0]) in ("attacks", "damage") and bool(MORE_ATTACKS.fullmatch(line))


def _parts(run: Run, between: list[str]) -> bool:
    """A blank line, or a sentence, is no part of a wrapped value."""
    if all(_goes_on(run, line) for line in between if line.strip()):
        return False
    return any(not line.strip() or line.rstrip().endswith(".") for line in between)


def _is_whole(run: Run) -> bool:
    return bool(run.values("ac", "aac") and run.values("hd", "hp")) and bool(run.rows[-1][1][-1])


def _is_a_block(run: Run, lines: list[str]) -> bool:
    """A one-line block that a PDF has broken may have a label at the start of each line too."""
    figures = [cells[0] for cells in run.values(*TELLING, "saves", "attacks", "damage")]
    if len(run.rows) < 3 or not (run.values("ac", "aac") and run.values("hd", "hp", "level")):
        return False
    before = lines[run.start - 1].rstrip() if run.start else ""
    if before.endswith((";", ",")) or any(not mark.wordy for mark in candidates(before)):
        return False
    return "|" in lines[run.start] or not any(
        _is_inline(each) or each.endswith((";", ",")) for each in figures
    )


def _closed(run: Run, lines: list[str]) -> Run:
    """With its last value if that is on the next line, and its columns if it has several."""
    if not run.rows[-1][1][-1] and run.end < len(lines):
        run.rows[-1][1][-1], run.end = lines[run.end].strip(), run.end + 1
    for at in range(run.end, min(len(lines), run.end + 2 * MOST_GAP)):
        following = next((line for line in lines[at + 1 : at + 1 + MOST_GAP] if line.strip()), "")
        is_a_name = labelled(following) is not None  # of the next block
        if _goes_on(run, lines[at]) and not (is_a_name or labelled(lines[at]) or _is_inline(lines[at])):
            run.rows[-1][1][-1], run.end = flat(f"{run.rows[-1][1][-1]} {lines[at]}"), at + 1
        elif lines[at].strip():
            break
    above = next(
        (at for at in range(run.start - 1, max(-1, run.start - 4), -1) if not RULE.fullmatch(lines[at])), None
    )
    header = "" if above is None else lines[above]
    cells = [each for cell in CELLS.split(header.strip(" |")) for each in WIDE.split(cell) if each]
    if _part_columns(run) and len(cells) == 1 and not HEADING.match(header):
        cells = parted(header.strip(), run.columns()) or []
    columns = run.columns()
    if above is not None and (columns > 1 or header.lstrip().startswith("|")) and len(cells) >= columns:
        run.names, run.start = cells[-columns:] * (columns > 1), above
    return run


def _part_columns(run: Run) -> bool:
    """Part those that only spaces divide, and say whether the spaces were single."""
    armour, dice = run.values("ac", "aac")[0], next(iter(run.values("hd")), [])
    if len(armour) != 1 or len(dice) != 1:
        return False
    if len(WIDE.split(armour[0])) == len(WIDE.split(dice[0])) > 1:
        run.rows = [(label, WIDE.split(cells[0])) for label, cells in run.rows]
        return False
    columns = count_columns(dice[0], armour[0])
    if columns == 1:
        return False
    rows, run.rows = run.rows, []
    for label, cells in rows:
        own = parted(cells[0], columns)
        run.rows.append((label if own else f"({label})", own or cells))  # in brackets, it is only a note
        if own is None and key_of(label) not in ("aside", "other", "alignment"):
            run.remarks.append(
                f"its columns are run together, and {label} cannot be parted, so it is not used"
            )
    return True


def _name_line(lines: list[str], start: int, end: int) -> int | None:
    """The last heading; or else the last line that is short, and no sentence."""
    places = [at for at in range(end - 1, start - 1, -1) if not RULE.fullmatch(lines[at])]
    short = (
        at
        for at in places
        if len(lines[at].split()) <= LONGEST_NAME
        and not lines[at].rstrip().endswith((".", ",", ";", "!"))
        and not lines[at].lstrip()[0].islower()
    )
    led = (
        at for at in places[:1] if LED_BY_A_NAME.match(lines[at]) or len(lines[at].split()) <= LONGEST_NAME
    )
    return next((at for at in places if HEADING.match(lines[at])), next(short, next(led, None)))


def _name_in(line: str) -> str:
    if heading := HEADING.match(line):
        return heading[2].strip("# ")
    led = LED_BY_A_NAME.match(line) if len(line.split()) > LONGEST_NAME else None
    return led[1] if led else line.strip()


def traits_and_prose(lines: list[str]) -> tuple[list[tuple[str, str]], str]:
    traits, prose = [], []
    for line in (each.strip() for each in lines if not RULE.fullmatch(each)):
        bullet = BULLET.match(line)
        if bullet and (trait := TRAIT.match(line, bullet.end())):
            traits.append((trait[1], trait[2]))
        elif not HEADING.match(line) and not CONTENTS.match(line):
            prose.append(line)
    return traits, flat(" ".join(prose))


def find_cards(lines: list[str]) -> tuple[str, list[Placed]]:
    """The text before the first block, and the blocks."""
    found = runs(lines)
    named = [
        _name_line(lines, last, run.start)
        for last, run in zip([0, *[each.end for each in found]], found, strict=False)
    ]
    starts = [run.start if at is None else at for at, run in zip(named, found, strict=True)]
    placed, shared, shared_level = [], [], 0
    for place, run in enumerate(found):
        lead = lines[found[place - 1].end if place else 0 : starts[place]]
        level = _level(lines[starts[place]])
        if (parent := _parent(lead, level)) is not None:
            shared, shared_level = traits_and_prose(lead[parent:])[0], level
        end = starts[place + 1] if place + 1 < len(found) else len(lines)
        after = lines[run.end : end]
        own = after[: next((at for at, line in enumerate(after) if 0 < _level(line) <= level), len(after))]
        traits, prose = traits_and_prose([*lines[starts[place] + 1 : run.start], *own])
        traits = list((dict(shared * (level == shared_level)) | _unless_referred(traits, shared)).items())
        name = "" if named[place] is None else _name_in(lines[starts[place]])
        placed.append(Placed(_cards(run, name, traits, prose), "\n".join(after)))
    return "\n".join(lines[: starts[0] if found else len(lines)]), placed


def _unless_referred(traits: list[tuple[str, str]], shared: list[tuple[str, str]]) -> dict[str, str]:
    return {name: text for name, text in traits if name not in dict(shared) or not text.startswith("See ")}


def _level(line: str) -> int:
    heading = HEADING.match(line)
    return len(heading[1]) if heading else 0


def _parent(lead: list[str], level: int) -> int | None:
    """A greater heading with no block of its own: its traits hold for all the blocks under it."""
    return next((at for at in range(len(lead) - 1, -1, -1) if 0 < _level(lead[at]) < level), None)


def _cards(run: Run, name: str, traits: list[tuple[str, str]], prose: str) -> list[Card]:
    cards = []
    for column in range(run.columns()):
        fields = [(label, cells[min(column, len(cells) - 1)]) for label, cells in run.rows]
        own = next((value for label, value in fields if KEYS.get(label.lower()) == "name"), "")
        own = own or (run.names[column] if run.names else "")
        cards.append(Card(_column_name(name, own, fields, run.columns()), fields, traits, prose, run.remarks))
    return cards


def _column_name(name: str, own: str, fields: list[tuple[str, str]], columns: int) -> str:
    if own:
        return own if not name or name.split(",")[0].lower().rstrip("s") in own.lower() else f"{name}, {own}"
    dice = next((value.partition("(")[0].strip(" *") for label, value in fields if key_of(label) == "hd"), "")
    return f"{name} ({dice} HD)" if columns > 1 and dice else name
