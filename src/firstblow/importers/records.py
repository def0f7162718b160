"""Creatures in JSON: the fifth-edition APIs', Foundry's actors and Purple Sorcerer's characters."""

import json
import re
from collections.abc import Iterator
from typing import Any

from firstblow.errors import Refusal
from firstblow.importers.statblock import Attack, Found, sorcerer
from firstblow.importers.statblock.cards import Card, read_card
from firstblow.importers.statblock.fifth import ABILITIES, Entry, Monster, read_monster
from firstblow.importers.statblock.markup import flat, plain_text

Record = dict[str, Any]
LISTS = ("characters", "results", "monsters", "actors", "creatures", "entries")
SECTIONS = {
    "special_abilities": "traits", "actions": "actions", "bonus_actions": "bonus actions", "reactions": "reactions",
    "legendary_actions": "legendary actions",
}  # fmt: skip
FOUNDRY_SCORES = dict(zip(("str", "agl", "sta", "per", "int", "lck"), sorcerer.ABILITIES, strict=True))


def is_json(text: str) -> bool:
    return re.match(r'\s*(?:\[\s*)*\{\s*"', text) is not None


def read_records(text: str) -> list[Found]:
    found: list[Found] = []
    for number, record in enumerate(_records(text), 1):
        try:
            found += [record] if isinstance(record, Refusal) else _read(record)
        except Refusal as refusal:
            found.append(refusal.at(f"record {number}"))
        except (
            AttributeError,
            LookupError,
            TypeError,
            ValueError,
        ):  # a value is of another shape than its format's
            found.append(
                Refusal(f'record {number}, "{_at(record, "name")}", is not laid out as its kind usually is')
            )
    return found


def _records(text: str) -> Iterator[Any]:
    """One document, or one on each line."""
    try:
        documents = [json.loads(text)]
    except RecursionError:
        raise Refusal("this JSON is too deeply nested") from None
    except ValueError as error:
        if "Extra data" not in str(error):
            raise Refusal(f"this is not valid JSON: {error}") from None
        documents = [_line(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    for document in documents:
        if isinstance(document, dict):
            document = next((document[key] for key in LISTS if isinstance(document.get(key), list)), document)
        yield from document if isinstance(document, list) else [document]


def _line(number: int, line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return Refusal(f"line {number} is not valid JSON")


def _at(record: Any, *paths: str) -> str:
    """The first of these dotted paths that holds a value, or the `value` under one, as text."""
    for path in paths:
        value = record
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        value = value.get("value") if isinstance(value, dict) else value
        if value not in (None, "") and not isinstance(value, list | dict):
            return flat(plain_text(str(value)))
    return ""


def _read(record: Record) -> list[Found]:
    system = record.get("system") or record.get("data")
    if "armor_class" in record:
        return [read_monster(_monster(record))]
    if "strengthScore" in record:
        return [sorcerer.read_sheet(_peasant(record))]
    if isinstance(system, dict) and "frt" in system.get("saves", {}):
        return _dcc_actor(record, system)
    if isinstance(system, dict) and ("ac" in system or "aac" in system):
        return read_card(_old_school_actor(record, system))
    card = Card(_at(record, "name", "Name"), [(key, _at(record, key)) for key in record if "." not in key])
    if not any(re.fullmatch(r"(?i)a?ac|armou?r.?class", key) for key in record):
        raise Refusal("this is no kind of creature that can be read: it has no armour class")
    return read_card(card)


def _monster(record: Record) -> Monster:
    """Its actions are read from their prose, since the APIs' own figures for them have errors."""
    armour = record["armor_class"]
    ac = int(armour[0]["value"] if isinstance(armour, list) else armour)
    dice = _at(record, "hit_points_roll", "hit_dice").replace(" ", "")
    monster = Monster(
        _at(record, "name"),
        f"{_at(record, 'size')} {_at(record, 'type')}",
        ac,
        int(record["hit_points"]),
        dice,
    )
    speeds = record.get("speed") or {}
    monster.speed = (
        speeds
        if isinstance(speeds, str)
        else ", ".join(f"{way} {str(feet).removesuffix(' ft.')} ft" for way, feet in speeds.items())
    )
    monster.scores = {name: int(record[name]) for name in ABILITIES if record.get(name)}
    saves = [(_at(each, "proficiency.name"), each["value"]) for each in record.get("proficiencies") or []]
    saves = [(name[-3:], bonus) for name, bonus in saves if name.startswith("Saving")]
    saves += [(name, record[f"{name}_save"]) for name in ABILITIES if record.get(f"{name}_save") is not None]
    monster.saves = ", ".join(f"{name} {int(bonus):+d}" for name, bonus in saves)
    for key, own in (("vulnerable", "vulnerabilities"), ("resists", "resistances"), ("immune", "immunities")):
        listed = record.get(f"damage_{own}") or ""
        monster.weathers[key] = listed if isinstance(listed, str) else "; ".join(listed)
    if isinstance(armour, list) and len(armour) > 1:
        monster.remarks = [f"it has AC {' or '.join(_at(each, 'value') for each in armour)}; {ac} is used"]
    monster.xp, monster.notes = int(record.get("xp") or 0), [_at(record, "desc")]
    monster.entries = [
        Entry(section, _at(each, "name") + _usage(each.get("usage") or {}), _at(each, "desc"))
        for key, section in SECTIONS.items()
        for each in record.get(key) or []
    ]
    return monster


def _usage(usage: Record) -> str:
    if "min_value" in usage:
        return f" (Recharge {usage['min_value']})"
    return f" ({usage['times']}/Day)" if "times" in usage else ""


def _peasant(record: Record) -> sorcerer.Sheet:
    names = {
        "ac": "armorClass", "hp": "hitPoints", "speed": "speed", "ref": "saveReflex", "fort": "saveFort",
        "will": "saveWill", "equipment": "equipment", "trade good": "tradeGood", "starting funds": "startingFunds",
        "lucky sign": "luckySign", "languages": "languages",
    } | {name: f"{name}Score" for name in sorcerer.ABILITIES}  # fmt: skip
    weapon = f"{_at(record, 'weapon')} {_at(record, 'attackMod') or 0} ({_at(record, 'attackDamage')})"
    attack = sorcerer.weapon_in(weapon)
    figures = {label: _at(record, key) for label, key in names.items()}
    return sorcerer.Sheet(
        _at(record, "name", "occTitle") or "Peasant", None, 0, figures, [attack] if attack else []
    )


def _items(record: Record, *kinds: str) -> list[tuple[str, Record]]:
    items = [each for each in record.get("items") or [] if each.get("type") in kinds]
    return [(_at(each, "name"), each.get("system") or each.get("data") or {}) for each in items]


def _old_school_actor(record: Record, system: Record) -> Card:
    """Old-School Essentials or Swords & Wizardry. Weapons of one `pattern` strike together."""
    routines: dict[str, list[str]] = {}
    for name, weapon in _items(record, "weapon"):
        damage, count = _at(weapon, "damage", "damageFormula"), _at(weapon, "counter.max")
        times = f"{count} x " if count not in ("", "0", "1") else ""
        routine = routines.setdefault(
            _at(weapon, "pattern") if record.get("type") != "character" else name, []
        )
        routine.append(
            f"{times}{name.lower()}" + (f" ({'nil' if damage == '0' else damage})" if damage else "")
        )
    saves = [_at(system, f"saves.{kind}") for kind in ("death", "wand", "paralysis", "breath", "spell")]
    fields = {
        "AC": _at(system, "ac"),
        "AAC": _at(system, "aac"),
        "HD": _hit_dice(_at(system, "hp.hd")) or _at(system, "hd")
        if record.get("type") != "character"
        else "",
        "hp": _at(system, "hp.max", "hp.value").lstrip("0"),
        "Attacks": " or ".join(", ".join(each) for each in routines.values()),
        "THAC0": _at(system, "thac0", "tHAC0"),
        "Saves": "/".join(saves) if all(saves) else _at(system, "save"),
        "Move": f"{feet}'" if (feet := _at(system, "movement.base")) else _at(system, "moveRate"),
        "Morale": _at(system, "details.morale", "morale").lstrip("0"),
        "Alignment": _at(system, "details.alignment"),
        "Class": _at(system, "details.class"),
        "Level": _at(system, "details.level"),
    } | {short: _at(system, f"scores.{short}") for short in ("str", "int", "wis", "dex", "con", "cha")}
    traits = [(name, _at(each, "description")) for name, each in _items(record, "ability", "feature")]
    prose = _at(system, "details.biography", "description").partition("Armour Class")[0]
    return Card(_at(record, "name"), list(fields.items()), traits, prose)


def _hit_dice(dice: str) -> str:
    """Foundry keeps the roll: a d4 is half a die, and a bare 1 is a single hit point."""
    dice = dice.replace(" ", "").lower()
    return {"1d4": "1/2", "1d8/2": "1/2", "1": "1 hp", "1d1": "1 hp"}.get(dice, dice)


def _bonus(text: str) -> int:
    """Less any deed die."""
    return sum(map(int, re.findall(r"(?<![d\d])[-+]?\d+(?![d\d])", text)))


def _dcc_actor(record: Record, system: Record) -> list[Found]:
    saves = {
        own: _at(system, f"saves.{key}") or "0"
        for own, key in (("fort", "frt"), ("ref", "ref"), ("will", "wil"))
    }
    ac, hp = _at(system, "attributes.ac"), _at(system, "attributes.hp.max", "attributes.hp")
    weapons = [
        Attack(
            name,
            1,
            _bonus(_at(each, "toHit")),
            _at(each, "damage") or None,
            ranged=each.get("melee") is False,
        )
        for name, each in _items(record, "weapon")
    ]
    speed, alignment = _at(system, "attributes.speed"), _at(system, "details.alignment")
    if record.get("type") == "Player":
        figures = {name: _at(system, f"abilities.{key}") for key, name in FOUNDRY_SCORES.items()}
        figures |= saves | {"ac": ac, "hp": hp, "speed": speed}
        level = int(_at(system, "details.level") or 0)
        kind = _at(system, "class.className", "details.sheetClass").lower() if level else None
        side = {"l": "lawful", "n": "neutral", "c": "chaotic"}.get(alignment[:1].lower())
        return [sorcerer.read_sheet(sorcerer.Sheet(_at(record, "name"), kind, level, figures, weapons, side))]
    attacks = [
        f"{each.name} {each.bonus:+d} {'ranged' if each.ranged else 'melee'} ({each.damage or 'special'})"
        for each in weapons
    ]
    fields = {
        "Init": _at(system, "attributes.init"),
        "Atk": " or ".join(attacks),
        "AC": ac,
        "HD": _at(system, "attributes.hitDice"),
        "hp": hp.lstrip("0"),
        "MV": f"{speed}'" if speed.isdecimal() else speed,
        "Act": _at(system, "config.actionDice", "attributes.actionDice"),
        "SP": _at(system, "attributes.special"),
        "SV": ", ".join(f"{name} {int(bonus):+d}" for name, bonus in saves.items()),
        "AL": alignment,
    }
    return read_card(Card(_at(record, "name"), list(fields.items()), prose=_at(system, "details.notes")))
