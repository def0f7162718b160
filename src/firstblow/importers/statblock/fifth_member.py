"""A fifth-edition block as a member, under its own rules or converted to another pack's."""

from typing import Any

from firstblow.importers.statblock.arming import Member
from firstblow.importers.statblock.block import StatBlock
from firstblow.importers.statblock.dcc_figures import give_dcc_figures
from firstblow.importers.statblock.movement import DCC_FEET_PER_INCH
from firstblow.importers.statblock.numbers import THAC0_AT_NO_BONUS
from firstblow.importers.statblock.vocabulary import Vocabulary, named_in
from firstblow.importers.statblock.words import NATURAL

AS_DCC = {"fort": "constitution", "ref": "dexterity", "will": "wisdom"}
AVERAGE_DIE = 4.5


def give_fifth_figures(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    """Everything but a descending armour class."""
    member.keys |= dict(block.keys) | {
        "hp": block.hp[0],
        "hd": str(int(block.hd or max(1, block.hp[0] / AVERAGE_DIE))),
    }
    member.unplayed += block.specials
    _arm(block, vocabulary, member)
    if vocabulary.dcc:
        give_dcc_figures(block, member)
    if vocabulary.fifth:
        return
    member.remarks.append(
        "fifth edition's hit points and damage are played as printed, and are high for these rules"
    )
    scores, saves = block.keys.get("abilities", {}), block.keys.get("saves", {})
    attacks: list[dict[str, Any]] = block.keys.get("attacks", [])
    for key in ("abilities", "saves", "xp"):
        member.keys.pop(key, None)
    if vocabulary.dcc:
        member.keys["saves"] = {
            own: saves.get(name, scores.get(name, 10) // 2 - 5) for own, name in AS_DCC.items()
        }
        member.keys["actions"] = f"{max(1, min(99, sum(each['count'] for each in attacks)))}d20"
        return
    member.keys |= {
        key: round(block.speeds.get(way, 0) / DCC_FEET_PER_INCH)
        for key, way in (("move", "walk"), ("fly", "fly"))
    }
    if attacks:
        member.keys["thac0"] = max(-20, min(40, THAC0_AT_NO_BONUS - attacks[0]["bonus"]))
        member.keys["attacks"] = [each | {"bonus": 0} for each in attacks]
    if legend := block.keys.get("legendary"):
        options = [
            each | ({"attack": each["attack"] | {"bonus": 0}} if "attack" in each else {})
            for each in legend.get("options", [])
        ]
        member.keys["legendary"] = legend | {"options": options}


def _arm(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    usual = [each.name for each in block.attacks if each.option == 0]
    weapon = next(
        filter(None, (named_in(name, vocabulary.weapons) for name in usual if not NATURAL.search(name))), None
    )
    member.keys |= {"weapon": weapon} if weapon else {"natural": True}
    member.unplayed += [f"or its {each.name}" for each in block.attacks if each.option]
