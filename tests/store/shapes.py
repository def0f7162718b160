"""All that a format fixes, as text with no class's name in it. Run this file to record the newest format."""

import ast
import json
from importlib.resources import files
from pathlib import Path

from pydantic import TypeAdapter

from firstblow.encounters.blueprint import Blueprint
from firstblow.encounters.scale_schema import UnitData
from firstblow.encounters.schema import FightData, MemberData
from firstblow.model import ledger
from firstblow.packs.loader import load_pack, shipped_packs
from firstblow.packs.schema.pack import DescentData, PackData
from firstblow.store import campaign_rows, formats
from firstblow.store.codec import StoredHistory, StoredStep
from firstblow.store.records import OddsPoint
from firstblow.store.saved_fight import SavedFight
from firstblow.store.tables import SCHEMA

RECORDS = Path(__file__).parent / "formats"
WRITTEN = {
    "pack": PackData,
    "descent": DescentData,
    "fight": FightData,
    "member": MemberData,
    "unit": UnitData,
}
STORED = {table: kind for kind, table in campaign_rows.TABLES.items()} | {
    "blueprints": Blueprint,
    "histories": StoredHistory,
    "steps": StoredStep,
    "odds": OddsPoint,
    "saved": SavedFight,
}
BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "minItems", "maxItems", "maxLength", "pattern")
BETWEEN = " ; "


class Walk:
    """By path, what may stand there. If `brief`, a table that comes again is named by its first path."""

    def __init__(self, roots, brief):
        self.brief = brief
        schemas, whole = TypeAdapter.json_schemas(
            [(name, "validation", TypeAdapter(kind)) for name, kind in roots.items()]
        )
        self.definitions, self.first, self.facts = whole["$defs"], {}, {}
        for (name, _), schema in schemas.items():
            self.visit(name, schema)

    def visit(self, path, schema):
        facts = self.facts.setdefault(path, [])
        if "default" in schema and not ("$ref" in schema and isinstance(schema["default"], dict)):
            facts.append(f"default {json.dumps(schema['default'], sort_keys=True)}")
        if "$ref" in schema:
            self.follow(path, schema["$ref"].rpartition("/")[2])
        for each in schema.get("anyOf", []) + schema.get("oneOf", []):
            self.visit(path, each)
        words = [schema["const"]] if "const" in schema else schema.get("enum")
        kinds = schema.get("type", [])
        facts += map(json.dumps, words) if words else [kinds] if isinstance(kinds, str) else kinds
        facts += [f"bound {key} {schema[key]}" for key in BOUNDS if key in schema]
        self.descend(path, schema)

    def follow(self, path, name):
        schema = self.definitions[name]
        if tag := schema.get("properties", {}).get("type", {}).get("const"):
            self.facts[path].append(f"<{tag}>")
            path = f"{path}<{tag}>"
        if self.first.setdefault(name, path) == path or not self.brief:
            self.visit(path, schema)
        elif not tag:
            self.facts[path].append(f"as {self.first[name]}")

    def descend(self, path, schema):
        for key, each in sorted(schema.get("properties", {}).items()):
            self.visit(f"{path}.{key}", each)
            self.facts[f"{path}.{key}"] += ["required"] * (key in schema.get("required", []))
        for place, each in enumerate(schema.get("prefixItems", [])):
            self.visit(f"{path}[{place}]", each)
        for key, mark in (("items", "[]"), ("propertyNames", ".KEY"), ("additionalProperties", ".*")):
            if isinstance(schema.get(key), dict):
                self.visit(path + mark, schema[key])


def shape_of(roots, brief=False):
    return {path: set(facts) for path, facts in Walk(roots, brief).facts.items()}


def everything():
    tables = {f"sql {each.split()[2]}": {" ".join(each.split())} for each in SCHEMA}
    return tables | shape_of(STORED, brief=True) | shape_of(WRITTEN)


def shipped_names():
    """Users' packs, fight files and prepared fights refer to these, unlisted creatures among them."""
    return {
        f"{pack} {section}": set(entries)
        for pack in shipped_packs()
        for section, entries in load_pack(pack).table.items()
        if isinstance(entries, dict) and section != "options"
    }


def ledger_keys():
    """A key with parts is spelt with a sample of each. They are read from the source, which compiling leaves."""
    keys = {name: {key} for name, key in vars(ledger).items() if name[0].isupper() and isinstance(key, str)}
    source = files("firstblow") / "model" / "ledger.py"
    for each in ast.parse(source.read_text(encoding="utf-8")).body:
        if isinstance(each, ast.FunctionDef) and ast.unparse(each.returns) == "Key":
            parts = [7 if part.annotation.id == "int" else part.arg.upper() for part in each.args.args]
            keys[each.name] = {getattr(ledger, each.name)(*parts)}
    return keys


def recorded(name):
    lines = (RECORDS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {
        path: set(facts.split(BETWEEN)) - {""} for path, _, facts in (each.partition(": ") for each in lines)
    }


def record(name, shape):
    lines = [f"{path}: {BETWEEN.join(sorted(facts))}\n" for path, facts in sorted(shape.items())]
    (RECORDS / f"{name}.txt").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    record(formats.newest(), everything())
    record("names", shipped_names())
    record("ledger", ledger_keys() | recorded("ledger"))  # a spelling that is recorded stands
