"""What a blow or a parry is worth to automatic tactics, weighed with the same rules that will play it."""

from typing import Final, final

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Why
from firstblow.model.figure import Figure
from firstblow.rules.common.arms import harms
from firstblow.rules.common.blow import Blow, typical_blow
from firstblow.rules.common.to_hit import to_hit
from firstblow.rules.tactical.parry import MAJOR, MINOR, parry_against, penalty, speed_blows


@final
class Likeness:
    """All that a man-to-man blow depends on in a figure that is on foot and under no condition."""

    def __init__(self, figure: Figure) -> None:
        self.creature: Final = figure.creature
        self.prowess: Final = figure.prowess
        self.weapon: Final = figure.weapon

    def fits(self, figure: Figure) -> bool:
        return (
            self.weapon is figure.weapon
            and self.prowess is figure.prowess
            and self.creature is figure.creature
        )


@final
class BlowValue:
    """One figure against one foe, in hit points expected."""

    def __init__(self, arbiter: Arbiter, figure: Figure, foe: Figure) -> None:
        self.own: Final = Likeness(figure)
        self.theirs: Final = Likeness(foe)
        self.blow: Final = blow_worth(arbiter, figure, foe)
        self.speed_blows: Final = speed_blows(figure, foe)
        self.parry = 0.0
        self.parried = False  # a parry is weighed only once it is possible, when its kind is known

    def parry_worth(self, arbiter: Arbiter, figure: Figure, foe: Figure) -> float:
        if not self.parried:
            self.parry, self.parried = parry_worth(arbiter, figure, foe, self.blow), True
        return self.parry


@final
class BlowValues:
    """Those that have been weighed, by crowd. The same pairs meet again in every round of every trial."""

    def __init__(self) -> None:
        self.known: Final[list[list[BlowValue]]] = []

    def of(self, arbiter: Arbiter, figure: Figure, foe: Figure) -> BlowValue:
        if not (is_plain(figure) and is_plain(foe)):
            return BlowValue(arbiter, figure, foe)
        while len(self.known) <= figure.crowd:
            self.known.append([])
        known = self.known[figure.crowd]
        for match in known:
            if match.theirs.fits(foe) and match.own.fits(figure):
                return match
        known.append(BlowValue(arbiter, figure, foe))
        return known[-1]


def is_plain(figure: Figure) -> bool:
    return len(figure.marks) == 0 and figure.rider is None and not (figure.mounted or figure.warded)


def parry_worth(arbiter: Arbiter, figure: Figure, foe: Figure, riposte: float) -> float:
    """A lost weapon is counted as one blow lost to its owner."""
    parry, blow = parry_against(figure, foe), typical_blow(Why.BLOW, foe, figure)
    roll, points = to_hit(arbiter, blow), usual_damage(blow)
    theirs = roll.chance() * points
    roll.modify("parry", penalty(parry))
    parried = roll.chance()
    worth = theirs - parried * points
    if parry == MINOR:
        return worth
    exact = roll.dice.chance_of(roll.number)
    worth += (1.0 - parried) * riposte
    if figure.rules.single_parry:
        return worth - 2 * exact * riposte - (riposte if parry == MAJOR else 0.0)
    return worth if foe.weapon.natural else worth + exact * theirs


def blow_worth(arbiter: Arbiter, striker: Figure, target: Figure) -> float:
    blow = typical_blow(Why.BLOW, striker, target)
    return to_hit(arbiter, blow).chance() * usual_damage(blow)


def usual_damage(blow: Blow) -> float:
    weapon = blow.striker.weapon
    if not harms(weapon, blow.target):
        return 0.0
    dice = blow.attack.damage if weapon.damage is None else weapon.damage
    return 1.0 if dice is None or blow.striker.rules.hit_kills else dice.mean()
