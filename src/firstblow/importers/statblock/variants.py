"""Several creatures in one block, as in "Hit Dice 8 / 12 / 16" or "3 to 7"."""

import re
from dataclasses import replace

from firstblow.importers.statblock.numbers import PART
from firstblow.importers.statblock.passages import Field
from firstblow.importers.statblock.text import pattern, split

MOST_VARIANTS = 20
_DICE = r"\d{1,2}(?:[-+]\d{1,2})?\*{0,3}"
SPAN = pattern(r"(\d{1,2})(\*{0,3}) to (\d{1,2})(\*{0,3})")
LISTED = pattern(rf"(?!{PART}){_DICE}(?:(?: ?/ ?|,? or |, ){_DICE})+")
BETWEEN = pattern(r" ?/ ?|,? or |, ")
SLASH = pattern(r" / |(?<=[\]\d])/(?=-?\d)")
BRACKETED_LIST = pattern(r"\(([\dd+]+(?: ?/ ?[\dd+]+)+)( ?hp)?\)")
PER_DIE = pattern(r"\((\d{1,2}) ?hp per hd\)")
EACH_DIE = pattern(r"\b(\d{1,2})(d\d{1,2}) per hd")


def variants(fields: list[Field]) -> list[tuple[str, list[Field]]]:
    """Each one's fields, and what to add to its name."""
    printed = next((each.value for each in fields if each.key == "hd"), "")
    span, listed = SPAN.match(printed), LISTED.match(printed)
    if span:
        dice = [f"{each}{span[4]}" for each in range(int(span[1]), int(span[3]) + 1)]
    else:
        dice = BETWEEN.split(listed[0]) if listed else []
    found = span or listed
    if found is None or not 1 < len(dice) <= MOST_VARIANTS or printed[found.end() :].startswith("d"):
        return [("", fields)]
    return [
        (f" ({own.rstrip('*')} HD)", [_of_variant(each, found[0], own, place, len(dice)) for each in fields])
        for place, own in enumerate(dice)
    ]


def _of_variant(field: Field, printed: str, dice: str, place: int, count: int) -> Field:
    def one_of(found: re.Match[str]) -> str:
        values = [each.strip() for each in found[1].split("/")]
        return f"({values[place]}{found[2] or ''})" if len(values) == count else found[0]

    whole = int(re.split(r"\D", dice)[0])
    value = BRACKETED_LIST.sub(one_of, field.value)
    if field.key in ("hd", "attacks"):
        value = value.replace(printed, dice if field.key == "hd" else str(whole), 1)
        value = PER_DIE.sub(lambda found: f"({int(found[1]) * whole}hp)", value)
        value = EACH_DIE.sub(lambda found: f"{int(found[1]) * whole}{found[2]}", value)
    if field.key not in ("hd", "attacks", "move") and len(values := split(value, SLASH)) == count:
        value = values[place]
    return replace(field, value=value)
