"""Checking a table against its schema, with pydantic's findings put in a referee's words."""

from typing import Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from firstblow.errors import unknown
from firstblow.packs.schema.fields import FORMAT
from firstblow.packs.toml.document import KeyPath, Misfit, TomlTable, key_in
from firstblow.packs.toml.key_spelling import alternatives, choices, fields, respelt

Model = TypeVar("Model", bound=BaseModel)

WANTED = {
    "int": "a whole number",
    "bool": "true or false",
    "string": "text in quotes",
    "list": "a list, in [ ]",
    "dict": "a table",
    "model": "a table",
}


def check_format(table: TomlTable) -> None:
    """Before anything else, since a newer file's other keys would only be taken for slips."""
    given = table.get(key_in(table, "format"))
    if isinstance(given, int) and given > FORMAT:
        raise Misfit(
            f"this was written for a newer Firstblow (format {given}); upgrade to use it", ("format",)
        )


def checked(model: type[Model], table: Any) -> Model:
    """For a table as somebody wrote it."""
    return validated(model, respelt(model, table))


def validated(model: type[Model], table: Any) -> Model:
    try:
        return model.model_validate(table)
    except ValidationError as error:
        # A misspelt key also leaves the right one missing; the slip is the more useful to hear of.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        path = _path_in(table, first["loc"])
        raise Misfit(_explain(model, first, path), path) from None


def _path_in(table: Any, location: KeyPath) -> KeyPath:
    """pydantic's location, without the names that it adds for the members of a union."""
    path: list[str | int] = []
    for key in location:
        in_list = isinstance(table, list) and isinstance(key, int)
        if in_list or (isinstance(table, dict) and key in table):
            path.append(key)
            table = table[key]
    return tuple(path)


def _explain(model: type[BaseModel], error: ErrorDetails, path: KeyPath) -> str:
    kind, given = error["type"], error["input"]
    if kind == "extra_forbidden":
        return str(unknown("key", str(path[-1]), _keys(_types_at(model, path[:-1]))))
    if kind == "missing":
        return f'"{error["loc"][-1]}" is missing'
    if kind in ("too_short", "too_long"):
        limit = error["ctx"].get("min_length") or error["ctx"]["max_length"]
        return f"there must be at {'least' if kind == 'too_short' else 'most'} {limit}, not {len(given)}"
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind in ("literal_error", "enum"):
        is_key = error["loc"][-1] == "[key]"
        words = _choices(_types_at(model, path[:-1] if is_key else path), is_key)
        if words:
            return str(unknown("key" if is_key else "value", str(given), words))
        if error["ctx"]["expected"] == "False":
            return "this can only be false"
    wanted = WANTED.get(kind.partition("_")[0]) if kind.endswith(("_type", "_parsing", "_float")) else None
    if wanted:
        return f"this should be {wanted}, not {_shown(given)}"
    return f"{error['msg'].replace('Input', 'this').replace('String', 'this')}, not {_shown(given)}"


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    text = f'"{value}"' if isinstance(value, str) else str(value)
    return text if len(text) <= 60 else text[:57] + "..."


def _types_at(model: type[BaseModel], path: KeyPath) -> list[Any]:
    kinds: list[Any] = [model]
    for key in path:
        inner = [
            get_args(kind)[-1] if get_origin(kind) in (list, dict) else fields(kind).get(str(key))
            for kind in kinds
        ]
        kinds = [each for annotation in inner for each in alternatives(annotation)]
    return kinds


def _keys(kinds: list[Any]) -> list[str]:
    return [key for kind in kinds for key in fields(kind)]


def _choices(kinds: list[Any], of_keys: bool) -> list[str]:
    return choices([get_args(kind)[0] for kind in kinds if get_origin(kind) is dict] if of_keys else kinds)
