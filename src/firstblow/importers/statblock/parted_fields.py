"""A creature whose fields come already parted: a table, a labelled block, a spreadsheet's row or a JSON record."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from firstblow.errors import plain
from firstblow.importers.statblock.block import Found, StatBlock
from firstblow.importers.statblock.heading import Heading, counted_heading
from firstblow.importers.statblock.labels import LABELS
from firstblow.importers.statblock.passages import Field, Passage
from firstblow.importers.statblock.reader import attempt
from firstblow.importers.statblock.text import one_line, pattern, tidy
from firstblow.importers.statblock.traits import with_traits
from firstblow.importers.statblock.variants import variants

SCORES = {
    "strength": "str", "intelligence": "int", "wisdom": "wis", "dexterity": "dex", "constitution": "con",
    "charisma": "cha", "agility": "agi", "stamina": "sta", "personality": "per", "luck": "lck",
}  # fmt: skip
MORE_LABELS = {
    "name": "Name|Monster|Creature|Character|Monster Name|Creature Name|Character Name",
    "count": "Count|Number|Qty|Quantity|#",
    "ac": "Descending AC|DAC",
    "hp": "Max HP|HP Max|Hit Point",
    "attacks": "No. Attacks|No. Att|Attack Routine",
    "damage": "Damage per Attack|Damage/Attacks|Dmg/Att",
    "bonus": "To Hit|Hit Bonus",
    "special": "Specials|Special Qualities|Abilities",
    "init": "Initiative",
    "action": "Action Dice",
    "level": "Level|Lvl|Lv",
    "armour": "Armour|Armor",
    "shield": "Shield",
    "aside": (
        "Number Appearing|Number Encountered|Frequency|% in Lair|In Lair|Lair Probability|Experience|XP Value|"
        "Level/XP|Level/XP Value|Challenge Level/XP|Challenge Level|Psionic Ability|Organization|Activity Cycle|"
        "Diet|Climate/Terrain|Description|Senses|Loot|Player|Type|Habitat"
    ),
}
KEYS = {plain(each): label.key for label in LABELS for each in label.spellings}
KEYS |= {plain(each): key for key, spellings in MORE_LABELS.items() for each in spellings.split("|")}
KEYS |= {spelling: name for name, short in SCORES.items() for spelling in (name, short)}
A_NUMBER = pattern(r"\[?[-+]? ?\d")
BONUS_IN_HD = pattern(r" ?\((?:ab )?(\+\d{1,2})\)")
PROOF = pattern(r"\(([sm])\)")
BLANK = ("", "-", "--", "---", "n/a", "?")


@dataclass
class Card:
    """`traits` are its named paragraphs, and `prose` whatever else goes with it."""

    name: str
    fields: list[tuple[str, str]]
    traits: list[tuple[str, str]] = field(default_factory=list)
    prose: str = ""
    remarks: list[str] = field(default_factory=list)


@lru_cache(maxsize=1024)
def key_of(label: str) -> str | None:
    return KEYS.get(plain(label.strip(" :.").replace("(s)", "s")))


def read_card(card: Card) -> list[Found]:
    """One creature, or one for each variant that it lists."""
    fields = [
        Field(key_of(label) or "aside", one_line(label), " ".join(tidy(value).split()).strip(" ,;"))
        for label, value in card.fields
    ]
    fields = [each for each in fields if each.value.lower() not in BLANK]
    return [_read(card, f"{one_line(card.name)}{suffix}", own) for suffix, own in variants(fields)]


def _read(card: Card, name: str, fields: list[Field]) -> Found:
    given = {each.key: each for each in reversed(fields)}
    keys = _own_keys(given)
    passed = [
        new
        for each in fields
        if each.key not in ("name", "count", "level", "armour", "shield", *keys.get("abilities", ()))
        for new in _as_passed(each, given)
    ]
    if "level" in given:
        kind = given["class"].value if "class" in given else "level"
        passed = [each for each in passed if each.key != "class"]
        passed += [Field("class", "Class", f"level {given['level'].value}"), Field("aside", "Class", kind)]
    card = replace(card, remarks=list(card.remarks))
    heading = counted_heading(name, given["count"].value if "count" in given else "", card.remarks)
    text = "; ".join([name, *[f"{each.label} {each.value}" for each in fields[:4]]])
    block = attempt(Passage(text, "", name, passed), heading if isinstance(heading, Heading) else None)
    if not isinstance(heading, Heading):
        return heading.at(f'"{name}"')
    return _finished(block, card, given, keys) if isinstance(block, StatBlock) else block


def _as_passed(own: Field, given: dict[str, Field]) -> list[Field]:
    """The field as the reader of one-line blocks would have met it."""
    if own.key in SCORES or (own.key in ("ac", "aac") and not A_NUMBER.match(own.value)):
        return [replace(own, key="aside")]
    if own.key == "hd" and (bonus := BONUS_IN_HD.search(own.value)):
        return [replace(own, value=BONUS_IN_HD.sub("", own.value)), Field("bonus", "AB", bonus[1])]
    if own.key == "ac" and (proof := PROOF.search(own.value)):
        weapons = "silver or magic" if proof[1].lower() == "s" else "magic"
        return [
            replace(own, value=PROOF.sub("", own.value)),
            Field("defence", "SD", f"hit only by {weapons}"),
        ]
    if own.key == "attacks":
        return [replace(own, value=re.sub(r"(?i)^att |\b[a-z]+: (?=\d)|[\[\]]", "", own.value))]
    if own.key == "morale" and re.match(r"(?:1[3-9]|[2-9]\d|100)\b", own.value):  # a percentage, or on a d20
        return [replace(own, key="aside")]
    return [own]


def _own_keys(given: dict[str, Field]) -> dict[str, Any]:
    scores = {key: int(own.value) for key, own in given.items() if key in SCORES and own.value.isdecimal()}
    keys: dict[str, Any] = {"abilities": scores} if scores else {}
    if "armour" in given:
        worn = given["armour"].value.lower()
        keys["armour"] = one_line(re.sub(r"(?:,|\+|&|and|with)? ?shield", "", worn)) or "none"
        keys["shield"] = "shield" in worn
    if "shield" in given:
        keys["shield"] = given["shield"].value.lower() not in ("no", "n", "false", "0", "none")
    return keys


def _finished(block: StatBlock, card: Card, given: dict[str, Field], keys: dict[str, Any]) -> StatBlock:
    if "level" in given and "class" in given:
        notes = "; ".join(each for each in block.notes.split("; ") if not each.startswith("Class:"))
        block = replace(block, character_class=one_line(given["class"].value).lower(), notes=notes)
    unread = [
        f'cannot read "{given[key].value}" as {what}'
        for key, what, read in (("ac", "an armour class", block.ac), ("level", "a level", block.level))
        if key in given and read is None
    ]
    block = replace(block, member_keys=keys, remarks=(*card.remarks, *unread, *block.remarks))
    return with_traits(block, card.traits, card.prose)
