"""Writing a file so that it appears whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from firstblow.errors import Refusal


@contextmanager
def whole(path: Path) -> Iterator[Path]:
    """A draft to fill and sync. It takes the file's place only if nothing has gone wrong."""
    if not path.name or "\0" in str(path):
        raise Refusal(f"cannot save to {str(path)!r}: that is not the name of a file")
    draft = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        yield draft
        draft.replace(path)
    except OSError as error:
        raise Refusal(f"cannot save to {path}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    """So that the new name outlasts a power cut. Windows cannot open a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def write(path: Path, text: str) -> None:
    with whole(path) as draft:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())


def is_taken(path: Path) -> bool:
    """Something is there that saving would lose."""
    try:
        return path.stat().st_size > 0
    except (OSError, ValueError):
        return False


def check_unused(path: Path) -> None:
    if os.path.lexists(path):
        raise Refusal(f"{path} already exists; choose another name")
