"""Who moves first."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.events import InitiativeWon
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, Roller
from firstblow.model.roll import D4, D6
from firstblow.model.words import Initiative, Sense, Status, Why
from firstblow.rules.common.arms import disarm
from firstblow.rules.common.wounds import impose


def roll_off(arbiter: Arbiter, why: Why, rollers: list[Roller]) -> list[Roller]:
    """A d6 each, highest first. Ruling: a tie is rolled again by those who tied."""
    if len(rollers) < 2:
        return rollers
    if arbiter.enumerates:
        # Ties could go on for ever, but every order is as likely as any other.
        waiting = list(rollers)
        return [waiting.pop(arbiter.lot(len(waiting))) for _ in rollers]
    shown: list[int] = []
    for roller in rollers:
        roll = arbiter.prepare(why, roller, D6)
        shown.append(arbiter.roll(roll))
        if roll.skipped:
            return rollers
    if len(rollers) == 2:
        if shown[0] == shown[1]:
            return roll_off(arbiter, why, rollers)
        return rollers if shown[0] > shown[1] else [rollers[1], rollers[0]]
    order: list[Roller] = []
    for face in range(6, 0, -1):
        if face in shown:
            order += roll_off(arbiter, why, [rollers[i] for i in range(len(rollers)) if shown[i] == face])
    return order


def turn_order(arbiter: Arbiter, fight: Fight) -> list[list[Figure]]:
    """The figures that take each turn of this round."""
    initiative = fight.rules.initiative
    if initiative is Initiative.INDIVIDUAL:
        return individual_order(arbiter, fight)
    if initiative is Initiative.SIDE:
        return [fight.sides[roller.side].figures for roller in side_order(arbiter, fight)]
    return [side.figures for side in fight.sides]


def side_order(arbiter: Arbiter, fight: Fight) -> list[Roller]:
    """A d6 a side. Under Chainmail the winner elects to move first or last."""
    order = roll_off(arbiter, Why.INITIATIVE, [side for side in fight.sides if side.standing])
    if fight.rules.winner_elects and not arbiter.agree(Why.MOVE_FIRST, fight.sides[order[0].side]):
        order = [*order[1:], order[0]]
    if arbiter.listening:
        arbiter.tell(InitiativeWon(tuple([roller.side for roller in order])))
    return order


def individual_order(arbiter: Arbiter, fight: Fight) -> list[list[Figure]]:
    """Ruling: it is rolled once and kept, like figures share a roll, and latecomers go last."""
    crowds: dict[int, list[Figure]] = {}
    for figure in fight.figures:
        if figure.status is not Status.ABSENT:
            crowds.setdefault(figure.crowd, []).append(figure)
    last = max([figure.place for figure in fight.figures])
    new: list[Roller] = [crowd[0] for crowd in crowds.values() if crowd[0].place == 0]
    for roller in roll_off(arbiter, Why.INITIATIVE, new):
        last += 1
        fight.figures[roller.id].place = last
    order = sorted(crowds.values(), key=lambda crowd: crowd[0].place)
    if new and arbiter.listening:
        arbiter.tell(InitiativeWon((), tuple([crowd[0].id for crowd in order])))
    return order


def roll_surprise(arbiter: Arbiter, fight: Fight) -> None:
    """A side that is unaware may be surprised, and then does nothing in the first round."""
    for side in fight.sides:
        surprised = side.surprised
        if not surprised and (side.unaware or fight.rules.surprise):
            arbiter.pause(fight)
            roll = arbiter.prepare(Why.SURPRISE, side, D6)
            roll.number = fight.rules.surprised_on
            roll.sense = Sense.AT_MOST
            surprised = arbiter.check(roll)
        if surprised:
            for figure in side.figures:
                if figure.standing() and figure.rider is None:
                    startle(arbiter, fight, figure)


def startle(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """A surprised character drops what he holds one time in four."""
    impose(arbiter, fight, figure, "surprised", 1)
    if fight.rules.surprise_drops and figure.creature.character and not figure.weapon.natural:
        roll = arbiter.prepare(Why.KEEP_GRIP, figure, D4)
        roll.number = 2
        if not arbiter.check(roll):
            disarm(arbiter, figure)
