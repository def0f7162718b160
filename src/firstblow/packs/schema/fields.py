"""The field types that packs and fight files share."""

import re
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    WithJsonSchema,
)

from firstblow.dice import Dice, parse_damage
from firstblow.errors import Refusal

FORMAT = 2  # of packs and fight files
FEET_PER_INCH = 10
HIT_DICE = re.compile(r"(\d{1,3})\s*(?:([-+−–])\s*(\d{1,3}))?\**")
HALVES = {"1/2", "½", "0.5", ".5"}


class Schema(BaseModel):
    """A table of a file. An unknown key is an error, since it is most likely a slip."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


@lru_cache(maxsize=1024)
def read_hit_dice(text: str) -> tuple[int, int]:
    """The dice and the plus of "4+1". Half a die is no dice."""
    if text.strip().rstrip("*") in HALVES:
        return 0, 0
    found = HIT_DICE.fullmatch(text.strip())
    if found is None:
        raise Refusal(f'cannot read "{text}" as hit dice; write them as 2, "4+1", "1-1" or "1/2"')
    plus = int(found[3] or 0)
    return int(found[1]), plus if found[2] == "+" else -plus


def dice_or_none(text: str | None) -> Dice | None:
    return None if text is None else parse_damage(text)


def _as_text(value: object) -> object:
    return str(value).removesuffix(".0") if type(value) in (int, float) else value


def _hit_dice(text: str) -> str:
    read_hit_dice(text)
    return text


def _dice(text: str) -> str:
    parse_damage(text)
    return text


def _rounds(value: object) -> object:
    if parse_damage(str(value)).lowest < 0:
        raise Refusal("it cannot last less than no rounds")
    return value


TextOrNumber = WithJsonSchema({"type": ["string", "number"]})
DiceText = Annotated[str, BeforeValidator(_as_text), AfterValidator(_dice), TextOrNumber]
Rounds = Annotated[int | str, PlainValidator(_rounds), WithJsonSchema({"type": ["integer", "string"]})]
HitDiceText = Annotated[str, BeforeValidator(_as_text), AfterValidator(_hit_dice), TextOrNumber]
Format = Annotated[int, Field(ge=1, le=FORMAT)]
Modifier = Annotated[int, Field(ge=-100, le=100)]
Dc = Annotated[int, Field(ge=1, le=100)]
Feet = Annotated[int, Field(ge=1)]
SaveKind = Literal["poison", "wands", "petrify", "breath", "spells"]
DccSave = Literal["fort", "ref", "will"]
FifthSave = Literal["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
Edge = Annotated[int, Field(ge=-1, le=1)]  # 1 is advantage, and -1 disadvantage
Line = Literal["front", "rear"]
Alignment = Literal["lawful", "neutral", "chaotic"]
ALIGNMENTS = {"lawful": -1, "neutral": 0, "chaotic": 1}
ActionDice = Annotated[str, Field(pattern=r"^\d{0,2}d\d{1,2}( ?\+ ?\d{0,2}d\d{1,2})*$")]  # "d20+d14", "2d20"
CritText = Annotated[str, Field(pattern=r"^\d?d\d{1,2}(\+\d{1,2})?/\w+$")]  # the die and the table: "d12/III"
