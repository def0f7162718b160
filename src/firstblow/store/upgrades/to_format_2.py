"""From format 1 to format 2. A new key whose default means what its absence meant needs no step here."""

from collections.abc import Callable

from firstblow.store.upgrades import Tables

STEPS: list[Callable[[Tables], None]] = []


def upgrade(tables: Tables) -> None:
    for step in STEPS:
        step(tables)
