"""Finding dice and ranges in running text. What they mean is for `firstblow.dice` to say."""

from firstblow.dice import parse_damage, read_range
from firstblow.errors import Refusal
from firstblow.importers.statblock.text import pattern

_PLUS = r"(?: ?[-+] ?\d{1,3}(?![\dd]| ?- ?\d| to hit))?"
DICE = rf"\d{{0,3}}d\d{{1,3}}(?!\d){_PLUS}"
RANGE = rf"\d{{1,4}} ?- ?\d{{1,4}}(?![\dd]){_PLUS}"
ROLL = rf"(?:{DICE}|{RANGE})"
RANGE_PARTS = pattern(r"(\d+)-(\d+)([-+]\d+)?")


def notation(roll: str, remarks: list[str]) -> str:
    """Dice, a range or a number in plain notation, with a remark if a range has several readings."""
    roll = roll.replace(" ", "").lower()
    try:
        if found := RANGE_PARTS.fullmatch(roll):
            return parse_damage(_best_reading(int(found[1]), int(found[2]), remarks) + (found[3] or "")).text
        return parse_damage(roll).text
    except Refusal as refusal:
        raise refusal.at(f'cannot read "{roll}"') from None


def _best_reading(low: int, high: int, remarks: list[str]) -> str:
    readings = read_range(low, high)
    if not readings:
        raise Refusal("no dice give that range")
    if len(readings) > 1:
        remarks.append(f"{low}-{high} is read as {readings[0]}; it could be {' or '.join(readings[1:])}")
    return readings[0]
