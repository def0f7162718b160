"""A round of one melee: both sides roll at once, take their losses, and weigh their morale."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.model.arbiter import Arbiter
from firstblow.model.battle import Battle
from firstblow.model.events import Weighed
from firstblow.model.fight import Fight
from firstblow.model.roll import D6
from firstblow.model.ruleset import CANNOT
from firstblow.model.troops import Warfare
from firstblow.model.unit import Unit
from firstblow.model.words import Deed, Disorder, Facing, Reaction, Status, Why
from firstblow.rules.mass.champions import champion_of, number_against, single_out
from firstblow.rules.mass.contact import gather
from firstblow.rules.mass.ground import in_close_order
from firstblow.rules.mass.handfuls import Handful, count_dice, rank_of
from firstblow.rules.mass.losses import remove, take_losses
from firstblow.rules.mass.morale import run
from firstblow.rules.mass.movement import carry_on, fall_back

REACTIONS: Final = list(Reaction)
PRISONERS_TO_A_GUARD: Final = 5


@final
class Host:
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
        for guest in unit.guests:
            if guest.present():
                self.take_in(guest)

    def in_order(self) -> bool:
        for unit in self.units:
            if unit.present() and unit.disorder is Disorder.NONE:
                return True
        return False

    def score(self) -> i64:
        return self.for_losses + self.for_numbers + self.for_rating


def fight_melee(
    arbiter: Arbiter, fight: Fight, warfare: Warfare, hand: Handful, one: Unit, other: Unit
) -> None:
    """`one` and `other` are fighting each other, and the rest of the melee is fighting one of them."""
    battle, hosts = fight.battle, [Host(), Host()]
    melee: list[Unit] = []
    gather(one, melee)
    gather(other, melee)
    for unit in melee:
        hosts[unit.army].take_in(unit)
    for unit in melee:
        strike(arbiter, fight, warfare, hand, unit)
    for unit in melee:
        end_round(unit)
    for host in hosts:
        for unit in host.units:
            host.lost += take_losses(arbiter, battle, unit)
    for host in hosts:
        drive_back(arbiter, battle, host)
    if fight.rules.morale and hosts[0].in_order() and hosts[1].in_order() and is_joined(melee):
        weigh_morale(arbiter, battle, warfare, hosts[0], hosts[1])
    for unit in melee:
        carry_on(arbiter, battle, unit)


def is_joined(melee: list[Unit]) -> bool:
    for unit in melee:
        if unit.foe is not None:
            return True
    return False


def strike(arbiter: Arbiter, fight: Fight, warfare: Warfare, hand: Handful, unit: Unit) -> None:
    """A unit makes no reply to its rear, nor while it is in disorder."""
    arbiter.pause(fight)
    foe = unit.foe
    if foe is None or unit.disorder is not Disorder.NONE or (foe.foe is unit and foe.facing is Facing.REAR):
        return
    strike_with(arbiter, fight, warfare, hand, unit, unit, foe)
    for guest in unit.guests:
        if guest.present():
            strike_with(arbiter, fight, warfare, hand, guest, unit, foe)


def strike_with(
    arbiter: Arbiter, fight: Fight, warfare: Warfare, hand: Handful, unit: Unit, body: Unit, foe: Unit
) -> None:
    champion = champion_of(foe) if unit.troops.row != "" or foe.troops.row != "" else None
    if champion is not None and number_against(fight, unit, champion) != CANNOT:
        single_out(arbiter, fight, unit, champion, unit.troops.sword)
        return
    bar = harm_bar(fight.battle, unit, body, foe)
    if bar:
        arbiter.note(Deed.CANNOT_HARM, unit, foe, bar)
        return
    count_dice(hand, fight.battle, warfare, unit, body, foe)
    kills = hand.throw(arbiter, unit, foe)
    foe.pending += kills // 2 if foe.troops.halves and unit.troops.row in foe.troops.halves else kills


def harm_bar(battle: Battle, unit: Unit, body: Unit, foe: Unit) -> str:
    """Close-order pole arms cannot be reached from the front by shorter weapons. Ruling: heroes and monsters can."""
    if foe.troops.proof:
        return "proof"
    if foe.troops.unseen and foe.rounds == 0:
        return "unseen"
    short = not unit.troops.pikes and unit.troops.row == "" and body.facing is Facing.FRONT
    return "pikes" if short and foe.troops.pikes and in_close_order(battle, foe) else ""


def end_round(unit: Unit) -> None:
    """Ruling: a unit with nobody before it turns to its flank or rear, and each paralysing figure holds one foe."""
    unit.rounds += 1
    unit.melees += 1
    unit.fought = True
    unit.numbed = 0
    for other in unit.assailants:
        if other.troops.paralyses and unit.troops.row == "":
            unit.numbed += rank_of(other)
    foe = unit.foe
    if foe is not None and foe.foe is unit and foe.disorder is Disorder.NONE:
        unit.facing = Facing.FRONT


def drive_back(arbiter: Arbiter, battle: Battle, host: Host) -> None:
    """One who is among troops gives ground within their ranks."""
    for unit in host.units:
        if unit.driven and unit.present():
            arbiter.note(Deed.DRIVEN_BACK, unit)
            if not unit.is_guest():
                fall_back(arbiter, battle, unit, unit.troops.move)
        unit.driven = False


def weigh_morale(arbiter: Arbiter, battle: Battle, warfare: Warfare, one: Host, other: Host) -> None:
    """Each scores for fewer losses, more survivors, and their rating. The lower total reacts by the gap."""
    tot_up(arbiter, one, other)
    tot_up(arbiter, other, one)
    doubled = one.began <= warfare.small_melee and other.began <= warfare.small_melee
    loser, winner = (one, other) if one.score() < other.score() else (other, one)
    gap = (winner.score() - loser.score()) * (2 if doubled else 1)
    steps = 0
    for least in warfare.reactions:
        steps += 1 if gap >= least else 0
    shaken = [
        unit for unit in loser.units if unit.present() and not unit.is_guest() and not unit.troops.fearless
    ]
    reaction = REACTIONS[steps if shaken else 0]
    if arbiter.listening:
        arbiter.tell(Weighed((scores_of(winner), scores_of(loser)), doubled, gap, reaction))
    for unit in shaken:
        if unit.present() and unit.disorder is Disorder.NONE:
            react(arbiter, battle, unit, reaction)


def tot_up(arbiter: Arbiter, host: Host, enemy: Host) -> None:
    if host.lost < enemy.lost:
        roll = arbiter.prepare(Why.POST_MELEE, host.units[0], D6)
        roll.explain("fewer lost", enemy.lost - host.lost)
        host.for_losses = (enemy.lost - host.lost) * max(0, arbiter.roll(roll))
    host.for_numbers = max(0, host.began - host.lost - enemy.began + enemy.lost)
    for unit in host.units:
        if unit.present():
            host.for_rating += unit.figures * (unit.troops.rating - (1 if unit.fatigued else 0))


def scores_of(host: Host) -> tuple[tuple[int, ...], int, int, int]:
    return tuple([unit.id for unit in host.units]), host.for_losses, host.for_numbers, host.for_rating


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
    """The captor leaves a guard for every five prisoners. Ruling: it keeps at least one figure."""
    captor, prisoners = unit.foe, unit.figures
    remove(arbiter, unit, Status.SURRENDERED)
    if captor is not None and captor.troops.men > 1:
        guards = min(captor.figures - 1, (prisoners + PRISONERS_TO_A_GUARD - 1) // PRISONERS_TO_A_GUARD)
        if guards > 0:
            captor.guards += guards
            captor.recount()
            arbiter.note(Deed.GUARDS, captor, unit, str(guards))
