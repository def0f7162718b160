"""A whole campaign as one JSON document, and back."""

import json
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from firstblow.errors import Refusal
from firstblow.store.database import FORMAT, SCHEMA, Database, explained

KIND = "firstblow campaign"
TABLES = [statement.split()[2] for statement in SCHEMA]  # each after those that it refers to
NESTED = ("body", "value")  # the columns that hold JSON


def _columns(database: Database, table: str) -> list[str]:
    return [column[1] for column in database.connection.execute(f"PRAGMA table_info({table})")]


def exported(database: Database) -> dict[str, Any]:
    document: dict[str, Any] = {"kind": KIND, "format": FORMAT}
    with database.transaction(writing=False):
        for table in TABLES:
            columns, rows = (
                _columns(database, table),
                database.connection.execute(f"SELECT * FROM {table} ORDER BY rowid"),
            )
            document[table] = [
                {
                    name: json.loads(cell) if name in NESTED else cell
                    for name, cell in zip(columns, row, strict=True)
                }
                for row in rows
            ]
    return document


def restore(source: Path, target: Path, check: Callable[[Path], None]) -> None:
    """The new file appears only once `check` has read all of it."""
    document = _read(source)
    if target.exists():
        raise Refusal(f"{target} already exists; choose another name")
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
        with closing(Database(partial)) as database, database.transaction():
            database.lay_out()
            for table in TABLES:
                _fill(database, table, document, source)
        try:
            check(partial)
        except Refusal:
            raise Refusal(f"{source} is damaged: a record in it cannot be read") from None
        with explained(target):
            partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _read(source: Path) -> dict[str, Any]:
    try:
        with explained(source):
            document = json.loads(source.read_bytes())
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(f"{source} is not JSON: {error}") from None
    if (
        not isinstance(document, dict)
        or document.get("kind") != KIND
        or type(document.get("format")) is not int
    ):
        raise Refusal(f"{source} is not an exported campaign")
    if document["format"] > FORMAT:
        raise Refusal(f"{source} was exported by a newer Firstblow; upgrade to open it")
    return document


def _fill(database: Database, table: str, document: dict[str, Any], source: Path) -> None:
    columns = _columns(database, table)
    try:
        rows = [
            [json.dumps(row[name]) if name in NESTED else row[name] for name in columns]
            for row in document[table]
        ]
        database.connection.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", rows)
    except (KeyError, TypeError, sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise Refusal(f'{source} is damaged: its "{table}" cannot be read') from None
