"""The campaign's SQLite file: opening it without harm, upgrading it, transactions, and safe copies."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from copy import copy
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from firstblow.errors import Refusal
from firstblow.store import files, formats
from firstblow.store.tables import APPLICATION_ID, all_rows, fill, lay_out

BUSY_SECONDS = 5
MAGIC = b"SQLite format 3\0"
TROUBLES = {
    "SQLITE_NOTADB": "is not a Firstblow campaign",
    "SQLITE_CORRUPT": "is damaged; go back to a backup of it",
    "SQLITE_FULL": "cannot be written: the disk is full",
    "SQLITE_IOERR": "cannot be read or written: the disk is full, or has failed or been taken out",
    "SQLITE_READONLY": "cannot be written: it or its folder is read-only, or it has been moved",
    "SQLITE_CANTOPEN": "cannot be opened: check that it is a file, in a folder that you can write to",
    "SQLITE_BUSY": "is locked by another program",
}
# Troubles such as a table that is missing.
OF_ITS_CONTENTS = ("", "SQLITE_ERROR", "SQLITE_CONSTRAINT", "SQLITE_MISMATCH")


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
        otherwise = f"{'is damaged' if code in OF_ITS_CONTENTS else 'cannot be used'} ({error})"
        raise StorageTrouble(f"{path} {TROUBLES.get(code, otherwise)}") from None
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
            self.connection = _connect(path)
            try:
                _identify(self.connection, path)
                self._harden()
                self._upgrade()
                self._version = self._pragma("data_version")
            except BaseException:
                self.connection.close()
                raise

    def _harden(self) -> None:
        """A rollback journal, because people copy and sync the file and would leave a WAL file behind."""
        for pragma in ("journal_mode = DELETE", "synchronous = EXTRA", "fullfsync = ON", "foreign_keys = ON"):
            self.connection.execute(f"PRAGMA {pragma}")

    def _upgrade(self) -> None:
        """One transaction, after a copy has been put beside the file."""
        if self.is_new() or self._pragma("user_version") == formats.newest():
            return
        with self.transaction():
            format = self._pragma("user_version")
            if format == formats.newest():
                return  # another server was quicker
            try:
                tables = all_rows(self.connection)
                formats.upgrade(tables, format)
                back_up(self.path, _name_for_backup(self.path, format))
                self.lay_out()
                fill(self.connection, tables)
            except Refusal as refusal:
                raise StorageTrouble(f"{self.path} is left as it was: {refusal}") from None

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
        lay_out(self.connection)

    @contextmanager
    def transaction(self, writing: bool = True) -> Iterator[None]:
        with explained(self.path):
            self.connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                if (format := self._pragma("user_version")) > formats.newest():  # since it was opened
                    _check_format(self.path, APPLICATION_ID, format)
                yield
                self.connection.execute("COMMIT")
            finally:
                if self.connection.in_transaction:
                    self.connection.execute("ROLLBACK")

    def reader(self) -> "Database":
        """The same file through a connection of its own, which cannot write."""
        other = copy(self)
        with explained(self.path):
            other.connection = _connect(self.path)
            other.connection.execute("PRAGMA query_only = ON")
        return other

    def close(self) -> None:
        self.connection.close()


def _connect(path: Path) -> sqlite3.Connection:
    """By its path and not a URI, in which SQLite refuses the name of another machine."""
    return sqlite3.connect(path.resolve(), BUSY_SECONDS, isolation_level=None, check_same_thread=False)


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
    if why := formats.complaint(version):
        raise StorageTrouble(f"{path} {why}")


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
        files.check_unused(target)
        _check_header(source)
        with closing(_connect(source)) as original:
            if _identify(original, source):
                raise StorageTrouble(f"{source} {TROUBLES['SQLITE_NOTADB']}")
            with files.whole(target) as draft, explained(target), closing(_connect(draft)) as spare:
                original.backup(spare)


def _name_for_backup(path: Path, format: int) -> Path:
    endings = (f".format-{format}" + f"-{nth}" * (nth > 1) for nth in count(1))
    return next(each for ending in endings if not (each := path.with_stem(path.stem + ending)).exists())
