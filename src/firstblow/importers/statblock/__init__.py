"""Stat blocks in text, read by their labels and not by any one publisher's layout."""

from firstblow.importers.statblock.block import Attack, Found, Scale, StatBlock
from firstblow.importers.statblock.reader import looks_like_stat_block

__all__ = ["Attack", "Found", "Scale", "StatBlock", "looks_like_stat_block"]
