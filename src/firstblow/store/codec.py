"""A fight's history as JSON. A checkpoint's values are stored by name, and its sets as lists."""

from dataclasses import astuple, dataclass
from typing import Annotated, Any, cast

from pydantic import BaseModel, ConfigDict, Field, GetPydanticSchema
from pydantic_core import CoreSchema, core_schema

from firstblow.model.entries import Entry, Faces
from firstblow.model.enums import Disorder, Ending, Facing, Formation, Scale, Stance, Status, Why
from firstblow.model.events import Event
from firstblow.model.fight import Course, Position
from firstblow.model.figure import FigureState, MarkState
from firstblow.model.history import Closing, History, RedoPoint, Step, UndoPoint
from firstblow.model.ledger import Key
from firstblow.model.orders import Order
from firstblow.model.unit import AS_FIELDED, UnitState

MOST_MEMBERS = 10_000


def _members(mask: int) -> list[int]:
    return [number for number, bit in enumerate(reversed(f"{mask:b}")) if bit == "1"] if mask else []


def _as_a_list(*_: object) -> CoreSchema:
    """A mask of more than 53 figures is a number that most readers of JSON would round."""
    return core_schema.no_info_after_validator_function(
        lambda members: sum(1 << each for each in set(members)),
        core_schema.list_schema(core_schema.int_schema(ge=0, lt=MOST_MEMBERS)),
        serialization=core_schema.plain_serializer_function_ser_schema(_members),
    )


Mask = Annotated[int, GetPydanticSchema(_as_a_list)]
StoredEntry = Annotated[Entry, Field(discriminator="type")]
StoredEvent = Annotated[Event, Field(discriminator="type")]


@dataclass(frozen=True)
class StoredFigure:
    """The fields of `Figure.state()`, in its order."""

    status: Status
    hp: int
    max_hp: int
    zone: int
    bound: int
    advance: int
    wielding: int
    lost: Mask
    mounted: bool
    drained: int
    breaths: int
    wounded_for: int
    place: int
    engaged: Mask
    leads: Mask
    turning: Mask
    marks: tuple[MarkState, ...]
    form: int
    rival: int
    momentum: int
    ledger: tuple[tuple[Key, int], ...]


@dataclass(frozen=True)
class StoredUnit:
    """The fields of `Unit.state()`, in its order."""

    status: Status
    men: int
    lane: int
    at: int
    foe: int
    facing: Facing
    rounds: int
    disorder: Disorder
    disordered_for: int
    moves: int
    melees: int
    has_charged: bool
    fatigued: bool
    checks: int
    reloading: int
    shots: int
    wounds: int
    guards: int
    numbed: int
    formation: Formation
    forming: int
    stance: Stance
    commands: bool
    has_faced_fear: bool
    silenced: bool
    broke: bool
    host: int = AS_FIELDED
    holding: bool = False
    spell: str = ""
    spell_turns: int = 0
    casts: int = 0
    mourns: int = 0


@dataclass(frozen=True)
class StoredCourse:
    scale: Scale
    stage: int
    achieved: Mask
    challenger: int
    challenged: int
    turns_ahead: int
    quiet_turns: int
    widths: tuple[Annotated[int, Field(ge=0)], ...] = ()
    wall_damage: tuple[int, ...] = ()


def _fields(record: object, position: object) -> dict[str, Any]:
    """A stored record has the fields of the one that it stores, but for the form of its position."""
    return vars(record) | {"position": position}


class Stored(BaseModel):
    model_config = ConfigDict(defer_build=True)


class StoredPosition(Stored):
    begun: bool
    morale_checks: tuple[int, ...]
    figures: list[StoredFigure]
    course: StoredCourse
    units: list[StoredUnit]

    @staticmethod
    def of(position: Position) -> "StoredPosition":
        begun, checks, figures, course, units = position
        return StoredPosition.model_construct(
            begun=begun,
            morale_checks=checks,
            figures=[StoredFigure(*state) for state in figures],
            course=StoredCourse(*course),
            units=[StoredUnit(*state) for state in units],
        )

    def position(self) -> Position:
        return (
            self.begun,
            self.morale_checks,
            tuple(cast(FigureState, astuple(each)) for each in self.figures),
            cast(Course, astuple(self.course)),
            tuple(cast(UnitState, astuple(each)) for each in self.units),
        )


class StoredStep(Stored):
    position: StoredPosition
    rounds_before: int
    auto: tuple[int, ...]
    standing_orders: tuple[tuple[Why, Order], ...]
    entries: list[StoredEntry]
    events: list[StoredEvent]
    hidden: tuple[int, ...]
    undo_points: list[UndoPoint]

    @staticmethod
    def of(step: Step) -> "StoredStep":
        return StoredStep.model_construct(**_fields(step, StoredPosition.of(step.position)))

    def step(self) -> Step:
        return Step(**_fields(self, self.position.position()))


class StoredClosing(Stored):
    position: StoredPosition
    rounds: int
    ending: Ending
    winner: int | None
    pauses: int
    auto: tuple[int, ...]
    hidden: tuple[int, ...]

    @staticmethod
    def of(closing: Closing) -> "StoredClosing":
        return StoredClosing.model_construct(**_fields(closing, StoredPosition.of(closing.position)))

    def closing(self) -> Closing:
        return Closing(**_fields(self, self.position.position()))


class StoredHistory(Stored):
    """All of a history but its steps."""

    seed: int
    undone: list[RedoPoint]
    kept: list[Faces]
    closing: StoredClosing | None
    unsealings: int

    @staticmethod
    def of(history: History) -> "StoredHistory":
        closing = None if history.closing is None else StoredClosing.of(history.closing)
        kept = list(history.kept.values())
        return StoredHistory.model_construct(
            seed=history.seed,
            undone=history.undone,
            kept=kept,
            closing=closing,
            unsealings=history.unsealings,
        )

    def history(self, steps: list[StoredStep]) -> History:
        kept = {each.key: each for each in self.kept}
        closing = None if self.closing is None else self.closing.closing()
        return History(
            self.seed, [step.step() for step in steps], self.undone, kept, closing, self.unsealings
        )
