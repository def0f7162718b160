"""A stat block as a member of a side in a fight file."""

from firstblow.importers.adapting.abilities.reading import take_abilities
from firstblow.importers.adapting.attacks import arm, first_routine
from firstblow.importers.adapting.breath import take_breath
from firstblow.importers.adapting.characters import give_character, give_from_the_sheet, take_off_nimbleness
from firstblow.importers.adapting.dcc_attacks import arm_for_dcc
from firstblow.importers.adapting.dcc_numbers import give_dcc_figures, give_hp_dice
from firstblow.importers.adapting.draft import Member
from firstblow.importers.adapting.experience import give_experience
from firstblow.importers.adapting.fifth import give_fifth_figures
from firstblow.importers.adapting.numbers import (
    MORALE_SCORES,
    give_armour_class,
    give_class_and_dice,
    give_hit_points,
    give_saves,
    give_score,
    give_scores,
)
from firstblow.importers.adapting.shots import give_shot
from firstblow.importers.adapting.specials import trait
from firstblow.importers.adapting.vocabulary import Vocabulary
from firstblow.importers.statblock.block import StatBlock
from firstblow.importers.statblock.reader import without_figures
from firstblow.importers.statblock.words import singular
from firstblow.packs.resolve.saves import DCC_AS_FIFTH


def as_member(block: StatBlock, vocabulary: Vocabulary, remarks: list[str]) -> dict[str, object]:
    """The keys of `CreatureData`, with the `name` of one figure and a `count`. Guesses go to `remarks`."""
    moot = block.moot_in_dcc if vocabulary.attack_bonuses else frozenset()
    clauses = [each for each in block.notes.split("; ") if each not in moot]
    guesses = [each for each in block.remarks if each not in moot]
    member = Member(notes=["; ".join(clauses), *guesses])
    name = without_figures(block.name)  # since players see it
    member.keys["name"] = (name if block.count == "1" else singular(name)) or "Figure"
    member.keys["count"] = int(block.count) if block.count.isdecimal() else block.count
    for clause in clauses:  # loose lines print their specials with no label
        member.keys |= trait(clause)
    give_armour_class(block, vocabulary, member)
    if block.dialect == "5e":
        give_fifth_figures(block, vocabulary, member)
    elif block.dialect == vocabulary.game == "dcc" and "abilities" in block.member_keys:
        give_character(block, vocabulary, member)
    else:
        block = take_abilities(take_breath(block, member), vocabulary, member)
        (_with_attack_bonuses if vocabulary.attack_bonuses else _under_old_school)(block, vocabulary, member)
        give_from_the_sheet(block, vocabulary, member)
        take_off_nimbleness(block, vocabulary, member)
    give_shot(block, vocabulary, member)
    if member.unplayed:
        member.keys["unplayed"] = list(dict.fromkeys(member.unplayed))
    if notes := "; ".join(dict.fromkeys(filter(None, member.notes + member.remarks))):
        member.keys["notes"] = notes
    remarks += guesses + member.remarks
    return member.keys


def _under_old_school(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    give_class_and_dice(block, vocabulary, member)
    if block.hp_dice is not None:
        give_hp_dice(block, member)
    give_hit_points(block, member)
    give_saves(block, vocabulary, member)
    give_scores(block, member)
    if block.alignment is not None:
        member.keys["alignment"] = block.alignment
    if vocabulary.printed_xp:
        give_experience(block, member)
    arm(block, first_routine(block, vocabulary, member), vocabulary, member)


def _with_attack_bonuses(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    """A class brings an attack bonus, so it is kept only where the block gives no other way to one."""
    if block.dialect != "dcc" and block.hd is None and block.thac0 is None and block.level != 0:
        give_class_and_dice(block, vocabulary, member)
    give_dcc_figures(block, member)
    give_hit_points(block, member)
    give_score("morale", block.morale, MORALE_SCORES, member)
    arm_for_dcc(block, vocabulary, member)
    if vocabulary.game == "5e":
        member.keys["saves"] = {DCC_AS_FIFTH[name]: bonus for name, bonus in block.save_bonuses.items()}
        for key in ("actions", "crit", "threat"):
            member.keys.pop(key, None)
