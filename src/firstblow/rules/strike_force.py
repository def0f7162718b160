"""What passes between the party's fight and the battle around it: men, objectives, routs and stages."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Deed, Scale, Status, Why
from firstblow.model.events import Achieved, StageBegan
from firstblow.model.fight import Fight
from firstblow.model.figure import NOBODY, NOWHERE, Figure
from firstblow.model.stages import Objective
from firstblow.model.unit import Unit
from firstblow.rules.common.engagement import part_rivals
from firstblow.rules.common.joining import join
from firstblow.rules.common.wounds import change_status, wound
from firstblow.rules.mass.contact import leave_melee
from firstblow.rules.mass.losses import retire_if_empty
from firstblow.rules.mass.morale import check_losses, check_stability, lose_commander, mourn_commanders
from firstblow.rules.tactical.morale import check_morale


def muster(arbiter: Arbiter, fight: Fight) -> None:
    """Those of the present stage come in."""
    for crowd in fight.musters:
        figures, dice = crowd.figures, crowd.number
        if figures[0].stage != fight.stage or is_broken_wave(fight, figures[0]):
            continue
        if dice is not None:
            roll = arbiter.prepare(Why.NUMBER, fight.side_of(figures[0]), dice)
            roll.detail = figures[0].creature.name
            figures = figures[: max(0, arbiter.roll(roll))]
        for figure in figures:
            if figure.origin != NOBODY:
                detach(arbiter, fight, figure)
            elif figure.status is Status.ABSENT:
                join(arbiter, fight, figure)


def is_broken_wave(fight: Fight, figure: Figure) -> bool:
    if figure.stage == NOWHERE or figure.origin == NOBODY or not fight.stages[figure.stage].wave:
        return False
    return fight.battle.unit(figure.origin).status is not Status.FIGHTING


def is_empty_wave(fight: Fight) -> bool:
    due = [crowd.figures[0] for crowd in fight.musters if crowd.figures[0].stage == fight.stage]
    return len(due) > 0 and all(is_broken_wave(fight, figure) for figure in due)


def men_to_spare(unit: Unit) -> int:
    """Ruling: a unit that has broken can still be drawn on, for its fugitives."""
    return unit.men - unit.away if unit.status is Status.FIGHTING or unit.status is Status.FLED else 0


def detach(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """A man leaves his unit, if it has one left. He keeps his wounds, and a monster the hits that it took there."""
    unit = fight.battle.unit(figure.origin)
    if men_to_spare(unit) < 1 or figure.status not in (Status.ABSENT, Status.FLED, Status.REMOVED):
        return
    if figure.status is Status.ABSENT:
        join(arbiter, fight, figure)
    else:
        change_status(arbiter, fight, figure, Status.FIGHTING)
    left = max(1, figure.max_hp * (unit.troops.hits - unit.wounds) // unit.troops.hits)
    if left < figure.hp:
        wound(arbiter, fight, figure, figure.hp - left, "in the battle")
    unit.wounds = 0
    if not unit.present():
        leave_melee(unit)


def send_back(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    unit = fight.battle.unit(figure.origin)
    if figure.standing() and unit.status is Status.FIGHTING:
        change_status(arbiter, fight, figure, Status.REMOVED)
        if not unit.troops.hits_at_once and figure.max_hp:
            unit.wounds = max(unit.wounds, unit.troops.hits * (figure.max_hp - figure.hp) // figure.max_hp)


def reckon_units(arbiter: Arbiter, fight: Fight) -> None:
    """The losses of the party's fight go back to their units, and a hero who is slain in the battle is dead."""
    for figure in fight.drawn:
        unit = fight.battle.unit(figure.origin)
        is_back = figure.status is Status.FLED or figure.status is Status.REMOVED
        if is_back and unit.status is Status.DEAD and unit.troops.men == 1:
            figure.hp = 0
            change_status(arbiter, fight, figure, Status.DEAD)
    for unit in fight.battle.units:
        retire_if_empty(arbiter, unit)
    check_losses(arbiter, fight)
    mourn_commanders(arbiter, fight)


def reach_the_party(arbiter: Arbiter, fight: Fight) -> None:
    """A unit that breaks in the party's lane sends its fugitives into their fight, or else shakes its side there."""
    shaken: list[int] = []
    for unit in fight.battle.units:
        is_news, unit.broke = unit.broke and unit.lane == fight.battle.party_lane, False
        if not is_news or fight.scale is Scale.MASS or not fight.contested():
            continue
        runners = [fight.figures[who] for who in unit.fugitives if fight.figures[who].status is Status.ABSENT]
        if runners and men_to_spare(unit):
            arbiter.note(Deed.FUGITIVES, unit)
            for runner in runners:
                detach(arbiter, fight, runner)
        elif fight.rules.morale and fight.sides[unit.side].standing and unit.side not in shaken:
            shaken.append(unit.side)
            arbiter.note(Deed.UNNERVED, unit)
            check_morale(arbiter, fight, fight.sides[unit.side])


def is_beaten(figure: Figure) -> bool:
    """Ruling: one who has got away is not."""
    return figure.allegiance != figure.side or figure.status in (
        Status.DEAD,
        Status.DYING,
        Status.HELPLESS,
        Status.SURRENDERED,
    )


def has_won(fight: Fight) -> bool:
    return fight.party().standing > 0 and not fight.contested()


def is_met(fight: Fight, objective: Objective) -> bool:
    if objective.stage != NOWHERE:
        return fight.stage == objective.stage and has_won(fight)
    return len(objective.figures) > 0 and all(is_beaten(fight.figures[who]) for who in objective.figures)


def check_objectives(arbiter: Arbiter, fight: Fight) -> None:
    for number, objective in enumerate(fight.objectives):
        if fight.achieved >> number & 1 == 0 and is_met(fight, objective):
            achieve(arbiter, fight, number)


def achieve(arbiter: Arbiter, fight: Fight, number: int) -> None:
    objective, battle = fight.objectives[number], fight.battle
    fight.achieved |= 1 << number
    fight.open_lanes()
    battle.quiet = 0
    if arbiter.listening:
        arbiter.tell(Achieved(number))
    for who in objective.silences:
        battle.unit(who).silenced = True
        arbiter.note(Deed.SILENCED, battle.unit(who))
    for who in objective.shakes:
        check_stability(arbiter, fight, battle.unit(who), "the party's deed")
    if objective.commander != NOBODY:
        lose_commander(arbiter, fight, objective.commander)


def has_stage_left(fight: Fight) -> bool:
    return fight.stage + 1 < len(fight.stages)


def begin_stage(arbiter: Arbiter, fight: Fight) -> None:
    """Its foes come fresh, and so their morale counts from nothing."""
    fight.stage += 1
    stage = fight.stages[fight.stage]
    fight.scale = stage.scale
    part_rivals(fight)
    fight.settle_scale()
    if arbiter.listening and not is_empty_wave(fight):
        arbiter.tell(StageBegan(fight.stage, stage.scale))
    for side in fight.sides:
        side.checks = side.checks if side.party else 0
    muster(arbiter, fight)
    if stage.duel:
        fight.challenger, fight.challenged = stage.duel[0], stage.duel[1]


def move_on(arbiter: Arbiter, fight: Fight) -> None:
    """Objectives, then the next stage once this one is won. With the fight over, men rejoin their units."""
    check_objectives(arbiter, fight)
    while has_stage_left(fight) and has_won(fight) and fight.scale is not Scale.MASS:
        begin_stage(arbiter, fight)
        check_objectives(arbiter, fight)
    if not fight.battle.units:
        return
    if not fight.contested():
        for figure in fight.drawn:
            if not figure.creature.player:
                send_back(arbiter, fight, figure)
    if fight.drawn or fight.objectives:
        reckon_units(arbiter, fight)
