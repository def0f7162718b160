"""What slays all beneath it: stones, a wizard's missiles and a dragon's breath."""

from mypy_extensions import i64

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Deed, Why
from firstblow.model.fight import Fight
from firstblow.model.roll import D6, TWO_D6
from firstblow.model.troops import INCH, Missile, Warfare
from firstblow.model.unit import Unit
from firstblow.rules.mass.bodies import body_of, share_hits
from firstblow.rules.mass.ground import apart, inches
from firstblow.rules.mass.losses import take_losses
from firstblow.rules.mass.movement import fall_back
from firstblow.rules.mass.wizardry import is_countered, is_shielded, spend_spell


def bombard(
    arbiter: Arbiter, fight: Fight, warfare: Warfare, unit: Unit, missile: Missile, target: Unit
) -> None:
    """An engine has one shot, and wizards or monsters one each."""
    spend_shot(unit, missile)
    spend_spell(unit)
    arbiter.note(Deed.BOMBARDS, unit, target, missile.name)
    scatters = warfare.scatter and missile.spread > 0
    caught: i64 = 0
    for _ in range(1 if missile.crew else unit.figures):
        if not (missile.spell and (is_countered(arbiter, fight, unit) or is_shielded(arbiter, unit, target))):
            caught += fall_of_shot(arbiter, fight, unit, missile, target) if scatters else missile.catches
    if caught:
        smite(arbiter, fight, unit, missile, target, caught)


def spend_shot(unit: Unit, missile: Missile) -> None:
    """Each missing crewman adds a turn to the reloading. Three breaths are followed by a turn without."""
    unit.volleys += 1
    unit.reloading = missile.every + max(0, missile.crew - unit.figures)
    if missile.uses:
        unit.shots += 1
        if unit.shots >= missile.uses:
            unit.reloading, unit.shots = unit.reloading + 1, 0


def fall_of_shot(arbiter: Arbiter, fight: Fight, unit: Unit, missile: Missile, target: Unit) -> i64:
    """A die for over and one for under: a tie is on target, and otherwise the higher is the miss in inches.

    Ruling: a miss by no more than the circle's width still catches half as many.
    """
    faces: list[int] = []
    for way in ("over", "under"):
        roll = arbiter.prepare(Why.SCATTER, unit, D6)
        roll.detail = way
        faces.append(arbiter.roll(roll))
        if roll.skipped:
            return 0
    if faces[0] == faces[1]:
        return missile.catches
    miss: i64 = max(faces) * INCH
    over, grazes = faces[0] > faces[1], miss <= missile.spread
    at = target.at + (miss if over == ((target.at - unit.at) * 2 + unit.forward() > 0) else -miss)
    if arbiter.listening:
        lane = fight.battle.lanes[target.lane].name
        where = "" if fight.battle.miniatures else f", at {inches(at)} in the {lane} lane"
        fell = f"{inches(miss)} {'over' if over else 'short'}{where}{', and catches half as many' * grazes}"
        arbiter.note(Deed.STONE_FALLS, unit, target, fell)
    if not grazes and not fight.battle.miniatures:
        stray(arbiter, fight, unit, missile, target.lane, at)
    return missile.catches // 2 if grazes else 0


def stray(arbiter: Arbiter, fight: Fight, unit: Unit, missile: Missile, lane: i64, at: i64) -> None:
    """A stone that misses falls on whichever unit is under its circle, of either army."""
    for ranks in fight.battle.lanes[lane].ranks:
        for other in ranks:
            if other.present() and other.lane == lane and apart(other.at, at) * 2 <= missile.spread:
                smite(arbiter, fight, unit, missile, other, missile.catches)
                return


def smite(arbiter: Arbiter, fight: Fight, unit: Unit, missile: Missile, target: Unit, caught: i64) -> None:
    """Ruling: a stone counts as an ordinary missile, and monsters are caught one at a time."""
    troops = target.troops
    if troops.row in missile.drives_back:
        arbiter.note(Deed.DRIVEN_BACK, target)
        fall_back(arbiter, fight.battle, target, troops.move)
    elif missile.spread and (troops.proof or troops.missile_proof):
        arbiter.note(Deed.CANNOT_HARM, unit, target, "proof")
    elif not saves(arbiter, missile, target):
        target.slain += caught if troops.row == "" else 1
        body = body_of(target)
        share_hits(body)
        for each in body:
            take_losses(arbiter, fight.battle, each)


def saves(arbiter: Arbiter, missile: Missile, target: Unit) -> bool:
    if target.troops.row not in missile.saves:
        return False
    roll = arbiter.prepare(Why.SAVE, target, TWO_D6)
    roll.detail, roll.number = missile.name, missile.saves[target.troops.row]
    return arbiter.check(roll)
