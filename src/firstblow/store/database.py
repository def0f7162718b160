"""The campaign's SQLite file: opening it without harm, transactions, and safe copies."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_data_path

from firstblow.errors import Refusal

APPLICATION_ID = 0x46424C57  # "FBLW"
FORMAT = 1
BUSY_SECONDS = 5
MAGIC = b"SQLite format 3\0"
SCHEMA = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE characters (id TEXT PRIMARY KEY, body TEXT NOT NULL)",
    "CREATE TABLE annals (id TEXT PRIMARY KEY, body TEXT NOT NULL)",
    "CREATE TABLE creatures (id TEXT PRIMARY KEY, body TEXT NOT NULL)",
    "CREATE TABLE seats (id TEXT PRIMARY KEY, body TEXT NOT NULL)",
    "CREATE TABLE packs (digest TEXT PRIMARY KEY, body TEXT NOT NULL)",
    "CREATE TABLE fights (id TEXT PRIMARY KEY, body TEXT NOT NULL)",
    """CREATE TABLE blueprints (
        fight TEXT PRIMARY KEY REFERENCES fights ON DELETE CASCADE,
        pack TEXT NOT NULL REFERENCES packs, body TEXT NOT NULL)""",
    "CREATE TABLE histories (fight TEXT PRIMARY KEY REFERENCES fights ON DELETE CASCADE, body TEXT NOT NULL)",
    """CREATE TABLE steps (
        fight TEXT NOT NULL REFERENCES fights ON DELETE CASCADE,
        number INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (fight, number))""",
    """CREATE TABLE odds (
        fight TEXT NOT NULL REFERENCES fights ON DELETE CASCADE,
        step INTEGER NOT NULL, entry INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (fight, step, entry))""",
)
TROUBLES = {
    "SQLITE_NOTADB": "is not a Firstblow campaign",
    "SQLITE_CORRUPT": "is damaged; go back to a backup of it",
    "SQLITE_FULL": "cannot be written: the disk is full",
    "SQLITE_IOERR": "cannot be read or written: the disk is full, or has failed or been taken out",
    "SQLITE_READONLY": "cannot be written: it or its folder is read-only, or it has been moved",
    "SQLITE_CANTOPEN": "cannot be opened: check that it is a file, in a folder that you can write to",
    "SQLITE_BUSY": "is locked by another program",
}


class StorageTrouble(Refusal):
    """The file could not be used. Whatever was being done has not happened."""


def default_campaign() -> Path:
    return user_data_path("firstblow", appauthor=False) / "campaign.firstblow"


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
        raise StorageTrouble(f"{path} {TROUBLES.get(code, f'is damaged ({error})')}") from None
    except OSError as error:
        raise StorageTrouble(f"{path} cannot be used: {error.strerror}") from None


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        with explained(path):
            # The mode is looked at because root may write to anything.
            if path.is_file() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
                raise StorageTrouble(f"{path} is read-only, so play could not be saved; work on a copy of it")
            _check_header(path)
            self.connection = _connect(path, "rwc")
            try:
                _identify(self.connection, path)
                self._harden()
                self._version = self._pragma("data_version")
            except BaseException:
                self.connection.close()
                raise

    def _harden(self) -> None:
        """A rollback journal, because people copy and sync the file and would leave a WAL file behind."""
        for pragma in ("journal_mode = DELETE", "synchronous = EXTRA", "fullfsync = ON", "foreign_keys = ON"):
            self.connection.execute(f"PRAGMA {pragma}")

    def _pragma(self, name: str) -> int:
        return int(self.connection.execute(f"PRAGMA {name}").fetchone()[0])

    def is_new(self) -> bool:
        with explained(self.path):
            return self._pragma("application_id") == 0

    def changed_elsewhere(self) -> bool:
        """Another program has written to the file since this was last asked. Ask it inside a transaction."""
        before, self._version = self._version, self._pragma("data_version")
        return before != self._version

    def seems_changed(self) -> bool:
        """A glance, which waits for nobody."""
        self._pragma("busy_timeout = 0")
        try:
            return self._pragma("data_version") != self._version
        except sqlite3.Error:
            return False
        finally:
            self._pragma(f"busy_timeout = {BUSY_SECONDS * 1000}")

    def lay_out(self) -> None:
        """Call it inside the transaction that fills a new campaign, so that none is ever left half made."""
        for statement in SCHEMA:
            self.connection.execute(statement)
        self.connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        self.connection.execute(f"PRAGMA user_version = {FORMAT}")

    @contextmanager
    def transaction(self, writing: bool = True) -> Iterator[None]:
        with explained(self.path):
            self.connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield
                self.connection.execute("COMMIT")
            finally:
                if self.connection.in_transaction:
                    self.connection.execute("ROLLBACK")

    def close(self) -> None:
        self.connection.close()


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    address = f"{path.resolve().as_uri()}?mode={mode}"
    return sqlite3.connect(address, BUSY_SECONDS, uri=True, isolation_level=None, check_same_thread=False)


def _check_header(path: Path) -> None:
    """Before SQLite sees it, because merely opening another program's database can rewrite it from its log."""
    if not path.is_file():
        return
    with path.open("rb") as file:
        header = file.read(100)
    if header.strip(b"\0"):  # a first save that was cut short may leave nothing but its journal
        application = int.from_bytes(header[68:72]) if header.startswith(MAGIC) else 0
        _check_format(path, application, int.from_bytes(header[60:64]))


def _check_format(path: Path, application: int, version: int) -> None:
    if application != APPLICATION_ID:
        raise StorageTrouble(f"{path} {TROUBLES['SQLITE_NOTADB']}")
    if version > FORMAT:
        raise StorageTrouble(f"{path} was saved by a newer Firstblow (format {version}); upgrade to open it")


def _identify(connection: sqlite3.Connection, path: Path) -> bool:
    """Refuse a file that is not a sound campaign of a format that we know. Returns whether it is still empty."""
    connection.execute("BEGIN")  # another server may be laying it out at this moment
    try:
        application, version, pages = (
            connection.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version", "page_count")
        )
        if pages == 0 and path.stat().st_size == 0:
            return True
    finally:
        connection.rollback()
    _check_format(path, application, version)
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise StorageTrouble(f"{path} {TROUBLES['SQLITE_CORRUPT']}")
    return False


def back_up(source: Path, target: Path) -> None:
    """A whole and consistent copy, even while a server is writing. It appears only once it is complete."""
    with explained(source):
        if not source.is_file():
            raise Refusal(f"there is no campaign at {source}")
        if target.exists():
            raise Refusal(f"{target} already exists; choose another name")
        _check_header(source)
        with closing(_connect(source, "rw")) as original:
            if _identify(original, source):
                raise StorageTrouble(f"{source} {TROUBLES['SQLITE_NOTADB']}")
            _copy(original, target)


def _copy(original: sqlite3.Connection, target: Path) -> None:
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    with explained(target):
        try:
            with closing(_connect(partial, "rwc")) as copy:
                original.backup(copy)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
