"""What can happen to a character, as plain values.

A sheet is read by making its changes in order, so what each one does is part of the stored format.
"""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pydantic import Field

from firstblow.model import ledger
from firstblow.store.records import Character, Points

WOUNDS, DEAD, POINTS, SCARS = "wounds", "dead", "points", "scars"  # the last two are followed by an ability
# Two that are lost, and one followed by a ledger's key.
LEVELS, FULL_HP, LASTING = "levels", "full hp", "lasting "


@dataclass(frozen=True)
class Arrival:
    """Somebody new to the campaign."""

    character: Character
    type: Literal["arrival"] = "arrival"

    @property
    def who(self) -> str:
        return self.character.id


@dataclass(frozen=True)
class Dismissed:
    who: str  # here and below, a character's id
    type: Literal["dismissed"] = "dismissed"


@dataclass(frozen=True)
class Gain:
    """Amounts, not totals, so that leaving one out takes back no other. A loss is negative."""

    who: str
    xp: int = 0
    coin: int = 0
    wounds: int = 0
    level: int = 0
    max_hp: int = 0
    loyalty: int = 0
    men: dict[str, int] = field(default_factory=dict)
    spent: Points = field(default_factory=dict)
    rested: int = 0
    lasting: dict[str, int] = field(default_factory=dict)
    type: Literal["gain"] = "gain"

    def made_to(self, one: Character) -> Character:
        member = dict(one.member)
        for key, more in (("level", self.level), ("hp", self.max_hp)):
            if more:
                member[key] = max(1, member.get(key, 1) + more)
        if "loyalty" in member:
            member["loyalty"] += self.loyalty
        return replace(
            one,
            member=member,
            xp=max(0, one.xp + self.xp),
            coin=one.coin + self.coin,
            wounds=_bearable(one.wounds + self.wounds, member),
            lasting=_added(one.lasting, self.lasting),
            men=_added(one.men, self.men),
            spent=_added(one.spent, self.spent),
            rested=max(0, one.rested + self.rested),
        )


@dataclass(frozen=True)
class Toll:
    """What one action of a fight did, in amounts. Fewer than none is what it gave back."""

    who: str
    fight: str
    counts: dict[str, int]
    luck_returns: bool = False
    type: Literal["toll"] = "toll"

    def made_to(self, one: Character) -> Character:
        counts = self.counts
        wounds = one.member["hp"] - 1 if one.dead else one.wounds  # the dead come back from nothing
        one = Gain(
            self.who,
            wounds=wounds - one.wounds + counts.get(WOUNDS, 0),
            rested=-one.rested,
            level=-counts.get(LEVELS, 0),
            max_hp=-counts.get(FULL_HP, 0),
            lasting={key.removeprefix(LASTING): n for key, n in counts.items() if key.startswith(LASTING)},
        ).made_to(one)
        if DEAD in self.counts:
            one = _dead_or_alive(one, self.counts[DEAD] > 0, self.fight)
        for ability in {key.partition(" ")[2] for key in self.counts if key.startswith((POINTS, SCARS))}:
            one = self._with_points(one, ability)
        return one

    def _with_points(self, one: Character, ability: str) -> Character:
        """Points that are given back come from the spent first, and then from the lost."""
        points, lost = self.counts.get(f"{POINTS} {ability}", 0), one.lost.get(ability, 0)
        down = max(0, one.spent.get(ability, 0) + lost + points)
        for_good = ability == "luck" and not self.luck_returns
        lost = max(0, min(down, lost + (points if for_good else self.counts.get(f"{SCARS} {ability}", 0))))
        return replace(
            one,
            spent=_added(one.spent | {ability: down - lost}, {}),
            lost=_added(one.lost | {ability: lost}, {}),
        )


@dataclass(frozen=True)
class Edited:
    """Only what the referee changed on the sheet. A key of `member` that is None is taken off it."""

    who: str
    member: dict[str, Any]
    fields: dict[str, Any]
    dead: bool | None = None
    type: Literal["edited"] = "edited"

    def made_to(self, one: Character) -> Character:
        member = {key: value for key, value in (one.member | self.member).items() if value is not None}
        one = one if self.dead is None else _dead_or_alive(one, self.dead, "")
        one = replace(one, member=member, **self.fields)
        return replace(one, wounds=_bearable(one.wounds, member))


@dataclass(frozen=True)
class Hired:
    who: str
    employer: str
    loyalty: int
    type: Literal["hired"] = "hired"

    def made_to(self, one: Character) -> Character:
        member = one.member | {"loyalty": self.loyalty}
        return replace(one, member=member, standing="hireling", employer=self.employer)


@dataclass(frozen=True)
class LetGo:
    """It is still known to the campaign."""

    who: str
    type: Literal["let go"] = "let go"

    def made_to(self, one: Character) -> Character:
        return replace(_out_of_service(one), standing="known")


@dataclass(frozen=True)
class TakenUp:
    who: str
    player: str
    type: Literal["taken up"] = "taken up"

    def made_to(self, one: Character) -> Character:
        return replace(_out_of_service(one), standing="companion", player=self.player)


@dataclass(frozen=True)
class HeirNamed:
    who: str
    heir: str
    type: Literal["heir named"] = "heir named"

    def made_to(self, one: Character) -> Character:
        return replace(one, heir=self.heir)


@dataclass(frozen=True)
class Bequeathed:
    """The will is spent and the gear is gone. Coin and men go by a `Gain`."""

    who: str
    type: Literal["bequeathed"] = "bequeathed"

    def made_to(self, one: Character) -> Character:
        return replace(one, gear="", heir="", succeeded=True)


@dataclass(frozen=True)
class GearGiven:
    who: str
    gear: tuple[str, ...]
    type: Literal["gear given"] = "gear given"

    def made_to(self, one: Character) -> Character:
        return replace(one, gear=", ".join(filter(None, [one.gear, *self.gear])))


@dataclass(frozen=True)
class Handed:
    """Items, by their keys. No more goes than the giver has, so a find that is taken back is not left with a friend."""

    who: str
    to: str
    counts: dict[str, int]
    type: Literal["handed"] = "handed"

    def made_between(self, giver: Character, taker: Character) -> tuple[Character, Character]:
        moved = {key: min(count, giver.lasting.get(key, 0)) for key, count in self.counts.items()}
        counted = [ledger.counts(ledger.read_item(key)) for key in moved if moved[key]]
        taken = moved | {key: 1 for key in counted if key in giver.lasting}
        return Gain(self.who, lasting=negated(moved)).made_to(giver), Gain(self.to, lasting=taken).made_to(
            taker
        )


@dataclass(frozen=True)
class Buried:
    who: str
    epitaph: str
    type: Literal["buried"] = "buried"

    def made_to(self, one: Character) -> Character:
        return replace(one, epitaph=self.epitaph)


@dataclass(frozen=True)
class Won:
    who: str
    type: Literal["won"] = "won"

    def made_to(self, one: Character) -> Character:
        return replace(one, won=True)


OfService = Hired | LetGo | TakenUp
OfDeath = HeirNamed | Bequeathed | GearGiven | Buried
Change = Arrival | Dismissed | Gain | Toll | Edited | Handed | Won | OfService | OfDeath
Cause = Literal[
    "ready party", "arrival", "edit", "fight", "settlement", "camp", "rest", "class", "service", "succession"
]


@dataclass
class Act:
    """One line of the party's record: changes that were made together, and what caused them."""

    id: Annotated[str, Field(pattern=r"^[0-9]{1,18}$")]
    cause: Cause
    changes: list[Annotated[Change, Field(discriminator="type")]]
    annals: list[str] = field(default_factory=list)  # its lines of the chronicle, by id
    fight: str = ""  # in which it was done, or which it settled
    depth: tuple[int, int] = (0, 0)  # the last step that a person had entered anything in, and how much
    undone: bool = False  # it keeps its place, for a redo


def make(change: Change, everyone: dict[str, Character]) -> None:
    """A change to somebody who is no longer there does nothing."""
    if isinstance(change, Arrival):
        everyone[change.who] = change.character
    elif isinstance(change, Dismissed):
        everyone.pop(change.who, None)
    elif isinstance(change, Handed):
        if change.who in everyone and change.to in everyone:
            pair = change.made_between(everyone[change.who], everyone[change.to])
            everyone[change.who], everyone[change.to] = pair
    elif change.who in everyone:
        everyone[change.who] = change.made_to(everyone[change.who])


def negated(counts: dict[str, int]) -> dict[str, int]:
    return {key: -count for key, count in counts.items()}


def _bearable(wounds: int, member: dict[str, Any]) -> int:
    """Only a death kills, however the wounds of several fights add up."""
    return max(0, min(wounds, int(member["hp"]) - 1))


def _dead_or_alive(one: Character, dead: bool, fight: str) -> Character:
    if dead:
        return replace(one, dead=True, died_in=fight)
    lasting = {key: count for key, count in one.lasting.items() if key != ledger.DAYS_DEAD}
    return replace(one, dead=False, died_in="", epitaph="", succeeded=False, lasting=lasting)


def _added(counts: dict[str, int], more: dict[str, int]) -> dict[str, int]:
    return {key: total for key in counts | more if (total := counts.get(key, 0) + more.get(key, 0)) > 0}


def _out_of_service(one: Character) -> Character:
    member = {key: value for key, value in one.member.items() if key != "loyalty"}
    return replace(one, member=member, employer="")
