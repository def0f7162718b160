"""The field types that the parts of a fight file share."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from firstblow.errors import Refusal
from firstblow.packs.schema.fields import FEET_PER_INCH, TextOrNumber
from firstblow.values import one_line

DISTANCE = re.compile(r"(\d{1,6})\s*(?:(\"|”|″|in|inch|inches)|'|’|′|ft|feet|yd|yds|yards)?\.?")
WIDTH = re.compile(r"(\d{1,6})(?:[ -]?('|’|′|ft\.?|feet|foot)| abreast| figures?)?(?: wide)?")
WIDEST = 1000
OPEN = "open"
INCHES = re.compile(r"(?<!\s)\s*(?:\"|”|″|inches|inch|in\.?)\s*$", re.IGNORECASE)


def _feet(value: object) -> object:
    """An inch of scale is 10 feet underground and 10 yards outdoors, so feet and yards count alike."""
    if not isinstance(value, str):
        return value
    found = DISTANCE.fullmatch(value.strip().lower())
    if found is None:
        raise Refusal(f'cannot read "{value}" as a distance; write it as 60, "60 ft", "60 yards" or "6 in"')
    return int(found[1]) * (FEET_PER_INCH if found[2] else 1)


def read_width(value: object) -> int | str:
    """A bare number is figures abreast. Feet are kept as text, since what they hold depends on the pack."""
    text = str(value).strip().lower()
    if text in ("", OPEN):
        return OPEN
    found = WIDTH.fullmatch(text)
    if found is None or not 1 <= int(found[1]) <= WIDEST:
        raise Refusal(
            f'cannot read "{text[:40]}" as a width; write "open", feet as "10 ft", '
            f"or the figures abreast, from 1 to {WIDEST:,}"
        )
    return f"{int(found[1])} ft" if found[2] else int(found[1])


def figures_abreast(width: int | str, in_ten_feet: int) -> int:
    """0 is the open. One figure always fits."""
    read = read_width(width)
    if isinstance(read, int):
        return read
    return 0 if read == OPEN else max(1, int(str(read).removesuffix(" ft")) * in_ten_feet // 10)


def _inches(value: object) -> object:
    return INCHES.sub("", value) if isinstance(value, str) else value


def _one_line(value: object) -> object:
    """A name is printed in prompts and logs, so it holds no control characters."""
    return one_line(value) if isinstance(value, str) else value


def _several(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


Feet = Annotated[int, BeforeValidator(_feet), Field(ge=0, le=1_000_000), TextOrNumber]
Inches = Annotated[float, BeforeValidator(_inches), Field(ge=-200, le=200), TextOrNumber]
Width = Annotated[int | str, BeforeValidator(read_width)]
Name = Annotated[str, BeforeValidator(_one_line), Field(min_length=1, max_length=200)]


def one_or_more(item: Any) -> BeforeValidator:
    """A lone item stands for a list of it."""
    return BeforeValidator(_several, json_schema_input_type=item | list[item])
