"""Whom the line lets a figure strike: passages, the guarded rear, and room around one foe."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Deed, Facing, Post
from firstblow.model.fight import Fight, place_among
from firstblow.model.figure import Figure, Plan, has, is_among, joined
from firstblow.model.line import is_let_through, post_of, station, take_station
from firstblow.rules.common.engagement import disengage, engaged, foes_in_melee


def survey_line(fight: Fight) -> None:
    """Note whether the line can ever stop a blow, so that a plain melee need not ask. Call it when the roster grows."""
    most, everyone = fight.rules.most_on_one, len(fight.figures)
    fight.crowded = most > 0 and any(everyone - len(side.figures) > most for side in fight.sides)
    fight.has_rear = fight.rules.holds_off > 0 and any(
        creature.rear for figure in fight.figures for _, creature in figure.forms
    )
    fight.review_line()


def is_stuck_behind(fight: Fight, striker: Figure) -> bool:
    return post_of(fight, striker) is Post.WAITING


def gets_past_the_line(fight: Fight, striker: Figure, foe: Figure) -> bool:
    """In a passage only the front is struck. In the open the rear is reached by fliers, and by those not held off.

    Ruling: and by a foe who is in melee with it already, as when it has stepped out to strike.
    """
    if striker.zone == foe.zone and is_stuck_behind(fight, striker):
        return False
    post = post_of(fight, foe)
    if post is Post.NONE or post is Post.FRONT or has(fight.hidden, striker):
        return True
    if post is not Post.REAR:
        return False
    return striker.flies() or engaged(striker, foe) or is_let_through(fight, striker, foe)


def foes_past_the_line(fight: Fight, striker: Figure, foes: list[Figure]) -> list[Figure]:
    """The list may be the side's own: do not change it. Where all are in one place, no foe needs a look."""
    side = fight.side_of(striker)
    if foes is not side.foes or len(fight.zones) > 1 or len(fight.sides) > 2 or has(fight.hidden, striker):
        return [foe for foe in foes if gets_past_the_line(fight, striker, foe)]
    if is_stuck_behind(fight, striker):
        return []
    if fight.width_of(striker.zone) or len(side.exposed) == len(foes):
        return side.exposed
    if striker.flies() or any(guard.lets_through(striker.rider or striker) for guard in fight.guards):
        return foes
    found = side.exposed
    for foe in foes_in_melee(fight, striker):
        if foe.post is Post.REAR and foe.allegiance != striker.allegiance:
            found = list(found)
            found.insert(place_among(found, foe), foe)
    return found


def room_around(figure: Figure) -> int:
    """Ruling: a large figure has room for twice as many foes, or more by its size.

    Chainmail's Superhero falls to eight hits at once, so there is room for the eight.
    """
    creature = figure.creature
    room = figure.rules.most_on_one * (max(2, creature.size) if creature.large else 1)
    return max(room, figure.prowess.hits) if creature.hits_at_once else room


def has_room(fight: Fight, striker: Figure, foe: Figure) -> bool:
    """Only so many strike one figure in a round."""
    if not fight.crowded or len(foe.assailants) + len(foe.claimants) < foe.rules.most_on_one:
        return True
    return not is_thronged(foe) or is_counted(fight, striker, foe)


def with_room(fight: Fight, striker: Figure, foes: list[Figure]) -> list[Figure]:
    """The list may be the one that was given."""
    most = fight.rules.most_on_one
    for foe in foes:
        if len(foe.assailants) + len(foe.claimants) >= most:
            return [each for each in foes if has_room(fight, striker, each)]
    return foes


def is_thronged(foe: Figure) -> bool:
    return len(foe.assailants) + len(foe.claimants) >= room_around(foe)


def takes_no_room(fight: Fight, striker: Figure) -> bool:
    """Ruling: a horse shares its rider's, and a hidden figure takes none."""
    return striker.rider is not None or has(fight.hidden, striker)


def is_counted(fight: Fight, striker: Figure, foe: Figure) -> bool:
    """It needs no more room there."""
    return (
        takes_no_room(fight, striker) or is_among(striker, foe.assailants) or is_among(striker, foe.claimants)
    )


def line_allows(fight: Fight, striker: Figure, foe: Figure, plan: Plan) -> bool:
    """One who comes from the rear reaches the rear, and by the referee's leave anyone reaches anyone."""
    if plan.anyway and plan.strikes(foe):
        return True
    if fight.lined and not gets_past_the_line(fight, striker, foe):
        from_the_rear = plan.facing is Facing.REAR and plan.strikes(foe)
        if not from_the_rear or post_of(fight, foe) is not Post.REAR:
            return False
    return has_room(fight, striker, foe)


def why_out_of_reach(fight: Fight, striker: Figure, foe: Figure, plan: Plan) -> str:
    if not fight.hemmed or line_allows(fight, striker, foe, plan):
        return ""
    if not has_room(fight, striker, foe):
        return f"{foe.name} is out of reach: there is room for only {room_around(foe)} to strike at one time"
    if striker.zone == foe.zone and is_stuck_behind(fight, striker):
        return f"{striker.name} is behind the front rank of a passage, so {foe.name} is out of reach"
    if post_of(fight, foe) is Post.REAR:
        return f"{foe.name} is out of reach in the rear, behind a front that holds {striker.name} off"
    return f"{foe.name} is out of reach, behind the front rank of a passage"


def beset(fight: Fight, striker: Figure, foe: Figure) -> None:
    if (fight.crowded or foe.idle) and not is_counted(fight, striker, foe):
        foe.assailants = joined(foe.assailants, striker)


def claim_room(fight: Fight, striker: Figure, foe: Figure) -> None:
    """Its side is declaring, and those who declare after it must know where there is room."""
    if not is_counted(fight, striker, foe):
        foe.claimants = joined(foe.claimants, striker)


def give_up_room(striker: Figure) -> None:
    for foe in striker.plan.targets:
        if len(foe.claimants):
            foe.claimants = tuple([each for each in foe.claimants if each is not striker])


def close_claims(striker: Figure) -> None:
    """Its whole side has declared, so nobody has a claim on its targets any more."""
    for foe in striker.plan.targets:
        foe.claimants = ()


def may_change_places(fight: Fight, figure: Figure, friend: Figure) -> bool:
    """Between two who have the same post it would change nothing that can be seen."""
    if friend.allegiance != figure.allegiance or friend.zone != figure.zone or friend.rider is not None:
        return False
    own, theirs = post_of(fight, figure), post_of(fight, friend)
    return own is not Post.NONE and theirs is not Post.NONE and figure.post is not friend.post


def change_places(arbiter: Arbiter, fight: Fight, figure: Figure, friend: Figure) -> None:
    """Ruling: it is the move of the one who asks, and the one who drops back takes no parting blow."""
    if not may_change_places(fight, figure, friend):
        return
    own, theirs = station(figure), station(friend)
    take_station(figure, theirs)
    take_station(friend, own)
    fight.lines_drawn = False
    arbiter.note(Deed.CHANGES_PLACES, figure, friend)
    for each in (figure, friend):
        if post_of(fight, each) is not Post.FRONT:
            disengage(fight, each)


def close_ranks(fight: Fight) -> None:
    """Those behind the front rank of a passage are in no melee, though a spear may join one anew each round."""
    for figure in fight.figures:
        if figure.engaged and figure.rider is None:
            post = post_of(fight, figure)
            if post is Post.WAITING or post is Post.SECOND_RANK:
                disengage(fight, figure)
