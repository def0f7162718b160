"""One fight in one JSON file, with its rules, so that it opens wherever it is taken."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Final, Literal
from zlib import crc32

from pydantic import Field, ValidationError

from firstblow.errors import Refusal
from firstblow.importers.blueprint import Blueprint
from firstblow.model.history import History
from firstblow.packs.documents import read_text
from firstblow.store.codec import StoredHistory, StoredStep

KIND: Final = "firstblow fight"
FORMAT = 1
MOST_BYTES = 500_000_000


class SavedFight(StoredHistory):
    kind: Literal["firstblow fight"]
    format: int
    blueprint: Blueprint
    steps: list[StoredStep] = Field(min_length=1)


def dumps(blueprint: Blueprint, history: History) -> str:
    steps = [StoredStep.of(step) for step in history.steps]
    rest = dict(StoredHistory.of(history))
    saved = SavedFight.model_construct(kind=KIND, format=FORMAT, blueprint=blueprint, steps=steps, **rest)
    text = saved.model_dump_json()
    return f'{text[:-1]},"checksum":{_checksum(json.loads(text))}}}'


def _checksum(table: object) -> int:
    """Of the values and not the layout. Past rounds are not replayed on opening, so nothing else checks them."""
    return crc32(json.dumps(table, sort_keys=True).encode())


def loads(text: str) -> tuple[Blueprint, History]:
    try:
        table = json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal("this is not a saved fight, or it is damaged: it is not valid JSON") from None
    if not isinstance(table, dict) or table.get("kind") != KIND:
        raise Refusal("this is not a fight saved by Firstblow")
    if isinstance(table.get("format"), int) and table["format"] > FORMAT:
        raise Refusal(f"a newer Firstblow saved this fight (format {table['format']}); upgrade to open it")
    checksum = table.pop("checksum", None)
    try:
        saved = SavedFight.model_validate(table)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise Refusal(f"this saved fight is damaged, at {place}") from None
    if checksum is not None and checksum != _checksum(table):
        raise Refusal(
            'this saved fight is damaged: it has changed since it was saved; to open it anyway, delete its "checksum"'
        )
    return saved.blueprint, saved.history(saved.steps)


def read(path: Path) -> str:
    return read_text(path, MOST_BYTES)


def is_saved_fight(path: Path) -> bool:
    """A fight file is TOML, which never starts with a brace."""
    try:
        with path.open("rb") as file:
            return file.read(64).lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"{")
    except (OSError, ValueError):
        return False


def is_taken(path: Path) -> bool:
    try:
        return path.stat().st_size > 0
    except (OSError, ValueError):
        return False


def write(path: Path, text: str) -> None:
    """The old file stays whole until the new one is safely on the disk."""
    if not path.name or "\0" in str(path):
        raise Refusal(f"cannot save to {str(path)!r}: that is not the name of a file")
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise Refusal(f"cannot save to {path}: {error.strerror}") from None
