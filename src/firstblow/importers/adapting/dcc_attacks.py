"""Choosing a stat block's attacks for DCC, where each action die makes the next attack on the list."""

from bisect import bisect_left
from dataclasses import replace
from itertools import groupby

from firstblow.dice import parse_damage
from firstblow.importers.adapting.attacks import MOST_BONUS, arm, pass_over, shoots_as_its_own, take_missile
from firstblow.importers.adapting.draft import Member
from firstblow.importers.adapting.shots import missile_in
from firstblow.importers.adapting.vocabulary import Vocabulary, named_in
from firstblow.importers.statblock.block import THAC0_AT_NO_BONUS, Attack, StatBlock
from firstblow.importers.statblock.text import pattern
from firstblow.importers.statblock.words import ARMS

# The most hit dice that attack at +0, +1, +2 and so on, on the old-school monsters' matrix.
MATRIX = (1, 2, 3, 4, 5, 6, 7, 9, 11, 13, 15, 17, 19, 21)
HITS_IN_TWENTY = 8  # with no bonus, against AC 13
WEAPON_DAMAGE = "1d6"
MOST_ACTIONS = 99
DEED_DIE = pattern(r"(?:1?(d[1-9]\d?) )?deed die(?: with its .*|:? \(?1?(d[1-9]\d?)\)?)")


def arm_for_dcc(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    """Give the member its best melee routine, its missile weapon, and any bonus and action dice it lacks."""
    routine = _best_routine(block, vocabulary, member)
    arm(_take_deed_die(block, vocabulary, member), routine, vocabulary, member)
    blows = min(sum(attack.count for attack in routine), MOST_ACTIONS)
    if block.actions is None and (blows > 1 or block.dialect != "dcc"):
        member.keys["actions"] = f"{blows}d20" if blows > 1 else "d20"
        if blows > 1:
            member.remarks.append(f"it is given a d20 action die for each of its {blows} attacks")
    if block.dialect != "dcc" or block.thac0 is not None:
        _attack_bonus(block, routine, member)
    elif not routine and block.attacks and block.attacks[0].bonus:  # it only shoots
        member.keys["attack"] = block.attacks[0].bonus


def _take_deed_die(block: StatBlock, vocabulary: Vocabulary, member: Member) -> StatBlock:
    """The block less the specials that tell of it. One of no printed size is a warrior's of its hit dice."""
    found = [deed for each in block.specials if (deed := DEED_DIE.fullmatch(each))]
    if not found or not vocabulary.deed_dice:
        return block
    die = next(filter(None, (each[1] or each[2] for each in found)), None)
    if die is None:
        level = max(1, min(int(block.level or block.hd or 1), len(vocabulary.deed_dice)))
        die = vocabulary.deed_dice[level - 1]
        member.remarks.append(f"its deed die is taken to be a {die}, as at level {level}")
    member.keys["deed_die"] = die.lower()
    return replace(block, specials=tuple(each for each in block.specials if not DEED_DIE.fullmatch(each)))


def _best_routine(block: StatBlock, vocabulary: Vocabulary, member: Member) -> list[Attack]:
    options = [list(routine) for _, routine in groupby(block.attacks, key=lambda attack: attack.option)]
    melee = [each for each in options if not all(_from_afar(attack, vocabulary) for attack in each)]
    best = max(melee, key=lambda routine: _worth(routine, block), default=None)
    unknown = []
    for routine in options:
        left = routine
        if routine is not best or block.dialect != "dcc":
            left = [each for each in routine if not _shoots(each, block, routine is best, vocabulary, member)]
        if routine is best:
            routine[:] = left
        elif left:
            unknown.append(left)
    if best is None and unknown and "missile" not in member.keys:
        best = max(unknown, key=lambda routine: _worth(routine, block))
    for routine in sorted(unknown, key=lambda routine: -_worth(routine, block)):
        if not shoots_as_its_own(routine, vocabulary, member) and routine is not best:
            pass_over(routine, "best", member)
    return best or []


def _from_afar(attack: Attack, vocabulary: Vocabulary) -> bool:
    return attack.ranged or bool(
        missile_in(attack, vocabulary) and not named_in(attack.name, vocabulary.weapons)
    )


def _shoots(attack: Attack, block: StatBlock, chosen: bool, vocabulary: Vocabulary, member: Member) -> bool:
    """A spare spear or dagger is for throwing, unless the line is one that would have said so."""
    missile = missile_in(attack, vocabulary)
    if missile is None or ((chosen or block.dialect == "dcc") and not _from_afar(attack, vocabulary)):
        return False
    take_missile(attack, missile, member)
    return True


def _worth(routine: list[Attack], block: StatBlock) -> float:
    """Its damage for each action die, or for the round where there will be a die for each attack."""
    total = sum(attack.count * _harm(attack) for attack in routine)
    return total / sum(attack.count for attack in routine) if block.actions else total


def _harm(attack: Attack) -> float:
    damage = attack.damage or (WEAPON_DAMAGE if ARMS.search(attack.name) else "0")
    return parse_damage(damage).mean() * max(1, min(HITS_IN_TWENTY + (attack.bonus or 0), 19))


def _attack_bonus(block: StatBlock, routine: list[Attack], member: Member) -> None:
    if block.dialect == "dcc" and any(attack.bonus is not None for attack in routine):
        return
    if block.thac0 is not None:
        bonus, source = min(THAC0_AT_NO_BONUS - block.thac0, MOST_BONUS), f"THAC0 {block.thac0}"
    elif "hd" in member.keys:
        dice = (block.hd or block.level or 0) + (0.5 if block.hd_bonus > 0 else 0)
        bonus, source = bisect_left(MATRIX, dice), "hit dice"
    else:
        return
    member.keys["attack"] = bonus
    member.remarks.append(f"its attack bonus, {bonus:+}, is worked out from its {source}")
