"""A fantastic strike by itself: a feat outside combat, or one at a table that keeps its own roster."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from firstblow.errors import Refusal, nearest
from firstblow.model.enums import FeatResult, Rank
from firstblow.model.roll import TWO_D6, Roll
from firstblow.packs.resolve.feats import low_target_warning
from firstblow.packs.resolve.levels import read_capability
from firstblow.play import loose_dice
from firstblow.rules.common.feats import result_of, set_terms

LARGEST = 100
RESULTS = {"success": "Success.", "partial": "Partial success.", "failure": "Failure: the stakes fall."}


@dataclass(frozen=True)
class Strike:
    odds: dict[str, Fraction]  # success, partial, failure
    result: str
    dice: list[int]
    modifier: int
    total: int
    target: int
    warning: str | None


def strike(
    rank: str, target: int, *, bonus: int = 0, dice: Sequence[int] | None = None, seed: int | None = None
) -> Strike:
    """2d6 with the modifier of a rank such as "Hero-1", and any magic, against the referee's target."""
    if max(abs(target), abs(bonus)) > LARGEST:
        raise Refusal(f"the target and the bonus must be from -{LARGEST} to {LARGEST}")
    roll = Roll(False)
    roll.dice = TWO_D6
    set_terms(roll, target, _rank_bonus(rank), bonus, 0)
    odds = {result.value: Fraction(0) for result in FeatResult}
    for natural, chance in TWO_D6.distribution().items():
        odds[_result(roll, natural)] += chance
    thrown = loose_dice.roll(TWO_D6, dice, seed)
    total = roll.total(thrown.total)
    return Strike(
        odds, _result(roll, thrown.total), thrown.dice, roll.bonus, total, target, low_target_warning(target)
    )


def in_words(made: Strike) -> tuple[str, str]:
    """Its terms and odds, and what came of it."""
    modifier = f"{made.modifier:+d}" if made.modifier else ""
    odds = ", ".join(
        f"{name} {chance * 36} in 36 ({float(chance):.0%})" for name, chance in made.odds.items()
    )
    working = ", ".join(filter(None, [" + ".join(map(str, made.dice)), modifier]))
    terms = f"2d6{modifier}, needs over {made.target}: {odds}"
    return terms, f"Rolled {working} = {made.total}. {RESULTS[made.result]}"


def _result(roll: Roll, natural: int) -> str:
    roll.natural = natural
    return result_of(roll, roll.passes(natural)).value


def _rank_bonus(text: str) -> int:
    try:
        capability = read_capability(text)
    except Refusal:
        guess = nearest(text.rstrip("+-−0123456789 "), [rank.value.title() for rank in Rank])
        hint = f'did you mean "{guess}"?' if guess else 'write it as "Hero", "Superhero+1" or "Wizard-1"'
        raise Refusal(f'unknown rank "{text}"; {hint}') from None
    if capability.rank is None:
        raise Refusal(f'"{text}" has no rank: only a Hero, Superhero or Wizard may make a fantastic strike')
    return capability.rank_bonus
