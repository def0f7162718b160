"""What a rule of the party says has happened."""

from dataclasses import dataclass, field

from firstblow.store.party_changes import Change


@dataclass
class Outcome:
    """All that one act brings about: its changes in order, and the chronicle's lines for them."""

    changes: list[Change] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)

    def extend(self, more: "Outcome") -> None:
        self.changes += more.changes
        self.lines += more.lines
