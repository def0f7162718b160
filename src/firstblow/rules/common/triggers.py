"""Powers that go off by themselves: when they do, and whom they take."""

from dataclasses import dataclass, field
from typing import Final, final

from firstblow.dice import plain_dice
from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Sense, Status, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.occasion import Occasion
from firstblow.model.powers import Outcome, Power, Trigger, When
from firstblow.rules.common.affecting import affect, level_of, roll_amount
from firstblow.rules.common.allegiance import lay
from firstblow.rules.common.blow import Blow
from firstblow.rules.common.casting import band_of
from firstblow.rules.common.charges import charges, meets_a_charge
from firstblow.rules.common.effects import spared
from firstblow.rules.common.engagement import foes_in_melee
from firstblow.rules.common.matchups import distance
from firstblow.rules.common.morale_roll import is_shaken
from firstblow.rules.common.spell_limits import outcome_for
from firstblow.rules.common.wards import barrier

SPENT: Final = -1  # in place of a victim among the round's hits, for a power that comes once in a round


@final
@dataclass
class Cue:
    """All that must hold besides the trigger's moment. The pack schema explains each field."""

    attacks: list[str] = field(default_factory=list)
    hits: int = 1
    on_natural: int = 0
    by_margin: int = 0
    charging: bool = False
    against_charge: bool = False
    shots: bool = False
    declared_blow: bool = False
    by: list[str] = field(default_factory=list)
    not_by: list[str] = field(default_factory=list)
    in_melee: bool = False
    unless_breathing: bool = False
    together: int = 1
    chance: tuple[int, int] = (1, 1)
    once: str = ""
    least_damage: int = 0
    past_half: bool = False
    waiting: bool = False
    takes_the_turn: bool = False
    averted_by: str = ""
    offered: bool = False
    bloodied: bool = False
    once_a_round: bool = False
    breathing: bool = False
    in_the_open: bool = False
    wounded: bool = False
    lethal: bool = False
    hurt: bool = False
    crits: bool = False


@final
class Reaction(Trigger):
    def __init__(self, when: When, power: Power, cue: Cue) -> None:
        super().__init__(when, power)
        self.cue = cue
        self.once = cue.once != ""
        self.is_rare = (
            cue.hits > 1
            or cue.charging
            or cue.against_charge
            or cue.on_natural + cue.by_margin > 0
            or cue.chance[0] < cue.chance[1]
        )
        self.blows_together = cue.hits
        self.reads_the_die = cue.on_natural > 0 or cue.by_margin > 0
        self.is_a_charge = cue.charging
        self.raises = any(effect.raises() for effect in power.effects())

    def answers(self, harm: list[str], by_name: bool) -> bool:
        cue = self.cue
        named = any(type in cue.by for type in harm)
        return (named or not (cue.by or by_name)) and not any(type in cue.not_by for type in harm)

    def set_off(self, arbiter: Arbiter, fight: Fight, bearer: Figure, occasion: Occasion) -> None:
        """What a condition does to its bearer is the doing of whoever laid it."""
        power = self.power
        if (
            not self.is_awake(bearer)
            or not is_cued(fight, self.cue, bearer, occasion)
            or self.is_spent(bearer)
        ):
            return
        source = (occasion.laid_by or bearer) if power.at == "self" else bearer
        victims = [each for each in self.victims(fight, bearer, occasion) if self.may_take(source, each)]
        if self.cue.past_half:
            victims = [each for each in victims if is_past_half(each, power.name, occasion.points)]
        if self.cue.averted_by:
            victims = [
                each for each in victims if not averts(arbiter, fight, bearer, each, self.cue.averted_by)
            ]
        if not victims or not self.comes_off(arbiter, bearer):
            return
        if self.cue.offered and not is_taken_up(arbiter, fight, bearer, self.cue, power.name):
            return
        self.spend(fight, bearer)
        for victim in victims if self.cue.once else []:
            victim.tally(self.faced(bearer), 1)
        source.points_at_issue = occasion.points
        befall(arbiter, fight, source, power, victims, 2 if self.cue.crits and occasion.critical else 1)

    def is_spent(self, bearer: Figure) -> bool:
        power = self.power
        if self.cue.once_a_round and (SPENT, power.name) in bearer.hits_landed:
            return True
        return power.uses > 0 and power.uses_left(bearer) < 1

    def spend(self, fight: Fight, bearer: Figure) -> None:
        power = self.power
        if self.cue.once_a_round:
            bearer.hits_landed += ((SPENT, power.name),)
        for each in group_led(fight, bearer, self.cue.together) if self.cue.together > 1 else [bearer]:
            power.spend_use(each)
            if self.cue.takes_the_turn:
                each.routine = []

    def is_awake(self, bearer: Figure) -> bool:
        """A gaze or a song needs a bearer who can act. A wound festers in one who cannot."""
        if self.when is When.SLAIN or self.raises:
            return bearer.status is not Status.ABSENT
        if self.power.at == "self" and self.when is not When.TURN_BEGINS:
            return bearer.hp > 0 and (bearer.standing() or bearer.status is Status.HELPLESS)
        return bearer.standing() and (bearer.able or self.when is When.STRUCK)

    def victims(self, fight: Fight, bearer: Figure, occasion: Occasion) -> list[Figure]:
        found = those_reached(fight, self.power, bearer, occasion)
        if fight.hidden and (self.when is When.SIGHT or self.cue.averted_by):  # it must be seen to work
            found = [each for each in found if not fight.hides(bearer, each)]
        return [each for each in found if not each.count(self.faced(bearer))] if self.cue.once else found

    def faced(self, bearer: Figure) -> ledger.Key:
        return ledger.faced(bearer.crowd if self.cue.once == "for its kind" else bearer.id)

    def may_take(self, source: Figure, victim: Figure) -> bool:
        """One that comes every round says nothing of those whom it can never touch."""
        silent = self.when is When.ROUND_BEGINS or self.when is When.TURN_BEGINS or self.cue.averted_by != ""
        for _, band in self.power.results:
            outcome = outcome_for(self.power, band, source, victim)
            if outcome is not None and not (silent and spared(victim, outcome.effect)):
                return True
        return False

    def comes_off(self, arbiter: Arbiter, bearer: Figure) -> bool:
        on, sides = self.cue.chance
        if on >= sides:
            return True
        roll = arbiter.prepare(Why.POWER, bearer, plain_dice(1, sides))
        roll.detail, roll.number, roll.sense = self.power.name, on, Sense.AT_MOST
        return arbiter.check(roll)


def is_taken_up(arbiter: Arbiter, fight: Fight, bearer: Figure, cue: Cue, power: str) -> bool:
    """Unbidden, it is spent on a grave wound, or else once there is a foe within reach."""
    if cue.bloodied or cue.hurt:
        is_due = is_shaken(bearer)
    else:
        is_due = any(
            foe.zone == bearer.zone and not barrier(Blow(Why.BLOW, bearer, foe, 0))
            for foe in fight.side_of(bearer).foes
        )
    return arbiter.choose(Why.OFFER, bearer, [power, "keep it"], 0 if is_due else 1) == 0


def is_past_half(victim: Figure, power: str, points: int) -> bool:
    """This hit is the one by which such hits have taken more than half of its hit points."""
    victim.tally(ledger.harm_from(power), points)
    total = victim.count(ledger.harm_from(power))
    return (total - points) * 2 <= victim.max_hp < total * 2


def averts(arbiter: Arbiter, fight: Fight, gazer: Figure, victim: Figure, condition: str) -> bool:
    """One who is surprised, or cannot act, meets the gaze."""
    if not victim.able or arbiter.choose(Why.AVERT, victim, ["look away", "meet it"], 0):
        return False
    lay(arbiter, fight, gazer, victim, condition, 0)
    return True


def those_reached(fight: Fight, power: Power, bearer: Figure, occasion: Occasion) -> list[Figure]:
    if power.at == "self":
        return [bearer]
    if power.at == "the other":
        other = occasion.other or occasion.laid_by
        return [other] if other is not None and other.standing() else []
    if power.at == "foes in melee":
        return foes_in_melee(fight, bearer)
    side = fight.side_of(bearer)
    near = side.foes if power.at == "foes" else side.ranks if power.at == "allies" else fight.figures
    return [
        each
        for each in near
        if each.standing()
        and (each is not bearer or power.at == "allies")
        and (distance(fight, bearer, each) <= power.range if power.range else each.zone == bearer.zone)
    ]


def befall(
    arbiter: Arbiter, fight: Fight, source: Figure, power: Power, victims: list[Figure], times: int = 1
) -> None:
    """Each victim has the first outcome that fits it, with so many `times` its dice."""
    band = band_of(arbiter, source, power, level_of(source, power))
    fitting: list[Outcome | None] = [outcome_for(power, band, source, each) for each in victims]
    for outcome in band:
        taken = [victim for place, victim in enumerate(victims) if fitting[place] is outcome]
        if taken and outcome.count is not None:
            most = roll_amount(
                arbiter, Why.AFFECTED, source, power, outcome.count, 1, outcome.count_plus_level
            )
            condition = outcome.effect.condition
            taken = sorted(taken, key=lambda each: each.mark_of(condition) is not None)[:most]
        affect(arbiter, fight, source, power, outcome, taken, outcome.effect.dc, times)


def is_cued(fight: Fight, cue: Cue, bearer: Figure, occasion: Occasion) -> bool:
    if cue.by and not any(type in cue.by for type in occasion.harm):
        return False
    if any(type in cue.not_by for type in occasion.harm) or (cue.in_melee and not occasion.in_melee):
        return False
    if cue.unless_breathing and bearer.plan.action is Action.BREATHE:
        return False
    if (cue.breathing and bearer.plan.action is not Action.BREATHE) or (
        cue.bloodied and not is_shaken(bearer)
    ):
        return False
    if cue.hurt and bearer.hp >= bearer.max_hp:
        return False
    if cue.in_the_open and (bearer.engaged or fight.width_of(bearer.zone) != 0):
        return False
    if cue.together > 1 and not group_led(fight, bearer, cue.together):
        return False
    if occasion.points < cue.least_damage or (cue.waiting and bearer.plan.action is not Action.WAIT):
        return False
    other = occasion.other
    return (
        occasion.when is not When.HIT or other is None or is_such_a_hit(fight, cue, bearer, other, occasion)
    )


def group_led(fight: Fight, bearer: Figure, number: int) -> list[Figure]:
    """Each so many of a crowd bring it about together, and the first of them does so for all."""
    alike = [each for each in fight.side_of(bearer).ranks if each.able and each.crowd == bearer.crowd]
    for first in range(0, len(alike) - number + 1, number):
        if alike[first] is bearer:
            return alike[first : first + number]
    return []


def is_such_a_hit(fight: Fight, cue: Cue, striker: Figure, target: Figure, hit: Occasion) -> bool:
    if (not hit.in_melee and not cue.shots) or (cue.declared_blow and not hit.declared):
        return False
    if not is_by(cue, hit.attack) or (cue.wounded and target.hp + hit.points >= target.max_hp):
        return False
    if cue.lethal and hit.in_melee and any(mark.condition.subdues for mark in striker.marks):
        return False
    if cue.hits > 1 and cue.hits != len(
        [1 for whom, by in striker.hits_landed if whom == target.id and is_by(cue, by)]
    ):
        return False
    if (cue.charging and not charges(fight, striker, target)) or (
        cue.against_charge and not meets_a_charge(fight, striker, target)
    ):
        return False
    on_natural = cue.on_natural > 0 and 0 <= hit.from_the_top <= 20 - cue.on_natural
    return on_natural or 0 < cue.by_margin <= hit.margin or not (cue.on_natural or cue.by_margin)


def is_by(cue: Cue, attack: str) -> bool:
    return not cue.attacks or any(name in attack for name in cue.attacks)
