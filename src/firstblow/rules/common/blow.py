"""One blow or shot, and the weapon that it is struck with."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from firstblow.model.dcc_training import Swing, Training
from firstblow.model.enums import Action, Facing, Why
from firstblow.model.figure import Figure
from firstblow.model.roll import UNSEEN
from firstblow.model.ruleset import MAGIC, Weapon
from firstblow.rules.common.matchups import blows_against, on_fantasy_table


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Blow:
    """One blow or shot. Its target may change, if that falls first."""

    def __init__(self, why: Why, striker: Figure, target: Figure, nth: i64) -> None:
        self.why: Final = why
        self.is_shot: Final = why is Why.SHOT
        self.striker: Final = striker
        self.target = target
        routine = striker.routine
        attacks = routine if routine is not None and len(routine) else striker.creature.attacks
        self.attack: Final = attacks[nth % len(attacks)] if nth else attacks[0]
        self.nth: Final[i64] = nth
        self.odd = False  # it carries the plus or minus of the striker's Fighting Capability
        self.facing = Facing.FRONT
        self.unhorse = False
        self.parry: i64 = 0
        self.band: i64 = 0  # of a shot: short, medium or long
        self.action: i64 = 0  # of a shot under DCC: which action die it is rolled on
        self.struck = False
        self.braced = False  # its weapon is set against the target's charge
        self.critical = False  # its damage dice are rolled twice
        self.missed = False  # kept only where misses stray
        self.steps: i64 = 0  # along the dice chain; this and the next are a duel's
        self.fury: i64 = 0
        self.natural: i64 = UNSEEN  # these four are kept once it is rolled, where more may follow from them
        self.total: i64 = UNSEEN
        self.sides: i64 = 0
        self.margin: i64 = 0  # by which it hit

    def weapon(self) -> Weapon:
        if self.nth == 0 and not self.is_shot:
            return self.striker.weapon
        return other_weapon(self) or self.striker.weapon


def other_weapon(blow: Blow) -> Weapon | None:
    """A missile, or what DCC's two-weapon fighter has in his other hand."""
    missile, training = blow.striker.creature.missile, blow.striker.prowess.training
    if blow.is_shot and blow.striker.plan.action is Action.USE and blow.striker.plan.missile is not None:
        return blow.striker.plan.missile
    if blow.is_shot and missile is not None:
        return missile
    return swing_of(blow, training).weapon if blow.nth and training is not None else None


def swing_of(blow: Blow, training: Training) -> Swing:
    return training.swings[blow.nth % len(training.swings)] if blow.nth else training.swings[0]


def typical_blow(why: Why, striker: Figure, target: Figure) -> Blow:
    """One blow taken by itself. The odd plus or minus falls on it only if the striker has no other."""
    blow = Blow(why, striker, target, 0)
    blow.odd = blows_against(striker, target) == 1
    return blow


def catches_unawares(blow: Blow) -> bool:
    """From the rear. Ruling: a foe is unaware if it cannot act, or if the striker closes with it this round."""
    unaware = blow.striker.closed.has(blow.target.id) or not blow.target.able
    return blow.facing is Facing.REAR and blow.why is Why.BLOW and unaware


def by_fantasy_table(blow: Blow) -> bool:
    """Of missiles, only enchanted ones roll on it."""
    return on_fantasy_table(blow.striker, blow.target) and (not blow.is_shot or blow.weapon().rarity == MAGIC)
