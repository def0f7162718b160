"""All that the program offers now, in the words of surface.txt: a set of facts for each subject."""

import inspect
import json
from dataclasses import fields, is_dataclass
from pathlib import Path

import click
from click.testing import CliRunner

import firstblow
from firstblow.cli.main import app
from firstblow.packs.loader import shipped_packs

from web.desk import Desk

RECORD = Path(__file__).with_name("surface.txt")
REQUIRES = "requires "


def recorded():
    lines = [line for line in RECORD.read_text(encoding="utf-8").splitlines() if line and line[0] != "#"]
    parts = [line.partition(": ") for line in lines]
    return {subject: set(filter(None, facts.split(", "))) for subject, _, facts in parts}


def broken(released, now):
    """What has been withdrawn, and what must now be given where it need not have been."""
    found = [f"{subject} is gone" for subject in released.keys() - now.keys()]
    for subject in released.keys() & now.keys():
        lost, gained = released[subject] - now[subject], now[subject] - released[subject]
        found += [f"{subject} has lost {fact}" for fact in lost if not fact.startswith(REQUIRES)]
        found += [f"{subject} now {fact}" for fact in gained if fact.startswith(REQUIRES)]
    return sorted(found)


def of_function(function):
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for place, each in enumerate(parameters, 1):
        if each.kind is each.VAR_POSITIONAL:
            yield f"{place} *{each.name}"
        elif each.kind is not each.VAR_KEYWORD:
            yield each.name
            yield from [f"{place} {each.name}"] * (each.kind is each.POSITIONAL_OR_KEYWORD)
            yield from [REQUIRES + each.name] * (each.default is each.empty)


def of_library():
    yield "examples", [each.name for each in firstblow.examples()]
    yield "packs", shipped_packs()
    yield "python Refusal", [each.__name__ for each in firstblow.Refusal.__mro__]
    yield "python Campaign()", of_function(firstblow.Campaign)
    for name in set(firstblow.__all__) - {"Refusal"}:
        public = getattr(firstblow, name)
        if inspect.isfunction(public):
            yield f"python {name}()", of_function(public)
            continue
        members = {each: getattr(public, each, None) for each in dir(public)}
        own = [each.name for each in fields(public)] if is_dataclass(public) else []
        yield f"python {name}", [*members, *own]
        for key, member in members.items():
            if callable(member) and not key.startswith("_"):
                yield f"python {name}.{key}()", of_function(member)


def of_parameters(command):
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for each in command.params:
        is_argument = each in arguments
        for word in [str(arguments.index(each) + 1)] if is_argument else each.opts + each.secondary_opts:
            yield word if is_argument or each.is_flag else f"{word}="
            yield from [f"{word}..."] * (each.multiple or each.nargs == -1)
            yield from [REQUIRES + word] * each.required
            yield from (f"{word}={choice}" for choice in getattr(each.type, "choices", ()))


def of_commands(name="firstblow", command=app):
    yield name, of_parameters(command)
    for below in command.list_commands(None) if isinstance(command, click.Group) else ():
        yield from of_commands(f"{name} {below}", command.get_command(None, below))


def of_printed_json(subjects):
    """Each subject is a command line, which is run."""
    for subject in subjects:
        printed = CliRunner().invoke(app, [*subject.split()[1:], "--json"], catch_exceptions=False)
        yield subject, json.loads(printed.stdout) if printed.exit_code == 0 else []


def keys_in(schema, named, path=""):
    """By path, so that a schema can be renamed. A list is passed through, and a fixed word follows `=`."""
    if "$ref" in schema:
        yield from keys_in(named[schema["$ref"].rpartition("/")[2]], named, path)
    for each in [*schema.get("anyOf", []), *schema.get("oneOf", []), *filter(None, [schema.get("items")])]:
        yield from keys_in(each, named, path)
    yield from (
        f"{path}={word}" for word in schema.get("enum", [schema["const"]] if "const" in schema else [])
    )
    yield from (REQUIRES + key for key in schema.get("required", []) if not path)
    for key, each in schema.get("properties", {}).items():
        yield (below := f"{path}.{key}".lstrip("."))
        yield from keys_in(each, named, below)


def of_route(operation, named):
    def keys_of(message):
        return keys_in(message.get("content", {}).get("application/json", {}).get("schema", {}), named)

    query = [each for each in operation.get("parameters", []) if each["in"] == "query"]
    yield from (each["name"] for each in query)
    yield from (REQUIRES + each["name"] for each in query if each["required"])
    yield from keys_of(operation.get("requestBody", {}))
    for status, answer in operation["responses"].items():
        if status < "300":
            yield from (f"gives {key}" for key in keys_of(answer) if not key.startswith(REQUIRES))


def of_api(campaign):
    with Desk(campaign) as desk:
        described = desk.app.openapi()
    for path, operations in described["paths"].items():
        for method, operation in operations.items():
            yield f"{method.upper()} {path}", of_route(operation, described["components"]["schemas"])


def surface(released):
    """It writes in the current folder."""
    runs = [subject for subject in released if subject.startswith("json ")]
    parts = *of_library(), *of_commands(), *of_api(Path("home.firstblow").resolve()), *of_printed_json(runs)
    return {subject: set(facts) for subject, facts in parts}
