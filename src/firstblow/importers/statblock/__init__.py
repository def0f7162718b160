"""Stat blocks in text, read by their labels and not by any one publisher's layout."""

from firstblow.importers.statblock.block import Attack, Crit, Found, Scale, StatBlock
from firstblow.importers.statblock.member import as_member
from firstblow.importers.statblock.pages import MOST_CHARACTERS, read_page, read_stat_blocks
from firstblow.importers.statblock.reader import looks_like_stat_block
from firstblow.importers.statblock.vocabulary import Vocabulary

__all__ = [
    "MOST_CHARACTERS",
    "Attack",
    "Crit",
    "Found",
    "Scale",
    "StatBlock",
    "Vocabulary",
    "as_member",
    "looks_like_stat_block",
    "read_page",
    "read_stat_blocks",
]
