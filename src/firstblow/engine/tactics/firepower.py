"""How a general uses missile troops, engines and wizards."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.engine.tactics.assaults import advance
from firstblow.engine.tactics.field_survey import ahead_by, striking_reach
from firstblow.engine.tactics.unit_values import cost_of, worth_of_shot
from firstblow.model.enums import Action, Stance
from firstblow.model.fight import Fight
from firstblow.model.troops import Missile, UnitSpell, Warfare
from firstblow.model.unit import Unit
from firstblow.rules.mass.defences import wall_before
from firstblow.rules.mass.ground import CONTROL, STEP, apart, gap, pace, travel
from firstblow.rules.mass.legal_orders import reach_of, why_not_batter, why_not_cast, why_not_shoot
from firstblow.rules.mass.movement import FAR, OFF_THE_FIELD, screen
from firstblow.rules.mass.wizardry import awaiting_summons

AFTER_A_MOVE: Final = 0.2  # what a shot is then worth, against one from where it stands
FROM_THE_EDGE: Final = 30  # the nearest that skirmishers go to the edge of the field
BEHIND_THE_LINE: Final = 2 * CONTROL


@final
class Firepower:
    def __init__(self, fight: Fight, warfare: Warfare, army: i64) -> None:
        self.battle: Final = fight.battle
        self.warfare: Final = warfare
        self.foremost: Unit | None = None  # of the army's troops
        for lane in fight.battle.lanes:
            for unit in lane.ranks[army]:
                if unit.troops.men > 1 and not unit.troops.engine:
                    if self.foremost is None or ahead_by(self.foremost, unit.at) > 0:
                        self.foremost = unit
                    break

    def room_ahead(self, unit: Unit, missile: Missile) -> i64:
        """How far it will go forward. A wizard or an engine keeps behind the line."""
        if unit.stance is not Stance.ATTACK or unit.is_guest():
            return 0
        if self.foremost is None or not (missile.spell or unit.troops.engine):
            return FAR
        return max(0, ahead_by(unit, self.foremost.at) - (BEHIND_THE_LINE if missile.spell else 0))

    def shoot(self, unit: Unit, missile: Missile, enemies: list[Unit], moves: bool) -> bool:
        """At whatever it would cost the enemy most to have shot at."""
        if unit.silenced or unit.reloading:
            return False
        reach = min(reach_of(self.battle, unit), self.room_ahead(unit, missile)) if moves else 0
        battle, most = self.battle, 0.0
        for enemy in enemies:
            closes = why_not_shoot(battle, unit, missile, enemy, 0) != ""
            if closes and (
                ahead_by(unit, enemy.at) <= 0 or why_not_shoot(battle, unit, missile, enemy, reach)
            ):
                continue
            worth = worth_of_shot(battle, self.warfare, unit, missile, enemy) * (
                AFTER_A_MOVE if closes else 1.0
            )
            if worth > most:
                most = worth
                unit.order.begin(Action.SHOOT, enemy)
        return most > 0

    def batter(self, unit: Unit, missile: Missile, enemies: list[Unit]) -> bool:
        """At a wall that has the enemy behind it. An engine moves until it has the range."""
        wall = wall_before(self.battle, unit) if missile.spread and unit.stance is Stance.ATTACK else None
        if wall is None or unit.silenced:
            return False
        ahead = ahead_by(unit, wall.start)
        if not any(ahead_by(unit, enemy.at) + STEP >= ahead for enemy in enemies):
            return False
        if not why_not_batter(self.battle, unit, missile):
            unit.order.begin(Action.BATTER)
        elif ahead > missile.range and unit.troops.engine:
            advance(unit, min(ahead - missile.range, pace(self.battle, unit)))
        elif (
            ahead < missile.least_range and ahead_by(unit, self.edge(unit, -1)) <= ahead - missile.least_range
        ):
            unit.order.begin(Action.BREAK_OFF)
            unit.order.yards = missile.least_range - ahead
        return unit.order.action is not Action.WAIT

    def summon(self, unit: Unit) -> bool:
        for spell in unit.troops.spells:
            if spell.summons and awaiting_summons(self.battle, unit, spell) is not None:
                return self.cast(unit, spell, None)
        return False

    def hinder(self, unit: Unit, enemies: list[Unit]) -> bool:
        """A spell at the dearest enemy that is about to close, or that is shooting."""
        target: Unit | None = None
        for enemy in enemies:
            reach = striking_reach(self.battle, enemy)
            near = self.foremost or unit
            acts = enemy.troops.missile is not None or gap(self.battle, near, enemy) <= 2 * reach
            if (
                reach
                and acts
                and enemy.spell is None
                and (target is None or cost_of(enemy) > cost_of(target))
            ):
                target = enemy
        if target is None:
            return False
        for spell in unit.troops.spells:
            hinders = spell.confuses if target.troops.missile is not None else spell.pace < 100
            if hinders and not spell.friendly and self.cast(unit, spell, target):
                return True
        return False

    def cast(self, unit: Unit, spell: UnitSpell, target: Unit | None) -> bool:
        if why_not_cast(self.battle, unit, spell, target):
            return False
        unit.order.begin(Action.CAST, target)
        unit.order.spell = spell
        return True

    def come_up(self, unit: Unit, missile: Missile, enemies: list[Unit], safe: i64) -> None:
        """With nothing to shoot at, it makes for the nearest enemy that it could harm."""
        battle = self.battle
        target: Unit | None = None
        for enemy in enemies:
            if target is None or gap(battle, unit, enemy) < gap(battle, unit, target):
                target = enemy if worth_of_shot(battle, self.warfare, unit, missile, enemy) else target
        if target is None or battle.miniatures or unit.fatigued or gap(battle, unit, target) <= missile.range:
            return
        short, ahead = gap(battle, unit, target) - missile.range, ahead_by(unit, target.at)
        if short > apart(unit.at, target.at) // 2 and unit.lane != target.lane:
            unit.order.begin(Action.MOVE)
            unit.order.lane = unit.lane + (1 if target.lane > unit.lane else -1)
        elif ahead > 0:
            room = FAR if battle.quiet > 2 and unit.troops.engine else self.room_ahead(unit, missile)
            advance(unit, min(min(short, room), min(safe, pace(battle, unit))))
        else:
            unit.order.begin(Action.BREAK_OFF)
            unit.order.yards = short

    def evade(self, unit: Unit, threat: Unit) -> bool:
        """Skirmishers who can outpace it ride out of its reach: back, or aside, or on past it."""
        battle, lane = self.battle, self.battle.lanes[unit.lane]
        move, reach = pace(battle, unit), striking_reach(battle, threat)
        aside = battle.width * apart(unit.lane, threat.lane)
        back = travel(lane, unit, self.edge(unit, -1), move // 2)[0]
        on = travel(lane, unit, self.edge(unit, 1), move)[0]
        by_going_back = apart(back, threat.at) + aside if ahead_by(unit, back) < 0 else 0
        is_open = ahead_by(unit, on) > 0 and screen(battle, unit, on + CONTROL * unit.forward()) is None
        by_going_on = apart(on, threat.at) + aside if is_open else 0
        if by_going_back > reach + pace(battle, threat) or by_going_back > max(reach, by_going_on):
            unit.order.begin(Action.BREAK_OFF)
            unit.order.yards = apart(back, unit.at)
        elif by_going_on > reach:
            advance(unit, apart(on, unit.at))
        elif (
            unit.lane == threat.lane
            and len(battle.lanes) > 1
            and apart(unit.at, threat.at) + battle.width > reach
        ):
            unit.order.begin(Action.MOVE)
            unit.order.lane = unit.lane + (-1 if unit.lane else 1)
        return unit.order.action is not Action.WAIT

    def edge(self, unit: Unit, way: i64) -> i64:
        """The furthest that it will go forward, or with -1 back."""
        margin = OFF_THE_FIELD - FROM_THE_EDGE
        return self.battle.depth + margin if way * unit.forward() > 0 else -margin
