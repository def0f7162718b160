"""Coming into a fight, or back into it."""

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Status, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.occasion import Occasion, happen
from firstblow.model.powers import When
from firstblow.rules.common.allegiance import stay_charmed
from firstblow.rules.common.burnout import mind_burnout
from firstblow.rules.common.lasting import set_lasting
from firstblow.rules.common.wounds import (
    change_status,
    impose,
)


def roll_hit_points(arbiter: Arbiter, figure: Figure) -> None:
    """Where a hit kills, a figure's points are the hits that it takes."""
    if figure.rules.hit_kills:
        figure.hp = figure.prowess.hits
    elif figure.given_hp:
        figure.hp = figure.given_hp
    else:
        figure.hp = max(1, arbiter.roll(arbiter.prepare(Why.HIT_POINTS, figure, figure.creature.hit_dice)))
    figure.max_hp = figure.hp
    if figure.given_wounds and not figure.rules.hit_kills:
        figure.hp = max(1, figure.hp - figure.given_wounds)


def join(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """An absent figure enters the fight, on its mount if it has one."""
    roll_hit_points(arbiter, figure)
    mount = figure.mount
    if mount is not None:
        figure.mounted = True
        figure.rearm()
    change_status(arbiter, fight, figure, Status.FIGHTING)
    if mount is not None and mount.status is Status.ABSENT:
        mount.zone = figure.zone
        join(arbiter, fight, mount)
    for condition in figure.creature.conditions:
        impose(arbiter, fight, figure, condition, 0)
    if figure.has_triggers:
        happen(arbiter, fight, figure, Occasion(When.START))
    for key, count in figure.given_lasting:
        set_lasting(arbiter, fight, figure, key, count)
    if len(figure.marks) and len(figure.given_lasting):
        stay_charmed(arbiter, fight, figure)
    if len(figure.given_spent) and fight.rules.ability_loss:
        start_spent(arbiter, fight, figure)


def start_spent(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """One who burned an ability to nothing cannot stir until he has rested."""
    for ability, points in figure.given_spent:
        down = ledger.points_down(ability)
        figure.tally(down, points - figure.count(down))
    mind_burnout(arbiter, fight, figure, dict(figure.given_spent))


def bring_back(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """By the referee's word, with at least 1 hit point."""
    if figure.status is Status.ABSENT:
        join(arbiter, fight, figure)
    elif not figure.standing():
        figure.hp = max(1, figure.hp)
        figure.max_hp = max(figure.max_hp, figure.hp)
        figure.marks[:] = [mark for mark in figure.marks if not (mark.condition.helpless and mark.lasting())]
        change_status(arbiter, fight, figure, Status.FIGHTING)
