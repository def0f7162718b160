"""A member's table while it is being filled in."""

from dataclasses import dataclass, field

from firstblow.importers.statblock.block import Attack


@dataclass
class Member:
    keys: dict[str, object] = field(default_factory=dict)
    shot: Attack | None = None  # that its missile weapon stands for
    unplayed: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # guesses, which are also kept with the notes
