"""A fight file as it is written."""

from typing import Annotated, Any

from pydantic import Field

from firstblow.encounters.field_types import OPEN, Feet, Name, Width
from firstblow.encounters.scale_schema import Boss, FieldData, LaneData, ObjectiveData, StageData
from firstblow.model.enums import AgainstRiders, Parrying, Rank, Retreat, Scale, Stance, Targeting
from firstblow.packs.loader import DEFAULT_PACK
from firstblow.packs.schema.creature import Ability, CreatureData
from firstblow.packs.schema.fields import DiceText, Format, Modifier, Schema
from firstblow.packs.toml.document import TomlTable
from firstblow.packs.toml.key_spelling import fields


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
    spent: dict[Ability, Annotated[int, Field(ge=0)]] = Field(
        {}, description="Under DCC, the points of each ability that it has burned already."
    )
    lasting: dict[str, Annotated[int, Field(ge=1, le=1_000_000)]] = Field(
        {}, description='What it brings from earlier fights, as a campaign writes it: { "slot 1" = 2 }.'
    )
    items: list[str] = Field(
        [],
        description='What each carries, as a book prints it: "3 flasks of oil", "wand of cold (7 charges)".',
    )
    zone: str | None = Field(None, description="Where it starts, if not with its side.")
    reserve: bool = Field(False, description="It stays out until the referee or a failed feat brings it in.")
    conditions: list[str] = Field(
        [], description='Conditions that it starts with, such as "above" or "cover".'
    )
    deed: str | None = Field(None, description="The Mighty Deed of the pack that it tries in automatic play.")
    employer: str | None = Field(
        None,
        description="The figure whose fall tries its morale, or under DCC whose Personality bears on it.",
    )
    unit: str | None = Field(None, description="The unit of its side that it is drawn from.")
    boss: Boss | None = Field(None, description="Its openings and the single roll, in fantastic combat.")
    feat: FeatTerms | None = Field(
        None, description="The fantastic strike that it tries in automatic play, once at or below `at_hp`."
    )


class SideData(Schema):
    name: Name = Field(description="The side's name.")
    members: list[Any] = Field([], description="Bestiary names with counts, stat blocks, or tables.")
    units: list[Any] = Field(
        [], max_length=500, description="Kinds of troops with counts of figures, or tables."
    )
    orders: Stance = Field(Stance.ATTACK, description="Its units' simple orders: attack, hold, withdraw.")
    party: bool | None = Field(None, description="It is the players' side; by default the first is.")
    troop: str | None = Field(None, description="Its troop type for morale.")
    zone: str | None = Field(None, description="Where it starts; by default in the first zone.")
    unaware: bool = Field(False, description="It rolls for surprise.")
    surprised: bool = Field(False, description="It is surprised without a roll.")
    cornered: bool = Field(False, description="It has no way out, and surrenders where it would flee.")
    targeting: Targeting | None = Field(
        None,
        description="Whom it strikes: sensible, as a party does; random, as others do; first, weakest, strongest.",
    )
    retreat: Retreat = Field(
        Retreat.NEVER, description='When it runs in automatic play: never, or "when losing".'
    )
    parry: Parrying = Field(Parrying.SENSIBLE, description="When it parries: sensible, never, always.")
    against_riders: AgainstRiders = Field(
        AgainstRiders.RIDER, description="What its footmen go for: rider, unhorse, horse."
    )
    subdues: bool = Field(False, description="It strikes to subdue, where the pack has a rule for that.")
    pursues: bool = Field(True, description="It chases those who flee.")
    tactics: str = Field(
        "random", description='How it picks in a duel: a temperament of the pack, or "by hand".'
    )


class ZoneData(Schema):
    name: Name = Field(description="The zone's name.")
    distances: dict[str, Feet] = Field({}, description="The distance to other zones, in feet or yards.")
    width: Width | None = Field(None, description="Its own width, in place of the fight's.")
    danger: str | None = Field(
        None, description="An effect on a duellist who is forced into it, such as fire."
    )


class FightData(Schema):
    format: Format = Field(1, description="The format that the file is written in.")
    title: str = Field("", description="A title for the fight.")
    description: str = Field("", description="A few words on it, shown as play begins.")
    rules: str = Field(
        DEFAULT_PACK, description="A shipped pack's name, or the path of a pack from this file."
    )
    scale: Scale = Field(Scale.TACTICAL, description="The scale of combat at which it begins.")
    width: Width = Field(OPEN, description='Of a passage: the figures abreast, or feet as "10 ft".')
    battle: FieldData = Field(FieldData(), description="The field, where there are units.")
    lane: list[LaneData] = Field(
        [], max_length=100, description="Its lanes; by default left, centre and right."
    )
    stage: list[StageData] = Field([], max_length=50, description="The party's fights, one after another.")
    objective: list[ObjectiveData] = Field(
        [], max_length=50, description="What the party can do to the battle."
    )
    options: dict[str, Any] = Field({}, description="Options that override the pack's.")
    zone: list[ZoneData] = Field([], max_length=100, description="Named zones; without any there is one.")
    side: list[SideData] = Field(min_length=2, max_length=20, description="Two sides or more, all hostile.")


CREATURE_KEYS = set(fields(CreatureData))


def creature_keys(member: TomlTable) -> TomlTable:
    return {key: value for key, value in member.items() if key in CREATURE_KEYS}
