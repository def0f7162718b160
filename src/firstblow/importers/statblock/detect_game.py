"""Telling from its fields which game a block was written for."""

import re
from collections.abc import Mapping

from firstblow.importers.statblock.passages import Field
from firstblow.importers.statblock.text import pattern

ALWAYS = pattern("")
DCC = {
    "action": ALWAYS,
    "crit": ALWAYS,
    "saves": pattern(r"^(?:fort|ref|will)"),
    "attacks": pattern(r"(?:[-+]\d{1,2}|deed die) (?:melee|ranged|missile fire)"),
}
OLD_SCHOOL = {
    "thac0": ALWAYS,
    "morale": ALWAYS,
    "saves": ALWAYS,
    "hd": pattern(r"^\d+ ?[-+*]"),
    "move": pattern(r"^\d+(?:\"|'? ?\(\d)|^(?:3|6|9|12|18|24)(?![\d']| ?f(?:ee)?t)"),
    "damage": pattern(r"^\d+-\d"),
}


def shows_dcc(fields: list[Field]) -> bool:
    """Whether any field is written as only DCC writes it."""
    return _shows(DCC, fields)


def shows_old_school(fields: list[Field]) -> bool:
    """Whether a block that is not DCC's has the marks of a game in which AC descends."""
    return _shows(OLD_SCHOOL, fields) or any(each.label.startswith("#") for each in fields)


def _shows(signs: Mapping[str, re.Pattern[str]], fields: list[Field]) -> bool:
    return any(each.key in signs and signs[each.key].search(each.value) for each in fields)
