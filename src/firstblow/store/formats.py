"""The one format number that campaigns, exports and saved fights share, and the way from each to the next."""

import json
from collections.abc import Callable
from typing import Any

from firstblow.errors import Refusal

# By table, its rows, as in an export. A saved fight has only the tables of one fight.
Tables = dict[str, list[dict[str, Any]]]

CAMPAIGN = "firstblow campaign"
FIGHT = "firstblow fight"
NOUNS = {CAMPAIGN: "an exported campaign", FIGHT: "a saved fight"}
MOST_BYTES = 500_000_000
# The first of these changes format 1 into format 2, in place, and so on. They work on plain JSON and use no
# class of ours, so each stays right whatever comes after it.
UPGRADES: list[Callable[[Tables], None]] = []


def newest() -> int:
    return len(UPGRADES) + 1


def complaint(format: object) -> str | None:
    """Why a file of that format cannot be opened."""
    if type(format) is not int or format < 1:
        return "is damaged: it does not say what its format is"
    if format > newest():
        return f"was saved by a newer Firstblow (format {format}); upgrade to open it"
    return None


def upgrade(tables: Tables, format: int) -> None:
    try:
        for step in UPGRADES[format - 1 :]:
            step(tables)
    except (AttributeError, LookupError, TypeError, ValueError):
        raise Refusal(f"it is damaged, and cannot be upgraded from format {format}") from None


def opened(text: str, kind: str) -> dict[str, Any]:
    """The JSON of a file of that kind, in a format that we know."""
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal(f"this is not {NOUNS[kind]}, or it is damaged: it is not valid JSON") from None
    found = str(document.get("kind")) if isinstance(document, dict) else ""
    if found != kind:
        raise Refusal(f"this is not {NOUNS[kind]}" + (f", but {NOUNS[found]}" if found in NOUNS else ""))
    if why := complaint(document.get("format")):
        raise Refusal(f"this file {why}")
    return dict(document)
