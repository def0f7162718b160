"""What can happen to a character between fights, as plain values."""

from dataclasses import dataclass, field, replace

from firstblow.store.records import Character, Points


@dataclass(frozen=True)
class Arrival:
    """Somebody new to the campaign."""

    character: Character

    @property
    def who(self) -> str:
        return self.character.id


@dataclass(frozen=True)
class Gain:
    """Amounts, not totals, so that leaving one out takes back no other. A loss is negative."""

    who: str  # here and below, a character's id
    xp: int = 0
    coin: int = 0
    wounds: int = 0
    level: int = 0
    max_hp: int = 0
    loyalty: int = 0
    men: dict[str, int] = field(default_factory=dict)
    spent: Points = field(default_factory=dict)

    def made_to(self, one: Character) -> Character:
        member = dict(one.member)
        for key, more, unless_given in (
            ("level", self.level, 1),
            ("hp", self.max_hp, 0),
            ("loyalty", self.loyalty, 0),
        ):
            if more:
                member[key] = member.get(key, unless_given) + more
        return replace(
            one,
            member=member,
            xp=one.xp + self.xp,
            coin=one.coin + self.coin,
            wounds=one.wounds + self.wounds,
            men=_added(one.men, self.men),
            spent=_added(one.spent, self.spent),
        )


@dataclass(frozen=True)
class Hired:
    who: str
    employer: str
    loyalty: int

    def made_to(self, one: Character) -> Character:
        member = one.member | {"loyalty": self.loyalty}
        return replace(one, member=member, standing="hireling", employer=self.employer)


@dataclass(frozen=True)
class LetGo:
    """It is still known to the campaign."""

    who: str

    def made_to(self, one: Character) -> Character:
        return replace(_out_of_service(one), standing="known")


@dataclass(frozen=True)
class TakenUp:
    who: str
    player: str

    def made_to(self, one: Character) -> Character:
        return replace(_out_of_service(one), standing="companion", player=self.player)


@dataclass(frozen=True)
class HeirNamed:
    who: str
    heir: str

    def made_to(self, one: Character) -> Character:
        return replace(one, heir=self.heir)


@dataclass(frozen=True)
class Bequeathed:
    """The will is spent and the gear is gone. Coin and men go by a `Gain`."""

    who: str

    def made_to(self, one: Character) -> Character:
        return replace(one, gear="", heir="")


@dataclass(frozen=True)
class GearGiven:
    who: str
    gear: tuple[str, ...]

    def made_to(self, one: Character) -> Character:
        return replace(one, gear=", ".join(filter(None, [one.gear, *self.gear])))


@dataclass(frozen=True)
class Buried:
    who: str
    epitaph: str

    def made_to(self, one: Character) -> Character:
        return replace(one, epitaph=self.epitaph)


@dataclass(frozen=True)
class Won:
    who: str

    def made_to(self, one: Character) -> Character:
        return replace(one, won=True)


Change = Arrival | Gain | Hired | LetGo | TakenUp | HeirNamed | Bequeathed | GearGiven | Buried | Won


@dataclass
class Outcome:
    """All that one act brings about: its changes in order, and the chronicle's lines for them."""

    changes: list[Change] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)

    def extend(self, more: "Outcome") -> None:
        self.changes += more.changes
        self.lines += more.lines


def changed(everyone: dict[str, Character], changes: list[Change]) -> dict[str, Character]:
    """Those whom the changes touch, by id, as they are afterwards."""
    after: dict[str, Character] = {}
    for change in changes:
        if isinstance(change, Arrival):
            after[change.who] = change.character
        else:
            after[change.who] = change.made_to(after.get(change.who) or everyone[change.who])
    return after


def negated(counts: dict[str, int]) -> dict[str, int]:
    return {key: -count for key, count in counts.items()}


def _added(counts: dict[str, int], more: dict[str, int]) -> dict[str, int]:
    return {key: total for key in counts | more if (total := counts.get(key, 0) + more.get(key, 0)) > 0}


def _out_of_service(one: Character) -> Character:
    member = {key: value for key, value in one.member.items() if key != "loyalty"}
    return replace(one, member=member, employer="")
