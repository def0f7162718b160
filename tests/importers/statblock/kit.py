"""Reading a paste as a fight file does, and adapting it under a vocabulary of a few words."""

from firstblow.encounters.schema import MemberData
from firstblow.errors import Refusal
from firstblow.importers.adapting.member import as_member
from firstblow.importers.uploads import read_anything


def read_stat_blocks(text, ascending=False):
    reading = read_anything(text, ascending)
    if reading.faults:
        raise Refusal(reading.faults[0])
    return reading.blocks


def read(text, ascending=False):
    [block] = read_stat_blocks(text, ascending)
    return block


def adapted(block, vocabulary):
    """Its table, which must be a valid one, and the remarks."""
    remarks = []
    table = as_member(block, vocabulary, remarks)
    MemberData.model_validate(table)
    return table, remarks
