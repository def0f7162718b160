"""Reading dice from text: tidying it, handing it to the grammar, and wording the refusals."""

import re
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase
from typing import Final

from firstblow.dice.digit_dice import DIGIT_DICE
from firstblow.dice.expression import MOST_REMEMBERED, Dice, plain_dice
from firstblow.dice.limits import DEEPEST_BRACKETS, LONGEST_TEXT
from firstblow.dice.term import Term
from firstblow.dice.typos import Typo, check_multiplier
from firstblow.errors import Refusal

# Tidying swaps one character for one, so that columns still point into what was written.
TIDY: Final = str.maketrans(ascii_uppercase + "−‐‑‒–—×÷＋", ascii_lowercase + "------*/+")
# The commonest rolls skip the grammar, which takes longer to load than the rest of a short command.
PLAIN: Final = re.compile(r"([1-9][0-9]?)?d([1-9][0-9]{0,2})(\+[0-9]{1,3}|-[1-9][0-9]{0,2})?|([0-9]{1,3})")
RANGE: Final = re.compile(r" *(?:/r(?:oll)?)?[ (]*([0-9]+) *(--?|to) *([0-9]+)(?![0-9]| *d *[0-9%])")
POINTS: Final = re.compile(r"(?<=[0-9]) *(?:points?|pts?|hp)(?: of damage)?(?= *\)? *$)")
EXAMPLES: Final = "write dice like 2d6+1, 4d6kh3 or d%"


@lru_cache(maxsize=MOST_REMEMBERED)
def parse(text: str) -> Dice:
    """The dice that some notation stands for. A leading range that rises, such as 2-7, is read as dice."""
    return _parse(text, damage=False)


@lru_cache(maxsize=MOST_REMEMBERED)
def parse_damage(text: str) -> Dice:
    """As `parse`, for a field where two numbers with a dash are always a range and "(1 point)" is 1."""
    return _parse(text, damage=True)


def restore(text: str, reading: str) -> Dice:
    """A copy of dice from their canonical text, which may have outgrown the limits on what is typed."""
    from firstblow.dice.notation import read

    return Dice(read(text.translate(TIDY), text)[0], reading)


def _parse(text: str, damage: bool) -> Dice:
    plain = PLAIN.fullmatch(text)
    if plain and plain.group(2) not in DIGIT_DICE:
        count, sides, plus, number = plain.groups()
        if number:
            return plain_dice(0, 0, int(number))
        return plain_dice(int(count or 1), int(sides), int(plus or 0))
    if len(text) > LONGEST_TEXT:
        raise Refusal(
            f'cannot read "{_printable(text[:30])}...": a roll has at most {LONGEST_TEXT} characters'
        )
    written = re.sub(r"[\s\u200b\ufeff]", " ", text)
    if not written.strip():
        raise Refusal(f"no dice were given; {EXAMPLES}")
    try:
        term, reading = _read(written, damage)
    except Typo as slip:
        place = f'cannot read "{_printable(written)}" at column {slip.at + 1}'
        raise Refusal(f"{place}: {slip.problem}{_advice(slip, damage)}") from None
    return Dice(term, reading)


def _read(written: str, damage: bool) -> tuple[Term, str]:
    from firstblow.dice.notation import read

    _check_characters(written)
    text = written.translate(TIDY)
    if damage:
        points = POINTS.search(text)
        if points:
            text = _overwrite(text, points.start(), points.end(), "")
    found = RANGE.match(text)
    if found and (damage or found.group(2) != "-" or int(found.group(1)) < int(found.group(3))):
        text = _overwrite(text, found.start(2), found.end(2), "~")
    check_multiplier(text, written)
    return read(text, written, tables=not damage)


def _overwrite(text: str, start: int, end: int, new: str) -> str:
    return text[:start] + new.ljust(end - start) + text[end:]


def _check_characters(written: str) -> None:
    depth = 0
    for at, character in enumerate(written):
        if not character.isprintable():
            raise Typo(at, "there is an unprintable character", [written[:at] + written[at + 1 :]])
        depth += int(character in "({") - int(character in ")}")
        if depth > DEEPEST_BRACKETS:
            raise Typo(at, f"brackets go at most {DEEPEST_BRACKETS} deep", [])


def _advice(slip: Typo, damage: bool) -> str:
    """The first mend that really reads, or else some examples."""
    for mend in dict.fromkeys([each.replace("~", "-").strip() for each in slip.mends]):
        try:
            _read(mend, damage)
        except Typo:
            continue
        return f'; did you mean "{mend}"?'
    return f"; {EXAMPLES}" if slip.mends else ""


def _printable(text: str) -> str:
    return "".join([each if each.isprintable() else "?" for each in text])
