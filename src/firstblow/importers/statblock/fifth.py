"""A fifth-edition monster, from text or from JSON, as a stat block."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from firstblow.errors import Refusal
from firstblow.importers.statblock.block import MOST_HP, Attack, Found, StatBlock
from firstblow.importers.statblock.fifth_actions import (
    ABILITIES,
    Entry,
    Strike,
    breath_in,
    legendary_option,
    routine_of,
    save_in,
    shots_offered,
    strike_in,
)
from firstblow.importers.statblock.text import pattern
from firstblow.importers.statblock.traits import REGAINS

TYPES = "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder"
KINDS = pattern(r"\b(?:undead|dragon|giant|fiend|beast|humanoid|construct|elemental|fey|ooze|plant)\b")
SPEED = pattern(r"(?:([a-z]{1,20}) )?(\d{1,3}) ?(?:ft|feet|')")
SAVE = pattern(r"\b(str|dex|con|int|wis|cha)[a-z]* ?([-+]\d{1,2})")
DICE = re.compile(r"(\d{1,3})d\d{1,2}([-+]\d{1,4})?")
NONMAGICAL = pattern(r"bludgeoning,? piercing,? (?:and )?slashing[^;]{0,30}non-?magical[^;]*")


@dataclass
class Monster:
    name: str
    kind: str
    ac: int
    hp: int
    dice: str
    speed: str = ""
    scores: dict[str, int] = field(default_factory=dict)
    saves: str = ""
    weathers: dict[str, str] = field(default_factory=dict)  # under a member's keys for them
    xp: int = 0
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def read_monster(monster: Monster) -> Found:
    try:
        return _block(monster)
    except Refusal as refusal:
        return refusal.at(f'stat block "{monster.name}"')


def _block(monster: Monster) -> StatBlock:
    if not 1 <= monster.hp <= MOST_HP:
        raise Refusal(f"hit points must be from 1 to {MOST_HP:,}")
    actions = [each for each in monster.entries if each.section in ("actions", "traits")]
    strikes = [strike for each in actions if (strike := strike_in(each))]
    routine = routine_of(actions, strikes)
    keys, unplayed = _figures(monster), [rider for strike, _ in routine for rider in strike.unplayed]
    keys["attacks"] = [strike.table | {"count": count} for strike, count in routine]
    keys |= {} if routine else {"damage": "0"}
    for entry in monster.entries:
        if not _take_power(entry, strikes, keys) and not (entry in actions and strike_in(entry)):
            unplayed.append(entry.bare_name)
    speeds = {(way or "walk").lower(): int(feet) for way, feet in reversed(SPEED.findall(monster.speed))}
    dice, entries = DICE.fullmatch(monster.dice), [f"{each.name}: {each.text}" for each in monster.entries]
    return StatBlock(
        monster.name, "1", monster.ac, "ascending", int(dice[1]) if dice else None, int(dice[2] or 0) if dice else 0,
        hp=(monster.hp,),
        attacks=_listed(routine, strikes, actions),
        specials=tuple(dict.fromkeys(unplayed)),
        notes="; ".join(filter(None, [monster.kind, *monster.notes, *entries])),
        remarks=tuple(monster.remarks),
        dialect="5e",
        ac_basis="stated",
        hp_dice=dice[0] if dice else None,
        speeds=speeds,
        member_keys={key: value for key, value in keys.items() if value},
    )  # fmt: skip


def _listed(
    routine: list[tuple[Strike, int]], strikes: list[Strike], actions: list[Entry]
) -> tuple[Attack, ...]:
    """Its usual routine, and then each other attack as an alternative."""
    others = [each for each in strikes if all(each is not strike for strike, _ in routine)]
    listed = [replace(strike.attack, count=count) for strike, count in routine]
    for option, each in enumerate(others, 1):
        count = shots_offered(actions, each) if each.attack.ranged else 1
        listed.append(replace(each.attack, option=option, count=count))
    return tuple(listed)


def _figures(monster: Monster) -> dict[str, Any]:
    keys: dict[str, Any] = {
        "abilities": {name: score for name, score in monster.scores.items() if 1 <= score <= 30},
        "saves": {
            next(a for a in ABILITIES if a[:3] == name.lower()): int(n)
            for name, n in SAVE.findall(monster.saves)
        },
        "kinds": [each.lower() for each in KINDS.findall(monster.kind)],
        "xp": monster.xp,
    }
    for key, text in monster.weathers.items():
        ordinary = NONMAGICAL.search(text)
        keys[key] = [each for each in TYPES.split() if each in NONMAGICAL.sub("", text).lower()]
        if ordinary and key == "immune":
            keys["harmed_by"] = "silver" if "silver" in ordinary[0].lower() else "magic"
        elif ordinary:
            keys[key].append("ordinary weapons")
    return keys


def _take_power(entry: Entry, strikes: list[Strike], keys: dict[str, Any]) -> bool:
    """Whether the entry is now played."""
    name = entry.bare_name
    if entry.section == "legendary actions":
        option = legendary_option(entry, strikes)
        if option is not None:
            keys.setdefault("legendary", {}).setdefault("options", []).append(option)
        return option is not None
    if name == "legendary resistance" and (times := re.search(r"\((\d)", entry.name)):
        keys.setdefault("legendary", {})["resistances"] = int(times[1])
    elif name == "regeneration" and (found := REGAINS.search(entry.text)):
        keys["regenerates"] = int(found[1])
    elif name == "frightful presence" and (save := save_in(entry.text)):
        keys["presence"] = {"effect": "frightful presence", "dc": save["dc"]}
    elif "breath" not in keys and (breath := breath_in(entry)):
        keys["breath"] = breath
        return "weapons" not in name  # of which it has another
    else:
        return name == "multiattack"
    return True
