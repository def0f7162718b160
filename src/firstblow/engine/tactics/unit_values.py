"""What a general expects of a melee or a shot. These are rough, and only rank his choices."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.model.battle import Battle
from firstblow.model.enums import Disorder, Facing
from firstblow.model.fight import Fight
from firstblow.model.ruleset import CANNOT, in_band
from firstblow.model.troops import (
    ARMOURED_FOOT,
    ARMOURS,
    HEAVY_FOOT,
    HEAVY_HORSE,
    LIGHT_HORSE,
    Ground,
    Missile,
    Warfare,
)
from firstblow.model.unit import Unit
from firstblow.rules.mass.champions import champion_of, number_against
from firstblow.rules.mass.defences import ground_held
from firstblow.rules.mass.frontage import SHOOTING_RANKS, front_rank
from firstblow.rules.mass.ground import in_close_order, is_in_cover
from firstblow.rules.mass.shooting import as_firers, is_indirect

FUTILE: Final = -2.0  # the edge of an attack that can do no harm
AT_LEAST_IN_36: Final = (36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0)
ROUTING_GAP: Final = 100.0
NO_ROOM: Final = 0.1  # the edge of one more unit at a front that is full


def chance_on_two_dice(number: int) -> float:
    return AT_LEAST_IN_36[max(0, min(number, 13))] / 36


def strength_of(unit: Unit) -> i64:
    return unit.figures + unit.beside


def abreast_of(battle: Battle, unit: Unit) -> i64:
    return min(front_rank(unit) + unit.beside, max(unit.front, battle.frontage))


def cost_of(unit: Unit) -> float:
    """What its army would lose with it."""
    return max(unit.troops.points, 1.0) * int(strength_of(unit)) * (1.5 if unit.commands else 1.0)


def share_of_its_nerve(unit: Unit, kills: float) -> float:
    """So many kills, as a share of those that would put it off the field."""
    part, whole = unit.troops.share
    figures = float(strength_of(unit))
    bearable = figures if unit.troops.fearless else min(figures, figures * 2 * part / whole)
    return min(1.0, kills / bearable)


def class_of(battle: Battle, unit: Unit, grade: i64, stormed: Ground | None) -> i64:
    if stormed is not None and stormed.works and grade >= LIGHT_HORSE and unit.troops.row == "":
        grade -= LIGHT_HORSE
    if unit.troops.close_order and in_close_order(battle, unit):
        grade = max(grade, i64(ARMOURED_FOOT))
    return max(0, grade - 1) if unit.fatigued else grade


@final
class Clash:
    """One round of a melee that a unit might begin."""

    def __init__(self, fight: Fight, warfare: Warfare) -> None:
        self.fight: Final = fight
        self.battle: Final = fight.battle
        self.warfare: Final = warfare

    def edge(
        self, unit: Unit, foe: Unit, facing: Facing, charging: bool, friend: Unit | None = None
    ) -> float:
        """About 1 if it would break the foe unhurt, and -1 if it would be broken. A `friend` has the foe's front."""
        battle = self.battle
        from_the_front = facing is Facing.FRONT
        is_open = len(battle.lanes[foe.lane].strips) == 0 or unit.troops.flies
        stormed = ground_held(battle, foe) if from_the_front and not is_open else None
        attacks = class_of(battle, unit, unit.troops.attacks, stormed)
        dealt = self.kills(
            unit, foe, attacks, class_of(battle, foe, foe.troops.defends, None), facing, charging
        )
        if dealt == 0:
            return FUTILE
        if stormed is not None:
            dealt *= (100 - int(stormed.defence)) / 100
        harm = share_of_its_nerve(foe, dealt)
        if foe.disorder is not Disorder.NONE:
            return 0.5 + harm
        if friend is not None:
            is_full = from_the_front and unit.troops.row == "" and not battle.miniatures
            return (
                NO_ROOM
                if is_full and strength_of(friend) > battle.frontage * 3 // 2
                else (0.4 if from_the_front else 0.9) + harm
            )
        taken = 0.0
        if facing is not Facing.REAR:
            replies, defends = class_of(battle, foe, foe.troops.attacks, None), unit.troops.defends
            taken = self.kills(
                foe, unit, replies, class_of(battle, unit, defends, stormed), Facing.FRONT, False
            )
        edge = harm - share_of_its_nerve(unit, taken) + self.morale(unit, foe, dealt, taken)
        flinches = self.chance_to_flinch(unit, foe, facing) if charging else 0.0
        return flinches * 0.5 + (1 - flinches) * edge

    def kills(self, unit: Unit, foe: Unit, grade: i64, against: i64, facing: Facing, charging: bool) -> float:
        troops, theirs = unit.troops, foe.troops
        abreast = abreast_of(self.battle, unit)
        champion = champion_of(foe) if troops.row != "" or theirs.row != "" else None
        number = CANNOT if champion is None else number_against(self.fight, unit, champion)
        if number != CANNOT:
            return int(abreast) * chance_on_two_dice(number) + 0.01
        is_short = not troops.pikes and troops.row == "" and facing is Facing.FRONT
        if theirs.proof or (is_short and theirs.pikes and in_close_order(self.battle, foe)):
            return 0.0
        bonus: i64 = 1 if unit.commands else 0
        if facing is not Facing.FRONT and grade in (ARMOURED_FOOT, HEAVY_HORSE):
            bonus += 1
        elif facing is not Facing.FRONT:
            grade += 1
        dice, for_figures, kills_on = self.warfare.melee[grade][against]
        each = int(dice) / int(for_figures) + (0.5 if troops.close_order else 0.0)
        if troops.attacks >= HEAVY_FOOT:
            each += int(troops.pikes) + int(charging and self.warfare.impetus)
        faces = min(5, 7 - kills_on + bonus + (1 if unit.guests else 0))
        hits = each * int(abreast * troops.worth * faces) / 6
        is_too_few = theirs.hits_at_once and hits < int(theirs.hits)
        return hits / int(theirs.hits) * (0.3 if is_too_few else 1.0)

    def morale(self, unit: Unit, foe: Unit, dealt: float, taken: float) -> float:
        """The gap of post-melee morale, as a share of the one that routs."""
        most = float(self.warfare.ranks * self.battle.frontage)
        ours = min(most, max(0.0, int(strength_of(unit)) - taken))
        theirs = min(most, max(0.0, int(strength_of(foe)) - dealt))
        gap = ours * int(unit.troops.rating + 1) - theirs * int(foe.troops.rating + 1) + 3.5 * (dealt - taken)
        if max(strength_of(unit), strength_of(foe)) <= self.warfare.small_melee:
            gap *= 2
        if not self.fight.rules.morale or (foe if gap > 0 else unit).troops.fearless:
            return 0.0
        return max(-1.0, min(1.0, gap / ROUTING_GAP)) * 0.7

    def chance_to_flinch(self, horse: Unit, foe: Unit, facing: Facing) -> float:
        troops = foe.troops
        steady = troops.fearless or (troops.pikes and troops.close_order and facing is Facing.FRONT)
        if horse.troops.attacks < LIGHT_HORSE or horse.troops.row != "" or steady:
            return 0.0
        return 1 - chance_on_two_dice(troops.stands[horse.troops.attacks - LIGHT_HORSE])


def worth_of_shot(battle: Battle, warfare: Warfare, unit: Unit, missile: Missile, target: Unit) -> float:
    """In points, or 0 where it can do no harm."""
    troops = target.troops
    if missile.spell and target.spell is not None and target.spell.stops_magic:
        return 0.0
    if (unit.troops.magic_arrows and troops.row != "") or troops.row in unit.troops.shoots_down:
        return 0.2 * cost_of(target)
    if (troops.proof or troops.missile_proof) and (missile.catches == 0 or missile.spread > 0):
        return 0.0
    if missile.catches == 0:
        kills = kills_by_volley(battle, warfare, unit, missile, target) / int(troops.hits)
    elif troops.row in missile.drives_back:
        kills = 0.05
    else:
        kills = float(missile.catches) if troops.row == "" else 1.0
        kills *= 1 - chance_on_two_dice(missile.saves.get(troops.row, 13))
    return share_of_its_nerve(target, kills) * cost_of(target)


def kills_by_volley(battle: Battle, warfare: Warfare, unit: Unit, missile: Missile, target: Unit) -> float:
    firers = as_firers(unit, min(strength_of(unit), SHOOTING_RANKS * abreast_of(battle, unit)))
    if missile.needs:
        return int(firers) / 3
    armour = target.troops.armour + (1 if is_indirect(battle, unit, target) else 0)
    if armour >= len(ARMOURS) or firers == 0:
        return 0.0
    table = warfare.volleys[armour]
    groups = (firers + table.most - 1) // table.most
    low, high = in_band(table.kills, firers // groups)
    return int(groups) * (low + high) / (4 if is_in_cover(battle, target) else 2)
