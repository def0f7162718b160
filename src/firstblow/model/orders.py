"""What a figure declares for a round, as plain data that can be stored."""

from dataclasses import dataclass, fields
from typing import Any

from firstblow.model.enums import Action, Facing, Formation, Rank


@dataclass(frozen=True)
class Feat:
    """The terms of a fantastic strike, all agreed before the roll."""

    effect: str  # a feat of the pack, or the player's own words, which the referee then applies
    target: int
    stakes: str  # an effect of the pack, or the referee's own words
    realm: Rank = Rank.HERO
    bonus: int = 0


@dataclass(frozen=True)
class Cast:
    spell: str  # of the pack, or the caster's own words, which the referee then applies
    level: int = 1  # of one that the pack does not have
    burn: tuple[tuple[str, int], ...] = ()  # points of each ability


@dataclass(frozen=True, kw_only=True)
class Manner:
    """The part of an order that names nothing, and so is the same as it is asked for and as it is stored."""

    unhorse: bool = False
    charge: bool = False
    subdue: bool = False
    anyway: bool = False  # the referee has overruled what forbids it
    only: bool = False  # an area catches just those whom the referee has named
    formation: Formation | None = None  # a unit's
    indirect: bool = False  # a unit shoots over its friends

    def manner(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(Manner)}


@dataclass(frozen=True)
class Order(Manner):
    """One figure's or unit's declaration. Figures, units and zones are numbers on the fight's lists."""

    who: int
    action: Action
    targets: tuple[int, ...] = ()  # one for each blow or shot
    parries: tuple[int, ...] = ()
    facing: Facing = Facing.FRONT
    zone: int | None = None  # for a unit, a lane
    weapon: int | None = None  # which of its weapons to draw
    feat: Feat | None = None
    cast: Cast | None = None
    deed: str = ""  # a Mighty Deed: an effect of the pack, or the warrior's own words
    opening: tuple[int, int] | None = None  # a boss and its opening; with none, a seeker looks for one
    yards: int | None = None  # a unit's move, or its range
    item: str = ""  # that it uses: the pack's, or any other that it carries
    words: str = ""  # for something else
