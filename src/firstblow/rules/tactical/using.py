"""Using an item: spending it, and what it does, which is what a spell would."""

from dataclasses import replace
from typing import Final

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.belongings import stock
from firstblow.model.enums import THROWN, Deed
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.powers import Power
from firstblow.model.ruleset import ANYTHING, Item, Weapon
from firstblow.rules.common.affecting import affect, level_of
from firstblow.rules.common.blow import Blow
from firstblow.rules.common.casting import take_effect, touches
from firstblow.rules.common.effects import spared
from firstblow.rules.common.engagement import break_in
from firstblow.rules.common.gear import condition_of, item_named, spend_one
from firstblow.rules.common.hits import glance_off
from firstblow.rules.common.spell_checks import FAILED, scroll_check
from firstblow.rules.common.spell_limits import outcome_for, why_not_cast_on
from firstblow.rules.common.to_hit import to_hit
from firstblow.rules.common.wounds import cure, end_on_attack, impose
from firstblow.rules.tactical.item_limits import is_negated
from firstblow.rules.tactical.ranged import shoot, shot
from firstblow.rules.tactical.reach import foes_within

DEEDS: Final = {"drunk": Deed.DRINKS, "read": Deed.READS, "thrown": Deed.THROWS}


def use(arbiter: Arbiter, fight: Fight, user: Figure) -> None:
    """It is kept if there is nobody left for it."""
    arbiter.pause(fight)
    plan = user.plan
    item = item_named(user, plan.item)
    spell = item.spell
    if not user.able or not has_one(user, item) or (is_negated(user, item) and not plan.anyway):
        return
    if item.ammunition:
        loose(arbiter, fight, user, item)
    elif spell is None:
        spend(arbiter, fight, user, item)
    elif item.missile is not None:
        throw(arbiter, fight, user, item, spell, item.missile)
    elif has_a_mark(fight, user, spell) and (not item.touch or touches(arbiter, user, plan.targets[0])):
        spend(arbiter, fight, user, item)
        work(arbiter, fight, user, item, spell)
    plan.missile = None


def has_one(user: Figure, item: Item) -> bool:
    return user.plan.anyway or stock(user.ledger, item.carried) > 0


def has_a_mark(fight: Fight, user: Figure, spell: Power) -> bool:
    if spell.at == "foes":
        return fight.contested()
    return any(not why_not_cast_on(fight, user, spell, each) for each in user.plan.targets)


def spend(arbiter: Arbiter, fight: Fight, user: Figure, item: Item) -> None:
    fight.eventful = True
    targets = user.plan.targets
    if item.how == "drunk" and len(targets) and drinker_of(user) is not user:
        arbiter.note(Deed.GIVES_TO_DRINK, user, targets[0], item.name)
    else:
        arbiter.note(DEEDS.get(item.how, Deed.USES), user, None, item.name)
    if item.uses:
        user.tally(ledger.cast(item.name), 1)
    if item.once_a_fight:
        user.ledger[ledger.used(item.name)] = 1
    if item.spent:
        spend_one(user, item.carried)
    if item.how == "read" or (item.spell is not None and item.spell.at == "foes"):
        end_on_attack(arbiter, fight, user)


def drinker_of(user: Figure) -> Figure:
    """A potion that works on foes is its user's own."""
    first = user.plan.targets[0]
    return first if first.allegiance == user.allegiance else user


def work(arbiter: Arbiter, fight: Fight, user: Figure, item: Item, spell: Power) -> None:
    """Where spells are checked, a scroll's is, and any other item's has its least result."""
    result, first = level_of(user, spell), user.plan.targets[0]
    if fight.rules.spell_checks:
        result = scroll_check(arbiter, user, spell) if item.how == "read" else spell.results[0][0]
    if item.once_a_day:
        first.ledger[ledger.had(item.carried)] = 1
    if result != FAILED and not (item.mixed and mixes(arbiter, fight, drinker_of(user), item)):
        take_effect(arbiter, fight, user, spell, result)


def mixes(arbiter: Arbiter, fight: Fight, drinker: Figure, potion: Item) -> bool:
    """B/X: a potion that lasts, on top of another, cancels both and sickens the drinker."""
    working = [each for each in fight.rules.items.values() if each.mixed and is_working(drinker, each)]
    for each in working:
        cure(arbiter, fight, drinker, condition_of(each))
    if working:
        impose(arbiter, fight, drinker, potion.mixed, 0)
    else:
        drinker.ledger[ledger.drunk(potion.name)] = 1
    return len(working) > 0


def is_working(drinker: Figure, potion: Item) -> bool:
    return drinker.count(ledger.drunk(potion.name)) > 0 and drinker.mark_of(condition_of(potion)) is not None


def loose(arbiter: Arbiter, fight: Fight, archer: Figure, item: Item) -> None:
    """Silver or magic ammunition. Its plus is added to the bow's."""
    bow = archer.creature.missile
    assert bow is not None
    rarity, plus = max(bow.rarity, item.rarity), bow.plus + item.plus
    missile = archer.plan.missile = replace(
        bow, name=item.name, ammunition=item.name, plus=plus, rarity=rarity
    )
    for nth, target in enumerate(archer.plan.targets):
        if has_one(archer, item):
            shoot(arbiter, fight, archer, missile, target, nth + archer.dice_spent)


def throw(arbiter: Arbiter, fight: Fight, thrower: Figure, item: Item, spell: Power, missile: Weapon) -> None:
    """It is rolled as a shot is. Ruling: it neither crits nor fumbles, and a miss harms nobody."""
    target: Figure | None = thrower.plan.targets[0]
    if target is not None and not target.standing():
        foes = foes_within(fight, thrower, missile.range)
        target = arbiter.pick(fight, thrower, foes) if foes else None
    if target is None:
        return
    spend(arbiter, fight, thrower, item)
    thrower.plan.missile = missile
    blow = shot(fight, thrower, missile, target)
    outcome = outcome_for(spell, spell.results[0][1], thrower, target)
    blow.action = thrower.dice_spent
    if target.apart:
        break_in(arbiter, fight, thrower, target)
    if outcome is None or target.warded or spared(target, outcome.effect) or is_proof_against(target, item):
        glance_off(arbiter, blow)
    elif lands(arbiter, blow):
        affect(arbiter, fight, thrower, spell, outcome, [target], spell.dc)
        if item.twice and target.mark_of(outcome.effect.condition) is not None:
            target.tally(ledger.splashed(item.name), 1)


def lands(arbiter: Arbiter, blow: Blow) -> bool:
    roll = to_hit(arbiter, blow, in_earnest=True)
    roll.detail = THROWN
    return arbiter.check(roll)


def is_proof_against(target: Figure, item: Item) -> bool:
    if not item.ordinary or target.creature.harmed_by == ANYTHING:
        return False
    return not any(kind in item.also_harms for kind in target.creature.kinds)
