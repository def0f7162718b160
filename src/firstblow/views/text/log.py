"""The log: a line for each event that has something to tell."""

from collections.abc import Callable

from firstblow.model import events
from firstblow.model.entries import Detach
from firstblow.model.enums import Deed, Status
from firstblow.model.events import Event
from firstblow.model.history import Step
from firstblow.views.scene import LogLine
from firstblow.views.text.events import is_mustering


def lines(
    steps: list[Step],
    tell: Callable[[Event], str],
    most: int | None = None,
    sift: Callable[[list[Event]], list[Event]] = list,
) -> list[LogLine]:
    """Read from the end, so that the cost does not grow with the fight."""
    found: list[LogLine] = []
    for number in range(len(steps) - 1, -1, -1):
        musters = number == 0 or any(map(_brings_a_crowd, steps[number].events))
        following: Event | None = None
        for event in reversed(sift(steps[number].events)):
            text = "" if musters and is_mustering(event) else tell(event)
            if text and _puts_out(event, following):
                found[-1] = LogLine(f"{text.removesuffix('.')}, and out of the fight.", "fall")
            elif text and len(found) == most:
                return found[::-1]
            elif text:
                found.append(_line(event, text))
            following = event if text else following
    return found[::-1]


def _puts_out(event: Event, following: Event | None) -> bool:
    """A condition and the fall that it brings make one line, since a spell may fell a dozen."""
    return (
        isinstance(event, events.ConditionChanged)
        and event.begins
        and following == events.StatusChanged(event.who, Status.HELPLESS)
    )


def _brings_a_crowd(event: Event) -> bool:
    if isinstance(event, events.Overruled):
        return isinstance(event.override, Detach)
    return isinstance(event, events.StageBegan) or (
        isinstance(event, events.Happened) and event.deed is Deed.FUGITIVES
    )


def _line(event: Event, text: str) -> LogLine:
    match event:
        case events.RoundBegan() | events.TurnBegan():
            return LogLine(text, "round")
        case events.Rolled() if event.passed is not None:
            return LogLine(text, "hit" if event.passed else "miss")
        case events.HitPoints() | events.Drained() | events.Losses():
            return LogLine(text, "harm")
        case events.StatusChanged() if event.status is not Status.FIGHTING:
            return LogLine(text, "fall")
        case events.Overruled():
            return LogLine(text, "ruling")
        case events.Ended() | events.StageBegan() | events.Achieved():
            return LogLine(text, "end")
    return LogLine(text, "plain")
