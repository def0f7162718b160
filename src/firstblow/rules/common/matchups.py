"""How two figures stand to each other: the kind of combat, the blows that one has, and the distance."""

from firstblow.model.enums import Attacks
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.ruleset import MAGIC


def on_fantasy_table(one: Figure, other: Figure) -> bool:
    return one.rules.fantasy_table and one.prowess.row != "" and other.prowess.row != ""


def fantastic_pair(one: Figure, other: Figure) -> bool:
    """Ruling: where the Fantasy Combat Table is used, a figure with no row on it counts as normal."""
    if one.rules.fantasy_table:
        return on_fantasy_table(one, other)
    return one.prowess.fantastic and other.prowess.fantastic


def swings_made(striker: Figure) -> int:
    """DCC: the attacks that came with the action dice that it has spent."""
    training = striker.prowess.training
    swings = [] if training is None else training.swings
    return len([swing for swing in swings if swing.action < striker.dice_spent])


def blows_against(striker: Figure, foe: Figure) -> int:
    """A figure that faces several foes has the least of its counts against them."""
    blows = usual_blows(striker, foe)
    if striker.mows and foe.prowess.weak and not striker.dice_spent:
        blows = max(blows, striker.prowess.mowing)
    if striker.creature.hp_a_head:
        blows = min(blows, heads_left(striker))
    routine = striker.routine
    if routine is not None:
        blows = min(blows, len(routine))
    if striker.one_attack:
        return min(blows * int(striker.attacks_times), 1)
    return blows if striker.attacks_times == 1 else blows * int(striker.attacks_times)


def foes_open_to(figure: Figure, foes: list[Figure], blows: int) -> list[Figure]:
    """Those against whom it has so many blows. Like figures are listed together, so most need no look.

    The list may be the one that was given.
    """
    allowed = None
    for foe in foes:
        if foe.prowess is not allowed:
            if blows_against(figure, foe) < blows:
                return [each for each in foes if blows_against(figure, each) >= blows]
            allowed = foe.prowess
    return foes


def heads_left(figure: Figure) -> int:
    """It loses one for each so many hit points that it has lost."""
    return max(1, figure.prowess.hit_dice - int(figure.max_hp - figure.hp) // int(figure.creature.hp_a_head))


def usual_blows(striker: Figure, foe: Figure) -> int:
    if striker.dice_spent:
        return max(0, striker.prowess.attacks - swings_made(striker))
    if striker.rules.attacks is not Attacks.MAN_TO_MAN:
        return striker.prowess.sweep if foe.prowess.weak else striker.prowess.attacks
    if fantastic_pair(striker, foe):
        return 1
    return striker.prowess.blows + (1 if striker.rules.magic_blow and striker.weapon.rarity == MAGIC else 0)


def feet_to_zone(fight: Fight, figure: Figure, zone: int) -> int:
    """Less what it has covered, and what the foremost of the foes who are coming to meet it has."""
    oncoming = [
        foe.advance for foe in fight.side_of(figure).foes if foe.zone == zone and foe.bound == figure.zone
    ]
    covered = figure.advance if figure.bound == zone else 0
    return max(0, fight.distances[figure.zone][zone] - covered - max([0, *oncoming]))


def distance(fight: Fight, one: Figure, other: Figure) -> int:
    """In feet, less what either has already covered towards the other."""
    feet = fight.distances[one.zone][other.zone]
    if one.bound == other.zone:
        feet -= one.advance
    if other.bound == one.zone:
        feet -= other.advance
    return max(0, feet)
