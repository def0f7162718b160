"""What no field may hold, by whichever way it comes in, and what no text may carry out."""

import re
from collections import deque
from collections.abc import Mapping

from firstblow.errors import Refusal, shortened

LARGEST = 10**12  # the compiled core counts in 64 bits
MOST_DIGITS = 300  # a float overflows at 309, and Python reads no whole number of over 4,300
OF_ANY_SIZE = ("seed", "trial")
HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
ENDLESS_DIGITS = re.compile(rf"(?<!\d)\d{{{MOST_DIGITS + 1}}}")
NUMBER_AS_TEXT = re.compile(r"\s*[-+]?(?:\d_?){19,}(?:\.0*)?\s*")  # longer than any id
CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class OutOfRange(Refusal):
    """A number that no field takes."""


def check_characters(text: str) -> str:
    if HALF_A_CHARACTER.search(text):
        raise Refusal("the text holds half of a character (a lone surrogate), which could not be saved")
    return text


def check_text(text: str) -> str:
    if ENDLESS_DIGITS.search(check_characters(text)):
        raise Refusal(f"a number in the text is too large: it has over {MOST_DIGITS} digits")
    return text


def check_values(name: str, given: object) -> None:
    """Every number and text in it, however deep. A refusal names the nearest key."""
    waiting, seen = deque([(name, given)]), set()
    while waiting:
        name, value = waiting.popleft()
        if isinstance(value, str | int | float):
            _check(name, value)
        elif isinstance(value, Mapping | list | tuple) and id(value) not in seen:
            seen.add(id(value))
            waiting += [(name, each) for each in value]
            if isinstance(value, Mapping):
                waiting += [(key if isinstance(key, str) else name, each) for key, each in value.items()]


def _check(name: str, value: str | float) -> None:
    if isinstance(value, str):
        is_too_large = name not in OF_ANY_SIZE and NUMBER_AS_TEXT.fullmatch(value) is not None
    else:
        is_too_large = abs(value) > (10**MOST_DIGITS if name in OF_ANY_SIZE else LARGEST)
    if is_too_large:
        raise OutOfRange(f"{shortened(name)} is too large")
    if value != value:
        raise OutOfRange(f"{shortened(name)} is not a number")
    if isinstance(value, str):
        check_text(value)


def harmless(text: str) -> str:
    """It cannot steer a terminal in which it is shown."""
    return CONTROLS.sub(" ", text)


def one_line(text: str, most: int | None = None) -> str:
    """A name or a few words, with single spaces and nothing that a terminal would act on."""
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())[:most]
