"""Pasted or uploaded creatures as members, with those that a pack cannot play left out and named."""

from firstblow.encounters.members import member_of
from firstblow.encounters.schema import MemberData, creature_keys
from firstblow.errors import Refusal
from firstblow.importers.statblock import Scale, StatBlock
from firstblow.importers.uploads import read_anything
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.toml.document import TomlTable, placed
from firstblow.packs.toml.validation import validated


def read_pasted(
    source: str | bytes, pack: Pack, told: Scale | None
) -> tuple[list[tuple[StatBlock, TomlTable]], list[str]]:
    """Each block with its member; and notes, on the blocks that were left out and then on each guess."""
    reading = read_anything(source, pack.options.ascending, told)
    creatures, faults, remarks = Creatures(pack), list(reading.faults), list[str]()
    read = []
    for block in reading.blocks:
        try:
            read.append((block, playable(creatures, block, remarks)))
        except Refusal as refusal:
            faults.append(str(refusal))
    if not read:
        raise Refusal(faults[0])
    remarks += [
        f"{block.name or member['name']}: AC {block.ac} is taken to be descending, as the pack's is"
        for block, member in read
        if block.is_ac_guessed() and block.ac_basis == "bare" and not pack.options.ascending
    ]
    return read, [*[f"left out: {each}" for each in faults], *dict.fromkeys(remarks)]


def playable(creatures: Creatures, block: StatBlock, remarks: list[str]) -> TomlTable:
    """A refusal here spoils one creature, where later it would spoil a whole fight."""
    try:
        with placed([]):
            member = member_of(creatures.pack, block, remarks)
            validated(MemberData, member)
            creatures.resolve(member["name"], creature_keys(member))
    except Refusal as refusal:
        raise refusal.at(f'"{block.name}"') from None
    return member
