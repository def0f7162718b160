"""Post-melee morale: what each army scores in a melee, and how the one with less reacts."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.model.arbiter import Arbiter
from firstblow.model.battle import Battle
from firstblow.model.enums import Deed, Disorder, Reaction, Status, Why
from firstblow.model.events import Weighed
from firstblow.model.roll import D6
from firstblow.model.troops import Warfare
from firstblow.model.unit import Unit
from firstblow.rules.mass.bodies import body_of
from firstblow.rules.mass.losses import remove
from firstblow.rules.mass.morale import must_check, run
from firstblow.rules.mass.movement import fall_back

REACTIONS: Final = list(Reaction)
PRISONERS_TO_A_GUARD: Final = 5


@final
class Force:
    """One army's part in a melee."""

    def __init__(self) -> None:
        self.units: list[Unit] = []
        self.began: i64 = 0
        self.lost: i64 = 0
        self.for_losses: i64 = 0
        self.for_numbers: i64 = 0
        self.for_rating: i64 = 0

    def take_in(self, unit: Unit) -> None:
        """Those among it take their losses after it."""
        self.units.append(unit)
        self.began += unit.figures
        unit.engaged = unit.figures
        for guest in unit.guests:
            if guest.present():
                self.take_in(guest)

    def in_order(self) -> bool:
        for unit in self.units:
            if unit.present() and unit.disorder is Disorder.NONE:
                return True
        return False

    def survivors(self) -> i64:
        figures: i64 = 0
        for unit in self.units:
            figures += in_the_melee(unit)
        return figures

    def score(self) -> i64:
        return self.for_losses + self.for_numbers + self.for_rating


def in_the_melee(unit: Unit) -> i64:
    return min(unit.figures, unit.engaged) if unit.present() else 0


def weigh_morale(arbiter: Arbiter, battle: Battle, warfare: Warfare, one: Force, other: Force) -> None:
    """Each scores for fewer losses, more survivors, and their rating. The lower total reacts by the gap."""
    tot_up(arbiter, one, other)
    tot_up(arbiter, other, one)
    doubled = one.began <= warfare.small_melee and other.began <= warfare.small_melee
    loser, winner = (one, other) if one.score() < other.score() else (other, one)
    gap = (winner.score() - loser.score()) * (2 if doubled else 1)
    steps = 0
    for least in warfare.reactions:
        steps += 1 if gap >= least else 0
    shaken = [unit for unit in loser.units if must_check(unit) and not unit.is_guest()]
    reaction = REACTIONS[steps if shaken else 0]
    if arbiter.listening:
        arbiter.tell(Weighed((scores_of(winner), scores_of(loser)), doubled, gap, reaction))
    for unit in shaken:
        if unit.present() and unit.disorder is Disorder.NONE:
            react(arbiter, battle, unit, reaction)


def tot_up(arbiter: Arbiter, force: Force, enemy: Force) -> None:
    if force.lost < enemy.lost:
        roll = arbiter.prepare(Why.POST_MELEE, force.units[0], D6)
        roll.explain("fewer lost", enemy.lost - force.lost)
        force.for_losses = (enemy.lost - force.lost) * max(0, arbiter.roll(roll))
    force.for_numbers = max(0, force.survivors() - enemy.survivors())
    for unit in force.units:
        force.for_rating += in_the_melee(unit) * (unit.troops.rating - (1 if unit.fatigued else 0))


def scores_of(force: Force) -> tuple[tuple[int, ...], int, int, int]:
    return tuple([unit.id for unit in force.units]), force.for_losses, force.for_numbers, force.for_rating


def react(arbiter: Arbiter, battle: Battle, unit: Unit, reaction: Reaction) -> None:
    if reaction is Reaction.BACK_HALF or reaction is Reaction.BACK:
        unit.charging = False
        fall_back(arbiter, battle, unit, unit.troops.move // (2 if reaction is Reaction.BACK_HALF else 1))
    elif reaction is Reaction.RETREAT:
        run(arbiter, battle, unit, Disorder.RETREAT, 2)
    elif reaction is Reaction.ROUT:
        run(arbiter, battle, unit, Disorder.ROUT, 3)
    elif reaction is Reaction.SURRENDER:
        surrender(arbiter, unit)


def surrender(arbiter: Arbiter, unit: Unit) -> None:
    """With all of its body. The captor leaves a guard for every five prisoners."""
    captor = unit.foe
    prisoners: i64 = 0
    for each in body_of(unit):
        prisoners += each.figures
        remove(arbiter, each, Status.SURRENDERED)
    if captor is not None and captor.troops.men > 1:
        post_guards(
            arbiter, body_of(captor), unit, (prisoners + PRISONERS_TO_A_GUARD - 1) // PRISONERS_TO_A_GUARD
        )


def post_guards(arbiter: Arbiter, captors: list[Unit], prisoner: Unit, wanted: i64) -> None:
    """Ruling: each unit keeps at least one figure."""
    for captor in captors:
        guards = min(captor.figures - 1, wanted)
        if guards > 0:
            wanted -= guards
            captor.guards += guards
            captor.recount()
            arbiter.note(Deed.GUARDS, captor, prisoner, str(guards))
