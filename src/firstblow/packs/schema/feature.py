"""A class feature of fifth edition, as a pack writes it."""

from pydantic import Field

from firstblow.packs.schema.fields import Modifier, Schema


class FeatureData(Schema):
    """One with only a level and words is for the referee, outside fights."""

    level: int = Field(1, ge=1, le=100)
    text: str
    powers: list[str] = []  # of the pack
    more_uses: list[str] = []  # powers, or what they spend, of which it has one more in a day
    armoured_ac: Modifier = 0
    shooting: Modifier = 0
    one_handed_damage: Modifier = 0
    initiative: Modifier = 0
    crits_on: int = Field(20, ge=2, le=20)
    second_saves: int = Field(0, ge=0, le=10)  # failed saves that it may roll again in a day
    advantage_against: list[str] = []  # conditions
    heals_more: bool = False  # its spells heal 2 and their level more
    heals_itself: bool = False  # by as much, when they heal another
    sculpts: bool = False  # its areas spare its friends
    empowers: bool = False  # its spells' damage adds the ability that it casts with
