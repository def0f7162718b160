"""Class and level: "F4", "MU 3", "LVL 3", "Level 2 fighter", "3rd-level cleric", "NM"."""

import re
from dataclasses import dataclass

from firstblow.errors import plain
from firstblow.importers.statblock.block import NORMAL_MAN
from firstblow.importers.statblock.text import pattern

SHORT_FORMS = {
    "fighter": "f ftr fm",
    "fighting-man": "",
    "cleric": "c cl clr",
    "magic-user": "m mu m-u",
    "thief": "t th thf",
    "dwarf": "d dw",
    "elf": "e",
    "halfling": "h",
    "paladin": "p pal",
    "ranger": "r rgr",
    "druid": "dr drd",
    "illusionist": "i ill",
    "assassin": "asn",
    "monk": "mk mnk",
    "wizard": "w wiz",
    "priest": "pr",
    "bard": "",
    "mage": "",
    "rogue": "",
    "warrior": "",
}
CLASSES = {plain(form): name for name, forms in SHORT_FORMS.items() for form in [name, *forms.split()]}

CLASS_WORD = "(?:" + "|".join(name.replace("-", r"[-\s]?") for name in SHORT_FORMS) + ")"
_CLASS = rf"(?:{CLASS_WORD}|{'|'.join(' '.join(SHORT_FORMS.values()).split())})(?![a-z])"
_LEVEL = r"(?:level|lvl|lev|lv)\b\.?"
_N = r"\d{1,2}(?![\d']|d\d|-\d)"
_RACE = r"(?:(?:human|elf|elven|dwarf|dwarven|halfling|gnome|half-elf|half-orc)\s)?"
_FORMS = [
    rf"(?:{_LEVEL}:?\s?|l){_N}\s{_RACE}{CLASS_WORD}s?",
    rf"{_N}(?:st|nd|rd|th)[-\s]{_LEVEL}\s{_RACE}{CLASS_WORD}s?",
    rf"{_CLASS}(?:/{_CLASS}){{0,2}}:?\s?(?:{_LEVEL}\s?)?{_N}(?:/(?:{_CLASS})?\s?{_N}){{0,2}}",
    r"normal\s(?:man|men|human)|nm|nh|(?:0|zero)(?:[-\s]level(?:\shuman)?|\shuman)",
    rf"{_LEVEL}:?\s?{_N}",
]
RANK = rf"(?:{'|'.join(_FORMS)})(?!\w)"
A_RANK = pattern(rf"(?<![\w'-]){RANK}")
A_CLASS = pattern(rf"(?<![a-z]){_CLASS}")
A_CLASS_WORD = pattern(rf"\b{CLASS_WORD}(?=s?(?![a-z]))")
CODE = pattern(r"[a-z]{1,2}\d{1,2}|nm|nh")


@dataclass(frozen=True)
class Rank:
    character_class: str | None
    level: int

    def __str__(self) -> str:
        return NORMAL_MAN if self.level == 0 else f"{self.character_class or 'fighter'} {self.level}"


def class_named(word: str) -> str | None:
    """The class that a word or its short form stands for."""
    name = plain(word)
    return CLASSES.get(name) or CLASSES.get(name.replace("magic", "magic ").replace("ingman", "ing man"))


def read_rank(text: str, remarks: list[str]) -> Rank:
    """The class and level in a text that matches RANK."""
    digits = re.search(r"\d+", text)
    if digits is None or int(digits[0]) == 0:
        return Rank(NORMAL_MAN, 0)
    names = A_CLASS_WORD.findall(text) if "/" not in text else []
    names = names or A_CLASS.findall(text) or [""]
    # A race comes before the class, as in "elf fighter"; of several classes, the first leads.
    rank = Rank(class_named(names[0 if "/" in text else -1]), int(digits[0]))
    if "/" in text:
        remarks.append(f'"{text}" has several classes; it is read as {rank}')
    elif names[0].lower() == "p":
        remarks.append(f'"{text}" is read as {rank}; it could be a priest')
    return rank
