"""A creature under plain keys such as `ac` and `hp`: Obsidian's Fantasy Statblocks, and JSON of no known program."""

import re
from typing import Any

from firstblow.errors import Refusal, plain
from firstblow.importers.records.fifth_api import monster_in
from firstblow.importers.records.values import Record, text_at
from firstblow.importers.statblock import Found
from firstblow.importers.statblock.fifth import read_monster
from firstblow.importers.statblock.fifth_actions import ABILITIES, TO_HIT
from firstblow.importers.statblock.parted_fields import Card, key_of, read_card
from firstblow.importers.statblock.text import pattern
from firstblow.importers.statblock.unused import remark_on

WORDS = ("desc", "description", "text", "content")
HIT_POINTS = pattern(r"(\d{1,6})(?: ?\(([^()]{1,20})\))?")
FIGURE = pattern(r"\d{1,3}")
UNSHOWN = ("layout", "image", "columns", "dice", "render", "bestiary", "statblock")


def read_plain_record(record: Record) -> list[Found]:
    record = {plain(str(key)).replace(" ", "_"): value for key, value in record.items()}
    if not any(key_of(_label(key)) in ("ac", "aac") for key in record):
        if other := text_at(record, "monster", "creature", "extends"):
            raise Refusal(f'it only refers to "{other}", whose figures are not in this file')
        raise Refusal("this is no kind of creature that can be read: no armour class is found in it")
    if any(TO_HIT.match(text_at(each, *WORDS)) for each in _listed(record.get("actions"))) or _is_scored(
        record
    ):
        return [read_monster(monster_in(_as_the_apis_have_it(record)))]
    return read_card(_card(record))


def _label(key: str) -> str:
    return re.sub(r"^(armou?r|hit)(?=class|dice|points)", r"\1 ", key.replace("_", " "))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _is_scored(record: Record) -> bool:
    """Six scores and a challenge rating. Old-school layouts keep their saves under `stats`."""
    return len(_listed(record.get("stats"))) == len(ABILITIES) and "cr" in record


def _as_the_apis_have_it(record: Record) -> Record:
    ac = FIGURE.match(text_at(record, "ac", "armor_class", "armour_class"))
    hp = HIT_POINTS.match(text_at(record, "hp", "hit_points"))
    if ac is None or hp is None:
        raise Refusal(f'"{text_at(record, "name")}" needs a number for each of ac and hp')
    saves = record.get("saves")
    saves = {
        plain(name)[:3]: each[name]
        for each in _listed(saves) or [saves]
        if isinstance(each, dict)
        for name in each
    }
    return (
        record
        | {"armor_class": ac[0], "hit_points": hp[1], "hit_dice": text_at(record, "hit_dice") or hp[2]}
        | {"special_abilities": record.get("traits") or record.get("special_abilities")}
        | {"speed": record["speed"] if isinstance(record.get("speed"), dict) else text_at(record, "speed")}
        | dict(zip(ABILITIES, _listed(record.get("stats")), strict=False))
        | {f"{name}_save": saves[name[:3]] for name in ABILITIES if name[:3] in saves}
    )


def _card(record: Record) -> Card:
    card = Card(text_at(record, "name"), [])
    for key, value in record.items():
        label = _label(key)
        if key in UNSHOWN:
            continue
        if isinstance(value, list | dict) and not text_at(record, key):
            _take_entries(label, value if isinstance(value, list) else [value], card)
        else:
            card.fields.append((label, text_at({"own": value}, "own")))
            card.remarks += [] if key_of(label) else remark_on(card.fields[-1][1])
    return card


def _take_entries(label: str, entries: list[Any], card: Card) -> None:
    """A list of attacks is played. Other entries that have a name and a text are traits, and the rest are noted."""
    printed = []
    for entry in entries:
        name, said = text_at(entry, "name"), text_at(entry, *WORDS)
        if (damage := text_at(entry, "damage", "dmg")) and label in (
            "attacks",
            "attack",
            "actions",
            "weapons",
        ):
            printed.append(_attack(entry, name, damage))
            label = "attacks"
        elif name and said:
            card.traits.append((name, said))
            card.remarks += remark_on(f"{name} {said}")
        elif isinstance(entry, dict):
            printed += [f"{key} {text}" for key in entry if (text := text_at({"own": entry[key]}, "own"))]
        else:
            printed.append(text_at({"own": entry}, "own"))
    card.fields.append((label, ", ".join(filter(None, printed))))
    card.remarks += [] if key_of(label) else remark_on(card.fields[-1][1])


def _attack(entry: Record, name: str, damage: str) -> str:
    bonus = text_at(entry, "bonus", "attack_bonus", "to_hit")
    aim = f" {int(bonus):+d} to hit" if re.fullmatch(r"[-+]?\d{1,2}", bonus) else ""
    return f"{text_at(entry, 'count', 'number') or 1} x {name or 'attack'}{aim} ({damage})"
