"""A fifth-edition block as a member, under its own rules or converted to another pack's."""

from firstblow.importers.adapting.attacks import shoots_as_its_own
from firstblow.importers.adapting.dcc_attacks import MOST_ACTIONS
from firstblow.importers.adapting.dcc_numbers import give_dcc_figures
from firstblow.importers.adapting.draft import Member
from firstblow.importers.adapting.numbers import thac0_for
from firstblow.importers.adapting.vocabulary import Vocabulary, named_in
from firstblow.importers.statblock.block import AVERAGE_DIE, StatBlock
from firstblow.importers.statblock.movement import DCC_FEET_PER_INCH
from firstblow.importers.statblock.words import NATURAL
from firstblow.packs.resolve.saves import DCC_AS_FIFTH


def give_fifth_figures(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    hd = int(block.hd or max(1, block.hp[0] / AVERAGE_DIE))
    member.keys |= dict(block.member_keys) | {"hp": block.hp[0], "hd": str(hd)}
    member.unplayed += block.specials
    _arm(block, vocabulary, member)
    if vocabulary.attack_bonuses:
        give_dcc_figures(block, member)
    if vocabulary.game == "5e":
        return
    member.remarks.append(
        "fifth edition's hit points and damage are played as printed, and are high for these rules"
    )
    for key in ("abilities", "saves", "xp"):
        member.keys.pop(key, None)
    (_for_dcc if vocabulary.game == "dcc" else _for_the_old_school)(block, member)


def _for_dcc(block: StatBlock, member: Member) -> None:
    keys = block.member_keys
    scores, saves = keys.get("abilities", {}), keys.get("saves", {})
    member.keys["saves"] = {
        own: saves.get(name, scores.get(name, 10) // 2 - 5) for own, name in DCC_AS_FIFTH.items()
    }
    blows = sum(each["count"] for each in keys.get("attacks", []))
    member.keys["actions"] = f"{max(1, min(MOST_ACTIONS, blows))}d20"


def _for_the_old_school(block: StatBlock, member: Member) -> None:
    """Its first attack's bonus becomes a THAC0, which serves them all."""
    for key, way in (("move", "walk"), ("fly", "fly")):
        if block.speeds:
            member.keys[key] = round(block.speeds.get(way, 0) / DCC_FEET_PER_INCH)
    if attacks := block.member_keys.get("attacks"):
        member.keys["thac0"] = thac0_for(attacks[0]["bonus"])
        member.keys["attacks"] = [each | {"bonus": 0} for each in attacks]
    if legend := block.member_keys.get("legendary"):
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
    for attack in block.attacks:
        if not shoots_as_its_own([attack], vocabulary, member) and attack.option:
            member.unplayed.append(f"or its {attack.name}")
