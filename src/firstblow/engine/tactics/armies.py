"""An army left to itself: a general gives each unit an order that serves its simple orders."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.engine.tactics.assaults import Assaults, advance
from firstblow.engine.tactics.field_survey import ahead_by, enemies_near, out_of_range, striking_reach
from firstblow.engine.tactics.firepower import Firepower
from firstblow.engine.tactics.firing_lines import firing_lines
from firstblow.engine.tactics.unit_values import FUTILE, cost_of, worth_of_shot
from firstblow.model.enums import Action, Facing, Stance
from firstblow.model.fight import Fight
from firstblow.model.troops import Missile, Warfare
from firstblow.model.unit import Unit
from firstblow.rules.mass.bodies import body_key
from firstblow.rules.mass.ground import gap, is_manned_by, is_shut, pace
from firstblow.rules.mass.guests import can_reach
from firstblow.rules.mass.legal_orders import why_not_charge
from firstblow.rules.mass.movement import FAR

SURE_THING: Final = 0.6  # the edge for which missile troops with no shot draw their swords


@final
class General:
    """For one army's orders in one turn."""

    def __init__(self, fight: Fight, warfare: Warfare, army: i64) -> None:
        self.battle: Final = fight.battle
        self.warfare: Final = warfare
        self.assaults: Final = Assaults(fight, warfare)
        self.firepower: Final = Firepower(fight, warfare, army)
        self.leaders: Final[dict[int, Unit]] = {}  # the first unit of each body to have had its order
        self.seen_from: Final[dict[int, list[Unit]]] = {}  # by lane
        self.led: Final[set[int]] = set()  # the units that a hero is on his way to join

    def command(self, units: list[Unit]) -> None:
        """Missile troops choose first, so that the rest keep out of their way; and again, if an attack matters more."""
        battle, assaults = self.battle, self.assaults
        shooters = [unit for unit in units if unit.troops.missile is not None]
        for unit in shooters:
            self.order(unit)
        if not battle.miniatures and not assaults.is_impatient:
            assaults.firing_lines = firing_lines(battle, self.warfare, shooters)
        for unit in sorted([each for each in units if each.troops.missile is None], key=precedence):
            self.order(unit)
        for unit in shooters:
            target = unit.order.target
            if (
                unit.order.action is Action.SHOOT
                and target is not None
                and assaults.spoils_shot(unit, target)
            ):
                self.order(unit)

    def order(self, unit: Unit) -> None:
        """The units of a body keep together."""
        unit.order.begin(Action.WAIT)
        if unit.foe is not None:
            self.meet_charge(unit, unit.foe)
            return
        leader = (
            self.leaders.setdefault(body_key(unit), unit) if unit.has_like and unit.host is None else unit
        )
        if leader is not unit and leader.stance is unit.stance and can_follow(unit, leader):
            unit.order.follow(leader.order)
        elif unit.stance is Stance.WITHDRAW and not unit.is_guest():
            unit.order.begin(Action.FLEE)
        else:
            self.think_for(unit, self.enemies_of(unit))

    def enemies_of(self, unit: Unit) -> list[Unit]:
        enemies = self.seen_from.get(unit.lane)
        if enemies is None:
            enemies = self.seen_from[unit.lane] = enemies_near(self.battle, unit)
        return enemies

    def meet_charge(self, unit: Unit, foe: Unit) -> None:
        meets = foe.charging and unit.stance is Stance.ATTACK and unit.troops.missile is None
        if not meets or why_not_charge(self.battle, unit, foe):
            return
        if self.assaults.clash.edge(unit, foe, Facing.FRONT, True) != FUTILE:
            unit.order.begin(Action.STRIKE, foe)
            unit.order.charge = True

    def think_for(self, unit: Unit, enemies: list[Unit]) -> None:
        missile = unit.troops.missile
        is_free = not unit.is_guest()
        if unit.stance is Stance.HOLD and is_free and self.man_the_works(unit):
            return
        if missile is not None and not missile.thrown and not unit.silenced:
            if is_brawler(unit, missile):
                if self.firepower.batter(unit, missile, enemies) or self.firepower.shoot(
                    unit, missile, enemies, missile.uses > 0
                ):
                    return
            elif self.skirmish(unit, missile, enemies):
                return
        if unit.stance is Stance.ATTACK and is_free and not unit.troops.engine and not self.lead_troops(unit):
            assault = self.assaults.best(unit, enemies)
            if assault is not None:
                self.assaults.launch(unit, assault, enemies)

    def skirmish(self, unit: Unit, missile: Missile, enemies: list[Unit]) -> bool:
        """For those whose work is to shoot. False if they would do better in a melee."""
        firepower, attacks = self.firepower, unit.stance is Stance.ATTACK and not unit.is_guest()
        threat = self.threat_to(unit, missile, enemies) if attacks else None
        if (threat is not None and firepower.evade(unit, threat)) or firepower.summon(unit):
            return True
        enemies = [each for each in enemies if not self.assaults.spoils_shot(unit, each)]
        if firepower.batter(unit, missile, enemies) or firepower.shoot(unit, missile, enemies, True):
            return True
        if (unit.troops.spells and firepower.hinder(unit, enemies)) or not attacks:
            return True
        if not unit.troops.engine and not missile.spell:
            assault = self.assaults.best(unit, enemies)
            if assault is not None and assault.arrives and assault.edge >= SURE_THING:
                return False
        safe = FAR if self.assaults.is_restless else self.assaults.safe_advance(unit, enemies)
        firepower.come_up(
            unit,
            missile,
            enemies,
            min(safe, FAR if self.assaults.is_restless else out_of_range(self.battle, unit, enemies)),
        )
        return unit.order.action is not Action.WAIT or not self.assaults.is_impatient

    def threat_to(self, unit: Unit, missile: Missile, enemies: list[Unit]) -> Unit | None:
        """An enemy that could reach it before it moves again, and that it can outpace and wear down."""
        battle = self.battle
        speed = pace(battle, unit) - (0 if unit.troops.split_move else 1)
        for enemy in [] if battle.miniatures or unit.troops.engine else enemies:
            move = pace(battle, enemy)
            if speed < 2 * move:
                continue
            # It may move last in this turn, and first in the next.
            reach = striking_reach(battle, enemy) + (0 if battle.last_to_move else move)
            if reach and gap(battle, unit, enemy) <= reach:
                dreads = self.assaults.clash.edge(enemy, unit, Facing.FRONT, True) > -SURE_THING
                if dreads and worth_of_shot(battle, self.warfare, unit, missile, enemy):
                    return enemy
        return None

    def lead_troops(self, hero: Unit) -> bool:
        """He adds to every die of the troops that he is among, so he joins the best in his lane that have no hero."""
        if not hero.troops.inspires or hero.guests or self.battle.miniatures:
            return False
        best: Unit | None = None
        for unit in self.battle.lanes[hero.lane].ranks[hero.army]:
            fights = unit.troops.men > 1 and unit.troops.missile is None and unit.stance is Stance.ATTACK
            is_unled = not unit.guests and unit.id not in self.led and not unit.troops.engine
            if fights and is_unled and can_reach(self.battle, hero, unit):
                best = unit if best is None or cost_of(unit) > cost_of(best) else best
        if best is not None:
            self.led.add(best.id)
            hero.order.begin(Action.JOIN, best)
        return best is not None

    def man_the_works(self, unit: Unit) -> bool:
        """Troops that hold go up to any defence in their half of the lane, if they are there before the enemy."""
        battle, lane = self.battle, self.battle.lanes[unit.lane]
        if battle.miniatures or unit.troops.engine or unit.troops.men == 1:
            return False
        enemies, nearest = lane.ranks[1 - unit.army], battle.depth
        for strip in lane.strips:
            if strip.ground.defence == 0 or (strip.ground.blocks and not is_shut(lane, strip)):
                continue
            if is_manned_by(lane, strip, unit):
                return False
            edge = strip.end if unit.army else strip.start
            is_ours = (edge * 2 - battle.depth) * unit.forward() <= 0
            is_lost = len(enemies) > 0 and ahead_by(unit, enemies[0].at) <= ahead_by(unit, edge)
            if is_ours and not is_lost and ahead_by(unit, edge) > 0:
                nearest = min(nearest, ahead_by(unit, edge))
        if nearest < battle.depth:
            advance(unit, min(nearest, pace(battle, unit)))
        return unit.order.action is Action.ADVANCE


def precedence(unit: Unit) -> int:
    """The best troops choose their foes first."""
    return -unit.troops.rating


def can_follow(unit: Unit, leader: Unit) -> bool:
    alike = unit.formation is leader.formation and unit.spell is leader.spell
    return alike and unit.reloading == leader.reloading and unit.silenced == leader.silenced


def is_brawler(unit: Unit, missile: Missile) -> bool:
    """A giant, a dragon or a hero with a bow closes when it has no shot."""
    return unit.troops.row != "" and not missile.spell
