"""A monster as Improved Initiative exports it."""

import json
import re
from typing import Any

from firstblow.errors import Refusal
from firstblow.importers.records.values import Record, text_at
from firstblow.importers.statblock.fifth import Monster
from firstblow.importers.statblock.fifth_actions import ABILITIES, Entry

EXPORTED = re.compile(r"(?:ImprovedInitiative\.)?(?:Creatures|PersistentCharacters|PlayerCharacters)\..")
SECTIONS = {
    "Traits": "traits", "Actions": "actions", "BonusActions": "bonus actions", "Reactions": "reactions",
    "LegendaryActions": "legendary actions",
}  # fmt: skip
WEATHERS = {
    "vulnerable": "DamageVulnerabilities",
    "resists": "DamageResistances",
    "immune": "DamageImmunities",
}


def exported_records(document: Record) -> list[Any]:
    """Its export has each creature under a key such as "Creatures.<id>", as a record or as JSON within a string."""
    records = [_unpacked(value) for key, value in document.items() if EXPORTED.match(key)]
    return [
        each["StatBlock"] | {"Name": each.get("Name") or each["StatBlock"].get("Name")}
        if isinstance(each, dict) and isinstance(each.get("StatBlock"), dict)
        else each
        for each in records
    ]


def _unpacked(value: Any) -> Any:
    try:
        return json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return Refusal("a creature in this export is not valid JSON")


def tracked_monster(record: Record) -> Monster:
    """Its hit dice are in the note on its hit points."""
    scores = record.get("Abilities") or {}
    return Monster(
        name=text_at(record, "Name"),
        kind=text_at(record, "Type"),
        ac=int(text_at(record, "AC.Value")),
        hp=int(text_at(record, "HP.Value")),
        dice=re.sub(r"[\s()]", "", text_at(record, "HP.Notes")),
        speed=", ".join(record.get("Speed") or []),
        scores={name: int(score) for name in ABILITIES if (score := scores.get(name[:3].title()))},
        saves=", ".join(f"{each['Name']} {int(each['Modifier']):+d}" for each in record.get("Saves") or []),
        weathers={key: "; ".join(record.get(own) or []) for key, own in WEATHERS.items()},
        entries=[
            Entry(section, _name(each), text_at(each, "Content"))
            for key, section in SECTIONS.items()
            for each in record.get(key) or []
        ],
    )


def _name(entry: Record) -> str:
    usage = text_at(entry, "Usage")
    return text_at(entry, "Name") + f" ({usage})" * bool(usage)
