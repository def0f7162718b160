"""DCC characters as the Purple Sorcerer generators print them, and as other tools keep them."""

import re
from dataclasses import dataclass, field, replace

from firstblow.errors import Refusal
from firstblow.importers.statblock.block import Attack, Found, StatBlock
from firstblow.importers.statblock.rolls import notation
from firstblow.importers.statblock.text import pattern
from firstblow.packs.schema.creature import DCC_ABILITIES

MODIFIERS = {3: -3, 4: -2, 6: -1, 9: 0, 13: 1, 16: 2, 18: 3}  # from each score
START = pattern(
    r"(?m)^ *(?:0-level occupation:|(lawful|neutral|chaotic) ([a-z]+) \((\d{1,2})(?:st|nd|rd|th)[ -]level\))"
)
PAIR = re.compile(r"(?m)(?:^|;) *([A-Za-z0][A-Za-z /-]{0,24}): *([^;\n]*)")
WEAPON = pattern(
    r"(.+?)(?: (melee|ranged))? (d\d{1,2})?((?:[-+]?\d{1,2}){0,4}) ?"
    r"\((?:dmg )?(\d{0,2}d\d{1,2}(?:[-+]\d{1,2}){0,3})[^()]*\)"
)
SPELL = re.compile(r"(?m)^ *\d\) *(.+?) *$")
WORN = pattern(r"\(\d+\)\*? \(([^(]+) \(")


@dataclass
class Sheet:
    """Its armour class and saves are totals."""

    name: str
    character_class: str | None
    level: int
    figures: dict[str, str]  # by the names that the printed sheet has
    attacks: list[Attack] = field(default_factory=list)
    alignment: str | None = None
    spells: list[str] = field(default_factory=list)
    worn: str = ""  # "Hide + Shield"


def find_characters(text: str) -> list[Found]:
    starts = list(START.finditer(text)) if re.search(r"(?i)\bstamina: *\d", text) else []
    ends = [*[each.start() for each in starts[1:]], len(text)]
    return [
        read_sheet(_sheet(start, text[start.start() : end])) for start, end in zip(starts, ends, strict=False)
    ]


def _sheet(start: re.Match[str], text: str) -> Sheet:
    figures = {
        label.lower().removeprefix("0-level "): value.strip() for label, value in reversed(PAIR.findall(text))
    }
    order = ("main weapon", "secondary weapon", "weapon", "occupation weapon")
    attacks = [attack for label in order if (attack := weapon_in(figures.get(label, "")))]
    name = figures.get("name") or figures.get("occupation") or start[2] or "Peasant"
    kind, alignment = start[2] and start[2].lower(), start[1] and start[1].lower()
    worn = WORN.match(figures.get("ac", ""))
    level = int(start[3] or 0)
    return Sheet(name, kind, level, figures, attacks, alignment, SPELL.findall(text), worn[1] if worn else "")


def weapon_in(text: str) -> Attack | None:
    """A deed die is the class's, and is left out of the bonus."""
    found = WEAPON.fullmatch(text[:200])
    if found is None:
        return None
    dice, *plusses = re.findall(r"[-+]?[\dd]+", found[5].lower())
    plus = sum(map(int, plusses))
    damage = notation(dice + (f"{plus:+d}" if plus else ""), [])
    bonus = sum(map(int, re.findall(r"[-+]?\d+", found[4])))
    return Attack(found[1], 1, bonus, damage, ranged=(found[2] or "").lower() == "ranged")


def _number(figures: dict[str, str], label: str) -> int | None:
    found = re.match(r"\(?([-+]?\d{1,4})", figures.get(label, ""))
    return int(found[1]) if found else None


def modifier(score: int) -> int:
    """DCC's, which is also B/X's."""
    return max([gain for least, gain in MODIFIERS.items() if least <= score], default=-3)


def read_sheet(sheet: Sheet) -> Found:
    figures = sheet.figures
    ac, hp, feet = (_number(figures, label) for label in ("ac", "hp", "speed"))
    if ac is None or hp is None or hp < 1:
        return Refusal(f'"{sheet.name}" needs an AC, and at least 1 HP')
    scores = {name: score for name in DCC_ABILITIES if (score := _number(figures, name))}
    keys: dict[str, object] = {
        "abilities": scores,
        "ac": ac - modifier(scores.get("agility", 10)),
        "spells": [each.lower() for each in sheet.spells if "patron" not in each.lower()],
    }
    if worn := sheet.worn.lower():
        keys |= {"armour": worn.partition("+")[0].strip(), "shield": "shield" in worn}
    read = {*DCC_ABILITIES, "ac", "hp", "speed", "init", "ref", "fort", "will", "name"}
    notes = [
        f"{label.capitalize()}: {value}" for label, value in figures.items() if value and label not in read
    ]
    return StatBlock(
        sheet.name, "1", ac, "ascending",
        hp=(hp,),
        attacks=tuple(replace(each, option=option) for option, each in enumerate(sheet.attacks)),
        character_class=sheet.character_class,
        level=sheet.level,
        notes="; ".join(reversed(notes)),
        specials=tuple(each.lower() for each in sheet.spells if "patron" in each.lower()),  # no patron is named
        dialect="dcc",
        ac_basis="stated",
        save_bonuses={save: bonus for save in ("fort", "ref", "will") if (bonus := _number(figures, save)) is not None},
        speeds={} if feet is None else {"walk": max(0, feet)},
        alignment=sheet.alignment,
        member_keys=keys,
    )  # fmt: skip
