"""Foundry's actors, of Old-School Essentials, Swords & Wizardry and DCC."""

import re

from firstblow.importers.adapting.experience import EARNED
from firstblow.importers.records.values import Record, text_at
from firstblow.importers.statblock import Attack, Found, purple_sorcerer
from firstblow.importers.statblock.block import BOTH_SCALES
from firstblow.importers.statblock.dcc_fields import ALIGNMENTS
from firstblow.importers.statblock.parted_fields import Card, read_card
from firstblow.packs.resolve.defences import UNARMOURED
from firstblow.packs.schema.creature import DCC_ABILITIES

DCC_UNARMOURED = BOTH_SCALES - UNARMOURED
SAVES = {"fort": "frt", "ref": "ref", "will": "wil"}
SCORES = dict(zip(("str", "agl", "sta", "per", "int", "lck"), DCC_ABILITIES, strict=True))


def _items(record: Record, *kinds: str) -> list[tuple[str, Record]]:
    items = [each for each in record.get("items") or [] if each.get("type") in kinds]
    return [(text_at(each, "name"), each.get("system") or each.get("data") or {}) for each in items]


def old_school_actor(record: Record, system: Record) -> Card:
    """Old-School Essentials or Swords & Wizardry. Weapons of one `pattern` strike together."""
    routines: dict[str, list[str]] = {}
    for name, weapon in _items(record, "weapon"):
        damage, count = text_at(weapon, "damage", "damageFormula"), text_at(weapon, "counter.max")
        times = f"{count} x " if count not in ("", "0", "1") else ""
        routine = routines.setdefault(
            text_at(weapon, "pattern") if record.get("type") != "character" else name, []
        )
        routine.append(
            f"{times}{name.lower()}" + (f" ({'nil' if damage == '0' else damage})" if damage else "")
        )
    saves = [text_at(system, f"saves.{kind}") for kind in ("death", "wand", "paralysis", "breath", "spell")]
    fields = {
        "AC": text_at(system, "ac"),
        "AAC": text_at(system, "aac"),
        "HD": _hit_dice(text_at(system, "hp.hd")) or text_at(system, "hd")
        if record.get("type") != "character"
        else "",
        "hp": text_at(system, "hp.max", "hp.value").lstrip("0"),
        "Attacks": " or ".join(", ".join(each) for each in routines.values()),
        "THAC0": text_at(system, "thac0", "tHAC0"),
        "Saves": "/".join(saves) if all(saves) else text_at(system, "save"),
        "Move": f"{feet}'" if (feet := text_at(system, "movement.base")) else text_at(system, "moveRate"),
        "Morale": text_at(system, "details.morale", "morale").lstrip("0"),
        "Alignment": text_at(system, "details.alignment"),
        "XP": text_at(system, "details.xp").lstrip("0") if record.get("type") != "character" else "",
        "Class": text_at(system, "details.class"),
        "Level": text_at(system, "details.level"),
    } | {short: text_at(system, f"scores.{short}") for short in ("str", "int", "wis", "dex", "con", "cha")}
    if record.get("type") == "character":
        fields |= _worn_armour(record, system) | {EARNED: text_at(system, "details.xp", "xp")}
    traits = [(name, text_at(each, "description")) for name, each in _items(record, "ability", "feature")]
    prose = text_at(system, "details.biography", "description").partition("Armour Class")[0]
    return Card(text_at(record, "name"), list(fields.items()), traits, prose)


def _equipped(record: Record) -> list[tuple[str, Record]]:
    return [(name, each) for name, each in _items(record, "armor") if each.get("equipped")]


def _worn_armour(record: Record, system: Record) -> dict[str, str]:
    """Foundry works a character's AC out as it loads, and stores a default. Only older versions stored the total."""
    worn = [(name, each) for name, each in _equipped(record) if text_at(each, "ac")]
    if not worn and text_at(system, "ac") not in ("", "0", str(UNARMOURED)):
        return {}
    shields = [_bonus(text_at(each, "ac")) for _, each in worn if each.get("type") == "shield"]
    suits = [(_bonus(text_at(each, "ac")), name) for name, each in worn if each.get("type") != "shield"]
    ac, suit = min(suits, default=(UNARMOURED, "none"))
    nimble = purple_sorcerer.modifier(_bonus(text_at(system, "scores.dex")) or 10)
    ac -= max(shields, default=0) + nimble + _bonus(text_at(system, "ac.mod"))
    return {"AC": str(ac), "AAC": str(BOTH_SCALES - ac), "Armour": suit, "Shield": "yes" if shields else "no"}


def _hit_dice(dice: str) -> str:
    """Foundry keeps the roll: a d4 is half a die, and a bare 1 is a single hit point."""
    dice = dice.replace(" ", "").lower()
    return {"1d4": "1/2", "1d8/2": "1/2", "1": "1 hp", "1d1": "1 hp"}.get(dice, dice)


def _bonus(text: str) -> int:
    """Less any deed die."""
    return sum(map(int, re.findall(r"(?<![d\d])[-+]?\d+(?![d\d])", text)))


def dcc_actor(record: Record, system: Record) -> list[Found]:
    if record.get("type") == "Player":
        return [purple_sorcerer.read_sheet(_dcc_character(record, system))]
    return read_card(_dcc_monster(record, system))


def _dcc_weapons(record: Record) -> list[Attack]:
    return [
        Attack(
            name,
            1,
            _bonus(text_at(each, "toHit")),
            text_at(each, "damage") or None,
            ranged=each.get("melee") is False,
        )
        for name, each in _items(record, "weapon")
    ]


def _dcc_saves(system: Record) -> dict[str, str]:
    return {own: text_at(system, f"saves.{key}") or "0" for own, key in SAVES.items()}


def _dcc_character(record: Record, system: Record) -> purple_sorcerer.Sheet:
    figures = {name: text_at(system, f"abilities.{key}") for key, name in SCORES.items()} | _dcc_saves(system)
    figures |= {
        key: text_at(system, f"attributes.{key}.max", f"attributes.{key}") for key in ("ac", "hp", "speed")
    }
    figures[EARNED.lower()] = text_at(system, "details.xp")
    worn = sorted(_equipped(record), key=lambda each: "shield" in each[0].lower())
    is_stale = worn or figures["ac"] in ("", str(DCC_UNARMOURED))
    if is_stale and text_at(system, "config.computeAC") != "False":
        gains = [text_at(system, "attributes.ac.otherMod"), *[text_at(each, "acBonus") for _, each in worn]]
        nimble = purple_sorcerer.modifier(_bonus(figures["agility"]) or 10)
        figures["ac"] = str(DCC_UNARMOURED + nimble + sum(map(_bonus, gains)))
    names = [name for name, _ in worn]
    if names and "shield" in names[0].lower():
        names.insert(0, "none")
    level = int(text_at(system, "details.level") or 0)
    kind = text_at(system, "class.className", "details.sheetClass").lower() if level else None
    alignment = ALIGNMENTS.get(text_at(system, "details.alignment")[:1].lower())
    return purple_sorcerer.Sheet(
        text_at(record, "name"), kind, level, figures, _dcc_weapons(record), alignment, worn=" + ".join(names)
    )


def _dcc_monster(record: Record, system: Record) -> Card:
    attacks = [
        f"{each.name} {each.bonus:+d} {'ranged' if each.ranged else 'melee'} ({each.damage or 'special'})"
        for each in _dcc_weapons(record)
    ]
    speed = text_at(system, "attributes.speed")
    fields = {
        "Init": text_at(system, "attributes.init"),
        "Atk": " or ".join(attacks),
        "AC": text_at(system, "attributes.ac"),
        "HD": text_at(system, "attributes.hitDice"),
        "hp": text_at(system, "attributes.hp.max", "attributes.hp").lstrip("0"),
        "MV": f"{speed}'" if speed.isdecimal() else speed,
        "Act": text_at(system, "config.actionDice", "attributes.actionDice"),
        "SP": text_at(system, "attributes.special"),
        "SV": ", ".join(f"{name} {int(bonus):+d}" for name, bonus in _dcc_saves(system).items()),
        "AL": text_at(system, "details.alignment"),
    }
    return Card(text_at(record, "name"), list(fields.items()), prose=text_at(system, "details.notes"))
