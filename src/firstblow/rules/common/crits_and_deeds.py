"""An attack of which more than a hit may come: deeds, crits and fumbles, and any blow of a duel."""

from typing import Final

from firstblow.model.arbiter import Arbiter
from firstblow.model.dcc_training import Training
from firstblow.model.enums import Deed, Why
from firstblow.model.fight import Fight
from firstblow.model.roll import EVERY, UNSEEN, Roll
from firstblow.rules.common.blow import Blow, swing_of
from firstblow.rules.common.effects import inflict
from firstblow.rules.common.hits import is_backstab, land
from firstblow.rules.common.luck import burn_to_hit, is_hard_pressed, luck_modifier
from firstblow.rules.common.mishap_tables import roll_on_effect_table
from firstblow.rules.common.to_hit import to_hit

DEED_WORKS_ON: Final = 3


def roll_deed(arbiter: Arbiter, fight: Fight, blow: Blow) -> None:
    """Ruling: the deed die is rolled once a round, and serves all its attacks and their damage."""
    striker, training = blow.striker, blow.striker.prowess.training
    if training is not None and training.deed is not None and striker.deed_roll == 0:
        striker.deed_roll = arbiter.roll(arbiter.prepare(Why.DEED, striker, training.deed))
        arbiter.pause(fight)


def swing(arbiter: Arbiter, fight: Fight, blow: Blow) -> bool:
    roll_deed(arbiter, fight, blow)
    roll = to_hit(arbiter, blow, in_earnest=True)
    in_a_pinch = fight.rules.luck_burning and is_hard_pressed(blow.striker)
    hit = throw(arbiter, blow, roll, fight.rules.crit_tables or in_a_pinch or reads_the_die(blow))
    return hit or (in_a_pinch and burn_to_hit(arbiter, fight, blow.striker, roll))


def reads_the_die(blow: Blow) -> bool:
    return blow.striker.has_triggers and any(each.reads_the_die for each in blow.striker.triggers())


def throw(arbiter: Arbiter, blow: Blow, roll: Roll, every_face: bool) -> bool:
    """Roll it, and keep what it showed."""
    if every_face:
        roll.watch = EVERY
    hit = arbiter.check(roll)
    blow.natural = roll.natural
    blow.total = roll.natural if roll.natural == UNSEEN else roll.total(roll.natural)
    blow.sides, blow.margin = roll.dice.highest, abs(roll.natural - roll.edge())
    return hit


def follow_through(arbiter: Arbiter, fight: Fight, blow: Blow, hit: bool) -> None:
    striker, training = blow.striker, blow.striker.prowess.training
    earlier, striker.last_natural = striker.last_natural, blow.natural
    if hit and fight.rules.crits_double_dice and doubles_its_dice(blow):
        blow.critical = True
        arbiter.note(Deed.CRITS, striker, blow.target)
    if hit:
        land(arbiter, fight, blow)
    blow.missed = not hit and fight.rules.misses_stray
    if training is None:  # it has no crit die, deed die or fumble die
        return
    if hit and fight.rules.crit_tables and is_crit(blow, training):
        crit(arbiter, fight, blow, training)
    if hit and striker.plan.deed and striker.deed_roll >= DEED_WORKS_ON:
        mighty_deed(arbiter, fight, blow)
    if not hit and fight.rules.crit_tables and is_fumble(blow, training, earlier):
        arbiter.note(Deed.FUMBLES, striker)
        roll_on_effect_table(
            arbiter, fight, "fumble", striker, striker, training.fumble, -luck_modifier(striker)
        )


def doubles_its_dice(blow: Blow) -> bool:
    """Fifth edition: on a natural 20, and on any blow at the paralysed or the senseless."""
    exposed = not blow.is_shot and any(mark.condition.crits for mark in blow.target.marks)
    return exposed or blow.natural >= blow.striker.creature.crits_on


def is_crit(blow: Blow, training: Training) -> bool:
    """The threat range keeps its width at the top of a larger die, and a smaller die has none. A backstab crits."""
    if is_backstab(blow):
        return True
    attack = swing_of(blow, training)
    if blow.is_shot:  # which owes nothing to a second weapon
        return blow.sides >= 20 and blow.natural > blow.sides - max(1, attack.threat)
    return (blow.sides >= 20 or attack.knack) and blow.natural > blow.sides - attack.threat


def is_fumble(blow: Blow, training: Training, earlier: int) -> bool:
    """A halfling's pair of weapons fumbles only when both dice show 1. His other attacks are as anyone's."""
    if training.both_hands_fumble and blow.why is Why.BLOW and blow.nth < 2:
        return blow.nth == 1 and blow.natural == 1 and earlier == 1
    return blow.natural == 1


def crit(arbiter: Arbiter, fight: Fight, blow: Blow, training: Training) -> None:
    """A character adds his Luck modifier, and a monster takes off its victim's."""
    striker, target = blow.striker, blow.target
    if training.crit is not None and target.hp:
        arbiter.note(Deed.CRITS, striker, target)
        luck = luck_modifier(striker) if striker.creature.character else -luck_modifier(target)
        roll_on_effect_table(arbiter, fight, training.crit_table, striker, target, training.crit, luck)


def mighty_deed(arbiter: Arbiter, fight: Fight, blow: Blow) -> None:
    """Ruling: it comes off once, with the round's first hit. One that the pack lacks is the referee's.

    The pack's own hinder a foe, so they are kept for the next hit when this one has felled it.
    """
    if not blow.target.hp and blow.striker.plan.deed in fight.rules.deeds:
        return
    deed, blow.striker.plan.deed = blow.striker.plan.deed, ""
    arbiter.note(Deed.MIGHTY_DEED, blow.striker, blow.target, deed)
    if deed in fight.rules.deeds:
        inflict(arbiter, fight, fight.rules.effects[deed], blow.striker, [blow.target])
