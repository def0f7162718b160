"""Format 1's dice, respelt where the same notation now means something else or is refused."""

import re
from typing import Any

from firstblow.store.upgrades import Tables

DICE_ALONE = re.compile(r"(?=.*d[0-9])[-+*/×x0-9d%()<>=!khl ]{1,200}", re.IGNORECASE)
EXPLODING = re.compile(r"(d([0-9]+)(?:[kd][hl]?[0-9]*)?)x([0-9]+)", re.IGNORECASE)
RESPELLINGS = [
    (r"(d[0-9%]+ *[+-] *[0-9]+ *)[x×]", r"\1*"),
    (r"k(?= *[<>=])", "kh1"),
    (r"(?<![0-9])d(?=(44|66|88|666)(?![0-9]))", "1d"),
]


def respell_dice(tables: Tables) -> None:
    """Only in fights that have begun, whose recorded dice must still fit the rolls that they answered."""
    for row in [*tables["packs"], *tables["blueprints"], *tables["steps"]]:
        row["body"] = _respelt(row["body"])


def _respelt(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _respelt(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_respelt(each) for each in value]
    if not isinstance(value, str) or not DICE_ALONE.fullmatch(value):
        return value
    value = EXPLODING.sub(lambda x: f"{x[1]}!{x[3]}" if int(x[3]) <= int(x[2]) else x[0], value)
    for old, new in RESPELLINGS:
        value = re.sub(old, new, value, flags=re.IGNORECASE)
    return value
