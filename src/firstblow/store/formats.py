"""The one format number that campaigns, exports and saved fights share, and the way from each to the next."""

import json
from collections.abc import Callable
from typing import Any

from firstblow.errors import Refusal
from firstblow.store.upgrades import Tables, to_format_2

CAMPAIGN = "firstblow campaign"
FIGHT = "firstblow fight"
NOUNS = {CAMPAIGN: "an exported campaign", FIGHT: "a saved fight"}
MOST_BYTES = 500_000_000
UPGRADES: list[Callable[[Tables], None]] = [to_format_2.upgrade]  # each changes the rows in place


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
