"""A fight's history as JSON. Every value has a name, so later versions can add to it."""

from dataclasses import astuple, dataclass
from typing import Annotated, cast

from pydantic import BaseModel, ConfigDict, Field

from firstblow.model.entries import Entry
from firstblow.model.events import Event
from firstblow.model.figure import FigureState, MarkState
from firstblow.model.history import Step
from firstblow.model.orders import Order
from firstblow.model.words import Status, Why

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
    lost: int
    mounted: bool
    drained: int
    breaths: int
    wounded_for: int
    place: int
    engaged: int
    leads: int
    turning: int
    marks: tuple[MarkState, ...]


class Stored(BaseModel):
    model_config = ConfigDict(defer_build=True)


class StoredStep(Stored):
    begun: bool
    morale_checks: tuple[int, ...]
    figures: list[StoredFigure]
    rounds_before: int
    auto: tuple[int, ...]
    standing_orders: tuple[tuple[Why, Order], ...]
    entries: list[StoredEntry]
    events: list[StoredEvent]

    @staticmethod
    def of(step: Step) -> "StoredStep":
        begun, checks, figures = step.position
        return StoredStep.model_construct(
            begun=begun,
            morale_checks=checks,
            figures=[StoredFigure(*state) for state in figures],
            rounds_before=step.rounds_before,
            auto=step.auto,
            standing_orders=step.standing_orders,
            entries=step.entries,
            events=step.events,
        )

    def step(self) -> Step:
        figures = tuple(cast(FigureState, astuple(figure)) for figure in self.figures)
        position = self.begun, self.morale_checks, figures
        return Step(position, self.rounds_before, self.auto, self.standing_orders, self.entries, self.events)
