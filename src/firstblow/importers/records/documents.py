"""Finding the records in JSON, and telling whose each is."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from firstblow.errors import Refusal
from firstblow.importers.records.fifth_api import monster_in
from firstblow.importers.records.foundry import dcc_actor, old_school_actor
from firstblow.importers.records.improved_initiative import exported_records, tracked_monster
from firstblow.importers.records.plain_records import read_plain_record
from firstblow.importers.records.values import Record, text_at
from firstblow.importers.statblock import Found, purple_sorcerer
from firstblow.importers.statblock.fifth import read_monster
from firstblow.importers.statblock.parted_fields import read_card
from firstblow.packs.schema.creature import DCC_ABILITIES

ASIDE = re.compile(r"(?m)^[ \t]*(?:```|//).*")  # a code fence, or a line of comment
LOOKED_AT = 10_000
LISTS = ("characters", "results", "monsters", "actors", "creatures", "entries")


def is_json(text: str) -> bool:
    return re.match(r'\s*(?:\[\s*)*\{\s*"', ASIDE.sub("", text[:LOOKED_AT])) is not None


def read_json(text: str) -> list[Found]:
    return read_records(_records(text))


def read_records(records: Iterable[Any]) -> list[Found]:
    found: list[Found] = []
    for number, record in enumerate(records, 1):
        try:
            found += [record] if isinstance(record, Refusal) else _read(record)
        except Refusal as refusal:
            found.append(refusal.at(f"record {number}"))
        except (AttributeError, LookupError, TypeError, ValueError):  # a value has an unusual shape
            found.append(
                Refusal(
                    f'record {number}, "{text_at(record, "name")}", is not laid out as its kind usually is'
                )
            )
    return found


def _records(text: str) -> Iterator[Any]:
    """One document, or one on each line."""
    text = ASIDE.sub("", text)
    try:
        documents = [json.loads(text)]
    except RecursionError:
        raise Refusal("this JSON is too deeply nested") from None
    except ValueError as error:
        if "Extra data" not in str(error):
            raise Refusal(f"this is not valid JSON: {error}") from None
        documents = [_line(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    for document in documents:
        if isinstance(document, dict) and (exported := exported_records(document)):
            document = exported
        elif isinstance(document, dict):
            document = next((document[key] for key in LISTS if isinstance(document.get(key), list)), document)
        yield from document if isinstance(document, list) else [document]


def _line(number: int, line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return Refusal(f"line {number} is not valid JSON")


def _read(record: Record) -> list[Found]:
    system = record.get("system") or record.get("data")
    if "armor_class" in record:
        return [read_monster(monster_in(record))]
    if isinstance(record.get("AC"), dict):
        return [read_monster(tracked_monster(record))]
    if "strengthScore" in record:
        return [purple_sorcerer.read_sheet(_peasant(record))]
    if isinstance(system, dict) and "frt" in system.get("saves", {}):
        return dcc_actor(record, system)
    if isinstance(system, dict) and ("ac" in system or "aac" in system):
        return read_card(old_school_actor(record, system))
    return read_plain_record(record)


def _peasant(record: Record) -> purple_sorcerer.Sheet:
    names = {
        "ac": "armorClass", "hp": "hitPoints", "speed": "speed", "ref": "saveReflex", "fort": "saveFort",
        "will": "saveWill", "equipment": "equipment", "trade good": "tradeGood", "starting funds": "startingFunds",
        "lucky sign": "luckySign", "languages": "languages",
    } | {name: f"{name}Score" for name in DCC_ABILITIES}  # fmt: skip
    weapon = (
        f"{text_at(record, 'weapon')} {text_at(record, 'attackMod') or 0} ({text_at(record, 'attackDamage')})"
    )
    attack = purple_sorcerer.weapon_in(weapon)
    figures = {label: text_at(record, key) for label, key in names.items()}
    return purple_sorcerer.Sheet(
        text_at(record, "name", "occTitle") or "Peasant", None, 0, figures, [attack] if attack else []
    )
