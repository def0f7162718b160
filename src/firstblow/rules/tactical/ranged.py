"""What reaches a foe without a blow: missiles and breath."""

from typing import Final

from firstblow.dice import plain_dice
from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.creature import Breath
from firstblow.model.enums import Action, Deed, Sense, Status, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import NOBODY, Figure
from firstblow.model.roll import D6, D100, TWO_D6
from firstblow.model.ruleset import Weapon
from firstblow.rules.common.areas import area_of, holds
from firstblow.rules.common.blow import Blow
from firstblow.rules.common.contests import PINNED
from firstblow.rules.common.death_saves import hurt_the_dying
from firstblow.rules.common.effects import inflict
from firstblow.rules.common.engagement import foes_in_melee
from firstblow.rules.common.gear import is_out_of_ammunition, spend_one
from firstblow.rules.common.matchups import blows_against, distance, on_fantasy_table
from firstblow.rules.common.wounds import impose, lift
from firstblow.rules.tactical.reach import foes_within, within
from firstblow.rules.tactical.strike import strike

STRAYS_ON: Final = 50
RELOADING: Final = "reloading"


def shot(fight: Fight, archer: Figure, missile: Weapon, target: Figure, nth: int = 0) -> Blow:
    """Short, medium and long are each a third of the range, unless the missile has bands of its own."""
    blow = Blow(Why.SHOT, archer, target, 0)
    blow.action = nth
    feet = distance(fight, archer, target)
    if missile.short:
        blow.band = int(feet > missile.short) + int(feet > missile.medium)
    else:
        blow.band = min(2, max(0, feet * 3 - 1) // missile.range)
    return blow


def shoot(
    arbiter: Arbiter, fight: Fight, archer: Figure, missile: Weapon, declared: Figure, nth: int
) -> None:
    """A shot whose target has fallen may go elsewhere, like a blow."""
    target: Figure | None = declared
    while target is not None:
        arbiter.pause(fight)
        if not archer.able or archer.attacks_times == 0:
            return
        if is_out_of_ammunition(archer, missile) and not archer.plan.anyway:
            return
        if missile.reloads and reload(arbiter, fight, archer) and not archer.plan.anyway:
            return
        if within(fight, archer, target, missile.range):
            if len(archer.ledger):
                spend_one(archer, missile.ammunition)
            blow = shot(fight, archer, missile, target, nth)
            strike(arbiter, fight, blow)
            if blow.missed:
                stray(arbiter, fight, blow)
            if missile.reloads:
                impose(arbiter, fight, archer, RELOADING, 0)
            return
        foes = foes_within(fight, archer, missile.range)
        target = arbiter.pick(fight, archer, foes) if foes else None


def reload(arbiter: Arbiter, fight: Fight, figure: Figure) -> bool:
    """Whether there was need to."""
    mark = figure.mark_of(RELOADING)
    if mark is not None:
        lift(arbiter, fight, figure, mark)
    return mark is not None


def stray(arbiter: Arbiter, fight: Fight, miss: Blow) -> None:
    """DCC: half of the shots that miss a foe in melee are rolled again, at an ally who is fighting it.

    So are half of the blows that miss a foe in a grapple, at the ally who holds it.
    """
    archer = miss.striker
    arbiter.pause(fight)
    allies = [each for each in foes_in_melee(fight, miss.target) if each.allegiance == archer.allegiance]
    if not miss.is_shot:
        holder = NOBODY if miss.target.mark_of(PINNED) is None else miss.target.count(ledger.HELD_BY) - 1
        allies = [each for each in allies if each is not archer and each.id == holder]
    if not allies or not archer.able:
        return
    roll = arbiter.prepare(Why.STRAY, archer, D100)
    roll.number = STRAYS_ON
    roll.sense = Sense.AT_MOST
    if arbiter.check(roll):
        blow = Blow(miss.why, archer, allies[arbiter.lot(len(allies)) if len(allies) > 1 else 0], miss.nth)
        blow.band, blow.action = miss.band, miss.action
        archer.plan.deed = ""
        strike(arbiter, fight, blow)


def breath_victims(fight: Fight, figure: Figure) -> list[Figure]:
    """Those that it would breathe at unbidden. Ruling: not those that it fights on the Fantasy Combat Table."""
    breath = figure.breath()
    if breath is None or figure.breaths >= breath.uses:
        return []
    return [foe for foe in foes_within(fight, figure, breath.range) if not on_fantasy_table(figure, foe)]


def roll_for_breath(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """A dragon breathes on 7 or more, and bites otherwise. A breath that recharges does so on a d6."""
    breath = figure.creature.breath
    if breath is None:
        return
    arbiter.pause(fight)
    if breath.recharge and figure.standing() and figure.breaths >= breath.uses:
        recharge = arbiter.prepare(Why.RECHARGE, figure, D6)
        recharge.number = breath.recharge
        if arbiter.check(recharge):
            figure.breaths = 0
    if breath.second is not None and figure.able and figure.breaths < breath.uses:
        choose_breath(arbiter, fight, figure, breath, breath.second)
    if figure.able and breath_victims(fight, figure):
        figure.breathing = (breath.first and figure.breaths == 0) or chances_to_breathe(
            arbiter, figure, breath
        )


def choose_breath(arbiter: Arbiter, fight: Fight, figure: Figure, first: Breath, second: Breath) -> None:
    """Ruling: unbidden, it opens with its second breath if that reaches two foes, and then keeps to the first."""
    foes = foes_within(fight, figure, second.range)
    has_room = not (fight.rules.areas and second.area) or holds(fight, second.area, figure.zone) > 1
    opens = not figure.count(ledger.SECOND_BREATHS) and len(foes) > 1 and has_room
    names = [f"{first.effect.type} breath" if first.effect.type else first.effect.name, second.effect.name]
    figure.breathes_second = arbiter.choose(Why.WHICH_BREATH, figure, names, int(opens)) == 1


def chances_to_breathe(arbiter: Arbiter, figure: Figure, breath: Breath) -> bool:
    chance = breath.chance
    roll = arbiter.prepare(Why.BREATH, figure, TWO_D6 if chance is None else plain_dice(1, chance[1]))
    roll.number = breath.on
    if chance is not None:
        roll.number, roll.sense = chance[0], Sense.AT_MOST
    return roll.chance() == 1.0 or arbiter.check(roll)


def strike_beside_breath(fight: Fight, figure: Figure) -> bool:
    """A chimera's claws and other heads go for whoever is in melee with it. Returns whether any do."""
    breath, foes = figure.creature.breath, foes_in_melee(fight, figure)
    if breath is None or not breath.replaces or not foes:
        return False
    figure.routine = [each for each in figure.creature.attacks if each.name != breath.replaces]
    figure.plan.begin(Action.STRIKE)
    figure.plan.targets = tuple([foes[nth % len(foes)] for nth in range(blows_against(figure, foes[0]))])
    return True


def breathe(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    breath = figure.breath()
    if breath is not None:
        figure.breaths += 1
        if figure.breathes_second:
            figure.ledger[ledger.SECOND_BREATHS] = 1
        arbiter.note(Deed.BREATHES, figure)
        zones = [foe.zone for foe in figure.plan.targets]
        dying = [each for each in fight.figures if each.status is Status.DYING and each.zone in zones]
        plan = figure.plan
        inflict(
            arbiter,
            fight,
            breath.effect,
            figure,
            list(plan.caught if area_of(figure, plan) else plan.targets),
        )
        if fight.rules.death_saves and breath.effect.does_damage():
            for each in dying:
                if each.status is Status.DYING and each.creature.weathers.get(breath.effect.type, 2):
                    hurt_the_dying(arbiter, fight, each)
