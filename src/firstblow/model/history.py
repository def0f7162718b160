"""A fight's history, as plain data that can be stored."""

from dataclasses import dataclass, field

from firstblow.model.entries import Entry, Faces
from firstblow.model.enums import Ending, Why
from firstblow.model.events import Event
from firstblow.model.fight import Position
from firstblow.model.orders import Order

# Entries from some place in a step to its end, and then those of each later step.
Tail = tuple[tuple[Entry, ...], ...]


@dataclass(frozen=True)
class UndoPoint:
    """Where one verb began to write in its step, and what was there before."""

    place: int
    replaced: Tail = ()  # most verbs only add to the end
    extent: tuple[int, ...] | None = None  # the blueprint's, if the verb added to that


@dataclass(frozen=True)
class RedoPoint:
    """All that one undo took from the history. In format 1 that had no `step`, and is entered anew."""

    tail: Tail
    step: int | None = None
    place: int = 0
    points_left: int = 0  # how many of that step's undo points the undo left alone
    points: tuple[UndoPoint, ...] = ()  # and those that followed them
    unsealed: bool = False


@dataclass
class Step:
    """The opening or a round: the checkpoint that it runs from, what was entered, and what came of it."""

    position: Position
    rounds_before: int
    auto: tuple[int, ...] = ()  # the sides that were left to themselves as it began
    standing_orders: tuple[tuple[Why, Order], ...] = ()  # given by hand, and kept from round to round
    entries: list[Entry] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    hidden: tuple[int, ...] = ()  # from the party, as it began
    undo_points: list[UndoPoint] = field(default_factory=list)


@dataclass(frozen=True)
class Closing:
    """How a finished fight stood, so that it can be shown without being played again under newer rules."""

    position: Position
    rounds: int
    ending: Ending
    winner: int | None
    pauses: int
    auto: tuple[int, ...]
    hidden: tuple[int, ...]


@dataclass
class History:
    seed: int
    steps: list[Step]  # only the last is ever played again
    undone: list[RedoPoint] = field(default_factory=list)
    kept: dict[str, Faces] = field(default_factory=dict)  # undone dice, by the key of their roll
    closing: Closing | None = None
    unsealings: int = 0  # undone sealed choices; an automatic figure picks afresh after each
