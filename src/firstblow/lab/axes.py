"""Settings as they are typed: "Orc.count=2..10", "morale=true,false", "10%"."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from typing import Any

from firstblow.errors import Refusal, plain

RANGE = re.compile(r"(-?\d{1,9})\s*(?:\.\.\.?|…|\bto\b)\s*(-?\d{1,9})(?:\s*by\s*(\d{1,9}))?")
VALUES = re.compile(r"""(?:\[[^\]]{0,300}\]|\{[^}]{0,300}\}|"[^"]*"|[^,])+""")
CHANCE = re.compile(r"(\d{1,3}(?:[.,]\d{0,9})?|[.,]\d{1,9})\s*(%?)")
LONGEST_AXIS = 1000


def read_value(text: str) -> Any:
    """TOML in any letter case, or else a bare word."""
    text = text.strip()
    try:
        return tomllib.loads(f"value = {text.lower() if text.lower() in ('true', 'false') else text}")[
            "value"
        ]
    except (ValueError, RecursionError):
        return text


def axis_name(name: str) -> str:
    """The pack's axis has one spelling. Options and keys are respelt where they are read."""
    return "rules" if plain(name) == "rules" else name


def read_axes(lines: Iterable[str], packs: Sequence[str] = ()) -> dict[str, list[Any]]:
    axes: dict[str, list[Any]] = {"rules": list(packs)} if packs else {}
    for line in filter(str.strip, lines):
        name, equals, values = (part.strip() for part in line.partition("="))
        if not (name and equals and values.strip(", ")):
            raise Refusal(
                f'cannot read "{line}" as something to vary; write Orc.count=2..10 or morale=true,false'
            )
        name = axis_name(name)
        if name in axes:
            raise Refusal(f"{name} is varied twice")
        axes[name] = [
            value for item in VALUES.findall(values) if item.strip() for value in _values(name, item)
        ]
    return axes


def _values(name: str, item: str) -> list[Any]:
    found = RANGE.fullmatch(item.strip())
    if found is None:
        if name.lower().endswith(".count") and re.fullmatch(r"\d+\s*[-–]\s*\d+", item.strip()):
            raise Refusal(f'{name}: "{item.strip()}" could be dice; write a range with two dots, as 2..10')
        return [read_value(item)]
    first, last, step = int(found[1]), int(found[2]), max(1, int(found[3] or 1))
    values = range(first, last + 1, step) if first <= last else range(first, last - 1, -step)
    if len(values) > LONGEST_AXIS:
        raise Refusal(
            f"{name} can take at most {LONGEST_AXIS:,} values; step through them, as 10..5000 by 10"
        )
    return list(values)


def read_chance(text: str) -> float:
    """ "10%" or 0.1. A bare number of 1 or more is a percentage too."""
    found = CHANCE.fullmatch(text.strip())
    if found is None:
        raise Refusal(f'cannot read "{text}" as a chance; write it as 10% or 0.1')
    number = float(found[1].replace(",", "."))
    return number / 100 if found[2] or number >= 1 else number
