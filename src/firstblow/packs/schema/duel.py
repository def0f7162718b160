"""Duels and jousts as a pack writes them."""

from typing import Annotated, Literal

from pydantic import Field

from firstblow.packs.schema.fields import Schema

Cell = Annotated[str, Field(pattern=r"^[BGHIMU](/[BGHIMU])*$")]


class TemperamentData(Schema):
    """The weights with which an automatic duellist picks each tactic."""

    aliases: list[str] = []
    aggressive: int = Field(ge=0, le=100)
    defensive: int = Field(ge=0, le=100)
    deceptive: int = Field(ge=0, le=100)


class AimData(Schema):
    seats: list[str] = Field(min_length=1)  # that a knight may take with this aim
    against: dict[str, Cell]  # by the other's seat: Breaks, Glances, Helm off, Injured, Misses, Unhorsed


class JoustData(Schema):
    rides: int = Field(ge=1, le=100)
    seats: list[str] = Field(min_length=1)
    steady: str  # the seat that follows a broken lance or a lost helm
    points: dict[Literal["B", "H", "I", "U"], int]
    aims: dict[str, AimData] = Field(min_length=1)
