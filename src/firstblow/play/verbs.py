"""What every verb of a `LiveFight` has in common: it is one transaction of its host's, and one thing to undo."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from firstblow.encounters.roster import Roster
from firstblow.engine.record import Record
from firstblow.model.fight import Fight
from firstblow.play.fight_state import FightState
from firstblow.play.hosts import Host
from firstblow.play.undoing import undoable


class Verbs:
    """It holds no fight of its own, since a host may have to read the fight again before a change."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self._is_changing = False
        self._is_in_a_verb = False

    @property
    def state(self) -> FightState:
        return self.host.state

    @property
    def _roster(self) -> Roster:
        return self.state.roster

    @property
    def _fight(self) -> Fight:
        return self.state.fight

    @property
    def _record(self) -> Record:
        return self.state.record

    @contextmanager
    def change(self) -> Iterator[None]:
        """Several verbs within this are one transaction."""
        if self._is_changing:
            yield
            return
        self._is_changing = True
        try:
            with self.host.change():
                yield
        finally:
            self._is_changing = False

    @contextmanager
    def _as_one_verb(self) -> Iterator[None]:
        """A verb that another calls is part of that one."""
        if self._is_in_a_verb:
            yield
            return
        self._is_in_a_verb = True
        try:
            with self.change(), undoable(self.state):
                yield
                self.state.keep_hidden()
        finally:
            self._is_in_a_verb = False


Door = TypeVar("Door", bound=Verbs)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def verb(
    method: Callable[Concatenate[Door, Arguments], Result],
) -> Callable[Concatenate[Door, Arguments], Result]:
    @wraps(method)
    def carry_out(live: Door, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        with live._as_one_verb():
            return method(live, *args, **kwargs)

    return carry_out
