"""Dice as they are typed after a flag or at a prompt."""

import re

from firstblow.errors import Refusal


def read_dice(text: str) -> list[int]:
    words = re.split(r"[\s,;+]+", text.strip())
    if not all(re.fullmatch(r"-?\d{1,9}", word) for word in words):
        raise Refusal(f'cannot read "{text}" as dice; type each face, as 3,4, or their sum')
    return [int(word) for word in words]
