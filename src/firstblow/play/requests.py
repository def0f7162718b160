"""What a verb takes, where that is more than a name or two. Each record is also the body of its HTTP command."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from firstblow.model.enums import Action, Disorder, Facing, Rank, Stance
from firstblow.model.orders import Manner
from firstblow.packs.schema.fields import Line
from firstblow.play.names import one_of
from firstblow.rules.common.spell_limits import BURNABLE

Name = Annotated[str, Field(min_length=1, max_length=300)]
_Names = Annotated[list[Name], Field(max_length=2000)]
NameList = Annotated[
    _Names,
    BeforeValidator(
        lambda given: [given] if isinstance(given, str) else given, json_schema_input_type=Name | _Names
    ),
]
FewNames = Annotated[list[Name], Field(max_length=200)]
Small = Annotated[int, Field(ge=-1000, le=1000)]
Number = Annotated[int, Field(ge=-(10**9), le=10**9)]
StatusWord = Literal["fighting", "dead", "fled", "surrendered", "removed"]


def burnable(ability: str) -> str:
    """The whole name of an ability that spellburn can spend."""
    return BURNABLE[one_of("ability", ability, list(BURNABLE))]


Burn = dict[Annotated[Name, AfterValidator(burnable)], Annotated[int, Field(ge=1, le=1000)]]


@dataclass(frozen=True)
class FeatRequest:
    """A fantastic strike as the player asks for it. The pack suggests a target and stakes that are left out."""

    effect: Name
    target: Small | None = None
    stakes: Name | None = None
    realm: Rank = Rank.HERO
    bonus: Small = 0


@dataclass(frozen=True)
class OrderRequest(Manner):
    """An order by names. Blows are shared among the `targets`, or with none among those proposed."""

    action: Action = Action.STRIKE
    targets: NameList | None = None
    parries: NameList = field(default_factory=list)
    facing: Facing | None = None
    zone: Annotated[Name | None, Field(description="Where it moves to; for a unit, a lane.")] = None
    weapon: Name | None = None
    feat: FeatRequest | None = None
    spell: Name | None = None
    spell_level: Annotated[
        int, Field(ge=1, le=9, description="Of a higher slot, or of a spell that the pack lacks.")
    ] = 1
    burn: Burn = field(default_factory=dict)
    item: Annotated[Name | None, Field(description="To use: the pack's, or any that it carries.")] = None
    words: Annotated[Name | None, Field(description="What it does, for something else.")] = None
    deed: Annotated[Name | None, Field(description="A Mighty Deed: the pack's, or in any words.")] = None
    once: Annotated[bool, Field(description="Use one action die, and declare again for the rest.")] = False
    opening: Annotated[Name | None, Field(description="Of a boss; with none, it looks for one.")] = None
    inches: Annotated[float | None, Field(ge=0, le=1000, description="A unit's move, or its range.")] = None


@dataclass(frozen=True)
class FigureChange:
    """What is left out stays as it is."""

    name: Name | None = None
    ac: Number | None = None
    hd: Name | int | None = None
    level: Number | None = None
    attack: Number | None = None
    damage: Name | None = None
    weapon: Name | None = None
    move: Number | None = None
    morale: Number | None = None
    morale_bonus: Number | None = None
    line: Line | None = None
    kinds: FewNames | None = None  # this and each list after it replace the figure's own
    powers: FewNames | None = None
    spells: FewNames | None = None
    immune: FewNames | None = None
    resists: FewNames | None = None
    vulnerable: FewNames | None = None
    only_harmed_by: FewNames | None = None
    harmed_by: Literal["anything", "silver", "magic"] | None = None


@dataclass(frozen=True)
class BossChange:
    """The terms of a boss's single roll. What is left out stays as it is, and a `target` makes it a `strike`."""

    effect: Name | None = None
    roll: Literal["attack", "strike"] | None = None
    target: Small | None = None
    stakes: Name | None = None
    realm: Rank | None = None
    bonus: Small | None = None
    needs: Annotated[Small | None, Field(description="How many openings must be won.")] = None
    closes: Annotated[bool | None, Field(description="A failure closes the opening last won.")] = None


@dataclass(frozen=True)
class OpeningChange:
    """What is left out stays as it is."""

    name: Name | None = None
    eases: Annotated[Small | None, Field(description="Added to the single roll once it is won.")] = None
    on: Annotated[int | None, Field(ge=0, le=6, description="A try wins it on this or less on a d6.")] = None
    remove: bool = False


@dataclass(frozen=True)
class UnitChange:
    """What is left out stays as it is. `at` is in inches from the first army's line."""

    figures: Number | None = None
    men: Number | None = None
    status: StatusWord | None = None
    lane: Name | None = None
    at: Annotated[float | None, Field(ge=-1000, le=1000)] = None
    disorder: Disorder | None = None
    fatigued: bool | None = None
    orders: Stance | None = None
