"""A member's table while it is being filled in."""

from dataclasses import dataclass, field


@dataclass
class Member:
    keys: dict[str, object] = field(default_factory=dict)
    unplayed: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # guesses, which are also kept with the notes
