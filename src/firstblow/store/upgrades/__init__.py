"""The way from each format to the next. These work on plain JSON and use no class of ours, so they stay right."""

from typing import Any

# By table, its rows, as in an export. A saved fight has only the tables of one fight.
Tables = dict[str, list[dict[str, Any]]]
