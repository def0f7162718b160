"""What a general sees around a unit. He looks at only a few enemies, to keep a turn's time linear."""

from typing import Final

from mypy_extensions import i64

from firstblow.model.battle import Battle
from firstblow.model.enums import Disorder
from firstblow.model.unit import Unit
from firstblow.rules.mass.defences import ground_held
from firstblow.rules.mass.ground import CONTROL, STEP, apart, charge_barred_by, charge_move, gap, pace, travel
from firstblow.rules.mass.movement import FAR

MOST_LOOKS: Final = 8  # at the units of one lane
NEAR_LANES: Final = 2  # on either side


def enemies_near(battle: Battle, unit: Unit) -> list[Unit]:
    """The foremost in the lanes about it, or in the nearest that has any. One unit stands for its body."""
    found: list[Unit] = []
    lanes: i64 = len(battle.lanes)
    for nth in range(2 * lanes - 1):
        if nth > 2 * NEAR_LANES and found:
            break
        lane = unit.lane + ((nth + 1) // 2 if nth % 2 else -(nth // 2))
        if 0 <= lane < lanes:
            add_foremost(battle.lanes[lane].ranks[1 - unit.army], found)
    return found


def add_foremost(ranks: list[Unit], found: list[Unit]) -> None:
    looks: i64 = 0
    for enemy in ranks:
        last = found[-1] if looks else None
        if last is None or last.kind != enemy.kind or last.at != enemy.at:
            found.append(enemy)
            looks += 1
            if looks == MOST_LOOKS:
                return


def striking_reach(battle: Battle, enemy: Unit) -> i64:
    """From how far it could attack in its next move; 0 if it is in no state to."""
    if enemy.foe is not None or enemy.disorder is not Disorder.NONE or enemy.troops.engine:
        return 0
    return max(charge_move(enemy), pace(battle, enemy))


def has_a_flank_open(battle: Battle, army: i64) -> bool:
    """One of its units that fight hand to hand is level with a free enemy in another lane, and could reach it."""
    if battle.miniatures or len(battle.lanes) == 1:
        return False
    battle.line_up(0)
    battle.line_up(1)
    for lane in battle.lanes:
        units = lane.ranks[army]
        for enemy in enemies_near(battle, units[0]) if units else []:
            for unit in units:
                if unit.lane != enemy.lane and apart(unit.at, enemy.at) <= CONTROL:
                    is_free = unit.troops.missile is None and enemy.foe is None
                    if is_free and gap(battle, unit, enemy) <= striking_reach(battle, unit):
                        return True
    return False


def reach_against(battle: Battle, enemy: Unit, unit: Unit) -> i64:
    """The same, over the ground between the two. Nobody is expected to leave his works."""
    reach, lane = striking_reach(battle, enemy), battle.lanes[unit.lane]
    if reach == 0 or not lane.strips or charge_barred_by(lane, enemy, unit.at) is None:
        return reach
    held = ground_held(battle, enemy)
    if held is not None and held.works:
        return 0
    return apart(
        enemy.at,
        travel(lane, enemy, enemy.at + FAR * (1 if unit.at > enemy.at else -1), pace(battle, enemy))[0],
    )


def is_under_fire(battle: Battle, unit: Unit, enemies: list[Unit]) -> bool:
    for enemy in enemies:
        missile = enemy.troops.missile
        if missile is None or missile.thrown or enemy.foe is not None or enemy.silenced:
            continue
        if gap(battle, unit, enemy) <= missile.range + (0 if enemy.troops.engine else enemy.troops.move // 2):
            return True
    return False


def out_of_range(battle: Battle, unit: Unit, enemies: list[Unit]) -> i64:
    """How far it can go and still be beyond all who could shoot it from where they stand."""
    room = FAR
    for enemy in enemies:
        missile = enemy.troops.missile
        if missile is not None and not missile.thrown and enemy.foe is None and not enemy.troops.engine:
            beyond = gap(battle, unit, enemy) - missile.range - STEP
            room = min(room, beyond) if beyond >= 0 else room
    return room


def ahead_by(unit: Unit, at: i64) -> i64:
    """How far before it that place is; less than 0 if it is behind."""
    return (at - unit.at) * unit.forward()
