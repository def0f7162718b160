"""A character's day: preparing, casting and items between fights, and the referee's cures."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from fastapi import APIRouter
from pydantic import Field

from firstblow.campaign.party import camp
from firstblow.campaign.party.rules.day import Day
from firstblow.errors import Refusal
from firstblow.play.interlude import Hazard, RollWanted
from firstblow.play.requests import Name, Small
from firstblow.seats.permissions import (
    comrade,
    forbid,
    own_character,
    why_not_at_leisure,
    why_not_forget,
    why_not_prepare,
)
from firstblow.seats.tokens import Forbidden
from firstblow.store.records import Seat
from firstblow.web.api.bodies import Body, Overruling
from firstblow.web.api.tidings import Tidings, tidings_of, told_to
from firstblow.web.app_state import AppState
from firstblow.web.auth import REFEREE_ONLY, InApp, Playing, Referee

router = APIRouter(prefix="/api/party", tags=["The day"])


class Preparing(Overruling):
    prepared: list[Name] = Field(max_length=200)


class Rolling(Body):
    dice: list[int] = Field(
        [], max_length=200, description="Totals rolled at the table, one for each roll in turn."
    )
    ask: bool = Field(
        False, description="If more rolls are needed, keep nothing, and name the next in `asks`."
    )


@dataclass
class Rolls(Tidings):
    asks: str = ""


class Casting(Rolling, Overruling):
    spell: Name
    at: str = Field(
        "", description="By default whoever is worst hurt, for healing, and otherwise the caster."
    )
    spell_level: int = Field(
        1, ge=1, le=9, description="Of a higher slot, or of a spell that the pack lacks."
    )


class Using(Rolling, Overruling):
    item: Name
    on: str = Field("", description="By default its user; for healing, whoever needs it.")


class Meeting(Rolling):
    who: list[Name] = Field(max_length=100)
    what: Name = "a trap"
    save: str = Field("", max_length=60, description='A saving throw, or a check such as "agility check".')
    dc: Small = 12
    damage: str = Field("", max_length=60, description="Dice, or a number.")
    halved: bool = Field(False, description="A save only halves the damage.")


class Giving(Body):
    item: Name
    to: Name
    count: int | None = Field(None, ge=1, description="By default one, or as many as `item` says.")


class SkillTry(Body):
    skill: Name
    dc: Small | None = Field(None, description="For a skill that is a check; by default 10.")
    bonus: Small = 0
    dice: list[int] = Field([], max_length=1, description="As rolled at the table.")


class Turns(Body):
    turns: int = 1


class Burden(Body):
    what: Name


@router.get("/{id}/day")
async def day(app: InApp, seat: Playing, id: str) -> Day:
    """Its spells, and what earlier fights have left it with. A player may ask for the seat's own characters."""
    one = own_character(app.campaign, seat, id)
    if (found := camp.days_of(app.campaign, [one], seat.role != "referee").get(one.id)) is None:
        raise Refusal(f"{one.name} does not fit the campaign's game")
    return found


@router.put("/{id}/prepared")
async def prepare(app: InApp, seat: Playing, id: str, body: Preparing) -> Day:
    """Prepare spells. A slot that is spent today stays spent. A player may until the day's first is cast."""
    one = own_character(app.campaign, seat, id)
    _check_overruling(seat, body)
    today = await day(app, seat, id)
    forbid(why_not_prepare(app.campaign, seat, one, today) or why_not_forget(seat, one, today, body.prepared))
    camp.prepare(app.campaign, one.id, body.prepared, body.anyway)
    return await day(app, seat, id)


@router.post("/{id}/cast")
async def cast(app: InApp, seat: Playing, id: str, body: Casting) -> Rolls:
    """Cast a spell between fights. A player may, for the seat's own characters."""
    one = own_character(app.campaign, seat, id)
    _check_overruling(seat, body)
    forbid(why_not_at_leisure(app.campaign, seat, one))
    at = body.at and comrade(app.campaign, seat, body.at).id
    how = partial(camp.cast, level=body.spell_level, dice=body.dice, anyway=body.anyway, ask=body.ask)
    return _rolled(app, seat, lambda: how(app.campaign, one.id, body.spell, at, app.dice))


@router.post("/{id}/use")
async def use(app: InApp, seat: Playing, id: str, body: Using) -> Rolls:
    """Use an item between fights. A player may, for the seat's own characters."""
    one = own_character(app.campaign, seat, id)
    _check_overruling(seat, body)
    forbid(why_not_at_leisure(app.campaign, seat, one))
    on = body.on and comrade(app.campaign, seat, body.on).id
    how = partial(camp.use, dice=body.dice, anyway=body.anyway, ask=body.ask)
    return _rolled(app, seat, lambda: how(app.campaign, one.id, body.item, on, app.dice))


@router.post("/hazard")
async def meet_hazard(app: InApp, seat: Referee, body: Meeting) -> Rolls:
    """A trap, a fall or the like between fights: a save or a check for each, and damage."""
    hazard = Hazard(body.what, body.save, body.dc, body.damage, body.halved)
    how = partial(camp.meet_hazard, dice=body.dice, ask=body.ask)
    return _rolled(app, seat, lambda: how(app.campaign, body.who, hazard, app.dice))


@router.post("/turns", dependencies=REFEREE_ONLY)
async def pass_turns(app: InApp, body: Turns) -> Tidings:
    """Let turns of ten minutes pass, for spells and potions."""
    return tidings_of(app, lambda: camp.pass_turns(app.campaign, body.turns, app.dice))


def _rolled(app: AppState, seat: Seat, deed: Callable[[], list[str]]) -> Rolls:
    try:
        told = told_to(seat, tidings_of(app, deed))
    except RollWanted as wanted:
        return Rolls(wanted.so_far, [], str(wanted))
    return Rolls(told.chronicle, told.characters)


@router.post("/{id}/give")
async def give(app: InApp, seat: Playing, id: str, body: Giving) -> Tidings:
    """Hand an item to another character. A player may, for the seat's own."""
    one = own_character(app.campaign, seat, id)
    forbid(why_not_at_leisure(app.campaign, seat, one))
    to = comrade(app.campaign, seat, body.to)
    return told_to(
        seat, tidings_of(app, lambda: camp.give(app.campaign, one.id, body.item, to.id, body.count))
    )


def _check_overruling(seat: Seat, body: Overruling) -> None:
    if body.anyway and seat.role != "referee":
        raise Forbidden("only the referee can overrule that")


@router.post("/{id}/skill", dependencies=REFEREE_ONLY)
async def roll_skill(app: InApp, id: str, body: SkillTry) -> Tidings:
    """Roll one of the skills on its sheet."""
    return tidings_of(
        app, lambda: camp.roll_skill(app.campaign, id, body.skill, app.dice, body.dc, body.bonus, body.dice)
    )


@router.post("/{id}/cure", dependencies=REFEREE_ONLY)
async def cure(app: InApp, id: str, body: Burden) -> Tidings:
    """Take away a lasting condition, a taint or the loss of a weapon, or give back spent magic."""
    return tidings_of(app, lambda: camp.cure(app.campaign, id, body.what))


@router.post("/{id}/afflict", dependencies=REFEREE_ONLY)
async def afflict(app: InApp, id: str, body: Burden) -> Tidings:
    """Lay a lasting condition on it."""
    return tidings_of(app, lambda: camp.afflict(app.campaign, id, body.what))
