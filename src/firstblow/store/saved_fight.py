"""One fight in one JSON file, with its rules, so that it opens wherever it is taken."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any
from zlib import crc32

from pydantic import Field, ValidationError

from firstblow.encounters.blueprint import Blueprint
from firstblow.errors import Refusal
from firstblow.model.history import History
from firstblow.packs.toml.document import TomlTable, read_text
from firstblow.store import formats
from firstblow.store.codec import Stored, StoredHistory, StoredStep


class SavedFight(Stored):
    """Its parts are the bodies of a fight's rows in a campaign, so that one upgrade serves both."""

    kind: str
    format: int
    pack: TomlTable
    blueprint: Blueprint
    history: StoredHistory
    steps: list[StoredStep] = Field(min_length=1)


def dumps(blueprint: Blueprint, history: History) -> str:
    text = SavedFight.model_construct(
        kind=formats.FIGHT,
        format=formats.newest(),
        pack=blueprint.pack,
        blueprint=replace(blueprint, pack={}),
        history=StoredHistory.of(history),
        steps=[StoredStep.of(step) for step in history.steps],
    ).model_dump_json()
    return f'{text[:-1]},"checksum":{_checksum(json.loads(text))}}}'


def _checksum(table: object) -> int:
    """Of the values and not the layout. Past rounds are not replayed on opening, so nothing else checks them."""
    return crc32(json.dumps(table, sort_keys=True).encode())


def loads(text: str) -> tuple[Blueprint, History]:
    document = formats.opened(text, formats.FIGHT)
    if document.pop("checksum", None) not in (None, _checksum(document)):
        raise Refusal(
            'this saved fight is damaged: it has changed since it was saved; to open it anyway, delete its "checksum"'
        )
    try:
        saved = SavedFight.model_validate(_upgraded(document))
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise Refusal(f"this saved fight is damaged, at {place}") from None
    return replace(saved.blueprint, pack=saved.pack), saved.history.history(saved.steps)


def _upgraded(document: dict[str, Any]) -> dict[str, Any]:
    lone = {"packs": "pack", "blueprints": "blueprint", "histories": "history"}
    steps = document.get("steps")
    tables = {table: [{"body": document.get(key)}] for table, key in lone.items()}
    tables["steps"] = [{"body": step} for step in steps] if isinstance(steps, list) else []
    formats.upgrade(tables, document["format"])
    parts = {key: tables[table][0]["body"] for table, key in lone.items()}
    return document | parts | {"steps": [row["body"] for row in tables["steps"]]}


def read(path: Path) -> str:
    return read_text(path, formats.MOST_BYTES)


def is_saved_fight(path: Path) -> bool:
    """A fight file is TOML, which never starts with a brace."""
    try:
        with path.open("rb") as file:
            return file.read(64).lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"{")
    except (OSError, ValueError):
        return False
