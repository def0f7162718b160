"""Looking into a record of JSON that may have any shape."""

from typing import Any

from firstblow.importers.statblock.markup import plain_text
from firstblow.importers.statblock.text import flat

Record = dict[str, Any]


def text_at(record: Any, *paths: str) -> str:
    """The first of these dotted paths that holds a value, or the `value` under one, as text."""
    for path in paths:
        value = record
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        value = value.get("value") if isinstance(value, dict) else value
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if value not in (None, "") and not isinstance(value, list | dict):
            return flat(plain_text(str(value)))
    return ""
