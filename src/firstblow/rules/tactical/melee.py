"""The man-to-man melee. Ruling: a round has three beats, and within one the longer weapon goes first."""

from typing import final

from mypy_extensions import i64

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Why
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.rules.common.blow import Blow
from firstblow.rules.common.engagement import engage
from firstblow.rules.common.line import line_allows
from firstblow.rules.tactical.blow_pool import BlowPool
from firstblow.rules.tactical.defence import defend_in_the_melee, stand_ready_unspent
from firstblow.rules.tactical.first_blow import has_first_blow, settle_first_blow
from firstblow.rules.tactical.parry import MAJOR, NO_PARRY, parry_against, speed_blows, strike_at_parry
from firstblow.rules.tactical.strike import find_mark, speed_blow, strike


@final
class Melee:
    def __init__(self, arbiter: Arbiter, fight: Fight, turns: list[list[Figure]]) -> None:
        self.arbiter = arbiter
        self.fight = fight
        self.hands = [BlowPool(figure) for figure in fight.figures]
        self.order: list[BlowPool] = []
        for figures in turns:
            for figure in figures:
                self.line_up(self.hands[figure.id])

    def line_up(self, hand: BlowPool) -> None:
        """Longer weapons first, and equal ones in the order of moving."""
        if len(hand.blows) or len(hand.parries):
            length = hand.figure.weapon.weapon_class
            low: i64 = 0
            high: i64 = len(self.order)
            while low < high:
                middle = (low + high) >> 1
                if self.order[middle].figure.weapon.weapon_class < length:
                    high = middle
                else:
                    low = middle + 1
            self.order.insert(low, hand)

    def play(self) -> None:
        """All first blows, all replies, then what remains."""
        for hand in self.order:
            self.pair_up(hand)
        for hand in self.order:
            self.wait_on_minor_parries(hand)
        for blow in self.opening_blows():
            self.deliver(blow)
        for hand in self.order:
            self.finish(hand)

    def pair_up(self, hand: BlowPool) -> None:
        figure = hand.figure
        for foe in figure.plan.targets:
            self.pair(figure, foe)
        for foe in figure.plan.parries:
            self.pair(figure, foe)
            if parry_against(figure, foe) == MAJOR:
                self.follow_major_parry(hand, foe)

    def pair(self, figure: Figure, foe: Figure) -> None:
        if not figure.paired.has(foe.id) and foe.standing() and foe.zone == figure.zone and not foe.switched:
            if self.fight.hemmed and not can_meet(self.fight, figure, foe):
                return
            figure.paired.add(foe.id)
            foe.paired.add(figure.id)
            engage(figure, foe)
            settle_first_blow(figure, foe)

    def follow_major_parry(self, hand: BlowPool, foe: Figure) -> None:
        """Ruling: a parrier who has the first blow and no ordinary blow left for it uses a speed blow."""
        figure = hand.figure
        if figure.rules.single_parry:
            hand.speed_spent += (foe,)
        if has_first_blow(figure, foe) and hand.first_blow_at(foe) is None and self.speed_left(hand, foe):
            hand.speed_spent += (foe,)
            hand.blows += (speed_blow(figure, foe),)

    def wait_on_minor_parries(self, hand: BlowPool) -> None:
        """One's own first blow waits until that foe has struck. Ruling: two who wait on each other do not."""
        for foe in hand.figure.plan.parries:
            theirs = self.hands[foe.id]
            blow = theirs.first_blow_at(hand.figure)
            if blow is not None and hand.minor_parries(foe) and not theirs.minor_parries(hand.figure):
                hand.awaits += (blow,)

    def opening_blows(self) -> list[Blow]:
        """Each figure's opening blow at each foe: the first blows, and then the replies."""
        firsts: list[Blow] = []
        replies: list[Blow] = []
        for hand in self.order:
            for blow in hand.blows:
                if hand.first_blow_at(blow.target) is blow:
                    (firsts if self.goes_first(hand, blow) else replies).append(blow)
        firsts.extend(replies)
        return firsts

    def goes_first(self, hand: BlowPool, blow: Blow) -> bool:
        if len(hand.awaits):
            return False
        awaited = self.hands[blow.target.id].awaits
        return has_first_blow(blow.striker, blow.target) or (len(awaited) > 0 and blow in awaited)

    def finish(self, hand: BlowPool) -> None:
        """Ripostes, other blows, then speed blows."""
        for blow in hand.ripostes:
            self.deliver(blow)
        for blow in hand.blows:
            self.deliver(blow)
        for foe in hand.spent_on:
            while self.speed_left(hand, foe):
                hand.speed_spent += (foe,)
                self.deliver(speed_blow(hand.figure, foe))

    def speed_left(self, hand: BlowPool, foe: Figure) -> bool:
        blows = speed_blows(hand.figure, foe)
        return blows > 0 and blows > hand.speed_spent.count(foe)

    def deliver(self, blow: Blow) -> None:
        if blow.struck:
            return
        blow.struck = True
        hand = self.hands[blow.striker.id]
        for awaited in hand.awaits:
            self.deliver(awaited)
        if find_mark(self.arbiter, self.fight, blow):
            hand.untouched = False
            self.pair(blow.striker, blow.target)
            if blow.why is Why.BLOW:
                hand.spend_on(blow.target)
            self.meet(blow)
            if blow.target.idle:
                self.rouse(self.hands[blow.target.id])
        elif hand.untouched and stand_ready_unspent(self.fight, hand.figure):
            hand.withdraw()
            self.rouse(hand)

    def rouse(self, hand: BlowPool) -> None:
        """Ruling: an idle figure at whom a blow is turned strikes back after all the rest."""
        if defend_in_the_melee(self.arbiter, self.fight, hand.figure):
            hand.share()
            self.order.append(hand)

    def meet(self, blow: Blow) -> None:
        """The target parries if it declared so and still can."""
        defender = self.hands[blow.target.id]
        spent = None if blow.why is Why.FEAT else defender.take_parry(blow.striker)
        parry = NO_PARRY if spent is None else parry_against(blow.target, blow.striker)
        if spent is None or parry == NO_PARRY:
            strike(self.arbiter, self.fight, blow)
        elif strike_at_parry(self.arbiter, self.fight, blow, parry):
            defender.ripostes += (spent,)


def can_meet(fight: Fight, one: Figure, other: Figure) -> bool:
    """The line lets the one strike the other, or parry a blow that the other can strike."""
    if one.plan.wards_off(other) and other.plan.strikes(one) and line_allows(fight, other, one, other.plan):
        return True
    return line_allows(fight, one, other, one.plan)
