"""Mending pasted TOML: curly quotes, fixed spaces, a capital on true or false, and Markdown's fences.

Only the spot at which the parser has stopped is touched, so nothing inside a valid string ever changes.
"""

import json
import re
import tomllib
from typing import Any

MOST_WORK = 5_000_000  # characters parsed again
PLACE = re.compile(r"line (\d+), column (\d+)")
# Within the quotes, a closing one is an inch or foot mark after a digit, or an apostrophe in a word.
QUOTED = re.compile(r"[“„]((?:[^“„”\"]|(?<=\d)[”\"])*)[”\"]|‘((?:[^‘’']|(?<=\d)[’']|[’'](?=\w))*)[’']")
SPACES = re.compile(r"[^\S \t\n]+|[\u200b\ufeff]+")
FENCE = re.compile(r"```\w*\s*")
TRUTH = re.compile(r"(?:true|false)\b", re.IGNORECASE)


def loads(text: str) -> tuple[str, dict[str, Any]]:
    """The mended text, with every line in its place, and its table."""
    work = 0
    while True:
        try:
            return text, tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            work += len(text)
            mended = _mended(text, str(error))
            if mended == text or work > MOST_WORK:
                raise
            text = mended


def _mended(text: str, error: str) -> str:
    place = PLACE.search(error)
    if place is None:
        return text
    lines = text.split("\n")
    row, column = int(place[1]) - 1, int(place[2]) - 1
    lines[row] = lines[row][:column] + _mended_start(lines[row][column:])
    return "\n".join(lines)


def _mended_start(rest: str) -> str:
    if found := QUOTED.match(rest):
        return json.dumps(found[1] or found[2] or "", ensure_ascii=False) + rest[found.end() :]
    if found := SPACES.match(rest):
        return " " + rest[found.end() :]
    if found := TRUTH.match(rest):
        return found[0].lower() + rest[found.end() :]
    return "" if FENCE.fullmatch(rest) else rest
