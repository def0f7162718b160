"""Whatever is pasted or uploaded, as stat blocks."""

from dataclasses import dataclass, replace
from pathlib import Path

from firstblow.errors import Refusal
from firstblow.importers.pdf import MOST_PDF_BYTES, as_markdown, read_pdf
from firstblow.importers.records.documents import is_json, read_json, read_records
from firstblow.importers.records.obsidian import records_in, yaml_blocks
from firstblow.importers.spreadsheets import read_table, read_workbook
from firstblow.importers.statblock import Found, Scale, StatBlock
from firstblow.importers.statblock.markup import UNPRINTED
from firstblow.importers.statblock.pages import read_layouts, read_page
from firstblow.packs.toml.document import decoded, evened, read_bytes
from firstblow.values import check_text

MOST_BYTES = 20_000_000  # and the most characters in a paste
LEAST_ASCENDING_ALONE = 9  # a zombie's; with no ascending one beside it, a lower armour class descends
WORST_ASCENDING = 7  # an ooze's
OUTNUMBERED = 4  # to one, before the others outweigh a block's own signs of a descending AC
UNREAD = {
    b"\xd0\xcf\x11\xe0": "an old Office file; save it as .xlsx or CSV",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"SQLite format": "a database",
}


@dataclass
class Reading:
    blocks: list[StatBlock]
    faults: list[str]  # of the blocks that could not be read


def read_anything(source: str | bytes, ascending: bool, told: Scale | None = None) -> Reading:
    """At least one block, or a refusal. `ascending` is the pack's way, and `told` the referee's word on the paste's."""
    found = _from_bytes(source) if isinstance(source, bytes) else _from_text(source)
    blocks = [each for each in found if isinstance(each, StatBlock)]
    least = 0 if any(each.ac_scale == "ascending" for each in blocks) else LEAST_ASCENDING_ALONE
    blocks = [
        _directed(each, ascending and (each.ac or 0) >= least, told)
        for each in (blocks if told else in_step(blocks))
    ]
    faults = [str(each) for each in found if isinstance(each, Refusal)]
    if not blocks:
        raise Refusal(faults[0] if faults else "there is no creature in it")
    return Reading(blocks, faults)


def read_upload(path: Path) -> bytes:
    """A PDF is mostly pictures, and so may be far larger than any other file."""
    return read_bytes(path, MOST_PDF_BYTES if path.suffix.lower() == ".pdf" else MOST_BYTES)


def is_laid_out(text: str) -> bool:
    """Its lines belong together, so none may be taken by itself for a creature's name."""
    return is_json(text) or bool(yaml_blocks(text) or read_table(text) or read_layouts(text))


def _from_bytes(data: bytes) -> list[Found]:
    if len(data) > MOST_BYTES and not data.startswith(b"%PDF"):
        raise Refusal(f"a file may have up to {MOST_BYTES:,} bytes")
    for start, what in UNREAD.items():
        if data.startswith(start):
            raise Refusal(f"this is {what}")
    if data.startswith(b"%PDF"):
        return _from_text(as_markdown(read_pdf(data)))
    return read_workbook(data) if data.startswith(b"PK\x03\x04") else _from_text(decoded(data, "the file"))


def _from_text(text: str) -> list[Found]:
    text = UNPRINTED.sub("", evened(text))
    if len(text) > MOST_BYTES:
        raise Refusal(f"the text has {len(text):,} characters; paste at most {MOST_BYTES:,} at a time")
    check_text(text)
    if blocks := yaml_blocks(text):
        return read_records(records_in(blocks))
    return read_json(text) if is_json(text) else read_table(text) or read_page(text)


def in_step(blocks: list[StatBlock]) -> list[StatBlock]:
    """A middling armour class ascends if most in its file do, and none is too low to."""
    rising = [each for each in blocks if each.ac is not None and each.ac_scale == "ascending"]
    low = [each for each in blocks if each.ac is not None and each.ac_scale == "descending"]
    outnumbered = len(rising) >= len(low) * (
        1 if all(each.ac_basis == "bare" for each in low) else OUTNUMBERED
    )
    if (
        not low
        or not outnumbered
        or any(each.ac_basis == "stated" or (each.ac or 0) < WORST_ASCENDING for each in low)
    ):
        return blocks
    both = rising[0].both_scales
    return [
        replace(each, ac_scale="ascending", ac_basis="inferred", both_scales=both)
        if each.ac is not None and each.ac_scale == "descending"
        else each
        for each in blocks
    ]


def _directed(block: StatBlock, ascending: bool, told: Scale | None) -> StatBlock:
    """The format says which way an armour class runs, or else the referee, or else the pack."""
    if block.ac_basis == "stated" or block.ac is None:
        return block
    if told is not None:
        return replace(block, ac_scale=told, ac_basis="stated")
    return replace(block, ac_scale="ascending") if block.ac_basis == "bare" and ascending else block
