"""Plain input and output that every command shares."""

import io
import json
import re
import shutil
import sys
from typing import Any

from firstblow.errors import Refusal

CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def tolerate_any_text() -> None:
    """A name that the terminal's encoding lacks must not stop a fight.

    Lines are written at once, so that a closed pipe is met in the command, where Click ends it quietly.
    """
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)


def harmless(text: str) -> str:
    """Text from a file cannot steer the terminal."""
    return CONTROLS.sub(" ", text)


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


def remark(remarks: list[str]) -> None:
    for text in remarks:
        _aside(f"note: {text}")


def _aside(text: str) -> None:
    if sys.stderr is not None:
        text = harmless(text)
        print(
            wrapped(text, shutil.get_terminal_size().columns) if sys.stderr.isatty() else text,
            file=sys.stderr,
        )


def read_dice(text: str) -> list[int]:
    words = re.split(r"[\s,;+]+", text.strip())
    if not all(re.fullmatch(r"-?\d{1,9}", word) for word in words):
        raise Refusal(f'cannot read "{text}" as dice; type each face, as 3,4, or their sum')
    return [int(word) for word in words]


def read_options(settings: tuple[str, ...]) -> dict[str, Any]:
    """Each value is TOML, or else a bare word."""
    from firstblow.referee.lab.axes import read_value

    options = {}
    for setting in settings:
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise Refusal(f'--option "{setting}" lacks a value; write it as {name}=true or the like')
        options[name] = read_value(value)
    return options
