"""Where a power would best be aimed, and what it would do there. It is all read from the power's own data."""

from typing import Final, final

from firstblow.engine.tactics.forecast import Forecast
from firstblow.engine.tactics.looks import scratch
from firstblow.engine.tactics.taking_alive import endangers, fair_game, spared_by
from firstblow.model.enums import Action, Status, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, Figures
from firstblow.model.powers import Outcome, Power
from firstblow.model.roll import TWO_D6
from firstblow.model.ruleset import Item, Weapon, in_band
from firstblow.rules.common.affecting import ability_added, can_be_healed, level_of
from firstblow.rules.common.areas import friends_upon, holds
from firstblow.rules.common.blow import typical_blow
from firstblow.rules.common.casting import whole_hit_dice
from firstblow.rules.common.effects import spared
from firstblow.rules.common.spell_limits import fits, outcome_for, reaches, why_not_cast_on
from firstblow.rules.common.to_hit import to_hit
from firstblow.rules.tactical.ranged import shot
from firstblow.rules.tactical.reach import within
from firstblow.rules.tactical.using import is_proof_against

MOST_AIMS: Final = 4  # crowds at which a power is tried
MOST_VICTIMS: Final = 30  # that are weighed one by one
AGAIN: Final = 1.7  # times its damage, for a flask that burns on
AN_ARROW: Final = 2.0  # points, for one that can harm what others cannot


@final
class Use:
    def __init__(self, targets: Figures) -> None:
        self.targets = targets
        self.has_area = False
        self.chance = 1.0  # that it works, where it is all or nothing
        self.own_gain = 0.0  # of strength, if it does
        self.foes_gain = 0.0
        self.patient: Figure | None = None
        self.healed = 0.0
        self.rescued = 0.0  # of the dying and the dead

    def swing(self) -> float:
        """Enough to choose between the targets of one power."""
        patient = self.patient
        need = 0.0 if patient is None else self.healed / (1.0 + float(patient.hp))
        return self.chance * (self.own_gain - self.foes_gain) + need + 100.0 * self.rescued


def weigh_power(forecast: Forecast, fight: Fight, user: Figure, power: Power, result: int) -> Use | None:
    """`result` is the level or the check at which it would work."""
    dice = power.roll
    band = in_band(power.results, result if dice is None else int(dice.mean()))
    best: Use | None = None
    for first in aims(forecast, fight, user, power):
        outcome = outcome_for(power, band, user, first)
        if outcome is None or spared(first, outcome.effect) or not reaches(fight, user, outcome, first):
            continue
        use = weigh_outcome(forecast, fight, user, power, outcome, first)
        if use.swing() > (0.0 if best is None else best.swing()) and not why_not_cast_on(
            fight, user, power, first
        ):
            best = use
            if outcome.count is None and first.allegiance == user.allegiance and len(fight.zones) == 1:
                break  # it takes them all, whoever is named
    return best


def aims(forecast: Forecast, fight: Fight, user: Figure, power: Power) -> list[Figure]:
    """Each friend; or of each crowd, the weakest to wound or the strongest to stop. No area goes into a melee."""
    if power.at == "self":
        return [user]
    found: list[Figure] = []
    wounds = any(each.effect.does_damage() for each in power.results[0][1])
    wanted_alive = spared_by(fight, user) if wounds else ()
    for foe in forecast.foes.figures if power.at != "allies" else []:
        if (
            foe.apart
            or foe.warded
            or endangers(wanted_alive, foe, has_area(user, power))
            or (has_area(user, power) and foe.engaged and friends_upon(fight, user, foe))
        ):
            continue
        if found and found[-1].crowd == foe.crowd and found[-1].zone == foe.zone and not len(foe.marks):
            found[-1] = foe if (foe.hp < found[-1].hp) == wounds else found[-1]
        elif len(found) < MOST_AIMS:
            found.append(foe)
    if power.at != "foes":
        ranks = fight.side_of(user).ranks
        found += [each for each in ranks if may_gain(power, each)][:MOST_VICTIMS]
    return found


def may_gain(power: Power, friend: Figure) -> bool:
    if friend.status is Status.ABSENT or friend.rider is not None:
        return False
    for outcome in power.results[-1][1]:
        if (outcome.heals() and friend.hp < friend.max_hp) or any(
            kind.bears_on(friend) for kind in outcome.effect.kinds
        ):
            return True
    return False


def has_area(user: Figure, power: Power) -> bool:
    return power.area > 0 and user.rules.areas


def weigh_outcome(
    forecast: Forecast, fight: Fight, user: Figure, power: Power, outcome: Outcome, first: Figure
) -> Use:
    level = max(1, level_of(user, power))
    victims = victims_of(forecast, fight, user, power, outcome, first)
    use, effect = Use(first.alone), outcome.effect
    use.has_area = has_area(user, power)
    times, plus = float(level if outcome.per_level else 1), float(level if outcome.plus_level else 0)
    plus += sum([amount for _, amount in ability_added(user, power)])
    times /= len(victims) if outcome.shared else 1
    room = room_for(fight, user, power, outcome, first)
    if outcome.darts:
        damage = effect.damage
        spreads = damage is not None and float(first.hp) <= damage.mean() * times
        use.targets = tuple(victims[: outcome.darts] if spreads else victims[:1])
        times, room = times * outcome.darts / len(use.targets), float(len(use.targets))
    elif outcome.alone is not None and len(victims) > 1:
        use.targets = tuple(victims)
    else:
        effect = outcome.alone or effect
    all_or_nothing = len(victims) == 1 and first.standing() and not effect.halved
    unsaved = max(0.01, 1.0 - forecast.looks.of(first).saves_against(effect)) if all_or_nothing else 1.0
    use.chance = unsaved * (TWO_D6.at_least(outcome.needs) if outcome.needs else 1.0)
    use.chance *= touch_chance(user, first) if power.touch else 1.0
    for victim in victims:
        cost = 1.0 if outcome.hit_dice is None else float(whole_hit_dice(victim))
        share = 1.0 if victim is first and outcome.at_least_one else taken(room, cost, outcome)
        room -= cost
        if share <= 0.0:
            break
        worth = share * forecast.worth_of_dose(effect, user, victim, times, plus) / unsaved
        if victim.allegiance == user.allegiance:
            use.own_gain += worth
            use.rescued += float(victim.status is Status.DEAD and victim.is_counted() and effect.raises())
            add_healing(forecast, user, use, outcome, victim, times, plus)
        else:
            use.foes_gain += worth
    return use


def touch_chance(user: Figure, target: Figure) -> float:
    if target.allegiance == user.allegiance:
        return 1.0
    return to_hit(scratch(), typical_blow(Why.BLOW, user, target)).chance()


def taken(room: float, cost: float, outcome: Outcome) -> float:
    """The chance that there is room for one more. Dice of hit dice may fall well short of their mean."""
    return min(1.0, room if outcome.hit_dice is None else (room - cost) / 6.0 + 0.6)


def room_for(fight: Fight, user: Figure, power: Power, outcome: Outcome, first: Figure) -> float:
    """The figures that it takes on average, or their hit dice."""
    dice = outcome.hit_dice or outcome.count
    room = float(MOST_VICTIMS) if dice is None else dice.mean()
    room += level_of(user, power) if outcome.count_plus_level else 0
    return min(room, float(holds(fight, power.area, first.zone))) if has_area(user, power) else room


def victims_of(
    forecast: Forecast, fight: Fight, user: Figure, power: Power, outcome: Outcome, first: Figure
) -> list[Figure]:
    """The first, and then the others of its side and zone whom the same outcome fits."""
    count, found = outcome.count, [first]
    if power.at == "self" or (
        count is not None
        and count.highest == 1
        and outcome.hit_dice is None
        and not outcome.darts
        and not outcome.count_plus_level
    ):
        return found
    others = forecast.company_of(first).figures
    for each in fair_game(fight, user, others) if outcome.effect.does_damage() else others:
        if len(found) == MOST_VICTIMS:
            break
        if each is first or each.zone != first.zone or each.apart or (each.engaged and has_area(user, power)):
            continue
        if fits(power, outcome, user, each) and reaches(fight, user, outcome, each):
            found.append(each)
    return found


def add_healing(
    forecast: Forecast, user: Figure, use: Use, outcome: Outcome, patient: Figure, times: float, plus: float
) -> None:
    """Nobody heals one who has lost under a third of its hit points, or whom a friend has just been told to."""
    dice, hit_dice = outcome.effect.heals, min(outcome.heals_hit_dice, max(1, patient.prowess.hit_dice))
    points = hit_dice * (patient.creature.hit_die + 1) / 2 if dice is None else dice.mean() * times
    if (
        not points
        or 3 * patient.hp > 2 * patient.max_hp
        or not can_be_healed(patient)
        or spared(patient, outcome.effect)
    ):
        return
    for friend in forecast.own.figures:
        tends = friend.plan.action is Action.CAST or friend.plan.action is Action.USE
        if friend is not user and tends and friend.plan.strikes(patient):
            return
    healed = min(points + plus, float(patient.max_hp // (2 if outcome.up_to_half else 1) - patient.hp))
    if patient.status is Status.DYING:
        use.rescued += 1.0
    elif patient.standing():
        use.own_gain += (
            forecast.strength(patient) * healed / (2.0 * float(patient.hp) + healed + forecast.own.wound)
        )
        if use.patient is None:
            use.patient, use.healed = patient, healed


def weigh_throw(
    forecast: Forecast, fight: Fight, user: Figure, item: Item, power: Power, missile: Weapon
) -> Use | None:
    best: Use | None = None
    action, flying = user.plan.action, user.plan.missile
    user.plan.action, user.plan.missile = Action.USE, missile  # so that it is the flask that is rolled for
    for foe in aims(forecast, fight, user, power):
        outcome = outcome_for(power, power.results[0][1], user, foe)
        if (
            outcome is not None
            and within(fight, user, foe, missile.range)
            and not is_proof_against(foe, item)
        ):
            use, chance = Use(foe.alone), to_hit(scratch(), shot(fight, user, missile, foe)).chance()
            use.foes_gain = chance * forecast.worth_of_dose(
                outcome.effect, user, foe, AGAIN if item.twice else 1.0, 0.0
            )
            best = use if use.swing() > (0.0 if best is None else best.swing()) else best
    user.plan.action, user.plan.missile = action, flying
    return best


def weigh_ammunition(forecast: Forecast, fight: Fight, user: Figure, item: Item) -> Use | None:
    """Silver and magic are kept for what nothing else harms."""
    bow = user.creature.missile
    for foe in fair_game(fight, user, forecast.foes.figures):
        if (
            bow is not None
            and bow.rarity < foe.creature.harmed_by <= item.rarity
            and within(fight, user, foe, bow.range)
        ):
            use = Use(foe.alone)
            use.foes_gain = forecast.worth_of_damage(foe, AN_ARROW)
            return use
    return None
