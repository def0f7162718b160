"""What a blow or a shot needs, under each way of attacking."""

from typing import Final

from mypy_extensions import i64

from firstblow.dice import Dice
from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Attacks, Facing, Sense, Why
from firstblow.model.roll import D20, EVERY, TWO_D6, Roll, bounded, die_stepped
from firstblow.model.ruleset import MAGIC
from firstblow.rules.common.advantage import weigh_edges
from firstblow.rules.common.arms import plus_against
from firstblow.rules.common.blow import Blow, by_fantasy_table, catches_unawares, swing_of
from firstblow.rules.common.bonus_dice import add_bonus_dice
from firstblow.rules.common.engagement import first_round
from firstblow.rules.common.guard import add_shield_and_size, armour_lost, wards_against
from firstblow.rules.common.luck import might_lost, modifier_lost
from firstblow.rules.common.matchups import fantastic_pair
from firstblow.rules.common.wards import sees_the_unseen

BEST_AC: Final = 2  # the ends of the matrices
WORST_AC: Final = 9


def to_hit(arbiter: Arbiter, blow: Blow, in_earnest: bool = False) -> Roll:
    """For a roll that is about to be made `in_earnest`, any dice that are added to it are rolled first."""
    if by_fantasy_table(blow):
        return fantasy_table(arbiter, blow)
    attacks = blow.striker.rules.attacks
    if attacks is Attacks.D20:
        roll = matrix(arbiter, blow)
    elif attacks is Attacks.MAN_TO_MAN:
        roll = weapon_against_armour(arbiter, blow)
    elif attacks is Attacks.SIMPLE:
        roll = simple_attack(arbiter, blow)
    elif attacks is Attacks.DCC:
        roll = action_die(arbiter, blow)
    else:
        roll = attack_roll(arbiter, blow)
    add_arms(roll, blow)
    if blow.is_shot:
        add_shooting(roll, blow)
    else:
        add_melee(roll, blow)
    if blow.striker.marks or blow.target.marks:
        add_conditions(roll, blow)
        add_bonus_dice(arbiter if in_earnest else None, roll, blow.striker)
    return roll


def matrix(arbiter: Arbiter, blow: Blow) -> Roll:
    """A d20 against the striker's row. Ruling: the row runs on by one a point past its ends."""
    ac = blow.target.creature.ac
    printed = bounded(ac, BEST_AC, WORST_AC)
    roll = arbiter.prepare(
        blow.why, blow.striker, stepped(20, blow) if blow.steps or blow.striker.marks else D20
    )
    roll.number = blow.striker.prowess.matrix[printed - BEST_AC] + printed - ac
    if blow.striker.rules.naturals:
        roll.heed_naturals()
    return roll


def stepped(sides: i64, blow: Blow) -> Dice:
    """Steps add and cancel before the die is moved along the chain."""
    steps: i64 = blow.steps
    for mark in blow.striker.marks:
        steps += mark.condition.steps
    if (blow.target.marks or blow.band == 2) and blow.striker.rules.dice_chain:
        for mark in blow.target.marks:
            steps += mark.condition.exposed
        if blow.is_shot and blow.band == 2:
            steps -= 1
    return die_stepped(sides, steps)


def action_die(arbiter: Arbiter, blow: Blow) -> Roll:
    """DCC: the action die and the attack bonus, or the deed die, against ascending armour class."""
    striker, training = blow.striker, blow.striker.prowess.training
    assert training is not None
    attack = swing_of(blow, training)
    die = training.action_dice[min(blow.action, training.shots - 1)] if blow.is_shot else attack.die
    roll = arbiter.prepare(blow.why, striker, stepped(die, blow))
    roll.number = blow.target.creature.ac
    roll.heed_naturals(16 if attack.knack and training.both_hands_fumble and not blow.is_shot else 20)
    roll.modify("attack bonus", training.bonus)
    roll.modify("deed die", striker.deed_roll)
    if training.lucky_weapon and training.lucky_weapon in blow.weapon().name:
        roll.modify("lucky weapon", striker.creature.modifiers.get("luck", 0))
    if blow.target.mounted:
        roll.modify("against a rider", -1)
    if len(striker.ledger):
        ability = "agility" if blow.is_shot else "strength"
        roll.modify(f"lost {ability.title()}", modifier_lost(striker, ability))
    if not blow.target.able:
        roll.modify("the foe cannot dodge", max(0, blow.target.creature.modifiers.get("agility", 0)))
    if len(blow.target.ledger):
        roll.modify("the foe's lost Agility", -modifier_lost(blow.target, "agility"))
    if blow.is_shot:
        roll.modify("into melee", -1 if blow.target.engaged else 0)
    elif blow.facing is Facing.REAR and blow.why is Why.BLOW:
        roll.modify("backstab", training.backstab or 0)
    return roll


def attack_roll(arbiter: Arbiter, blow: Blow) -> Roll:
    """Fifth edition: a d20 against ascending armour class. Ruling: a duellist's better die is advantage."""
    roll = arbiter.prepare(blow.why, blow.striker, D20)
    crits_on = blow.striker.creature.crits_on
    roll.number, roll.watch = blow.target.creature.ac, 20 if crits_on == 20 else EVERY
    roll.heed_naturals(crits_on)
    roll.modify("proficiency", blow.striker.prowess.simple_bonus)
    shoots = blow.is_shot
    edges = [(mark.condition.name, mark.condition.edge) for mark in blow.striker.marks]
    for mark in blow.target.marks:
        condition = mark.condition
        edges.append(
            (f"the foe is {condition.name}", condition.missile_edge if shoots else condition.melee_edge)
        )
    if shoots:
        edges.append(("long range", -1 if blow.band else 0))
        edges.append(("in melee", -1 if blow.striker.engaged else 0))
    weigh_edges(roll, [*edges, ("deceptive", blow.steps), ("from behind", int(blow.facing is Facing.REAR))])
    return roll


def simple_attack(arbiter: Arbiter, blow: Blow) -> Roll:
    """2d6 less the bonus hits at or under the armour class."""
    roll = arbiter.prepare(blow.why, blow.striker, TWO_D6)
    roll.number = blow.target.creature.ac
    roll.sense = Sense.AT_MOST
    roll.modify("level" if blow.striker.creature.character else "hit dice", blow.striker.prowess.simple_bonus)
    return roll


def weapon_against_armour(arbiter: Arbiter, blow: Blow) -> Roll:
    """2d6 against the table. Ruling: each point of armour class better than 2 is -1."""
    striker, target = blow.striker, blow.target
    row = blow.band if blow.is_shot else i64(target.prone)
    roll = arbiter.prepare(blow.why, striker, TWO_D6)
    roll.number = blow.weapon().needs[row][target.creature.column]
    if target.creature.ac < BEST_AC:
        roll.modify("armour class", target.creature.ac - BEST_AC)
    if blow.odd:
        prowess = striker.prowess
        label = "Fighting Capability" if striker.creature.character else "hit dice"
        roll.modify(label, prowess.lone_blow if fantastic_pair(striker, target) else prowess.odd_blow)
    return roll


def fantasy_table(arbiter: Arbiter, blow: Blow) -> Roll:
    """2d6: over the number slays, and equal drives back. In OD&D either is just a hit."""
    striker, target = blow.striker, blow.target
    roll = arbiter.prepare(Why.FANTASY_TABLE, striker, TWO_D6)
    roll.whom = target.id
    roll.modify("rank", striker.prowess.rank_bonus)
    roll.modify("magic", plus_against(blow.weapon(), target))
    roll.modify("magic armour", target.creature.fantasy_guard)
    roll.number = striker.rules.fantasy[striker.prowess.row][target.prowess.row]
    if striker.rules.fantasy_slays:
        roll.must_beat(striker.rules.fantasy[striker.prowess.row][target.prowess.row])
    return roll


def add_arms(roll: Roll, blow: Blow) -> None:
    weapon = blow.weapon()
    roll.whom = blow.target.id
    if roll.labelled:
        roll.detail = weapon.name
    if weapon.unarmed:
        roll.modify("unarmed", weapon.bonus)
    if weapon.rarity == MAGIC and (blow.is_shot or not blow.striker.rules.magic_blow):
        roll.modify("magic", plus_against(weapon, blow.target))
    roll.modify_all(blow.target.creature.guards)
    if blow.target.creature.guard_varies:
        add_shield_and_size(roll, blow)


def add_shooting(roll: Roll, blow: Blow) -> None:
    roll.modify("attack", blow.striker.creature.shot_bonus)
    roll.modify_all(blow.striker.creature.shooting)
    roll.modify(
        ("short range", "medium range", "long range")[blow.band], blow.striker.rules.range_bonus[blow.band]
    )


def add_melee(roll: Roll, blow: Blow) -> None:
    striker, target = blow.striker, blow.target
    roll.modify("attack", blow.attack.bonus)
    roll.modify_all(striker.creature.melee)
    if len(blow.attack.bonus_against) or blow.attack.ignores_armour:
        add_knack(roll, blow)
    if blow.facing is Facing.REAR:
        roll.modify("rear", striker.rules.rear_bonus)
        roll.modify("backstab", striker.creature.backstab_bonus if catches_unawares(blow) else 0)
    if striker.mounted or target.mounted:
        add_riding(roll, blow)
    if blow.parry:
        roll.modify("parry", blow.parry)


def add_knack(roll: Roll, blow: Blow) -> None:
    """What this one attack gains against this foe."""
    target = blow.target
    for what, bonus in blow.attack.bonus_against:
        is_such = what in target.creature.kinds or target.mark_of(what) is not None
        if is_such or (what == "man sized" and not target.creature.large):
            roll.modify(f"against the {what}", bonus)
    if blow.attack.ignores_armour and not target.rules.ascending:
        roll.modify("armour is no help", max(0, WORST_AC - target.creature.ac))


def add_riding(roll: Roll, blow: Blow) -> None:
    """A rider has +1 at a footman, +2 in their first round; the footman has -1 unless he tries to unhorse.

    Under DCC the rider has +1 in every round, and the -1 is his armour class's. Fifth edition has neither.
    """
    striker, target, rules = blow.striker, blow.target, blow.striker.rules
    if striker.mounted and not target.mounted and target.rider is None:
        closing = first_round(striker, target)
        roll.modify("mounted", rules.mounted_first_round_bonus if closing else rules.mounted_bonus)
    elif target.mounted and not striker.mounted and not blow.unhorse:
        roll.modify("against a rider", rules.against_rider_bonus)


def add_conditions(roll: Roll, blow: Blow) -> None:
    if not blow.target.creature.guard_varies:  # or its shield has been seen to already
        add_shield_and_size(roll, blow)
    for mark in blow.striker.marks:
        condition = mark.condition
        doses = max(1, blow.striker.count(ledger.doses(condition.name))) if condition.stacks else 1
        roll.modify(condition.name, doses * (condition.attack + (0 if blow.is_shot else condition.blow)))
        alteration = blow.striker.creature.alterations.get(condition.name)
        if alteration is not None and not blow.is_shot:
            roll.modify(condition.name, alteration.blow)
    if len(blow.striker.ledger) and not blow.is_shot:
        roll.modify("lost Strength", might_lost(blow.striker, "melee"))
    if blow.target.creature.suit is not None:
        roll.modify("ruined armour", armour_lost(blow))
    for mark in blow.target.marks:
        condition = mark.condition
        if wards_against(condition, blow.target, blow.striker) and not (
            condition.unseen and sees_the_unseen(blow.striker)
        ):
            roll.modify(condition.name, condition.missile if blow.is_shot else condition.melee)
        gained = condition.armour_gained(blow.target.creature, blow.is_shot, blow.target.rules.ascending)
        roll.modify(condition.name, -gained)
