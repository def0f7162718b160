"""One-line stat blocks, read by their labels and not by any one publisher's layout."""

from firstblow.importers.statblock.block import Attack, Crit, StatBlock
from firstblow.importers.statblock.member import as_member
from firstblow.importers.statblock.reader import MOST_CHARACTERS, looks_like_stat_block, read_stat_blocks
from firstblow.importers.statblock.vocabulary import Vocabulary

__all__ = [
    "MOST_CHARACTERS",
    "Attack",
    "Crit",
    "StatBlock",
    "Vocabulary",
    "as_member",
    "looks_like_stat_block",
    "read_stat_blocks",
]
