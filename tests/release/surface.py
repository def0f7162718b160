"""All that a program may rely on, a fact to a line. Run this file to record what has been added."""

import inspect
import tempfile
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path

import click

import firstblow
from firstblow.cli.main import app

from web.desk import Desk

RECORD = Path(__file__).with_name("surface.txt")
REQUIRED = " is required"


def of_function(name, function):
    yield name
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for place, each in enumerate(parameters, 1):
        starred = each.kind is each.VAR_POSITIONAL
        yield f"{name}: {'*' * starred}{each.name}"
        if each.kind is not each.KEYWORD_ONLY:
            yield f"{name}: {each.name} is argument {place}"
        if each.default is not each.empty:
            yield f"{name}: {each.name} = {each.default!r}"
        elif not starred:
            yield f"{name}: {each.name}{REQUIRED}"


def of_library():
    for name in firstblow.__all__:
        public = getattr(firstblow, name)
        if inspect.isfunction(public):
            yield from of_function(f"python {name}", public)
        elif is_dataclass(public):
            yield from (f"python {name}.{each.name}" for each in fields(public))
        elif public is firstblow.Refusal:
            yield f"python {name} is a {public.__base__.__name__}"
        else:
            yield from of_class(name, public)
    yield from (f"example {each.name}" for each in firstblow.examples())
    yield from of_function("python Campaign", firstblow.Campaign.__init__)


def of_class(owner, kind):
    for name in dir(kind):
        member = getattr(kind, name)
        if name.startswith("_") and name not in ("__enter__", "__exit__"):
            continue
        is_called = callable(member) and not name.startswith("_")
        yield from of_function(f"python {owner}.{name}", member) if is_called else [f"python {owner}.{name}"]


def of_command(name, command):
    yield name
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for each in command.params:
        is_argument = each in arguments
        for word in (
            [f"argument {arguments.index(each) + 1}"] if is_argument else each.opts + each.secondary_opts
        ):
            yield f"{name}: {word}" + ("" if is_argument or each.is_flag else " VALUE")
            yield from [f"{name}: {word} can be repeated"] * (each.multiple or each.nargs == -1)
            yield from [f"{name}: {word}{REQUIRED}"] * each.required
            yield from (f"{name}: {word} {choice}" for choice in getattr(each.type, "choices", ()))
    for below in command.list_commands(None) if isinstance(command, click.Group) else ():
        yield from of_command(f"{name} {below}", command.get_command(None, below))


class Schemas:
    """By path, so that a class can be renamed. If `brief`, an answer that comes again has only its own keys."""

    def __init__(self, described, brief):
        self.named, self.brief, self.seen = described["components"]["schemas"], brief, set()

    def facts(self, path, schema, sent):
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            yield from (f"{path}.{key}" for key in self.named[name].get("properties", ()))
            if sent or not (self.brief and name in self.seen):
                self.seen.add(name)
                yield from self.facts(path, self.named[name], sent)
        for each in schema.get("anyOf", []) + schema.get("oneOf", []):
            yield from self.facts(path, each, sent)
        words = schema.get("enum", [schema["const"]] if "const" in schema else [schema.get("type")])
        yield from (f"{path} {word}" for word in words if word)
        for key, each in schema.get("properties", {}).items():
            yield from self.facts(f"{path}.{key}", each, sent)
            yield from [f"{path}.{key}{REQUIRED}"] * (sent and key in schema.get("required", []))
        for key, mark in (("items", "[]"), ("additionalProperties", ".*")):
            if isinstance(schema.get(key), dict):
                yield from self.facts(path + mark, schema[key], sent)


def of_api(described, brief):
    schemas = Schemas(described, brief)
    for path, operations in described["paths"].items():
        for method, operation in operations.items():
            yield (route := f"http {method.upper()} {path}")
            for each in operation.get("parameters", []):
                yield from schemas.facts(f"{route}: {each['name']}", each["schema"], True)
                yield from [f"{route}: {each['name']}{REQUIRED}"] * each["required"]
            for content in operation.get("requestBody", {}).get("content", {}).values():
                yield from schemas.facts(f"{route}: body", content["schema"], True)
            for status, answer in operation["responses"].items():
                for content in answer.get("content", {}).values() if status < "300" else ():
                    yield from schemas.facts(f"{route}: {status}", content.get("schema", {}), False)


@cache
def described():
    with tempfile.TemporaryDirectory() as folder, Desk(Path(folder) / "new.firstblow") as desk:
        return desk.app.openapi()


def surface(brief=False):
    return {*of_library(), *of_command("firstblow", app), *of_api(described(), brief)}


def broken(released, now):
    """What has been withdrawn, and what must now be given where it need not have been."""
    gone = {fact for fact in released - now if not fact.endswith(REQUIRED)}
    return sorted(gone | {f for f in now - released if f.endswith(REQUIRED) and f.split(": ")[0] in released})


def recorded():
    return set(RECORD.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    if breaks := broken(recorded(), surface()):
        raise SystemExit("\n".join(["These would break a program:", *breaks]))
    RECORD.write_text("".join(f"{fact}\n" for fact in sorted(recorded() | surface(True))), encoding="utf-8")
