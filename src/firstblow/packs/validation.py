"""Checking a table against its schema, with pydantic's findings put in a referee's words."""

from enum import Enum
from typing import Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from firstblow.errors import unknown
from firstblow.packs.documents import KeyPath, Misfit

Model = TypeVar("Model", bound=BaseModel)

WANTED = {
    "int": "a whole number",
    "bool": "true or false",
    "string": "text in quotes",
    "list": "a list, in [ ]",
    "dict": "a table",
    "model": "a table",
}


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
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind in ("literal_error", "enum"):
        is_key = error["loc"][-1] == "[key]"
        choices = _choices(_types_at(model, path[:-1] if is_key else path), is_key)
        if choices:
            return str(unknown("key" if is_key else "value", str(given), choices))
    wanted = WANTED.get(kind.partition("_")[0]) if kind.endswith(("_type", "_parsing", "_float")) else None
    if wanted:
        return f"this should be {wanted}, not {_shown(given)}"
    return f"{error['msg'].replace('Input', 'this').replace('String', 'this')}, not {_shown(given)}"


def _shown(value: Any) -> str:
    text = (
        f'"{value}"'
        if isinstance(value, str)
        else str(value).lower()
        if isinstance(value, bool)
        else str(value)
    )
    return text if len(text) <= 60 else text[:57] + "..."


def _alternatives(annotation: Any) -> list[Any]:
    """The types that an annotation allows, out of their unions and Annotated wrappers."""
    if get_origin(annotation) in (None, list, dict, Literal):
        return [annotation]
    return [each for argument in get_args(annotation) for each in _alternatives(argument)]


def _fields(kind: Any) -> dict[str, Any]:
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return {field.alias or name: field.annotation for name, field in kind.model_fields.items()}
    return {}


def _types_at(model: type[BaseModel], path: KeyPath) -> list[Any]:
    kinds: list[Any] = [model]
    for key in path:
        inner = [
            get_args(kind)[-1] if get_origin(kind) in (list, dict) else _fields(kind).get(str(key))
            for kind in kinds
        ]
        kinds = [each for annotation in inner for each in _alternatives(annotation)]
    return kinds


def _keys(kinds: list[Any]) -> list[str]:
    return [key for kind in kinds for key in _fields(kind)]


def _choices(kinds: list[Any], of_keys: bool) -> list[str]:
    choices: list[Any] = []
    for kind in [get_args(kind)[0] for kind in kinds if get_origin(kind) is dict] if of_keys else kinds:
        if get_origin(kind) is Literal:
            choices += get_args(kind)
        elif isinstance(kind, type) and issubclass(kind, Enum):
            choices += [member.value for member in kind]
    return [choice for choice in choices if isinstance(choice, str)]
