"""What a campaign keeps besides its fights' histories."""

import secrets
from dataclasses import dataclass, field
from typing import Any, Literal

from firstblow.importers.statblock.block import StatBlock

Role = Literal["referee", "player", "screen"]
Standing = Literal["companion", "hireling", "known"]
Points = dict[str, int]  # by ability


def new_id() -> str:
    """Random, because a gap in a sequence would tell a player that something had been kept from them."""
    return secrets.token_hex(8)


@dataclass
class Character:
    id: str
    member: dict[str, Any]  # as in a fight file, with its full hit points
    wounds: int = 0  # fewer than its hit points
    rules: str = ""  # the pack of its sheet, where that is not the campaign's game
    standing: Standing = "companion"
    player: str = ""
    employer: str = ""  # a hireling's, by id; its loyalty is in `member`
    xp: int = 0
    xp_as_earned: dict[str, int] = field(default_factory=dict)  # before a change of game counted it afresh
    coin: int = 0
    gear: str = ""
    heir: str = ""
    men: dict[str, int] = field(default_factory=dict)  # men-at-arms, by kind of troops
    epitaph: str = ""
    won: bool = False
    spent: Points = field(default_factory=dict)  # until it has rested; `member` has its full scores
    lost: Points = field(default_factory=dict)  # for good
    # Spells spent, conditions and the like, by ledger key.
    lasting: dict[str, int] = field(default_factory=dict)
    dead: bool = False
    died_in: str = ""  # a fight's id; none where the referee wrote the death on the sheet
    succeeded: bool = False  # its heir has inherited
    occupation: str = ""
    rested: int = 0  # days of unbroken rest that have yet to heal anything
    place: int = 0  # in the marching order, from 1; those who have none come after the rest
    line: str = ""  # front or rear, where the referee has said which

    @property
    def name(self) -> str:
        return str(self.member["name"])

    @property
    def level(self) -> int:
        return int(self.member.get("level", 1))

    @property
    def abilities(self) -> Points:
        """Its full scores, of those that its sheet has."""
        scores: Points = self.member.get("abilities", {})
        return scores

    @property
    def hp(self) -> int:
        return 0 if self.dead else int(self.member["hp"]) - self.wounds


@dataclass
class Annal:
    """A line of the campaign's chronicle, which only the referee sees."""

    id: str
    text: str
    foes: str = ""  # of an encounter that was drawn, and the pack that it is from
    rules: str = ""
    setup: dict[str, Any] = field(default_factory=dict)  # more of that fight's set-up, such as its distance
    battle: bool = False  # the foes are enough for one
    working: list[str] = field(default_factory=list)  # the rolls of a draw


@dataclass
class Specimen:
    """A creature of the campaign's library, as it was printed, so that any pack can play it."""

    id: str  # its name in plain spelling
    block: StatBlock


@dataclass(frozen=True)
class HousePack:
    """A pack of the referee's own."""

    id: str  # its file's name or path, from the campaign's folder
    text: str
    changes: dict[str, Any] = field(default_factory=dict)  # made on the form, over the text
    kept_at: float = 0  # a file of its name that is newer than this has been edited since


@dataclass
class Seat:
    id: str
    role: Role
    name: str
    digest: str  # of its token, so that a copy of the file lets nobody in
    characters: list[str] = field(default_factory=list)
    printed: bool = False  # a referee's link that the server printed on starting
    champions: list[str] = field(default_factory=list)  # foes that it picks for, each of one fight


@dataclass
class Recipe:
    """A fight before it starts. The party is fielded only then, with the wounds that it has then."""

    file: dict[str, Any]  # a fight file's tables
    party: list[str] = field(default_factory=list)  # the characters that make up its first side, by id
    hidden: list[int] = field(default_factory=list)  # members of the last side
    foes_roll_themselves: bool = False
    shipped: bool = False  # it stays prepared when it is started
    everyone: bool = False  # the whole party was picked, and so newcomers join
    setup: dict[str, Any] = field(default_factory=dict)  # as it was typed
    men_at_arms: list[dict[str, Any]] = field(default_factory=list)  # members who follow the party

    @property
    def rules(self) -> str:
        return next((str(value) for key, value in self.file.items() if key.lower() == "rules"), "")


@dataclass
class FightCard:
    """A fight as the list of them shows it, and what the table knows of it beyond the rules."""

    id: str
    title: str
    rules: str
    summary: str
    recipe: Recipe | None = None  # until it starts
    round: int = 0
    outcome: str = ""
    hidden: list[int] = field(default_factory=list)  # figures; no undo reveals one
    ready: list[int] = field(default_factory=list)  # figures whose players have settled the open declaration
    party: dict[str, int] = field(default_factory=dict)  # each character's figure
    settled: bool = False
    owes_the_day: bool = False  # format 1 passed on no spells, levels or conditions, and it has yet to
    adventure: str = ""  # the id of that in one of whose rooms it is fought
    settled_with: str = ""  # the fight whose settlement it shared
    hunt: str = ""  # the id of that in the guild's record

    def awaits_settling(self) -> bool:
        return bool(self.outcome and self.party) and not self.settled


@dataclass(frozen=True)
class OddsPoint:
    """The party's chances at one point of a fight."""

    step: int
    entry: int
    win: float
    death: float
    rout: float
    margin: float
    trials: int

    @property
    def moment(self) -> tuple[int, int]:
        return self.step, self.entry
