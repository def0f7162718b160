"""A DCC deity and its cleric, as a file to be converted writes them."""

from typing import Any

from pydantic import Field

from firstblow.packs.schema.effect import EffectData, SpellData
from firstblow.packs.schema.fields import Schema


class DisapprovalData(EffectData):
    permanent: bool = False


class DeityData(Schema):
    name: str
    text: str = ""
    canticles: dict[str, SpellData] = {}
    aid: SpellData | None = None  # its own divine aid
    disapproval: list[DisapprovalData] = []


class ConversionData(Schema):
    deity: DeityData | None = None
    cleric: dict[str, Any] | None = Field(None, description="A member of a fight file.")
