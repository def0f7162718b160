"""The referee outranks the rules. An override is checked when it is made, and applied at each replay."""

from firstblow.engine.orders.figures import figure_numbered, zone_numbered
from firstblow.engine.overrides.catch_up import hear, set_life
from firstblow.engine.overrides.scales import (
    apply_plot,
    apply_to_unit,
    why_not_change_plot,
    why_not_override_unit,
)
from firstblow.errors import Refusal
from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.entries import (
    CallCheck,
    CallMorale,
    CallSave,
    CallSkill,
    CatchUp,
    Impose,
    Inflict,
    Interrupt,
    Lift,
    Override,
    Place,
    PlotOverride,
    Revise,
    SetHitPoints,
    SetScore,
    SetStatus,
    SetWidth,
    SkipRound,
    UnitOverride,
)
from firstblow.model.enums import Scale, Status
from firstblow.model.events import HitPoints, Moved
from firstblow.model.fight import Fight
from firstblow.model.figure import NOBODY, Figure
from firstblow.model.occasion import Occasion
from firstblow.model.powers import When
from firstblow.rules.common.allegiance import lay
from firstblow.rules.common.contests import check_ability
from firstblow.rules.common.disruption import disrupt
from firstblow.rules.common.effects import suffer_mishap
from firstblow.rules.common.engagement import first_rival, part_rivals
from firstblow.rules.common.joining import bring_back
from firstblow.rules.common.line import close_ranks
from firstblow.rules.common.saves import save
from firstblow.rules.common.skills import roll_skill
from firstblow.rules.common.spell_checks import DISAPPROVAL
from firstblow.rules.common.wounds import change_status, lift, settle
from firstblow.rules.ending import is_paired
from firstblow.rules.strike_force import men_to_spare
from firstblow.rules.tactical.morale import check_morale
from firstblow.rules.tactical.movement import place

MOST_HIT_POINTS = 100_000
MOST_TIMES = 100
MOST_SCORE = 100

CalledRoll = CallSave | CallCheck | CallSkill | Inflict


class RoundSkipped(Exception):
    pass


def concerned(fight: Fight, override: Override) -> list[Figure]:
    if isinstance(override, SetHitPoints | Lift | Revise | SetScore | CallSkill):
        return [figure_numbered(fight, override.who)]
    if isinstance(override, Impose | Place | SetStatus | CallSave | CallCheck | Inflict):
        return [figure_numbered(fight, who) for who in override.who]
    return []


def check_override(fight: Fight, override: Override) -> None:
    joining = isinstance(override, SetStatus) and override.status is Status.FIGHTING
    for figure in concerned(fight, override):
        if figure.status is Status.ABSENT and not joining:
            raise Refusal(f"{figure.name} has not joined the fight")
        is_with_unit = figure.origin != NOBODY and figure.status in (
            Status.ABSENT,
            Status.FLED,
            Status.REMOVED,
        )
        if (
            joining
            and is_with_unit
            and men_to_spare(fight.battle.unit(figure.origin)) < len(concerned(fight, override))
        ):
            raise Refusal(f"{figure.name}'s unit has too few men left to draw on")
        if isinstance(override, Lift) and figure.mark_of(override.condition) is None:
            raise Refusal(f"{figure.name} is not {override.condition}")
    if isinstance(override, Interrupt) and first_rival(fight) is None:
        raise Refusal("no duel is being fought")
    reason = why_not_override(fight, override)
    if reason:
        raise Refusal(reason)


def why_not_override(fight: Fight, override: Override) -> str:
    if isinstance(override, UnitOverride):
        return why_not_override_unit(fight, override)
    if isinstance(override, PlotOverride):
        return why_not_change_plot(fight, override)
    return why_not_change_figure(fight, override)


def why_not_change_figure(fight: Fight, override: Override) -> str:
    if isinstance(override, SetHitPoints) and not 0 <= override.hp <= MOST_HIT_POINTS:
        return f"hit points must be from 0 to {MOST_HIT_POINTS:,}"
    if isinstance(override, SetHitPoints) and override.max_hp is not None:
        sound = max(1, override.hp) <= override.max_hp <= MOST_HIT_POINTS
        return "" if sound else "full hit points must be at least 1, and no fewer than the present ones"
    if isinstance(override, Impose) and override.rounds < 0:
        return "a condition cannot last less than a round"
    if isinstance(override, Impose) and override.until is not None:
        figure_numbered(fight, override.until)
    if isinstance(override, Place):
        zone_numbered(fight, override.zone)
    if isinstance(override, SetStatus) and override.status in (Status.ABSENT, Status.HELPLESS, Status.DYING):
        return "a figure can be set to fighting, dead, fled, surrendered or removed"
    if isinstance(override, CallSave | CallCheck | Inflict) and not override.who:
        return "name who is to save" if isinstance(override, CallSave) else "name who it is for"
    return why_not_set_number(fight, override)


def why_not_set_number(fight: Fight, override: Override) -> str:
    if isinstance(override, Inflict) and not 1 <= override.times <= MOST_TIMES:
        return f"an effect can be taken from 1 to {MOST_TIMES} times over"
    if (
        isinstance(override, SetScore)
        and not int(override.score == DISAPPROVAL) <= override.value <= MOST_SCORE
    ):
        return f"a score is from 0 to {MOST_SCORE}, and a range of disapproval at least 1"
    return "the fight is over" if isinstance(override, SkipRound) and fight.ending is not None else ""


def apply_override(arbiter: Arbiter, fight: Fight, override: Override, between_rounds: bool) -> None:
    """It tells at once, even while the round's own harm waits to land."""
    fight.eventful = True
    if isinstance(override, SkipRound):
        raise RoundSkipped
    if isinstance(override, Interrupt):
        part_rivals(fight)
        fight.scale = Scale.TACTICAL if is_paired(fight) else fight.scale
    elif isinstance(override, UnitOverride):
        apply_to_unit(arbiter, fight, override)
    elif isinstance(override, PlotOverride):
        apply_plot(arbiter, fight, override, between_rounds)
    elif isinstance(override, CatchUp):
        catch_up(arbiter, fight, override)
    elif isinstance(override, CallMorale):
        check_morale(arbiter, fight, fight.sides[override.side])
    elif isinstance(override, SetWidth):
        set_width(fight, override)
    elif isinstance(override, CallSave | CallCheck | CallSkill | Inflict):
        call_rolls(arbiter, fight, override)
    else:
        for figure in concerned(fight, override):
            change_figure(arbiter, fight, figure, override)
            settle(arbiter, fight, figure)


def set_width(fight: Fight, change: SetWidth) -> None:
    zones = range(len(fight.zones))
    fight.set_widths(
        [change.width if change.zone in (None, zone) else fight.width_of(zone) for zone in zones]
    )
    close_ranks(fight)


def catch_up(arbiter: Arbiter, fight: Fight, override: CatchUp) -> None:
    for news in override.news:
        figure = fight.figures[news.who]
        if news.form is not None:
            lost, figure.drained = figure.lost, 0  # the sheet has lost those levels already
            revise(figure, news.form)
            figure.lost = lost
        hear(arbiter, fight, figure, news)


def change_figure(arbiter: Arbiter, fight: Fight, figure: Figure, override: Override) -> None:
    if isinstance(override, SetHitPoints):
        figure.max_hp = override.max_hp or figure.max_hp
        set_hit_points(arbiter, fight, figure, override.hp)
    elif isinstance(override, Revise):
        had = [each.power.name for each in figure.creature.triggers]
        revise(figure, override.form)
        start_new_powers(arbiter, fight, figure, had)
        if "line" in dict(override.changes):
            figure.forget(ledger.STATION)
    elif isinstance(override, SetScore):
        set_score(figure, override.score, override.value)
    elif isinstance(override, SetStatus):
        set_status(arbiter, fight, figure, override.status)
    elif isinstance(override, Place):
        place(fight, figure, override.zone)
        arbiter.tell(Moved(figure.id, override.zone, 0))
    elif isinstance(override, Impose):
        figure.marks[:] = [mark for mark in figure.marks if mark.condition.name != override.condition]
        until = NOBODY if override.until is None else override.until
        lay(arbiter, fight, figure, figure, override.condition, override.rounds, until)
    elif isinstance(override, Lift):
        mark = figure.mark_of(override.condition)
        if mark is not None:
            lift(arbiter, fight, figure, mark)


def start_new_powers(arbiter: Arbiter, fight: Fight, figure: Figure, had: list[str]) -> None:
    """One that goes off as its bearer comes into the fight goes off as it is given."""
    figure.reckon_marks()
    for trigger in figure.creature.triggers:
        if trigger.when is When.START and trigger.power.name not in had:
            trigger.set_off(arbiter, fight, figure, Occasion(When.START))


def set_score(figure: Figure, name: str, value: int) -> None:
    if name == DISAPPROVAL:
        figure.tally(ledger.DISAPPROVAL, value - 1 - figure.count(ledger.DISAPPROVAL))
    else:
        figure.tally(ledger.points_down(name), figure.score(name) - value)


def set_hit_points(arbiter: Arbiter, fight: Fight, figure: Figure, hp: int) -> None:
    """Hit points bring the dead back, and more than its full number become its full number."""
    arbiter.tell(HitPoints(figure.id, hp - figure.hp, hp, "referee"))
    if hp:
        set_life(arbiter, fight, figure, hp)
    else:
        figure.hp = figure.hp_at_first = 0


def revise(figure: Figure, form: int) -> None:
    """Given another weapon, it has it in hand."""
    had = figure.creature.weapons[0].name
    figure.take_form(form)
    figure.drained = min(figure.drained, len(figure.creature.levels) - 1)
    if figure.creature.weapons[0].name != had:
        figure.wielding = figure.lost = 0


def set_status(arbiter: Arbiter, fight: Fight, figure: Figure, status: Status) -> None:
    if status is not Status.FIGHTING:
        if status is Status.DEAD:
            figure.hp = 0
        change_status(arbiter, fight, figure, status)
    else:
        bring_back(arbiter, fight, figure)


def call_rolls(arbiter: Arbiter, fight: Fight, call: CalledRoll) -> None:
    for figure in concerned(fight, call):
        arbiter.pause(fight)
        if figure.standing():
            call_roll(arbiter, fight, figure, call)
    # Without this, the referee's next word would fall at a pause within this one, and come before it.
    arbiter.pause(fight)


def call_roll(arbiter: Arbiter, fight: Fight, figure: Figure, call: CalledRoll) -> None:
    """The referee says what follows from a save or a check."""
    if isinstance(call, CallSave):
        if not save(arbiter, figure, call.kind, call.kind, 0, call.dc):
            disrupt(arbiter, fight, figure)
    elif isinstance(call, CallSkill):
        roll_skill(arbiter, figure, call)
    elif isinstance(call, CallCheck):
        check_ability(arbiter, figure, call.ability, call.dc, call.trained)
    else:
        suffer_mishap(arbiter, fight, fight.rules.effects[call.effect], figure, call.times)
