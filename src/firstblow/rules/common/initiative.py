"""Who moves first."""

from bisect import insort
from typing import Final, cast

from firstblow.dice import plain_dice
from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Initiative, Sense, Status, Why
from firstblow.model.events import InitiativeWon
from firstblow.model.fight import Fight, Side
from firstblow.model.figure import Figure, Roller, has
from firstblow.model.roll import D4, D6, D20
from firstblow.rules.common.arms import disarm
from firstblow.rules.common.wounds import impose

NOBODY_UNSEEN: Final[list[Roller]] = []
SURPRISED: Final = "surprised"


def roll_off(arbiter: Arbiter, why: Why, rollers: list[Roller], again: bool = False) -> list[Roller]:
    """A d6 each, highest first. Ruling: a tie is rolled again by those who tied."""
    if len(rollers) < 2:
        return rollers
    if arbiter.enumerates:
        # Ties could go on for ever, but every order is as likely as any other.
        return shuffled(arbiter, rollers)
    if len(rollers) > 2:
        return roll_off_among(arbiter, why, rollers, again)
    first = face_for(arbiter, why, rollers[0], again)
    second = face_for(arbiter, why, rollers[1], again) if first else 0
    if second and first == second:
        return roll_off(arbiter, why, rollers, True)
    return rollers if first > second or not second else [rollers[1], rollers[0]]


def shuffled(arbiter: Arbiter, rollers: list[Roller]) -> list[Roller]:
    order = rollers.copy()
    for place in range(len(order) - 1):
        drawn = place + arbiter.lot(len(order) - place)
        order[place], order[drawn] = order[drawn], order[place]
    return order


def face_for(arbiter: Arbiter, why: Why, roller: Roller, again: bool) -> int:
    """0 if the roll is skipped, which leaves them all in the order in which they are listed."""
    roll = arbiter.prepare(why, roller, D6)
    if again:
        roll.detail = "after a tie"
    return arbiter.roll(roll)


def roll_off_among(arbiter: Arbiter, why: Why, rollers: list[Roller], again: bool) -> list[Roller]:
    shown: list[int] = []
    for roller in rollers:
        shown.append(face_for(arbiter, why, roller, again))
        if not shown[-1]:
            return rollers
    order: list[Roller] = []
    for face in range(6, 0, -1):
        if face in shown:
            order += roll_off(
                arbiter, why, [rollers[i] for i in range(len(rollers)) if shown[i] == face], True
            )
    return order


def turn_order(arbiter: Arbiter, fight: Fight) -> list[list[Figure]]:
    """The figures that take each turn of this round."""
    initiative = fight.rules.initiative
    if initiative is Initiative.INDIVIDUAL and fight.rules.initiative_each_round:
        return order_rolled_afresh(arbiter, fight)
    if initiative is Initiative.INDIVIDUAL:
        return individual_order(arbiter, fight)
    if initiative is Initiative.SIDE:
        return [fight.sides[roller.side].ranks for roller in side_order(arbiter, fight)]
    return [side.ranks for side in fight.sides]


def side_order(arbiter: Arbiter, fight: Fight) -> list[Roller]:
    """A d6 a side."""
    standing = standing_sides(fight)
    if fight.round == 1 and fight.marked:
        ready = [side for side in standing if not is_surprised(fight.sides[side.side].ranks)]
        if len(ready) < len(standing):
            order = ready if len(ready) < 2 else order_of_sides(arbiter, fight, ready)
            return order + [side for side in standing if side not in ready]
    return order_of_sides(arbiter, fight, standing)


def is_surprised(figures: list[Figure]) -> bool:
    """Those who are make no roll for initiative, and come last."""
    standing = [figure for figure in figures if figure.standing() and figure.rider is None]
    return len(standing) > 0 and all(figure.mark_of(SURPRISED) is not None for figure in standing)


def order_of_sides(arbiter: Arbiter, fight: Fight, standing: list[Roller]) -> list[Roller]:
    """Under Chainmail the winner elects to move first or last."""
    unseen = unseen_sides(fight, standing) if fight.hidden else NOBODY_UNSEEN
    order = roll_off(
        arbiter, Why.INITIATIVE, [side for side in standing if side not in unseen] if unseen else standing
    )
    if fight.rules.winner_elects and not arbiter.agree(Why.MOVE_FIRST, fight.sides[order[0].side]):
        order = [*order[1:], order[0]]
    if unseen:
        order = order + unseen
    if arbiter.listening:
        arbiter.tell(InitiativeWon(tuple([roller.side for roller in order])))
    return order


def standing_sides(fight: Fight) -> list[Roller]:
    """The list may be the fight's own: do not change it."""
    for side in fight.sides:
        if not side.standing:
            return [side for side in fight.sides if side.standing]
    return cast(list[Roller], fight.sides)


def unseen_sides(fight: Fight, standing: list[Roller]) -> list[Roller]:
    """Ruling: a hidden third side or crowd rolls no die and moves last, since a tie with it would give it away."""
    unseen = [side for side in standing if not seen_among(fight, fight.sides[side.side].ranks)]
    return unseen if len(standing) - len(unseen) >= 2 else []


def seen_among(fight: Fight, figures: list[Figure]) -> list[Figure]:
    return [
        figure for figure in figures if figure.status is not Status.ABSENT and not has(fight.hidden, figure)
    ]


def individual_order(arbiter: Arbiter, fight: Fight) -> list[list[Figure]]:
    """Ruling: it is rolled once and kept, and like figures share a roll."""
    crowds: dict[int, list[Figure]] = {}
    for figure in fight.figures:
        if figure.status is not Status.ABSENT:
            crowds.setdefault(figure.crowd, []).append(figure)
    new = [crowd for crowd in crowds.values() if crowd[0].place == 0]
    seen = [seen_among(fight, crowd)[0] for crowd in new if seen_among(fight, crowd)]
    if new:
        # A d20's ties are not rolled off, so the hidden can roll it in secret.
        rollers = (
            [(seen_among(fight, crowd) or crowd)[0] for crowd in new] if fight.rules.initiative_d20 else seen
        )
        place_newcomers(arbiter, fight, crowds, rollers)
    order = sorted(crowds.values(), key=lambda crowd: crowd[0].place)
    if seen and arbiter.listening:
        arbiter.tell(InitiativeWon((), tuple([(seen_among(fight, crowd) or crowd)[0].id for crowd in order])))
    return order


def place_newcomers(
    arbiter: Arbiter, fight: Fight, crowds: dict[int, list[Figure]], rollers: list[Figure]
) -> None:
    """A d20 places a latecomer among the rest. Ruling: on a d6, where ties are rolled off, latecomers go last."""
    order = sorted([crowd[0] for crowd in crowds.values() if crowd[0].place], key=lambda figure: figure.place)
    if fight.rules.initiative_d20:
        order = ranked_by_d20(arbiter, fight, order, rollers)
    else:
        order += [fight.figures[each.id] for each in roll_off(arbiter, Why.INITIATIVE, list(rollers))]
    for place, figure in enumerate(order, 1):
        crowds[figure.crowd][0].place = place
    unseen = [crowd[0] for crowd in crowds.values() if crowd[0].place == 0]
    for place, figure in enumerate(unseen, len(order) + 1):
        figure.place = place


def ranked_by_d20(
    arbiter: Arbiter, fight: Fight, placed: list[Figure], rollers: list[Figure]
) -> list[Figure]:
    """Those who are placed keep their order, and any of them who never rolled stay behind those who did."""
    kept = {each.crowd: each for each in fight.figures if ledger.INITIATIVE in each.ledger} if placed else {}
    earlier = [kept[each.crowd] for each in placed if each.crowd in kept]
    ranks = [rank(fight, each, each.count(ledger.INITIATIVE)) for each in earlier]
    # Totals would set apart positions that play alike, so the odds keep them only where the rules may bring more in.
    remember = arbiter.listening or more_may_come(fight)
    for figure in rollers:
        total = roll_initiative(arbiter, figure)
        if remember:
            figure.ledger[ledger.INITIATIVE] = total
        insort(ranks, rank(fight, figure, total))
    rolled = [fight.figures[each[3]] for each in ranks]
    unrolled = [each for each in placed if each.crowd not in kept]
    return rolled + unrolled if kept else unrolled + rolled


def more_may_come(fight: Fight) -> bool:
    return (
        bool(fight.stages or fight.battle.units)
        or len(fight.spares) > 0
        or any(figure.reserve for figure in fight.figures)
    )


def roll_initiative(arbiter: Arbiter, figure: Figure) -> int:
    training = figure.prowess.training
    roll = arbiter.prepare(
        Why.INITIATIVE, figure, D20 if training is None else plain_dice(1, training.initiative_die)
    )
    roll.modify_all(figure.prowess.initiative)
    return arbiter.roll(roll)


def rank(fight: Fight, figure: Figure, total: int) -> tuple[int, int, int, int]:
    """Under DCC a tie goes to the higher Agility, and then to more hit dice. Ruling: and then to the first listed."""
    return -total, -figure.score(fight.rules.initiative_ties), -figure.prowess.hit_dice, figure.id


def order_rolled_afresh(arbiter: Arbiter, fight: Fight) -> list[list[Figure]]:
    """Ruling: like figures share a roll. Those who are hidden or out of the fight make none, and come last."""
    crowds: dict[int, list[Figure]] = {}
    for figure in fight.figures:
        if figure.status is not Status.ABSENT:
            crowds.setdefault((figure.rider or figure).crowd, []).append(figure)
    rollers: list[Roller] = []
    for crowd in crowds.values():
        if fight.round == 1 and fight.marked and is_surprised(crowd):
            continue
        rollers += [each for each in seen_among(fight, crowd) if each.standing() and each.rider is None][:1]
    if len(rollers) < 2:
        return [crowds.pop(fight.figures[each.id].crowd) for each in rollers] + list(crowds.values())
    on_a_d20 = fight.rules.initiative_d20
    ranks = by_d20(arbiter, fight, rollers) if on_a_d20 else by_modified_d6(arbiter, fight, rollers)
    if arbiter.listening:
        arbiter.tell(InitiativeWon((), tuple([roller.id for roller in ranks])))
    order = [crowds.pop(fight.figures[roller.id].crowd) for roller in ranks]
    return order + list(crowds.values())


def by_d20(arbiter: Arbiter, fight: Fight, rollers: list[Roller]) -> list[Roller]:
    figures = [fight.figures[roller.id] for roller in rollers]
    ranks = [rank(fight, figure, roll_initiative(arbiter, figure)) for figure in figures]
    return [fight.figures[each[3]] for each in sorted(ranks)]


def by_modified_d6(arbiter: Arbiter, fight: Fight, rollers: list[Roller]) -> list[Roller]:
    """B/X adds Dexterity's modifier, and a halfling's. Ruling: a tie is rolled again on a plain d6."""
    figures = [fight.figures[roller.id] for roller in rollers]
    if not any(figure.prowess.initiative for figure in figures):
        return roll_off(arbiter, Why.INITIATIVE, rollers)
    totals: list[int] = []
    for figure in figures:
        roll = arbiter.prepare(Why.INITIATIVE, figure, D6)
        roll.modify_all(figure.prowess.initiative)
        totals.append(arbiter.roll(roll))
        if roll.skipped:
            return rollers
    order: list[Roller] = []
    for total in sorted(set(totals), reverse=True):
        tied = [rollers[place] for place in range(len(rollers)) if totals[place] == total]
        order += roll_off(arbiter, Why.INITIATIVE, tied, True)
    return order


def roll_surprise(arbiter: Arbiter, fight: Fight) -> None:
    """A side that is unaware may be surprised, and then does nothing in the first round."""
    for side in fight.sides:
        surprised = side.surprised
        if not surprised and (side.unaware or fight.rules.surprise):
            arbiter.pause(fight)
            roll = arbiter.prepare(Why.SURPRISE, side, D6)
            roll.number = surprised_on(fight, side)
            roll.sense = Sense.AT_MOST
            surprised = arbiter.check(roll)
        if surprised:
            for figure in side.ranks:
                if figure.standing() and figure.rider is None:
                    startle(arbiter, fight, figure)


def surprised_on(fight: Fight, side: Side) -> int:
    """Ruling: foes are as stealthy as the least so of them, and a side as wary as its wariest."""
    usual = fight.rules.surprised_on
    number = min([foe.creature.surprises_on or usual for foe in side.foes] or [usual])
    return min(
        [
            number,
            *[
                each.creature.surprised_on
                for each in side.figures
                if each.standing() and each.creature.surprised_on
            ],
        ]
    )


def startle(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """A surprised character drops what he holds one time in four."""
    impose(arbiter, fight, figure, SURPRISED, 1)
    if fight.rules.surprise_drops and figure.creature.character and not figure.weapon.natural:
        roll = arbiter.prepare(Why.KEEP_GRIP, figure, D4)
        roll.number = 2
        if not arbiter.check(roll):
            disarm(arbiter, figure)
