"""A monster as the fifth-edition APIs give it."""

from firstblow.importers.records.values import Record, text_at
from firstblow.importers.statblock.fifth import Monster
from firstblow.importers.statblock.fifth_actions import ABILITIES, Entry

SECTIONS = {
    "special_abilities": "traits", "actions": "actions", "bonus_actions": "bonus actions", "reactions": "reactions",
    "legendary_actions": "legendary actions",
}  # fmt: skip


def monster_in(record: Record) -> Monster:
    """Its actions are read from their prose, since the APIs' own figures for them have errors."""
    armour = record["armor_class"]
    ac = int(armour[0]["value"] if isinstance(armour, list) else armour)
    dice = text_at(record, "hit_points_roll", "hit_dice").replace(" ", "")
    monster = Monster(
        text_at(record, "name"),
        f"{text_at(record, 'size')} {text_at(record, 'type')}",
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
    saves = [(text_at(each, "proficiency.name"), each["value"]) for each in record.get("proficiencies") or []]
    saves = [(name[-3:], bonus) for name, bonus in saves if name.startswith("Saving")]
    saves += [(name, record[f"{name}_save"]) for name in ABILITIES if record.get(f"{name}_save") is not None]
    monster.saves = ", ".join(f"{name} {int(bonus):+d}" for name, bonus in saves)
    for key, own in (("vulnerable", "vulnerabilities"), ("resists", "resistances"), ("immune", "immunities")):
        listed = record.get(f"damage_{own}") or ""
        monster.weathers[key] = listed if isinstance(listed, str) else "; ".join(listed)
    if isinstance(armour, list) and len(armour) > 1:
        monster.remarks = [
            f"it has AC {' or '.join(text_at(each, 'value') for each in armour)}; {ac} is used"
        ]
    monster.xp, monster.notes = int(record.get("xp") or 0), [text_at(record, "desc")]
    monster.entries = [
        Entry(section, text_at(each, "name") + _usage(each.get("usage") or {}), text_at(each, "desc"))
        for key, section in SECTIONS.items()
        for each in record.get(key) or []
    ]
    return monster


def _usage(usage: Record) -> str:
    if "min_value" in usage:
        return f" (Recharge {usage['min_value']})"
    return f" ({usage['times']}/Day)" if "times" in usage else ""
