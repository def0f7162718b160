"""What a hit does."""

from firstblow.dice import CHAIN, Dice
from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Deed, Facing, Status, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import NOBODY, Figure, has
from firstblow.model.occasion import Occasion, happen
from firstblow.model.powers import When
from firstblow.model.roll import D3, D6, UNSEEN, Roll, die_stepped
from firstblow.model.ruleset import ANYTHING, MAGIC, Weapon
from firstblow.rules.common.arms import harms, plus_against
from firstblow.rules.common.blow import Blow, catches_unawares
from firstblow.rules.common.charges import meets_a_charge
from firstblow.rules.common.disruption import disrupt
from firstblow.rules.common.effects import answer_harm, harm, inflict
from firstblow.rules.common.luck import might_lost, modifier_lost
from firstblow.rules.common.resistance import (
    WHOLE,
    after_resistance,
    halves_taken,
    harm_of_blow,
    rarity_of,
    takes_no_damage,
)
from firstblow.rules.common.wounds import change_status, impose, slay, unhorse, wound


def can_tell(arbiter: Arbiter, blow: Blow) -> bool:
    """No dice are rolled for a weapon that cannot harm its target, unless something else would come of a hit."""
    if not blow.target.hardy and harms(blow.weapon(), blow.target):
        return True
    if can_wound(blow) or (blow.target.has_triggers and not blow.target.warded and provokes(blow)):
        return True
    glance_off(arbiter, blow)
    return False


def can_wound(blow: Blow) -> bool:
    target = blow.target
    if not harms(blow.weapon(), target) and (
        target.warded or not len(blow.striker.marks) or rarity_of(blow) != MAGIC
    ):
        return False
    if not target.hardy or blow.attack.effect is not None or blow.attack.extra is not None:
        return True
    return not takes_no_damage(target, harm_of_blow(blow))


def provokes(blow: Blow) -> bool:
    """Something comes of a hit, though it does no harm: a pudding splits, or wolfsbane puts a werewolf to flight."""
    harm = harm_of_blow(blow) if blow.target.creature.harmed_by == ANYTHING else [blow.weapon().type]
    named = blow.target.creature.harmed_by != ANYTHING
    return any(each.when is When.STRUCK and each.answers(harm, named) for each in blow.target.triggers())


def glance_off(arbiter: Arbiter, blow: Blow) -> None:
    weapon = blow.weapon()
    if blow.target.warded:
        arbiter.note(Deed.DOES_NOT_TELL, blow.target, blow.striker)
    else:
        claws = weapon.natural and not weapon.unarmed
        arbiter.note(Deed.UNHARMED, blow.target, blow.striker, "attack" if claws else weapon.name)


def land(arbiter: Arbiter, fight: Fight, blow: Blow) -> None:
    arbiter.pause(fight)
    target = blow.target
    if not target.standing() and not is_at_the_helpless(blow):
        return
    if blow.unhorse and target.mounted:
        unhorse(arbiter, fight, target)
        return
    blow.braced = (
        blow.striker.weapon.braces and not blow.is_shot and meets_a_charge(fight, blow.striker, target)
    )
    points = damage(arbiter, blow)
    if points >= target.hp and fight.rules.subdual and subdues(blow):
        wound(arbiter, fight, target, target.hp - 1)
        impose(arbiter, fight, target, "knocked out", 0)
    elif points and fight.rules.subdual_counted_apart and subdues(blow):
        beat_down(arbiter, fight, blow, points)
    elif points:
        wound(arbiter, fight, target, points)
    if len(fight.intentions) and target.standing():
        disrupt(arbiter, fight, target)
    if blow.attack.extra or blow.attack.effect:
        inflict_extras(arbiter, fight, blow)
    if blow.striker.has_triggers or target.has_triggers:
        set_off_triggers(arbiter, fight, blow, points)


def set_off_triggers(arbiter: Arbiter, fight: Fight, blow: Blow, points: int) -> None:
    """The target's, for being struck, and then the striker's, for hitting."""
    striker, target = blow.striker, blow.target
    if target.has_triggers:
        answer_harm(arbiter, fight, target, occasion_of(blow, When.STRUCK, striker, points))
    if striker.has_triggers:
        hit = occasion_of(blow, When.HIT, target, points)
        striker.hits_landed += ((target.id, hit.attack),)
        happen(arbiter, fight, striker, hit)


def occasion_of(blow: Blow, when: When, other: Figure, points: int) -> Occasion:
    """Ruling: on dice other than a d20, only the best roll is as good as a natural 18, 19 or 20."""
    occasion = Occasion(when, other)
    occasion.harm, occasion.points, occasion.critical = harm_of_blow(blow), points, blow.critical
    occasion.in_melee, occasion.declared = not blow.is_shot, blow.why is Why.BLOW
    occasion.attack = f"{blow.attack.name} {blow.weapon().name}"
    if blow.natural != UNSEEN:
        occasion.margin = blow.margin
        occasion.from_the_top = (
            blow.sides - blow.natural if blow.sides >= 20 or blow.natural == blow.sides else -1
        )
    return occasion


def is_at_the_helpless(blow: Blow) -> bool:
    """It was meant for one who was already out of the fight."""
    return blow.target.status is Status.HELPLESS and has(blow.striker.plan.helpless, blow.target)


def is_defenceless(blow: Blow) -> bool:
    return not blow.is_shot and any(mark.condition.defenceless for mark in blow.target.marks)


def hit_the_defenceless(arbiter: Arbiter, fight: Fight, blow: Blow) -> None:
    """B/X: only the damage is rolled, and one blow of a blade kills a sleeper."""
    arbiter.note(Deed.HITS_THE_HELPLESS, blow.striker, blow.target)
    fatal = blow.weapon().bladed and any(mark.condition.slain_by_blades for mark in blow.target.marks)
    if fatal and not subdues(blow):
        slay(arbiter, fight, blow.target)
    else:
        land(arbiter, fight, blow)


def beat_down(arbiter: Arbiter, fight: Fight, blow: Blow, points: int) -> None:
    """B/X: subdual damage is counted apart from wounds, and one whom it would have killed surrenders."""
    target = blow.target
    target.tally(ledger.SUBDUAL, points)
    fight.eventful = True
    if arbiter.listening:
        arbiter.note(
            Deed.SUBDUAL, target, None, f"{points} subdual damage: {target.count(ledger.SUBDUAL)} in all"
        )
    if target.count(ledger.SUBDUAL) >= target.hp > 0 and target.standing():
        change_status(arbiter, fight, target, Status.SURRENDERED)


def inflict_extras(arbiter: Arbiter, fight: Fight, blow: Blow) -> None:
    """What comes with the wound: damage of another type, or a special attack."""
    target, extra = blow.target, blow.attack.extra
    if extra is not None and extra.damage is not None and target.standing():
        roll = arbiter.prepare(
            Why.DAMAGE, blow.striker, extra.damage.redoubled() if blow.critical else extra.damage
        )
        roll.detail = extra.type
        harm(arbiter, fight, target, max(0, arbiter.roll(roll)), extra)
    effect = blow.attack.effect
    if effect is not None and not blow.is_shot:
        inflict(arbiter, fight, effect, blow.striker, [target])


def subdues(blow: Blow) -> bool:
    """Ruling: a subduing blow that would fell its foe leaves it 1 hit point, and knocks it out."""
    flat = not blow.is_shot and any(mark.condition.subdues for mark in blow.striker.marks)
    return flat or blow.weapon().subdues


def damage(arbiter: Arbiter, blow: Blow) -> int:
    """A hit does at least 1, however it is modified or halved; under fifth edition it may do nothing."""
    striker, weapon = blow.striker, blow.weapon()
    dice = blow.attack.damage if weapon.damage is None else weapon.damage
    if dice is None:
        return 0
    if striker.rules.hit_kills:
        return 1
    dice = damage_dice(blow, weapon, dice)
    roll = arbiter.prepare(Why.DAMAGE, striker, dice.redoubled() if blow.critical else dice)
    roll.whom = blow.target.id
    add_force(roll, blow, weapon)
    if arbiter.enumerates and is_plain_wound(blow):
        points = arbiter.roll_up_to(roll, max(1, blow.target.hp))
    else:
        points = arbiter.roll(roll)
    if roll.skipped:
        return 0
    if blow.facing is Facing.REAR or striker.mounted or len(striker.marks) or blow.braced:
        points = multiplied(arbiter, blow, points)
    if blow.fury:
        points += fury(arbiter, blow)
    if blow.target.creature.half_damage:
        points //= 2
    if points < striker.rules.least_damage:
        points = striker.rules.least_damage
    if not blow.target.hardy:
        return points
    return after_resistance(arbiter, blow.target, points, harm_of_blow(blow), dice.number_of_dice())


def mean_damage(arbiter: Arbiter, blow: Blow) -> float:
    """Of a hit from the front, for a tactician."""
    weapon, target = blow.weapon(), blow.target
    dice = blow.attack.damage if weapon.damage is None else weapon.damage
    if dice is None or target.rules.hit_kills:
        return 0.0 if dice is None else 1.0
    roll = arbiter.prepare(Why.DAMAGE, blow.striker, damage_dice(blow, weapon, dice))
    add_force(roll, blow, weapon)
    points = max(1.0, roll.dice.mean() + float(roll.bonus)) * multiplied(arbiter, blow, 1)
    points /= 2 if target.creature.half_damage else 1
    return points * (halves_taken(target, harm_of_blow(blow)) / WHOLE if target.hardy else 1.0)


def is_plain_wound(blow: Blow) -> bool:
    """Nothing lessens its damage, and none that is left over counts, so exact odds follow all that fell as one."""
    target, rules = blow.target, blow.target.rules
    if target.creature.half_damage or target.hardy or target.rival != NOBODY:
        return False
    if target.has_triggers or blow.striker.has_triggers or target.altered:
        return False
    return (
        not (rules.death_saves or rules.blows_follow_through or subdues(blow)) and blow.attack.effect is None
    )


def multiplied(arbiter: Arbiter, blow: Blow, points: int) -> int:
    """B/X doubles all the damage of a backstab, and of a lance in a charge."""
    striker = blow.striker
    for mark in striker.marks:
        points *= 1 if blow.is_shot else mark.condition.damage_times
    if striker.creature.backstab_times > 1 and catches_unawares(blow):
        arbiter.note(Deed.MULTIPLIES, striker, None, f"backstab does {striker.creature.backstab_times} times")
        return max(1, points) * striker.creature.backstab_times
    if blow.braced:
        arbiter.note(Deed.MULTIPLIES, striker, None, f"set {blow.weapon().name} does 2 times")
        return max(1, points) * 2
    if striker.rules.lance_charge and blow.weapon().charges and is_mounted_charge(blow):
        arbiter.note(Deed.MULTIPLIES, striker, None, "charge does 2 times")
        return max(1, points) * 2
    return points


def add_force(roll: Roll, blow: Blow, weapon: Weapon) -> None:
    striker = blow.striker
    if weapon.rarity == MAGIC and striker.rules.magic_damage:
        roll.modify("magic", plus_against(weapon, blow.target))
    if not blow.is_shot or (weapon.thrown and blow.band == 0):
        roll.modify_all(striker.creature.might)
        if striker.rules.ability_loss and len(striker.ledger):
            roll.modify("lost Strength", modifier_lost(striker, "strength"))
        elif len(striker.marks):
            roll.modify("lost Strength", might_lost(striker, "damage"))
    elif striker.creature.aim:
        roll.modify_all(striker.creature.aim)
    if striker.deed_roll:
        roll.modify("deed die", striker.deed_roll)
    for mark in striker.marks:
        alteration = striker.creature.alterations.get(mark.condition.name)
        might = 0 if alteration is None or blow.is_shot else alteration.damage
        roll.modify(mark.condition.name, mark.condition.damage + might)


def damage_dice(blow: Blow, weapon: Weapon, dice: Dice) -> Dice:
    """Subdual does less, and some weapons do more in a backstab or a mounted charge."""
    for mark in blow.striker.marks:
        if mark.condition.blow_damage is not None and not blow.is_shot:
            is_doubled = mark.condition.doubles_weapons and weapon.damage is not None
            return dice.times(2) if is_doubled else mark.condition.blow_damage
    if blow.striker.rules.subdual_weakens and subdues(blow) and not weapon.subdues and is_on_the_chain(dice):
        return die_stepped(dice.highest, -1)
    if weapon.backstab is not None and is_backstab(blow):
        return weapon.backstab
    doubles = weapon.charges and blow.striker.rules.mounted_charge_doubles and is_mounted_charge(blow)
    return dice.times(2) if doubles else dice


def is_on_the_chain(dice: Dice) -> bool:
    return dice.lowest == 1 and dice.highest in CHAIN


def is_backstab(blow: Blow) -> bool:
    training = blow.striker.prowess.training
    has_the_skill = training is not None and training.backstab is not None
    return has_the_skill and blow.facing is Facing.REAR and blow.why is Why.BLOW


def is_mounted_charge(blow: Blow) -> bool:
    """Ruling: a rider charges in the round in which he closes."""
    rider = blow.striker
    return rider.mounted and blow.why is Why.BLOW and rider.closed.has(blow.target.id)


def fury(arbiter: Arbiter, blow: Blow) -> int:
    """A duellist's aggression is 1d6 more each time that it was won, or 1d3 unarmed or with something improvised."""
    weapon = blow.weapon()
    dice = (D3 if weapon.unarmed or weapon.improvised else D6).times(blow.fury)
    roll = arbiter.prepare(Why.DAMAGE, blow.striker, dice)
    roll.whom = blow.target.id
    roll.detail = "aggressive"
    return arbiter.roll(roll)
