"""Whatever is pasted or uploaded, as stat blocks."""

import re
from dataclasses import dataclass, replace

from firstblow.errors import Refusal
from firstblow.importers.records.documents import is_json, read_records
from firstblow.importers.spreadsheets import read_table, read_workbook
from firstblow.importers.statblock import Found, Scale, StatBlock
from firstblow.importers.statblock.markup import UNPRINTED
from firstblow.importers.statblock.pages import read_layouts, read_page
from firstblow.packs.toml.document import decoded, evened
from firstblow.values import check_text

MOST_BYTES = 20_000_000  # and the most characters in a paste
OBSIDIAN = re.compile(r"(?m)^```statblock\b")
UNREAD = {
    b"%PDF": "a PDF; copy its text, and paste that",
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
    blocks = [_directed(each, ascending, told) for each in found if isinstance(each, StatBlock)]
    faults = [str(each) for each in found if isinstance(each, Refusal)]
    if not blocks:
        raise Refusal(faults[0] if faults else "there is no creature in it")
    return Reading(blocks, faults)


def is_laid_out(text: str) -> bool:
    """Its lines belong together, so none may be taken by itself for a creature's name."""
    return is_json(text) or bool(read_table(text) or read_layouts(text))


def _from_bytes(data: bytes) -> list[Found]:
    if len(data) > MOST_BYTES:
        raise Refusal(f"a file may have up to {MOST_BYTES:,} bytes")
    for start, what in UNREAD.items():
        if data.startswith(start):
            raise Refusal(f"this is {what}")
    return read_workbook(data) if data.startswith(b"PK\x03\x04") else _from_text(decoded(data, "the file"))


def _from_text(text: str) -> list[Found]:
    text = UNPRINTED.sub("", evened(text))
    if len(text) > MOST_BYTES:
        raise Refusal(f"the text has {len(text):,} characters; paste at most {MOST_BYTES:,} at a time")
    check_text(text)
    if OBSIDIAN.search(text):
        raise Refusal("this is the YAML of Fantasy Statblocks; copy the block as it is shown, and paste that")
    return read_records(text) if is_json(text) else read_table(text) or read_page(text)


def _directed(block: StatBlock, ascending: bool, told: Scale | None) -> StatBlock:
    """The format says which way an armour class runs, or else the referee, or else the pack."""
    if block.ac_basis == "stated" or block.ac is None:
        return block
    if told is not None:
        return replace(block, ac_scale=told, ac_basis="stated")
    return replace(block, ac_scale="ascending") if block.ac_basis == "bare" and ascending else block
