"""A character's sheet as a member."""

from firstblow.importers.adapting.attacks import with_plus
from firstblow.importers.adapting.dcc_numbers import give_dcc_figures
from firstblow.importers.adapting.draft import Member
from firstblow.importers.adapting.numbers import class_key, give_hit_points
from firstblow.importers.adapting.vocabulary import Vocabulary, named_in
from firstblow.importers.statblock.block import StatBlock
from firstblow.packs.pack import band


def give_character(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    """Its class and abilities give its bonuses again, so only the names of its weapons are taken."""
    give_dcc_figures(block, member)
    give_hit_points(block, member)
    member.keys |= {
        "ac": block.member_keys["ac"],
        "level": block.level,
        "spells": block.member_keys["spells"],
    }
    if key := class_key(block.character_class or "level 0", vocabulary):
        member.keys["class"] = key
        del member.keys["hd"]
    else:
        member.remarks.append(f"the pack has no {block.character_class}, so it fights as a monster")
        del member.keys["level"]
    _hand_out_weapons(block, vocabulary, member)
    member.unplayed += block.specials
    give_from_the_sheet(block, vocabulary, member)
    if member.keys.pop("shield", False):
        member.notes.append("its shield is counted in its armour class")


def _hand_out_weapons(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    for attack in block.attacks:
        name = attack.name.rpartition("(as ")[2]
        missile, weapon = (named_in(name, each) for each in (vocabulary.missiles, vocabulary.weapons))
        if weapon is not None and not attack.ranged:
            member.keys.setdefault("spare" if "weapon" in member.keys else "weapon", with_plus(weapon, name))
        elif missile is not None:
            member.keys.setdefault("missile", missile)
        else:
            member.unplayed.append(f"its {attack.name}")
    if "weapon" not in member.keys:
        member.keys["weapon"] = member.keys.pop("missile", "none")


def take_off_nimbleness(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    """A printed AC counts Dexterity, which the pack adds again; a fifth-edition pack does not."""
    ac, scores = member.keys.get("ac"), block.member_keys.get("abilities", {})
    if isinstance(ac, int) and "abilities" in member.keys and vocabulary.game != "5e":
        gain = sum(
            band(bands, scores[name]) for name, bands in vocabulary.nimbleness.items() if name in scores
        )
        member.keys["ac"] = ac - gain if vocabulary.ascending else ac + gain


def give_from_the_sheet(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    """A character's abilities and armour. A printed AC and printed attacks count them already."""
    if "class" in member.keys and "abilities" in block.member_keys:
        member.keys["abilities"] = block.member_keys["abilities"]
    if (worn := block.member_keys.get("armour")) and (suit := named_in(worn, vocabulary.armour)):
        member.keys["armour"] = with_plus(suit, worn)
    elif worn:
        member.remarks.append(f'the pack has no armour like "{worn}"')
    if block.member_keys.get("shield"):
        member.keys["shield"] = True
