"""Undo, redo and starting again, for all of a fight: its history, its blueprint and who is hidden."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile

from firstblow.encounters.blueprint import Withdrawal
from firstblow.engine.arbiters.replay import stream_for
from firstblow.engine.record import Record
from firstblow.engine.undo import Snapshot
from firstblow.model.entries import Faces
from firstblow.model.enums import Why
from firstblow.model.history import History
from firstblow.odds.quick import quick_table
from firstblow.play.fight_state import FightState
from firstblow.play.loose_dice import SEEDS

OPENING_ROLLS = tuple(f"0/{why.value}/" for why in (Why.NUMBER, Why.HIT_POINTS))  # how their keys begin


@contextmanager
def undoable(state: FightState) -> Iterator[None]:
    """All that is done within is one thing to undo. If it fails, none of it stays."""
    record, blueprint = state.record, state.roster.blueprint
    before = Snapshot(state.history)
    extent = blueprint.extent()
    entered = record.entered
    hidden = state.hidden
    try:
        yield
    except BaseException:
        state.hidden = hidden
        if blueprint.extent() != extent:
            state.rebuild(blueprint.cut_to(extent))
        if blueprint.extent() != extent or record.has_changed_since(before):
            record.go_back_to(before)
        raise
    if record.entered > entered:
        record.mark_undo_point(before, None if blueprint.extent() == extent else extent)
        _forget_the_undone(state)


def _forget_the_undone(state: FightState) -> None:
    state.history.undone.clear()
    if state.roster.blueprint.withdrawn:
        state.roster.blueprint = replace(state.roster.blueprint, withdrawn=[])


def undo(state: FightState) -> None:
    extent, blueprint, hidden = state.record.next_undo().extent, state.roster.blueprint, set(state.hidden)
    if extent is not None:
        state.rebuild(blueprint.cut_to(extent))
        withdrawal = Withdrawal(blueprint.beyond(extent), tuple(sorted(hidden - set(state.hidden))))
        state.roster.blueprint.withdrawn = [*blueprint.withdrawn, withdrawal]
    state.record.undo()
    state.keep_hidden()


def redo(state: FightState) -> None:
    points, blueprint = state.record.next_redo().points, state.roster.blueprint
    if points and (extent := points[-1].extent) is not None:
        *others, withdrawal = blueprint.withdrawn
        state.rebuild(
            replace(blueprint.cut_to(extent).with_additions(withdrawal.additions), withdrawn=others)
        )
        state.hidden = [*state.hidden, *withdrawal.hidden]
    state.record.redo()
    state.keep_hidden()


def start_again(state: FightState) -> None:
    """With the figures and the hit points that it began with, but new dice."""
    first, seed = state.history.steps[0], stream_for(state.history.seed, "reset").below(SEEDS)
    rolled = takewhile(
        lambda entry: isinstance(entry, Faces) and entry.key.startswith(OPENING_ROLLS), first.entries
    )
    state.rebuild(state.roster.blueprint.as_it_began())
    again = replace(first, entries=list(rolled), events=[], hidden=tuple(state.hidden), undo_points=[])
    state.record = Record(state.fight, History(seed, [again]), quick_table)
    state.keep_hidden()
