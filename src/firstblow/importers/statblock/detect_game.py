"""Telling from its fields which game a block was written for."""

import re
from collections.abc import Mapping

from firstblow.importers.statblock.labels import BAND
from firstblow.importers.statblock.passages import Field
from firstblow.importers.statblock.ranks import A_RANK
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
SHADOWDARK = {"move": pattern(f"^{BAND}"), "scores": pattern(r"^s:? ?[-+]")}
BASIC_FANTASY = 20  # its unarmoured man has an ascending AC of 11
ONLY_ASCENDING = pattern(r"(?:1[1-9]|[23]\d)(?!\d| ?\[| ?[(/] ?-?\d(?![\d/]))")
FEET_A_ROUND = pattern(r"(?:[a-z]{1,9} )?[1-8]?\d'(?! ?\((?:[2-9]\d)')")
THIRDS = pattern(r"30' ?\(10'")


def shows_shadowdark(fields: list[Field]) -> bool:
    return _shows(SHADOWDARK, fields)


def shows_basic_fantasy(fields: list[Field]) -> bool:
    """An ascending AC and a class to save as, with its own labels or a move that is too short for a turn."""
    given = {each.key: each for each in reversed(fields)}
    if not {"ac", "saves"} <= given.keys() or not ONLY_ASCENDING.match(given["ac"].value):
        return False
    labels = {each.label.lower() for each in fields}
    move = given["move"].value if "move" in given else ""
    short = (FEET_A_ROUND.match(move) and not THIRDS.match(move)) or {"#at", "dam", "sv"} <= labels
    return bool(labels & {"save as", "saves as"} or (short and A_RANK.match(given["saves"].value)))


def shows_dcc(fields: list[Field]) -> bool:
    """Whether any field is written as only DCC writes it."""
    return _shows(DCC, fields)


def shows_old_school(fields: list[Field]) -> bool:
    """Whether a block that is not DCC's has the marks of a game in which AC descends."""
    return _shows(OLD_SCHOOL, fields) or any(each.label.startswith("#") for each in fields)


def _shows(signs: Mapping[str, re.Pattern[str]], fields: list[Field]) -> bool:
    return any(each.key in signs and signs[each.key].search(each.value) for each in fields)
