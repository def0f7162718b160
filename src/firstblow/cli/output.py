"""Plain input and output that every command shares."""

import codecs
import io
import json
import shlex
import shutil
import sys
import unicodedata
from typing import Any

from firstblow.errors import Refusal
from firstblow.values import harmless

LOOKALIKES = str.maketrans("×–—−±█‘’“”øØ", "x---~#''\"\"oO")


def tolerate_any_text() -> None:
    """A letter that the terminal's encoding lacks must not stop a fight.

    Lines are written at once, so that a closed pipe is met in the command, where Click ends it quietly.
    """
    codecs.register_error("lookalike", _lookalike)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if stream is sys.stdin else "lookalike", line_buffering=True)


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    """One letter for one, so that columns stay straight."""
    assert isinstance(error, UnicodeEncodeError)
    bare = unicodedata.normalize("NFKD", error.object[error.start].translate(LOOKALIKES))[0]
    return bare if bare.isascii() else "?", error.start + 1


def say(text: str) -> None:
    print(harmless(text))


def print_file(text: str) -> None:
    """What is meant to be saved is UTF-8, whatever the console's encoding."""
    if sys.stdout is not None:
        shown = harmless(text) if sys.stdout.isatty() else text
        sys.stdout.buffer.write(shown.encode(errors="replace"))
        sys.stdout.buffer.flush()


def command_line(*words: str) -> str:
    """To be copied into this system's shell."""
    from subprocess import list2cmdline

    return (list2cmdline if sys.platform == "win32" else shlex.join)(["firstblow", *words])


def print_json(document: Any) -> None:
    print(json.dumps(document, indent=2, default=str))


def wrapped(text: str, width: int) -> str:
    """Broken between words, with each line's rest set in under it."""
    from textwrap import fill

    return "\n".join(
        fill(
            line,
            width,
            subsequent_indent="    " * line.startswith(" "),
            break_long_words=False,
            break_on_hyphens=False,
        )
        for line in text.split("\n")
    )


def complain(refusal: Refusal) -> None:
    _aside(f"firstblow: {refusal}")


def note(notes: list[str]) -> None:
    for text in notes:
        _aside(f"note: {text}")


def _aside(text: str) -> None:
    if sys.stderr is not None:
        text = harmless(text)
        print(
            wrapped(text, shutil.get_terminal_size().columns) if sys.stderr.isatty() else text,
            file=sys.stderr,
        )
