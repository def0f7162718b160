"""An adventure as a campaign keeps it, with what has happened in its rooms. None is changed in place."""

from dataclasses import dataclass, field
from typing import Any, Literal

RoomState = Literal["unvisited", "under way", "cleared", "fled from"]
Member = dict[str, Any]  # as in a fight file
WANDERING = "wandering"


@dataclass(frozen=True)
class Resident:
    id: str
    member: Member
    words: str = ""  # those of the module that it came from
    guesses: list[str] = field(default_factory=list)  # until the referee has looked
    since: int = 0  # how many visits the room had had when it was put there
    roll: str = ""  # that brings a wandering monster, as "1-4"


@dataclass(frozen=True)
class Visit:
    fight: str  # its id; none where the referee has only said that the room is cleared
    state: RoomState
    survivors: list[Member] = field(default_factory=list)
    charmed: list[Member] = field(default_factory=list)  # those who left the room with the party


@dataclass(frozen=True)
class KeptRoom:
    id: str
    key: str = ""
    name: str = ""
    text: str = ""
    residents: list[Resident] = field(default_factory=list)
    width: int | str | None = None
    treasure: int | None = None
    side: dict[str, Any] = field(default_factory=dict)  # its keys other than `members`
    notes: list[str] = field(default_factory=list)  # on what its text has that was not used
    visits: list[Visit] = field(default_factory=list)
    emptied_by: str = ""  # the fight whose settlement brought its treasure home

    def newcomers(self) -> list[Member]:
        return [each.member for each in self.residents if each.since >= len(self.visits)]

    def foes(self) -> list[Member]:
        """Those who are there now. Any who got away from a room that was cleared are not."""
        is_held = self.visits and self.visits[-1].state != "cleared"
        return (self.visits[-1].survivors if is_held else []) + self.newcomers()

    def state(self) -> RoomState:
        last = self.visits[-1].state if self.visits else "unvisited"
        return "unvisited" if last == "cleared" and self.newcomers() else last


@dataclass(frozen=True)
class KeptAdventure:
    id: str
    title: str
    rules: str
    rooms: list[KeptRoom]
    wandering: KeptRoom  # its residents are the table of wandering monsters
    wandering_chance: int = 1  # in 6
    options: dict[str, Any] = field(default_factory=dict)
    party: dict[str, Any] = field(default_factory=dict)  # its file's side, whose tactics the party takes
    notes: list[str] = field(default_factory=list)
    met: list[KeptRoom] = field(default_factory=list)  # wandering monsters, each band as a room
    last_check: str = ""
    shipped: bool = False
    wandering_dice: str = ""  # by default one die, as large as the table

    def places(self) -> list[KeptRoom]:
        return [*self.met, *self.rooms]
