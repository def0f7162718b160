"""One d100 picks a row of the fight's own table, and that row befalls the figures that it names."""

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Status, Why
from firstblow.model.events import Drained, Elapsed, HitPoints
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.quick_table import Fate, QuickTable, Row
from firstblow.model.roll import D100
from firstblow.rules.common.lasting import is_left_behind, set_lasting
from firstblow.rules.common.wounds import change_status, impose, lift, settle


def roll_on_table(arbiter: Arbiter, fight: Fight, table: QuickTable) -> bool:
    """Whether the party commits to it. If not, the fight is played out."""
    if not arbiter.agree(Why.COMMIT, fight.party()):
        return False
    roll = arbiter.prepare(Why.QUICK, fight.party(), D100)
    total = arbiter.roll(roll)
    if not roll.skipped:
        apply_row(arbiter, fight, table.rows[min(max(total, 1), len(table.rows)) - 1])
    return not roll.skipped


def apply_row(arbiter: Arbiter, fight: Fight, row: Row) -> None:
    fight.round += row.rounds - 1
    fight.battle.ahead -= row.rounds - 1
    fight.eventful, fight.deferring = True, False
    if arbiter.listening:
        arbiter.tell(Elapsed(row.rounds))
    for who, _, status, _, _ in row.fates:
        rider = fight.figures[who].rider
        if rider is not None and status is not Status.FIGHTING:
            rider.mounted = False  # the fall is long over, and needs no roll
    for figure in fight.figures:
        for mark in [mark for mark in figure.marks if not mark.lasting() and mark.rounds <= row.rounds]:
            lift(arbiter, fight, figure, mark)
    for who, key, count in row.tallies:
        set_lasting(arbiter, fight, fight.figures[who], key, count)
    for fate in row.fates:
        meet_fate(arbiter, fight, fight.figures[fate[0]], fate)


def meet_fate(arbiter: Arbiter, fight: Fight, figure: Figure, fate: Fate) -> None:
    _, hp, status, drained, conditions = fate
    change, figure.hp = hp - figure.hp, hp
    if change and arbiter.listening and (hp or fight.home_of(figure).party):
        arbiter.tell(HitPoints(figure.id, change, hp))
    if drained > figure.drained:
        lose_levels(arbiter, figure, drained - figure.drained)
    figure.max_hp = max(figure.max_hp, hp)
    if status is not Status.DYING and status is not Status.HELPLESS:
        change_status(arbiter, fight, figure, status)
    for condition in conditions:
        if figure.mark_of(condition) is None:
            impose(arbiter, fight, figure, condition, 0)
    settle(arbiter, fight, figure)


def lose_levels(arbiter: Arbiter, figure: Figure, levels: int) -> None:
    """They take their share of its full hit points. The row has given it those that it has left."""
    had = len(figure.creature.levels) - figure.drained
    figure.max_hp = -(-figure.max_hp * (had - levels) // had)
    figure.drained += levels
    if arbiter.listening:
        arbiter.tell(Drained(figure.id, levels, figure.hp))


def raise_the_spared(arbiter: Arbiter, fight: Fight) -> None:
    """Under `mercy` they have 1 hit point. Ruling: from a lost fight they get away, and so do the helpless."""
    won = fight.party().standing > 0 or not fight.party().foes
    for figure in fight.figures:
        if figure.ledger.pop(ledger.SPARED, 0):
            change_status(arbiter, fight, figure, Status.FIGHTING if won else Status.FLED)
        elif (
            fight.marked and figure.creature.player and is_left_behind(fight, figure) and fight.shows_mercy()
        ):
            change_status(arbiter, fight, figure, Status.FLED)
