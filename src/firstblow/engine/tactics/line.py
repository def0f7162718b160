"""Automatic play keeps the line: those behind shoot, follow or wait."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Post
from firstblow.model.fight import Fight, is_listed
from firstblow.model.figure import Figure
from firstblow.model.line import marches_in_the_rear, post_of
from firstblow.rules.common.engagement import foes_in_melee
from firstblow.rules.common.gear import is_out_of_ammunition
from firstblow.rules.common.line import foes_past_the_line, is_stuck_behind, may_change_places
from firstblow.rules.common.matchups import distance
from firstblow.rules.common.spell_limits import listed_spells
from firstblow.rules.tactical.deadlock import better_weapon, could_strike


def hangs_back(arbiter: Arbiter, fight: Fight, figure: Figure) -> bool:
    """It is of the rear, no foe is upon it, and there is a front to do the fighting."""
    if figure.engaged or figure.rider is not None or not fight.has_rear or not marches_in_the_rear(figure):
        return False
    post = post_of(fight, figure)
    if post is Post.REAR and not fight.futile:
        return True
    if post is not Post.REAR and any(foe.zone == figure.zone for foe in fight.side_of(figure).foes):
        return False
    for friend in fight.side_of(figure).ranks:
        is_front = friend.able and friend.rider is None and not (friend.apart or marches_in_the_rear(friend))
        if is_front and (not fight.futile or is_of_use(arbiter, friend, fight.side_of(figure).foes)):
            return True
    return False


def is_of_use(arbiter: Arbiter, figure: Figure, foes: list[Figure]) -> bool:
    return any(foe.warded or could_strike(arbiter, figure, foe) for foe in foes) or (
        better_weapon(arbiter, figure, foes) >= 0
    )


def follow_the_front(fight: Fight, figure: Figure) -> None:
    """It goes where its front is fighting if it has a shot or a spell that falls short. Otherwise it waits."""
    figure.plan.begin(Action.WAIT)
    if len(fight.zones) == 1 or any(foe.zone == figure.zone for foe in fight.side_of(figure).foes):
        return
    for friend in fight.side_of(figure).ranks:
        if friend.engaged and friend.zone != figure.zone:
            if falls_short(figure, max(1, distance(fight, figure, friend))):
                make_for(figure, friend.zone)
            return


def falls_short(figure: Figure, feet: int) -> bool:
    missile = figure.creature.missile
    if missile is not None and missile.range < feet and not is_out_of_ammunition(figure, missile):
        return True
    return any(spell.at != "self" and spell.range_for(figure) < feet for spell in listed_spells(figure))


def make_for(figure: Figure, zone: int) -> None:
    if (
        zone != figure.zone
        and figure.pace()
        and not (figure.engaged or figure.moved)
        and figure.rider is None
    ):
        figure.plan.begin(Action.MOVE)
        figure.plan.zone = zone


def relieve_the_useless(arbiter: Arbiter, fight: Fight, figure: Figure) -> bool:
    """In a passage it takes the place of one who cannot hurt the foes in front, if it can. Whether that is its plan."""
    if (
        not fight.futile
        or figure.rider is not None
        or not figure.pace()
        or not is_stuck_behind(fight, figure)
    ):
        return False
    friends = fight.side_of(figure).ranks
    foes = [
        foe
        for foe in fight.side_of(figure).foes
        if foe.zone == figure.zone and post_of(fight, foe) is Post.FRONT
    ]
    if not any(could_strike(arbiter, figure, foe) for foe in foes):
        return False
    relieved = [each.plan.targets[0] for each in friends if each.plan.action is Action.CHANGE_PLACES]
    for friend in friends:
        in_front = post_of(fight, friend) is Post.FRONT and may_change_places(fight, figure, friend)
        if in_front and friend not in relieved and not is_of_use(arbiter, friend, foes):
            figure.plan.begin(Action.CHANGE_PLACES)
            figure.plan.targets = friend.alone
            return True
    return False


def within_the_line(fight: Fight, figure: Figure, foes: list[Figure]) -> list[Figure]:
    """Those that it would strike, of foes who share a zone, in the roster's order.

    One in the rear fights only those who are upon it.
    """
    if foes[0].zone == figure.zone and is_stuck_behind(fight, figure):
        return []  # at once, since in a long passage this is nearly everybody
    if figure.engaged and post_of(fight, figure) is Post.REAR and not fight.futile:
        foes = [foe for foe in foes_in_melee(fight, figure) if is_listed(foes, foe)]
    return foes_past_the_line(fight, figure, foes)
