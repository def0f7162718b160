"""The referee's word on the scale, duels, stages, objectives, openings and units."""

from firstblow.engine.orders.figures import figure_numbered
from firstblow.engine.orders.units import lane_numbered, unit_numbered
from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.entries import (
    Achieve,
    CallStability,
    Challenge,
    Contact,
    Detach,
    NextStage,
    PlotOverride,
    ReviseBoss,
    SetOpening,
    SetScale,
    SetUnit,
    UnitOverride,
)
from firstblow.model.enums import OVERRULE, Disorder, Scale, Status
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, has
from firstblow.model.unit import Unit
from firstblow.rules.common.boss_openings import openings_of, set_opening
from firstblow.rules.common.engagement import first_rival, part_rivals
from firstblow.rules.common.joining import bring_back
from firstblow.rules.mass.contact import join_melee, leave_melee
from firstblow.rules.mass.losses import remove, retire_if_empty
from firstblow.rules.mass.morale import check_stability
from firstblow.rules.strike_force import achieve, begin_stage, detach, has_stage_left, men_to_spare, send_back

MOST_MEN = 1_000_000
FURTHEST = 10_000


def why_not_change_plot(fight: Fight, override: PlotOverride) -> str:
    """The rule that forbids it, or "" if none does."""
    if isinstance(override, SetScale):
        return why_not_change_scale(fight, override.scale)
    if isinstance(override, Challenge):
        pair = figure_numbered(fight, override.who), figure_numbered(fight, override.whom)
        return why_not_challenge(fight, pair[0], pair[1], override.anyway)
    if isinstance(override, NextStage):
        return "" if has_stage_left(fight) else "there is no stage left to begin"
    if isinstance(override, Achieve):
        if not 0 <= override.objective < len(fight.objectives):
            return "there is no such objective"
        return "that objective is achieved already" if fight.achieved >> override.objective & 1 else ""
    if isinstance(override, SetOpening):
        openings = openings_of(figure_numbered(fight, override.who))
        return "" if 0 <= override.opening < len(openings) else "there is no such opening"
    if isinstance(override, ReviseBoss):
        forms = figure_numbered(fight, override.who).boss_forms
        return "" if 0 <= override.form < len(forms) else "the boss has no such form"
    unit = fight.battle.unit(figure_numbered(fight, override.who[0]).origin)
    return (
        ""
        if men_to_spare(unit) >= len(override.who)
        else f"{unit.name}: only {men_to_spare(unit)} to draw on"
    )


def why_not_change_scale(fight: Fight, scale: Scale) -> str:
    if scale is Scale.FANTASTIC and not any(boss.standing() for boss in fight.bosses):
        return "fantastic combat needs a boss who is still in the fight"
    if scale is Scale.JOUST and fight.rules.joust is None:
        return "these rules have no table for jousts"
    if scale is Scale.JOUST and first_rival(fight) is not None and fight.scale is not Scale.JOUST:
        return "a duel is being fought; interrupt it first"
    if fight.scale is Scale.JOUST and scale is not Scale.JOUST and first_rival(fight) is not None:
        return "a joust is being ridden; interrupt it first"
    return ""


def why_not_challenge(fight: Fight, one: Figure, other: Figure, anyway: bool) -> str:
    if one.allegiance == other.allegiance or one.rider is not None or other.rider is not None:
        return "a duel is between two figures of different sides, and not their mounts"
    if first_rival(fight) is not None:
        return "a duel is being fought already; interrupt it first"
    for figure in (one, other):
        if not figure.standing() and not anyway:
            return f"a duel takes two who agree to it, and {figure.name} is out of the fight{OVERRULE}"
        if figure.warded:
            return f"{figure.name} is a boss, whom only the single roll can harm; change the scale first"
        if has(fight.hidden, figure):
            return f"{figure.name} is hidden; reveal it first"
    return ""


def apply_plot(arbiter: Arbiter, fight: Fight, override: PlotOverride, between_rounds: bool) -> None:
    """A change of scale in the middle of a round tells from the next."""
    if isinstance(override, SetScale):
        set_scale(arbiter, fight, override, between_rounds)
    elif isinstance(override, Challenge):
        fight.challenger, fight.challenged = override.who, override.whom
        for who in (override.who, override.whom) if override.anyway else ():
            bring_back(arbiter, fight, fight.figures[who])
    elif isinstance(override, NextStage) and has_stage_left(fight):
        begin_stage(arbiter, fight)
    elif isinstance(override, Achieve):
        achieve(arbiter, fight, override.objective)
    elif isinstance(override, SetOpening):
        set_opening(arbiter, fight.figures[override.who], override.opening, override.state)
    elif isinstance(override, ReviseBoss):
        fight.figures[override.who].ledger[ledger.BOSS_FORM] = override.form
        fight.figures[override.who].take_boss_form()
    elif isinstance(override, Detach):
        for who in override.who:
            detach(arbiter, fight, fight.figures[who])
        fight.scale = Scale.TACTICAL if fight.scale is Scale.MASS else fight.scale


def set_scale(arbiter: Arbiter, fight: Fight, change: SetScale, between_rounds: bool) -> None:
    """Under mass combat those who were drawn from units go back to them, and the other figures stand by."""
    fight.scale = change.scale
    if change.mercy is not None and fight.figures:
        fight.figures[0].ledger[ledger.MERCY] = 1 if change.mercy else -1
    if change.boss is not None:
        boss = fight.figures[change.boss]
        boss.boss_to_be, boss.warded = False, fight.playing is Scale.FANTASTIC
    for who in change.units:
        fight.battle.unit(who).status = Status.FIGHTING
    for who in change.figures:
        detach(arbiter, fight, fight.figures[who])
    if change.scale is Scale.MASS:
        part_rivals(fight)
        for figure in fight.drawn:
            send_back(arbiter, fight, figure)
    if between_rounds:
        fight.settle_scale()


def why_not_override_unit(fight: Fight, override: UnitOverride) -> str:
    unit = unit_numbered(fight, override.who)
    if isinstance(override, SetUnit):
        return why_not_change_unit(fight, unit, override)
    if not unit.present():
        return f"{unit.name}: not on the field"
    if isinstance(override, Contact) and override.whom is not None:
        foe = unit_numbered(fight, override.whom)
        if foe.army == unit.army or not foe.present() or foe.is_guest() or unit.is_guest():
            return (
                "contact is between two units on the field, one of each army, and neither among other troops"
            )
    return (
        f"{unit.name}: such troops never check morale"
        if isinstance(override, CallStability) and unit.troops.fearless
        else ""
    )


def why_not_change_unit(fight: Fight, unit: Unit, change: SetUnit) -> str:
    if change.lane is not None:
        lane_numbered(fight, change.lane)
    if change.men is not None and not unit.away <= change.men <= MOST_MEN:
        return f"its men must be from {unit.away} to {MOST_MEN:,}"
    if change.at is not None and abs(change.at) > FURTHEST:
        return "that is far off the field"
    if change.status in (Status.ABSENT, Status.HELPLESS, Status.DYING):
        return "a unit can be set to fighting, dead, fled, surrendered or removed"
    men = unit.men if change.men is None else change.men
    empty = change.status is Status.FIGHTING and men - unit.fallen_away < unit.troops.men
    return f"{unit.name}: no figure is left, so give the unit some" if empty else ""


def apply_to_unit(arbiter: Arbiter, fight: Fight, override: UnitOverride) -> None:
    unit = fight.battle.unit(override.who)
    fight.battle.quiet = 0
    if isinstance(override, SetUnit):
        place_unit(fight, unit, override)
        change_unit(arbiter, unit, override)
    elif isinstance(override, CallStability):
        check_stability(arbiter, fight, unit, "the referee's call")
    else:
        leave_melee(unit)
        if override.whom is not None:
            foe = fight.battle.unit(override.whom)
            place_unit(fight, unit, SetUnit(unit.id, lane=foe.lane, at=foe.at))
            join_melee(unit, foe, override.facing)


def place_unit(fight: Fight, unit: Unit, change: SetUnit) -> None:
    if change.lane is not None or change.at is not None:
        leave_melee(unit)
        for each in [unit, *unit.guests]:
            each.lane = unit.lane if change.lane is None else change.lane
            each.at = unit.at if change.at is None else change.at


def change_unit(arbiter: Arbiter, unit: Unit, change: SetUnit) -> None:
    if change.men is not None:
        unit.men, unit.guards = change.men, 0
        unit.recount()
    if change.disorder is not None:
        unit.disorder, unit.disordered_for = change.disorder, int(change.disorder is not Disorder.NONE)
    if change.fatigued is not None:
        unit.fatigued, unit.moves, unit.melees = change.fatigued, 0, 0
    unit.stance = change.stance or unit.stance
    if change.status is Status.FIGHTING:
        unit.status, unit.broke = Status.FIGHTING, False
    elif change.status is not None:
        remove(arbiter, unit, change.status)
    retire_if_empty(arbiter, unit)
    for guest in unit.guests if unit.present() else []:
        leave_melee(guest)
        guest.lane, guest.at = unit.lane, unit.at
