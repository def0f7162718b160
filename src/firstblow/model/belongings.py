"""What a figure or a character carries, read from counts under the ledger's keys."""

from collections.abc import Mapping
from typing import Any

from firstblow.model import ledger


def stock(counts: Mapping[Any, int], item: str) -> int:
    """How many it has, or how many charges."""
    return counts.get(ledger.carries(item), 0) + counts.get(ledger.charges(item), 0)


def carried(counts: Mapping[Any, int]) -> dict[str, int]:
    """In the order of their names. Ammunition that has run out is there, with none."""
    names = sorted({ledger.read_item(key) for key in counts} - {""})
    return {name: stock(counts, name) for name in names}


def belongings(counts: Mapping[Any, int]) -> dict[str, int]:
    """Just those of the counts that stand for items."""
    return {key: count for key, count in counts.items() if ledger.read_item(key)}
