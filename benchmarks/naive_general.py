"""The yardstick for generals.py: every unit makes straight for the nearest enemy, or shoots at it."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.model.enums import Action, Stance
from firstblow.model.fight import Fight
from firstblow.model.ruleset import CANNOT
from firstblow.model.troops import Missile
from firstblow.model.unit import Unit
from firstblow.rules.mass.champions import number_against
from firstblow.rules.mass.ground import gap
from firstblow.rules.mass.legal_orders import reach_of, why_not_attack, why_not_charge, why_not_shoot

MOST_LOOKS: Final = 6  # at the units of a lane, for one order; it keeps a turn's time in step with the units


def could_hurt(fight: Fight, unit: Unit, foe: Unit) -> bool:
    return not foe.troops.proof or (foe.troops.row != "" and number_against(fight, unit, foe) != CANNOT)


@final
class NaiveGeneral:
    """For one army's orders in one turn."""

    def __init__(self, fight: Fight, army: i64) -> None:
        self.fight: Final = fight
        self.battle: Final = fight.battle
        self.enemy: Final[i64] = 1 - army
        self.claimed: Final = [0] * len(fight.battle.lanes)  # how far down each lane's enemies it has got
        self.shot_at: Final = [0] * len(fight.battle.lanes)

    def order(self, unit: Unit) -> None:
        unit.order.begin(Action.WAIT)
        foe, missile = unit.foe, unit.troops.missile
        if foe is not None:
            self.meet_charge(unit, foe)
        elif unit.stance is Stance.WITHDRAW and not unit.is_guest():
            unit.order.begin(Action.FLEE)
        elif missile is not None and not missile.thrown and self.shoot(unit, missile):
            return
        elif unit.stance is Stance.ATTACK and not unit.is_guest() and not unit.troops.engine:
            if missile is None or missile.thrown or unit.silenced or is_brawler(unit, missile):
                self.attack(unit)
            else:
                self.come_up(unit, missile)

    def meet_charge(self, unit: Unit, foe: Unit) -> None:
        if (
            foe.charging
            and unit.stance is Stance.ATTACK
            and unit.volleys == 0
            and unit.troops.missile is None
        ):
            unit.order.begin(Action.STRIKE, foe)
            unit.order.charge = not why_not_charge(self.battle, unit, foe)
            if not unit.order.charge:
                unit.order.begin(Action.WAIT)

    def lane_near(self, unit: Unit, nth: i64) -> i64:
        """Its own lane, then those on either side, and so outwards. It may be off the field."""
        return unit.lane + ((nth + 1) // 2 if nth % 2 else -(nth // 2))

    def enemies(self, lane: i64) -> list[Unit]:
        return self.battle.lanes[lane].ranks[self.enemy] if 0 <= lane < len(self.battle.lanes) else NOBODY

    def shoot(self, unit: Unit, missile: Missile) -> bool:
        """Ruling: at a unit that is in range already if it can, and the army spreads its shots."""
        if unit.silenced or unit.reloading:
            return False
        target = self.mark_for(unit, missile, 0)
        if target is None and unit.stance is Stance.ATTACK and not is_brawler(unit, missile):
            target = self.mark_for(unit, missile, reach_of(self.battle, unit))
        if target is not None:
            unit.order.begin(Action.SHOOT, target)
        return target is not None

    def mark_for(self, unit: Unit, missile: Missile, reach: i64) -> Unit | None:
        for nth in range(i64(2 * min(len(self.battle.lanes), 3) - 1)):
            lane = self.lane_near(unit, nth)
            enemies = self.enemies(lane)
            count: i64 = len(enemies)
            for look in range(min(count, 2 * MOST_LOOKS)):
                # From where the last shot went, and then from the foremost.
                place = (self.shot_at[lane] + look) % count if look < MOST_LOOKS else look - MOST_LOOKS
                enemy = enemies[place]
                if is_worth_a_shot(unit, missile, enemy) and not why_not_shoot(
                    self.battle, unit, missile, enemy, reach
                ):
                    self.shot_at[lane] = place + 1
                    return enemy
        return None

    def come_up(self, unit: Unit, missile: Missile) -> None:
        """Missile troops with nothing to shoot at go towards the nearest lane that has enemies."""
        for nth in range(i64(2 * len(self.battle.lanes) - 1)):
            lane = self.lane_near(unit, nth)
            enemies = self.enemies(lane)
            if enemies:
                if lane != unit.lane and gap(self.battle, unit, enemies[0]) > missile.range:
                    unit.order.begin(Action.MOVE)
                    unit.order.lane = unit.lane + (1 if lane > unit.lane else -1)
                elif (enemies[0].at - unit.at) * unit.forward() > missile.range:
                    unit.order.begin(Action.ADVANCE)
                return

    def attack(self, unit: Unit) -> None:
        """It charges where it can. Tired troops rest while the enemy is out of reach."""
        target = self.prey_for(unit)
        if target is None:
            return
        in_reach = self.battle.miniatures or gap(self.battle, unit, target) <= unit.troops.charge
        if unit.fatigued and not in_reach:
            return
        if why_not_attack(self.battle, unit, target):
            unit.order.begin(Action.ADVANCE)
            return
        unit.order.begin(Action.STRIKE, target)
        unit.order.charge = in_reach and not why_not_charge(self.battle, unit, target)

    def prey_for(self, unit: Unit) -> Unit | None:
        """The next enemy in the nearest lane that has any: one in no melee, if it finds one."""
        for nth in range(i64(2 * len(self.battle.lanes) - 1)):
            lane = self.lane_near(unit, nth)
            enemies = self.enemies(lane)
            count: i64 = len(enemies)
            found: i64 = -1
            for look in range(min(count, i64(MOST_LOOKS))):
                place: i64 = (self.claimed[lane] + look) % count
                if could_hurt(self.fight, unit, enemies[place]) and (found < 0 or enemies[place].foe is None):
                    found = place
                    if enemies[place].foe is None:
                        break
            if found >= 0:
                self.claimed[lane] = found + 1
                return enemies[found]
        return None


def is_brawler(unit: Unit, missile: Missile) -> bool:
    """A giant, a dragon or a hero with a bow closes when it has no shot."""
    return unit.troops.row != "" and not missile.spell


def is_worth_a_shot(unit: Unit, missile: Missile, enemy: Unit) -> bool:
    proof = enemy.troops.proof or enemy.troops.missile_proof
    return (
        not proof
        or (missile.catches > 0 and missile.spread == 0)
        or unit.troops.magic_arrows
        or enemy.troops.row in unit.troops.shoots_down
    )


NOBODY: Final[list[Unit]] = []
