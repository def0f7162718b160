"""What can be carried, as a pack writes it. What an item does is written as a spell is."""

from typing import Literal

from pydantic import Field

from firstblow.packs.schema.effect import DurationData, OutcomeData
from firstblow.packs.schema.fields import Dc, Feet, Schema


class ItemPowerData(Schema):
    """It has `results` of its own, or casts a `spell`, whose `at` and `range` stand unless they are given."""

    spell: str | None = None
    results: list[OutcomeData] = []
    at: Literal["foes", "allies", "self", "anyone"] | None = None
    range: int | None = Field(None, ge=0)  # feet; 0 is the user's own zone
    area: int = Field(0, ge=0)  # square feet
    duration: DurationData | None = None
    only: list[str] = []  # kinds of creature, any one of which a target must be
    touch: bool = False  # it needs a hit in melee, and is spent only on one
    uses: int = Field(0, ge=0, le=1000)  # in a day
    once_a_fight: bool = False
    free: bool = False  # this power takes no charge


class ItemData(ItemPowerData):
    aliases: list[str] = []
    text: str = ""
    how: Literal["worn", "drunk", "read", "thrown", "pointed", "shot", "wielded"]
    users: list[str] = []  # lists of spells, or kinds of creature; by default anybody
    charges: int = Field(0, ge=0, le=1000)  # of one that is listed with no number of them
    spent: bool = True  # each use takes one of them, or a charge
    once_a_day: bool = False  # on any one figure
    powers: dict[str, ItemPowerData] = {}  # where it has several
    wearing: str | None = None  # the condition that its wearer is under
    weapon: str | None = None  # what it is when it is named as a weapon: "sword +1, +3 against undead"
    type: str = ""  # of that weapon's damage
    any_caster: bool = False  # whoever may use it may fight with it, whatever weapons the class is held to
    mixed: str | None = None  # the condition of one who drinks it while another such potion works
    shot_from: list[str] = []  # the missile weapons whose ammunition it is
    # The rest is for what is thrown.
    thrown_as: str | None = None  # the missile weapon whose numbers it needs to hit
    bands: tuple[Feet, Feet] | None = None  # where short and medium range end
    twice: bool = False  # its damage comes again in the next round, if its condition still holds
    ordinary: bool = False  # it is no use against what only silver or magic harms
    also_harms: list[str] = []  # but for these kinds of creature


class ScrollsData(Schema):
    """There is a scroll of every spell that is on a class's list."""

    dc: dict[int, Dc] = {}  # bands by the spell's level; by default the reader's own
