"""Whether a fight is over, and who has won it."""

from typing import Final

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Ending, Scale, Status
from firstblow.model.fight import Fight, Side
from firstblow.model.figure import Figure
from firstblow.model.unit import Unit
from firstblow.rules.common.engagement import first_rival
from firstblow.rules.joust.ride import joust_is_over, joust_victor
from firstblow.rules.tactical.deadlock import deadlocked

QUIET_TURNS: Final = 20


def is_paired(fight: Fight) -> bool:
    """Two meet, and all the rest stand by."""
    return fight.scale is Scale.DUEL or fight.scale is Scale.JOUST


def figures_fight_on(fight: Fight) -> bool:
    return fight.scale is not Scale.MASS and fight.contested()


def armies_fight_on(fight: Fight) -> bool:
    """Ruling: a battle in which nobody has moved or fallen for twenty turns is a draw."""
    return len(fight.battle.units) > 0 and fight.battle.quiet < QUIET_TURNS and fight.battle.is_joined()


def judge(arbiter: Arbiter, fight: Fight) -> None:
    """The last side standing wins. Ruling: a fight in which nobody can hurt anybody is a draw."""
    fight.ending, fight.winner = None, None
    one = first_rival(fight) if is_paired(fight) else None
    if fight.battle.units and is_fielded(fight) and is_field_held(fight):
        judge_battle(arbiter, fight)
    elif one is not None and is_decided(fight, one, fight.figures[one.rival]):
        victor = victor_of(fight, one, fight.figures[one.rival])
        fight.winner = None if victor is None else fight.side_of(victor)
        fight.ending = (
            Ending.VICTORY if victor is not None else Ending.EVEN if one.standing() else Ending.ALL_DOWN
        )
    elif not fight.contested():
        for side in fight.sides:
            if side.standing:
                fight.winner = side
        if fight.winner is None and len(fight.battle.units):
            fight.winner = last_army(fight)
        fight.ending = Ending.ALL_DOWN if fight.winner is None else Ending.VICTORY
    elif is_stuck(arbiter, fight):
        fight.ending = Ending.DEADLOCK
    if fight.ending is None and fight.round >= fight.rules.round_limit:
        fight.ending = Ending.ROUND_LIMIT


def last_army(fight: Fight) -> Side | None:
    """Men who have beaten a party with no army of its own are back in their units."""
    return next(
        (fight.sides[unit.side] for unit in fight.battle.units if unit.status is Status.FIGHTING), None
    )


def is_stuck(arbiter: Arbiter, fight: Fight) -> bool:
    settled = fight.begun and not fight.eventful and not fight.has_duel and fight.playing is not Scale.MASS
    return settled and deadlocked(arbiter, fight)


def is_fielded(fight: Fight) -> bool:
    """Both armies have come, whatever has become of them since."""
    return len({unit.army for unit in fight.battle.units if unit.status is not Status.ABSENT}) == 2


def field_holders(fight: Fight) -> list[Unit]:
    return [unit for unit in fight.battle.units if unit.status is Status.FIGHTING]


def is_field_held(fight: Fight) -> bool:
    """Ruling: once both armies are gone from it, the figures' fight decides."""
    return any(unit.status is Status.FIGHTING for unit in fight.battle.units)


def judge_battle(arbiter: Arbiter, fight: Fight) -> None:
    """Ruling: the party fights its own fight to the end, and the victory is the army's that holds the field."""
    if armies_fight_on(fight) or (figures_fight_on(fight) and not is_stuck(arbiter, fight)):
        return
    holders = {unit.side for unit in field_holders(fight)}
    if len(holders) == 1:
        fight.winner, fight.ending = fight.sides[int(min(holders))], Ending.VICTORY
    else:
        fight.ending = Ending.DEADLOCK


def is_decided(fight: Fight, one: Figure, other: Figure) -> bool:
    return (
        not one.standing()
        or not other.standing()
        or (fight.scale is Scale.JOUST and joust_is_over(one, other))
    )


def victor_of(fight: Fight, one: Figure, other: Figure) -> Figure | None:
    """A duel or a joust is decided between its two, whoever else stands by."""
    if one.standing() and other.standing():
        return joust_victor(one, other)
    return one if one.standing() else other if other.standing() else None
