"""A fight file as it is written."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from firstblow.errors import Refusal
from firstblow.model.words import AgainstRiders, Parrying, Rank, Targeting
from firstblow.packs.creature_schema import CreatureData
from firstblow.packs.fields import DiceText, Modifier, Schema
from firstblow.packs.loader import DEFAULT_PACK

DISTANCE = re.compile(r"(\d{1,6})\s*(?:(\"|”|″|in|inch|inches)|'|’|′|ft|feet|yd|yds|yards)?\.?")


def _feet(value: object) -> object:
    """An inch of scale is 10 feet underground and 10 yards outdoors, so feet and yards count alike."""
    if not isinstance(value, str):
        return value
    found = DISTANCE.fullmatch(value.strip().lower())
    if found is None:
        raise Refusal(f'cannot read "{value}" as a distance; write it as 60, "60 ft", "60 yards" or "6 in"')
    return int(found[1]) * (10 if found[2] else 1)


def _one_line(value: object) -> object:
    """A name is printed in prompts and logs, so it holds no control characters."""
    if not isinstance(value, str):
        return value
    return " ".join("".join(letter if letter.isprintable() else " " for letter in value).split())


Feet = Annotated[int, BeforeValidator(_feet), Field(ge=0, le=1_000_000)]
Name = Annotated[str, BeforeValidator(_one_line), Field(min_length=1, max_length=200)]


class FeatTerms(Schema):
    effect: str
    target: int | None = None
    stakes: str | None = None
    realm: Rank = Rank.HERO
    bonus: Modifier = 0
    at_hp: int | None = Field(None, ge=1)


class MemberData(CreatureData):
    name: Name | None = Field(
        None, description="Its name. A bestiary name alone brings that creature's figures."
    )
    count: DiceText | None = Field(None, description="How many there are: a number, or dice.")
    block: str | None = Field(None, description="A stat block, which the other keys add to.")
    wounds: int = Field(
        0, ge=0, description="Hit points that it has lost already. It starts with at least 1."
    )
    zone: str | None = Field(None, description="Where it starts, if not with its side.")
    reserve: bool = Field(False, description="It stays out until the referee or a failed feat brings it in.")
    conditions: list[str] = Field(
        [], description='Conditions that it starts with, such as "above" or "cover".'
    )
    deed: str | None = Field(None, description="The Mighty Deed of the pack that it tries in automatic play.")
    employer: str | None = Field(
        None, description="Under DCC, the figure whose Personality bears on its morale."
    )
    feat: FeatTerms | None = Field(
        None, description="The fantastic strike that it tries in automatic play, once at or below `at_hp`."
    )


class SideData(Schema):
    name: Name = Field(description="The side's name.")
    members: list[Any] = Field(
        min_length=1, description="Bestiary names with counts, stat blocks, or tables."
    )
    party: bool | None = Field(None, description="It is the players' side; by default the first is.")
    troop: str | None = Field(None, description="Its troop type for morale.")
    zone: str | None = Field(None, description="Where it starts; by default in the first zone.")
    unaware: bool = Field(False, description="It rolls for surprise.")
    surprised: bool = Field(False, description="It is surprised without a roll.")
    cornered: bool = Field(False, description="It has no way out, and surrenders where it would flee.")
    targeting: Targeting = Field(
        Targeting.RANDOM, description="Whom it strikes: random, first, weakest, strongest."
    )
    parry: Parrying = Field(Parrying.SENSIBLE, description="When it parries: sensible, never, always.")
    against_riders: AgainstRiders = Field(
        AgainstRiders.RIDER, description="What its footmen go for: rider, unhorse, horse."
    )
    pursues: bool = Field(True, description="It chases those who flee.")
    tactics: str = Field(
        "random", description='How it picks in a duel: a temperament of the pack, or "by hand".'
    )


class ZoneData(Schema):
    name: Name = Field(description="The zone's name.")
    distances: dict[str, Feet] = Field({}, description="The distance to other zones, in feet or yards.")
    danger: str | None = Field(
        None, description="An effect on a duellist who is forced into it, such as fire."
    )


class FightData(Schema):
    title: str = Field("", description="A title for the fight.")
    description: str = Field("", description="A few words on it, shown as play begins.")
    rules: str = Field(
        DEFAULT_PACK, description="A shipped pack's name, or the path of a pack from this file."
    )
    scale: Literal["tactical", "duel", "joust", "fantastic", "quick", "mass"] = Field(
        "tactical", description="The scale of combat. Tactical, duel and joust can be played."
    )
    options: dict[str, Any] = Field({}, description="Options that override the pack's.")
    zone: list[ZoneData] = Field([], max_length=100, description="Named zones; without any there is one.")
    side: list[SideData] = Field(min_length=2, max_length=20, description="Two sides or more, all hostile.")
