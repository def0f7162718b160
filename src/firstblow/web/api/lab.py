"""The odds lab. Nothing here changes the campaign."""

from dataclasses import replace
from functools import partial
from typing import Literal

from fastapi import APIRouter, Request
from pydantic import Field

from firstblow.campaign.fights import catalogue
from firstblow.campaign.fights.setup import Setup
from firstblow.lab import rule_tables
from firstblow.lab.axes import read_axes
from firstblow.lab.balance import Aim, find_balance
from firstblow.lab.compare import compare_fights
from firstblow.lab.report import make_report, replay_trial
from firstblow.lab.subject import Subject
from firstblow.lab.sweep import run_sweep
from firstblow.play.fight_state import opening
from firstblow.play.odds import Method
from firstblow.play.requests import NameList
from firstblow.views.lab_results import Balance, Comparison, Grid, Report, Sweep
from firstblow.views.scene import LogLine
from firstblow.web.api.bodies import Body
from firstblow.web.app_state import AppState
from firstblow.web.auth import REFEREE_ONLY, InApp
from firstblow.web.background import in_background

router = APIRouter(prefix="/api/lab", tags=["The odds lab"], dependencies=REFEREE_ONLY)


class Trial(Body):
    fight: str | None = Field(None, description="A prepared fight's id. With none, `foes` meet the party.")
    foes: str = Field("", description="As in setting up a fight.")
    rules: str | None = Field(None, description="A pack in place of the fight's own.")

    async def subject(self, app: AppState) -> Subject:
        fight = self.fight or Setup(self.foes, rules=self.rules or "")
        return await app.reading(lambda campaign: catalogue.subject_of(campaign, fight, self.rules))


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
    packs: NameList = Field([], description="Each is tried in turn.")
    vary: NameList = Field([], description='Each as "morale=true,false".')


class Sweeping(Study):
    vary: NameList = Field(description='Each as "Orc.count=2..10".')
    anyway: bool = Field(False, description="Even if it would take over ten minutes.")


class Balancing(Study):
    who: str | None = Field(None, description="By default, the commonest foe.")
    win: float | None = Field(None, description="The least chance of winning, as 0.9.")
    death: float | None = Field(None, description="The greatest chance of a death.")


class Tables(Body):
    table: Literal["hit", "saves", "weapons"]
    packs: NameList
    character_class: str | None = None


@router.post("/report")
async def report(request: Request, app: InApp, study: PreciseStudy) -> Report:
    """How deadly a fight is."""
    roster = await in_background((await study.subject(app)).roster)
    return await app.lab_runner.run(request, partial(make_report, roster, opening(roster, 0), study.method()))


@router.post("/replay")
async def replay(app: InApp, study: Replay) -> list[LogLine]:
    """One of a report's fights, blow by blow."""
    roster = await in_background((await study.subject(app)).roster)
    return await in_background(partial(replay_trial, roster, opening(roster, 0), study.seed, study.trial))


@router.post("/compare")
async def compare(request: Request, app: InApp, study: Comparing) -> Comparison:
    """One fight under several packs or settings."""
    work = partial(
        compare_fights, await study.subject(app), read_axes(study.vary, study.packs), study.method()
    )
    return await app.lab_runner.run(request, work)


@router.post("/sweep")
async def sweep(request: Request, app: InApp, study: Sweeping) -> Sweep:
    """One fight over a grid of settings."""
    work = partial(
        run_sweep, await study.subject(app), read_axes(study.vary), study.method(), anyway=study.anyway
    )
    return await app.lab_runner.run(request, work)


@router.post("/balance")
async def balance(request: Request, app: InApp, study: Balancing) -> Balance:
    """How many make a fair fight, or leave those chances."""
    aim = Aim(study.win, study.death)
    return await app.lab_runner.run(
        request, partial(find_balance, await study.subject(app), study.who, aim, study.method())
    )


@router.post("/tables")
async def tables(app: InApp, wanted: Tables) -> list[Grid]:
    """Rule against rule, exactly."""
    packs = [app.campaign.pack(name) for name in wanted.packs]
    return await in_background(partial(rule_tables.grids, wanted.table, packs, wanted.character_class))
