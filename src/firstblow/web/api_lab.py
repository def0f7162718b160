"""The API of the odds lab. All of it is the referee's, and only saving house rules changes anything."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from firstblow.packs.loader import DEFAULT_PACK, load_pack
from firstblow.referee.bout import opening
from firstblow.referee.lab import balancing, comparing, grids, house_rules, reporting, schemas, sweeping
from firstblow.referee.lab.axes import read_axes
from firstblow.referee.lab.subject import Subject
from firstblow.referee.reckoning import Method
from firstblow.referee.table import fights
from firstblow.referee.table.preparing import Setup
from firstblow.referee.trials import Progress
from firstblow.views.findings import Balance, Comparison, Grid, Report, Sweep
from firstblow.views.scene import LogLine
from firstblow.web.bench import Work
from firstblow.web.bodies import Body, Name
from firstblow.web.guard import InRoom, referee_seat
from firstblow.web.room import Room

router = APIRouter(prefix="/api/lab", tags=["The odds lab"], dependencies=[Depends(referee_seat)])


class Study(Body):
    fight: str | None = Field(None, description="A prepared fight's id. With none, `foes` meet the party.")
    foes: str = Field("", description="As in setting up a fight.")
    rules: str | None = Field(None, description="A pack in place of the fight's own.")
    trials: int | None = None
    seed: int | None = None

    def subject(self, room: Room) -> Subject:
        subject = fights.subject_of(
            room.table, self.fight or Setup(self.foes, rules=self.rules or DEFAULT_PACK)
        )
        return replace(subject, rules=load_pack(self.rules, room.table.folder) if self.rules else None)

    def method(self) -> Method:
        return Method(trials=self.trials, seed=self.seed)


class Precise(Study):
    precision: float | None = Field(None, description="The widest margin wanted on any chance, as 0.005.")

    def method(self) -> Method:
        return replace(super().method(), precision=self.precision)


class Replay(Study):
    seed: int
    trial: int


class Compare(Precise):
    packs: list[Name] = Field([], description="Each is tried in turn.")
    vary: str = Field("", description='A line for each thing, as "morale=true,false".')


class Vary(Study):
    vary: str = Field(description='A line for each thing, as "Orc.count=2..10".')
    anyway: bool = False


class Aim(Study):
    who: str | None = None
    win: float | None = None
    death: float | None = None


class Tables(Body):
    table: Literal["hit", "saves", "weapons"]
    packs: list[Name]
    character_class: str | None = None


class Changes(Study):
    rules: str = Field(DEFAULT_PACK, description="The pack that is changed.")
    changes: dict[str, str] = Field(description='Text by cell, as {"options.damage": "1d8"}.')


class NewPack(Body):
    title: Name
    rules: str = DEFAULT_PACK
    changes: dict[str, str]


@dataclass
class BeforeAndAfter:
    changed: list[tuple[str, str, str]]  # what, from and to
    grids: list[Grid]  # the exact chances that differ
    comparison: Comparison | None  # if a fight was named


@router.post("/report")
async def lab_report(request: Request, room: InRoom, study: Precise) -> Report:
    """How deadly a fight is."""
    roster = study.subject(room).roster()
    return await room.bench.run(
        request, partial(reporting.report, roster, opening(roster, 0), study.method())
    )


@router.post("/replay")
async def lab_replay(room: InRoom, study: Replay) -> list[LogLine]:
    """One of a report's fights, blow by blow."""
    roster = study.subject(room).roster()
    return await run_in_threadpool(reporting.replay, roster, opening(roster, 0), study.seed, study.trial)


@router.post("/compare")
async def lab_compare(request: Request, room: InRoom, study: Compare) -> Comparison:
    """One fight under several packs or settings."""
    axes = read_axes(study.vary.splitlines(), study.packs)
    return await room.bench.run(
        request, partial(comparing.compare, study.subject(room), axes, study.method())
    )


@router.post("/sweep")
async def lab_sweep(request: Request, room: InRoom, study: Vary) -> Sweep:
    """One fight over a grid of settings."""
    axes = read_axes(study.vary.splitlines())
    return await room.bench.run(
        request, partial(sweeping.sweep, study.subject(room), axes, study.method(), anyway=study.anyway)
    )


@router.post("/balance")
async def lab_balance(request: Request, room: InRoom, study: Aim) -> Balance:
    """How many make a fair fight, or leave those chances."""
    aim = balancing.Aim(study.win, study.death)
    return await room.bench.run(
        request, partial(balancing.balance, study.subject(room), study.who, aim, study.method())
    )


@router.post("/tables")
async def lab_tables(room: InRoom, wanted: Tables) -> list[Grid]:
    """Rule against rule, exactly."""
    packs = [load_pack(name, room.table.folder) for name in wanted.packs]
    return await run_in_threadpool(grids.grids, wanted.table, packs, wanted.character_class)


@router.post("/house-rules")
async def try_house_rules(request: Request, room: InRoom, study: Changes) -> BeforeAndAfter:
    """What some changes to a pack would do. Nothing is kept."""
    base = load_pack(study.rules, room.table.folder)
    subject = study.subject(room) if study.fight or study.foes.strip() else None

    def weigh(progress: Progress) -> BeforeAndAfter:
        house = house_rules.house_rules(base, study.changes, "house rules")
        packs = [base, house.pack]
        comparison = None
        if subject is not None and house.changed:
            free = subject.without_options(house.changes.get("options", {}))
            comparison = comparing.compare(free, {"rules": packs}, study.method(), progress)
        return BeforeAndAfter(house.changed, grids.changed(packs), comparison)

    return await room.bench.run(request, weigh)


@router.post("/packs")
async def save_house_rules(room: InRoom, pack: NewPack) -> dict[str, str]:
    """Keep them as a pack in the campaign's folder. Its file's name is the `rules` by which to use it."""
    return {"rules": house_rules.save(room.table.folder, pack.rules, pack.changes, pack.title)}


@router.get("/progress")
async def lab_progress(room: InRoom) -> Work:
    """Of the latest work."""
    return room.bench.work


@router.post("/stop", status_code=204)
async def lab_stop(room: InRoom) -> None:
    """The work that is running answers at once, with what it has."""
    room.bench.work.stopping = True


@router.get("/schema/{kind}")
async def file_schema(kind: Literal["pack", "fight"]) -> dict[str, Any]:
    """The JSON Schema of that kind of file."""
    return schemas.schema(kind)
