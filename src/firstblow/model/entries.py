"""What is entered in a fight's record: answers, and the referee's overrides in the same sequence."""

from dataclasses import dataclass
from typing import Literal

from firstblow.model.orders import Order
from firstblow.model.words import Status

# Typed dice, the program's dice on request, or a side left to itself. Undo steps over the last.
By = Literal["table", "program", "auto"]


@dataclass(frozen=True)
class Faces:
    key: str
    faces: tuple[int, ...]
    by: By
    type: Literal["faces"] = "faces"


@dataclass(frozen=True)
class Choice:
    """Yes or no, a target's number, or the referee's verdict on a check."""

    key: str
    value: int
    by: By
    type: Literal["choice"] = "choice"


@dataclass(frozen=True)
class Orders:
    """Amendments to an open declaration, or the whole of it once it is final."""

    key: str
    orders: tuple[Order, ...]
    final: bool
    by: By
    type: Literal["orders"] = "orders"


@dataclass(frozen=True)
class Pick:
    """One figure's part of a sealed choice."""

    key: str
    who: int
    value: int
    by: By
    type: Literal["pick"] = "pick"


@dataclass(frozen=True)
class Skip:
    key: str
    by: By = "table"
    type: Literal["skip"] = "skip"


@dataclass(frozen=True)
class SetHitPoints:
    who: int
    hp: int
    max_hp: int | None = None
    type: Literal["set hp"] = "set hp"


@dataclass(frozen=True)
class Impose:
    who: tuple[int, ...]
    condition: str
    rounds: int = 0
    until: int | None = None
    type: Literal["impose"] = "impose"


@dataclass(frozen=True)
class Lift:
    who: int
    condition: str
    type: Literal["lift"] = "lift"


@dataclass(frozen=True)
class SetStatus:
    """This also brings an absent figure in, and removes one."""

    who: tuple[int, ...]
    status: Status
    type: Literal["set status"] = "set status"


@dataclass(frozen=True)
class Place:
    who: tuple[int, ...]
    zone: int
    type: Literal["place"] = "place"


@dataclass(frozen=True)
class CallSave:
    who: tuple[int, ...]
    kind: str
    dc: int = 12  # under DCC
    type: Literal["call save"] = "call save"


@dataclass(frozen=True)
class CallCheck:
    who: tuple[int, ...]
    ability: str
    dc: int
    trained: bool
    type: Literal["call check"] = "call check"


@dataclass(frozen=True)
class Inflict:
    """One of the pack's effects, with its damage so many times over."""

    who: tuple[int, ...]
    effect: str
    times: int = 1
    type: Literal["inflict"] = "inflict"


@dataclass(frozen=True)
class SetScore:
    """An ability as it stands now, or the top of a cleric's range of disapproval."""

    who: int
    score: str
    value: int
    type: Literal["set score"] = "set score"


@dataclass(frozen=True)
class CallMorale:
    side: int
    type: Literal["call morale"] = "call morale"


@dataclass(frozen=True)
class SkipRound:
    type: Literal["skip round"] = "skip round"


@dataclass(frozen=True)
class Automate:
    """Leave sides to roll and decide for themselves, or take them back."""

    sides: tuple[int, ...]
    on: bool
    type: Literal["automate"] = "automate"


@dataclass(frozen=True)
class Conceal:
    """From here on these figures, and no others, are hidden from the party."""

    who: tuple[int, ...]
    type: Literal["conceal"] = "conceal"


@dataclass(frozen=True)
class Modify:
    key: str  # of the roll
    amount: int
    type: Literal["modify"] = "modify"


@dataclass(frozen=True)
class Revise:
    """A figure takes another of its forms: the same figure with another name or other numbers."""

    who: int
    form: int
    changes: tuple[tuple[str, str], ...]
    type: Literal["revise"] = "revise"


@dataclass(frozen=True)
class BurnLuck:
    key: str  # of the roll
    who: int
    points: int
    cancels: bool  # a fumble or a corruption, in place of adding to the roll
    type: Literal["burn luck"] = "burn luck"


@dataclass(frozen=True)
class Interrupt:
    """An outsider interferes, and the duel becomes an ordinary fight."""

    type: Literal["interrupt"] = "interrupt"


Override = (
    SetHitPoints
    | Impose
    | Lift
    | SetStatus
    | Place
    | CallSave
    | CallCheck
    | Inflict
    | SetScore
    | CallMorale
    | SkipRound
    | Automate
    | Conceal
    | Modify
    | Revise
    | BurnLuck
    | Interrupt
)


@dataclass(frozen=True)
class Ruling:
    """An override, with the pause of its step at which the referee made it."""

    at: int
    override: Override
    by: By = "table"
    type: Literal["ruling"] = "ruling"


Answer = Faces | Choice | Orders | Pick | Skip
Entry = Answer | Ruling
