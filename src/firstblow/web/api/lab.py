"""The odds lab. Nothing here changes the campaign."""

from dataclasses import replace
from functools import partial
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from firstblow.packs.loader import DEFAULT_PACK, load_pack
from firstblow.referee.bout import opening
from firstblow.referee.lab import balancing, comparing, grids, reporting, sweeping
from firstblow.referee.lab.axes import read_axes
from firstblow.referee.lab.subject import Subject
from firstblow.referee.reckoning import Method
from firstblow.referee.table import fights
from firstblow.referee.table.preparing import Setup
from firstblow.views.findings import Balance, Comparison, Grid, Report, Sweep
from firstblow.views.scene import LogLine
from firstblow.web.api.bodies import Body, Names
from firstblow.web.guard import REFEREE_ONLY, InRoom
from firstblow.web.room import Room

router = APIRouter(prefix="/api/lab", tags=["The odds lab"], dependencies=REFEREE_ONLY)


class Trial(Body):
    fight: str | None = Field(None, description="A prepared fight's id. With none, `foes` meet the party.")
    foes: str = Field("", description="As in setting up a fight.")
    rules: str | None = Field(None, description="A pack in place of the fight's own.")

    def subject(self, room: Room) -> Subject:
        fight = self.fight or Setup(self.foes, rules=self.rules or DEFAULT_PACK)
        pack = load_pack(self.rules, room.table.folder) if self.rules else None
        return replace(fights.subject_of(room.table, fight), rules=pack)


class Replay(Trial):
    seed: int
    trial: int


class Study(Trial):
    trials: int | None = None
    seed: int | None = None

    def method(self) -> Method:
        return Method(trials=self.trials, seed=self.seed)


class PreciseStudy(Study):
    precision: float | None = Field(None, description="The widest margin wanted on any chance, as 0.005.")

    def method(self) -> Method:
        return replace(super().method(), precision=self.precision)


class Comparing(PreciseStudy):
    packs: Names = Field([], description="Each is tried in turn.")
    vary: Names = Field([], description='Each as "morale=true,false".')


class Sweeping(Study):
    vary: Names = Field(description='Each as "Orc.count=2..10".')
    anyway: bool = Field(False, description="Even if it would take over ten minutes.")


class Balancing(Study):
    who: str | None = Field(None, description="By default, the commonest foe.")
    win: float | None = Field(None, description="The least chance of winning, as 0.9.")
    death: float | None = Field(None, description="The greatest chance of a death.")


class Tables(Body):
    table: Literal["hit", "saves", "weapons"]
    packs: Names
    character_class: str | None = None


@router.post("/report")
async def report(request: Request, room: InRoom, study: PreciseStudy) -> Report:
    """How deadly a fight is."""
    roster = study.subject(room).roster()
    return await room.bench.run(
        request, partial(reporting.report, roster, opening(roster, 0), study.method())
    )


@router.post("/replay")
async def replay(room: InRoom, study: Replay) -> list[LogLine]:
    """One of a report's fights, blow by blow."""
    roster = study.subject(room).roster()
    return await run_in_threadpool(reporting.replay, roster, opening(roster, 0), study.seed, study.trial)


@router.post("/compare")
async def compare(request: Request, room: InRoom, study: Comparing) -> Comparison:
    """One fight under several packs or settings."""
    work = partial(comparing.compare, study.subject(room), read_axes(study.vary, study.packs), study.method())
    return await room.bench.run(request, work)


@router.post("/sweep")
async def sweep(request: Request, room: InRoom, study: Sweeping) -> Sweep:
    """One fight over a grid of settings."""
    work = partial(
        sweeping.sweep, study.subject(room), read_axes(study.vary), study.method(), anyway=study.anyway
    )
    return await room.bench.run(request, work)


@router.post("/balance")
async def balance(request: Request, room: InRoom, study: Balancing) -> Balance:
    """How many make a fair fight, or leave those chances."""
    aim = balancing.Aim(study.win, study.death)
    return await room.bench.run(
        request, partial(balancing.balance, study.subject(room), study.who, aim, study.method())
    )


@router.post("/tables")
async def tables(room: InRoom, wanted: Tables) -> list[Grid]:
    """Rule against rule, exactly."""
    packs = [load_pack(name, room.table.folder) for name in wanted.packs]
    return await run_in_threadpool(grids.grids, wanted.table, packs, wanted.character_class)
