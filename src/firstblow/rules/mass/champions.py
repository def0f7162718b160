"""Heroes, wizards and monsters against their own kind, on the Fantasy Combat Table."""

from mypy_extensions import i64

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Why
from firstblow.model.fight import Fight
from firstblow.model.roll import TWO_D6
from firstblow.model.ruleset import CANNOT
from firstblow.model.unit import Unit


def champion_of(unit: Unit) -> Unit | None:
    """The unit if it is fantastic, or else the first such among it, whom another can single out."""
    if unit.troops.row != "":
        return unit
    for guest in unit.guests:
        if guest.troops.row != "" and guest.present():
            return guest
    return None


def number_against(fight: Fight, unit: Unit, foe: Unit) -> int:
    """What slays on 2d6, or CANNOT. A true troll falls only to a few, and elves need magic swords."""
    row, slain_by = unit.troops.row, foe.troops.slain_by
    if slain_by:
        return slain_by.get(row, slain_by.get("magic", CANNOT) if unit.troops.sword else CANNOT)
    if row == "":
        return unit.troops.sword_slays.get(foe.troops.row, CANNOT) if unit.troops.sword else CANNOT
    return fight.rules.fantasy[row][foe.troops.row] + 1


def single_out(arbiter: Arbiter, fight: Fight, unit: Unit, foe: Unit, magic: i64, abreast: i64) -> None:
    """Over the number slays, and equal drives back. Ruling: each figure of its front rank rolls."""
    number = number_against(fight, unit, foe)
    for _ in range(abreast):
        if foe.slain >= foe.figures + foe.beside:
            return
        roll = arbiter.prepare(Why.CHAMPIONS, unit, TWO_D6)
        roll.whom = foe.id
        roll.modify("its lesser art", unit.troops.row_bonus)
        roll.modify("the foe's lesser art", -foe.troops.row_bonus)
        roll.modify("magic", magic if unit.troops.row != "" else 0)
        roll.modify("magic armour", -1 if foe.troops.magic_armour else 0)
        roll.number = number
        if unit.troops.row != "" and not foe.troops.slain_by:
            roll.must_beat(number - 1)
        if arbiter.check(roll):
            foe.slain += 1
        elif roll.showed_watched():
            foe.driven = True
