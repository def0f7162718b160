"""JSON Schemas for an editor, made from the models that check the files."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from firstblow.encounters.scale_schema import UnitData
from firstblow.encounters.schema import FightData, MemberData
from firstblow.errors import plain, unknown
from firstblow.packs.schema.options import OptionsData
from firstblow.packs.schema.pack import DescentData, PackData

JsonSchema = dict[str, Any]
DIALECT = "https://json-schema.org/draft/2020-12/schema"


def schema(kind: str) -> JsonSchema:
    """Of a "pack" or a "fight" file, in the docs' spelling of each key."""
    makers = {"pack": _pack, "fight": _fight}
    if plain(kind) not in makers:
        raise unknown("kind of file", kind, makers)
    return {"$schema": DIALECT, **makers[plain(kind)]()}


def _definitions(*models: type[BaseModel]) -> JsonSchema:
    definitions: JsonSchema = models_json_schema([(model, "validation") for model in models])[1]["$defs"]
    return definitions


def _pack() -> JsonSchema:
    """No key is required, since any may come from the parent."""
    definitions = _definitions(PackData, DescentData)
    for each in definitions.values():
        each.pop("required", None)
    pack: JsonSchema = definitions.pop("PackData")
    pack["properties"] |= definitions.pop("DescentData")["properties"]
    return pack | {"title": "A Firstblow rule pack", "$defs": definitions}


def _fight() -> JsonSchema:
    definitions = _definitions(FightData, MemberData, UnitData, OptionsData)
    fight: JsonSchema = definitions.pop("FightData")
    del definitions["OptionsData"]["required"]
    fight["properties"]["options"] = {"$ref": "#/$defs/OptionsData"}
    for owner, key, model in [
        ("SideData", "members", "MemberData"),
        ("StageData", "members", "MemberData"),
        ("SideData", "units", "UnitData"),
    ]:
        definitions[owner]["properties"][key]["items"] = {
            "anyOf": [{"type": "string"}, {"$ref": f"#/$defs/{model}"}]
        }
    return fight | {"title": "A Firstblow fight file", "$defs": definitions}
