"""A whole campaign as one JSON document, and back."""

import json
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from firstblow.errors import Refusal
from firstblow.packs.toml.document import read_text
from firstblow.store import files, formats
from firstblow.store.database import Database, StorageTrouble
from firstblow.store.tables import all_rows, fill


def exported(database: Database) -> dict[str, Any]:
    with database.transaction(writing=False):
        try:
            tables = all_rows(database.connection)
        except Refusal as refusal:
            raise refusal.at(str(database.path)) from None
    return {"kind": formats.CAMPAIGN, "format": formats.newest(), **tables}


def write_export(database: Database, target: Path) -> None:
    files.check_unused(target)
    files.write(target, json.dumps(exported(database), indent=1))


def restore_export(source: Path, target: Path, check: Callable[[Path], None]) -> None:
    """The new file appears only once `check` has read all of it."""
    text = read_text(source, formats.MOST_BYTES)
    files.check_unused(target)
    with files.whole(target) as draft:
        draft.touch()  # so that a folder which cannot be written to is blamed on the target
        try:
            _build(draft, formats.opened(text, formats.CAMPAIGN))
        except StorageTrouble as trouble:
            raise StorageTrouble(str(trouble).replace(str(draft), str(target))) from None
        except Refusal as refusal:
            raise refusal.at(str(source)) from None
        try:
            check(draft)
        except Refusal:
            raise Refusal(f"{source} is damaged: a record in it cannot be read") from None


def _build(path: Path, document: dict[str, Any]) -> None:
    tables = {name: rows for name, rows in document.items() if isinstance(rows, list)}
    formats.upgrade(tables, document["format"])
    with closing(Database(path)) as database, database.transaction():
        database.lay_out()
        fill(database.connection, tables)
