"""A unit's dice in melee: how many, and what kills."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.dice import Dice, parse
from firstblow.dice.limits import MOST_DICE
from firstblow.model.arbiter import Arbiter
from firstblow.model.battle import Battle
from firstblow.model.enums import Facing, Why
from firstblow.model.roll import D6, Roll, bounded
from firstblow.model.troops import ARMOURED_FOOT, CLASSES, HEAVY_FOOT, HEAVY_HORSE, LIGHT_HORSE, Warfare
from firstblow.model.unit import Unit
from firstblow.rules.mass.defences import ground_stormed
from firstblow.rules.mass.ground import in_close_order, is_near_woods

_handfuls: Final[dict[int, Dice]] = {}


@final
class MeleeDice:
    """Simulation fills in the same one again and again, and keeps no labels."""

    def __init__(self, labelled: bool) -> None:
        self.labelled: Final = labelled
        self.dice: i64 = 0
        self.kills_on: i64 = 6
        self.working: list[tuple[str, int]] = []
        self.regraded = ""  # why the classes are not the troops' own

    def begin(self, dice: i64, kills_on: i64) -> None:
        self.dice, self.kills_on = dice, kills_on
        if self.labelled:
            self.working = []

    def note(self, label: str, amount: i64) -> None:
        if self.labelled and amount:
            self.working.append((label, amount))

    def regrade(self, grade: i64, to: i64, cause: str, what: str = "attack") -> i64:
        if self.labelled and to != grade:
            self.regraded += f", the {what} {'raised' if to > grade else 'lowered'} by {cause}"
        return to

    def add_dice(self, label: str, dice: i64) -> None:
        self.dice += dice
        if self.labelled:
            self.note(f"dice for {label}", dice)

    def add_to_each(self, label: str, amount: i64) -> None:
        self.kills_on -= amount
        if self.labelled:
            self.note(f"on each die for {label}", amount)

    def throw(self, arbiter: Arbiter, unit: Unit, foe: Unit, weapon: str = "") -> i64:
        """The kills. Ruling: a 6 always kills, and a 1 never does."""
        kills_on: i64 = bounded(self.kills_on, 2, 6)
        kills: i64 = 0
        while self.dice > 0:
            count = min(self.dice, i64(MOST_DICE))
            self.dice -= count
            roll = self.announce(arbiter.prepare(Why.HANDFUL, unit, handful(count, kills_on)), foe, weapon)
            roll.number = kills_on
            kills += int(arbiter.check(roll)) if count == 1 else max(0, arbiter.roll(roll))
        return kills

    def announce(self, roll: Roll, foe: Unit, weapon: str) -> Roll:
        roll.whom = foe.id
        if self.labelled:
            roll.detail, roll.working = weapon, self.working
        return roll


def handful(count: i64, kills_on: i64) -> Dice:
    """One die is read by its face, and more by their count of hits."""
    key = int(count * 8 + kills_on)
    dice = _handfuls.get(key)
    if dice is None:
        dice = _handfuls[key] = D6 if count == 1 else parse(f"{count}d6cs>={kills_on}")
    return dice


def as_it_comes(battle: Battle, body: Unit, grade: i64) -> i64:
    """Ruling: horse storm works on foot, the light as light foot, the medium as heavy and the heavy as armoured."""
    if grade < LIGHT_HORSE or body.troops.row != "":
        return grade
    ground = ground_stormed(battle, body)
    return grade - LIGHT_HORSE if ground is not None and ground.works else grade


def attack_class(hand: MeleeDice, battle: Battle, unit: Unit, body: Unit, foe: Unit) -> i64:
    """Close order is a class up, and fatigue a class down. So are horse that take the first round standing."""
    grade: i64 = unit.troops.attacks
    grade = hand.regrade(grade, as_it_comes(battle, body, grade), "dismounting")
    if unit is body and in_close_order(battle, unit):
        grade = hand.regrade(grade, max(grade, i64(ARMOURED_FOOT)), "close order")
    standing = body.rounds == 0 and body.went == 0 and not body.charging and foe.went > 0
    if grade >= LIGHT_HORSE and standing and unit.troops.row == "":
        grade = hand.regrade(grade, grade - 1, "standing still")
    return hand.regrade(grade, max(0, grade - 1), "fatigue") if unit.fatigued else grade


def defence_class(hand: MeleeDice, battle: Battle, foe: Unit) -> i64:
    grade: i64 = foe.troops.defends
    grade = hand.regrade(grade, as_it_comes(battle, foe, grade), "dismounting", "defence")
    if in_close_order(battle, foe):
        grade = hand.regrade(grade, max(grade, i64(ARMOURED_FOOT)), "close order", "defence")
    return hand.regrade(grade, max(0, grade - 1), "fatigue", "defence") if foe.fatigued else grade


def count_dice(
    hand: MeleeDice, battle: Battle, warfare: Warfare, unit: Unit, body: Unit, foe: Unit, abreast: i64
) -> None:
    """`body` is the unit, or the troops that it is among. Ruling: fractions round down, to at least one die.

    In the flank or the rear it is a class higher; armoured foot and heavy horse add 1 to each die instead.
    """
    hand.regraded = ""
    grade = attack_class(hand, battle, unit, body, foe)
    turned = body.facing is not Facing.FRONT
    at_the_top = grade in (ARMOURED_FOOT, HEAVY_HORSE)
    if turned and not at_the_top:
        grade = hand.regrade(grade, grade + 1, "the rear" if body.facing is Facing.REAR else "the flank")
    against = defence_class(hand, battle, foe)
    figures = abreast * unit.troops.worth
    if unit.troops.woodland and is_near_woods(battle, unit):
        figures *= 2
    dice, for_figures, kills_on = warfare.melee[grade][against]
    hand.begin(max(1, figures * dice // for_figures), kills_on)
    if hand.labelled:
        hand.note(f"as {CLASSES[grade]} against {CLASSES[against]}{hand.regraded}", figures)
    add_extra_dice(hand, battle, warfare, unit, body, foe, figures)
    hand.add_dice("its size", unit.troops.extra_dice * abreast)
    if unit.troops.sword:
        hand.add_dice("magic swords", unit.troops.sword_dice.get(foe.troops.name, 1) * abreast)
    ground = ground_stormed(battle, body)
    if ground is not None:
        lost = min(hand.dice - 1, (hand.dice * ground.defence + 50) // 100)
        hand.add_dice(f"the {ground.name}" if hand.labelled else "", -lost)
    hand.add_to_each(f"the {body.facing.value}" if hand.labelled else "", 1 if turned and at_the_top else 0)
    hand.add_to_each("the commander", 1 if body.commands else 0)
    hand.add_to_each("a hero", 1 if unit.guests and has_hero(unit) else 0)
    hand.add_to_each("daylight", unit.troops.daylight)


def add_extra_dice(
    hand: MeleeDice, battle: Battle, warfare: Warfare, unit: Unit, body: Unit, foe: Unit, figures: i64
) -> None:
    """Ruling: pikes and impetus are a die for each figure, and close order's shock a die for every two."""
    troops = unit.troops
    if troops.pikes and HEAVY_FOOT <= troops.attacks <= ARMOURED_FOOT:
        hand.add_dice("pole arms", figures)
    if warfare.impetus and body.charging and body.rounds == 0 and troops.attacks >= HEAVY_FOOT:
        hand.add_dice("impetus", 0 if body.climbed else figures)
    if in_close_order(battle, unit):
        hand.add_dice("shock", figures // 2)


def has_hero(unit: Unit) -> bool:
    return any(guest.troops.inspires and guest.present() for guest in unit.guests)
