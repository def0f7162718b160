"""The marching order, and the post that it gives each figure as the fight stands.

Posts follow from the rest of the state, so no checkpoint has them. They are worked out again when they are next wanted.
"""

from typing import Final

from firstblow.model import ledger
from firstblow.model.enums import Post
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, has, with_

FIRST_IN_THE_REAR: Final = 1 << 20  # as a station


def usual_station(figure: Figure) -> int:
    """The front as it is listed, and then the rear."""
    return figure.id + (FIRST_IN_THE_REAR if figure.creature.rear else 1)


def station(figure: Figure) -> int:
    return figure.count(ledger.STATION) or usual_station(figure)


def take_station(figure: Figure, number: int) -> None:
    figure.forget(ledger.STATION)
    if number != usual_station(figure):
        figure.tally(ledger.STATION, number)


def marches_in_the_rear(figure: Figure) -> bool:
    return station(figure) >= FIRST_IN_THE_REAR


def post_of(fight: Fight, figure: Figure) -> Post:
    """A mount has its rider's. One in the second rank who cannot strike from there is waiting."""
    if not fight.lined:
        return Post.NONE
    if not fight.lines_drawn:
        draw_lines(fight)
    post = (figure.rider or figure).post
    if post is Post.SECOND_RANK and not (fight.rules.second_rank and figure.weapon.second_rank):
        return Post.WAITING
    return post


def draw_lines(fight: Fight) -> None:
    """Ruling: a duellist has no place in the line. Nor has a hidden figure, whom a gap in it would give away."""
    fight.lines_drawn = True
    by_zone: dict[int, list[Figure]] = {}
    for figure in fight.figures:
        figure.post = Post.NONE
        if figure.standing() and figure.rider is None and not (figure.apart or has(fight.hidden, figure)):
            by_zone.setdefault(figure.zone, []).append(figure)
    for zone, figures in by_zone.items():
        figures.sort(key=station)
        for side in fight.sides:
            own = [figure for figure in figures if figure.side == side.side]
            if fight.width_of(zone):
                file_up(own, fight.width_of(zone))
            elif own and fight.rules.holds_off and marches_in_the_rear(own[-1]):
                guard_the_rear(own, figures, fight.rules.holds_off)


def file_up(figures: list[Figure], width: int) -> None:
    """The first so many who are able are in front. A large figure takes two places, and one always fits.

    Ruling: nobody squeezes past one who does not fit, and those who cannot act fill the places that are left.
    """
    post, room = Post.FRONT, width
    for figure in [each for each in figures if each.able] + [each for each in figures if not each.able]:
        places = 2 if figure.creature.large else 1
        if places > room and room < width:
            post, room = Post.SECOND_RANK if post is Post.FRONT else Post.WAITING, width
        figure.post = post
        room -= places


def guard_the_rear(own: list[Figure], everyone: list[Figure], each_holds: int) -> None:
    """Each able front figure holds off so many foes. Ruling: the first in their marching order who go on foot."""
    front = [figure for figure in own if figure.able and not marches_in_the_rear(figure)]
    if not front:
        return
    to_hold, unheld = len(front) * each_holds, 0
    for foe in everyone:
        if foe.side != own[0].side and foe.able and not foe.creature.flies:
            to_hold -= 1
            if to_hold < 0:
                unheld = with_(unheld, foe)
    for figure in own:
        figure.post = Post.REAR if marches_in_the_rear(figure) else Post.FRONT
        figure.open_to = unheld
